"""The ways to empty a hand, for hints.

A plan is some plays of four or five cards, with the other cards going out rank by rank.
"""

from collections.abc import Callable
from itertools import islice
from math import ceil
from typing import TypeAlias

from cardrules.bigtwo.cards import CARDS, OF_RANK, ranks_of
from cardrules.bigtwo.combinations import Combination, Ranking
from cardrules.core.cards import Packed

EXACT_UP_TO = 13
"""A larger hand has too many plans, so it tries only one large play at each step."""
_BREADTH = 3
"""How many large plays are tried at each step, before asking whether a plan can be shorter."""
_CROWD = 150
"""A larger hand keeps all its large plays up to this many. The more it has, the fewer it keeps."""

Step: TypeAlias = tuple[Packed, float]
"""A play's cards, and its burden."""
Cost: TypeAlias = tuple[int, float]
"""The fewest plays that empty some cards, and the least burden found."""


class Plans:
    """The plans of one hand, and of whatever a play leaves of it."""

    def __init__(
        self, hand: Packed, ranking: Ranking, burden: Callable[[Combination], float]
    ) -> None:
        """`burden` says how hard a play is to be rid of."""
        self._ranking = ranking
        self._burden = burden
        self._is_exact = CARDS.size(hand) <= EXACT_UP_TO
        self._ranks = [rank for rank in OF_RANK.values() if hand & rank]
        self._known: dict[Packed, Cost] = {0: (0, 0.0)}
        found = ranking.find(hand, 4) + ranking.find(hand, 5)
        if not self._is_exact:
            found = found[:: -1 - len(found) ** 2 // _CROWD**2]
        self._large = [(play.packed, burden(play)) for play in found]
        self._large.sort(key=lambda step: step[1] + self._by_rank(hand - step[0])[1])

    def cost(self, cards: Packed) -> Cost:
        """What it takes to be rid of these cards, once they are the whole hand."""
        if (whole := self._ranking.classify(cards)) and whole.kind == "dragon":
            return 1, self._burden(whole)
        return self._cost(cards, self._large)

    def _cost(self, cards: Packed, large: list[Step]) -> Cost:
        """`large` has every large play that these cards hold, the most promising first."""
        if cards in self._known:
            return self._known[cards]
        cost = self._by_rank(cards)
        if large and CARDS.size(cards) >= 4:
            held = (step for step in large if step[0] & cards == step[0])
            steps = list(islice(held, _BREADTH if self._is_exact else 1))
            cost = self._bettered(cost, cards, steps, large)
            if len(steps) == _BREADTH and cost[0] > _floor(cards):
                steps += held
                cost = self._bettered(cost, cards, steps, steps)
        self._known[cards] = cost
        return cost

    def _bettered(self, cost: Cost, cards: Packed, steps: list[Step], large: list[Step]) -> Cost:
        fewest, lightest = cost
        for play, burden in steps:
            plays, rest = self._cost(cards - play, large)
            fewest, lightest = min(fewest, 1 + plays), min(lightest, burden + rest)
        return fewest, lightest

    def _by_rank(self, cards: Packed) -> Cost:
        plays, burden = 0, 0.0
        for rank in self._ranks:
            more_plays, more_burden = self._known.get(cards & rank) or self._of_rank(cards & rank)
            plays += more_plays
            burden += more_burden
        return plays, burden

    def _of_rank(self, held: Packed) -> Cost:
        if held in self._known:
            return self._known[held]
        ways = [
            (self._burden(play), *self._of_rank(held - play.packed))
            for size in range(1, CARDS.size(held) + 1)
            for play in self._ranking.find(held, size)
        ]
        cost = 1 + min(plays for _, plays, _ in ways), min(own + rest for own, _, rest in ways)
        return self._known.setdefault(held, cost)


def _floor(cards: Packed) -> int:
    """No plan has fewer plays than this.

    Five cards together save four plays. Fewer must repeat a rank: two repeats save three at most.
    """
    size = CARDS.size(cards)
    repeats = size - CARDS.size(ranks_of(cards))
    return max(ceil(size / 5), size - 4 * (size // 5) - 3 * repeats // 2)
