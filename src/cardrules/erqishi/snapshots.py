"""A table of Erqishi from the middle of a deal: written down, read back, or guessed from a view."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any

from cardrules.core.cards import Packed, together
from cardrules.core.claims import others
from cardrules.core.hands import packed
from cardrules.core.options import flag
from cardrules.core.shuffling import Seed, derive, shuffled
from cardrules.core.snapshots import (
    Fault,
    Reader,
    dealt_out,
    miscounted,
    read_claim_table,
    unnamed,
    write_claim_table,
)
from cardrules.erqishi.actions import Eat
from cardrules.erqishi.cards import CARDS, DECK, HAND_SIZE, SEATS, Card
from cardrules.erqishi.combinations import EDIBLE, Hand, surplus
from cardrules.erqishi.judging import laying
from cardrules.erqishi.position import EVERYONE, Position
from cardrules.erqishi.rules import Rules
from cardrules.erqishi.scoring import may_be_piao
from cardrules.erqishi.view import View

REQUIRED: tuple[str, ...] = ("discards", "dealer", "piao")
OPTIONAL: tuple[str, ...] = ("stock", "offer", "flipped", "banned", "passed_eats", "passed_pungs")


def write(position: Position) -> dict[str, Any]:
    """The keys of a position's snapshot."""
    return write_claim_table(position) | {
        "piao": list(position.piao),
        "flipped": position.flipped,
        "banned": _text(position.banned),
        "passed_eats": list(map(_text, position.passed_eats)),
        "passed_pungs": list(map(_text, position.passed_pungs)),
    }


def _text(cards: Packed) -> str:
    return CARDS.write(CARDS.unpack(cards))


def read(snapshot: Reader, rules: Rules, seed: Seed | None) -> Position:
    """The position that a snapshot describes."""
    hands = snapshot.each("hands", Hand._in_order, ([], ()))
    position = Position(
        rules=rules,
        hands=tuple([together(cards) for cards, _ in hands]),
        sets=tuple([sets for _, sets in hands]),
        turn=snapshot.seat("turn"),
        dealer=snapshot.seat("dealer"),
        piao=snapshot.each("piao", lambda value: flag("Each entry", value), False),
        flipped=snapshot.flag("flipped"),
        banned=snapshot.read("banned", CARDS.read_kinds, 0),
        passed_eats=snapshot.each("passed_eats", CARDS.read_kinds, 0),
        passed_pungs=snapshot.each("passed_pungs", CARDS.read_kinds, 0),
    )
    read_claim_table(snapshot, position, DECK, seed)
    return _asking(position)


def guess(view: View, seed: Seed) -> Position:
    """A position with this view. A seat that has skipped discards gets the guns that it needs."""
    assert view.turn is not None
    laid = (each.cards for each in chain(*view.sets))
    unseen = unnamed(
        DECK, chain(view.hand, [view.offer] if view.offer else [], *laid, *view.discards), seed
    )
    whole = sorted(card for card, count in Counter(unseen).items() if count == CARDS.copies)
    guns = shuffled(whole, derive(seed, "guns"))
    hands: list[list[Card]] = [
        list(view.hand) if seat == view.seat else dealt_out(guns, _guns_needed(view, seat)) * 4
        for seat in EVERYONE
    ]
    unseen = [card for card in unseen if card in guns or card not in whole]
    for hand, size in zip(hands, view.hand_sizes, strict=True):
        hand += dealt_out(unseen, max(size - len(hand), 0))

    def own(cards: tuple[Card, ...]) -> tuple[Packed, ...]:
        return tuple([together(cards) if seat == view.seat else 0 for seat in EVERYONE])

    held = tuple(map(together, hands))
    return _asking(
        Position(
            rules=view.rules,
            hands=held,
            sets=view.sets,
            discards=view.discards,
            stock=tuple(unseen),
            dealer=view.dealer,
            turn=view.turn,
            offer=view.offer,
            flipped=view.flipped,
            piao=tuple(
                view.piao if seat == view.seat else may_be_piao(held[seat], sets, view.rules)
                for seat, sets in enumerate(view.sets)
            ),
            banned=together(view.banned),
            passed_eats=own(view.passed_eats),
            passed_pungs=own(view.passed_pungs),
        )
    )


def _guns_needed(view: View, seat: int) -> int:
    """Each card beyond 20 that a seat keeps shows a four beyond its first."""
    sets, is_to_discard = view.sets[seat], seat == view.turn and view.offer is None
    extra = view.hand_sizes[seat] + CARDS.size(packed(sets)) - is_to_discard - HAND_SIZE
    return max(extra + 1 - sum(each.kind == "open" for each in sets), 0) if extra > 0 else 0


def _asking(position: Position) -> Position:
    answering = EVERYONE if position.flipped else others(position.turn, SEATS)
    position.asked = answering if position.offer else (position.turn,)
    return position


def faults(position: Position) -> Iterator[Fault]:
    """Each reason why no deal could reach a position."""
    for seat in EVERYONE:
        yield from _of_the_count(position, seat)
    yield from miscounted(position.census(), DECK)
    yield from _of_missed_opens(position)
    for seat, (hand, sets) in enumerate(zip(position.hands, position.sets, strict=True)):
        if position.piao[seat] and not may_be_piao(hand, sets, position.rules):
            yield "piao", f"Seat {seat} was dealt a group that scores."
    if any(position.passed_pungs) and not position.rules.pass_bars_pung:
        yield "passed_pungs", "A pung is barred only under pass_bars_pung."
    if position.offer is None:
        yield from _of_the_turn(position)
    elif position.banned:
        yield "banned", "Nothing is banned while a card is on offer."


def _of_the_count(position: Position, seat: int) -> Iterator[Fault]:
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


def _of_missed_opens(position: Position) -> Iterator[Fault]:
    """An open is compulsory, so the fourth card of a kan has never been offered."""
    kans = [CARDS.unpack(CARDS.threes(hand)) for hand in position.hands]
    every_kan = set(chain(*kans))
    for seat, own in enumerate(position.sets):
        for card in every_kan.intersection(position.discards[seat]):
            yield "discards", f"{card} is dead, but a seat has its kan, and had to open it."
        for each in own:
            if every_kan.issuperset(each.cards) or not set(kans[seat]).isdisjoint(each.cards):
                yield "hands", f"Seat {seat} can't have laid {each}, since a kan had to be opened."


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
        for banned in CARDS.unpack(laying(eat, card, position.rules.swap_ban).banned)
    }
    if not bannable.issuperset(CARDS.unpack(position.banned)):
        yield "banned", f"Only the card just beyond a run that seat {seat} has eaten can be banned."
    if not position.legal(seat):
        yield "hands", f"Seat {seat} has nothing that it may discard."
