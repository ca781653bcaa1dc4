"""The conformance suite: it plays deals, and checks each state and each move."""

from collections.abc import Iterable
from copy import deepcopy
from typing import TypeVar

from cardrules.catalogue import Makers
from cardrules.core.checks import number
from cardrules.core.protocols import Action, Game, State
from cardrules.testing import answers, clients, promises, resuming
from cardrules.testing.failures import at, require
from cardrules.testing.players import StateAndMove, states_and_moves
from cardrules.testing.promises import is_rulebook, is_table_state
from cardrules.testing.rulebook_checker import RulebookChecker
from cardrules.testing.trial_moves import TrialMoves

S = TypeVar("S", bound=State)


def check_game(
    game: Game[S], seeds: Iterable[int] = range(3), *, games: Makers | None = None, every: int = 1
) -> tuple[S, ...]:
    """Run `check_deal` on one deal for each seed, each after the last. Gives the finished states.

    `games` is as in `cardrules.loads`, and is needed for a game of your own. For a `Rulebook`, it
    also checks the questions about cards, and `read_view` and `view.check` where it has them.
    """
    promises.is_a_value(game, "a game")
    if is_rulebook(game):
        answers.lists_its_cards(game)
        answers.lists_its_options(game, games)
    finished: list[S] = []
    for seed in seeds:
        after = finished[-1] if finished else None
        state = game.deal(seed, after=after)
        with at(state):
            require(state == game.deal(seed, after=after), "a seed always gives the same deal")
            require(state == game.deal(**state.dealt), "dealt gives the same deal again")
            require(state.game == game, "a state knows the game that dealt it")
            require(not state.is_over, "no deal is over before its first action")
            require(
                state.prompt == 0 and not state.steps, "a deal opens at prompt 0, with no steps"
            )
            if is_rulebook(game):
                resuming.samples_at_random(game, state)
                resuming.refuses_the_impossible(game, state)
        finished.append(check_deal(state, seed, games=games, every=every))
    require(finished, "there is at least one seed to check")
    return tuple(finished)


def check_deal(state: S, seed: int = 0, *, games: Makers | None = None, every: int = 1) -> S:
    """Play a state or a match to its end as `playthrough` does, checking it. Gives the last state.

    Every move is checked. So is every state, unless `every` is raised to save time: then it is one
    in that many, with the first and each one that ends a deal.
    """
    number("every", every, 1)
    trials, seats = TrialMoves(seed), state.game.seats
    checker = RulebookChecker(state, seed, games) if is_table_state(state) else None
    before: StateAndMove[S] = StateAndMove(state, None)
    for count, current in enumerate(states_and_moves(state, seed)):
        now, move = current
        with at(now):
            if before.move is not None:
                promises.follows(before.state, *before.move, now)
                if checker and is_table_state(now):
                    checker.check_move(*before.move, now)
            if move is not None:
                trials.learn(now.legal_actions(move[0]))
            if move is None or count == 0 or (count + seed) % every == 0:
                _check_state(now, move, trials, games)
                if checker:
                    checker.check_state(trials.make(now, count % seats))
                if is_rulebook(now.game):
                    clients.are_served(now.game, now, trials, games)
        before = current
    return before.state


def _check_state(
    state: State, move: tuple[int, Action] | None, trials: TrialMoves, games: Makers | None
) -> None:
    promises.is_a_value(state, "a state")
    untouched = deepcopy(state)
    if move is not None:
        state.apply(*move)
        require(state == untouched, "apply leaves its state unchanged")
    promises.asks_in_order(state)
    for seat in range(state.game.seats):
        promises.lists_its_actions(state, seat)
        promises.judges_as_it_lists(state, seat, trials.make(state, seat))
    promises.expires(state)
    promises.withstands_junk(state)
    promises.shows_and_tells(state)
    promises.accounts_for_its_cards(state)
    promises.pays_fairly(state)
    promises.is_saved(state, games)
    require(state == untouched, "looking at a state leaves it unchanged")
