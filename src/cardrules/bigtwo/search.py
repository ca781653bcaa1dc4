"""The shapes that cards can make, and where a hand has them.

These functions define the shapes: `Ranking` runs them on the whole deck to learn what any cards
make, and on a hand to list its plays.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, product

from cardrules.bigtwo.cards import CARDS, OF_RANK, OF_SUIT, has_three_alike, ranks_of
from cardrules.core.cards import Packed

_RANKS = tuple(OF_RANK.values())


def _each(cards: Packed) -> list[Packed]:
    return [card.packed for card in CARDS.unpack(cards)]


_SINGLES = {
    sum(some): some
    for rank in _RANKS
    for size in range(1, 5)
    for some in combinations(_each(rank), size)
}
"""For any cards of one rank, each of them alone."""


def alike(hand: Packed, size: int) -> list[Packed]:
    """Every `size` cards of one rank."""
    found: list[Packed] = []
    for rank in _RANKS:
        if (hand & rank).bit_count() >= size:
            found += map(sum, combinations(_SINGLES[hand & rank], size))
    return found


def straights(hand: Packed, runs: Iterable[Packed]) -> list[Packed]:
    """Every five cards whose ranks are one of `runs`, in any suits."""
    ranks = ranks_of(hand)
    found: list[Packed] = []
    for run in runs:
        if ranks & run == run:
            found += map(sum, product(*[_SINGLES[hand & rank] for rank in _ranks_in(run)]))
    return found


@cache  # The house rules know only a few runs.
def _ranks_in(run: Packed) -> list[Packed]:
    return [rank for rank in _RANKS if rank & run]


def suited(hand: Packed) -> list[Packed]:
    """Every five cards of one suit, in a run or not."""
    found: list[Packed] = []
    for suit in OF_SUIT.values():
        if (hand & suit).bit_count() >= 5:
            found += map(sum, combinations(_each(hand & suit), 5))
    return found


def two_ranks(hand: Packed, many: int) -> list[Packed]:
    """Every five cards of two ranks, with `many` of one: 3 for a full house, or 4."""
    larger = alike(hand, many)
    rests = alike(hand, 5 - many) if larger else []
    return [cards + rest for cards in larger for rest in rests if not cards & rest]


def two_pairs(hand: Packed) -> list[Packed]:
    """Every two pairs of different ranks."""
    pairs = combinations(alike(hand, 2), 2)
    return [one + other for one, other in pairs if ranks_of(one) != ranks_of(other)]


def is_dragon(cards: Packed) -> bool:
    """Whether these are one card of each rank (一条龙)."""
    return CARDS.size(cards) == CARDS.size(ranks_of(cards)) == len(_RANKS)


def fives(hand: Packed, runs: Iterable[Packed]) -> set[Packed]:
    """Every five cards that have any of these shapes."""
    found = {*straights(hand, runs), *suited(hand)}
    if has_three_alike(hand):
        found.update(two_ranks(hand, 3), two_ranks(hand, 4))
    return found
