"""A view, made again from its JSON."""

from collections.abc import Iterator
from itertools import chain

from cardrules.bigtwo import payments
from cardrules.bigtwo.cards import CARDS, DECK, Card
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.sampling import guess_position
from cardrules.bigtwo.seen import seen_position
from cardrules.bigtwo.validation import faults
from cardrules.bigtwo.view import View, view_of
from cardrules.core.cards import together
from cardrules.core.errors import Error
from cardrules.core.snapshots import Fault
from cardrules.core.view_reading import (
    DealReader,
    check_hand_sizes,
    check_possible,
    impossible,
    part,
    unseen_cards,
)


def read_view(data: object, rules: Rules) -> View:
    """As `Game.read_view`."""
    reader = DealReader(data, "bigtwo", rules, rules.seats, CARDS)
    told = _read_facts(reader, rules)
    unseen_cards(DECK, {"played": chain(*told.played), "hand": told.hand})
    check_hand_sizes(told.hand_sizes, {} if told.seat is None else {told.seat: told.hand})
    check_possible(_of_the_table(told))
    position = _finished(reader, told) if reader.is_over(told.turn) else _open(told)
    check_possible(_of_the_spare(position))
    legal = reader.legal_actions(position, told.seat)
    return reader.confirm(view_of(position, told.seat, told.prompt, legal))


def _read_facts(reader: DealReader[Card], rules: Rules) -> View:
    """The view as it is told, without what follows from the rest."""

    def combination(table: object) -> Combination:
        made = rules.ranking.classify(CARDS.pack(part(table, "cards", reader.as_cards)))
        if made is None:
            raise Error("Its cards are no combination under these rules.")
        return made

    return View(
        rules=rules,
        seat=reader.optional("seat", reader.as_seat),
        prompt=reader.prompt(),
        hand=reader.read("hand", reader.as_cards),
        legal_actions=(),
        outcome=None,
        turn=reader.optional("turn", reader.as_seat),
        hand_sizes=reader.each("hand_sizes", reader.as_count),
        played=reader.each("played", reader.as_cards),
        table=reader.optional("table", combination),
        table_seat=reader.optional("table_seat", reader.as_seat),
        passed=tuple(sorted(set(reader.items("passed", reader.as_seat)))),
        must_include=reader.optional("must_include", reader.as_card),
        spare=reader.optional("spare", reader.as_card),
        spare_seat=reader.optional("spare_seat", reader.as_seat),
    )


def _open(told: View) -> Position:
    """A whole table with this view."""
    position = guess_position(told, 0)
    check_possible(faults(position))
    return position


def _finished(reader: DealReader[Card], told: View) -> Position:
    """The table at the end, when the scores show every hand."""
    position, rules, winner = seen_position(told), told.rules, told.table_seat
    left = reader.scores(lambda score: part(score, "cards", reader.as_cards))
    unseen_cards(DECK, {"played": chain(*told.played), "outcome": chain(*left.values())})
    position.hands = tuple([together(left.get(seat, ())) for seat in range(rules.seats)])
    if winner is None or [seat for seat, hand in enumerate(position.hands) if not hand] != [winner]:
        raise impossible("outcome", 'The seat in "table_seat" has no cards left, and only it.')
    for seat, played in enumerate(told.played):
        had = CARDS.size(position.hands[seat]) + len(played)
        if had > rules.hand_size + rules.has_spare:
            raise impossible("played", f"Seat {seat} has had {had} cards, more than it was dealt.")
    if told.passed and (not rules.pass_locks or winner in told.passed):
        raise impossible("passed", "After a play, only pass_locks keeps the others' passes.")
    liable = (winner - 1) % rules.seats  # Only the seat just before can have been careless.
    is_liable = rules.last_card == "liable" and reader.payer_for("liable") is not None
    position.outcome = payments.outcome(
        position.hands, told.table, liable if is_liable else None, rules
    )
    return position


def _of_the_table(told: View) -> Iterator[Fault]:
    table, seat = told.table, told.table_seat
    if (table is None) != (seat is None):
        yield "table_seat", "It says who made the play on the table, so both or neither are null."
    elif table and seat is not None and {*told.played[seat][-len(table.cards) :]} != {*table.cards}:
        yield "table", f'Its cards are not the last in "played" for seat {seat}.'


def _of_the_spare(position: Position) -> Iterator[Fault]:
    if position.spare:
        seat, card = position.spare
        has_had = CARDS.count(position.hands[seat], card) or card in position.played[seat]
        if not position.rules.has_spare or not has_had:
            yield "spare", f"It is the card that spare_card gave to seat {seat}."
