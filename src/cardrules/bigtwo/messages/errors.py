"""What can be wrong with a question about Big Two."""

from cardrules.core.language import ErrorMessage

WRONG_SUITS = ErrorMessage(
    "{name} must be the letters dchs in some order, not {given}. The symbols ♦♣♥♠ will do too.",
    "请把 ♦♣♥♠ 四种花色从小到大各写一次，而不是 {given}。",
)
WRONG_RUN = ErrorMessage(
    '{name} takes five ranks in a row, like "TJQKA", not {given}.',
    '顺子要写五个相连的点数，如 "10JQKA"，而不是 {given}。',
)
TOO_FEW_CARDS = ErrorMessage(
    "{seats} seats with a hand_size of {size} need {needed} cards, and the deck has {deck}.",
    "{seats}个人每家{size}张，要{needed}张牌，而一副牌只有{deck}张。",
)

NOT_ONE_HAND_A_SEAT = ErrorMessage(
    "hands must have {seats} entries, not {given}.", "本桌有{seats}家，而这里写了{given}家。"
)
NOT_ONE_WINNER = ErrorMessage(
    "Exactly one hand must be empty, the winner's, but {count} are.",
    "只有赢家一家能出完，而这里有{count}家没有剩牌。",
)
ONE_SPARE_CARD = ErrorMessage(
    "Only the seat with the spare card can have {size} cards left.",
    "只有拿到余牌的一家才可能剩{size}张。",
)
HOLDS_TOO_MANY = ErrorMessage(
    "holding names {held} of seat {seat}'s cards, but it has {size} left.",
    "{seat}号只剩{size}张，却写了{held}张牌。",
)
HOLDS_OTHER_CARDS = ErrorMessage(
    "holding names a card that is not in seat {seat}'s hand.", "holding 里有{seat}号手里没有的牌。"
)
ASK_FOR_HOLDING = ErrorMessage(
    "These rules double for some cards, and seat {seat}, with {size} left, could hold them. "
    "Give holding, with each seat's cards that double, or holding={{}} if nobody has any.",
    "本桌有些牌要加倍，{seat}号剩{size}张，可能有这样的牌。"
    "请写明 holding（各家手里要加倍的牌）；都没有就写 holding={{}}。",
)
ASK_FOR_LAST_PLAY = ErrorMessage(
    "These rules double for the finish, so give the winning play as last_play.",
    "本桌按赢家的最后一手加倍，请写明 last_play（最后出的牌）。",
)
NOBODY_IS_LIABLE = ErrorMessage(
    'A seat can be liable only under last_card="liable".', "本桌没有包赔的规则。"
)
LIABLE_SITS_BEFORE_THE_WINNER = ErrorMessage(
    "Only the seat just before the winner can be liable.", "只有赢家的上家才会包赔。"
)
LIABLE_NEEDS_A_SINGLE = ErrorMessage(
    "A seat can be liable only where the winner went out on a single.",
    "赢家以单张出完，才会有人包赔。",
)
