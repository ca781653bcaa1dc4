"""A whole table that one seat can't tell from the real one.

No hand holds what an open or a claim would have taken from it.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from attrs import evolve

from cardrules.core.cards import together
from cardrules.core.hands import packed
from cardrules.core.sampling import take_from_top, turn_of
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed, derive, shuffled
from cardrules.core.snapshots import Fault
from cardrules.erqishi.cards import CARDS, DECK, HAND_SIZE, Card
from cardrules.erqishi.position import EVERYONE, Position
from cardrules.erqishi.scoring import may_be_piao
from cardrules.erqishi.seen import seen_position
from cardrules.erqishi.snapshots import write
from cardrules.erqishi.validation import faults, of_the_claims, of_the_count
from cardrules.erqishi.view import View

_GUESSES = 20_000
"""Far more than any real view needs."""
_QUICK_GUESSES = 20


def guess(view: View, seed: Seed) -> JsonObject:
    """The snapshot of a table with this view, in which no other seat has answered."""
    return write(
        _guess_position(view, seed),
        view.prompt,
        {view.seat: view.answer} if view.seat is not None and view.answer else {},
    )


def quick_guess(view: View) -> tuple[Position, Iterable[Fault]]:
    """A position with this view, and why no deal could reach it.

    It has only a few tries. If they are all unlucky, only the faults in plain sight count.
    """
    whole = _guess_position(view, 0, _QUICK_GUESSES)
    if not _is_unlucky(whole, view):
        return whole, faults(whole)
    own = () if view.seat is None else of_the_count(whole, view.seat)
    return whole, chain(own, of_the_claims(seen_position(view)))


def _guess_position(view: View, seed: Seed, guesses: int = _GUESSES) -> Position:
    """A position with this view. The unseen cards are dealt again until they fit what was seen."""
    position = evolve(seen_position(view), turn=turn_of(view))
    unseen = list((Counter(DECK) - Counter(position.census())).elements())
    if any(of_the_claims(position)):  # No luck can mend what is wrong in plain sight.
        return _filled(position, view, unseen, seed)
    for attempt in range(guesses):
        whole = _filled(position, view, unseen, derive(seed, f"attempt:{attempt}"))
        if len(whole.stock) != view.stock_size or not _is_unlucky(whole, view):
            break
    whole.piao = tuple(
        view.piao if seat == view.seat else may_be_piao(whole.hands[seat], sets, view.rules)
        for seat, sets in enumerate(view.sets)
    )
    return whole


def _filled(shown: Position, view: View, unseen: list[Card], seed: Seed) -> Position:
    """The unseen cards at random. A seat that has skipped discards first gets its guns."""
    needs = {seat: _guns_needed(view, seat) for seat in EVERYONE if seat != view.seat}
    guns: list[Card] = []
    if needed := sum(needs.values()):
        whole = CARDS.unpack(CARDS.fours(together(unseen)))
        guns = shuffled(whole, derive(seed, "guns"))[:needed]
    rest, hands = shuffled([card for card in unseen if card not in guns], seed), list(shown.hands)
    for seat, need in needs.items():
        hand = take_from_top(guns, need) * CARDS.copies
        hands[seat] = together(
            hand + take_from_top(rest, max(view.hand_sizes[seat] - len(hand), 0))
        )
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
