"""The 80 cards (字牌): ten ranks in two sizes, four of each."""

from cardrules.core import cards as core
from cardrules.core.notation import NUMBER_WORDS
from cardrules.core.tile_words import TileWords, either_side, whole
from cardrules.core.tiles import TileKinds
from cardrules.erqishi.messages import refusals

SEATS = 3
HAND_SIZE = 20

RANKS = "123456789T"

_NUMERALS = {"s": "一二三四五六七八九十", "b": "壹贰叁肆伍陆柒捌玖拾"}
_NAMES = [
    (rank + size, numeral)
    for size, numerals in _NUMERALS.items()
    for rank, numeral in zip(RANKS, numerals, strict=True)
]
_SIZE_WORDS = {"s": ("小", "small"), "b": ("大", "big")}
_SPELLINGS = {
    "10": "t",
    **{word: either_side(size) for size, words in _SIZE_WORDS.items() for word in words},
    **{numeral: whole(name.lower()) for name, numeral in _NAMES},
    **{
        f"{word}{gap}{number}": whole(name.lower())
        for place, (name, numeral) in enumerate(_NAMES)
        for word in _SIZE_WORDS[name[1]]
        for gap in ("", " ")
        for number in (numeral, _NUMERALS["s"][place % 10])
    },
}

_SMALL = _NUMERALS["s"]
_WORDS = TileWords(
    _SPELLINGS,
    dict(zip(NUMBER_WORDS, RANKS.lower(), strict=True)),
    ranks=RANKS.lower(),
    suits="sb",
    ambiguous={
        f"(大|big) ?([0-9][0-9 ,]*+|[{_SMALL}])([ ,]*[{_SMALL}])+": refusals.SIZE_IS_AMBIGUOUS
    },
    lone_suit=refusals.LONE_SIZE,
)


class Card(core.Card):
    """A kind of card, such as `5s`. Its `suit` is its size: `s` for small, `b` for big."""

    __slots__ = ()


CARDS = TileKinds(Card, _NAMES, {"s": "Small {}", "b": "Big {}"}, _WORDS)
DECK = CARDS.deck(CARDS.all)


def shifted(card: Card, ranks: int) -> Card | None:
    """The card that many ranks higher in the same size, if there is one."""
    place = RANKS.index(card.rank) + ranks
    return CARDS.named[RANKS[place] + card.suit] if 0 <= place < len(RANKS) else None
