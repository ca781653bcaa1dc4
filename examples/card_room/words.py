"""The room's own words. The library works out their Traditional characters."""

from collections.abc import Callable
from typing import get_args

from cardrules import Lang, Phrase

WORDS = {
    "room": Phrase("Card room", "棋牌室"),
    "language": Phrase("Language", "语言"),
    "openTable": Phrase("Open a table", "开一桌"),
    "preset": Phrase("Rules", "规则"),
    "houseRules": Phrase("House rules", "自定规则"),
    "withHouseRules": Phrase("{}, with house rules", "{}（有自定规则）"),
    "yes": Phrase("yes", "是"),
    "no": Phrase("no", "否"),
    "none": Phrase("none", "无"),
    "setNone": Phrase("None", "设为无"),
    "add": Phrase("Add", "添加"),
    "removeLast": Phrase("Remove the last", "删除最后一项"),
    "addOne": Phrase("Add {}", "添加{}"),
    "remove": Phrase("Remove {}", "删除{}"),
    "up": Phrase("Move {} up", "上移{}"),
    "down": Phrase("Move {} down", "下移{}"),
    "idle": Phrase(
        "You changed this. The other rules now leave it no effect, or no other choice.",
        "你改过这一项。在其他规则下，它现在不起作用，或没有别的选择。",
    ),
    "deals": Phrase("Deals", "局数"),
    "create": Phrase("Open the table", "开桌"),
    "cannotOpen": Phrase("The table can't be opened.", "无法开桌。"),
    "tryAgain": Phrase("Try again in a moment.", "请稍后再试。"),
    "tableOf": Phrase("Table {}: {}", "第{}桌：{}"),
    "terms": Phrase("Deals: {} · Opened {}", "共{}局 · {}开桌"),
    "share": Phrase(
        "Send each player one link. Whoever has it has that seat, and bots fill the empty ones.",
        "给每位玩家发一个链接。凭链接入座，空位由电脑补上。",
    ),
    "forget": Phrase("Forget these links", "删除这些链接"),
    "forgetForGood": Phrase(
        "The room can't tell these links again. Forget them?",
        "删除后无法找回这些链接。确定删除吗？",
    ),
    "seat": Phrase("Seat {}", "{}号位"),
    "bot": Phrase("Bot {}", "电脑{}"),
    "spectators": Phrase("Spectators", "观战"),
    "copy": Phrase("Copy", "复制"),
    "copied": Phrase("Copied", "已复制"),
    "selected": Phrase("Selected", "已选中"),
    "yourName": Phrase("Your name", "你的名字"),
    "sit": Phrase("Sit down", "入座"),
    "you": Phrase("you", "你"),
    "empty": Phrase("Empty: a bot will play", "空位，由电脑补上"),
    "ready": Phrase("Ready", "准备"),
    "away": Phrase("Away: a bot is playing", "已离开，电脑代打"),
    "back": Phrase("I'm back", "我回来了"),
    "standingIn": Phrase("A bot is playing for you", "电脑正在替你打"),
    "timedOut": Phrase(
        "Your time ran out, so the room moved for you. Next time, a bot stands in.",
        "你已超时，系统替你出了一手。再次超时将由电脑代打。",
    ),
    "isReady": Phrase("Ready", "已准备"),
    "next": Phrase("Next deal", "下一局"),
    "gathering": Phrase(
        "The deal starts when everyone seated is ready.", "入座的玩家都准备后发牌。"
    ),
    "startsAtOnce": Phrase("The deal starts as soon as you are ready.", "你准备后立即发牌。"),
    "startsIn": Phrase(
        "Waiting for {}. A bot plays for anyone who isn't ready when the deal starts, in",
        "等待{}。发牌时仍未准备的玩家由电脑代打。距发牌还有",
    ),
    "botsFor": Phrase("A bot will play for {}. ", "{}由电脑代打。"),
    "seconds": Phrase("{} s", "{}秒"),
    "dealOf": Phrase("Deal {} of {}", "第{}局，共{}局"),
    "yourTurn": Phrase("Your turn", "轮到你了"),
    "turnOf": Phrase("{}'s turn", "轮到{}"),
    "answers": Phrase("Waiting for answers", "等待回应"),
    "gets": Phrase("{} gets {} for {}", "{}得{}分（{}）"),
    "dealWon": Phrase("{} wins: {}", "{}获胜：{}"),
    "dealDrawn": Phrase("Nobody wins", "无人获胜"),
    "lastDeal": Phrase("Last deal · {}", "最后一局 · {}"),
    "matchOver": Phrase("The match is over", "比赛结束"),
    "matchWon": Phrase("The match goes to {}", "{}赢得比赛"),
    "matchDrawn": Phrase("The match is drawn", "比赛打平"),
    "hint": Phrase("Hint", "提示"),
    "scores": Phrase("Scores", "积分"),
    "total": Phrase("Total", "合计"),
    "result": Phrase("Show the score of deal {}", "查看第{}局结算"),
    "record": Phrase("Download", "下载牌谱"),
    "close": Phrase("Close", "关闭"),
    "events": Phrase("What happened", "牌局动态"),
    "fair": Phrase("Is the shuffle fair?", "洗牌公平吗？"),
    "fairNote": Phrase(
        "The room commits to each shuffle before your browser stirs it. "
        "A deal's record holds the proof.",
        "服务器先公布洗牌承诺，再混入你的浏览器生成的随机数。每局的牌谱都附有证明。",
    ),
    "yourSeed": Phrase("Your seed for deal {}", "你在第{}局的随机数"),
    "offline": Phrase("Not connected", "未连接"),
    "reconnecting": Phrase("The connection is lost. Reconnecting…", "连接已断开，正在重新连接……"),
    "crowded": Phrase(
        "Too many windows are open on this table. Trying again…", "这一桌打开的窗口太多，正在重试……"
    ),
    "noEntry": Phrase("This link opens no table.", "链接无效。"),
    # The library's titles for these name one region, and so suit only one preset.
    "mahjong": Phrase("Mahjong", "麻将"),
    "erqishi": Phrase("Erqishi", "贰柒拾"),
    # The room's refusals.
    "bad_message": Phrase(
        "A name has 1 to 20 characters that can be seen.", "名字须为1至20个可见字符。"
    ),
    "unavailable": Phrase(
        "The room can't load or save this table just now.", "现在无法读取或保存这一桌。"
    ),
    "full": Phrase("The room is full.", "棋牌室已满。"),
    "not_yet": Phrase("Not just now.", "现在还不行。"),
}


def translated(words: Callable[[Lang], object]) -> dict[str, object]:
    """What a function says in each language, as a phrase's JSON has it."""
    return {lang: words(lang) for lang in get_args(Lang)}
