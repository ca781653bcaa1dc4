"""Everything mahjong says, in English and Chinese. The patterns' names are in their table."""

from cardrules.core.claims import CLAIM_EVENTS
from cardrules.core.events import Journal
from cardrules.core.language import Phrase
from cardrules.core.refusals import Reason
from cardrules.mahjong.cards import TILES, WIND_TILES

TITLE = Phrase("Guangdong mahjong", "鸡平胡")

ONLY_DISCARD = Reason(
    "not_now",
    "After a chow or a pung you can only discard.",
    "吃牌或碰牌之后只能打牌。",
    key="mahjong.only_discard",
)
ONLY_ROB = Reason(
    "not_now",
    "The {card} is being added to a kong. Win on it, or pass.",
    "{card}是加杠的牌，只能抢杠胡或者过。",
    key="mahjong.only_rob",
)
NO_CHOWS = Reason(
    "not_now", "This table plays without chows.", "本桌不能吃牌。", key="mahjong.no_chows"
)
NOT_NEXT_SEAT = Reason(
    "not_next_seat",
    "Only the seat after the discarder may chow.",
    "只能吃上家打出的牌。",
    key="mahjong.not_next_seat",
)
NOT_A_GROUP = Reason(
    "not_a_group",
    "{cards} is no chow. A chow is three in a row, in one suit.",
    "{cards}不是顺子，顺子要同一花色的三张连牌。",
    key="mahjong.not_a_group",
)
NO_REPLACEMENT = Reason(
    "stock_empty",
    "No tile is left to draw, so there is no kong.",
    "牌已摸完，不能开杠。",
    key="mahjong.no_replacement",
)
LAST_DISCARD = Reason(
    "stock_empty",
    "The last discard can only be won on.",
    "最后打出的一张牌只能胡，不能吃、碰、杠。",
    key="mahjong.last_discard",
)
NOT_A_WIN = Reason(
    "not_a_win",
    "Your tiles don't make a winning hand.",
    "你的牌还不能胡。",
    key="mahjong.not_a_win",
)
NO_SEVEN_PAIRS = Reason(
    "not_a_win",
    "At this table those seven pairs are no winning hand.",
    "按本桌规则，这手七对不能胡。",
    key="mahjong.no_seven_pairs",
)
PASSED_WIN = Reason(
    "passed_win",
    "You passed a win on {card}, so you can't win on it until you have drawn or made a set.",
    "你漏胡了{card}，在摸牌或吃、碰、杠之前不能再胡这张牌。",
    key="mahjong.passed_win",
)
TOO_FEW_POINTS = Reason(
    "too_few_points",
    "That hand has {fan} fan, and this table needs {minimum}.",
    "这手牌只有{fan}番，本桌{minimum}番起胡。",
    key="mahjong.too_few_points",
)

WIND_NAMES = {wind: Phrase(wind.title(), tile.text("zh")) for wind, tile in WIND_TILES.items()}

FAN = Phrase("{fan} fan", "{fan}番")
TOTAL = Phrase("Total, worth {worth}", "合计（{worth}分）")
SETS = Phrase("Sets: {sets}", "牌型：{sets}")
SHAPES = {
    "seven_pairs": Phrase("Wins as seven pairs", "以七对胡牌"),
    "thirteen_orphans": Phrase("Wins as thirteen orphans", "以十三幺胡牌"),
}

PAYMENTS = {
    "discard": Phrase("discarded the winning tile", "点炮"),
    "share": Phrase("a share of a win on a discard", "分担点炮"),
    "self_draw": Phrase("a share of a self-draw", "自摸"),
    "robbed_kong": Phrase("had a kong robbed, and pays for all", "被抢杠，包赔"),
    "fed_kong": Phrase(
        "fed the kong whose replacement won, and pays for all", "放杠后杠上开花，包赔"
    ),
    "twelve_tiles": Phrase("fed the fourth open set, and pays for all", "十二张落地，包赔"),
    "dragons": Phrase("fed the third dragon set, and pays for all", "包大三元"),
    "winds": Phrase("fed the fourth wind set, and pays for all", "包大四喜"),
}

JOURNAL = Journal(
    TILES,
    **CLAIM_EVENTS,
    draw=Phrase("{who} draws {cards}", "{who}摸 {cards}"),
    chow=Phrase("{who} chows {cards}", "{who}吃 {cards}"),
    kong=Phrase("{who} kongs {cards}", "{who}杠 {cards}"),
    concealed_kong=Phrase("{who} declares a concealed kong: {cards}", "{who}暗杠 {cards}"),
    offer_kong=Phrase("{who} adds {cards} to a pung", "{who}加杠 {cards}"),
    added_kong=Phrase("{who} makes the kong {cards}", "{who}杠成 {cards}"),
)
