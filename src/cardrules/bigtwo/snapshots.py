"""A table of Big Two from the middle of a deal, written down or read back."""

from collections.abc import Iterator, Mapping

from cardrules.bigtwo.actions import GRAMMAR, Action
from cardrules.bigtwo.cards import CARDS, Hand
from cardrules.bigtwo.cards import read as read_cards
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.presets import PRESETS
from cardrules.bigtwo.validation import faults, seats_between
from cardrules.core.errors import Error
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed
from cardrules.core.snapshots import (
    COMMON_KEYS,
    Reader,
    check_possible,
    impossible,
    write_snapshot,
)
from cardrules.core.state import Opening
from cardrules.core.values import put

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


def read(snapshot: object, rules: Rules, seed: Seed | None) -> Opening[Position]:
    """Where the state that a snapshot describes starts. Raises `Error` for a wrong snapshot."""
    reader = Reader(snapshot, rules.seats, seed)
    reader.check_game("bigtwo", rules, PRESETS)
    reader.check_keys(KEYS, REQUIRED, _needed_keys(reader, rules, seed))
    position = _read_table(reader, rules, seed)
    check_possible(faults(position))
    return Opening(position, None, reader.prompt(), reader.answers(position, GRAMMAR.read))


def write(position: Position, prompt: int, answers: Mapping[int, Action]) -> JsonObject:
    """The snapshot of a position, with the sealed answers to it."""
    return write_snapshot("bigtwo", position.rules, _write_table(position), prompt, answers)


def _needed_keys(snapshot: Reader, rules: Rules, seed: Seed | None) -> Iterator[str]:
    """The keys that can change a ruling or a payment, on a lead or with a play to beat."""
    yield "table"
    if snapshot.read("table", read_cards, None):
        yield "table_seat"
        if rules.pass_locks:
            yield "passed"
    elif "table" in snapshot:
        yield "must_include"
    if rules.last_card == "liable":  # On a lead too: a careless pass can end the trick.
        yield "careless"


def _write_table(position: Position) -> JsonObject:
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


def _read_table(snapshot: Reader, rules: Rules, seed: Seed | None) -> Position:
    """The position that a snapshot describes. `played` may leave out the play on the table."""

    def combination(cards: object) -> Combination | None:
        play = read_cards(cards)
        made = rules.ranking.classify(play)
        if made is None and play:
            raise Error(f"{Hand(play)} is no combination under these rules.")
        return made

    position = Position(
        rules=rules,
        hands=snapshot.each("hands", read_cards, 0),
        turn=snapshot.required("turn", snapshot.as_seat),
        table=snapshot.read("table", combination, None),
        table_seat=snapshot.seat("table_seat"),
        passed=tuple(sorted(snapshot.items("passed", snapshot.as_seat))),
        must_include=snapshot.read("must_include", CARDS.read_one, None),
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
    if spare := snapshot.read("spare", CARDS.read_one, None):
        had = [
            (*CARDS.unpack(hand), *played)
            for hand, played in zip(position.hands, position.played, strict=True)
        ]
        holders = [holder for holder, cards in enumerate(had) if spare in cards]
        if not holders or not rules.has_spare:
            raise impossible(
                "spare",
                'It is the card that spare_card gave to a seat, so it is in "hands" or "played".',
            )
        position.spare = holders[0], spare
    position.ask(position.turn)
    return position
