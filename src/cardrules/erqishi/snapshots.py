"""A table of Erqishi from the middle of a deal, written down or read back."""

from collections.abc import Iterator, Mapping

from cardrules.core.cards import Packed
from cardrules.core.checks import flag, listed
from cardrules.core.claims import others
from cardrules.core.errors import Error
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed
from cardrules.core.snapshots import (
    CLAIM_KEYS,
    Reader,
    check_possible,
    read_claim_table,
    write_claim_table,
    write_snapshot,
)
from cardrules.core.state import Opening
from cardrules.erqishi.actions import GRAMMAR, Action
from cardrules.erqishi.cards import CARDS, DECK, SEATS
from cardrules.erqishi.combinations import Hand, parse_in_order
from cardrules.erqishi.options import Rules
from cardrules.erqishi.position import EVERYONE, Position
from cardrules.erqishi.presets import PRESETS
from cardrules.erqishi.validation import faults

KEYS = CLAIM_KEYS | {
    "offer": "The card on offer, which is in no hand, or null on a turn.",
    "piao": "For each seat, true or false: is_piao of the hand that it was dealt.",
    "flipped": "True if the card on offer came from the stock, and false for a discard.",
    "banned": "What the seat that has just eaten may not discard.",
    "passed_eats": "For each seat, the cards that it may no longer eat.",
    "passed_pungs": "For each seat, the cards that it may no longer pung.",
}
REQUIRED: tuple[str, ...] = ("discards", "dealer", "piao")


def read(snapshot: object, rules: Rules, seed: Seed | None) -> Opening[Position]:
    """Where the state that a snapshot describes starts. Raises `Error` for a wrong snapshot."""
    reader = Reader(snapshot, SEATS, seed)
    reader.check_game("erqishi", rules, PRESETS)
    reader.check_keys(KEYS, REQUIRED, _needed_keys(reader, rules, seed))
    position = _read_table(reader, rules, seed)
    check_possible(faults(position))
    return Opening(position, None, reader.prompt(), reader.answers(position, GRAMMAR.read))


def write(position: Position, prompt: int, answers: Mapping[int, Action]) -> JsonObject:
    """The snapshot of a position, with the sealed answers to it."""
    return write_snapshot("erqishi", position.rules, _write_table(position), prompt, answers)


def _needed_keys(snapshot: Reader, rules: Rules, seed: Seed | None) -> Iterator[str]:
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


def _write_table(position: Position) -> JsonObject:
    return write_claim_table(position, CARDS) | {
        "piao": list(position.piao),
        "flipped": position.flipped,
        "banned": _text(position.banned),
        "passed_eats": list(map(_text, position.passed_eats)),
        "passed_pungs": list(map(_text, position.passed_pungs)),
    }


def _text(cards: Packed) -> str:
    return CARDS.write(CARDS.unpack(cards)) if cards else ""


def _read_table(snapshot: Reader, rules: Rules, seed: Seed | None) -> Position:
    """The position that a snapshot describes."""
    hands = snapshot.each("hands", parse_in_order, Hand(0))
    position = Position(
        rules=rules,
        hands=tuple([each.packed for each in hands]),
        sets=tuple([each.sets for each in hands]),
        turn=snapshot.required("turn", snapshot.as_seat),
        dealer=snapshot.required("dealer", snapshot.as_seat),
        piao=snapshot.required("piao", _read_piao),
        flipped=snapshot.flag("flipped"),
        banned=snapshot.read("banned", CARDS.read_kinds, 0),
        passed_eats=snapshot.each("passed_eats", CARDS.read_kinds, 0),
        passed_pungs=snapshot.each("passed_pungs", CARDS.read_kinds, 0),
    )
    read_claim_table(snapshot, position, DECK, seed)
    return fill_in_the_rest(position)


def _read_piao(value: object) -> tuple[bool, ...]:
    entries = listed("It", value, SEATS)
    if any(each is None for each in entries):
        raise Error("Each entry must be true or false, and can't be null.")
    return tuple([flag("Each entry", each) for each in entries])


def fill_in_the_rest(position: Position) -> Position:
    """Work out which seats are asked."""
    answering = EVERYONE if position.flipped else others(position.turn, SEATS)
    position.asked = answering if position.offer else (position.turn,)
    return position
