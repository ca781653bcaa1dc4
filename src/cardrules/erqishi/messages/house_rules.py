"""The words of Erqishi's house rules: for a settings screen, and for the moves that they refuse."""

from cardrules.core.language import Phrase
from cardrules.core.options import OptionWords
from cardrules.core.refusals import Reason
from cardrules.erqishi.messages.results import DOUBLINGS, GROUPS

OPTION_WORDS = {
    "stakes": OptionWords(
        Phrase("Stakes", "底分"),
        Phrase(
            "From that many hu, that stake. The first is the minimum.",
            "达到多少和算多少分，第一档是起胡的和数。",
        ),
    ),
    "cap": OptionWords(
        Phrase("Cap", "封顶"), Phrase("The most stakes after doublings.", "加倍之后最多算几分。")
    ),
    "points": OptionWords(
        Phrase("Hu", "和数"),
        Phrase(
            "Each kind of group's hu, when small and when big.", "每种牌组的和数，先小字后大字。"
        ),
        {kind: GROUPS[kind] for kind in ("pung", "kan", "open", "gun", "27T", "123")},
    ),
    "win_on_discard": OptionWords(
        Phrase("Win on a discard", "抬炮"),
        Phrase(
            "A discard can be won on, as a flipped card always can.",
            "除了翻出的牌，也可以胡别人打出的牌。",
        ),
    ),
    "discard_bars_eat": OptionWords(
        Phrase("A discard bars eating", "打过的牌不能吃"),
        Phrase("A seat may not eat a kind that it has discarded.", "自己打过的牌，以后不能再吃。"),
    ),
    "pass_bars_pung": OptionWords(
        Phrase("A pass bars punging", "过碰不能再碰"),
        Phrase(
            "Passing a legal pung bars a later pung of that kind.", "能碰而不碰的牌，以后不能再碰。"
        ),
    ),
    "doublings": OptionWords(
        Phrase("Doublings", "加倍"),
        Phrase("Which of kun and piao double a win.", "坤和漂，哪些要加倍。"),
        DOUBLINGS,
    ),
    "swap_ban": OptionWords(
        Phrase("No swapping", "禁止吃一打四"),
        Phrase(
            "After eating one end of a run, the card beyond its other end must wait.",
            "吃了顺子的一头，不能马上打出另一头外面的那张。",
        ),
    ),
}

PRESET_WORDS = {
    "leshan": (
        Phrase("Leshan", "乐山"),
        Phrase(
            "Three seats and 80 cards. A win is seven groups and 10 hu.",
            "三人，八十张牌，七组牌十和起胡。",
        ),
    ),
}
"""Each preset's title, and a line that describes it."""

NO_WIN_ON_DISCARD = Reason(
    "not_now",
    "At this table a discard can't be won on. Wait for a flipped card.",
    "本桌不能胡别人打出的牌，请等翻出的牌。",
    key="erqishi.no_win_on_discard",
)
PASSED_PUNG = Reason(
    "passed_card",
    "You passed a pung of {card}, so at this table you can't pung it now. "
    "Pass, or claim it another way.",
    "你放过了{card}的碰，按本桌规则不能再碰，请过或者用别的方式要牌。",
    key="erqishi.passed_pung",
)
SWAP_BAN = Reason(
    "swap_ban",
    "{card} is at the other end of the run you just ate, and must wait. Discard another card.",
    "不能吃一打四：{card}这一手不能打，请打别的牌。",
    key="erqishi.swap_ban",
)
