"""Checking what a `Rulebook` adds to a game, all through one deal."""

from collections.abc import Sequence
from random import Random

from cardrules.catalogue import Makers
from cardrules.core.extras import HasSnapshot
from cardrules.core.protocols import Action, State
from cardrules.core.rulebook import TableState
from cardrules.records.history import snapshot
from cardrules.testing import answers, promises, resuming
from cardrules.testing.failures import require

_TRIALS = 4
"""How many moves of any sort are ranked beside the legal ones."""


class RulebookChecker:
    """Call `check_move` after every move of a deal, and `check_state` as often as time allows."""

    def __init__(self, state: TableState, seed: int, games: Makers | None) -> None:
        self._game, self._chance, self._games = state.game, Random(seed), games
        self._state = state
        self._answers: dict[int, Action] = {}
        self._resumed: list[State] = []
        """A state resumed from each one that was checked. They all make the deal's moves."""
        self._events_seen = len(state.events(None))

    def check_state(self, trials: Sequence[Action]) -> None:
        """Check the latest state. `trials` are moves of any sort."""
        game, state = self._game, self._state
        answers.reads_its_hands(game, state)
        if state.is_over:
            return
        legal = state.legal_actions(state.to_act[0])
        picked = self._chance.sample(trials, min(len(trials), _TRIALS))
        others = [game.parse_action(str(move)) for move in picked]
        answers.ranks_its_moves(game, list(dict.fromkeys([*legal[:2], legal[-1], *others])))
        answers.follows_with_higher(game, state)
        viewer = self._chance.choice((None, *range(game.seats)))
        resuming.plays_out(game, resuming.samples(game, state, viewer, len(state.steps)))
        if isinstance(state, HasSnapshot):
            self._resumed.append(resuming.resumed(game, state, snapshot(state)))

    def check_move(self, seat: int, action: Action, after: TableState) -> None:
        """Check one move."""
        before, self._state = self._state, after
        self._answers[seat] = action
        if after.prompt != before.prompt:
            events = after.events(None, self._events_seen)
            answers.settles_as_it_ranks(self._game, self._answers, events)
            self._answers, self._events_seen = {}, self._events_seen + len(events)
        for place, state in enumerate(self._resumed):
            require(state.check(seat, action) is None, "a resumed state allows the same moves")
            self._resumed[place] = state.apply(seat, action)
        if after.is_over:
            self._check_end(before, after)

    def _check_end(self, last: TableState, end: TableState) -> None:
        game = self._game
        answers.scores_as_it_pays(game, last, end)
        resuming.refuses_a_finished_deal(game, end)
        resuming.has_a_history(end)
        views = resuming.views_of(end)
        for state in self._resumed:
            require(resuming.views_of(state) == views, "a resumed state goes on to the same end")
        for state in self._resumed[-2:]:
            promises.is_saved(state, self._games)
            resuming.has_a_history(state)
