"""Errors about cards, in every game. Refusals of moves are in `refusals`."""

from cardrules.core.language import ErrorMessage

NOT_ONE_CARD = ErrorMessage(
    "Expected one card, but got {count}.", "这里应当写一张牌，而不是{count}张。"
)
REPEATED_CARD = ErrorMessage(
    "{card} is repeated: the deck holds only {copies} of each card.",
    "{card}太多了，一副牌里只有{copies}张。",
)
FIFTH_COPY = ErrorMessage(
    "{card} has a fifth copy: the deck holds only {copies} of each card.",
    "{card}太多了，一副牌里只有{copies}张。",
)
LONE_BRACKET = ErrorMessage(
    "A bracket in the hand has no partner, or stands inside another.",
    "手牌里的括号不成对，或者套在了一起。",
)
WRONG_OPTION_VALUE = ErrorMessage("{cause}", "“{label}”不能这样设置。")
