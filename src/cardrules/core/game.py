"""The `Game` and `State` that each of the library's games fills in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from attrs import frozen

from cardrules.core.actions import A, Grammar
from cardrules.core.cards import C
from cardrules.core.errors import Error, quote
from cardrules.core.events import Event
from cardrules.core.layout import Layout
from cardrules.core.outcomes import Score_co
from cardrules.core.referee import G, Referee, first_event
from cardrules.core.seam import beside
from cardrules.core.table import Table
from cardrules.core.values import UNSET
from cardrules.core.view import R

P = TypeVar("P", bound=Table[Any, Any])
V = TypeVar("V")

Sequels: TypeAlias = list[tuple[dict[str, Any], bool]]
"""Each way that a deal with some scores can have ended: the next setting, and if a round ended."""


class State(Referee[G, P, A, Score_co], Generic[G, P, A, C, V, Score_co]):
    """One moment of a deal. It never changes: `apply` gives the next one."""

    @property
    def dealt(self) -> dict[str, Any]:
        """The keywords of `deal` that give this deal again. For the host's eyes only."""
        keywords: dict[str, Any] = self._opening.deal.to_dict()
        return keywords

    def view(self, seat: int | None) -> V:
        """What that seat may know. `None` is a spectator."""
        legal, now = self._shown_actions(seat), self._position
        return self._show(
            seat,
            prompt=self.prompt,
            legal_actions=legal,
            outcome=now.outcome,
            turn=now.turn if now.asked else None,
            hand_sizes=tuple(map(now.journal.kinds.size, now.hands)),
        )

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[C], ...]:
        """What has happened from event number `since` on, as that seat may know it."""
        self._check_viewer(seat)
        return self._position.journal.events(self._position.log, seat, first_event(since))

    def census(self) -> tuple[C, ...]:
        """Every card, counted where it now lies, sorted. It is the same all through a deal."""
        return tuple(sorted(self._position.census()))

    @abstractmethod
    def _show(self, seat: int | None, **common: Any) -> V:
        """List what `seat` is shown, beside the fields that every game fills alike."""


@frozen
class Game(ABC, Generic[R, A]):
    """A game under some house rules."""

    _grammar: ClassVar[Grammar[Any]]

    rules: R

    def parse_action(self, text: str) -> A:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""
        action: A = self._grammar.parse(text)
        return action

    def _setting(self, after: Any, seats: int, **by_hand: object) -> dict[str, Any]:
        """Who leads or deals, and the round: as `after` carries them over, or as set by hand."""
        setting = {name: value for name, value in by_hand.items() if value is not UNSET}
        if after is None:
            return setting
        if setting:
            raise Error("Give after=, or set by hand what it carries over, but not both.")
        if not isinstance(after, State) or after.game._grammar is not self._grammar:
            raise Error(f"after must be a finished state of the same game, not {quote(after)}.")
        if after.outcome is None:
            raise Error("after must be a finished state, but that deal is still being played.")
        if after.game.seats != seats:
            raise Error(f"after is a deal for {after.game.seats} seats, and this game has {seats}.")
        return self._carried(dict(after._opening.deal.setting), after.outcome.winners)

    @abstractmethod
    def _carried(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> dict[str, Any]:
        """The setting of the deal after one that had this setting and these winners."""

    @abstractmethod
    def _sequels(self, setting: Mapping[str, Any], scores: tuple[int, ...]) -> Sequels:
        """What can follow a deal of which only the scores are known.

        A saved match with any other sequel is refused, so this must leave out none that can be.
        """

    def _card_layout(self, card: str | None) -> Layout:
        """One card, for a picture. `None` is the back of one."""
        layout: Layout = beside(self, "layout").EASEL.card(card)
        return layout
