"""Why a move of Big Two is refused, and why two can't be compared.

A refusal that names a house rule is in `house_rules`.
"""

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
TOO_LOW = Reason(
    "too_low",
    "A {play} doesn't beat the {table} on the table.",
    "{play}压不过桌上的{table}。",
    key="bigtwo.too_low",
)
LOWER_SUIT = Reason(
    "too_low",
    "A {play} doesn't beat the {table} on the table: {card} has a lower suit than {table_card}.",
    "{play}压不过桌上的{table}：{card}的花色比{table_card}小。",
    key="bigtwo.lower_suit",
)

SUITS_DECIDE = ErrorMessage(
    "The suits decide between these two plays. Write them, like 3d 3s.",
    "这两手牌的大小要看花色，请写明花色，例如 方块3 黑桃3。",
)
FIFTH_OF_A_RANK = ErrorMessage(
    "The rank {rank} has a fifth card: the deck holds only 4 of each.",
    "{rank}太多了，一副牌里只有4张。",
)
