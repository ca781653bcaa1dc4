"""Follows one deal of a `Rulebook`, and holds it to what that adds to a game."""

from collections.abc import Sequence

from cardrules.catalogue import Makers
from cardrules.core.protocols import Action, State
from cardrules.core.rulebook import Rulebook
from cardrules.records.moments import snapshot
from cardrules.testing import answers, promises, resuming
from cardrules.testing.failures import require

_MOVES_TO_RANK = 6


class Follower:
    """Is told of each move of a deal, and of the states to check."""

    def __init__(self, game: Rulebook, seed: int, games: Makers | None) -> None:
        self._game, self._seed, self._games = game, seed, games
        self._answers: dict[int, Action] = {}
        self._resumed: list[State] = []
        """A state resumed from each one that was checked. They all make the deal's moves."""
        self._told: int | None = None

    def check(self, state: State, probes: Sequence[Action]) -> None:
        """Check one state. `probes` are moves of any sort."""
        game, count = self._game, self._seed + len(state.steps)
        answers.reads_its_hands(game, state)
        if state.is_over:
            return
        legal = state.legal_actions(state.to_act[0])
        moves = dict.fromkeys([*legal[:2], legal[-1], *probes[count % 3 :: 3]])
        answers.ranks_its_moves(game, list(moves)[:_MOVES_TO_RANK])
        answers.follows_suit(game, state)
        viewers = (None, *range(game.seats))
        samples = [resuming.samples(game, state, seat, count) for seat in viewers]
        resuming.plays_out(game, samples[count % len(samples)])
        if resuming.has_snapshot(state):
            self._resumed.append(resuming.resumed(game, state, snapshot(state)))

    def follow(self, before: State, seat: int, action: Action, after: State) -> None:
        """Check one move."""
        if self._told is None:
            self._told = len(before.events(None))
        self._answers[seat] = action
        if after.prompt != before.prompt:
            events = after.events(None, self._told)
            answers.settles_as_it_ranks(self._game, self._answers, events)
            self._answers, self._told = {}, self._told + len(events)
        for place, state in enumerate(self._resumed):
            require(state.check(seat, action) is None, "a resumed state allows the same moves")
            self._resumed[place] = state.apply(seat, action)
        if after.is_over:
            self._check_end(before, after)

    def _check_end(self, last: State, end: State) -> None:
        game = self._game
        own = [game.sample(last.view(seat), 0).dealt["snapshot"] for seat in range(game.seats)]
        answers.scores_as_it_pays(game, end, [each["hands"][n] for n, each in enumerate(own)])
        resuming.is_closed(game, end)
        resuming.remembers(end)
        views = resuming.views_of(end)
        for state in self._resumed:
            require(resuming.views_of(state) == views, "a resumed state goes on to the same end")
        for state in self._resumed[-2:]:
            promises.is_saved(state, self._games)
            resuming.remembers(state)
