"""Every way to read a hand as a win, and every way to lay cards down."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from cardrules.core.cards import Packed, together
from cardrules.core.splitting import Splitter
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.combinations import EDIBLE, Group, fours, locked, loose, surplus

_CARDS = itemgetter(1)

EATS = [(CARDS.pack(cards), Group(kind, cards)) for cards, kind in EDIBLE.items()]
"""Every group that can be eaten, after its cards packed."""
PUNGS = [(together([card] * 3), Group("pung", (card,) * 3)) for card in CARDS.all]
"""Likewise. Three alike among loose cards can only be a pair and an offered card."""

_HOLDING = {
    card: sorted([(part, each.cards) for part, each in EATS if card in each.cards], key=_CARDS)
    for card in CARDS.all
}
"""For each card, the groups that it can be eaten in."""
NEAR = {card: CARDS.every(chain(*(cards for _, cards in _HOLDING[card]))) for card in CARDS.all}
"""For each card, those that could share a group with it."""


def whole_groups(free: Packed) -> list[tuple[Packed, Group]]:
    """Each group that these loose cards can make, after its cards packed."""
    return [(cards, group) for cards, group in EATS if CARDS.holds(free, cards)]


def can_group(cards: Packed) -> bool:
    """Whether loose cards are all threes, but for one pair at most. Every win needs that."""
    return _splitter().can_split(cards, True)


def readings(
    hand: Packed, sets: tuple[Group, ...], card: Card | None
) -> Iterator[tuple[Group, ...]]:
    """Every way to make seven groups of a hand and `card`. `None` is for the dealer's dealt 21."""
    if surplus(hand, sets) != (card is None):
        return
    for fixed, free, needs_pair in _starts(hand, sets, card):
        for split in _splitter().splits(free, with_pair=needs_pair):
            yield fixed + split


class Nearest(NamedTuple):
    """How near a hand comes to seven groups."""

    groups: int
    left_over: Packed


def nearest(hand: Packed, sets: tuple[Group, ...], card: Card | None) -> Nearest:
    """The reading with the most groups, and of those the one with the fewest cards left over."""
    found = []
    for fixed, free, needs_pair in _starts(hand, sets, card):
        pairs = [
            2 * each.packed for each in CARDS.all if needs_pair and CARDS.count(free, each) > 1
        ]
        for pair in (0, *pairs):
            rest = _left_over(free - pair)
            threes = CARDS.size(free - pair - rest) // 3
            found.append(Nearest(len(fixed) + bool(pair) + threes, rest))
    return min(found, key=lambda each: (-each.groups, CARDS.size(each.left_over)))


def _starts(
    hand: Packed, sets: tuple[Group, ...], card: Card | None
) -> Iterator[tuple[tuple[Group, ...], Packed, bool]]:
    """The groups that are fixed, the cards still to be grouped, and whether they need a pair."""
    has_four = fours(hand, sets) > 0
    yield sets + locked(hand), loose(hand) + card.packed if card else loose(hand), has_four
    # A second four would need one card more than the hand has.
    if card is not None and not has_four and CARDS.count(hand, card) == 3:
        opened = Group("open", (card,) * 4)
        yield (*sets, *locked(hand - together([card] * 3)), opened), loose(hand), True


def _left_over(cards: Packed) -> Packed:
    """The fewest of some loose cards that stay out when the rest make groups of three."""
    groups = [part for part, _ in EATS + PUNGS if CARDS.holds(cards, part)]

    @cache
    def fewest(rest: Packed, start: int) -> Packed:
        fitting = [at for at in range(start, len(groups)) if CARDS.holds(rest, groups[at])]
        return min((fewest(rest - groups[at], at) for at in fitting), key=CARDS.size, default=rest)

    return fewest(cards, 0)


def lay_downs(cards: Packed, card: Card, start: int = 0) -> list[tuple[tuple[Card, ...], ...]]:
    """Every way to use up the copies of `card` among `cards`, in groups that could be eaten."""
    if not CARDS.count(cards, card):
        return [()]
    found = []
    for place, (part, first) in enumerate(_HOLDING[card][start:], start):
        if CARDS.holds(cards, part):
            for rest in lay_downs(cards - part, card, place):
                found.append((first, *rest))
    return found


@cache
def _splitter() -> Splitter[Group]:
    pungs, eats = ([group for _, group in table] for table in (PUNGS, EATS))
    pairs = [Group("pair", (card,) * 2) for card in CARDS.all]
    return Splitter(CARDS, [*pungs, *pairs, *eats])
