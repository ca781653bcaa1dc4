"""A table of mahjong from the middle of a deal: written down, read back, or guessed from a view."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any

from attrs import asdict

from cardrules.core.cards import Packed, together
from cardrules.core.claims import others
from cardrules.core.errors import Error
from cardrules.core.limits import OPTION_NUMBER
from cardrules.core.options import choose, mapping, number
from cardrules.core.outcomes import Payment
from cardrules.core.shuffling import Seed, derive, shuffled
from cardrules.core.snapshots import (
    CLAIM_KEYS,
    Reader,
    dealt_out,
    impossible,
    read_claim_table,
    turn_of,
    unnamed,
    write_claim_table,
)
from cardrules.mahjong import messages
from cardrules.mahjong.cards import BONUS, SEATS, TILES, WINDS, check_bonus, tile_after
from cardrules.mahjong.combinations import Group, Hand
from cardrules.mahjong.faults import faults
from cardrules.mahjong.payments import payment
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, Way
from cardrules.mahjong.systems.system import Ending, Liability
from cardrules.mahjong.view import View

__all__ = ["KEYS", "REQUIRED", "faults", "guess", "needed", "read", "write"]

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
    "liabilities": "Who pays for all if which seat self-draws: a list of {seat, payer, reason}.",
    "payments": "Those made for kongs and bites: a list of {payer, payee, amount, reason}.",
    "turned": "The tile that was turned to choose the wild.",
}
REQUIRED: tuple[str, ...] = ("discards", "dealer", "round_wind")

_ALWAYS_IN_FORMAT_1 = (
    *("hands", "turn", "prompt", "discards", "stock", "dealer", "offer", "round_wind", "drawn"),
    *("robbing", "replacement", "kong_feeder", "passed_wins", "liabilities"),
)
"""Release 0.2.0 named no format. It wrote these, and the other keys unless they were empty."""

_PAYMENT = ("payer", "payee", "amount", "reason")
_MOST_PAYMENTS = 128
"""Sixteen kongs and nine bites make fewer."""
_MOST_PAID = 3 * OPTION_NUMBER


def needed(snapshot: Reader, rules: Rules, seed: Seed | None) -> Iterator[str]:
    """The keys that can change a ruling or a payment, under these rules at this sort of moment."""
    if "format" not in snapshot and all(key in snapshot for key in _ALWAYS_IN_FORMAT_1):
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
        "liabilities": rules._system.feedings,
        "payments": any(dict(rules.kong_payments).values()) or (rules.bites and has_bonus),
        "turned": rules.wild == "turned",
    }
    yield from (key for key, is_needed in matters.items() if is_needed)


def _feeder_may_pay(rules: Rules) -> bool:
    """Whether a kong's feeder pays for a win on its replacement, at least at the very end."""
    ending = Ending("replacement", source=0, liabilities=(), stock_size=0)
    return rules._system.bill(ending, rules._terms).liable is not None


def write(position: Position) -> dict[str, Any]:
    """The keys of a position's snapshot."""
    table, way = write_claim_table(position), position.way
    hands = zip(table["hands"], position.bonus, strict=True)
    return table | {
        "hands": [f"{hand} {TILES.write(bonus)}".strip() for hand, bonus in hands],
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


def read(snapshot: Reader, rules: Rules, seed: Seed | None) -> Position:
    """The position that a snapshot describes."""

    def hand(tiles: object) -> Hand:
        held = Hand._of(*Hand._in_order(tiles))
        check_bonus(held.bonus, rules._kinds)
        return held

    def liability(entry: object) -> Liability:
        given = mapping("entry", entry, ("seat", "payer", "reason"), ("text",))
        if not rules._system.feedings:
            raise Error(f'No set makes its feeder liable under scoring="{rules.scoring}".')
        reason = choose("reason", given["reason"], rules._system.feedings)
        return Liability(snapshot.as_seat(given["seat"]), snapshot.as_seat(given["payer"]), reason)

    def paid(entry: object) -> Payment:
        given = mapping("entry", entry, _PAYMENT, ("message",))
        payer, payee = snapshot.as_seat(given["payer"]), snapshot.as_seat(given["payee"])
        reason = choose("reason", given["reason"], messages.DURING_PLAY)
        return payment(payer, payee, number("An amount", given["amount"], 1, _MOST_PAID), reason)

    hands = snapshot.each("hands", hand, Hand._of([], ()))
    position = Position(
        rules=rules,
        hands=tuple([each._parts()[0] for each in hands]),
        sets=tuple([each.sets for each in hands]),
        bonus=tuple([each.bonus for each in hands]),
        turn=snapshot.seat("turn"),
        dealer=snapshot.seat("dealer"),
        round_wind=snapshot.read("round_wind", lambda wind: choose("wind", wind, WINDS)),
        drawn=snapshot.read("drawn", TILES.read_one),
        kong_feeder=snapshot.seat("kong_feeder"),
        second_kong=snapshot.flag("second_kong"),
        passed_wins=snapshot.each("passed_wins", TILES.read_kinds, 0),
        banned=snapshot.read("banned", TILES.read_kinds, 0),
        liabilities=snapshot.items("liabilities", liability),
        paid=snapshot.items("payments", paid, _MOST_PAYMENTS),
        turned=snapshot.read("turned", TILES.read_one),
    )
    if (position.turned is None) == (rules.wild == "turned") or position.turned in BONUS:
        raise impossible("turned", 'It is the tile that chose the wild, under wild="turned" alone.')
    read_claim_table(snapshot, position, rules._deck, seed)
    position.way = _way(snapshot, position)
    return _ready(position)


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
        return "bonus_replacement" if position.has_begun() else "earthly"
    return "replacement" if after_kong else way


def guess(view: View, seed: Seed) -> Position:
    """A position with this view. The other seats are barred from nothing, since no view says."""
    turn = turn_of(view)
    laid = (each.cards for each in chain(*view.sets))
    shown = [tile for tile in (view.offer, view.turned) if tile]
    unseen = unnamed(
        view.rules._deck, chain(view.hand, shown, *laid, *view.discards, *view.bonus), seed
    )
    whole = [
        tile for tile, count in Counter(unseen).items() if count == 4 and tile is not view.wild
    ]
    kongs = shuffled(sorted(whole), derive(seed, "kongs"))
    sets = tuple(
        tuple(each if each.cards else Group("kong", tuple(dealt_out(kongs, 1) * 4)) for each in own)
        for own in view.sets
    )
    unseen = [tile for tile in unseen if tile in kongs or tile not in whole]
    bonus, unseen = (
        [tile for tile in unseen if (tile in BONUS) is wanted] for wanted in (True, False)
    )
    hands = [
        list(view.hand) if seat == view.seat else dealt_out(unseen, size)
        for seat, size in enumerate(view.hand_sizes)
    ]
    has_drawn = view.way is not None and view.way not in FROM_ANOTHER_SEAT
    return _ready(
        Position(
            rules=view.rules,
            hands=tuple(map(together, hands)),
            sets=sets,
            bonus=view.bonus,
            discards=view.discards,
            stock=tuple(shuffled(unseen + bonus, derive(seed, "stock")) if bonus else unseen),
            dealer=view.dealer,
            round_wind=view.round_wind,
            turn=turn,
            offer=view.offer,
            drawn=view.drawn or next(iter(hands[turn] if has_drawn else ()), None),
            way=view.way,
            kong_feeder=view.kong_feeder,
            second_kong=view.second_kong,
            passed_wins=tuple(
                [together(view.passed_wins) * (seat == view.seat) for seat in range(SEATS)]
            ),
            banned=together(view.banned),
            liabilities=view.liabilities,
            paid=view.payments,
            turned=view.turned,
        )
    )


def _ready(position: Position) -> Position:
    """Fill in what follows from the rest."""
    rules, turn, hand = position.rules, position.turn, position.hands[position.turn]
    position.asked = others(turn, SEATS) if position.offer else (turn,)
    position.shapes = (
        rules._shapes_with(tile_after(position.turned)) if position.turned else rules._shapes
    )
    if position.way == "heavenly" and hand:
        position.drawn = TILES.unpack(hand)[-1]
    return position


def _text(tiles: Packed) -> str:
    return TILES.write(TILES.unpack(tiles))
