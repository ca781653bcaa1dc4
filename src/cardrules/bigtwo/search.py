"""Finding the combinations in a hand, without trying every set of its cards.

This only proposes cards. `Ranking.classify` says what they make, and `judging` what is allowed.
"""

from collections.abc import Iterable
from itertools import combinations, product

from cardrules.bigtwo.cards import DECK, OF_RANK, OF_SUIT, ranks_of
from cardrules.bigtwo.combinations import Combination, Ranking
from cardrules.core.cards import Packed

SIZES = (1, 2, 3, 5)

_UNITS = {
    sum(some): some
    for rank in OF_RANK.values()
    for size in range(1, 5)
    for some in combinations([card.unit for card in DECK.unpack(rank)], size)
}
"""For any cards of one rank, each of them alone."""


def find(hand: Packed, sizes: Iterable[int], ranking: Ranking) -> list[Combination]:
    """Every combination of these sizes: the smaller first, and then from low to high."""
    ranks = [_UNITS[held] for rank in OF_RANK.values() if (held := hand & rank)]
    proposed: list[Packed] = []
    for size in sizes:
        proposed += _fives(hand, ranks, ranking) if size == 5 else _alike(ranks, size)
    found = [made for cards in proposed if (made := ranking.classify(cards))]
    found.sort(key=lambda made: made._strength)
    return found


def _alike(ranks: list[tuple[Packed, ...]], size: int) -> list[Packed]:
    return [sum(some) for rank in ranks if len(rank) >= size for some in combinations(rank, size)]


def _fives(hand: Packed, ranks: list[tuple[Packed, ...]], ranking: Ranking) -> list[Packed]:
    fives: set[Packed] = set()
    held = ranks_of(hand)
    for needed, (_, run) in ranking.runs.items():
        if held & needed == needed:
            fives.update(map(sum, product(*[_UNITS[hand & OF_RANK[rank]] for rank in run])))
    for suit in OF_SUIT.values():
        if (hand & suit).bit_count() >= 5:
            fives.update(map(sum, combinations([c.unit for c in DECK.unpack(hand & suit)], 5)))
    for many in (3, 4):
        for larger in _alike(ranks, many):
            fives.update(larger + rest for rest in _alike(ranks, 5 - many) if not larger & rest)
    return sorted(fives)
