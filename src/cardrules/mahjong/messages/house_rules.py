"""The words of mahjong's house rules: for a settings screen, and for the moves that they refuse."""

from cardrules.core.language import Phrase
from cardrules.core.options import OptionWords
from cardrules.core.refusals import Reason
from cardrules.mahjong.cards import PLAYABLE

OPTION_WORDS = {
    "cap": OptionWords(
        Phrase("Cap", "封顶番数"),
        Phrase("The most fan that patterns add up to.", "番种相加最多算几番。"),
    ),
    "floor": OptionWords(
        Phrase("Floor", "保底番数"),
        Phrase(
            "The least fan for a replacement, the last tile, a robbed kong or three winners.",
            "杠上开花、海底捞月、抢杠胡和一炮三响至少算几番。",
        ),
    ),
    "minimum_fan": OptionWords(
        Phrase("Minimum", "起胡番数"), Phrase("The least fan that may win.", "至少几番才能胡。")
    ),
    "patterns_add": OptionWords(
        Phrase("Patterns add", "番种相加"),
        Phrase("A half flush adds to all chows.", "混一色可以与平胡相加。"),
    ),
    "nine_gates": OptionWords(
        Phrase("Nine gates", "九莲宝灯"),
        Phrase(
            "Whether it needs the nine-sided wait, or only the finished form.",
            "必须听九面，还是成形即可。",
        ),
        {
            "pure": Phrase("The nine-sided wait", "必须听九面"),
            "any": Phrase("The finished form", "成形即可"),
        },
    ),
    "seven_pairs": OptionWords(
        Phrase("Seven pairs", "七对"),
        Phrase("Its fan, or nothing where it is no win.", "七对算几番；不填则七对不能胡。"),
    ),
    "chows": OptionWords(
        Phrase("Chows", "吃牌"),
        Phrase("A discard can be claimed for a chow.", "可以吃上家打出的牌。"),
    ),
    "winners": OptionWords(
        Phrase("Winners", "一炮多响"),
        Phrase(
            "Whether all who claim one tile win, or only the nearest.",
            "几家同时要胡，是都算胡，还是只算最近的一家。",
        ),
        {
            "all": Phrase("All who claim it", "都算胡"),
            "nearest": Phrase("Only the nearest", "只算最近的一家"),
        },
    ),
    "discard_payment": OptionWords(
        Phrase("Paying for a discard", "点炮付分"),
        Phrase(
            "Who pays for a win on a discard, and how many shares.", "点炮时由谁付分，各付几份。"
        ),
        {
            "discarder": Phrase("The discarder pays one share", "点炮者付一份"),
            "shared": Phrase(
                "The discarder pays two shares, and the others one", "点炮者付两份，其他人各付一份"
            ),
            "shooter": Phrase("The discarder pays four shares", "全铳：点炮者付四份"),
        },
    ),
    "fan": OptionWords(Phrase("Fan", "番数"), Phrase("Each pattern's fan.", "每个番种算几番。")),
    "scoring": OptionWords(
        Phrase("Scoring", "计番"),
        Phrase("Whose patterns and liabilities count.", "按哪里的番种和包赔规则来算。"),
        {
            "guangdong": Phrase("Guangdong", "鸡平胡"),
            "hongkong": Phrase("Hong Kong", "港式清章"),
            "singapore": Phrase("Singapore", "新加坡"),
            "tuidaohu": Phrase("Tuidaohu", "推倒胡"),
        },
    ),
    "bonus_tiles": OptionWords(
        Phrase("Bonus tiles", "花牌"),
        Phrase(
            "None, the eight flowers, or those and the four animals.",
            "不用花牌、用八张花，或者再加四只动物。",
        ),
        {
            "none": Phrase("None", "不用花牌"),
            "flowers": Phrase("Eight flowers", "八张花"),
            "animals": Phrase("Flowers and animals", "花和动物"),
        },
    ),
    "dead_wall": OptionWords(
        Phrase("Dead wall", "留牌"),
        Phrase("How many tiles are never drawn.", "牌墙最后留几张不摸。"),
    ),
    "swap_ban": OptionWords(
        Phrase("No swapping", "禁止食换"),
        Phrase(
            "After a claim, a tile that would make the same set must wait.",
            "吃碰之后，不能马上打出能换进那副牌的牌。",
        ),
    ),
    "bars": OptionWords(
        Phrase("Missed tiles", "过水"),
        Phrase(
            "Whether letting a tile go bars only a win on it, or a pung too.",
            "放过的牌只是不能胡，还是也不能碰。",
        ),
        {
            "wins": Phrase("Can't win on it", "不能胡"),
            "wins_and_pungs": Phrase("Can't win on it or pung it", "不能胡，也不能碰"),
        },
    ),
    "win_on_discard": OptionWords(
        Phrase("Win on a discard", "点炮胡"),
        Phrase(
            "A discard can be won on. A kong can always be robbed.",
            "可以胡别人打出的牌；抢杠总是可以的。",
        ),
    ),
    "wild": OptionWords(
        Phrase("Wild tile", "鬼牌"),
        Phrase(
            "The kind that stands for any tile, or the one after a turned tile.",
            "哪种牌可以当任何牌用，或者翻一张牌，以它的下一张为鬼。",
        ),
        {
            "turned": Phrase("The kind after a turned tile", "翻鬼"),
            **{str(tile): Phrase(tile.english_name(), tile.chinese) for tile in PLAYABLE},
        },
    ),
    "kong_payments": OptionWords(
        Phrase("Kongs pay", "杠分"),
        Phrase(
            "What each opponent pays for a claimed, an added and a concealed kong.",
            "明杠、加杠、暗杠时每家各付几分。",
        ),
        {
            "claimed": Phrase("Claimed kong", "明杠"),
            "added": Phrase("Added kong", "加杠"),
            "concealed": Phrase("Concealed kong", "暗杠"),
        },
    ),
    "kong_feeder_pays": OptionWords(
        Phrase("A kong's feeder pays", "放杠包杠分"),
        Phrase(
            "The discarder pays all three shares of a claimed kong.",
            "明杠的三份杠分都由放杠的一家付。",
        ),
    ),
    "bites": OptionWords(
        Phrase("Bites", "咬"),
        Phrase(
            "What each opponent pays for a matching pair of bonus tiles.",
            "花牌或动物配成一对时，每家各付几分。",
        ),
    ),
    "worth": OptionWords(
        Phrase("Worth", "番数对应的分"),
        Phrase(
            "One share for 0, 1, 2… fan. With none, each fan doubles it.",
            "0番、1番、2番……每份各是几分；不填则每番翻一倍。",
        ),
    ),
    "horses": OptionWords(
        Phrase("Horses", "买马"),
        Phrase("How many tiles are turned after a win.", "胡牌之后翻几张马。"),
    ),
    "horses_add": OptionWords(
        Phrase("A horse adds", "中马加分"),
        Phrase(
            "The worth of a plain hand, or of the winning one.",
            "每中一匹马，加一份底分，还是加一份这手牌的分。",
        ),
        {
            "plain": Phrase("A plain hand", "一份底分"),
            "hand": Phrase("The winning hand", "一份这手牌的分"),
        },
    ),
    "red_horse": OptionWords(
        Phrase("The Red horse", "红中马"),
        Phrase(
            "Whether Red points at the seat after the dealer, or at the dealer.",
            "红中算庄家的下家，还是算庄家。",
        ),
        {
            "next": Phrase("The seat after the dealer", "庄家的下家"),
            "dealer": Phrase("The dealer", "庄家"),
        },
    ),
    "next_dealer": OptionWords(
        Phrase("The next dealer", "连庄"),
        Phrase(
            "The dealer stays on a win or a draw, or only on a win; or the winner deals.",
            "庄家胡牌或流局连庄、只有胡牌才连庄，或者谁胡谁坐庄。",
        ),
        {
            "win_or_draw": Phrase("The dealer stays on a win or a draw", "胡牌或流局连庄"),
            "win": Phrase("The dealer stays on a win", "胡牌才连庄"),
            "winner": Phrase("The winner deals", "谁胡谁坐庄"),
        },
    ),
    "payment_table": OptionWords(
        Phrase("The house's own table", "自定赔付表"),
        Phrase(
            "What the discarder, or each seat on a self-draw, pays for 0, 1, 2… fan, "
            "in place of its shares.",
            "0番、1番、2番……放炮的一家或自摸时每家各付几分，不再按份数算。",
        ),
        {
            "discarder": Phrase("The discarder pays", "放炮的一家付"),
            "self_draw": Phrase("Each seat pays for a self-draw", "自摸时每家付"),
        },
    ),
}

NO_HAND_COULD_WIN = Phrase(
    "No hand could win: the minimum is {minimum} {unit}, and no hand scores more than {most}.",
    "没有一手牌能胡：{minimum}{unit}起胡，而任何牌都不超过{most}{unit}。",
)

PRESET_WORDS = {
    "guangdong": (
        Phrase("Guangdong", "鸡平胡"),
        Phrase(
            "No flowers. Any hand wins, and small ones stop at 3 fan.",
            "没有花牌，鸡胡可以胡，三番爆胡。",
        ),
    ),
    "hongkong": (
        Phrase("Hong Kong", "港式清章"),
        Phrase(
            "Eight flowers, 3 to 10 fan, and the discarder pays all.",
            "八张花，三番起糊，十番封顶，全铳。",
        ),
    ),
    "singapore": (
        Phrase("Singapore", "新加坡"),
        Phrase(
            "Flowers and animals, 1 to 5 tai, and kongs and bites pay at once.",
            "有花有动物，一台起胡，五台封顶，杠和咬即时付分。",
        ),
    ),
    "tuidaohu": (
        Phrase("Tuidaohu", "推倒胡"),
        Phrase(
            "Self-draw only and no chows, with kongs that pay and four horses.",
            "只能自摸，不能吃，杠有分，买四匹马。",
        ),
    ),
}
"""Each preset's title, and a line that describes it."""

NO_CHOWS = Reason(
    "not_now", "This table plays without chows.", "本桌不能吃牌。", key="mahjong.no_chows"
)
NO_SEVEN_PAIRS = Reason(
    "not_a_win",
    "At this table those seven pairs are no winning hand.",
    "按本桌规则，这手七对不能胡。",
    key="mahjong.no_seven_pairs",
)
TOO_FEW_POINTS = Reason(
    "too_few_points",
    "That hand has {fan} fan, and this table needs {minimum}.",
    "这手牌只有{fan}番，本桌{minimum}番起胡。",
    key="mahjong.too_few_points",
)
TOO_FEW_TAI = Reason(
    "too_few_points",
    "That hand has {fan} tai, and this table needs {minimum}.",
    "这手牌只有{fan}台，本桌{minimum}台起胡。",
    key="mahjong.too_few_tai",
)
SELF_DRAW_ONLY = Reason(
    "not_now",
    "At this table a discard can't be won on. Wait for your own draw.",
    "本桌只能自摸，不能胡别人打出的牌。",
    key="mahjong.self_draw_only",
)
WILD_IN_A_SET = Reason(
    "wild_tile",
    "The {card} is wild, and no declared set may hold a wild.",
    "{card}是鬼牌，不能用来吃、碰、杠。",
    key="mahjong.wild_in_a_set",
)
WILD_DISCARDED = Reason(
    "wild_tile",
    "The {card} is wild, and a discarded wild can't be claimed.",
    "{card}是鬼牌，打出的鬼牌谁也不能要。",
    key="mahjong.wild_discarded",
)
LET_GO_WIN = Reason(
    "passed_win",
    "You let {card} go, so you can't win on it until you have drawn or made a set.",
    "你刚放过或打过{card}，在摸牌或吃、碰、杠之前不能胡这张牌。",
    key="mahjong.let_go_win",
)
PASSED_TILE = Reason(
    "passed_tile",
    "You let {card} go, so you can't pung it until you have drawn or made a set.",
    "你刚放过或打过{card}，在摸牌或吃、碰、杠之前不能碰这张牌。",
    key="mahjong.passed_tile",
)
SWAP_BAN = Reason(
    "swap_ban",
    "The {card} would make the set that you just claimed, so it must wait. Discard another tile.",
    "不能食换：{card}这一手不能打，请打别的牌。",
    key="mahjong.swap_ban",
)
NO_DISCARD_LEFT = Reason(
    "no_discard_left",
    "That would leave you nothing that you may discard. Choose another answer, or pass.",
    "这样要牌之后就无牌可打了，请换一种要法或者过。",
    key="mahjong.no_discard_left",
)
