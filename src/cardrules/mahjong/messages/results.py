"""The words of the events, scores and payments of mahjong."""

from cardrules.core.events import CLAIM_EVENTS, Journal
from cardrules.core.language import Phrase
from cardrules.mahjong.cards import TILES, WIND_TILES

WIND_NAMES = {wind: Phrase(wind.title(), tile.chinese) for wind, tile in WIND_TILES.items()}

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

WINS = Phrase("{who} wins with {what}", "{who}胡{what}")
WAYS = {
    "self_draw": Phrase("self-drawn", "自摸"),
    "replacement": Phrase("on a kong's replacement", "杠上开花"),
    "bonus_replacement": Phrase("on a bonus tile's replacement", "花上自摸"),
    "last_tile": Phrase("on the last tile", "海底捞月"),
    "robbed_kong": Phrase("on a robbed kong", "抢杠"),
    "heavenly": Phrase("on the dealt hand", "天和"),
    "earthly": Phrase("on the first draw", "第一次摸牌就胡"),
    "humanly": Phrase("on the dealer's first discard", "胡庄家打的第一张"),
}
"""How a row of a score sheet words each way to win. A plain discard needs no words."""
HITS = Phrase("horses hit: {what}", "中{what}马")
DECLARES = Phrase("{who}: {what}", "{who}{what}")
FED = Phrase("from {who}", "{who}放杠")
ROBBED = Phrase("from {who}", "{who}被抢")
BITES = Phrase("{who} bites: {what}", "{who}咬：{what}")
BITES_AS_DEALT = Phrase("{who} bites as dealt: {what}", "{who}暗咬：{what}")
DEALS_NEXT = Phrase("Next: {who} deals, in the {what} round", "下一局：{what}风圈，{who}坐庄")
DEALS_NEXT_IN_NO_ROUND = Phrase("Next: {who} deals", "下一局：{who}坐庄")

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
