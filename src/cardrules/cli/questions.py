"""Asking for the facts that a score needs, each by its flag."""

from cardrules import Error, Phrase
from cardrules.core.language import as_error

ASK = Phrase("The answer depends on what was left out. Give:", "结果还不能确定，请写明：")
_QUESTIONS = {
    "by": Phrase("--by: how it was won", "--by：怎样胡的"),
    "seat_wind": Phrase("--seat-wind: the winner's wind", "--seat-wind：胡牌者的门风"),
    "round_wind": Phrase("--round-wind: the round's wind", "--round-wind：圈风"),
    "source": Phrase("--from: who gave up the tile", "--from：这张牌是谁打出的"),
    "feeder": Phrase(
        "--from: who discarded into the kong, or nobody", "--from：是谁放的杠；没有就写 nobody"
    ),
    "other_winner": Phrase("--other-winner: who else won", "--other-winner：还有谁胡"),
    "liable": Phrase(
        "--liable: who fed the set that makes it pay for all (or --no-pays-all, if nobody does)",
        "--liable：由谁包赔（没有人包就写 --no-pays-all）",
    ),
    "pays_all": Phrase(
        "--pays-all or --no-pays-all: whether the discarder pays every loser's share",
        "--pays-all 或 --no-pays-all：放炮的一家是否全包",
    ),
    "horses": Phrase("--horses: the tiles turned after the win", "--horses：胡牌后翻出的马"),
    "stock_size": Phrase(
        "--stock-size: how many tiles were left to draw", "--stock-size：还剩几张牌可摸"
    ),
    "fresh": Phrase(
        "--fresh or --no-fresh: whether the tile was fresh", "--fresh 或 --no-fresh：是不是生张"
    ),
    "piao": Phrase(
        "--piao or --no-piao: whether the dealt hand had no hu",
        "--piao 或 --no-piao：起手是否没有和",
    ),
    "last_play": Phrase("--last-play: the play that won the deal", "--last-play：最后一手出的牌"),
}


def ask_for(*facts: str) -> Error:
    """The error that asks for each of these facts by its flag."""
    lines = [ASK, *(question for fact, question in _QUESTIONS.items() if fact in facts)]
    return as_error(Phrase("\n  ", "\n  ").between(lines))
