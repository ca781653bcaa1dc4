"""The ways in which a hand might still win, for hints.

No card enters a hand, so each of its seven groups must be there already, or lack one card that is
yet to be offered. A *plan* picks such a *part* for each group, and its spare cards are the discards
to come. There are too many plans to try, so the search keeps the likeliest few at each step.
"""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from cardrules.core.cards import Packed
from cardrules.erqishi.cards import DECK
from cardrules.erqishi.combinations import EDIBLE, Group, fours, locked, loose
from cardrules.erqishi.rules import Rules
from cardrules.erqishi.scoring import hu_of

GROUPS = 7
P = dict(
    beam=12, short=0.7, eat=0.1, pung=0.16, none=0.01, eye=0.1, passing=1.0, over=1.01, rest=0.3
)

RUNS = [(DECK.pack(cards), Group(kind, cards)) for cards, kind in EDIBLE.items()]
"""Every group that loose cards can make, after its cards packed."""
_LACKING_ONE = [
    (cards - card.unit, card, group)
    for cards, group in [
        *RUNS,
        *((3 * card.unit, Group("pung", (card,) * 3)) for card in DECK.kinds),
    ]
    for card in dict.fromkeys(group.cards)
]


class Part(NamedTuple):
    """Loose cards that are a group or may become one."""

    cards: Packed
    hu: int
    chance: float


class Plan(NamedTuple):
    """One way to go for a win."""

    promise: float
    """Its rough chance, marked down for each hu that it is short of the minimum."""
    spare: Packed


def plans(
    hand: Packed, sets: tuple[Group, ...], unseen: Sequence[int], passed: Packed, rules: Rules
) -> list[Plan]:
    """The most promising plans, the best first. `passed` are the cards that can't be eaten."""
    free, fixed = loose(hand), (*sets, *locked(hand))
    needs_pair = fours(hand, sets) > 0
    steps = [_threes(free, unseen, passed, rules)] * (GROUPS - len(fixed) - needs_pair)
    if needs_pair:
        steps.append(_pairs(free, unseen))
    short = rules.minimum_hu - sum([hu_of(group, rules) for group in fixed])

    def promise(entry: tuple[tuple[Packed, int], float]) -> float:
        (_, short), chance = entry
        return chance * (P["short"] ** short if short > 0 else P["over"] ** min(-short, 30))

    beam = [((free, short), 1.0)]
    for parts in steps:
        grown: dict[tuple[Packed, int], float] = {}
        for (spare, short), chance in beam:
            grown.setdefault((spare, short), chance * P["none"])
            for cards, hu, more in parts:
                if DECK.holds(spare, cards):
                    key = (spare - cards, short - hu)
                    if chance * more > grown.get(key, 0):
                        grown[key] = chance * more
        beam = nlargest(int(P["beam"]), grown.items(), key=promise)
    found = [
        Plan(promise(entry) * (P["rest"] if entry[0][1] > 0 else 1), entry[0][0]) for entry in beam
    ]
    return sorted(found, reverse=True)


def _threes(free: Packed, unseen: Sequence[int], passed: Packed, rules: Rules) -> list[Part]:
    misses: dict[tuple[Packed, int], float] = defaultdict(lambda: 1.0)
    for cards, card, group in _LACKING_ONE:
        if DECK.holds(free, cards):
            each = P["pung"] if group.kind == "pung" else P["eat"]
            if group.kind != "pung" and DECK.count(passed, card):
                each /= 4
            misses[cards, hu_of(group, rules)] *= (1 - each) ** unseen[card.index]
    whole = [
        Part(cards, hu_of(group, rules), 1) for cards, group in RUNS if DECK.holds(free, cards)
    ]
    return whole + [Part(cards, hu, 1 - miss) for (cards, hu), miss in misses.items() if miss < 1]


def _pairs(free: Packed, unseen: Sequence[int]) -> list[Part]:
    return [
        Part(2 * card.unit, 0, 1)
        if DECK.count(free, card) == 2
        else Part(card.unit, 0, P["eye"] * unseen[card.index])
        for card in DECK.unpack(DECK.held(free))
    ]
