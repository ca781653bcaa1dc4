"""Cards with four copies of each kind, written as digits and then a suit: `123m55z`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import TypeVar

from cardrules.core import messages
from cardrules.core.cards import C, Kinds, Packed, together
from cardrules.core.language import Phrase, in_script, is_chinese
from cardrules.core.limits import CARDS_LENGTH
from cardrules.core.notation import NOT_CARDS, Unreadable, from_the_host, normalise
from cardrules.core.refusals import IllegalAction
from cardrules.core.tile_words import WHOLE, TileWords

T = TypeVar("T")

COPIES = 4
WIDTH = 3
"""Bits in one kind's count."""

_GAPS = " ,"
_BRACKETS = frozenset("()[]")
_IN_BRACKETS = r"(\([^][()]*\)|\[[^][()]*\])"


class TileKinds(Kinds[C]):
    """Cards that come four of a kind, in digit-and-suit notation."""

    def __init__(
        self,
        card: type[C],
        names: Iterable[tuple[str, str]],
        english: Mapping[str, str],
        words: TileWords,
    ) -> None:
        """`english` names each suit, with `{}` for the numbers, or else each of its cards."""
        super().__init__(card, names, COPIES)
        self._words = words
        self._english = english
        self._suits: dict[str, dict[str, C]] = {}
        for kind in self.all:
            self._suits.setdefault(kind.suit, {})[kind.rank.lower()] = kind
        self._ranks = "".join({kind.rank.lower() for kind in self.all})
        self._letters = self._ranks + "".join(self._suits) + _GAPS
        self._ones = together(self.all)
        self._twos, self._fours = 2 * self._ones, 4 * self._ones
        self._borrows = self._ones << WIDTH

    def scan(self, text: str) -> list[C]:
        """The cards that normalised text names, in the order written. Raises `Unreadable`."""
        spelt = self._words.to_notation(text) if text.strip(self._letters) else text
        cards: list[C] = []
        ranks, all_ranks, suits = "", self._ranks, self._suits
        for at, char in enumerate(spelt):
            if char in all_ranks:
                ranks += char
            elif char not in _GAPS and (ranks or char != WHOLE):
                try:
                    for rank in ranks or "?":
                        cards.append(suits[char][rank])
                except KeyError:
                    raise self._fault(text, spelt[:at], at + 1) from None
                ranks = ""
        if ranks:
            raise self._fault(text, spelt, len(spelt.rstrip(_GAPS)))
        return cards

    def _fault(self, text: str, before: str, end: int) -> Unreadable:
        """It starts with the numbers that `before` leaves without a suit."""
        loose = before[len(before.rstrip(self._ranks + _GAPS)) :].lstrip(_GAPS)
        span = self._words.spellings.origin(text, len(before) - len(loose), end)
        example = Phrase.of(lambda lang: self.write(self.all[:3], lang))
        return Unreadable(NOT_CARDS, span, example=example)

    def write(self, cards: Iterable[C], lang: str = "en") -> str:
        """Cards as text, in the order given."""
        if is_chinese(lang):
            return in_script("".join([card.chinese for card in cards]), lang)
        text = suit = ""
        for card in cards:
            text += card.rank if card.suit == suit else suit + card.rank
            suit = card.suit
        return text + suit

    def name(self, cards: Sequence[C]) -> str:
        """Cards as a player names them in English: "1 2 3 of dots, Red dragon ×2"."""
        parts = []
        for key, run in groupby(cards, lambda c: c.suit if c.suit in self._english else str(c)):
            ranks = [card.rank.replace("T", "10") for card in run]
            if len(ranks) > 1 and len(set(ranks)) == 1:
                parts.append(f"{self._english[key].format(ranks[0])} ×{len(ranks)}")
            else:
                parts.append(self._english[key].format(" ".join(ranks)))
        return ", ".join(parts)

    def read_with_brackets(self, hand: object) -> tuple[list[C], list[tuple[str, list[C]]]]:
        """A hand's bare cards, and its groups, each with the bracket that opens it."""
        if not isinstance(hand, str):
            return self.read(hand), []
        try:
            text = normalise(hand, CARDS_LENGTH)
        except IllegalAction as unreadable:
            raise from_the_host(unreadable) from None
        parts = [text] if _BRACKETS.isdisjoint(text) else re.split(_IN_BRACKETS, text)
        if not _BRACKETS.isdisjoint("".join(parts[::2])):
            raise messages.LONE_BRACKET()
        bare: list[C] = []
        groups, offset = [], 0
        try:
            for place, part in enumerate(parts):
                if place % 2:  # The brackets are blanked, so that each character keeps its place.
                    groups.append((part[0], self.scan(f" {part[1:-1]}")))
                elif part.strip():
                    bare += self.scan(part)
                offset += len(part)
        except Unreadable as fault:
            raise fault.in_a_hand(hand, self.scan, offset) from None
        return bare, groups

    def held(self, packed: Packed) -> Packed:
        """One copy of each kind that is packed."""
        return (packed | packed >> 1 | packed >> 2) & self._ones

    def without(self, packed: Packed, card: C) -> Packed:
        """The packed cards, with no copy of `card`."""
        return packed & ~(self._field * card.packed)

    def including(self, kinds: Packed, card: C) -> Packed:
        """One copy of each of these kinds, and of `card`."""
        return kinds | card.packed

    def threes(self, packed: Packed) -> Packed:
        """One copy of each kind that is packed exactly three times."""
        return packed & packed >> 1 & self._ones

    def fours(self, packed: Packed) -> Packed:
        """One copy of each kind that is packed four times."""
        return packed >> 2 & self._ones

    def under_three(self, packed: Packed) -> Packed:
        """The packed cards of which there are only one or two."""
        many = packed + self._ones & self._fours  # With one copy more, they reach four.
        return packed & ~(many | many - (many >> 2))

    def pairs(self, packed: Packed) -> int:
        """How many pairs the packed cards make. Four alike are two."""
        return (packed >> 1 & self._ones).bit_count() + 2 * self.fours(packed).bit_count()

    def size(self, packed: Packed) -> int:
        """How many cards are packed."""
        twos, fours = (packed & self._twos).bit_count(), (packed & self._fours).bit_count()
        return packed.bit_count() + twos + 3 * fours

    def lowest(self, packed: Packed) -> C:
        """The first of the packed cards."""
        return self.all[((packed & -packed).bit_length() - 1) // WIDTH]

    def obtainable(self, owned: Packed) -> list[C]:
        """The kinds of which the packed cards leave a copy. Only these can be waited for."""
        return [kind for kind in self.all if self.count(owned, kind) < COPIES]

    def picker(self, table: Mapping[C, T]) -> Callable[[Packed], tuple[T, ...]]:
        """A quick function that gives the entry of `table` for each of some kinds, packed."""
        quarter = -(-len(table) // 4) * WIDTH
        first, second, third, fourth = ((1 << quarter) - 1 << quarter * part for part in range(4))

        @cache  # A quarter of the kinds can be held in at most 512 ways.
        def entries(held: Packed) -> tuple[T, ...]:
            return tuple([table[card] for card in self.unpack(held)])

        def pick(held: Packed) -> tuple[T, ...]:
            low = entries(held & first) + entries(held & second)
            return low + entries(held & third) + entries(held & fourth)

        return pick

    def every(self, cards: Iterable[C]) -> Packed:
        """Every copy of these kinds, so that `hand & every(…)` is the hand's own copies."""
        return self._field * together(set(cards))

    def holds(self, packed: Packed, part: Packed) -> bool:
        """Whether `part` can be taken out of the packed cards."""
        # A count that is too small borrows from the field above it.
        return not ((packed - part) ^ packed ^ part) & self._borrows
