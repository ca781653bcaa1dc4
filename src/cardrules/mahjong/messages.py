"""Everything mahjong says, in English and Chinese. The patterns' names are in their table."""

from cardrules.core.claims import CLAIM_EVENTS
from cardrules.core.events import Journal
from cardrules.core.language import Phrase
from cardrules.core.refusals import Reason
from cardrules.mahjong.cards import TILES, WIND_TILES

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

WIND_NAMES = {wind: Phrase(wind.title(), tile.text("zh")) for wind, tile in WIND_TILES.items()}

FAN = Phrase("{fan} {unit}", "{fan}{unit}")
REST = Phrase("Other tiles: {cards}", "手牌：{cards}")
BONUS = Phrase("Bonus tiles: {cards}", "花牌：{cards}")
WILDS = Phrase("Wilds stand for: {cards}", "鬼牌当作：{cards}")
HORSES = Phrase("Horses: {cards}. Hits: {hits}", "买马：{cards}；中马：{hits}")
NO_HIT = Phrase("Horses: {cards}. No hit", "买马：{cards}；没有中")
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
    "limit": Phrase(
        "gave the honour that reached the limit, and pays for all", "打出凑满台的字牌，包赔"
    ),
    "one_suit": Phrase(
        "fed a suit that three open sets showed, and pays for all", "对方已亮三副同花色，包赔"
    ),
    "terminals": Phrase(
        "fed a terminal to three open sets of them, and pays for all", "对方已亮三副幺九，包赔"
    ),
    "fresh_tile": Phrase(
        "gave a fresh tile at the end of the wall, and pays for all", "牌墙将尽时打生张，包赔"
    ),
    "claimed_kong": Phrase("a claimed kong", "明杠"),
    "added_kong": Phrase("an added kong", "加杠"),
    "concealed_kong": Phrase("a concealed kong", "暗杠"),
    "bite": Phrase("a bite", "咬"),
    "dealt_bite": Phrase("a bite in the dealt hand", "暗咬"),
    "bonus_set": Phrase("a whole set of bonus tiles", "一套花或四只动物"),
}
TOLD_PAYMENTS = {
    "pays_all": Phrase("gave up the winning tile, and pays for all", "放炮，包赔"),
    "liable": Phrase("fed a set, and pays for all", "供牌，包赔"),
}
"""Reasons that only `settle` gives: it was told that a seat pays for all, but not why."""
DURING_PLAY = ("claimed_kong", "added_kong", "concealed_kong", "bite", "dealt_bite", "bonus_set")
"""The payments that are made at once, and stand whatever follows."""

WINNING_TILE = Phrase("the winning tile", "胡的那张牌")
BOTH = Phrase("{first} and {second}", "{first} 和 {second}")
ASK_FOR_WIN = Phrase(
    "Whether this hand wins depends on what was left out. Give {facts}.",
    "这手牌能不能胡还不能确定，请写明 {facts}。",
)
ASK_FOR_SCORE = Phrase(
    "Some winds would lower this hand's score. Give {facts}.",
    "这手牌遇到某些风位番数会变少，请写明 {facts}。",
)
ASK_FOR_SEAT = Phrase(
    "Which horses hit depends on the winner's seat. Give {facts}.",
    "中不中马要看胡牌者的座位，请写明 {facts}。",
)
ASK_TO_SCORE_AGAIN = Phrase(
    "What this hand is paid depends on what its score left out. Score it again with {facts}.",
    "这手牌该付多少还不能确定，请写明 {facts} 再计番。",
)
ASK_FOR_HORSES = Phrase(
    "These rules turn horses. Give settle hits, or score the hand with {facts}.",
    "本桌买马，请写明 hits（中了几匹马），或者计番时写明 {facts}。",
)
ASK_FOR_LIABLE = Phrase(
    "The winner's open sets make the seat that fed them pay for all. Give {facts}, "
    "or pays_all=False if nobody does.",
    "胡牌者亮出的牌要由供牌的一家包赔，请写明 {facts}；如果没有人包，请写 pays_all=False。",
)
ASK_WHO_PAYS = Phrase(
    "Whether one seat pays for all depends on what was left out. Give {facts}, or pays_all.",
    "是否由一家包赔还不能确定，请写明 {facts} 或 pays_all。",
)
ASK_FOR_PAYS_ALL = Phrase(
    "The discarder is named as liable, and other seats would pay too. Give {facts}: "
    "True if it pays every loser's share, and False if it doesn't.",
    "放炮的一家被写为包家，而其他人本来也要付分。请写明 {facts}：由它全包写 True，否则写 False。",
)
WRONG_HORSES = Phrase(
    "That is {given} horses, and these rules turn {due}.", "写了{given}匹马，本桌买{due}匹。"
)
WRONG_HORSES_LEFT = Phrase(
    "That is {given} horses, but {due} are turned at that point of the stock.",
    "写了{given}匹马，但按当时剩下的牌应该翻{due}匹。",
)
KONG_NOT_FED = Phrase(
    "Nobody fed that kong: it was made from the winner's own tiles. So the win has no source.",
    "这个杠是胡牌者用自己的牌开的，没有人放杠。",
)
NOBODY_LIABLE = Phrase(
    "Nobody is liable for this hand: none of its open sets makes its feeder pay for all.",
    "这手牌没有要包赔的吃、碰、杠。",
)

JOURNAL = Journal(
    TILES,
    **CLAIM_EVENTS,
    draw=Phrase("{who} draws {cards}", "{who}摸 {cards}"),
    chow=Phrase("{who} chows {cards}", "{who}吃 {cards}"),
    kong=Phrase("{who} kongs {cards}", "{who}杠 {cards}"),
    concealed_kong=Phrase("{who} declares a concealed kong: {cards}", "{who}暗杠 {cards}"),
    offer_kong=Phrase("{who} adds {cards} to a pung", "{who}加杠 {cards}"),
    added_kong=Phrase("{who} makes the kong {cards}", "{who}杠成 {cards}"),
    bonus=Phrase("{who} lays out {cards}", "{who}亮花 {cards}"),
    replace=Phrase("{who} draws {cards} in its place", "{who}补 {cards}"),
    turn_wild=Phrase(
        "{cards} is turned, and the next kind is wild", "翻出 {cards}，它的下一张是鬼牌"
    ),
    horses=Phrase("The horses are {cards}", "买马 {cards}"),
    payment=Phrase("{who} pays {payee} {amount} for {why}", "{why}：{who}付给{payee} {amount}"),
)
