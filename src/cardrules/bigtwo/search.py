"""The shapes that cards can make, and where a hand has them.

These functions define the shapes: `Ranking` runs them on the whole deck to learn what any cards
make, and on a hand to list its plays.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, product

from cardrules.bigtwo.cards import CARDS, OF_RANK, OF_SUIT, ranks_of, ranks_with
from cardrules.core.cards import Packed

_RANKS = tuple(OF_RANK.values())


def _each(cards: Packed) -> list[Packed]:
    return [card.packed for card in CARDS.unpack(cards)]


def alike(hand: Packed, size: int) -> list[Packed]:
    """Every `size` cards of one rank."""
    found: list[Packed] = []
    for rank in _ranks_in(ranks_with(hand, size)):
        found += _alike(hand & rank, size)
    return found


@cache  # A rank can be held in only 15 ways.
def _alike(of_a_rank: Packed, size: int) -> tuple[Packed, ...]:
    return tuple(map(sum, combinations(_each(of_a_rank), size)))


def straights(hand: Packed, runs: Iterable[Packed]) -> list[Packed]:
    """Every five cards whose ranks are one of `runs`, in any suits."""
    ranks = ranks_of(hand)
    found: list[Packed] = []
    for run in runs:
        if ranks & run == run:
            found += map(sum, product(*[_alike(hand & rank, 1) for rank in _ranks_in(run)]))
    return found


@lru_cache(maxsize=2_048)
def _ranks_in(cards: Packed) -> tuple[Packed, ...]:
    return tuple([rank for rank in _RANKS if rank & cards])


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
    if ranks_with(hand, 3):
        found.update(two_ranks(hand, 3), two_ranks(hand, 4))
    return found
