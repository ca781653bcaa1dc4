"""Why a move of Erqishi is refused.

A refusal that names a house rule is in `house_rules`.
"""

from cardrules.core.refusals import Reason

SIZE_IS_AMBIGUOUS = Reason(
    "unreadable",
    "{text} is ambiguous: one of these could be big, or all. Give each card its size.",
    "{text}有歧义：不知是一张大牌还是全是大牌，请每张都写明大小，例如“大一 小二”。",
    key="erqishi.size_is_ambiguous",
)
LONE_SIZE = Reason(
    "unreadable",
    '{text} is ambiguous: it has no number that is clearly its own. Write "Small 3, Big 7".',
    "{text}有歧义：看不出它和哪个数字是一张牌。请写成“小三 大七”这样。",
    key="erqishi.lone_size",
)
GROUPS_OF_THREE = Reason(
    "unreadable",
    'An eat lists groups of three, with commas between them, like "eat 123s, 1s11b".',
    "吃牌要三张一组，组与组之间用逗号隔开，例如“吃 一二三，一壹壹”。",
    key="erqishi.groups_of_three",
)
KAN_IS_AMBIGUOUS = Reason(
    "unreadable",
    '"kan" could mean three alike or four. Write "pung" for three, or "open" for four.',
    "kan 可能是“坎”也可能是“杠”，请写“碰”或“开”。",
    key="erqishi.kan_is_ambiguous",
)
ONLY_DISCARD = Reason(
    "not_now",
    "After a claim you can only discard.",
    "要牌之后只能打牌。",
    key="erqishi.only_discard",
)
MUST_OPEN = Reason(
    "must_open",
    "You hold a kan of {card}, so you must open it, unless you win.",
    "你有{card}的坎，除非胡牌，否则必须开。",
    key="erqishi.must_open",
)
LOCKED = Reason(
    "locked",
    "{card} is locked in a kan or a gun. Use your loose cards.",
    "{card}在坎或磙里，不能拆，请用其他的牌。",
    key="erqishi.locked",
)
NOT_NEXT_SEAT = Reason(
    "not_next_seat",
    "You can eat only a card from the seat before you, or one you flipped. Pung, win or pass.",
    "只能吃上家的牌或自己翻的牌，请碰、胡或者过。",
    key="erqishi.not_next_seat",
)
NOT_A_GROUP = Reason(
    "not_a_group",
    "{cards} can't be eaten. Use a run or 2-7-10 in one size, or one rank in mixed sizes.",
    "{cards}不成一组：要同大小的顺子或二七十，或者同一数字的大小搭。",
    key="erqishi.not_a_group",
)
COPIES_LEFT = Reason(
    "must_lay_down",
    "That leaves {cards} in your hand. Lay down every copy in further groups, or pass.",
    "手里还剩{cards}，吃牌必须把同样的牌全部摆出（摆火），否则请过。",
    key="erqishi.copies_left",
)
EXTRA_GROUP = Reason(
    "must_lay_down",
    "{cards} holds no {card}. Lay down only groups that hold one.",
    "{cards}里没有{card}，只能摆出带这张牌的组。",
    key="erqishi.extra_group",
)
PASSED_EAT = Reason(
    "passed_card",
    "You let {card} go earlier, so you can't eat it in this deal. Pass, or claim it another way.",
    "{card}是你的过张，这一局不能再吃，请过或者用别的方式要牌。",
    key="erqishi.passed_eat",
)
NO_DISCARD_LEFT = Reason(
    "no_discard_left",
    "That would leave you nothing that you may discard. Choose another answer, or pass.",
    "这样要牌之后就无牌可打了，请换一种要法或者过。",
    key="erqishi.no_discard_left",
)
NOT_A_WIN = Reason(
    "not_a_win",
    "Your cards don't make seven groups yet. Play on.",
    "你的牌还凑不成七组，请继续打。",
    key="erqishi.not_a_win",
)
TOO_FEW_POINTS = Reason(
    "too_few_points",
    "That hand has {hu} hu, and this table needs {minimum}. Play on for more.",
    "这手牌只有{hu}和，本桌{minimum}和起胡，请继续打。",
    key="erqishi.too_few_points",
)
