"""Big Two behind the common protocol: the game, its deal and its state."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from cardrules.bigtwo import setup
from cardrules.bigtwo.actions import GRAMMAR, Action
from cardrules.bigtwo.cards import Card
from cardrules.bigtwo.messages import TITLE
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import PRESETS, Options, Rules
from cardrules.bigtwo.scoring import Score
from cardrules.bigtwo.view import View, view_of
from cardrules.core import game as core
from cardrules.core.dealing import Cards
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET


class State(core.State["Game", Position, Action, Card, View, Score]):
    """One moment of a deal of Big Two."""

    _read = staticmethod(GRAMMAR.read)

    def _show(self, seat: int | None, **common: Any) -> View:
        return view_of(self._position, seat, **common)


class Game(core.Game[Rules, Action]):
    """Big Two (锄大地) under some house rules."""

    __slots__ = ()
    _grammar = GRAMMAR
    name = "bigtwo"
    title = TITLE
    presets = tuple(PRESETS)

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self.rules.seats

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        leader: int | None = UNSET,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` leaves open.

        `leader` leads anything; with none, the lowest card dealt opens. `after` sets it from a
        finished deal. Nothing is drawn in this game, so `stock` only names cards to leave undealt.
        """
        setting = self._setting(after, self.seats, leader=leader)
        return State._open(self, setup.deal(self.rules, seed, hands, stock, **setting))

    def _carried(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> dict[str, Any]:
        return {"leader": setup.next_leader(self.rules, *winners)}

    def _sequels(self, setting: Mapping[str, Any], scores: tuple[int, ...]) -> core.Sequels:
        # Any card left costs a point or more, so however they settle, the winner alone gains most.
        best = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        return [(self._carried(setting, best), False)] if len(best) == 1 else []


def game(**options: Unpack[Options]) -> Game:
    """Big Two under a preset, with any house rules on top."""
    return Game(Rules._of(PRESETS, options))
