"""What can be wrong with a question about Erqishi."""

from cardrules.core.language import ErrorMessage

ASK_FOR_FLIPPED = ErrorMessage(
    "At this table the hand wins on a flipped card, and not on a discard. Give flipped.",
    "本桌只能胡翻出的牌，不能胡打出的牌，请写明 flipped。",
)
ASK_FOR_HU = ErrorMessage(
    "Give the winner's Score or stakes, or else its hu as hu=.", "请写明胡牌者有几和，或者是几分。"
)
STAKES_AND_HU = ErrorMessage(
    "Stakes already count hu, kun and piao. Give either stakes or those.",
    "分数已经算了和数、坤和漂，两种写法只能用一种。",
)
OWN_DISCARD = ErrorMessage("A seat can't win on its own discard.", "不能胡自己打出的牌。")
NO_SUCH_STAKES = ErrorMessage(
    "No hand has {stakes} stakes under these rules, which give {possible}. "
    "If you mean {stakes} hu, give hu={stakes}.",
    "按本桌规则没有{stakes}分的牌，只有{possible}分。如果是{stakes}和，请写 hu={stakes}。",
)
DEALT_HAND_HAS_NO_DISCARDER = ErrorMessage(
    "That score is for the dealer's dealt hand, so there is no discarder.",
    "这是庄家起手胡，没有人放炮。",
)
DEALT_HAND_OF_ANOTHER_SEAT = ErrorMessage(
    "That score is for the dealer's dealt hand, and on this sheet seat {dealer} deals.",
    "这是庄家起手胡，而按记分表，这一局是{dealer}号坐庄。",
)
TOO_MANY_HU = ErrorMessage("No hand has {hu} hu under these rules.", "按本桌规则没有{hu}和的牌。")
NO_STAKES = ErrorMessage(
    "stakes needs at least one step: its first is the minimum hu.",
    "底分至少要有一档，第一档是起胡的和数。",
)
NO_WIN_ON_DISCARD = ErrorMessage(
    "Under win_on_discard=False nobody wins on a discard.", "本桌不能胡打出的牌。"
)
NOT_PIAO = ErrorMessage(
    "The hand can't be piao: it was dealt a scoring group.", "起手就有和的牌不能算漂。"
)

NOT_A_DEALT_HAND = ErrorMessage(
    "A dealt hand is {size} or {dealers} cards, with none in brackets.",
    "起手的牌是{size}张或{dealers}张，不能有括号。",
)
SETS_IN_A_DEALT_HAND = ErrorMessage(
    "With no winning card the hand is as dealt, so nothing can be in brackets.",
    "没有写胡的那张牌，就是庄家起手胡，不能有括号。",
)
NOT_THE_DEALERS_COUNT = ErrorMessage(
    "The hand has {size} cards, and the dealer is dealt {due}.",
    "这手牌有{size}张，庄家起手是{due}张；否则请写出胡的那张牌。",
)
NOT_THE_DUE_COUNT = ErrorMessage(
    "The hand has {size} cards, and its due count is {due} (leave out the card to come).",
    "这手牌有{size}张，应当是{due}张（要胡的那张另写）。",
)
SQUARE_BRACKETS = ErrorMessage(
    "This game has only round brackets. Write a kan or a gun with none.",
    "只用圆括号，坎和磙不加括号。",
)
NO_GROUP_IN_BRACKETS = ErrorMessage(
    "The brackets around {cards} hold no group.", "括号里的牌不成一组。"
)
