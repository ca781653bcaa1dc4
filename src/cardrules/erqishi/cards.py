"""The 80 cards (字牌): ten ranks in two sizes, four of each."""

from cardrules.core import cards as core
from cardrules.core.tiles import TileKinds, whole

SEATS = 3
HAND_SIZE = 20

RANKS = "123456789T"

_NAMES = [
    (rank + size, numeral)
    for size, numerals in (("s", "一二三四五六七八九十"), ("b", "壹贰叁肆伍陆柒捌玖拾"))
    for rank, numeral in zip(RANKS, numerals, strict=True)
]


class Card(core.Card):
    """A kind of card, such as `5s`. Its `suit` is its size: `s` for small, `b` for big."""

    __slots__ = ()


CARDS = TileKinds(
    Card,
    _NAMES,
    {"10": "t", **{numeral: whole(name.lower()) for name, numeral in _NAMES}},
    {"s": "Small {}", "b": "Big {}"},
)
DECK = CARDS.deck(CARDS.all)


def shifted(card: Card, ranks: int) -> Card | None:
    """The card that many ranks higher in the same size, if there is one."""
    place = RANKS.index(card.rank) + ranks
    return CARDS.named[RANKS[place] + card.suit] if 0 <= place < len(RANKS) else None
