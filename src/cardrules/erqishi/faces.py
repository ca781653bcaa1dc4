"""Long narrow cards (字牌), with the numeral at both ends: small in black, big in red."""

from functools import cache

from cardrules.core.art import Blank, Colour, Text
from cardrules.core.layout import Face
from cardrules.erqishi.cards import Card

BLANK = Blank(width=34, height=124, back="red", fan=34, small=0.72)


@cache
def face(card: Card) -> Face:
    """A card, face up."""
    numeral = card.text("zh")
    colour: Colour = "red" if card.suit == "b" else "black"
    art = (
        Text(BLANK.width / 2, 22, 27, numeral, colour),
        Text(BLANK.width / 2, BLANK.height - 22, 27, numeral, colour, upside_down=True),
    )
    return Face(str(card), numeral, numeral, colour, art=art)
