"""A table of Erqishi from the middle of a deal: written down, read back, or guessed from a view."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from cardrules.core.cards import Packed, together
from cardrules.core.claims import others
from cardrules.core.hands import packed
from cardrules.core.options import flag
from cardrules.core.shuffling import Seed, derive, shuffled
from cardrules.core.snapshots import (
    CLAIM_KEYS,
    Reader,
    dealt_out,
    impossible,
    read_claim_table,
    turn_of,
    write_claim_table,
)
from cardrules.erqishi.cards import CARDS, DECK, HAND_SIZE, SEATS, Card
from cardrules.erqishi.combinations import Hand
from cardrules.erqishi.faults import faults, of_the_claims, of_the_count
from cardrules.erqishi.position import EVERYONE, Position
from cardrules.erqishi.rules import Rules
from cardrules.erqishi.scoring import may_be_piao
from cardrules.erqishi.view import View

__all__ = ["KEYS", "REQUIRED", "faults", "guess", "needed", "read", "write"]

KEYS = CLAIM_KEYS | {
    "offer": "The card on offer, which is in no hand, or null on a turn.",
    "piao": "For each seat, true or false: is_piao of the hand that it was dealt.",
    "flipped": "True if the card on offer came from the stock, and false for a discard.",
    "banned": "What the seat that has just eaten may not discard.",
    "passed_eats": "For each seat, the cards that it may no longer eat.",
    "passed_pungs": "For each seat, the cards that it may no longer pung.",
}
REQUIRED: tuple[str, ...] = ("discards", "dealer", "piao")

_GUESSES = 20_000
"""Far more than any real view needs."""


def needed(snapshot: Reader, rules: Rules, seed: Seed | None) -> Iterator[str]:
    """The keys that can change a ruling or a payment, on a turn or with a card on offer."""
    yield from ("offer", "passed_eats")
    if seed is None:
        yield "stock"
    if snapshot.has("offer"):
        yield "flipped"
    elif "offer" in snapshot and rules.swap_ban:
        yield "banned"
    if rules.pass_bars_pung:
        yield "passed_pungs"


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
        piao=snapshot.each("piao", lambda value: flag("Each entry", value)),
        flipped=snapshot.flag("flipped"),
        banned=snapshot.read("banned", CARDS.read_kinds, 0),
        passed_eats=snapshot.each("passed_eats", CARDS.read_kinds, 0),
        passed_pungs=snapshot.each("passed_pungs", CARDS.read_kinds, 0),
    )
    if None in position.piao:
        raise impossible("piao", "Each entry must be true or false, and can't be null.")
    read_claim_table(snapshot, position, DECK, seed)
    return _asking(position)


def guess(view: View, seed: Seed) -> Position:
    """A position with this view. The unseen cards are dealt again until they fit what was seen."""
    position = _asking(_shown(view))
    unseen = list((Counter(DECK) - Counter(position.census())).elements())
    if any(of_the_claims(position)):  # No luck can mend what is wrong in plain sight.
        return _filled(position, view, unseen, seed)
    for attempt in range(_GUESSES):
        whole = _filled(position, view, unseen, derive(seed, f"attempt:{attempt}"))
        if len(whole.stock) != view.stock_size or not _is_unlucky(whole, view):
            break
    whole.piao = tuple(
        view.piao if seat == view.seat else may_be_piao(whole.hands[seat], sets, view.rules)
        for seat, sets in enumerate(view.sets)
    )
    return whole


def _shown(view: View) -> Position:
    """The table with no stock, and no hand but the viewer's."""

    def own(cards: tuple[Card, ...]) -> tuple[Packed, ...]:
        return tuple([together(cards) if seat == view.seat else 0 for seat in EVERYONE])

    return Position(
        rules=view.rules,
        hands=own(view.hand),
        sets=view.sets,
        discards=view.discards,
        dealer=view.dealer,
        turn=turn_of(view),
        offer=view.offer,
        flipped=view.flipped,
        banned=together(view.banned),
        passed_eats=own(view.passed_eats),
        passed_pungs=own(view.passed_pungs),
    )


def _filled(shown: Position, view: View, unseen: list[Card], seed: Seed) -> Position:
    """The unseen cards at random. A seat that has skipped discards first gets its guns."""
    needs = {seat: _guns_needed(view, seat) for seat in EVERYONE if seat != view.seat}
    guns: list[Card] = []
    if needed := sum(needs.values()):
        whole = CARDS.unpack(CARDS.fours(together(unseen)))
        guns = shuffled(whole, derive(seed, "guns"))[:needed]
    rest, hands = shuffled([card for card in unseen if card not in guns], seed), list(shown.hands)
    for seat, need in needs.items():
        hand = dealt_out(guns, need) * CARDS.copies
        hands[seat] = together(hand + dealt_out(rest, max(view.hand_sizes[seat] - len(hand), 0)))
    return evolve(shown, hands=tuple(hands), stock=tuple(rest))


def _is_unlucky(whole: Position, view: View) -> bool:
    """Whether a guess has a fault that other luck would mend."""
    hidden = [seat for seat in EVERYONE if seat != view.seat]
    if miscounted := [seat for seat in hidden if any(of_the_count(whole, seat))]:
        guns = [CARDS.size(CARDS.fours(hand)) for hand in whole.hands]
        return all(guns[seat] > _guns_needed(view, seat) for seat in miscounted)
    if whole.offer is None and whole.turn in hidden and not whole.legal(whole.turn):
        return bool(CARDS.threes(whole.hands[whole.turn]))  # Every card of it is locked.
    return any(of_the_claims(whole))


def _guns_needed(view: View, seat: int) -> int:
    """Each card beyond 20 that a seat keeps shows a four beyond its first."""
    sets, is_to_discard = view.sets[seat], seat == view.turn and view.offer is None
    extra = view.hand_sizes[seat] + CARDS.size(packed(sets)) - is_to_discard - HAND_SIZE
    return max(extra + 1 - sum(each.kind == "open" for each in sets), 0) if extra > 0 else 0


def _asking(position: Position) -> Position:
    answering = EVERYONE if position.flipped else others(position.turn, SEATS)
    position.asked = answering if position.offer else (position.turn,)
    return position
