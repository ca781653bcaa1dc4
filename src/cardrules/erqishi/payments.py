"""Who pays for a win."""

from cardrules.core.claims import others
from cardrules.core.outcomes import Payment
from cardrules.erqishi.cards import SEATS
from cardrules.erqishi.messages import results
from cardrules.erqishi.options import Rules

_DISCARDER_PAYS = 3
"""Times the stakes (抬炮)."""


def for_a_win(stakes: int, winner: int, discarder: int | None, rules: Rules) -> tuple[Payment, ...]:
    """The payments for a win on a discard or, with no discarder, on a flip or the dealt hand."""
    if discarder is None:
        payers, amount, reason = others(winner, SEATS), stakes, "flip"
    else:
        payers, amount, reason = (discarder,), _DISCARDER_PAYS * stakes, "discard"
    return tuple(Payment(seat, winner, amount, reason, results.PAYMENTS[reason]) for seat in payers)
