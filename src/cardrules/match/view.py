"""What one seat may know of a match."""

from typing import TYPE_CHECKING, Generic

from attrs import frozen

from cardrules.core.errors import Error
from cardrules.core.extras import ChecksMoves, Drawable, HasHints
from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.printing import short_repr, signed
from cardrules.core.protocols import A_co, Action, Score, V_co
from cardrules.core.refusals import Refusal
from cardrules.core.seats import seat_name
from cardrules.core.serialise import Value
from cardrules.core.view_checking import once_void

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout


@frozen(kw_only=True, repr=False)
class MatchView(Value, Pictured, Generic[A_co, V_co]):
    """What one seat, or a spectator, may know of a match."""

    seat: int | None
    prompt: int
    hand: tuple[object, ...]
    legal_actions: tuple[A_co, ...]
    outcome: Outcome[Score] | None
    """The result of the whole match. That of the deal is in `deal`."""
    deal: V_co
    """The game's own view of the current deal, with the match's prompt."""
    number: int
    deals: int | None
    seating: tuple[int, ...]
    results: tuple[tuple[int, ...] | None, ...]
    totals: tuple[int, ...]
    between_deals: bool
    commitment: str
    next_commitment: str

    @property
    def is_void(self) -> bool:
        """Whether the host has voided the current deal."""
        return self.results[self.number :] == (None,)

    def check(self, action: Action | str) -> Refusal | None:
        """What `Match.check` says to this move from this seat. No typed text makes it raise."""
        if not isinstance(self.deal, ChecksMoves):
            raise Error("The view of this game has no check().")
        refusal = self.deal.check(action)
        return once_void(refusal) if self.is_void else refusal

    def hints(self) -> "tuple[Hint[A_co], ...]":
        """The hints of the current deal's view."""
        if not isinstance(self.deal, HasHints):
            raise Error("The view of this game has no hints().")
        return tuple(self.deal.hints())

    def layout(self) -> "Layout":
        """The layout of the current deal's view."""
        if not isinstance(self.deal, Drawable):
            raise Error("The view of this game has no layout().")
        return self.deal.layout()

    def __str__(self) -> str:
        totals = [
            f"{seat_name(seat, None, 'en')} {signed(n)}" for seat, n in enumerate(self.totals)
        ]
        lines = [self._stage().capitalize(), self.deal, f"Totals: {', '.join(totals)}"]
        return "\n".join(map(str, lines))

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        where = f"{self._stage()}, prompt {self.prompt}, totals {self.totals}"
        return short_repr(f"match view of {who}, {where}")

    def _stage(self) -> str:
        """Such as "deal 2 of 4", as players count: from 1, and a void deal is played again."""
        count = 1 + sum([scores is not None for scores in self.results[: self.number]])
        of = "" if self.deals is None else f" of {self.deals}"
        note = ", match over" if self.outcome else ", void" if self.is_void else ""
        return f"deal {count}{of}{note}"
