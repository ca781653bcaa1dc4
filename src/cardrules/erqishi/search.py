"""Every way to read a hand as a win, and every way to lay cards down."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from operator import itemgetter

from cardrules.core.cards import Packed
from cardrules.core.splitting import Splitter
from cardrules.erqishi.cards import DECK, Card
from cardrules.erqishi.combinations import EDIBLE, Group, fours, locked, loose, surplus

_CARDS = itemgetter(1)

EATS = [(DECK.pack(cards), Group(kind, cards)) for cards, kind in EDIBLE.items()]
"""Every group that can be eaten, after its cards packed."""
PUNGS = [(3 * card._unit, Group("pung", (card,) * 3)) for card in DECK.kinds]
"""Likewise. Three alike among loose cards can only be a pair and an offered card."""

_HOLDING = {
    card: sorted([(part, each.cards) for part, each in EATS if card in each.cards], key=_CARDS)
    for card in DECK.kinds
}
"""For each card, the groups that it can be eaten in."""
NEAR = {card: DECK.mask(chain(*(cards for _, cards in _HOLDING[card]))) for card in DECK.kinds}
"""For each card, the mask of those that could share a group with it."""


def whole_groups(free: Packed) -> list[tuple[Packed, Group]]:
    """Each group that these loose cards can make, after its cards packed."""
    return [(cards, group) for cards, group in EATS if DECK.holds(free, cards)]


def can_group(cards: Packed) -> bool:
    """Whether loose cards are all threes, but for one pair at most. Every win needs that."""
    return _splitter().can_split(cards, True)


def readings(
    hand: Packed, sets: tuple[Group, ...], card: Card | None
) -> Iterator[tuple[Group, ...]]:
    """Every way to make seven groups of a hand and `card`. `None` is for the dealer's dealt 21."""
    if surplus(hand, sets) != (card is None):
        return
    has_four = fours(hand, sets) > 0
    for split in _splitter().splits(loose(hand) + (card._unit if card else 0), with_pair=has_four):
        yield sets + locked(hand) + split
    # A second four would need one card more than the hand has.
    if card is not None and not has_four and DECK.count(hand, card) == 3:
        opened = Group("open", (card,) * 4)
        for split in _splitter().splits(loose(hand), with_pair=True):
            yield (*sets, *locked(hand - 3 * card._unit), opened, *split)


def lay_downs(cards: Packed, card: Card, start: int = 0) -> Iterator[tuple[tuple[Card, ...], ...]]:
    """Every way to use up the copies of `card` among `cards`, in groups that could be eaten."""
    if not DECK.count(cards, card):
        yield ()
        return
    for place, (part, first) in enumerate(_HOLDING[card][start:], start):
        if DECK.holds(cards, part):
            yield from ((first, *rest) for rest in lay_downs(cards - part, card, place))


@cache
def _splitter() -> Splitter[Group]:
    pungs, eats = ([group for _, group in table] for table in (PUNGS, EATS))
    pairs = [Group("pair", (card,) * 2) for card in DECK.kinds]
    return Splitter(DECK, [*pungs, *pairs, *eats])
