"""The words of the events, scores and payments of Big Two."""

from cardrules.bigtwo.cards import CARDS
from cardrules.core.events import Journal
from cardrules.core.language import Phrase

TITLE = Phrase("Big Two", "锄大地")

COMBINATIONS = {
    "single": Phrase("single {card}", "单张{card}"),
    "pair": Phrase("pair of {rank}s", "一对{rank}"),
    "triple": Phrase("triple of {rank}s", "三条{rank}"),
    "straight": Phrase("straight to {card}", "顺子（{card}）"),
    "flush": Phrase("flush to {card}", "同花（{card}）"),
    "full_house": Phrase("full house of {rank}s", "葫芦（{rank}）"),
    "four_of_a_kind": Phrase("four of a kind in {rank}s", "铁支（{rank}）"),
    "straight_flush": Phrase("straight flush to {card}", "同花顺（{card}）"),
    "two_pairs": Phrase("two pairs to {card}", "两对（{card}）"),
    "four": Phrase("four of {rank}s", "四条{rank}"),
    "dragon": Phrase("dragon", "一条龙"),
}
RANK_NAMES = {
    "T": Phrase("10", "10"),
    "J": Phrase("Jack", "J"),
    "Q": Phrase("Queen", "Q"),
    "K": Phrase("King", "K"),
    "A": Phrase("Ace", "A"),
}

FACTORS = {
    "tier": Phrase("Many cards left", "剩牌多"),
    "spade_two": Phrase("Holds the 2 of spades", "手里有黑桃2"),
    "each_two": Phrase("Each 2 held", "手里的每张2"),
    "held_four": Phrase("Holds four alike", "手里有铁支"),
    "held_straight_flush": Phrase("Holds a straight flush", "手里有同花顺"),
    "finish_bomb": Phrase("The winner went out on a bomb", "赢家以铁支或同花顺收尾"),
    "finish_two": Phrase("The winner went out on a 2", "赢家以2收尾"),
    "any_two": Phrase("Holds a 2", "手里有2"),
    "finish_with_two": Phrase("The winning play holds a 2", "赢家最后一手带2"),
}
CARDS_LEFT = Phrase("Cards left", "剩牌")
POINTS = Phrase("Points", "牌分")

PAYMENTS = {
    "difference": Phrase("the difference in points", "牌分之差"),
    "points": Phrase("its points, to the winner", "把牌分付给赢家"),
    "liable": Phrase("let the last card out, and pays for all", "没有顶大，包赔"),
}

GOES_OUT = Phrase("{who} goes out", "{who}出完")
COUNTS = Phrase("cards left: {what}", "剩牌：{what}")
LEADS_NEXT = Phrase("Next: {who} leads", "下一局：{who}先出")
LOWEST_LEADS_NEXT = Phrase("Next: the lowest card leads", "下一局：有最小牌的一家先出")

JOURNAL = Journal(
    CARDS,
    play=Phrase("{who} plays {cards}", "{who}出 {cards}"),
    trick=Phrase("{who} takes the trick and leads", "{who}获得出牌权"),
    win=Phrase("{who} goes out", "{who}出完了"),
    **{"pass": Phrase("{who} passes", "{who}过")},
    spare=Phrase("{who} takes the spare card, {cards}", "{who}得到余牌 {cards}"),
)
