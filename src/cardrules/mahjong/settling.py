"""Who pays, from what a score keeper is told. It checks that, and asks `payments`."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, get_args

from cardrules.core.checks import choose, flag, listed, told_number
from cardrules.core.errors import Error, quote
from cardrules.core.outcomes import Payment
from cardrules.mahjong import missing_facts, payments
from cardrules.mahjong.arguments import check_winners
from cardrules.mahjong.cards import SEATS
from cardrules.mahjong.judging import is_a_way_to_win
from cardrules.mahjong.messages import errors
from cardrules.mahjong.options import Rules
from cardrules.mahjong.scoring import Score, horses_turned
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, OPENING, WAYS, Way
from cardrules.mahjong.systems.system import Count, Ending, Liability, LiableFor


class Told(NamedTuple):
    """The keywords of `Game.settle`, which says what each means."""

    source: int | None
    by: Way | None
    hits: Mapping[int, int] | None
    pays_all: bool | None
    liable: int | None
    liable_for: LiableFor | None
    thirteen_orphans: Collection[int]
    stock_size: int | None
    fresh: bool | None


def settle(fans: Mapping[int, int | Score], told: Told, rules: Rules) -> tuple[Payment, ...]:
    """As `Game.settle`."""
    source, by, hits, pays_all, liable, liable_for, thirteen_orphans, stock_size, fresh = told
    by = _way(fans, by, source, rules)
    _check_the_payers(fans, by, source, liable, pays_all, rules)
    _check_the_stock(by, stock_size, fresh, rules)
    wins = {seat: _counted(won, by, len(fans), rules) for seat, won in fans.items()}
    told_hits = _hits(fans, hits, 0 if by == "last_tile" else stock_size, rules)
    reasons = _liable_for(fans, by, liable, liable_for, rules)
    owed = [Liability(min(fans), liable, each) for each in reasons if liable is not None]
    ending = Ending(
        by,
        source,
        liabilities=tuple(owed[:1]),
        stock_size=stock_size,
        is_fresh=bool(fresh),
        orphans=_orphans(fans, thirteen_orphans),
        source_pays_all=bool(pays_all) and source is not None,
    )
    paid = _paid_in_every_case(wins, ending, told_hits, rules)
    if pays_all is None:
        _check_who_pays_all(wins, ending, liable, fresh, rules)
    if len(reasons) > 1:  # Any of them makes the same seat pay, so we name none.
        return tuple(
            payments.payment(each.payer, each.payee, each.amount, "liable")
            if each.reason == reasons[0]
            else each
            for each in paid
        )
    return paid


def may_have_been_fed(score: Score) -> bool:
    """Whether the kong whose replacement won could have been claimed from a discard."""
    has_open_kong = any(each.kind == "kong" and each.is_open for each in score.sets)
    return has_open_kong and not score.finish.win.second_kong


def way_of(fans: Mapping[int, int | Score], by: Way | None, source: int | None) -> Way:
    """How the deal was won: as we were told, or as a score or the source shows."""
    usual: Way = "self_draw" if source is None else "discard"
    shown = (won.by for won in fans.values() if isinstance(won, Score))
    return next(shown, usual) if by is None else by


def _way(fans: Mapping[int, int | Score], by: Way | None, source: int | None, rules: Rules) -> Way:
    """How the deal was won, once it is clear that the winners and their scores fit that way."""
    if not isinstance(fans, Mapping):
        raise Error(f"fans must map each winning seat to its fan, not be {quote(fans)}.")
    scores = {seat: won for seat, won in fans.items() if isinstance(won, Score)}
    by = way_of(fans, by, source)
    check_winners(len(fans), choose("value for by", by, WAYS), rules)
    for seat in fans:
        told_number("A winning seat", seat, 0, SEATS - 1)
    for seat, score in scores.items():
        if score.by != by:
            raise Error(f"Seat {seat}'s score is for a win by {score.by}, not by {by}.")
        if score.finish.rules != rules:
            raise Error(
                f"Seat {seat}'s score is for other rules. Settle with the game that scored it."
            )
        if (winners := score.finish.win.winners) > len(fans):
            raise Error(f"Seat {seat}'s score is for {winners} winners, but fans has {len(fans)}.")
    if not is_a_way_to_win(by, rules):
        raise errors.SELF_DRAW_ONLY()
    if by == "bonus_replacement" and rules.bonus_tiles == "none":
        raise errors.NO_BONUS_TILES()
    return by


def _check_the_payers(
    fans: Mapping[int, int | Score],
    by: Way,
    source: int | None,
    liable: int | None,
    pays_all: bool | None,
    rules: Rules,
) -> None:
    for name, payer in (("source", source), ("liable", liable)):
        if payer is not None and told_number(name, payer, 0, SEATS - 1) in fans:
            raise errors.WINNER_PAYS(name=name, seat=payer)
    if source is None and by in FROM_ANOTHER_SEAT:
        raise errors.ASK_FOR_SOURCE(by=by)
    if source is not None and by not in FROM_ANOTHER_SEAT:
        if by != "replacement":
            raise errors.HAS_NO_SOURCE(by=by)
        if any(isinstance(won, Score) and not may_have_been_fed(won) for won in fans.values()):
            raise errors.KONG_NOT_FED()
    if pays_all is not None and flag("pays_all", pays_all) and source is None and liable is None:
        raise errors.ASK_WHO_PAYS_ALL()
    if liable is not None and liable != source:
        if by in OPENING:
            raise errors.OPENING_WIN_HAS_NO_LIABLE(by=by)
        if not rules.system.liable_for:
            raise errors.NO_LIABILITIES(scoring=rules.scoring)


def _check_the_stock(by: Way, stock_size: int | None, fresh: bool | None, rules: Rules) -> None:
    if fresh is not None and flag("fresh", fresh) and stock_size is None:
        raise errors.ASK_FOR_STOCK_SIZE()
    if fresh and by == "robbed_kong":
        raise errors.ROBBED_TILE_IS_NOT_FRESH()
    if stock_size is not None:
        told_number("stock_size", stock_size, 0, 0 if by == "last_tile" else len(rules.deck))


def _counted(won: int | Score, by: Way, winners: int, rules: Rules) -> int | Score:
    """A bare fan as the referee would count it. A `Score` is scored again when it is paid."""
    if isinstance(won, Score):
        return won
    system, scoring = rules.system, rules.scoring_rules
    fan = min(told_number("A winner's fan", won), system.most_fan(scoring))
    count = Count((), (), max(fan, system.opening_fan(by, scoring)) if by in OPENING else fan)
    # The floor for three winners doesn't help a hand to the minimum.
    if (alone := system.floored(count, by, 1, scoring).fan) < rules.minimum_fan:
        raise errors.BELOW_THE_MINIMUM(fan=alone, minimum=rules.minimum_fan, unit=system.unit)
    return system.floored(count, by, winners, scoring).fan


def _hits(
    fans: Mapping[int, int | Score],
    hits: Mapping[int, int] | None,
    stock_size: int | None,
    rules: Rules,
) -> dict[int, int]:
    """How many horses hit for each winner, by its score or by `hits`."""
    turned = rules.horses if stock_size is None else horses_turned(stock_size, rules)
    if hits is not None and not isinstance(hits, Mapping):
        raise Error(f"hits must map a winning seat to a number of horses, not be {quote(hits)}.")
    told = {
        _winner("hits", seat, fans): told_number("A number of hits", count)
        for seat, count in (hits or {}).items()
    }
    if sum(told.values()) > turned:
        raise errors.TOO_MANY_HITS(hits=sum(told.values()), turned=turned)
    for seat, won in fans.items():
        if isinstance(won, Score) and not won.lacks_horses:
            if stock_size is not None and len(won.horses) != turned:
                raise errors.WRONG_HORSES_LEFT(given=len(won.horses), due=turned)
            if told.setdefault(seat, len(won.hits)) != len(won.hits):
                raise errors.OTHER_HITS(seat=seat, shown=len(won.hits), told=told[seat])
        elif hits is None and turned:
            raise missing_facts.ask(errors.ASK_FOR_HORSES, "horses")
    return told


def _orphans(fans: Mapping[int, int | Score], seats: Collection[int]) -> tuple[int, ...]:
    named = listed("thirteen_orphans", list(seats) if isinstance(seats, set) else seats)
    winners = tuple(_winner("thirteen_orphans", seat, fans) for seat in named)
    for seat in winners:
        if isinstance(won := fans[seat], Score) and all(s.kind != "orphans" for s in won.sets):
            raise errors.NOT_THIRTEEN_ORPHANS(seat=seat)
    return winners


def _winner(keyword: str, seat: object, winners: Collection[int]) -> int:
    if (checked := told_number(f"A seat in {keyword}", seat, 0, SEATS - 1)) not in winners:
        raise errors.NO_WINNER(keyword=keyword, seat=checked)
    return checked


def _liable_for(
    fans: Mapping[int, int | Score],
    by: Way,
    liable: int | None,
    reason: LiableFor | None,
    rules: Rules,
) -> tuple[LiableFor, ...]:
    """What the `liable` seat may have fed, as far as we are told."""
    reasons = rules.system.liable_for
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


def _shows(score: Score, reason: LiableFor) -> bool:
    """Whether feeding this hand's open sets can bring that liability, in any winds that fit."""
    rules, win = score.finish.rules, score.finish.win
    return any(
        payments.may_be_owed(
            Liability(0, 1, reason),  # Which seats they are makes no difference.
            score.sets,
            win._replace(seat_wind=own, round_wind=prevailing),
            (),
            rules,
        )
        for own, prevailing in missing_facts.winds_that_fit(win)
    )


def _paid_in_every_case(
    wins: Mapping[int, int | Score], ending: Ending, hits: Mapping[int, int], rules: Rules
) -> tuple[Payment, ...]:
    """The payments, which must be the same whatever each score left out."""
    paid: list[Payment] = []
    for seat, won in sorted(wins.items()):
        if isinstance(won, Score):
            cases = {
                case: _paid_to(seat, {**wins, seat: score}, ending, hits, rules)
                for case, score in missing_facts.scored_again(won, len(wins)).items()
            }
            paid += missing_facts.same_in_all(cases, errors.ASK_TO_SCORE_AGAIN)
        else:
            paid += _paid_to(seat, wins, ending, hits, rules)
    return tuple(paid)


def _paid_to(
    seat: int,
    wins: Mapping[int, int | Score],
    ending: Ending,
    hits: Mapping[int, int],
    rules: Rules,
) -> tuple[Payment, ...]:
    due = payments.for_wins(wins, ending, rules, hits)
    return tuple(each for each in due if each.payee == seat)


def _check_who_pays_all(
    wins: Mapping[int, int | Score],
    ending: Ending,
    liable: int | None,
    fresh: bool | None,
    rules: Rules,
) -> None:
    """Raise where what we are told points to one seat paying for all, but doesn't settle it."""

    def changes_who_pays(other: Ending) -> bool:
        before, after = (
            [(each.payer, each.payee) for each in _paid_in_every_case(wins, told, {}, rules)]
            for told in (ending, other)
        )
        return before != after

    is_named_twice = liable is not None and liable == ending.source
    if is_named_twice and changes_who_pays(ending._replace(source_pays_all=True)):
        raise missing_facts.ask(errors.ASK_FOR_PAYS_ALL, "pays_all")
    may_be_fresh = fresh is None and ending.by == "discard" and ending.stock_size is not None
    if may_be_fresh and changes_who_pays(ending._replace(is_fresh=True)):
        raise missing_facts.ask(errors.ASK_WHO_PAYS, "fresh")
    may_be_late = ending.by == "replacement" and ending.stock_size is None
    if may_be_late and changes_who_pays(ending._replace(stock_size=0)):
        raise missing_facts.ask(errors.ASK_WHO_PAYS, "stock_size")
    if liable is None and ending.by not in FROM_ANOTHER_SEAT:
        ((winner, won),) = wins.items()
        # Open sets don't prove the limit case: the last tai may have come from a flower.
        for reason in (each for each in rules.system.liable_for if each != "limit"):
            if isinstance(won, Score) and _shows(won, reason):
                owed = (Liability(winner, (winner + 1) % SEATS, reason),)
                if changes_who_pays(ending._replace(liabilities=owed)):
                    raise missing_facts.ask(errors.ASK_FOR_LIABLE, "liable")
