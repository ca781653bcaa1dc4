"""Splitting cards into groups, in every way that there is."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from cardrules.core.cards import C, Card, Packed
from cardrules.core.hands import Group, packed
from cardrules.core.tiles import TileKinds

G = TypeVar("G", bound=Group[str, Card])


class Splitter(Generic[G]):
    """Splits cards into the groups that one game allows."""

    def __init__(self, kinds: TileKinds[C], groups: Iterable[G]) -> None:
        self._lowest: Callable[[Packed], Card] = kinds.lowest
        self._holds = kinds.holds
        self._starting_at: dict[Card, list[tuple[Packed, G]]] = {card: [] for card in kinds.all}
        for group in groups:
            self._starting_at[group.cards[0]].append((packed([group]), group))
        # Only a few kinds can share a group with the lowest card, so there is little to remember.
        # The key is the lowest bit of the packed cards, which is in that card's count.
        self._reach = {
            bit * card.packed: kinds.every(
                [kinds.all[other.index] for _, group in starting for other in group.cards]
            )
            for card, starting in self._starting_at.items()
            for bit in (1, 2, 4)
        }
        self._held = lru_cache(maxsize=32_768)(self._find_held)

    def splits(self, cards: Packed, with_pair: bool) -> list[tuple[G, ...]]:
        """Each way to use up the cards. With `with_pair`, one group, the last, may be a pair."""
        if not cards:
            return [()]
        found = []
        for part, first in self._held(cards & self._reach[cards & -cards]):
            if first.kind != "pair":
                for rest in self.splits(cards - part, with_pair):
                    found.append((first, *rest))
            elif with_pair:
                for rest in self.splits(cards - part, False):
                    found.append((*rest, first))
        return found

    def can_split(self, cards: Packed, with_pair: bool) -> bool:
        """Whether `splits` would give anything, found without building the splits."""
        if not cards:
            return True
        for part, first in self._held(cards & self._reach[cards & -cards]):
            if first.kind != "pair":
                if self.can_split(cards - part, with_pair):
                    return True
            elif with_pair and self.can_split(cards - part, False):
                return True
        return False

    def _find_held(self, cards: Packed) -> tuple[tuple[Packed, G], ...]:
        """The groups among these cards that use the lowest of them."""
        groups = self._starting_at[self._lowest(cards)]
        return tuple([entry for entry in groups if self._holds(cards, entry[0])])
