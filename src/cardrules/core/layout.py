"""A table as labelled rows of cards. It says what is shown, and leaves how to the front end."""

from collections.abc import Iterable
from typing import Literal

from attrs import field, frozen

from cardrules.core.art import Blank, Colour, Shape
from cardrules.core.language import Phrase
from cardrules.core.serialise import NOT_IN_JSON, Value


@frozen
class Face(Value):
    """One card, as it lies."""

    notation: str | None
    """`None` for a card that is face down."""
    chinese: str
    symbol: str
    """Its shortest name that a player knows at sight, such as "10♠" or "五万"."""
    colour: Colour
    marked: bool = False
    """Whether the eye should go to it: it was just drawn, it won, or it must be played."""
    art: tuple[Shape, ...] = field(default=(), repr=False, eq=False, metadata=NOT_IN_JSON)


BACK = Face(None, "", "", "black")


def _tidy(groups: Iterable[Iterable[Face]]) -> tuple[tuple[Face, ...], ...]:
    return tuple(filter(None, map(tuple, groups)))


@frozen
class Row(Value):
    """Cards side by side, with a gap between groups."""

    kind: Literal["hand", "sets", "discards", "offer", "barred"]
    """An `offer` is what the seats must answer. `barred` lists kinds that a seat may not use."""
    label: Phrase
    groups: tuple[tuple[Face, ...], ...] = field(converter=_tidy)
    seat: int | None = None
    """In the centre, the seat that the cards came from."""


def _filled(rows: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(row for row in rows if row.groups)


@frozen(kw_only=True)
class Area(Value):
    """One seat's part of the table, or the centre. Rows with no cards are left out."""

    seat: int | None = None
    notes: tuple[Phrase, ...] = ()
    """Short facts, such as "Dealer" or "13 cards"."""
    rows: tuple[Row, ...] = field(default=(), converter=_filled)
    has_turn: bool = False
    """Whether it is to move. While a card is on offer, that is known only of the viewer."""
    has_won: bool = False
    gain: int | None = None
    """What the seat wins or loses, at the end."""


@frozen(kw_only=True)
class Layout(Value):
    """All that one view shows. A lone hand or score is a centre with no seats."""

    title: Phrase
    seat: int | None = None
    """Whose view it is."""
    centre: Area
    seats: tuple[Area, ...] = ()
    lines: tuple[tuple[Phrase, Phrase], ...] = ()
    """A lone score's items, as (what, how much). The last is the total."""
    blank: Blank = field(repr=False, metadata=NOT_IN_JSON)
