"""Splitting cards into groups, in every way that there is."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, Protocol, TypeVar

from cardrules.core.cards import Card, Packed
from cardrules.core.tiles import TileDeck


class Group(Protocol):
    """Cards that belong together."""

    @property
    def kind(self) -> str:
        """Its name. Only `"pair"` means anything here."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """Its cards, sorted."""


G = TypeVar("G", bound=Group)


def packed(groups: Iterable[Group]) -> Packed:
    """The cards of these groups, packed."""
    return sum([card.unit for group in groups for card in group.cards])


class Splitter(Generic[G]):
    """Splits cards into the groups that one game allows."""

    def __init__(self, deck: TileDeck[Any], groups: Iterable[G]) -> None:
        self._deck = deck
        self._starting_at: dict[Card, list[tuple[Packed, G]]] = {card: [] for card in deck.kinds}
        for group in groups:
            self._starting_at[group.cards[0]].append((packed([group]), group))

    def splits(self, cards: Packed, with_pair: bool) -> Iterator[tuple[G, ...]]:
        """Each way to use up the cards. With `with_pair`, one group, the last, may be a pair."""
        if not cards:
            yield ()
            return
        for part, first in self._starting_at[self._deck.lowest(cards)]:
            if self._deck.holds(cards, part):
                if first.kind != "pair":
                    yield from ((first, *rest) for rest in self.splits(cards - part, with_pair))
                elif with_pair:
                    yield from ((*rest, first) for rest in self.splits(cards - part, False))
