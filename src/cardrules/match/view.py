"""What one seat may know of a match."""

from typing import TYPE_CHECKING, Generic

from attrs import frozen

from cardrules.core.errors import Error
from cardrules.core.extras import Drawable, HasHints
from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.protocols import A_co, Score, V_co
from cardrules.core.serialise import Value

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout


@frozen(kw_only=True)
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
