"""Who pays for a win, and how much."""

from collections.abc import Mapping
from typing import NamedTuple

from cardrules.core.outcomes import Payment
from cardrules.mahjong import messages
from cardrules.mahjong.cards import SEATS
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.scoring import worth
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import Ending, Liability


class Shares(NamedTuple):
    """How many times the hand's worth a seat pays."""

    discarder: int
    bystander: int
    """Each other loser, on a discard."""
    self_draw: int
    """Each other seat, on a self-draw."""


SHARES = {"discarder": Shares(1, 0, 1), "shared": Shares(2, 1, 2)}


def settle(
    fans: Mapping[int, int],
    by: Way,
    source: int | None,
    liabilities: tuple[Liability, ...],
    rules: Rules,
) -> tuple[Payment, ...]:
    """The payments to winners with these fans. `source` is as in `Ending`."""
    shares, payments = SHARES[rules.discard_payment], []
    for winner in sorted(fans):
        own = tuple(each for each in liabilities if each.seat == winner)
        bill = rules._system.bill(Ending(by, source, own))
        if bill.as_self_draw:
            due = {seat: (shares.self_draw, "self_draw") for seat in range(SEATS) if seat != winner}
        else:
            due = {seat: (shares.bystander, "share") for seat in range(SEATS) if seat not in fans}
            due |= {seat: (shares.discarder, "discard") for seat in due if seat == source}
        if bill.liable is not None:
            due = {bill.liable: (sum(times for times, _ in due.values()), bill.reason)}
        payments += [
            Payment(payer, winner, times * worth(fans[winner]), why, messages.PAYMENTS[why])
            for payer, (times, why) in due.items()
            if times
        ]
    return tuple(payments)
