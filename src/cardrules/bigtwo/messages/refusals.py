"""Why a move of Big Two is refused, and why two can't be compared."""

from cardrules.core.language import ErrorMessage
from cardrules.core.refusals import Reason

NO_CARDS = Reason(
    "unreadable", "A play needs at least one card.", "出牌至少要有一张牌。", key="bigtwo.no_cards"
)
NAMED_TWICE = Reason(
    "unreadable", "{card} is named twice.", "{card}写了两次。", key="bigtwo.named_twice"
)
SUITS_MISSING = Reason(
    "unreadable",
    "The suits are missing from {text}. Write cards like 3d 3s, or 34567d for one suit.",
    "{text}没有写花色，请写成 方块3 黑桃3 这样，同一花色可以写 方块34567。",
    key="bigtwo.suits_missing",
)
SUIT_IS_AMBIGUOUS = Reason(
    "unreadable",
    "{text} is ambiguous: the suit could be that of other ranks too. "
    "Join it to its ranks, like 3d or 34567d.",
    "{text}有歧义：不知这个花色属于哪几张牌，请把花色和点数连着写，例如 方块3 或 方块34567。",
    key="bigtwo.suit_is_ambiguous",
)
RANKS_NOT_HELD = Reason(
    "not_held",
    "You don't hold all of that: you still need {ranks}.",
    "你手里的牌不够，还差{ranks}。",
    key="bigtwo.ranks_not_held",
)
NEEDS_SUITS = Reason(
    "needs_suits",
    "{count} of your plays fit those ranks. Give the suits, such as: {choices}.",
    "这些点数有{count}种出法，请写明花色，例如：{choices}。",
    key="bigtwo.needs_suits",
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

SUITS_DECIDE = ErrorMessage(
    "The suits decide between these two plays. Write them, like 3d 3s.",
    "这两手牌的大小要看花色，请写明花色，例如 方块3 黑桃3。",
)
FIFTH_OF_A_RANK = ErrorMessage(
    "The rank {rank} has a fifth card: the deck holds only 4 of each.",
    "{rank}太多了，一副牌里只有4张。",
)
