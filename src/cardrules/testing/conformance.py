"""The conformance suite: it plays deals, and holds each state and move to the promises."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, TypeVar, cast

from cardrules.catalogue import Makers
from cardrules.core.checks import number
from cardrules.core.protocols import Game, State
from cardrules.testing import answers, promises, resuming
from cardrules.testing.failures import at, require
from cardrules.testing.players import Moment, Series, moments
from cardrules.testing.probes import Probes
from cardrules.testing.promises import is_rulebook
from cardrules.testing.rulebooks import Follower

S = TypeVar("S", bound=State[Any])


def check_game(
    game: Game[S], seeds: Iterable[int] = range(3), *, games: Makers | None = None, every: int = 1
) -> tuple[S, ...]:
    """Run `check_deal` on one deal for each seed, each after the last. Gives the finished states.

    `games` is as in `cardrules.loads`, and is needed for a game of your own. A `Rulebook` is held
    to all that it adds.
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
    probes, game = Probes(seed), state.game
    is_one_deal = not isinstance(state, Series)
    follower = Follower(game, seed, games) if is_one_deal and is_rulebook(game) else None
    before: Moment | None = None
    for count, moment in enumerate(moments(state, seed)):
        now, move = moment
        with at(now):
            if before is not None and before.move is not None:
                promises.follows(before.state, *before.move, now)
                if follower:
                    follower.follow(before.state, *before.move, now)
            if move is not None:
                probes.learn(now.legal_actions(move[0]))
            if move is None or count == 0 or (count + seed) % every == 0:
                _check_state(moment, probes, games)
                if follower:
                    follower.check(now, probes.near(now, count % game.seats))
        before = moment
    return cast(S, now)


def _check_state(moment: Moment, probes: Probes, games: Makers | None) -> None:
    state, move = moment
    promises.is_a_value(state, "a state")
    untouched = deepcopy(state)
    if move is not None:
        state.apply(*move)
        require(state == untouched, "apply leaves its state unchanged")
    promises.asks_in_order(state)
    for seat in range(state.game.seats):
        promises.lists_its_actions(state, seat)
        promises.judges_as_it_lists(state, seat, probes.near(state, seat))
    promises.expires(state)
    promises.withstands_junk(state)
    promises.shows_and_tells(state)
    promises.accounts_for_its_cards(state)
    promises.pays_fairly(state)
    promises.is_saved(state, games)
    require(state == untouched, "looking at a state leaves it unchanged")
