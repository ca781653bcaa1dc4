"""Singapore's tai (台): all that fits adds up, to the cap, and a careless discard pays for all."""

from cardrules.core.language import Phrase
from cardrules.mahjong.cards import DRAGONS, HONOURS, TERMINALS, Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.systems import patterns as has
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, Holding, Reading, Win, reading
from cardrules.mahjong.systems.system import (
    LIMIT,
    Bill,
    ClaimedSet,
    Count,
    Ending,
    LiableFor,
    Pattern,
    ScoringRules,
    System,
    Winner,
    Words,
    added_up,
    by_flowers,
    flowers_of,
    items,
    self_draw,
    total,
)

LATE_FOR_A_KONG = 7
"""With fewer tiles than this left to draw, a fresh tile that is claimed for a kong pays for all."""
LATE_FOR_A_WIN = 5
"""Likewise for one that is won on."""


def _concealed(hand: Reading) -> bool:
    return hand.win.is_drawn and not hand.holding.opened


def _plain_chows(hand: Reading) -> bool:
    """Four chows, not all open; a pair that scores nothing; and two waits on another's tile."""
    scoring = {*DRAGONS, has.wind_tile(hand.win.seat_wind), has.wind_tile(hand.win.round_wind)}
    return (
        has.all_chows(hand)
        and hand.holding.opened < 4
        and (hand.honour_pair is None or hand.honour_pair not in scoring)
        and (hand.win.is_drawn or hand.holding.has_two_waits)
    )


SHOWN = {
    "dragon": Pattern("Dragon pung", "三元牌", 1, has.dragons),
    "seat_wind": Pattern("Seat wind", "门风", 1, has.seat_wind),
    "round_wind": Pattern("Round wind", "圈风", 1, has.round_wind),
    "own_flower": Pattern("Own flower", "正花", 1, has.own_flowers),
    "flower_set": Pattern("Set of flowers", "一套花", 1, has.flower_sets),
    "animal": Pattern("Animal", "动物", 1, has.animals),
    "all_animals": Pattern("All four animals", "四只动物", 1, lambda hand: has.animals(hand) == 4),
}
"""The tai that bonus tiles and open sets show to the table."""

PATTERNS = SHOWN | {
    "concealed": Pattern("Concealed hand", "门清", 1, _concealed),
    "robbed_kong": Pattern("Robbing a kong", "抢杠", 1, has.won_by("robbed_kong")),
    "replacement": Pattern("Kong's replacement", "杠上", 1, has.won_by("replacement")),
    "bonus_replacement": Pattern(
        "Bonus tile's replacement", "花上", 1, has.won_by("bonus_replacement")
    ),
    "last_tile": Pattern("Last tile", "海底捞月", 1, has.won_by("last_tile")),
    "all_chows": Pattern(
        "All chows", "平胡", 4, lambda hand: _plain_chows(hand) and not hand.win.bonus
    ),
    "lesser_chows": Pattern(
        "Lesser all chows", "臭平胡", 1, lambda hand: _plain_chows(hand) and bool(hand.win.bonus)
    ),
    "small_dragons": Pattern("Small three dragons", "小三元", 1, has.small_dragons),
    "all_pungs": Pattern("All pungs", "对对胡", 2, has.all_pungs),
    "half_flush": Pattern("Half flush", "混一色", 2, has.half_flush),
    "terminals_and_honours": Pattern(
        "Terminals and honours", "混幺九", 2, has.terminal_and_honour_pungs
    ),
    "small_winds": Pattern("Small four winds", "小四喜", 2, has.small_winds),
    "full_flush": Pattern("Full flush", "清一色", 4, has.full_flush),
    "big_dragons": Pattern("Big three dragons", "大三元", LIMIT, has.big_dragons),
    "big_winds": Pattern("Big four winds", "大四喜", LIMIT, has.big_winds),
    "all_honours": Pattern("All honours", "字一色", LIMIT, has.all_honours),
    "all_terminals": Pattern("All terminals", "清幺九", LIMIT, has.all_terminals),
    "thirteen_orphans": Pattern("Thirteen orphans", "十三幺", LIMIT, has.thirteen_orphans),
    "four_kongs": Pattern("Four kongs", "十八罗汉", LIMIT, has.four_kongs),
    "kong_on_kong": Pattern("Kong on kong", "杠杠胡", LIMIT, has.kong_on_kong),
    "concealed_pungs": Pattern(
        "Four concealed pungs",
        "坎坎胡",
        LIMIT,
        lambda hand: has.all_pungs(hand) and _concealed(hand),
    ),
    "nine_gates": Pattern("Nine gates", "九莲宝灯", LIMIT, has.pure_gates),
    "heavenly": Pattern("Heavenly win", "天胡", LIMIT, has.won_by("heavenly")),
    "earthly": Pattern("Win on the first draw", "地胡（首摸）", LIMIT, has.won_by("earthly")),
    "humanly": Pattern(
        "Win on the dealer's first discard", "地胡（庄家首打）", LIMIT, has.won_by("humanly")
    ),
}

SEVEN_PAIRS = {"seven_pairs": Pattern("Seven pairs", "七对", 0, has.seven_pairs)}
"""It adds like any other, at the tai of its own option."""

FLOWER_WINS = {"eight_flowers": Pattern("Eight flowers", "花胡", LIMIT)}
"""It wins whatever the tiles, and nothing is added to it."""

_WORDS = Words(Phrase("Chicken hand", "鸡胡"), Phrase("Cap", "满台"))


class Singapore(System):
    """新加坡麻将."""

    title = Phrase("Singapore mahjong", "新加坡麻将")
    unit = Phrase("tai", "台")
    patterns = PATTERNS | FLOWER_WINS
    liable_for = ("dragons", "winds", "limit")
    counts_waits = winners_may_pay = True

    def count(self, hand: Reading, rules: ScoringRules) -> Count:
        """All that fits, to the cap."""
        return added_up(SEVEN_PAIRS | PATTERNS, hand, rules, _WORDS)

    def flower_win(self, win: Win, rules: ScoringRules) -> Count | None:
        """Eight win on any drawn tile. Seven don't."""
        wins = flowers_of(win) == 8 and win.is_drawn
        return by_flowers(FLOWER_WINS, "eight_flowers", rules, _WORDS) if wins else None

    def liabilities_for(self, seat: ClaimedSet, rules: ScoringRules) -> list[LiableFor]:
        """The third dragon set, the fourth wind set, or a pung that reaches the limit."""
        *before, made = seat.sets
        found = super().liabilities_for(seat, rules)
        if _reaches_the_limit(made.cards[0], tuple(before), seat.win, rules):
            found.append("limit")
        return found

    def feeder_pays_kong(self, stock_size: int) -> bool:
        """A tile that is claimed for a kong is always fresh: the other three were hidden."""
        return stock_size < LATE_FOR_A_KONG

    def bill(self, ending: Ending, rules: ScoringRules) -> Bill:
        """A robbed kong is paid as a discard, and thirteen orphans as a self-draw."""
        hand, source, left = ending.hand, ending.source, ending.stock_size
        if ending.by in FROM_ANOTHER_SEAT:
            if ending.orphans:
                return Bill(True, source if rules.discard_payment == "shooter" else None, "discard")
            danger = _danger(hand, rules) if hand else None
            if not danger and ending.is_fresh and left is not None and left < LATE_FOR_A_WIN:
                danger = "fresh_tile"
            return Bill(False, source, danger) if danger else Bill(as_self_draw=False)
        if hand and not hand.is_complete:
            return Bill(as_self_draw=True)
        # The replacement has been drawn since the kong was fed.
        if source is not None and left is not None and self.feeder_pays_kong(left + 1):
            return Bill(True, source, "fed_kong")
        return self_draw(ending.latest)


def _danger(hand: Winner, rules: ScoringRules) -> str | None:
    """Why the winner's open sets gave warning of this tile, if they did."""
    tile, opened = hand.tile, [each for each in hand.sets if each.is_open]
    alike = [each.cards[0] for each in opened if each.kind != "chow"]
    if sum(each.cards[0].suit == tile.suit for each in opened) >= 3:
        return "one_suit"
    if tile in TERMINALS and len(TERMINALS.intersection(alike)) >= 3:
        return "terminals"
    if tile in DRAGONS and (DRAGONS - {tile}).issubset(alike):
        return "dragons"
    if hand.fan == rules.cap and _reaches_the_limit(tile, hand.sets, hand.win, rules):
        return "limit"
    return None


def _reaches_the_limit(tile: Tile, sets: tuple[Group, ...], win: Win, rules: ScoringRules) -> bool:
    """Whether a pung of this honour would take a seat's shown tai from below the cap up to it."""
    if tile not in HONOURS:
        return False
    opened = tuple(each for each in sets if each.is_open)
    before, after = (
        total(items(SHOWN, reading(shown, 0, tile, win, Holding()), rules))
        for shown in (opened, (*opened, Group("pung", (tile,) * 3)))
    )
    return before < rules.cap <= after
