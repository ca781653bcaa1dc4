"""Guangdong's 鸡平胡: small hands add up to a cap, and special hands stand alone."""

from cardrules.core.language import Phrase
from cardrules.mahjong.systems import patterns as has
from cardrules.mahjong.systems.reading import ON_A_DISCARD, Reading, Way
from cardrules.mahjong.systems.system import (
    Bill,
    ClaimedSet,
    Count,
    Ending,
    Item,
    LiableFor,
    Pattern,
    ScoringRules,
    System,
    capped,
    completed,
    items,
    self_draw,
    total,
)

CHICKEN = {"chicken": Pattern("Chicken hand", "鸡胡", 0, lambda hand: True)}

ORDINARY = {
    "all_chows": Pattern("All chows", "平胡", 1, has.all_chows),
    "all_pungs": Pattern("All pungs", "碰碰胡", 2, has.all_pungs),
    "half_flush": Pattern("Half flush", "混一色", 2, has.half_flush),
}
"""These add up with the extras, to the cap."""

EXTRAS = {
    # A robbed kong counts as a self-draw.
    "self_draw": Pattern("Self-draw", "自摸", 1, lambda hand: hand.win.by not in ON_A_DISCARD),
    "seat_wind": Pattern("Seat wind", "门风", 1, has.seat_wind),
    "round_wind": Pattern("Round wind", "圈风", 1, has.round_wind),
    "dragon": Pattern("Dragon pung", "箭刻", 1, has.dragons),
}
_MOST_EXTRAS = 6
"""A self-draw, three dragon pungs, and a pung of both winds."""

SEVEN_PAIRS = {"seven_pairs": Pattern("Seven pairs", "七对", 0, has.seven_pairs)}
"""A special hand, with the fan of its own option."""

SPECIAL = {
    "full_flush": Pattern("Full flush", "清一色", 4, has.full_flush),
    "half_flush_pungs": Pattern(
        "Half flush with all pungs",
        "混碰",
        4,
        lambda hand: has.half_flush(hand) and has.all_pungs(hand),
    ),
    "full_flush_pungs": Pattern(
        "Full flush with all pungs",
        "清碰",
        5,
        lambda hand: has.full_flush(hand) and has.all_pungs(hand),
    ),
    "terminals_and_honours": Pattern(
        "Terminals and honours", "混幺九", 5, has.terminals_and_honours
    ),
    "small_dragons": Pattern("Small three dragons", "小三元", 5, has.small_dragons),
    "small_winds": Pattern("Small four winds", "小四喜", 5, has.small_winds),
    "all_honours": Pattern("All honours", "字一色", 6, has.all_honours),
    "all_terminals": Pattern("All terminals", "清幺九", 6, has.all_terminals),
    "big_dragons": Pattern("Big three dragons", "大三元", 6, has.big_dragons),
    "big_winds": Pattern("Big four winds", "大四喜", 6, has.big_winds),
    "nine_gates": Pattern("Nine gates", "九莲宝灯", 6, has.pure_gates),
    "thirteen_orphans": Pattern("Thirteen orphans", "十三幺", 6, has.thirteen_orphans),
}
"""These pass the cap. Only the highest counts, and nothing is added to it."""

OPENING = {
    "heavenly": Pattern("Heavenly win", "天和", 6, has.won_by("heavenly")),
    "earthly": Pattern("Earthly win", "地和", 6, has.won_by("earthly")),
    "humanly": Pattern("Humanly win", "人和", 6, has.won_by("humanly")),
}

FLOORS = {
    "replacement": Phrase("Floor for a replacement tile", "杠上开花"),
    "last_tile": Phrase("Floor for the last tile", "海底捞月"),
    "robbed_kong": Phrase("Floor for robbing a kong", "抢杠胡"),
    "three_winners": Phrase("Floor for three winners", "一炮三响"),
}


class Guangdong(System):
    """鸡平胡."""

    title = Phrase("Guangdong mahjong", "鸡平胡")
    patterns = CHICKEN | ORDINARY | SPECIAL
    liable_for = ("twelve_tiles", "dragons", "winds")

    def count(self, hand: Reading, rules: ScoringRules) -> Count:
        """Its best special hand or its ordinary count, whichever scores more."""
        if hand.holding.gates and rules.nine_gates == "any":
            hand = hand._replace(holding=hand.holding._replace(gates="pure"))
        count = capped(_ordinary(hand, rules) + items(EXTRAS, hand, rules), rules.cap)
        for special in items(SEVEN_PAIRS | SPECIAL | OPENING, hand, rules):
            if special.fan >= count.fan:  # Between equals, the last gives the score its name.
                count = Count((special,), (), special.fan)
        return count

    def floored(self, count: Count, by: Way, winners: int, rules: ScoringRules) -> Count:
        """Some ways of winning count at least the `floor`."""
        way = "three_winners" if winners == 3 and by not in FLOORS else by
        if way not in FLOORS or count.fan >= rules.floor:
            return count
        lift = Item(way, FLOORS[way], rules.floor - count.fan)
        return Count(count.patterns, (*count.adjustments, lift), rules.floor)

    def most_fan(self, rules: ScoringRules) -> int:
        """Special hands pass the cap."""
        return max(rules.cap, *(fan for code, fan in rules.fan if code in SEVEN_PAIRS | SPECIAL))

    def highest_possible(self, rules: ScoringRules) -> int:
        """The best ordinary count, special hand, opening win or floor."""
        fan = dict(rules.fan)
        sets = max(fan["all_chows"], fan["all_pungs"]) + fan["half_flush"]
        ordinary = min(rules.cap, max(sets, fan["chicken"]) + _MOST_EXTRAS)
        specials = [fan[code] for code in SEVEN_PAIRS | SPECIAL]
        return max(ordinary, *specials, *(row.fan for row in OPENING.values()), rules.floor)

    def opening_fan(self, by: Way, rules: ScoringRules) -> int:
        """Opening wins pass the cap too."""
        return OPENING[by].fan

    def liabilities_for(self, seat: ClaimedSet, rules: ScoringRules) -> list[LiableFor]:
        """A seat answers only for the first hand that it brings to twelve tiles (包先不包后)."""
        has_fed = any(
            old.payer == seat.payer and old.reason == "twelve_tiles" for old in seat.earlier
        )
        return [each for each in completed(seat.sets) if not (has_fed and each == "twelve_tiles")]

    def bill(self, ending: Ending, rules: ScoringRules) -> Bill:
        """A robbed kong's declarer or a kong's feeder pays all, or else the earliest liable."""
        if ending.by in ON_A_DISCARD:
            return Bill(as_self_draw=False)
        if ending.source is not None:
            return Bill(
                True, ending.source, "robbed_kong" if ending.by == "robbed_kong" else "fed_kong"
            )
        return self_draw(ending.earliest)


def _ordinary(hand: Reading, rules: ScoringRules) -> tuple[Item, ...]:
    found = items(ORDINARY, hand, rules)
    if has.all_chows(hand) and not rules.patterns_add:
        found = (max(found, key=lambda item: item.fan),)
    # Any hand is a chicken hand, so it is the pattern wherever the others come to less.
    chicken = items(CHICKEN, hand, rules)
    return found if found and total(found) >= total(chicken) else chicken
