"""Why no deal of Erqishi could reach a position. Snapshots and samples both pass through here."""

from collections.abc import Iterator

from cardrules.core.hands import packed
from cardrules.core.snapshots import Fault, miscounted
from cardrules.erqishi.actions import Eat
from cardrules.erqishi.cards import CARDS, DECK, HAND_SIZE
from cardrules.erqishi.combinations import EDIBLE, surplus
from cardrules.erqishi.judging import laid_by
from cardrules.erqishi.position import EVERYONE, Position
from cardrules.erqishi.scoring import may_be_piao

_MOST_LOOSE = 2
"""Any more of one kind were dealt as a kan or a gun."""


def faults(position: Position) -> Iterator[Fault]:
    """Each reason why no deal could reach a position."""
    for seat in EVERYONE:
        yield from of_the_count(position, seat)
    yield from miscounted(position, DECK)
    yield from of_the_claims(position)
    for seat, (hand, sets) in enumerate(zip(position.hands, position.sets, strict=True)):
        if position.piao[seat] and not may_be_piao(hand, sets, position.rules):
            yield "piao", f"Seat {seat} was dealt a group that scores."
    if any(position.passed_pungs) and not position.rules.pass_bars_pung:
        yield "passed_pungs", "A pung is barred only under pass_bars_pung."
    if position.offer is None:
        yield from _of_the_turn(position)
    elif position.banned:
        yield "banned", "Nothing is banned while a card is on offer."


def of_the_count(position: Position, seat: int) -> Iterator[Fault]:
    """Why a seat can't have this many cards, with the fours that it has."""
    hand, sets = position.hands[seat], position.sets[seat]
    size, extra = CARDS.size(hand) + sum([len(each.cards) for each in sets]), surplus(hand, sets)
    is_to_discard = seat == position.turn and position.offer is None
    has_discarded = seat == position.turn and not position.flipped
    # A seat that is short has never discarded, so it has a card more for each claim.
    gained = size - HAND_SIZE - (seat == position.dealer)
    eats = sum([each.cards in EDIBLE for each in sets])
    is_short = extra < 0 and not has_discarded and gained >= len(sets) - eats + (eats > 0)
    if extra != is_to_discard and not is_short:
        yield (
            "hands",
            f"Seat {seat} has {size} cards, and should have {size - extra + is_to_discard}.",
        )
    elif gained > len(sets):
        yield "hands", f"Seat {seat} has {size} cards, more than its deal and its claims gave it."


def of_the_claims(position: Position) -> Iterator[Fault]:
    """Why the hands can't go with what was offered. More cards in a hand never mend these.

    A kan is never split, and must open its fourth card. A claim leaves no copy in the hand.
    """
    kans = sum(map(CARDS.threes, position.hands))
    for seat, (hand, sets) in enumerate(zip(position.hands, position.sets, strict=True)):
        if dead := kans & CARDS.every(position.discards[seat]):
            card = CARDS.lowest(dead)
            yield "discards", f"{card} is dead, but a seat has its kan, and had to open it."
        if position.offer and seat == position.turn and not position.flipped:
            hand = hand + position.offer.packed
            if CARDS.count(hand, position.offer) > _MOST_LOOSE:
                yield "offer", f"Seat {seat} can't have discarded {position.offer}: it was locked."
        owned = hand + packed(sets)
        for each in sets:
            if all(CARDS.count(hand + kans, card) for card in each.cards):
                yield (
                    "hands",
                    f"Seat {seat} can't have claimed a card for {each}: of each, it has kept a "
                    "copy, or a seat has the kan and had to open it.",
                )
            for card in each.cards:
                if CARDS.count(hand, card) and CARDS.count(owned, card) > _MOST_LOOSE:
                    yield "hands", f"Seat {seat} can't have laid {each}: its {card} was locked."


def _of_the_turn(position: Position) -> Iterator[Fault]:
    seat, sets = position.turn, position.sets[position.turn]
    if position.flipped:
        yield "flipped", "It tells of the card on offer, and there is none."
    if not sets and (any(position.sets) or any(position.discards)):
        yield "turn", "After the dealer's first discard, a seat discards only after a claim."
    eats = [Eat((each.cards,)) for each in sets if each.cards in EDIBLE]
    bannable = {
        banned
        for eat in eats
        for card in eat.cards
        for banned in CARDS.unpack(laid_by(eat, card, position.rules.swap_ban).banned)
    }
    if not bannable.issuperset(CARDS.unpack(position.banned)):
        yield "banned", f"Only the card just beyond a run that seat {seat} has eaten can be banned."
    if not position.legal(seat):
        yield "hands", f"Seat {seat} has nothing that it may discard."
