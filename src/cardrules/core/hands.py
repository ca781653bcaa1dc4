"""A hand in a game where sets are laid on the table."""

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from attrs import frozen

from cardrules.core.cards import C, Packed, together
from cardrules.core.language import Lang
from cardrules.core.tiles import TileDeck


class Laid(Protocol):
    """A group that lies on the table."""

    @property
    def cards(self) -> tuple[Any, ...]:
        """Its cards, sorted."""

    def text(self, lang: Lang = "en") -> str:
        """Its notation, brackets included."""


L = TypeVar("L", bound=Laid)


@frozen(repr=False)
class Hand(Generic[C, L]):
    """Concealed cards and declared sets, read once so that the calculators need not again."""

    _deck: ClassVar[TileDeck[Any]]

    _packed: Packed
    sets: tuple[L, ...]
    size: int
    """How many cards it counts as."""

    @classmethod
    def _read(
        cls, hand: object, bracketed: Callable[[str, list[C]], L], size_of: Callable[[L], int]
    ) -> Self:
        """Read a hand. `bracketed` makes a set of what stands in brackets, or raises `Error`."""
        if isinstance(hand, cls):
            return hand
        cards, brackets = cls._deck.read_hand(hand)
        sets = sorted((bracketed(*bracket) for bracket in brackets), key=lambda each: each.cards)
        cls._deck.pack([*cards, *(card for each in sets for card in each.cards)])
        return cls(together(cards), tuple(sets), len(cards) + sum(map(size_of, sets)))

    @property
    def cards(self) -> tuple[C, ...]:
        """The concealed cards, sorted."""
        return self._deck.unpack(self._packed)

    def text(self, lang: Lang = "en") -> str:
        """Its notation, or the same in Chinese."""
        parts = [self._deck.write(self.cards, lang), *(each.text(lang) for each in self.sets)]
        return " ".join(parts).strip()

    def _joined_by(self, card: object) -> C:
        """Read the one card that comes to this hand. It can't be a fifth copy."""
        last: C = self._deck.read_one(card)
        declared = sum([each.cards.count(last) for each in self.sets]) if self.sets else 0
        if declared + self._deck.count(self._packed, last) == self._deck.copies:
            raise self._deck.too_many(last)
        return last

    def __iter__(self) -> Iterator[C]:
        """Every card: the concealed ones, and then those of the sets."""
        return iter((*self.cards, *(card for each in self.sets for card in each.cards)))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Hand {self}>"
