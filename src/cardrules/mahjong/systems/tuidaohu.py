"""推倒胡: any win is worth the same, unless the club doubles some hands."""

from cardrules.core.language import Phrase
from cardrules.mahjong.systems import guangdong
from cardrules.mahjong.systems import patterns as has
from cardrules.mahjong.systems.reading import Reading
from cardrules.mahjong.systems.system import (
    Bill,
    Count,
    Ending,
    Item,
    Pattern,
    ScoringRules,
    System,
    capped,
    items,
)

HANDS = {
    code: row._replace(fan=0)
    for code, row in (guangdong.ORDINARY | guangdong.SPECIAL).items()
    if code not in ("all_chows", "nine_gates")
}
"""Only the highest of these, or seven pairs, counts."""

EXTRAS = {
    "replacement": Pattern("Kong's replacement", "杠上开花", 0, has.won_by("replacement")),
    "no_wilds": Pattern("No wilds", "无鬼", 0, lambda hand: hand.holding.wilds == 0),
}
"""These add to it, up to the cap."""

_PLAIN = Item("chicken", Phrase("Plain win", "推倒胡"), 0)


class Tuidaohu(System):
    """推倒胡."""

    title = Phrase("Tuidaohu mahjong", "推倒胡")
    patterns = HANDS | EXTRAS

    def count(self, hand: Reading, rules: ScoringRules) -> Count:
        """The highest pattern, and the extras."""
        found = items(HANDS | guangdong.SEVEN_PAIRS, hand, rules)
        # Between equals, the last names the hand. A shape says why it wins, even for no fan.
        named = [each for each in found if each.fan or each.code == hand.shape]
        highest = max(reversed(named), key=lambda each: each.fan, default=_PLAIN)
        extras = [each for each in items(EXTRAS, hand, rules) if each.fan]
        return capped((highest, *extras), rules.cap)

    def highest_possible(self, rules: ScoringRules) -> int:
        """The highest pattern, and every extra."""
        fan = dict(rules.fan)
        highest = max(fan[code] for code in HANDS | guangdong.SEVEN_PAIRS)
        return min(rules.cap, highest + sum(fan[code] for code in EXTRAS))

    def bill(self, ending: Ending, rules: ScoringRules) -> Bill:
        """As in 鸡平胡. It has no `liable_for`, so no set makes its feeder liable."""
        return guangdong.Guangdong().bill(ending, rules)
