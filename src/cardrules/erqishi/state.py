"""Erqishi behind the common protocol: the game, its deal and its state."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from cardrules.core import game as core
from cardrules.core.dealing import Cards
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET
from cardrules.erqishi import setup
from cardrules.erqishi.actions import GRAMMAR, Action
from cardrules.erqishi.cards import SEATS, Card
from cardrules.erqishi.messages import TITLE
from cardrules.erqishi.position import Position
from cardrules.erqishi.rules import PRESETS, Options, Rules
from cardrules.erqishi.scoring import Score
from cardrules.erqishi.view import View, view_of


class State(core.State["Game", Position, Action, Card, View, Score]):
    """One moment of a deal of Erqishi."""

    _read = staticmethod(GRAMMAR.read)

    def _show(self, seat: int | None, **common: Any) -> View:
        return view_of(self._position, seat, answer=self._answer_of(seat), **common)


class Game(core.Game[Rules, Action]):
    """Leshan Erqishi (贰柒拾) under some house rules."""

    __slots__ = ()
    _grammar = GRAMMAR
    name = "erqishi"
    title = TITLE
    presets = tuple(PRESETS)
    seats = SEATS

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        dealer: int = UNSET,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open.

        Seat 0 deals, unless `dealer` says otherwise, or `after` carries it over from a finished
        deal: its winner deals, and after a draw its dealer stays.
        """
        setting = self._setting(after, SEATS, dealer=dealer)
        return State._open(self, setup.deal(self.rules, seed, hands, stock, **setting))

    def _carried(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> dict[str, Any]:
        return {"dealer": setup.next_dealer(setting["dealer"], winners)}

    def _sequels(self, setting: Mapping[str, Any], scores: tuple[int, ...]) -> core.Sequels:
        # Only the one winner is paid, and the stakes are never 0.
        winners = tuple(seat for seat, score in enumerate(scores) if score > 0)
        return [(self._carried(setting, winners), False)] if len(winners) <= 1 else []


def game(**options: Unpack[Options]) -> Game:
    """Leshan Erqishi, with any house rules."""
    return Game(Rules._of(PRESETS, options))
