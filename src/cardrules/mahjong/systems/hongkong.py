"""Hong Kong's 清章: all that fits adds up, to the cap."""

from cardrules.core.language import Phrase
from cardrules.mahjong.systems import patterns as has
from cardrules.mahjong.systems.reading import ON_A_DISCARD, Reading, Win
from cardrules.mahjong.systems.system import (
    LIMIT,
    Bill,
    Count,
    Ending,
    Pattern,
    ScoringRules,
    System,
    Words,
    added_up,
    by_flowers,
    flowers_of,
    self_draw,
)


def _no_flower(hand: Reading) -> bool:
    return hand.win.bonus is not None and not hand.win.bonus


def _concealed(hand: Reading) -> bool:
    return not hand.holding.declared


def _concealed_pungs(hand: Reading) -> bool:
    return has.all_pungs(hand) and _concealed(hand) and (hand.win.is_drawn or hand.won_on_the_pair)


def _nine_gates(hand: Reading) -> bool:
    return has.pure_gates(hand) or (hand.holding.gates == "any" and hand.win.is_drawn)


PATTERNS = {
    "all_chows": Pattern("All chows", "平糊", 1, has.all_chows),
    "self_draw": Pattern("Self-draw", "自摸", 1, lambda hand: hand.win.is_drawn),
    "dragon": Pattern("Dragon pung", "三元牌", 1, has.dragons),
    "seat_wind": Pattern("Seat wind", "门风", 1, has.seat_wind),
    "round_wind": Pattern("Round wind", "圈风", 1, has.round_wind),
    "no_bonus": Pattern("No flowers", "无花", 1, _no_flower),
    "own_flower": Pattern("Own flower", "正花", 1, has.own_flowers),
    "flower_set": Pattern("Set of flowers", "一台花", 1, has.flower_sets),
    "concealed": Pattern("Concealed hand", "门前清", 0, _concealed),
    "robbed_kong": Pattern("Robbing a kong", "抢杠", 1, has.won_by("robbed_kong")),
    "replacement": Pattern("Kong's replacement", "杠上自摸", 1, has.won_by("replacement")),
    "last_tile": Pattern("Last tile", "海底捞月", 1, has.won_by("last_tile")),
    "terminals_and_honours": Pattern(
        "Terminals and honours", "花幺", 1, has.terminal_and_honour_pungs
    ),
    "all_pungs": Pattern("All pungs", "对对糊", 3, has.all_pungs),
    "half_flush": Pattern("Half flush", "混一色", 3, has.half_flush),
    "small_dragons": Pattern("Small three dragons", "小三元", 3, has.small_dragons),
    "big_dragons": Pattern("Big three dragons", "大三元", 5, has.big_dragons),
    "full_flush": Pattern("Full flush", "清一色", 7, has.full_flush),
    "small_winds": Pattern("Small four winds", "小四喜", LIMIT, has.small_winds),
    "big_winds": Pattern("Big four winds", "大四喜", LIMIT, has.big_winds),
    "all_honours": Pattern("All honours", "字一色", LIMIT, has.all_honours),
    "all_terminals": Pattern("All terminals", "清幺九", LIMIT, has.all_terminals),
    "thirteen_orphans": Pattern("Thirteen orphans", "十三幺", LIMIT, has.thirteen_orphans),
    "four_kongs": Pattern("Four kongs", "十八罗汉", LIMIT, has.four_kongs),
    "concealed_pungs": Pattern("Four concealed pungs", "坎坎糊", LIMIT, _concealed_pungs),
    "nine_gates": Pattern("Nine gates", "九子连环", LIMIT, _nine_gates),
    "kong_on_kong": Pattern("Kong on kong", "杠上杠自摸", LIMIT, has.kong_on_kong),
    "heavenly": Pattern("Heavenly win", "天糊", LIMIT, has.won_by("heavenly")),
    "humanly": Pattern("Win on the dealer's first discard", "地糊", LIMIT, has.won_by("humanly")),
}

SEVEN_PAIRS = {"seven_pairs": Pattern("Seven pairs", "七对子", 0, has.seven_pairs)}
"""It adds like any other, at the fan of its own option."""

FLOWER_WINS = {
    "seven_flowers": Pattern("Seven flowers", "花糊", 3),
    "eight_flowers": Pattern("Eight flowers", "大花糊", LIMIT),
}
"""These win whatever the tiles, and nothing is added to them."""

_WORDS = Words(Phrase("Chicken hand", "鸡糊"), Phrase("Cap", "爆棚"))


class HongKong(System):
    """清章."""

    title = Phrase("Hong Kong mahjong", "港式麻雀")
    patterns = PATTERNS | FLOWER_WINS
    liable_for = ("twelve_tiles", "dragons")

    def count(self, hand: Reading, rules: ScoringRules) -> Count:
        """All that fits, to the cap."""
        return added_up(SEVEN_PAIRS | PATTERNS, hand, rules, _WORDS)

    def flower_win(self, win: Win, rules: ScoringRules) -> Count | None:
        """Eight win on any drawn tile. Seven win only at the start, or as a flower is replaced."""
        if flowers_of(win) == 8 and win.is_drawn:
            return by_flowers(FLOWER_WINS, "eight_flowers", rules, _WORDS)
        if flowers_of(win) == 7 and win.by in ("heavenly", "earthly", "bonus_replacement"):
            return by_flowers(FLOWER_WINS, "seven_flowers", rules, _WORDS)
        return None

    def bill(self, ending: Ending, rules: ScoringRules) -> Bill:
        """A robbed kong's declarer pays all. So does the latest liable (包后不包先)."""
        if ending.by in ON_A_DISCARD:
            return Bill(as_self_draw=False)
        if ending.by == "robbed_kong":
            return Bill(True, ending.source, "robbed_kong")
        if ending.hand and not ending.hand.is_complete:
            return Bill(as_self_draw=True)
        return self_draw(ending.latest)
