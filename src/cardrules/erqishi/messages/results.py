"""The words of the events, scores and payments of Erqishi."""

from cardrules.core.events import CLAIM_EVENTS, Journal
from cardrules.core.language import Phrase
from cardrules.erqishi.cards import CARDS

TITLE = Phrase("Leshan Erqishi", "贰柒拾")

GROUPS = {
    "pair": Phrase("Pair", "对"),
    "pung": Phrase("Pung", "碰"),
    "kan": Phrase("Kan", "坎"),
    "open": Phrase("Open", "开"),
    "gun": Phrase("Gun", "磙"),
    "27T": Phrase("2-7-10", "二七十"),
    "123": Phrase("1-2-3", "一二三"),
    "run": Phrase("Run", "顺子"),
    "mixed": Phrase("Mixed sizes", "大小搭"),
}
DOUBLINGS = {
    "kun": Phrase("Kun: every group scores", "坤"),
    "piao": Phrase("Piao: the dealt hand had no hu", "漂"),
}
HU = Phrase("{hu} hu", "{hu}和")
GROUP = Phrase("{name}: {group}", "{name}：{group}")
STAKE = Phrase("Stake for {hu} hu", "{hu}和的底分")
CAP = Phrase("Cap", "封顶")
STAKES = Phrase("Stakes", "合计")

PAYMENTS = {
    "flip": Phrase("a win on a flipped card or the dealt hand", "翻牌胡或起手胡，两家都付"),
    "discard": Phrase("discarded the winning card, and pays three times", "抬炮，一家付三倍"),
}

WINS_HU = Phrase("{who} wins with {what} hu", "{who}胡{what}和")
WINS_STAKES = Phrase("{who} wins stakes of {what}", "{who}胡{what}分")
KUN = Phrase("kun", "坤")
PIAO = Phrase("piao", "漂")
DEALS_NEXT = Phrase("Next: {who} deals", "下一局：{who}坐庄")

JOURNAL = Journal(
    CARDS,
    **CLAIM_EVENTS,
    flip=Phrase("{who} flips {cards}", "{who}翻出 {cards}"),
    eat=Phrase("{who} lays down {cards}", "{who}吃 {cards}"),
    open=Phrase("{who} opens {cards}", "{who}开 {cards}"),
    skip=Phrase("{who} has no discard due", "{who}不用打牌"),
)
