"""What a game, a state or a view may have beyond the main protocols.

Shared code asks for each with `isinstance`. That is slow on Python 3.11, so ask once for a deal or
a picture, and not for every move.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar, runtime_checkable

from cardrules.core.errors import Error, quote
from cardrules.core.protocols import Action
from cardrules.core.refusals import Refusal
from cardrules.core.serialise import JsonObject

if TYPE_CHECKING:
    from cardrules.core.dealing import NextDeals
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout

A_co = TypeVar("A_co", bound=Action, covariant=True)


def has_members(given: object, *members: str) -> bool:
    """Whether a host's argument is a value with these members, and not a class passed by mistake.

    From Python 3.12, `isinstance` with a protocol would refuse a wrapper that uses `__getattr__`.
    """
    return not isinstance(given, type) and all(hasattr(given, member) for member in members)


def check_shape(given: object, wanted: str, *members: str) -> None:
    """Raise `Error` unless a host's argument has these members."""
    if not has_members(given, *members):
        raise Error(f"Expected {wanted}, but got {quote(given)}.")


def refuse_json(view: object) -> None:
    """Stop a client that gives a view's JSON where the view is wanted."""
    if isinstance(view, dict):
        raise Error("Expected a view, but got a dict. Use cardrules.read_view(data) to make one.")


@runtime_checkable
class HasRounds(Protocol):
    """A game whose matches can be counted in rounds."""

    @property
    def rounds(self) -> int:
        """The rounds in a full match, or 0 if these rules have none."""


@runtime_checkable
class HasNextDeals(Protocol):
    """A game that can check the earlier results of a saved match."""

    def next_deals(self, setting: JsonObject, scores: tuple[int, ...]) -> "NextDeals":
        """What can follow a deal of which only the setting and the scores are known."""


@runtime_checkable
class DrawsCards(Protocol):
    """A game that has a picture of each card."""

    def card_layout(self, card: str | None) -> "Layout":
        """One card. `None` is the back of one."""


@runtime_checkable
class EndsRounds(Protocol):
    """A state of a game that has rounds."""

    @property
    def ends_round(self) -> bool:
        """Whether this deal is over, and was the last of its round."""


@runtime_checkable
class HasSnapshot(Protocol):
    """A state that `cardrules.snapshot` can write."""

    def snapshot(self) -> JsonObject:
        """The open deal, ready for JSON."""


@runtime_checkable
class HasCensus(Protocol):
    """A state that can count its cards."""

    def census(self) -> Iterable[object]:
        """Every card of the deal, counted where it now lies."""


@runtime_checkable
class HasNextDeal(Protocol):
    """Deals in a row, as in a match. Between two of them nobody is asked."""

    def next_deal(self) -> Self:
        """The opening of the next deal."""


@runtime_checkable
class HasHints(Protocol[A_co]):
    """A view that gives advice."""

    def hints(self) -> "tuple[Hint[A_co], ...]":
        """The legal actions, best first, each with a reason."""


@runtime_checkable
class ChecksMoves(Protocol):
    """A view that judges its own seat's moves."""

    def check(self, action: Any) -> Refusal | None:
        """What `state.check` says to this move from this seat."""


@runtime_checkable
class Drawable(Protocol):
    """A view, a parsed hand or an itemised score."""

    def layout(self) -> "Layout":
        """What it shows, as labelled rows of cards."""
