"""A table of Big Two from the middle of a deal: written down, read back, or guessed from a view."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from cardrules.bigtwo.calculators import hand_of
from cardrules.bigtwo.cards import CARDS, DECK
from cardrules.bigtwo.combinations import Combination, ranking_of
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import Rules
from cardrules.bigtwo.view import View
from cardrules.core.cards import minus, together
from cardrules.core.errors import Error
from cardrules.core.shuffling import Seed
from cardrules.core.snapshots import Fault, Reader, dealt_out, impossible, unnamed
from cardrules.core.values import put

REQUIRED: tuple[str, ...] = ()
OPTIONAL: tuple[str, ...] = (
    "table",
    "table_seat",
    "passed",
    "must_include",
    "played",
    "careless",
    "spare",
)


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
        **({"spare": str(position.spare[1])} if position.spare else {}),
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
                "It is the card that spare_card gave to a seat, which holds or has played it.",
            )
        position.spare = holders[0], spare
    position.ask(position.turn)
    return position


def guess(view: View, seed: Seed) -> Position:
    """A position with this view. Nobody is careless in it, since no view says that."""
    ranking = ranking_of(view.rules)
    seen = [*chain(view.hand, *view.played)]
    hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(view.hand_sizes))]
    spare = None if view.spare is None or view.spare_seat is None else (view.spare_seat, view.spare)
    if spare:  # Its seat has the lowest of the other cards too.
        holder, card = spare
        for known in {card, ranking.lowest(minus(together(DECK), card))}.difference(seen):
            hands[holder].append(known)
            seen.append(known)
    unseen = unnamed(DECK, seen, seed)
    if view.must_include:
        lowest = ranking.height[view.must_include]
        unseen = [card for card in unseen if ranking.height[card] > lowest]
    assert view.turn is not None
    position = Position(
        rules=view.rules,
        ranking=ranking,
        hands=tuple(
            together(hand + dealt_out(unseen, max(size - len(hand), 0)))
            for hand, size in zip(hands, view.hand_sizes, strict=True)
        ),
        turn=view.turn,
        table=view.table,
        table_seat=view.table_seat,
        passed=view.passed,
        must_include=view.must_include,
        played=view.played,
        spare=spare,
    )
    position.ask(view.turn)
    return position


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
        yield (
            "hands",
            f"With the table and the played cards, {max(cards, key=cards.count)} is there twice.",
        )
    for seat, (hand, dealt) in enumerate(zip(position.hands, had, strict=True)):
        if not hand:
            yield "hands", f"Seat {seat} has no cards, so the deal is over."
        if dealt > (most := rules.hand_size + (rules._has_spare and seat == spare_seat)):
            yield "hands", f"Seat {seat} has had {dealt} cards, and these rules deal {most}."
    if position.table and position.table.kind == "dragon":
        yield "table", "A dragon goes out, so the deal is over."
    if position.spare:
        seat, spare = position.spare
        lowest = position.ranking.lowest(minus(together(DECK), spare))
        if lowest in cards and lowest not in (
            *CARDS.unpack(position.hands[seat]),
            *position.played[seat],
        ):
            yield "spare", f"It went to the seat that was dealt {lowest}."
    yield from _of_the_trick(position)
    if card := position.must_include:
        lowest = position.ranking.lowest(sum(position.hands))
        if any(position.played):
            yield "must_include", "It is only for the first play of a deal."
        if card is not lowest or not CARDS.count(position.hands[position.turn], card):
            yield "must_include", "It is the lowest card dealt, and the seat to move holds it."
    if position.careless is not None:
        yield from _of_carelessness(position, position.careless)


def _of_the_trick(position: Position) -> Iterator[Fault]:
    passed, seats = set(position.passed), len(position.hands)
    if len(passed) < len(position.passed):
        yield "passed", "It names a seat twice."
    if position.table_seat is None:
        if passed:
            yield "passed", "Nobody has passed when there is no play on the table."
        return
    if position.table_seat == position.turn:
        yield "table_seat", "A seat never follows its own play. For a lead, leave the table out."
    skipped = range(1, (position.turn - position.table_seat) % seats)
    between = {(position.table_seat + step) % seats for step in skipped}
    if passed & {position.turn, position.table_seat}:
        yield "passed", "It names the seat to move, or the one whose play is on the table."
    if not (passed >= between if position.rules.pass_locks else passed == between):
        yield (
            "passed",
            f"The seats between table_seat and turn are {sorted(between)}, and they have passed.",
        )


def _of_carelessness(position: Position, seat: int) -> Iterator[Fault]:
    table, height = position.table, position.ranking.height
    if position.rules.last_card != "liable":
        yield "careless", 'A seat is careless only under last_card="liable".'
    if (seat + 1) % len(position.hands) != position.turn or CARDS.size(
        position.hands[position.turn]
    ) > 1:
        yield "careless", "It is the seat just before one that is to move, and is on its last card."
    highest = position.ranking.sort(position.hands[seat])[-1]
    if table and (table.kind != "single" or height[highest] < height[table.deciding]):
        yield "careless", "That seat holds no card that beats a single on the table."
