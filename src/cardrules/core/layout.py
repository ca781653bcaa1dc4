"""A table as labelled rows of cards. It says what is shown, and leaves how to the front end."""

from collections.abc import Iterable, Sequence
from typing import Literal

from attrs import field, frozen

from cardrules.core import messages
from cardrules.core.art import Blank, Colour, Shape
from cardrules.core.language import Phrase, in_script, is_chinese
from cardrules.core.printing import signed, two_columns
from cardrules.core.seats import seat_name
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
    is_wild: bool = field(default=False, kw_only=True)
    """Whether it stands for any card."""
    art: tuple[Shape, ...] = field(default=(), repr=False, eq=False, metadata=NOT_IN_JSON)

    def text(self, lang: str = "en") -> str:
        """Its notation, or its Chinese name."""
        if self.notation is None:
            return "??"
        return in_script(self.chinese, lang) if is_chinese(lang) else self.notation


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

    def text(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Its label and its cards, on one line."""
        source = "" if self.seat is None else f" ({seat_name(self.seat, names, lang)})"
        cards = "  ".join([" ".join([face.text(lang) for face in each]) for each in self.groups])
        if self.kind == "hand" and not any(face.notation for each in self.groups for face in each):
            cards = messages.FACE_DOWN.filled({"count": sum(map(len, self.groups))}, lang)
        return _labelled(self.label.text(lang) + source, cards, lang)


def _labelled(label: str, value: str, lang: str) -> str:
    return messages.LABELLED.filled({"label": label, "value": value}, lang) if value else label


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

    def text(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """The table as lines of text: the centre, and then each seat."""
        lines = []
        for area in (self.centre, *self.seats):
            name = self.title.text(lang) if area.seat is None else seat_name(area.seat, names, lang)
            notes = [note.text(lang) for note in area.notes]
            notes += [messages.TO_MOVE.text(lang)] if area.has_turn else []
            notes += [] if area.gain is None else [signed(area.gain, zero="±0")]
            lines.append(_labelled(name, messages.COMMA.text(lang).join(notes), lang))
            lines += [f"  {row.text(lang, names)}" for row in area.rows]
        lines += two_columns([(what.text(lang), amount.text(lang)) for what, amount in self.lines])
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.text()
