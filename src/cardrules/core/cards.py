"""The kinds of card that a game knows, and collections of them.

A collection of cards is *packed* into one int, with a field of bits for each kind of card that
holds its count. The first kind is in the lowest bits. So two collections add and subtract as
numbers, and an empty one is false. Rule code needs no more than that, `card.packed`, the methods
of `Kinds`, and `&` to keep the cards of some kinds.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, ClassVar, Generic, Never, Self, TypeAlias, TypeVar

from attrs import frozen

from cardrules.core import messages
from cardrules.core.errors import Error, quote
from cardrules.core.language import Named, Phrase, in_script, is_chinese
from cardrules.core.limits import CARDS_LENGTH
from cardrules.core.notation import Unreadable, from_the_host, normalise
from cardrules.core.refusals import IllegalAction
from cardrules.core.serialise import Notated

Packed: TypeAlias = int


@frozen(eq=False, repr=False, init=False)
class Card(Named, Notated):
    """A kind of card or tile. There is one object for each kind, and `str` gives its notation."""

    kinds: ClassVar["Kinds[Any]"]
    """Every kind of card of its game."""

    index: int
    """Its place in its game's own order, from 0."""
    packed: Packed
    """One copy of it, packed."""
    rank: str
    """The first character of its notation."""
    suit: str
    """The second character of its notation."""
    chinese: str
    notation: str

    def __init__(self, *args: Never, **keywords: Never) -> None:
        raise Error("A card isn't made, but read: use its game's parse(\"…\").cards[0].")

    def text(self, lang: str = "en") -> str:
        """Its notation, or its Chinese name. Both can be read back."""
        return in_script(self.chinese, lang) if is_chinese(lang) else self.notation

    def written(self) -> Phrase:
        """Its `text`, for a message that quotes it as it is typed."""
        return Phrase.of(self.text)

    def english_name(self) -> str:
        """What a player calls it, in English."""
        return self.kinds.name((self,))

    @classmethod
    def english_names(cls, values: Sequence[Self]) -> str:
        """What a player calls several."""
        return cls.kinds.name(values)

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<{self}>"

    def __lt__(self, other: Self) -> bool:
        return self.index < other.index

    def __reduce__(self) -> tuple[object, ...]:
        return _interned, (type(self), self.index)


C = TypeVar("C", bound=Card)


BY_INDEX = attrgetter("index")
"""Sorts cards as `<` does, but more quickly."""
_PACKED = attrgetter("packed")
_PAST_THE_LIMIT = f"That is more than the limit of {CARDS_LENGTH} cards."


def together(cards: Iterable[Card]) -> Packed:
    """Pack cards that are known to come from one deck. `Kinds.pack` checks that they can."""
    return sum(map(_PACKED, cards))


def check_packed(cards: object) -> None:
    """Stop a host that calls a hand's class on its own cards."""
    if type(cards) is not int:
        raise Error("A hand isn't made, but read: use its game's parse.")


def entries(cards: object) -> Sequence[object]:
    """The entries of a list or tuple, or else `cards` alone. Too long a list is refused unread."""
    if not isinstance(cards, (list, tuple)):
        return [cards]
    if len(cards) > CARDS_LENGTH:
        raise Error(_PAST_THE_LIMIT)
    return cards


def _interned(kind: type[Card], index: int) -> object:
    return kind.kinds.all[index]


class Kinds(ABC, Generic[C]):
    """Every kind of card that a game can write. Its rules choose a deck from them."""

    def __init__(self, card: type[C], names: Iterable[tuple[str, str]], copies: int) -> None:
        """`names` gives each kind's notation and Chinese name, in order."""
        self.copies = copies
        self._width = copies.bit_length()
        self._field = (1 << self._width) - 1
        kinds: list[C] = []
        for index, (name, chinese) in enumerate(names):
            kind = object.__new__(card)  # Its constructor refuses, so that no second one is made.
            kind.__attrs_init__(index, 1 << self._width * index, name[0], name[1], chinese, name)
            kinds.append(kind)
        self.all = tuple(kinds)
        self.named = {str(kind): kind for kind in self.all}
        self._interned = frozenset(self.all)
        self._card = card
        card.kinds = self
        # A move changes one hand, and then every seat's view asks for its own.
        self.unpack = lru_cache(maxsize=2_048)(self._unpack)
        """Gives the packed cards, in order."""

    @abstractmethod
    def scan(self, text: str) -> list[C]:
        """The cards that normalised text names, in the order written. Raises `Unreadable`."""

    def write(self, cards: Iterable[C], lang: str = "en") -> str:
        """Cards as text, in the order given."""
        if is_chinese(lang):
            return in_script(" ".join([card.chinese for card in cards]), lang)
        return " ".join([card.notation for card in cards])

    def name(self, cards: Sequence[C]) -> str:
        """Cards as a player names them in English, in the order given."""
        return self.write(cards)

    def say(self, cards: Sequence[C], lang: str) -> str:
        """Cards for a player to read. In Chinese, that is how they are written."""
        return self.write(cards, lang) if is_chinese(lang) else self.name(cards)

    def read(self, cards: object) -> list[C]:
        """The cards in typed text, or in a collection of cards or of texts."""
        if isinstance(cards, str):
            try:
                text = normalise(cards, CARDS_LENGTH)
                return self.scan(text) if text else []
            except Unreadable as fault:
                raise fault.in_a_hand(cards, self.scan) from None
            except IllegalAction as unreadable:
                raise from_the_host(unreadable) from None
        if type(cards) is self._card:
            cards = (cards,)
        if isinstance(cards, (bytes, dict)) or not isinstance(cards, Iterable):
            raise Error(f"Expected cards, but got {quote(cards)}.")
        found: list[C] = []
        for place, item in enumerate(cards):
            if place >= CARDS_LENGTH or len(found) >= CARDS_LENGTH:
                raise Error(_PAST_THE_LIMIT)
            if isinstance(item, str):
                found += self.read(item)
            elif isinstance(item, self._card) and item in self._interned:
                found.append(item)
            else:
                raise Error(f"Expected a card of this game, but got {quote(item)}.")
        return found

    def read_one(self, card: object) -> C:
        """The one card that `card` names."""
        if type(card) is self._card and card in self._interned:
            return card
        if type(card) is str and card in self.named:
            return self.named[card]
        cards = self.read(card)
        if len(cards) != 1:
            raise messages.NOT_ONE_CARD(count=len(cards))
        return cards[0]

    def read_kinds(self, cards: object) -> Packed:
        """One copy of each kind that `cards` names, packed."""
        return together(set(self.read(cards)))

    def deck(self, kinds: Iterable[C]) -> tuple[C, ...]:
        """Every copy of these kinds, in order."""
        return tuple([kind for kind in kinds for _ in range(self.copies)])

    def rest(self, deck: Sequence[C], taken: Sequence[C]) -> list[C]:
        """A deck without `taken`, in order. Raises `Error` if it hasn't that many copies."""
        return list(self.unpack(together(deck) - self.pack(taken)) if taken else deck)

    def too_many(self, card: C) -> Error:
        """The error for one copy more than the deck has."""
        message = messages.REPEATED_CARD if self.copies == 1 else messages.FIFTH_COPY
        return message(card=card.written(), copies=self.copies)

    def pack(self, cards: Iterable[C]) -> Packed:
        """Pack cards. Raises `Error` for more copies of one than the deck has."""
        packed, width, field, copies = 0, self._width, self._field, self.copies
        for card in cards:
            if packed >> width * card.index & field == copies:
                raise self.too_many(card)
            packed += card.packed
        return packed

    def _unpack(self, packed: Packed) -> tuple[C, ...]:
        cards, kinds, width = [], self.all, self._width
        while packed:
            card = kinds[(packed.bit_length() - 1) // width]
            cards.append(card)
            packed -= card.packed
        return tuple(cards[::-1])

    def count(self, packed: Packed, card: C) -> int:
        """How many copies of `card` are packed."""
        return packed >> self._width * card.index & self._field

    def size(self, packed: Packed) -> int:
        """How many cards are packed."""
        return packed.bit_count()

    def missing(self, packed: Packed, wanted: Sequence[C]) -> tuple[C, ...]:
        """Those of `wanted` that the packed cards can't supply."""
        lacking = []
        for card in wanted:
            if packed >> self._width * card.index & self._field:
                packed -= card.packed
            else:
                lacking.append(card)
        return tuple(lacking)
