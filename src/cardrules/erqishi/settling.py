"""Who pays, from what a score keeper is told. It checks that, and asks `payments`."""

from cardrules.core.checks import flag, step_reached, told_number
from cardrules.core.errors import Error
from cardrules.core.language import Phrase
from cardrules.core.limits import OPTION_NUMBER
from cardrules.core.outcomes import Payment
from cardrules.core.refusals import IllegalAction
from cardrules.erqishi import payments
from cardrules.erqishi.cards import SEATS
from cardrules.erqishi.messages import errors, refusals
from cardrules.erqishi.options import Rules
from cardrules.erqishi.scoring import Score, earned, possible_stakes, stakes_of

_GROUPS = 7
"""A winning hand has this many groups."""


def settle(
    stakes: Score | int | None,
    winner: int,
    discarder: int | None,
    hu: int | None,
    kun: bool,
    piao: bool,
    rules: Rules,
) -> tuple[Payment, ...]:
    """As `Game.settle`."""
    doublings = earned(flag("kun", kun), flag("piao", piao), rules)
    if stakes is None:
        if hu is None:
            raise errors.ASK_FOR_HU()
        due = _stakes_for_hu(told_number("hu", hu), doublings, rules)
    elif hu is not None or kun or piao:
        raise errors.STAKES_AND_HU()
    else:
        due = _checked_stakes(stakes, rules)
    if discarder is not None and isinstance(stakes, Score) and stakes.card is None:
        raise errors.DEALT_HAND_HAS_NO_DISCARDER()
    told_number("winner", winner, 0, SEATS - 1)
    if discarder is not None and told_number("discarder", discarder, 0, SEATS - 1) == winner:
        raise errors.OWN_DISCARD()
    if discarder is not None and not rules.win_on_discard:
        raise errors.NO_WIN_ON_DISCARD()
    return payments.for_a_win(due, winner, discarder, rules)


def _stakes_for_hu(hu: int, doublings: tuple[str, ...], rules: Rules) -> int:
    if hu < rules.minimum_hu:
        raise IllegalAction(refusals.TOO_FEW_POINTS(hu=hu, minimum=rules.minimum_hu))
    if hu > _GROUPS * max(max(points) for _, points in rules.points):
        raise errors.TOO_MANY_HU(hu=hu)
    return stakes_of(step_reached(rules.stakes, hu, below=0), doublings, rules)


def _checked_stakes(stakes: Score | int, rules: Rules) -> int:
    if isinstance(stakes, Score):
        if stakes.rules != rules:
            raise Error("That score is for other rules. Settle it with the game that scored it.")
        return stakes.stakes
    if told_number("stakes", stakes, 1, 4 * OPTION_NUMBER) not in (
        possible := possible_stakes(rules)
    ):
        listed = Phrase(", ".join(map(str, possible)), "、".join(map(str, possible)))
        raise errors.NO_SUCH_STAKES(stakes=stakes, possible=listed)
    return stakes
