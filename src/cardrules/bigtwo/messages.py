"""Everything Big Two says, in English and Chinese."""

from cardrules.bigtwo.cards import CARDS
from cardrules.core.events import Journal
from cardrules.core.language import Phrase
from cardrules.core.refusals import Reason

TITLE = Phrase("Big Two", "锄大地")

NO_CARDS = Reason(
    "unreadable", "A play needs at least one card.", "出牌至少要有一张牌。", key="bigtwo.no_cards"
)
NAMED_TWICE = Reason(
    "unreadable", "{card} is named twice.", "{card}写了两次。", key="bigtwo.named_twice"
)
MUST_LEAD = Reason(
    "must_lead", "You lead, so you can't pass.", "轮到你先出，不能过。", key="bigtwo.must_lead"
)
NOT_A_COMBINATION = Reason(
    "not_a_combination",
    "{cards} is no combination.",
    "{cards}不成牌型。",
    key="bigtwo.not_a_combination",
)
NO_TRIPLES = Reason(
    "not_a_combination",
    "{cards} is a triple, and this table plays without triples.",
    "{cards}是三条，本桌不能单出三条。",
    key="bigtwo.no_triples",
)
NO_TWO_PAIRS = Reason(
    "not_a_combination",
    "{cards} is two pairs, and this table plays without two pairs.",
    "{cards}是两对，本桌不能出两对。",
    key="bigtwo.no_two_pairs",
)
NO_BARE_FOUR = Reason(
    "not_a_combination",
    "At this table {cards} needs a fifth card.",
    "按本桌规则，{cards}要再带一张牌。",
    key="bigtwo.no_bare_four",
)
NO_DRAGONS = Reason(
    "not_a_combination",
    "{cards} is a dragon, and this table plays without dragons.",
    "{cards}是一条龙，本桌不能出一条龙。",
    key="bigtwo.no_dragons",
)
NOT_A_WHOLE_HAND = Reason(
    "not_a_combination",
    "{cards} is a dragon only where it is your whole hand.",
    "一条龙必须是整手牌，打出{cards}之后你还有牌。",
    key="bigtwo.not_a_whole_hand",
)
NO_FLUSHES = Reason(
    "not_a_combination",
    "{cards} is a flush, and this table plays without flushes.",
    "{cards}是同花，本桌不能出同花。",
    key="bigtwo.no_flushes",
)
NO_SUCH_STRAIGHT = Reason(
    "not_a_combination",
    "{cards} is not one of the straights that this table plays.",
    "按本桌规则，{cards}不算顺子。",
    key="bigtwo.no_such_straight",
)
MUST_INCLUDE_LOWEST = Reason(
    "must_include_lowest",
    "The first play must include {card}.",
    "第一手牌必须带上{card}。",
    key="bigtwo.must_include_lowest",
)
WRONG_SIZE = Reason(
    "wrong_size",
    "The {table} on the table needs an answer of the same size ({size}). Play that, or pass.",
    "桌上是{table}，请出{size}张牌，或者过。",
    key="bigtwo.wrong_size",
)
NO_BOMBS = Reason(
    "wrong_size",
    "This table plays without bombs, so the {table} needs an answer of the same size ({size}).",
    "本桌没有炸弹，桌上是{table}，请出{size}张牌，或者过。",
    key="bigtwo.no_bombs",
)
WRONG_KIND = Reason(
    "wrong_kind",
    "At this table a {play} can't answer the {table}. Play the same kind, or pass.",
    "按本桌规则，{play}不能压桌上的{table}，请出同样的牌型，或者过。",
    key="bigtwo.wrong_kind",
)
TOO_LOW = Reason(
    "too_low",
    "A {play} doesn't beat the {table} on the table.",
    "{play}压不过桌上的{table}。",
    key="bigtwo.too_low",
)
TOO_LOW_HERE = Reason(
    "too_low",
    "By this table's own order, a {play} doesn't beat the {table}.",
    "按本桌的大小顺序，{play}压不过桌上的{table}。",
    key="bigtwo.too_low_here",
)
LOWER_SUIT = Reason(
    "too_low",
    "A {play} doesn't beat the {table} on the table: {card} has a lower suit than {table_card}.",
    "{play}压不过桌上的{table}：{card}的花色比{table_card}小。",
    key="bigtwo.lower_suit",
)
LOWER_SUIT_HERE = Reason(
    "too_low",
    "By this table's own order, a {play} doesn't beat the {table}: "
    "{card} has a lower suit than {table_card}.",
    "按本桌的大小顺序，{play}压不过桌上的{table}：{card}的花色比{table_card}小。",
    key="bigtwo.lower_suit_here",
)
MUST_PLAY_HIGHEST = Reason(
    "must_play_highest",
    "The next seat has one card left, so at this table you must play your highest single, {card}.",
    "下家只剩一张牌，按本桌规则单张必须顶大，请出{card}。",
    key="bigtwo.must_play_highest",
)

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
    "each_two": Phrase("Holds 2s", "手里有2"),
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

JOURNAL = Journal(
    CARDS,
    play=Phrase("{who} plays {cards}", "{who}出 {cards}"),
    trick=Phrase("{who} takes the trick and leads", "{who}获得出牌权"),
    win=Phrase("{who} goes out", "{who}出完了"),
    **{"pass": Phrase("{who} passes", "{who}过")},
    spare=Phrase("{who} takes the spare card, {cards}", "{who}得到余牌 {cards}"),
)
