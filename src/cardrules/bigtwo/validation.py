"""Why no deal of Big Two could reach a position. Snapshots and samples both pass through here."""

from collections.abc import Iterator

from cardrules.bigtwo.cards import CARDS, DECK
from cardrules.bigtwo.judging import blocking_cards, is_next_on_last_card
from cardrules.bigtwo.position import Position
from cardrules.core.cards import together
from cardrules.core.snapshots import Fault


def faults(position: Position) -> Iterator[Fault]:
    """Each reason why no deal could reach a position."""
    cards, rules = list(position.census()), position.rules
    # Where the snapshot doesn't say who was given the spare card, any one seat may have been.
    had = [
        CARDS.size(hand) + len(played)
        for hand, played in zip(position.hands, position.played, strict=True)
    ]
    spare_seat = position.spare[0] if position.spare else had.index(max(had))
    if len(set(cards)) < len(cards):
        twice = max(cards, key=cards.count)
        key = "hands" if any(CARDS.count(hand, twice) for hand in position.hands) else "played"
        yield key, f"With the table and the played cards, {twice} is there twice."
    for seat, (hand, dealt) in enumerate(zip(position.hands, had, strict=True)):
        if not hand:
            yield "hands", f"Seat {seat} has no cards, so the deal is over."
        if dealt > (most := rules.hand_size + (rules.has_spare and seat == spare_seat)):
            yield "hands", f"Seat {seat} has had {dealt} cards, and these rules deal {most}."
    if position.table and position.table.kind == "dragon":
        yield "table", "A dragon goes out, so the deal is over."
    if position.spare:
        seat, spare = position.spare
        lowest = position.rules.ranking.lowest(together(DECK) - spare.packed)
        if lowest in cards and lowest not in (
            *CARDS.unpack(position.hands[seat]),
            *position.played[seat],
        ):
            yield "spare", f"It went to the seat that was dealt {lowest}."
    yield from _of_the_trick(position)
    if card := position.must_include:
        lowest = position.rules.ranking.lowest(sum(position.hands))
        if any(position.played):
            yield "must_include", "It is only for the first play of a deal."
        if card is not lowest or not CARDS.count(position.hands[position.turn], card):
            yield "must_include", "It is the lowest card dealt, and the seat to move holds it."
    if position.careless is not None:
        yield from _of_carelessness(position, position.careless)


def seats_between(first: int, last: int, seats: int) -> tuple[int, ...]:
    """The seats that come after one and before another, sorted."""
    return tuple(sorted([(first + step) % seats for step in range(1, (last - first) % seats)]))


def _of_the_trick(position: Position) -> Iterator[Fault]:
    passed, seats = set(position.passed), len(position.hands)
    if len(passed) < len(position.passed):
        yield "passed", "It names a seat twice."
    if position.table_seat is None:
        if passed:
            yield "passed", "Nobody has passed when there is no play on the table."
        return
    if position.table_seat == position.turn:
        yield "table_seat", "A seat never follows its own play. On a lead, the table is null."
    between = set(seats_between(position.table_seat, position.turn, seats))
    if passed & {position.turn, position.table_seat}:
        yield "passed", "It names the seat to move, or the one whose play is on the table."
    if not (passed >= between if position.rules.pass_locks else passed == between):
        yield (
            "passed",
            f"The seats between table_seat and turn are {sorted(between)}, and they have passed.",
        )


def _of_carelessness(position: Position, seat: int) -> Iterator[Fault]:
    table, held = position.table, CARDS.unpack(position.hands[seat])
    sizes = tuple(map(CARDS.size, position.hands))
    if position.rules.last_card != "liable":
        yield "careless", 'A seat is careless only under last_card="liable".'
    if (seat + 1) % len(sizes) != position.turn or not is_next_on_last_card(seat, sizes, ()):
        yield "careless", "It is the seat just before one that is to move, and is on its last card."
    if table and (
        table.kind != "single" or not blocking_cards(held, table, position.rules.ranking)
    ):
        yield "careless", "That seat holds no card that beats a single on the table."
