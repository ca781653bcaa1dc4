"""A whole table that one seat can't tell from the real one.

The seat with the spare card has the lowest of the other cards too. A seat that had to block a last
card holds no higher one, or is careless.
"""

from itertools import chain

from cardrules.bigtwo.cards import DECK, Card
from cardrules.bigtwo.judging import blocking_cards
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.seen import seen_position
from cardrules.bigtwo.snapshots import write
from cardrules.bigtwo.view import View
from cardrules.core.cards import together
from cardrules.core.sampling import turn_of
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed, derive, shuffled
from cardrules.core.snapshots import unnamed


def guess(view: View, seed: Seed) -> JsonObject:
    """The snapshot of a table with this view, in which no other seat has answered."""
    return write(guess_position(view, seed), view.prompt, {})


def guess_position(view: View, seed: Seed) -> Position:
    """A position with this view, and the unseen cards wherever the rules let them be."""
    ranking, seats = view.rules.ranking, range(len(view.hand_sizes))
    position = seen_position(view)
    height, unseen = ranking.height, unnamed(DECK, chain(view.hand, *view.played), seed)
    if view.must_include:
        unseen = [card for card in unseen if height[card] > height[view.must_include]]
    hands = [list(view.hand) if seat == view.seat else [] for seat in seats]

    def fill(seat: int, cards: list[Card]) -> None:
        for card in cards[: max(view.hand_sizes[seat] - len(hands[seat]), 0)]:
            hands[seat].append(card)
            unseen.remove(card)

    if view.spare and view.spare_seat is not None:  # Its seat was dealt the lowest other card too.
        known = view.spare, ranking.lowest(together(DECK) - view.spare.packed)
        fill(view.spare_seat, [card for card in known if card in unseen])
        unseen = [card for card in unseen if card not in known]
    blocker = _blocker(view)
    if view.table and blocker is not None and view.rules.last_card == "enforced":
        higher = blocking_cards(unseen, view.table, ranking)
        fill(blocker, [card for card in unseen if card not in higher])
        unseen = shuffled(unseen, derive(seed, "the rest"))  # Its first low cards are gone.
    for seat in seats:
        fill(seat, unseen)
    position.hands = tuple(map(together, hands))
    if view.table and blocker is not None and view.rules.last_card == "liable":
        fell_short = blocking_cards(hands[blocker], view.table, ranking)
        position.careless = blocker if fell_short else None
    return position


def _blocker(view: View) -> int | None:
    """The seat that has surely just played a single, or passed on one, before a last card."""
    turn = turn_of(view)
    if view.table is None or view.table.kind != "single" or view.hand_sizes[turn] != 1:
        return None
    seat = (turn - 1) % len(view.hand_sizes)
    return seat if seat == view.table_seat or not view.rules.pass_locks else None
