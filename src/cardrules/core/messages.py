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
WRONG_OPTION_VALUE = ErrorMessage("{cause}", "“{label}”不能这样设置。{cause}")
LISTED_TWICE = ErrorMessage("{name} lists the same {what} twice.", "有一项写了两次。")
WRONG_LENGTH = ErrorMessage(
    "{name} must have {length} entries, not {given}.", "这里应当写{length}项，而不是{given}项。"
)
LONG_LIST = ErrorMessage(
    "{name} has more than the limit of {limit} entries.", "不能超过{limit}项。"
)
STEPS_MUST_RISE = ErrorMessage(
    "The thresholds in {name} must rise.", "每一档的起点都要比上一档高。"
)
OTHER_RULES = ErrorMessage(
    "It is from a table with other house rules: {changes}.", "它用的是别的规则：{labels}不同。"
)
WRONG_NUMBER = ErrorMessage("{cause}", "这里应当写{low}到{high}的整数，而不是 {given}。")

SHEET_REFUSED = ErrorMessage("The saved sheet can't be opened. {cause}", "记分表打不开。{cause}")
OTHER_GAME = ErrorMessage(
    'Its game is {theirs}, and this game is "{ours}".', '它记的是 {theirs}，而本桌玩的是 "{ours}"。'
)
IN_ENTRY = ErrorMessage("Entry {place}: {cause}", "第{place}条：{cause}")
DOES_NOT_FOLLOW = ErrorMessage(
    'What it has under "{key}" doesn\'t follow from what was entered.',
    '"{key}" 与所记的内容对不上。',
)
SHEET_IS_FULL = ErrorMessage(
    "A sheet holds no more than the limit of {limit} entries.", "一张记分表最多记{limit}条。"
)
NOTHING_TO_UNDO = ErrorMessage("There is nothing to undo.", "没有可以撤销的记录。")
PAYS_ITSELF = ErrorMessage("A seat can't pay itself.", "不能自己付给自己。")
NOTE_TOO_LONG = ErrorMessage(
    "The note is longer than the limit of {limit} characters.", "说明最多{limit}个字。"
)

SEAT = Phrase("Seat {seat}", "{seat}号")
PAYS = Phrase("{payer} pays {payee} {amount}: {why}", "{payer}付给{payee} {amount}：{why}")
WINNERS = Phrase("Won by {seats}", "赢家：{seats}")
NOBODY_WON = Phrase("Nobody won", "流局")
SCORES = Phrase("Scores: {scores}", "得分：{scores}")
FACE_DOWN = Phrase("{count} face down", "{count}张暗牌")
LABELLED = Phrase("{label}: {value}", "{label}：{value}")
COMMA = Phrase(", ", "，")
TO_MOVE = Phrase("to move", "正在行动")

COMMA = Phrase(", ", "，")
TOTAL = Phrase("Total", "合计")
PAID = Phrase("{who} pays {whom}", "{who}付给{whom}")
PAID_FOR = Phrase("{who} pays {whom}: {what}", "{who}付给{whom}：{what}")
DISCARDED = Phrase("from {who}", "{who}放炮")
PAYS_FOR_ALL = Phrase("{who} pays for all", "{who}包赔")
