"""Mahjong behind the common protocol: the game, its deal and its state."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from cardrules.core import game as core
from cardrules.core.dealing import Cards
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET
from cardrules.mahjong import setup
from cardrules.mahjong.actions import GRAMMAR, Action
from cardrules.mahjong.cards import SEATS, WINDS, Tile, Wind
from cardrules.mahjong.messages import TITLE
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import PRESETS, Options, Rules
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.view import View, view_of


class State(core.State["Game", Position, Action, Tile, View, Score]):
    """One moment of a deal of mahjong."""

    _read = staticmethod(GRAMMAR.read)

    @property
    def ends_round(self) -> bool:
        """Whether this deal is over, and the deal now passes from the last seat to seat 0."""
        setting = {"dealer": self._position.dealer}
        return self.outcome is not None and self.game._ends_round(setting, self.outcome.winners)

    def _show(self, seat: int | None, **common: Any) -> View:
        return view_of(self._position, seat, answer=self._answer_of(seat), **common)


class Game(core.Game[Rules, Action]):
    """Mahjong (麻将) under some house rules."""

    __slots__ = ()
    _grammar = GRAMMAR
    name = "mahjong"
    title = TITLE
    presets = tuple(PRESETS)
    seats = SEATS
    rounds = len(WINDS)
    """The rounds in a full match."""

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        dealer: int = UNSET,
        round_wind: Wind = UNSET,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open.

        Seat 0 deals in the East round, unless `dealer` and `round_wind` say otherwise, or `after`
        carries them over from a finished deal.
        """
        setting = self._setting(after, SEATS, dealer=dealer, round_wind=round_wind)
        return State._open(self, setup.deal(self.rules, seed, hands, stock, **setting))

    def _carried(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> dict[str, Any]:
        wind = WINDS.index(setting["round_wind"]) + self._ends_round(setting, winners)
        dealer = setup.next_dealer(setting["dealer"], winners)
        return {"dealer": dealer, "round_wind": WINDS[wind % len(WINDS)]}

    def _ends_round(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> bool:
        return setup.ends_round(setting["dealer"], winners)

    def _sequels(self, setting: Mapping[str, Any], scores: tuple[int, ...]) -> core.Sequels:
        # Only wins are paid for, each is worth something, and no winner pays another.
        winners = tuple(seat for seat, score in enumerate(scores) if score > 0)
        if len(winners) > 1 and self.rules.winners == "nearest":
            return []
        return [(self._carried(setting, winners), self._ends_round(setting, winners))]


def game(**options: Unpack[Options]) -> Game:
    """Guangdong mahjong, with any house rules."""
    return Game(Rules._of(PRESETS, options))
