"""What one seat may know of a match."""

from typing import Any

from attrs import frozen

from cardrules.core.errors import Error
from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.protocols import Score
from cardrules.core.serialise import Value


@frozen(kw_only=True)
class MatchView(Value, Pictured):
    """What one seat, or a spectator, may know of a match."""

    seat: int | None
    prompt: int
    hand: tuple[Any, ...]
    legal_actions: tuple[Any, ...]
    outcome: Outcome[Score] | None
    """The result of the whole match. That of the deal is in `deal`."""
    deal: Any
    """The game's own view of the current deal, with the match's prompt."""
    number: int
    deals: int | None
    seating: tuple[int, ...]
    results: tuple[tuple[int, ...] | None, ...]
    totals: tuple[int, ...]
    between_deals: bool
    commitment: str
    next_commitment: str

    def hints(self) -> tuple[Any, ...]:
        """The hints of the current deal's view."""
        return tuple(self._of_the_deal("hints"))

    def layout(self) -> Any:
        """The layout of the current deal's view."""
        return self._of_the_deal("layout")

    def _of_the_deal(self, method: str) -> Any:
        if not hasattr(self.deal, method):
            raise Error(f"The view of this game has no {method}().")
        return getattr(self.deal, method)()
