"""Checking that what `settle` is told could all be true of one deal."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from cardrules.core.checks import choose, flag, listed, told_number
from cardrules.core.errors import Error, quote
from cardrules.mahjong import missing_facts
from cardrules.mahjong.arguments import check_winners
from cardrules.mahjong.cards import SEATS
from cardrules.mahjong.judging import is_a_way_to_win
from cardrules.mahjong.messages import errors
from cardrules.mahjong.options import Rules
from cardrules.mahjong.scoring import Score, horses_turned
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, OPENING, WAYS, Way
from cardrules.mahjong.systems.system import LiableFor

Fans = Mapping[int, int | Score]
"""Each winner's `Score`, or only its fan."""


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


def scores_in(fans: Fans) -> dict[int, Score]:
    """The winners that have a `Score`."""
    return {seat: won for seat, won in fans.items() if isinstance(won, Score)}


def may_have_been_fed(score: Score) -> bool:
    """Whether the kong whose replacement won could have been claimed from a discard."""
    has_open_kong = any(each.kind == "kong" and each.is_open for each in score.sets)
    return has_open_kong and not score.finish.win.second_kong


def way_of(fans: Fans, told: Told) -> Way:
    """How the deal was won: as we were told, or as a score or the source shows."""
    usual: Way = "self_draw" if told.source is None else "discard"
    shown = (score.by for score in scores_in(fans).values())
    return next(shown, usual) if told.by is None else told.by


def read_way(fans: Fans, told: Told, rules: Rules) -> Way:
    """How the deal was won, once it is clear that the winners, payers and stock fit that way."""
    if not isinstance(fans, Mapping):
        raise Error(f"fans must map each winning seat to its fan, not be {quote(fans)}.")
    by = choose("value for by", way_of(fans, told), WAYS)
    check_winners(len(fans), by, rules)
    for seat in fans:
        told_number("A winning seat", seat, 0, SEATS - 1)
    _check_the_scores(fans, by, rules)
    if not is_a_way_to_win(by, rules):
        raise errors.SELF_DRAW_ONLY()
    if by == "bonus_replacement" and rules.bonus_tiles == "none":
        raise errors.NO_BONUS_TILES()
    _check_the_payers(fans, by, told, rules)
    _check_the_stock(by, told.stock_size, told.fresh, rules)
    return by


def read_hits(fans: Fans, by: Way, told: Told, rules: Rules) -> dict[int, int]:
    """How many horses hit for each winner, by its score or by `hits`."""
    stock_size = 0 if by == "last_tile" else told.stock_size
    turned = rules.horses if stock_size is None else horses_turned(stock_size, rules)
    if told.hits is not None and not isinstance(told.hits, Mapping):
        given = quote(told.hits)
        raise Error(f"hits must map a winning seat to a number of horses, not be {given}.")
    hits = {
        _winner("hits", seat, fans): told_number("A number of hits", count)
        for seat, count in (told.hits or {}).items()
    }
    for seat, won in fans.items():
        if isinstance(won, Score) and not won.lacks_horses:
            if stock_size is not None and len(won.horses) != turned:
                raise errors.WRONG_HORSES_LEFT(given=len(won.horses), due=turned)
            if hits.setdefault(seat, len(won.hits)) != len(won.hits):
                raise errors.OTHER_HITS(seat=seat, shown=len(won.hits), told=hits[seat])
        elif told.hits is None and turned:
            raise missing_facts.ask(errors.ASK_FOR_HORSES, "horses")
    if sum(hits.values()) > turned:
        raise errors.TOO_MANY_HITS(hits=sum(hits.values()), turned=turned)
    return hits


def read_orphans(fans: Fans, by: Way, told: Told) -> tuple[int, ...]:
    """The winners that are said to have thirteen orphans."""
    seats = told.thirteen_orphans
    named = listed("thirteen_orphans", list(seats) if isinstance(seats, set | frozenset) else seats)
    winners = tuple(_winner("thirteen_orphans", seat, fans) for seat in named)
    for seat in winners:
        if isinstance(won := fans[seat], Score) and all(s.kind != "orphans" for s in won.sets):
            raise errors.NOT_THIRTEEN_ORPHANS(seat=seat)
    has_a_set = by == "replacement" or (told.liable is not None and by not in FROM_ANOTHER_SEAT)
    if winners and has_a_set:
        raise errors.ORPHANS_HAVE_NO_SET()
    return winners


def _check_the_scores(fans: Fans, by: Way, rules: Rules) -> None:
    for seat, score in scores_in(fans).items():
        if score.by != by:
            raise Error(f"Seat {seat}'s score is for a win by {score.by}, not by {by}.")
        if score.finish.rules != rules:
            raise Error(
                f"Seat {seat}'s score is for other rules. Settle with the game that scored it."
            )
        if (winners := score.finish.win.winners) > len(fans):
            raise Error(f"Seat {seat}'s score is for {winners} winners, but fans has {len(fans)}.")
    scores = scores_in(fans).values()
    if len({each.tile for each in scores if each.is_tile_named}) > 1:
        raise errors.SCORES_DIFFER(what=errors.WINNING_TILE)
    if len({tuple(sorted(each.horses)) for each in scores if not each.lacks_horses}) > 1:
        raise errors.SCORES_DIFFER(what=errors.THE_HORSES)
    if len({each.finish.shapes.wild for each in scores}) > 1:
        raise errors.SCORES_DIFFER(what=errors.THE_WILD)


def _check_the_payers(fans: Fans, by: Way, told: Told, rules: Rules) -> None:
    source, liable, pays_all = told.source, told.liable, told.pays_all
    for name, payer in (("source", source), ("liable", liable)):
        if payer is not None and told_number(name, payer, 0, SEATS - 1) in fans:
            raise errors.WINNER_PAYS(name=name, seat=payer)
    if source is None and by in FROM_ANOTHER_SEAT:
        raise errors.ASK_FOR_SOURCE(by=by)
    if source is not None and by not in FROM_ANOTHER_SEAT:
        if by != "replacement":
            raise errors.HAS_NO_SOURCE(by=by)
        if not all(map(may_have_been_fed, scores_in(fans).values())):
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


def _winner(keyword: str, seat: object, winners: Collection[int]) -> int:
    if (checked := told_number(f"A seat in {keyword}", seat, 0, SEATS - 1)) not in winners:
        raise errors.NO_WINNER(keyword=keyword, seat=checked)
    return checked
