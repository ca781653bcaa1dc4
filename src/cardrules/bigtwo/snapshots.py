"""A table of Big Two from the middle of a deal: written down, read back, or guessed from a view."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from cardrules.bigtwo.calculators import hand_of
from cardrules.bigtwo.cards import CARDS, DECK, Card
from cardrules.bigtwo.combinations import Combination, ranking_of
from cardrules.bigtwo.faults import faults, seats_between
from cardrules.bigtwo.judging import blocking_cards
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import Rules
from cardrules.bigtwo.view import View
from cardrules.core.cards import minus, together
from cardrules.core.errors import Error
from cardrules.core.shuffling import Seed, derive, shuffled
from cardrules.core.snapshots import COMMON_KEYS, Reader, impossible, turn_of, unnamed
from cardrules.core.values import put

__all__ = ["KEYS", "REQUIRED", "faults", "guess", "needed", "read", "write"]

KEYS = COMMON_KEYS | {
    "table": "The play to beat, or null for a lead.",
    "table_seat": "The seat that made the play on the table.",
    "passed": "The seats that have passed since that play or, under pass_locks, in this trick.",
    "must_include": "The card that must open the deal, or null for any other lead.",
    "played": "Each seat's played cards, oldest first.",
    "careless": "The seat that has just failed to block a last card, or null.",
    "spare": "The card that was left over and shown, under spare_card.",
}
REQUIRED: tuple[str, ...] = ()


def needed(snapshot: Reader, rules: Rules, seed: Seed | None) -> Iterator[str]:
    """The keys that can change a ruling or a payment, on a lead or with a play to beat."""
    yield "table"
    if snapshot.read("table", hand_of):
        yield "table_seat"
        if rules.pass_locks:
            yield "passed"
    elif "table" in snapshot:
        yield "must_include"
    if rules.last_card == "liable":  # On a lead too: a careless pass can end the trick.
        yield "careless"


def write(position: Position) -> dict[str, Any]:
    """The keys of a position's snapshot."""
    return {
        "hands": [CARDS.write(CARDS.unpack(hand)) for hand in position.hands],
        "turn": position.turn,
        "table": position.table and str(position.table),
        "table_seat": position.table_seat,
        "passed": sorted(position.passed),
        "must_include": position.must_include and str(position.must_include),
        "played": [CARDS.write(cards) for cards in position.played],
        "careless": position.careless,
        "spare": position.spare and str(position.spare[1]),
    }


def read(snapshot: Reader, rules: Rules, seed: Seed | None) -> Position:
    """The position that a snapshot describes. `played` may leave out the play on the table."""
    ranking = ranking_of(rules)

    def combination(cards: object) -> Combination | None:
        play = hand_of(cards)
        made = ranking.classify(together(play))
        if made is None and play:
            raise Error(f"{play} is no combination under these rules.")
        return made

    position = Position(
        rules=rules,
        ranking=ranking,
        hands=snapshot.each("hands", lambda cards: together(hand_of(cards)), 0),
        turn=snapshot.seat("turn"),
        table=snapshot.read("table", combination),
        table_seat=snapshot.seat("table_seat"),
        passed=tuple(sorted(snapshot.items("passed", snapshot.as_seat))),
        must_include=snapshot.read("must_include", CARDS.read_one),
        played=snapshot.each("played", lambda cards: tuple(CARDS.read(cards)), ()),
        careless=snapshot.seat("careless"),
    )
    table, seat = position.table, position.table_seat
    if (table is None) != (seat is None):
        raise impossible(
            "table_seat", "It says who made the play on the table, so give both or neither."
        )
    if seat is not None and "passed" not in snapshot and not rules.pass_locks:
        position.passed = seats_between(seat, position.turn, rules.seats)
    if (
        table
        and seat is not None
        and set(position.played[seat][-len(table.cards) :]) != set(table.cards)
    ):
        played = position.played[seat] + tuple(sorted(table.cards))
        position.played = put(position.played, seat, played)
    if spare := snapshot.read("spare", CARDS.read_one):
        had = [
            (*CARDS.unpack(hand), *played)
            for hand, played in zip(position.hands, position.played, strict=True)
        ]
        holders = [holder for holder, cards in enumerate(had) if spare in cards]
        if not holders or not rules._has_spare:
            raise impossible(
                "spare",
                'It is the card that spare_card gave to a seat, so it is in "hands" or "played".',
            )
        position.spare = holders[0], spare
    position.ask(position.turn)
    return position


def guess(view: View, seed: Seed) -> Position:
    """A position with this view, and the unseen cards wherever the rules let them be."""
    ranking, seats = ranking_of(view.rules), range(len(view.hand_sizes))
    position = Position(
        rules=view.rules,
        ranking=ranking,
        hands=(),
        turn=turn_of(view),
        table=view.table,
        table_seat=view.table_seat,
        passed=view.passed,
        must_include=view.must_include,
        played=view.played,
    )
    height, unseen = ranking.height, unnamed(DECK, chain(view.hand, *view.played), seed)
    if view.must_include:
        unseen = [card for card in unseen if height[card] > height[view.must_include]]
    hands = [list(view.hand) if seat == view.seat else [] for seat in seats]

    def fill(seat: int, cards: list[Card]) -> None:
        for card in cards[: max(view.hand_sizes[seat] - len(hands[seat]), 0)]:
            hands[seat].append(card)
            unseen.remove(card)

    if view.spare and view.spare_seat is not None:  # Its seat was dealt the lowest other card too.
        position.spare = view.spare_seat, view.spare
        known = view.spare, ranking.lowest(minus(together(DECK), view.spare))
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
