"""Labels that mean the same at every table."""

from cardrules.core.language import Phrase

HAND = Phrase("Hand", "手牌")
DISCARDS = Phrase("Discards", "弃牌")
DISCARDED = Phrase("Discarded", "打出")
DEALER = Phrase("Dealer", "庄家")
DRAWN_DEAL = Phrase("Nobody won", "流局")
WINNER = Phrase("Winner", "赢家")
IN_HAND = Phrase("{count} in hand", "手牌{count}张")
ANSWERED = Phrase("Answered: {action}", "已选：{action}")
