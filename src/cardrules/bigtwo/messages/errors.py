"""What can be wrong with a question about Big Two."""

from cardrules.core.language import ErrorMessage

TOO_FEW_CARDS = ErrorMessage(
    "{seats} seats with a hand_size of {size} need {needed} cards, and the deck has {deck}.",
    "{seats}个人每家{size}张，要{needed}张牌，而一副牌只有{deck}张。",
)
