"""The ways in which a hand might still win, for hints.

No card enters a hand, so each of its seven groups must be there already, or lack one card that is
yet to be offered. A *plan* picks such a *part* for each group, and its spare cards are the discards
to come. There are too many plans to try, so the search keeps the likeliest few at each step.
"""

from collections import defaultdict
from collections.abc import Mapping
from operator import itemgetter
from typing import NamedTuple

from cardrules.core.cards import Packed, together
from cardrules.erqishi import search
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.combinations import Group, fours, locked, loose
from cardrules.erqishi.options import Rules
from cardrules.erqishi.scoring import hu_of

GROUPS = 7
_KEPT = 8

# Rough chances that one unseen copy comes to this seat in time. Anyone's card can be punged, only
# some can be eaten, and one that has been passed can only be won on.
_TO_PUNG, _TO_EAT, _ONCE_PASSED = 0.16, 0.1, 0.025

# What a plan's chance is multiplied by: for each hu that it lacks of the minimum, for each hu above
# it, and for ending below it, which only a lucky open can mend.
_EACH_HU_SHORT, _EACH_HU_OVER, _ENDING_SHORT = 0.6, 0.01, 0.05

_LACKING_ONE = [
    (cards - card.packed, card, group)
    for cards, group in search.EATS + search.PUNGS
    for card in dict.fromkeys(group.cards)
]


class Part(NamedTuple):
    """Loose cards that are a group, or may become one."""

    cards: Packed
    hu: int
    chance: float


_GAP = Part(0, 0, 0.001)
"""Stands in for a group that has no part, so that even a hopeless hand has plans to compare."""


class Plan(NamedTuple):
    """One way to go for a win."""

    promise: float
    """Its chance, weighed by its hu."""
    chance: float
    spare: Packed
    short: int
    """The hu that it lacks of the minimum."""
    parts: list[Part]
    """Those that it may yet add."""


def plans(
    hand: Packed, sets: tuple[Group, ...], passed: Packed, unseen: Mapping[Card, int], rules: Rules
) -> list[Plan]:
    """The most promising plans. `passed` are the cards that the seat may not eat."""
    free, fixed = loose(hand), (*sets, *locked(hand))
    needs_pair = fours(hand, sets) > 0
    short = rules.minimum_hu - sum([hu_of(group, rules) for group in fixed])
    kept = [Plan(_worth(short), 1, free, short, _threes(free, passed, unseen, rules))]
    for _ in range(GROUPS - len(fixed) - needs_pair):
        kept = _grown(kept)
    if needs_pair:
        pairs = _pairs(free, unseen)
        kept = _grown([plan._replace(parts=pairs) for plan in kept])
    return [
        plan._replace(promise=plan.promise * _ENDING_SHORT) if plan.short > 0 else plan
        for plan in kept
    ]


def _grown(kept: list[Plan]) -> list[Plan]:
    """The best plans that have one part more."""
    grown: dict[tuple[Packed, int], tuple[float, list[Part]]] = {}
    for _, chance, spare, short, parts in kept:
        fitting = [part for part in parts if CARDS.holds(spare, part.cards)]
        for cards, hu, further in fitting:
            key = (spare - cards, short - hu)
            if key not in grown or chance * further > grown[key][0]:
                grown[key] = (chance * further, fitting)
    found = [
        (chance * _worth(short), chance, spare, short, parts)
        for (spare, short), (chance, parts) in grown.items()
    ]
    found.sort(key=itemgetter(0), reverse=True)
    return [Plan(*plan) for plan in found[:_KEPT]]


def _worth(short: int) -> float:
    return _EACH_HU_SHORT**short if short > 0 else 1 - _EACH_HU_OVER * short


def _threes(free: Packed, passed: Packed, unseen: Mapping[Card, int], rules: Rules) -> list[Part]:
    misses: dict[tuple[Packed, int], float] = defaultdict(lambda: 1.0)
    for cards, card, group in _LACKING_ONE:
        if unseen[card] and CARDS.holds(free, cards):
            to_eat = _ONCE_PASSED if CARDS.count(passed, card) else _TO_EAT
            each = _TO_PUNG if group.kind == "pung" else to_eat
            misses[cards, hu_of(group, rules)] *= (1 - each) ** unseen[card]
    whole = [Part(cards, hu_of(group, rules), 1) for cards, group in search.whole_groups(free)]
    return [*whole, *(Part(cards, hu, 1 - miss) for (cards, hu), miss in misses.items()), _GAP]


def _pairs(free: Packed, unseen: Mapping[Card, int]) -> list[Part]:
    kinds = CARDS.unpack(CARDS.held(free))
    whole = [Part(together([card] * 2), 0, 1) for card in kinds if CARDS.count(free, card) == 2]
    return [*whole, *(Part(card.packed, 0, _TO_EAT * unseen[card]) for card in kinds), _GAP]
