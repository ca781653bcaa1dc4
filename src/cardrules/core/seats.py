"""What a seat is called in a message."""

from collections.abc import Sequence

from cardrules.core.errors import Error, quote
from cardrules.core.language import say
from cardrules.core.messages import SEAT


def seat_name(seat: int | None, names: Sequence[str] | None, lang: str) -> str:
    """The player's name, as it was given, or else "Seat 1"."""
    if isinstance(names, (str, bytes)):
        raise Error(f"names needs one name for each seat, in a list, not {quote(names)}.")
    if names is None or seat is None:
        return SEAT.filled({"seat": seat}, lang)
    try:
        return say(names[seat], lang)
    except (LookupError, TypeError):
        raise Error(f"names needs one name for each seat, and has none for {seat}.") from None
