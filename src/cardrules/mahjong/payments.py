"""Who pays for a win, and when one seat pays for all (包)."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from cardrules.core.claims import others
from cardrules.core.outcomes import Payment
from cardrules.mahjong import messages
from cardrules.mahjong.cards import DRAGONS, SEATS, WIND_TILES
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.scoring import ON_A_DISCARD, Way, worth

Feeding = Literal["twelve_tiles", "dragons", "winds"]


class Shares(NamedTuple):
    """How many times the hand's worth a seat pays."""

    discarder: int
    bystander: int
    """Each other loser, on a discard."""
    self_draw: int
    """Each other seat, on a self-draw."""


SHARES = {"discarder": Shares(1, 0, 1), "shared": Shares(2, 1, 2)}

_FAMILIES: dict[Feeding, frozenset[object]] = {
    "dragons": frozenset(DRAGONS),
    "winds": frozenset(WIND_TILES.values()),
}


class Liability(NamedTuple):
    """`payer` fed `seat` a set, and so pays for all if that seat self-draws."""

    seat: int
    payer: int
    reason: Feeding


def after_feeding(
    liabilities: tuple[Liability, ...], payer: int, seat: int, sets: tuple[Group, ...]
) -> tuple[Liability, ...]:
    """The liabilities, earliest first, once `payer`'s discard has made the last of `sets`."""
    opened = [each.cards[0] for each in sets if each.is_open]
    has_fed_twelve = any(old.payer == payer and old.reason == "twelve_tiles" for old in liabilities)
    if len(opened) == 4 and not has_fed_twelve:  # 包先不包后
        liabilities += (Liability(seat, payer, "twelve_tiles"),)
    for reason, family in _FAMILIES.items():
        if opened[-1] in family and family.issubset(opened):
            liabilities += (Liability(seat, payer, reason),)
    return liabilities


def settle(
    fans: Mapping[int, int],
    by: Way,
    source: int | None,
    liabilities: tuple[Liability, ...],
    rules: Rules,
) -> tuple[Payment, ...]:
    """The payments to winners with these fans.

    `source` is the seat that gave up the winning tile, or that fed the kong it replaces.
    """
    table = SHARES[rules.discard_payment]
    return tuple(
        Payment(payer, winner, shares * worth(fans[winner]), reason, messages.PAYMENTS[reason])
        for winner in sorted(fans)
        for payer, shares, reason in (
            _for_a_discard(fans, source, table)
            if by in ON_A_DISCARD
            else _for_a_self_draw(winner, by, source, liabilities, table)
        )
        if shares
    )


def _for_a_discard(
    winners: Mapping[int, int], discarder: int | None, shares: Shares
) -> Iterator[tuple[int, int, str]]:
    for seat in range(SEATS):
        if seat == discarder:
            yield seat, shares.discarder, "discard"
        elif seat not in winners:
            yield seat, shares.bystander, "share"


def _for_a_self_draw(
    winner: int, by: Way, source: int | None, liabilities: tuple[Liability, ...], shares: Shares
) -> list[tuple[int, int, str]]:
    everything = (SEATS - 1) * shares.self_draw
    if source is not None:
        return [(source, everything, "robbed_kong" if by == "robbed_kong" else "fed_kong")]
    for liability in liabilities:
        if liability.seat == winner:
            return [(liability.payer, everything, liability.reason)]
    return [(seat, shares.self_draw, "self_draw") for seat in others(winner, SEATS)]
