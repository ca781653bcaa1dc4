"""Words that every game shares. Refusals of moves are in `refusals`."""

from cardrules.core.language import ErrorMessage, Phrase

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

SEAT = Phrase("Seat {seat}", "{seat}号")
PAYS = Phrase("{payer} pays {payee} {amount}: {why}", "{payer}付给{payee} {amount}：{why}")
WINNERS = Phrase("Won by {seats}", "赢家：{seats}")
NOBODY_WON = Phrase("Nobody won", "流局")
SCORES = Phrase("Scores: {scores}", "得分：{scores}")
FACE_DOWN = Phrase("{count} face down", "{count}张暗牌")
LABELLED = Phrase("{label}: {value}", "{label}：{value}")
COMMA = Phrase(", ", "，")
TO_MOVE = Phrase("to move", "正在行动")
