"""Laying words out as plain text, for `print`."""

from collections.abc import Sequence
from unicodedata import combining, east_asian_width

_WIDEST = 60
"""A longer label, such as a list of horses, doesn't push the other rows' values off the screen."""
_LONGEST_REPR = 160
_NO_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "\ufffd")


def width(text: str) -> int:
    """How many columns of a terminal it takes. A Chinese character takes two, an accent none."""
    return sum(1 + (east_asian_width(char) in "WF") for char in text if not combining(char))


def two_columns(rows: Sequence[tuple[str, str]]) -> list[str]:
    """Rows of (label, value), with the values under each other."""
    widths = [width(label) for label, value in rows if value]
    column = max((each for each in widths if each <= _WIDEST), default=0)
    return [f"{label}{' ' * (column - width(label))}  {value}".rstrip() for label, value in rows]


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of a label and some figures, with the figures under each other.

    A line break or another control character in a user's text is shown as a mark.
    """
    cells = [[cell.translate(_NO_CONTROLS) for cell in row] for row in rows]
    widest = max(min(width(cell), _WIDEST) for row in cells for cell in row[1:])
    joined = [
        (label, "  ".join([" " * (widest - width(cell)) + cell for cell in rest]))
        for label, *rest in cells
    ]
    return two_columns(joined)


def signed(amount: int, zero: str = "0") -> str:
    """A gain or a loss, such as "+8". Beside a seat's number, a `zero` of "±0" reads better."""
    return f"{amount:+}" if amount else zero


def short_repr(text: str) -> str:
    """A `repr` that fits on two lines."""
    return f"<{text}>" if len(text) <= _LONGEST_REPR else f"<{text[:_LONGEST_REPR]}…>"


def view_repr(game: str, seat: int | None, prompt: int, hand: str) -> str:
    """The `repr` of a view."""
    who = "a spectator" if seat is None else f"seat {seat}"
    return short_repr(f"{game} view of {who}, prompt {prompt}{hand and ': '}{hand}")
