"""Groups and hands, in a game where sets are laid on the table."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Generic, Self, TypeVar

from attrs import frozen

from cardrules.core.cards import C, Packed, check_packed, together
from cardrules.core.language import Named, say
from cardrules.core.seam import Pictured
from cardrules.core.tiles import TileKinds
from cardrules.core.values import Value

K = TypeVar("K", bound=str)


@frozen
class Group(Value, Named, Generic[K, C]):
    """Cards that belong together."""

    kind: K
    cards: tuple[C, ...]
    """Sorted. Empty where they are face down to the viewer."""
    is_open: bool = False
    """Whether it was made with a claimed card, and so lies on the table."""

    def text(self, lang: str = "en") -> str:
        """Its notation, brackets included, or the same in Chinese."""
        return self._bracket(self.cards[0]._kinds.write(self.cards, lang) if self.cards else "????")

    def _name(self) -> str:
        return self._bracket(say(self.cards, "en") or "????")

    def _bracket(self, cards: str) -> str:
        return f"({cards})" if self.is_open else f"[{cards}]" if self.kind == "kong" else cards

    def __str__(self) -> str:
        return self.text()


L = TypeVar("L", bound=Group[Any, Any])


def packed(groups: Iterable[Group[Any, Any]]) -> Packed:
    """The cards of these groups, packed."""
    return sum([card._unit for group in groups for card in group.cards])


@frozen(repr=False)
class Hand(Pictured, Generic[C, L]):
    """Concealed cards and declared sets, read once so that the calculators need not again."""

    _kinds: ClassVar[TileKinds[Any]]

    _packed: Packed
    sets: tuple[L, ...] = ()
    size: int = 0
    """How many cards it counts as."""

    def __attrs_post_init__(self) -> None:
        check_packed(self._packed)

    @classmethod
    def _read(
        cls, hand: object, bracketed: Callable[[str, list[C]], L], size_of: Callable[[L], int]
    ) -> Self:
        """Read a hand. `bracketed` makes a set of what stands in brackets, or raises `Error`."""
        if isinstance(hand, cls):
            return hand
        cards, brackets = cls._kinds.read_hand(hand)
        cls._kinds.pack([*cards, *(card for _, each in brackets for card in each)])
        sets = sorted((bracketed(*bracket) for bracket in brackets), key=lambda each: each.cards)
        return cls(together(cards), tuple(sets), len(cards) + sum(map(size_of, sets)))

    @property
    def cards(self) -> tuple[C, ...]:
        """The concealed cards, sorted."""
        return self._kinds.unpack(self._packed)

    def text(self, lang: str = "en") -> str:
        """Its notation, or the same in Chinese."""
        parts = [self._kinds.write(self.cards, lang), *(each.text(lang) for each in self.sets)]
        return " ".join(parts).strip()

    def _parts(self) -> tuple[Packed, tuple[L, ...]]:
        return self._packed, self.sets

    def _joined_by(self, card: object) -> C:
        """Read the one card that comes to this hand. It can't be a fifth copy."""
        last: C = self._kinds.read_one(card)
        declared = sum([each.cards.count(last) for each in self.sets]) if self.sets else 0
        if declared + self._kinds.count(self._packed, last) == self._kinds.copies:
            raise self._kinds.too_many(last)
        return last

    def __iter__(self) -> Iterator[C]:
        """Every card: the concealed ones, and then those of the sets."""
        return iter((*self.cards, *(card for each in self.sets for card in each.cards)))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Hand {self}>"
