"""Mahjong's payments with no game in progress: what a host may ask, and the checks on it."""

from collections.abc import Mapping
from typing import get_args

from cardrules.core.errors import Error, quote
from cardrules.core.options import choose, flag, number, own_rules
from cardrules.core.outcomes import Payment
from cardrules.mahjong import payments
from cardrules.mahjong.cards import SEATS
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.judging import is_a_way_to_win
from cardrules.mahjong.rules import DEFAULT, Rules
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.systems.reading import (
    FROM_ANOTHER_SEAT,
    OPENING,
    WAYS,
    Way,
    Win,
)
from cardrules.mahjong.systems.system import LIMIT, Ending, Fed, Feeding, Liability

_MOST_SHOWN = 20 * LIMIT
"""More tai than any bonus tiles and open sets can show."""


def settle(
    fans: Mapping[int, int | Score],
    *,
    by: Way,
    source: int | None = None,
    liable: int | None = None,
    liable_for: Feeding = "twelve_tiles",
    rules: Rules = DEFAULT,
    stock_size: int | None = None,
    fresh: bool = False,
) -> tuple[Payment, ...]:
    """Who pays whom for a win. `fans` gives each winning seat its `Score`, or only its fan.

    `source` is the discarder, the declarer of a robbed kong or, for a replacement tile, the seat
    that discarded into the kong. `liable` is the seat whose liability holds for the winner's
    self-draw, and `liable_for` says why.

    Horses, and whatever turns on the hand itself in Singapore, need the `Score`. Singapore also
    asks how many tiles are left to draw, and whether the winning tile is `fresh`.
    """
    if not isinstance(fans, Mapping):
        raise Error(f"fans must map each winning seat to its fan, not be {quote(fans)}.")
    check_winners(len(fans), choose("value for by", by, WAYS), own_rules(rules, Rules))
    least, most = (0, LIMIT) if rules._system.passes_cap else (rules.minimum_fan, rules.cap)
    for seat, won in fans.items():
        number("A winning seat", seat, 0, SEATS - 1)
        if not isinstance(won, Score):
            number("A winner's fan", won, least, most)
        elif won.by != by:
            raise Error(f"Seat {seat}'s score is for a win by {won.by}, not by {by}.")
        elif won._rules != rules:
            raise Error(f"Seat {seat}'s score is for other rules. Give settle the same rules=.")
    for name, payer in (("source", source), ("liable", liable)):
        if payer is not None and number(name, payer, 0, SEATS - 1) in fans:
            raise Error(f"{name} is seat {payer}, which is a winner.")
    if source is None and by in FROM_ANOTHER_SEAT:
        raise Error(f"A win by {by} needs source, the seat that gave up the tile.")
    if source is not None and by not in (*FROM_ANOTHER_SEAT, "replacement"):
        raise Error(f"A win by {by} has no source.")
    if not is_a_way_to_win(by, rules):
        raise Error("Under win_on_discard=False nobody wins on a discard.", "本桌只能自摸。")
    if by == "bonus_replacement" and rules.bonus_tiles == "none":
        raise Error('Under bonus_tiles="none" nobody wins by bonus_replacement.', "本桌没有花牌。")
    if liable is not None and by in OPENING:
        raise Error(f"The {by} win comes before any set is fed, so no seat is liable.")
    if liable is not None and not rules._system.feedings:
        raise Error(f'No set makes its feeder liable under scoring="{rules.scoring}".')
    reason = choose("value for liable_for", liable_for, get_args(Feeding))
    if liable is not None and reason not in rules._system.feedings:
        raise Error(
            f'Under scoring="{rules.scoring}" nobody is liable for {reason}. '
            f"Give liable_for as one of: {', '.join(rules._system.feedings)}."
        )
    owed = () if liable is None else (Liability(min(fans), liable, reason),)
    if owed and isinstance(won := fans[min(fans)], Score) and not _shows(won, owed[0], rules):
        raise Error(f"Nobody is liable for {reason}: the winner's open sets don't show it.")
    _check_the_stock(by, stock_size, fresh, rules)
    ending = Ending(by, source, owed, stock_size=stock_size, is_fresh=fresh)
    return tuple(payments.for_wins(fans, ending, rules))


def settle_one(
    score: Score,
    winner: int,
    *,
    winners: int,
    source: int | None,
    liable: int | None,
    rules: Rules,
    stock_size: int | None = None,
    fresh: bool = False,
) -> tuple[Payment, ...]:
    """What one scored hand is paid, where East is seat 0 and the other hands are unknown.

    With no `source`, an offered tile came from the seat before. Fellow winners pay nothing.
    """
    if score.by == "humanly" and source:
        raise Error(
            "A humanly win is on the dealer's discard, so its source can only be east.",
            "人和胡的是庄家打出的牌，放炮的只能是东家。",
        )
    if source is None and score.by in FROM_ANOTHER_SEAT:
        source = 0 if score.by == "humanly" else (winner - 1) % SEATS
    in_order = [(winner + step) % SEATS for step in range(SEATS)]
    fans = dict.fromkeys([seat for seat in in_order if seat != source][:winners], score)
    fed = "twelve_tiles" if liable is None else _what_was_fed(score, winner, liable, rules)
    paid = settle(
        fans,
        by=score.by,
        source=source,
        liable=liable,
        liable_for=fed,
        rules=rules,
        stock_size=stock_size,
        fresh=fresh,
    )
    return tuple(each for each in paid if each.payee == winner)


def check_winners(winners: int, by: Way, rules: Rules) -> None:
    """Raise `Error` unless this many seats can win together in this way."""
    if number("The number of winners", winners, 1, SEATS - 1) > 1:
        if by not in FROM_ANOTHER_SEAT:
            raise Error(f"A win by {by} has one winner, not {winners}.")
        if rules.winners == "nearest":
            raise Error(f'Under winners="nearest" there is one winner, not {winners}.')


def may_be_owed(
    claimed: Liability,
    sets: tuple[Group, ...],
    win: Win,
    earlier: tuple[Liability, ...],
    rules: Rules,
) -> bool:
    """Whether feeding one of a seat's open sets, as its last, brings this liability."""
    # A seat may have shown more tai since it reached the limit. Then that set reaches a higher one.
    caps = range(rules.cap, _MOST_SHOWN) if claimed.reason == "limit" else (rules.cap,)
    return any(
        claimed.reason
        in rules._system.fed(
            Fed((*sets[:place], *sets[place + 1 :], last), win, claimed.payer, earlier),
            rules._terms._replace(cap=cap),
        )
        for cap in caps
        for place, last in enumerate(sets)
        if last.is_open
    )


def _check_the_stock(by: Way, stock_size: int | None, fresh: bool, rules: Rules) -> None:
    if flag("fresh", fresh) and stock_size is None:
        raise Error("A fresh tile matters only near the end of the stock, so give stock_size too.")
    if fresh and by == "robbed_kong":
        raise Error(
            "A robbed tile is never fresh: its other copies are in an open pung.",
            "被抢杠的牌已经碰过，不是生张。",
        )
    if stock_size is not None:
        number("stock_size", stock_size, 0, 0 if by == "last_tile" else len(rules._deck))


def _shows(score: Score, claimed: Liability, rules: Rules) -> bool:
    assert score._win is not None
    return may_be_owed(claimed, score.sets, score._win, (), rules)


def _what_was_fed(score: Score, winner: int, liable: int, rules: Rules) -> Feeding:
    for reason in rules._system.feedings:
        if _shows(score, Liability(winner, liable, reason), rules):
            return reason
    raise Error(
        "Nobody is liable for this hand: none of its open sets makes its feeder pay for all.",
        "这手牌没有要包赔的吃、碰、杠。",
    )
