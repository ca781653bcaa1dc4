"""Follows one deal of a `Rulebook`, and holds it to what that adds to a game."""

from collections.abc import Sequence
from random import Random

from cardrules.catalogue import Makers
from cardrules.core.protocols import Action, State
from cardrules.core.rulebook import Rulebook
from cardrules.records.history import snapshot
from cardrules.testing import answers, promises, resuming
from cardrules.testing.failures import require

_STRAYS = 4
"""How many moves of any sort are ranked beside the legal ones."""


class Follower:
    """Is told of each move of a deal, and of the states to check."""

    def __init__(self, game: Rulebook, seed: int, games: Makers | None) -> None:
        self._game, self._chance, self._games = game, Random(seed), games
        self._answers: dict[int, Action] = {}
        self._resumed: list[State] = []
        """A state resumed from each one that was checked. They all make the deal's moves."""
        self._told: int | None = None

    def check(self, state: State, probes: Sequence[Action]) -> None:
        """Check one state. `probes` are moves of any sort."""
        game = self._game
        answers.reads_its_hands(game, state)
        if state.is_over:
            return
        legal = state.legal_actions(state.to_act[0])
        strays = self._chance.sample(probes, min(len(probes), _STRAYS))
        answers.ranks_its_moves(game, list(dict.fromkeys([*legal[:2], legal[-1], *strays])))
        answers.follows_with_higher(game, state)
        viewer = self._chance.choice((None, *range(game.seats)))
        resuming.plays_out(game, resuming.samples(game, state, viewer, len(state.steps)))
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
        answers.scores_as_it_pays(game, last, end)
        resuming.is_closed(game, end)
        resuming.remembers(end)
        views = resuming.views_of(end)
        for state in self._resumed:
            require(resuming.views_of(state) == views, "a resumed state goes on to the same end")
        for state in self._resumed[-2:]:
            promises.is_saved(state, self._games)
            resuming.remembers(state)
