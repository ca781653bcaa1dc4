"""Playing cards: an index in the corner, and one large pip, so that a fan reads at a glance."""

from collections.abc import Iterator
from functools import cache

from cardrules.bigtwo.cards import Card
from cardrules.core.art import Blank, Colour, Outline, Shape, Text
from cardrules.core.layout import Face

BLANK = Blank(width=64, height=90, back="blue", fan=24, small=0.68)

_PIPS = {
    "d": "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z",
    "c": "M-2.5-1.5A4.6 4.6 0 1 1 2.5-1.5A4.6 4.6 0 1 1 0.8 3.5Q1 8 4 10H-4"
    "Q-1 8-0.8 3.5A4.6 4.6 0 1 1-2.5-1.5Z",
    "h": "M0 10C-3 5-9 1-9-4C-9-10-1-11 0-4C1-11 9-10 9-4C9 1 3 5 0 10Z",
    "s": "M0-10C3-5 9-2 9 3C9 8 2 8 0.8 4Q1 8 4 10H-4Q-1 8-0.8 4C-2 8-9 8-9 3C-9-2-3-5 0-10Z",
}
"""Each suit's outline, 20 high, about its own centre."""


@cache
def face(card: Card) -> Face:
    """A card, face up."""
    rank = card.rank.replace("T", "10")
    colour: Colour = "red" if card.suit in "dh" else "black"
    art = tuple(_art(rank, _PIPS[card.suit], colour))
    return Face(str(card), card.text("zh"), card.english_name(), colour, art=art)


def _art(rank: str, pip: str, colour: Colour) -> Iterator[Shape]:
    yield Text(12.5, 14, 17 if rank == "10" else 20, rank, colour)
    yield Outline(12.5, 35, pip, colour, scale=0.8)
    yield Outline(43, 64, pip, colour, scale=1.75)
