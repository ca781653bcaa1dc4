"""Who pays, and how much: for a win, and during play."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardrules.core.claims import others
from cardrules.core.outcomes import Payment
from cardrules.mahjong.cards import ANIMALS, FLOWER_SETS, OWN_FLOWERS, SEATS, Tile, Wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.messages import results
from cardrules.mahjong.options import KongSort, Rules
from cardrules.mahjong.scoring import Score, price, share
from cardrules.mahjong.systems.reading import Win
from cardrules.mahjong.systems.system import LIMIT, Bill, ClaimedSet, Ending, Liability, Winner

_BITES = (frozenset(ANIMALS[:2]), frozenset(ANIMALS[2:]))
"""The cat bites the mouse, and the rooster the centipede."""
_WHOLE_SETS = (*FLOWER_SETS, frozenset(ANIMALS))
_MOST_SHOWN = 20 * LIMIT
"""More tai than any bonus tiles and open sets can show."""
_WORDINGS = results.PAYMENTS | results.TOLD_PAYMENTS


class Shares(NamedTuple):
    """How many times the hand's worth a seat pays."""

    discarder: int
    bystander: int
    """Each other loser, on a discard."""
    self_draw: int
    """Each other seat, on a self-draw."""


SHARES = {"discarder": Shares(1, 0, 1), "shared": Shares(2, 1, 2), "shooter": Shares(4, 0, 2)}


def payment(payer: int, payee: int, amount: int, reason: str) -> Payment:
    """One payment, with the words for its reason."""
    return Payment(payer, payee, amount, reason, _WORDINGS[reason])


def for_wins(
    wins: Mapping[int, Score | int],
    ending: Ending,
    rules: Rules,
    hits: Mapping[int, int] | None = None,
) -> Iterator[Payment]:
    """The payments to these winners, each with its score or only its fan.

    `ending` has every seat's liabilities, and no hand. `hits` counts the horses that hit, for
    winners whose score doesn't show them.
    """
    for winner, won in sorted(wins.items()):
        bill = _bill(winner, won, ending, rules)
        fan, shown = (won.fan, len(won.hits)) if isinstance(won, Score) else (won, 0)
        pays = _prices(fan, (hits or {}).get(winner, shown), rules)
        if bill.as_self_draw:
            due = dict.fromkeys(others(winner, SEATS), (pays["self_draw"], "self_draw"))
        else:
            due = {seat: (pays["bystander"], "share") for seat in range(SEATS) if seat not in wins}
            due |= {seat: (pays["discarder"], "discard") for seat in due if seat == ending.source}
        if bill.liable is not None:
            due = {bill.liable: (sum(amount for amount, _ in due.values()), bill.reason)}
        yield from (
            payment(seat, winner, amount, why) for seat, (amount, why) in due.items() if amount
        )


def for_a_kong(
    seat: int, sort: KongSort, feeder: int | None, stock_size: int, rules: Rules
) -> list[Payment]:
    """What a kong is paid as it is made. Only a claimed one has a feeder."""
    amount, reason = dict(rules.kong_payments)[sort], f"{sort}_kong"
    if not amount:
        return []
    if feeder is not None and feeder_pays_kong(stock_size, rules):
        return [payment(feeder, seat, (SEATS - 1) * amount, reason)]
    return [payment(payer, seat, amount, reason) for payer in others(seat, SEATS)]


def feeder_pays_kong(stock_size: int, rules: Rules) -> bool:
    """Whether the discarder pays all three shares of a kong that is claimed at this point."""
    return rules.kong_feeder_pays or rules.system.feeder_pays_kong(stock_size)


def for_bites(
    seat: int,
    wind: Wind,
    before: tuple[Tile, ...],
    laid: tuple[Tile, ...],
    is_dealt: bool,
    rules: Rules,
) -> list[Payment]:
    """What a seat is paid (咬) for laying these tiles out. `is_dealt` means as dealt."""
    pair = (2, "dealt_bite") if is_dealt else (1, "bite")
    matches = dict.fromkeys((*_BITES, OWN_FLOWERS[wind]), pair)
    matches |= dict.fromkeys(_WHOLE_SETS, (2, "bonus_set"))
    return [
        payment(payer, seat, times * rules.bites, reason)
        for tiles, (times, reason) in matches.items()
        if rules.bites and tiles.issubset(before + laid) and not tiles.issubset(before)
        for payer in others(seat, SEATS)
    ]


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
        in rules.system.liabilities_for(
            ClaimedSet((*sets[:place], *sets[place + 1 :], last), win, claimed.payer, earlier),
            rules.scoring_rules._replace(cap=cap),
        )
        for cap in caps
        for place, last in enumerate(sets)
        if last.is_open
    )


def _prices(fan: int, hits: int, rules: Rules) -> dict[str, int]:
    """What each sort of loser in `Shares` pays: its shares, or what the house's own table asks."""
    one, shares = share(fan, hits, rules), SHARES[rules.discard_payment]._asdict()
    own = {payer: price(table, fan, hits, rules) for payer, table in rules.payment_table or ()}
    return {payer: times * one for payer, times in shares.items()} | own


def _bill(winner: int, won: Score | int, ending: Ending, rules: Rules) -> Bill:
    hand, has_orphans = None, winner in ending.orphans
    if isinstance(won, Score):
        hand = Winner(won.sets, won.tile, won.finish.win, won.fan, is_complete=not won.rest)
        has_orphans = any(each.kind == "orphans" for each in won.sets)
    own = ending._replace(
        liabilities=tuple(each for each in ending.liabilities if each.seat == winner),
        hand=hand,
        orphans=(winner,) if has_orphans else (),
    )
    bill = rules.system.bill(own, rules.scoring_rules)
    if ending.source_pays_all and bill.liable != ending.source:
        reason = "fed_kong" if ending.by == "replacement" else "pays_all"
        return Bill(bill.as_self_draw, ending.source, reason)
    return bill
