"""The 52 cards, and a hand of them.

Packed, a card is one bit and a rank is four, from the 3s in the lowest bits to the 2s in the
highest. Within a rank the order is always ♦ ♣ ♥ ♠, whatever the house's suit order.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeGuard, runtime_checkable

from attrs import frozen

from cardrules.bigtwo import spellings
from cardrules.bigtwo.messages import refusals
from cardrules.core import cards as core
from cardrules.core.cards import Packed, check_packed, entries, together
from cardrules.core.notation import Unreadable
from cardrules.core.pictured import Pictured
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.rulebook import Cards

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


RANKS = "3456789TJQKA2"
SUITS = "dchs"

SYMBOLS = {suit: names[1] for suit, names in spellings.SUIT_NAMES.items()}


class Card(core.Card):
    """A playing card, such as `3d`. `<` knows only the default suit order: see `sort`."""

    __slots__ = ()


class RanksAndCards(NamedTuple):
    """A play as it was written, where some of its cards have no suits."""

    ranks: str
    cards: tuple[Card, ...]


class SuitsMissing(IllegalAction):
    """The refusal of a move with bare ranks. Whoever has a hand to choose from catches it."""

    def __init__(self, refusal: Refusal, written: RanksAndCards) -> None:
        super().__init__(refusal)
        self.written = written

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.refusal, self.written)


class BareRanks(Unreadable):
    """Text that is readable, except that some ranks have no suits."""

    def __init__(self, span: tuple[int, int], written: RanksAndCards) -> None:
        super().__init__(refusals.SUITS_MISSING, span)
        self.written = written

    def in_a_move(self, sent: str, offset: int, first: int) -> SuitsMissing:
        """The refusal, which keeps what was written."""
        return SuitsMissing(super().in_a_move(sent, offset, first).refusal, self.written)


class _Kinds(core.Kinds[Card]):
    def scan(self, text: str) -> list[Card]:
        try:
            return list(map(_WRITTEN.__getitem__, text.split()))
        except KeyError:  # It is more than clean notation.
            pass
        words = spellings.respell(text).split()
        if all(word in _WRITTEN for word in words):  # One card to a word is quicker to read.
            return [_WRITTEN[word] for word in words]
        rows = spellings.read_rows(text)
        cards = [self.named[rank + row.suit] for row in rows if row.suit for rank in row.ranks]
        if bare := [row for row in rows if not row.suit]:
            written = RanksAndCards("".join([row.ranks for row in bare]), tuple(cards))
            raise BareRanks(spellings.where(text, bare[0]), written)
        return cards

    def name(self, cards: Sequence[Card]) -> str:
        return " ".join([card.rank.replace("T", "10") + SYMBOLS[card.suit] for card in cards])


CARDS = _Kinds(
    Card,
    [
        (rank + suit, spellings.SUIT_NAMES[suit][0] + rank.replace("T", "10"))
        for rank in RANKS
        for suit in SUITS
    ],
    copies=1,
)
DECK = CARDS.all
_WRITTEN = {name.lower()[::way]: card for name, card in CARDS.named.items() for way in (1, -1)}
_WRITTEN |= {name.replace("t", "10"): card for name, card in _WRITTEN.items()}
_PACKED: dict[object, Packed] = {key: card.packed for card in DECK for key in (card, str(card))}

OF_RANK = {rank: 0b1111 << 4 * place for place, rank in enumerate(RANKS)}
"""The four cards of each rank, packed."""
FROM_RANK = {rank: sum(map(OF_RANK.__getitem__, RANKS[at:])) for at, rank in enumerate(RANKS)}
"""The cards of each rank and of all higher ones, packed."""
OF_SUIT = {suit: together(card for card in CARDS.all if card.suit == suit) for suit in SUITS}
"""The thirteen cards of each suit, packed."""

_DIAMONDS = OF_SUIT["d"]
_DIAMONDS_AND_CLUBS = _DIAMONDS + OF_SUIT["c"]
_DIAMONDS_AND_HEARTS = _DIAMONDS + OF_SUIT["h"]


def ranks_of(cards: Packed) -> Packed:
    """Which ranks are among these cards, whatever their suits: the ♦ of each, packed."""
    cards |= cards >> 2
    return (cards | cards >> 1) & _DIAMONDS


def ranks_with(cards: Packed, least: int) -> Packed:
    """The same, but only the ranks that have at least this many of the cards, from 1 to 4."""
    pairs = cards - (cards >> 1 & _DIAMONDS_AND_HEARTS)  # Each two bits now count their own cards.
    counts = (pairs & _DIAMONDS_AND_CLUBS) + (pairs >> 2 & _DIAMONDS_AND_CLUBS)
    return (counts + (4 - least) * _DIAMONDS) >> 2 & _DIAMONDS  # Enough of them carry into a 4.


@frozen(repr=False)
class Hand(Pictured):
    """Some different cards, read once so that the calculators need not read them again."""

    packed: Packed

    def __attrs_post_init__(self) -> None:
        check_packed(self.packed)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, low to high in the default suit order."""
        return CARDS.unpack(self.packed)

    def text(self, lang: str = "en") -> str:
        """Its notation, or the same in Chinese."""
        return CARDS.write(self.cards, lang)

    def layout(self) -> "Layout":
        """The hand, as labelled rows of cards."""
        from cardrules.bigtwo.drawing import hand_layout

        return hand_layout(self)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return self.packed.bit_count()

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Hand {self}>"


def parse(cards: Cards) -> Hand:
    """Read cards, as people type them. Raises `Error` for one that is unreadable or repeated."""
    return cards if type(cards) is Hand else Hand(read(cards))


def read(cards: object) -> Packed:
    """Text, or any mixture of texts, cards, combinations and plays, packed."""
    if type(cards) is Hand:
        return cards.packed
    if type(cards) is str:
        written = CARDS.read(cards)
        packed = together(written)  # A repeated card would carry into another bit.
        return packed if packed.bit_count() == len(written) else CARDS.pack(written)
    if type(cards) in (list, tuple) and len(parts := entries(cards)) <= len(DECK):
        try:  # The usual list has only single cards.
            if (packed := sum(map(_PACKED.__getitem__, parts))).bit_count() == len(parts):
                return packed
        except (KeyError, TypeError):
            pass
    parts = entries(cards)
    if any(map(_has_cards, parts)):
        cards = (card for each in parts for card in (each.cards if _has_cards(each) else [each]))
    return CARDS.pack(CARDS.read(cards))


@runtime_checkable
class _HasCards(Protocol):
    @property
    def cards(self) -> tuple[object, ...]: ...


def _has_cards(part: object) -> TypeGuard[_HasCards]:
    return type(part) not in (str, Card) and isinstance(part, _HasCards)
