"""A table of mahjong from the middle of a deal, written down or read back."""

from collections.abc import Iterator, Mapping

from attrs import asdict

from cardrules.core.cards import Packed
from cardrules.core.checks import choose, mapping, number
from cardrules.core.claims import others
from cardrules.core.errors import Error
from cardrules.core.limits import OPTION_NUMBER
from cardrules.core.outcomes import Payment
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed
from cardrules.core.snapshots import (
    CLAIM_KEYS,
    Reader,
    check_possible,
    impossible,
    read_claim_table,
    write_claim_table,
    write_snapshot,
)
from cardrules.core.state import Opening
from cardrules.mahjong.actions import GRAMMAR, Action
from cardrules.mahjong.cards import BONUS, SEATS, TILES, WINDS, check_bonus, tile_after
from cardrules.mahjong.combinations import Hand, parse_in_order
from cardrules.mahjong.messages import results
from cardrules.mahjong.options import Rules
from cardrules.mahjong.payments import payment
from cardrules.mahjong.position import Position
from cardrules.mahjong.presets import PRESETS
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import Ending, Liability
from cardrules.mahjong.validation import faults

KEYS = CLAIM_KEYS | {
    "offer": "The tile on offer, which is in no hand. On a turn, give drawn instead.",
    "round_wind": "The wind of the round: east, south, west or north.",
    "drawn": "The tile just drawn, which is in the hand too. Null after a claim, and as dealt.",
    "robbing": "True if the tile on offer is being added to a pung, and false for a discard.",
    "replacement": "True if the drawn tile replaces a kong.",
    "bonus_replacement": "True if the drawn tile replaces a bonus tile.",
    "kong_feeder": "The seat that discarded into the kong that was just replaced, or null.",
    "second_kong": "True if this kong was declared straight after another kong's replacement.",
    "passed_wins": "For each seat, the tiles that it has let go and may not win on for now.",
    "banned": "What the seat that has just claimed a set may not discard.",
    "liabilities": "A list of {seat, payer, reason}: payer pays for all if seat self-draws.",
    "payments": "Those made for kongs and bites: a list of {payer, payee, amount, reason}.",
    "turned": "The tile that was turned to choose the wild.",
}
REQUIRED: tuple[str, ...] = ("discards", "dealer", "round_wind")

_ALWAYS_IN_FORMAT_1 = (
    *("hands", "turn", "prompt", "discards", "stock", "dealer", "offer", "round_wind", "drawn"),
    *("robbing", "replacement", "kong_feeder", "passed_wins", "liabilities"),
)
"""Release 0.2.0 named no format, game or options. It wrote these, and the rest unless empty."""

_PAYMENT = ("payer", "payee", "amount", "reason")
_MOST_PAYMENTS = 128
"""Sixteen kongs and nine bites make fewer."""
_MOST_PAID = 3 * OPTION_NUMBER


def read(snapshot: object, rules: Rules, seed: Seed | None) -> Opening[Position]:
    """Where the state that a snapshot describes starts. Raises `Error` for a wrong snapshot."""
    reader = Reader(snapshot, SEATS, seed)
    reader.check_game("mahjong", rules, PRESETS)
    reader.check_keys(KEYS, REQUIRED, _needed_keys(reader, rules, seed))
    position = _read_table(reader, rules, seed)
    check_possible(faults(position))
    return Opening(position, None, reader.prompt(), reader.answers(position, GRAMMAR.read))


def write(position: Position, prompt: int, answers: Mapping[int, Action]) -> JsonObject:
    """The snapshot of a position, with the sealed answers to it."""
    return write_snapshot("mahjong", position.rules, _write_table(position), prompt, answers)


def _needed_keys(snapshot: Reader, rules: Rules, seed: Seed | None) -> Iterator[str]:
    """The keys that can change a ruling or a payment, under these rules at this sort of moment."""
    is_labelled = any(key in snapshot for key in ("format", "game", "options"))
    if not is_labelled and all(key in snapshot for key in _ALWAYS_IN_FORMAT_1):
        return
    is_offer, has_drawn = snapshot.has("offer"), snapshot.has("drawn")
    is_robbing, is_replacement = snapshot.flag("robbing"), snapshot.flag("replacement")
    has_bonus = rules.bonus_tiles != "none"
    matters = {
        "stock": seed is None,
        "offer": "drawn" not in snapshot,
        "drawn": not is_offer,
        "robbing": is_offer,
        "replacement": has_drawn,
        "bonus_replacement": has_drawn and has_bonus,
        "kong_feeder": is_replacement and _feeder_may_pay(rules),
        "second_kong": (is_replacement or is_robbing) and "kong_on_kong" in dict(rules.fan),
        "passed_wins": True,
        "banned": rules.swap_ban,
        "liabilities": rules.system.liable_for,
        "payments": any(dict(rules.kong_payments).values()) or (rules.bites and has_bonus),
        "turned": rules.wild == "turned",
    }
    yield from (key for key, is_needed in matters.items() if is_needed)


def _feeder_may_pay(rules: Rules) -> bool:
    """Whether a kong's feeder pays for a win on its replacement, at least at the very end."""
    ending = Ending("replacement", source=0, liabilities=(), stock_size=0)
    return rules.system.bill(ending, rules.scoring_rules).liable is not None


def _write_table(position: Position) -> JsonObject:
    table, way = write_claim_table(position, TILES), position.way
    hands = zip(table["hands"], position.bonus, strict=True)
    return table | {
        "hands": [
            f"{hand} {TILES.write(bonus)}".strip() if bonus else hand for hand, bonus in hands
        ],
        "round_wind": position.round_wind,
        "drawn": str(position.drawn) if position.drawn and way != "heavenly" else None,
        "robbing": way == "robbed_kong",
        "replacement": way == "replacement",
        "bonus_replacement": way == "bonus_replacement",
        "kong_feeder": position.kong_feeder,
        "second_kong": position.second_kong,
        "passed_wins": list(map(_text, position.passed_wins)),
        "banned": _text(position.banned),
        "liabilities": [asdict(each) for each in position.liabilities],
        "payments": [{key: getattr(each, key) for key in _PAYMENT} for each in position.paid],
        "turned": position.turned and str(position.turned),
    }


def _read_table(snapshot: Reader, rules: Rules, seed: Seed | None) -> Position:
    """The position that a snapshot describes."""

    def hand(tiles: object) -> Hand:
        held = parse_in_order(tiles)
        check_bonus(held.bonus, rules.kinds)
        return held

    def liability(entry: object) -> Liability:
        given = mapping("entry", entry, ("seat", "payer", "reason"), ("text",))
        if not rules.system.liable_for:
            raise Error(f'No set makes its feeder liable under scoring="{rules.scoring}".')
        reason = choose("reason", given["reason"], rules.system.liable_for)
        return Liability(snapshot.as_seat(given["seat"]), snapshot.as_seat(given["payer"]), reason)

    def paid(entry: object) -> Payment:
        given = mapping("entry", entry, _PAYMENT, ("message",))
        payer, payee = snapshot.as_seat(given["payer"]), snapshot.as_seat(given["payee"])
        reason = choose("reason", given["reason"], results.DURING_PLAY)
        return payment(payer, payee, number("An amount", given["amount"], 1, _MOST_PAID), reason)

    hands = snapshot.each("hands", hand, Hand(0))
    position = Position(
        rules=rules,
        hands=tuple([each.packed for each in hands]),
        sets=tuple([each.sets for each in hands]),
        bonus=tuple([each.bonus for each in hands]),
        turn=snapshot.required("turn", snapshot.as_seat),
        dealer=snapshot.required("dealer", snapshot.as_seat),
        round_wind=snapshot.required("round_wind", lambda wind: choose("wind", wind, WINDS)),
        drawn=snapshot.read("drawn", TILES.read_one, None),
        kong_feeder=snapshot.seat("kong_feeder"),
        second_kong=snapshot.flag("second_kong"),
        passed_wins=snapshot.each("passed_wins", TILES.read_kinds, 0),
        banned=snapshot.read("banned", TILES.read_kinds, 0),
        liabilities=snapshot.items("liabilities", liability),
        paid=snapshot.items("payments", paid, _MOST_PAYMENTS),
        turned=snapshot.read("turned", TILES.read_one, None),
    )
    if (position.turned is None) == (rules.wild == "turned") or position.turned in BONUS:
        raise impossible("turned", 'It is the tile that chose the wild, under wild="turned" alone.')
    read_claim_table(snapshot, position, rules.deck, seed)
    position.way = _way(snapshot, position)
    return fill_in_the_rest(position)


def _way(snapshot: Reader, position: Position) -> Way | None:
    """What a win would be. Opening wins and the last tile follow from the table."""
    robbing, after_kong, after_bonus = map(
        snapshot.flag, ("robbing", "replacement", "bonus_replacement")
    )
    if position.offer and position.drawn:
        raise impossible("drawn", "No tile is being drawn while one is on offer.")
    if robbing and not position.offer:
        raise impossible("robbing", 'It needs "offer", the tile that is being added to a kong.')
    if (after_kong or after_bonus) and (not position.drawn or (after_kong and after_bonus)):
        key = "replacement" if after_kong else "bonus_replacement"
        raise impossible(
            key, "It needs drawn, and that tile replaces a kong or a bonus tile, not both."
        )
    if position.offer:
        return "robbed_kong" if robbing else position.way_of_a_discard()
    if not position.drawn:
        return None if position.sets[position.turn] else "heavenly"
    way = position.way_of_a_draw(position.stock_size)
    if after_bonus:
        return "bonus_replacement" if position.is_past_the_opening() else "earthly"
    return "replacement" if after_kong else way


def fill_in_the_rest(position: Position) -> Position:
    """Fill in what follows from the rest."""
    rules, turn, hand = position.rules, position.turn, position.hands[position.turn]
    position.asked = others(turn, SEATS) if position.offer else (turn,)
    position.shapes = (
        rules.shapes_with(tile_after(position.turned)) if position.turned else rules.shapes
    )
    if position.way == "heavenly" and hand:
        position.drawn = TILES.unpack(hand)[-1]
    return position


def _text(tiles: Packed) -> str:
    return TILES.write(TILES.unpack(tiles)) if tiles else ""
