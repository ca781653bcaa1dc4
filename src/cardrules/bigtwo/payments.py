"""Who pays whom at the end of a deal."""

from collections.abc import Sequence
from itertools import permutations

from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.messages import results
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.scoring import Score, score
from cardrules.core.cards import Packed
from cardrules.core.outcomes import Outcome, Payment, totals


def outcome(
    hands: Sequence[Packed], last_play: Combination | None, liable: int | None, rules: Rules
) -> Outcome[Score]:
    """The result of a deal that ended with these hands, one of them empty."""
    left, winner = tuple(score(hand, last_play, rules) for hand in hands), hands.index(0)
    payments = for_points([each.points for each in left], winner, liable, rules)
    return Outcome((winner,), totals(payments, len(hands)), payments, left)


def for_points(
    points: Sequence[int], winner: int, liable: int | None, rules: Rules
) -> tuple[Payment, ...]:
    """The payments, given each seat's points. A `liable` seat pays all that the others gain."""
    seats = range(len(points))
    if rules.settlement == "pairwise":
        pairs = permutations(seats, 2)
        debts = [(payer, payee, points[payer] - points[payee]) for payer, payee in pairs]
        payments = _pay(debts, "difference")
    else:
        payments = _pay([(seat, winner, points[seat]) for seat in seats], "points")
    if liable is None:
        return payments
    gains = totals(payments, len(points))
    return _pay([(liable, seat, gains[seat]) for seat in seats if seat != liable], "liable")


def _pay(debts: list[tuple[int, int, int]], reason: str) -> tuple[Payment, ...]:
    return tuple(
        Payment(payer, payee, amount, reason, results.PAYMENTS[reason])
        for payer, payee, amount in debts
        if amount > 0
    )
