"""The payments for a win, which must be the same whatever we were not told."""

from collections.abc import Mapping
from functools import partial
from itertools import product

from cardrules.core.checks import told_number
from cardrules.core.errors import Error
from cardrules.core.outcomes import Payment, totals
from cardrules.mahjong import missing_facts, payments
from cardrules.mahjong.cards import SEATS, WINDS, Wind, seat_wind
from cardrules.mahjong.messages import errors
from cardrules.mahjong.options import Rules
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.settling import liability
from cardrules.mahjong.settling.told import Fans, Told, read_hits, read_orphans, read_way, scores_in
from cardrules.mahjong.systems.reading import OPENING
from cardrules.mahjong.systems.system import Count, Ending, Liability


def settle(fans: Fans, told: Told, rules: Rules) -> tuple[Payment, ...]:
    """As `Game.settle`."""
    paid = _as_told(fans, told, rules)
    wins = {seat: score.finish.win for seat, score in scores_in(fans).items()}
    dealers = {
        (seat - WINDS.index(win.seat_wind)) % SEATS for seat, win in wins.items() if win.seat_wind
    }
    rounds = {win.round_wind for win in wins.values() if win.round_wind}
    if len(dealers) > 1 or len(rounds) > 1:
        for dealer, wind in product(dealers or range(SEATS), rounds or WINDS):
            if not pays_the_same(paid, fans, told, rules, winds=(dealer, wind)):
                raise errors.SCORES_DIFFER(what=errors.THE_WINDS)
    return paid


def pays_the_same(
    paid: tuple[Payment, ...],
    fans: Fans,
    told: Told,
    rules: Rules,
    winds: tuple[int, Wind] | None = None,
) -> bool:
    """Whether these facts come to the same as `paid`. They don't if they make no win.

    `winds` are a dealer and a round, in which each `Score` is scored again.
    """
    again = dict(fans)
    try:
        if winds is not None:
            dealer, round_wind = winds
            for seat, score in scores_in(fans).items():
                again[seat] = missing_facts.in_winds(score, seat_wind(seat, dealer), round_wind)
        return totals(_as_told(again, told, rules), SEATS) == totals(paid, SEATS)
    except Error:
        return False


def _as_told(fans: Fans, told: Told, rules: Rules) -> tuple[Payment, ...]:
    by = read_way(fans, told, rules)
    reasons = liability.possible_reasons(fans, by, told, rules)
    owed = [Liability(min(fans), told.liable, why) for why in reasons if told.liable is not None]
    ending = Ending(
        by,
        told.source,
        liabilities=tuple(owed[:1]),
        stock_size=told.stock_size,
        is_fresh=bool(told.fresh),
        orphans=read_orphans(fans, by, told),
        source_pays_all=bool(told.pays_all) and told.source is not None,
    )
    wins = {seat: _counted(seat, fans, ending, rules) for seat in fans}
    pay = partial(_paid_in_every_case, wins, read_hits(fans, by, told, rules), rules)
    paid = pay(ending)
    if told.pays_all is None:
        liability.check_who_pays_all(fans, told, ending, pay)
    if len(reasons) > 1:  # Any of them makes the same seat pay, so we name none.
        return tuple(
            payments.payment(each.payer, each.payee, each.amount, "liable")
            if each.reason == reasons[0]
            else each
            for each in paid
        )
    return paid


def _counted(seat: int, fans: Fans, ending: Ending, rules: Rules) -> int | Score:
    """A bare fan as the referee would count it. A `Score` is scored again when it is paid."""
    if isinstance(won := fans[seat], Score):
        return won
    system, scoring, by = rules.system, rules.scoring_rules, ending.by
    fan = told_number("A winner's fan", won)
    if seat in ending.orphans:
        fan = max(fan, dict(scoring.fan)["thirteen_orphans"])
    fan = min(fan, system.most_fan(scoring))
    count = Count((), (), max(fan, system.opening_fan(by, scoring)) if by in OPENING else fan)
    # The floor for three winners doesn't help a hand to the minimum.
    if (alone := system.floored(count, by, 1, scoring).fan) < rules.minimum_fan:
        raise errors.BELOW_THE_MINIMUM(fan=alone, minimum=rules.minimum_fan, unit=system.unit)
    return system.floored(count, by, len(fans), scoring).fan


def _paid_in_every_case(
    wins: Fans, hits: Mapping[int, int], rules: Rules, ending: Ending
) -> tuple[Payment, ...]:
    """The payments, which must be the same whatever each score left out."""

    def paid_to(seat: int, won: int | Score) -> tuple[Payment, ...]:
        due = payments.for_wins({**wins, seat: won}, ending, rules, hits)
        return tuple(each for each in due if each.payee == seat)

    paid: list[Payment] = []
    for seat, won in sorted(wins.items()):
        if isinstance(won, Score):
            scores = missing_facts.scored_again(won, len(wins))
            cases = {case: paid_to(seat, score) for case, score in scores.items()}
            paid += missing_facts.same_in_all(cases, errors.ASK_TO_SCORE_AGAIN)
        else:
            paid += paid_to(seat, won)
    return tuple(paid)
