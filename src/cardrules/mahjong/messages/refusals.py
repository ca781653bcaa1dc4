"""Why a move of mahjong is refused.

A refusal that names a house rule is in `house_rules`.
"""

from cardrules.core.refusals import Reason

SUIT_IS_AMBIGUOUS = Reason(
    "unreadable",
    "{text} is ambiguous: the first numbers could be of either suit. Write their suit after them.",
    "{text}有歧义：前面的数字不知是哪种花色，请在数字后面写上花色。",
    key="mahjong.suit_is_ambiguous",
)
BIRD_IS_AMBIGUOUS = Reason(
    "unreadable",
    '{text} is ambiguous: it could be the rooster or the 1 of bamboos. Write "3a" or "1s".',
    "{text}有歧义：请写“公鸡”或“幺鸡”。",
    key="mahjong.bird_is_ambiguous",
)
NUMBER_IS_AMBIGUOUS = Reason(
    "unreadable",
    "{text} is ambiguous: the first number could be a count, or a tile. Write digits.",
    "{text}有歧义：第一个数不知是张数还是一张牌，请用数字写。",
    key="mahjong.number_is_ambiguous",
)
LONE_SUIT = Reason(
    "unreadable",
    "{text} is ambiguous: it has no number that is clearly its own. "
    'Write tiles like "Bamboo 3, 7 Dots", and the flower as "Bamboo flower".',
    "{text}有歧义：看不出它和哪个数字是一张牌。请写成“三索 七筒”这样，花牌写“竹”。",
    key="mahjong.lone_suit",
)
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
PASSED_WIN = Reason(
    "passed_win",
    "You passed a win on {card}, so you can't win on it until you have drawn or made a set.",
    "你漏胡了{card}，在摸牌或吃、碰、杠之前不能再胡这张牌。",
    key="mahjong.passed_win",
)
