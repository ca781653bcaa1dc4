"""The ways to empty a hand, for hints.

A plan is some five-card plays, with the other cards going out rank by rank.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import inf

from cardrules.bigtwo.cards import OF_RANK
from cardrules.bigtwo.combinations import Combination, Ranking
from cardrules.core.cards import Packed, together

EXACT_UP_TO = 13
"""A larger hand has too many plans to try, so a sample of them stands in."""
_SAMPLE = 40


class Plans:
    """The plans of one hand, and of whatever a play leaves of it."""

    def __init__(
        self, hand: Packed, ranking: Ranking, burden: Callable[[Combination], float]
    ) -> None:
        """`burden` says how hard a play is to be rid of."""
        self._hand = hand
        self._ranking = ranking
        self._burden = burden
        self._of_rank = lru_cache(256)(self._cost_of_rank)
        self._by_rank = lru_cache(8192)(self._cost_by_rank)
        self._fives = dict(self._sets_of_fives())

    def without(self, cards: Packed) -> tuple[int, float]:
        """The fewest plays, and the least burden, that empty the hand once `cards` have gone."""
        fewest, lightest = self._by_rank(self._hand - cards)
        for used, burden in self._fives.items():
            if not used & cards:
                plays, rest = self._by_rank(self._hand - cards - used)
                fewest = min(fewest, plays + used.bit_count() // 5)
                lightest = min(lightest, burden + rest)
        return fewest, lightest

    def _sets_of_fives(self) -> Iterator[tuple[Packed, float]]:
        """The cards of one five-card play or of several, each with its least burden."""
        found = self._ranking.find(self._hand, 5)
        fives = layer = self._thinned({together(five.cards): self._burden(five) for five in found})
        while layer:
            yield from layer.items()
            grown: dict[Packed, float] = {}
            for used, burden in layer.items():
                for five, more in fives.items():
                    if not used & five:
                        grown[used | five] = min(burden + more, grown.get(used | five, inf))
            layer = self._thinned(grown)

    def _thinned(self, burdens: dict[Packed, float]) -> dict[Packed, float]:
        if self._hand.bit_count() <= EXACT_UP_TO:
            return burdens
        return dict(list(burdens.items())[:: len(burdens) // _SAMPLE + 1])

    def _cost_by_rank(self, cards: Packed) -> tuple[int, float]:
        plays, burden = 0, 0.0
        for rank in OF_RANK.values():
            if held := cards & rank:
                more_plays, more_burden = self._of_rank(held)
                plays += more_plays
                burden += more_burden
        return plays, burden

    def _cost_of_rank(self, held: Packed) -> tuple[int, float]:
        if not held:
            return 0, 0.0
        ways = [
            (self._burden(play), *self._of_rank(held - together(play.cards)))
            for size in (1, 2, 3)
            for play in self._ranking.find(held, size)
        ]
        return 1 + min(plays for _, plays, _ in ways), min(own + rest for own, _, rest in ways)
