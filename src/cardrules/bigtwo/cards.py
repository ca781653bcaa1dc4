"""The 52 cards, and a hand of them.

Packed, a card is one bit and a rank is four, from the 3s in the lowest bits to the 2s in the
highest. Within a rank the order is always ♦ ♣ ♥ ♠, whatever the house's suit order.
"""

import re
from collections.abc import Iterator, Sequence

from attrs import frozen

from cardrules.core import cards as core
from cardrules.core.cards import Packed, together
from cardrules.core.dealing import Cards
from cardrules.core.language import Phrase
from cardrules.core.notation import not_cards
from cardrules.core.seam import Pictured

RANKS = "3456789TJQKA2"
SUITS = "dchs"

_SYMBOLS = dict(zip(SUITS, "♦♣♥♠", strict=True))
_SUIT_SPELLINGS = {
    "d": "方块 方片 方砖 阶砖 钻石 ♦ ♢",
    "c": "梅花 草花 ♣ ♧",
    "h": "红桃 红心 ♥ ♡ ❤",
    "s": "黑桃 葵扇 ♠ ♤",
}


class Card(core.Card):
    """A playing card, such as `3d`. `<` knows only the default suit order: see `sort`."""

    __slots__ = ()


class _Kinds(core.Kinds[Card]):
    def scan(self, text: str) -> list[Card]:
        spelt = text.replace("10", "t").replace(",", " ")
        if not spelt.isascii():
            for suit, spellings in _SUIT_SPELLINGS.items():
                for spelling in spellings.split():
                    spelt = spelt.replace(spelling, suit)
        words = spelt.split()
        if not all(word in _WRITTEN for word in words):
            # A space may stand inside a card only between a lone rank and a lone suit.
            joined = re.sub(r"(?<!\S)(\S) (\S)(?!\S)", r"\1\2", " ".join(words))
            words = [word[at : at + 2] for word in joined.split() for at in range(0, len(word), 2)]
        try:
            return [_WRITTEN[word] for word in words]
        except KeyError:
            word = next(word for word in words if word not in _WRITTEN)
            raise not_cards(word, Phrase("3d Ts", "方块3 黑桃10")) from None

    def name(self, cards: Sequence[Card]) -> str:
        return " ".join([card.rank.replace("T", "10") + _SYMBOLS[card.suit] for card in cards])


CARDS = _Kinds(
    Card,
    [
        (rank + suit, _SUIT_SPELLINGS[suit].split()[0] + rank.replace("T", "10"))
        for rank in RANKS
        for suit in SUITS
    ],
    copies=1,
)
DECK = CARDS.all
_WRITTEN = {name.lower()[::way]: card for name, card in CARDS.named.items() for way in (1, -1)}

OF_RANK = {rank: 0b1111 << 4 * place for place, rank in enumerate(RANKS)}
"""The four cards of each rank, packed."""
FROM_RANK = {rank: sum(map(OF_RANK.__getitem__, RANKS[at:])) for at, rank in enumerate(RANKS)}
"""The cards of each rank and of all higher ones, packed."""
OF_SUIT = {suit: together(card for card in CARDS.all if card.suit == suit) for suit in SUITS}
"""The thirteen cards of each suit, packed."""

_DIAMONDS = OF_SUIT["d"]


def ranks_of(cards: Packed) -> Packed:
    """Which ranks are among these cards, whatever their suits: the ♦ of each, packed."""
    cards |= cards >> 2
    return (cards | cards >> 1) & _DIAMONDS


def has_three_alike(cards: Packed) -> bool:
    """Whether some rank has three or four of these cards."""
    both, either = cards & cards >> 1, cards | cards >> 1  # Of ♦ and ♣; two bits up, of ♥ and ♠.
    return bool((both & either >> 2 | either & both >> 2) & _DIAMONDS)


@frozen(repr=False)
class Hand(Pictured):
    """Some different cards, read once so that the calculators need not read them again."""

    _packed: Packed

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, low to high in the default suit order."""
        return CARDS.unpack(self._packed)

    def text(self, lang: str = "en") -> str:
        """Its notation, or the same in Chinese."""
        return CARDS.write(self.cards, lang)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return self._packed.bit_count()

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Hand {self}>"


def parse(cards: Cards) -> Hand:
    """Read cards, as people type them. Raises `Error` for one that is unreadable or repeated."""
    return cards if type(cards) is Hand else Hand(CARDS.pack(CARDS.read(cards)))


def read(cards: Cards) -> Packed:
    """The same, packed."""
    return parse(cards)._packed
