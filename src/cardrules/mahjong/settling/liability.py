"""Why a seat pays for all (包), and whether we were told enough to know that one does."""

from collections.abc import Callable
from typing import get_args

from cardrules.core.checks import choose
from cardrules.core.errors import Error
from cardrules.core.outcomes import Payment
from cardrules.mahjong import missing_facts, payments
from cardrules.mahjong.cards import SEATS
from cardrules.mahjong.messages import errors
from cardrules.mahjong.options import Rules
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.settling.told import Fans, Told, scores_in
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, Way
from cardrules.mahjong.systems.system import Ending, Liability, LiableFor


def possible_reasons(fans: Fans, by: Way, told: Told, rules: Rules) -> tuple[LiableFor, ...]:
    """What the `liable` seat may have fed, as far as we are told."""
    liable, reason, reasons = told.liable, told.liable_for, rules.system.liable_for
    if reason is not None:
        choose("value for liable_for", reason, get_args(LiableFor))
        if liable is None:
            raise Error("liable_for says why a seat is liable, so give that seat as liable.")
        if reason not in reasons:
            raise Error(
                f'Under scoring="{rules.scoring}" nobody is liable for {reason}. '
                f"Give liable_for as one of: {', '.join(reasons)}."
            )
        reasons = (reason,)
    if liable is None or by in FROM_ANOTHER_SEAT:
        return ()
    if not reasons or not isinstance(won := fans[min(fans)], Score):
        return reasons
    if shown := tuple(each for each in reasons if _shows(won, each)):
        return shown
    if reason is None:
        raise errors.NOBODY_LIABLE()
    raise Error(f"Nobody is liable for {reason}: the winner's open sets don't show it.")


def check_who_pays_all(
    fans: Fans,
    told: Told,
    ending: Ending,
    pay: Callable[[Ending], tuple[Payment, ...]],
) -> None:
    """Raise where what we are told points to one seat paying for all, but doesn't settle it."""

    def changes_who_pays(other: Ending) -> bool:
        before, after = ([(p.payer, p.payee) for p in pay(each)] for each in (ending, other))
        return before != after

    is_named_twice = told.liable is not None and told.liable == told.source
    if is_named_twice and changes_who_pays(ending._replace(source_pays_all=True)):
        raise missing_facts.ask(errors.ASK_FOR_PAYS_ALL, "pays_all")
    may_be_fresh = told.fresh is None and ending.by == "discard" and told.stock_size is not None
    if may_be_fresh and changes_who_pays(ending._replace(is_fresh=True)):
        raise missing_facts.ask(errors.ASK_WHO_PAYS, "fresh")
    may_be_late = ending.by == "replacement" and told.stock_size is None
    if may_be_late and changes_who_pays(ending._replace(stock_size=0)):
        raise missing_facts.ask(errors.ASK_WHO_PAYS, "stock_size")
    if told.liable is not None or ending.by in FROM_ANOTHER_SEAT:
        return
    for winner, score in scores_in(fans).items():
        for reason in score.finish.rules.system.liable_for:
            owed = (Liability(winner, (winner + 1) % SEATS, reason),)
            if _shows(score, reason) and changes_who_pays(ending._replace(liabilities=owed)):
                raise missing_facts.ask(errors.ASK_FOR_LIABLE, "liable")


def _shows(score: Score, reason: LiableFor) -> bool:
    """Whether feeding this hand's open sets can bring that liability, in any winds that fit."""
    rules = score.finish.rules
    return any(
        # Which seats they are makes no difference.
        payments.may_be_owed(Liability(0, 1, reason), each.sets, each.finish.win, (), rules)
        for each in missing_facts.scored_again(score, winners=1).values()
        if reason != "limit" or each.fan == rules.cap  # This only saves a long search.
    )
