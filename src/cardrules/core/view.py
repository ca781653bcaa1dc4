"""What the views of all games have in common."""

from typing import Generic, TypeVar

from attrs import frozen

from cardrules.core.cards import C
from cardrules.core.hands import L
from cardrules.core.hints import A, Hint
from cardrules.core.outcomes import Outcome, Score_co
from cardrules.core.seam import Pictured, beside
from cardrules.core.values import Value

R = TypeVar("R")


@frozen(kw_only=True)
class View(Value, Pictured, Generic[R, C, A, Score_co]):
    """What one seat, or a spectator, may know."""

    rules: R
    seat: int | None
    prompt: int
    hand: tuple[C, ...]
    """The seat's own concealed cards, low to high."""
    legal_actions: tuple[A, ...]
    outcome: Outcome[Score_co] | None
    turn: int | None
    """The seat that is to move, or whose card is on offer. `None` at the end."""
    hand_sizes: tuple[int, ...]
    """How many concealed cards each seat has."""

    def hints(self) -> tuple[Hint[A], ...]:
        """The legal actions, best first, each with a reason. Raises `Error` if there are none."""
        hints: tuple[Hint[A], ...] = beside(self, "hints").hints(self)
        return hints


@frozen(kw_only=True)
class ClaimView(View[R, C, A, Score_co], Generic[R, C, A, Score_co, L]):
    """The same, in a game with claims."""

    offer: C | None
    """The card on offer."""
    answer: A | None
    """This seat's own sealed answer to the offer."""
    sets: tuple[tuple[L, ...], ...]
    """Each seat's declared sets."""
    discards: tuple[tuple[C, ...], ...]
    """The cards that nobody claimed, oldest first, under the seat that offered each."""
    stock_size: int
    dealer: int
