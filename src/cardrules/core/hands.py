"""Groups and hands, in a game where sets are laid on the table."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, ClassVar, Generic, Self, TypeVar

from attrs import frozen

from cardrules.core.cards import C, Packed, check_packed, entries, together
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

    def to_dict(self) -> dict[str, Any]:
        """Its kind, its cards, and whether it is open."""
        cards = [card._notation for card in self.cards]
        return {"kind": self.kind, "cards": cards, "is_open": self.is_open}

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
    def _read(cls, hand: object) -> Self:
        if isinstance(hand, cls):
            return hand
        cards, sets = cls._in_order(hand)
        return cls._of(cards, tuple(sorted(sets, key=lambda each: each.cards)))

    @classmethod
    def _of(cls, cards: list[C], sets: tuple[L, ...]) -> Self:
        return cls(together(cards), sets, len(cards) + sum([len(each.cards) for each in sets]))

    @classmethod
    def _in_order(cls, hand: object) -> tuple[list[C], tuple[L, ...]]:
        """The bare cards of text, or of any mixture of texts, cards and sets; and its sets."""
        cards: list[C] = []
        sets: list[L] = []
        for part in _pieces(hand):
            bare, brackets = cls._kinds.read_hand(part)
            cards += bare
            laid = [each.cards for each in sets] + [inside for _, inside in brackets]
            cls._kinds.pack(chain(cards, *laid))
            sets += [cls._bracketed(*bracket) for bracket in brackets]
        return cards, tuple(sets)

    @staticmethod
    @abstractmethod
    def _bracketed(bracket: str, cards: list[C]) -> L:
        """The set that stands in brackets. Raises `Error` if it is none."""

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


def _pieces(hand: object) -> list[object]:
    """A hand in as few pieces as will do, with each set in it as its notation."""
    items = entries(hand)
    if not any(isinstance(each, (str, Group, Hand)) for each in items):
        return [hand]
    return [
        str(each) if isinstance(each, (Group, Hand)) else each if isinstance(each, str) else [each]
        for each in items
    ]
