"""What the program says for itself. The library words the cards, events, hints and refusals."""

from cardrules import Phrase

PLAYER = Phrase("Player", "你")
BOT = Phrase("Bot {seat}", "电脑{seat}")
WINNER = Phrase("Winner", "赢家")
PAYS = Phrase("{payer} → {payee}: {amount} ({why})", "{payer} → {payee}：{amount}（{why}）")

PROMPT = Phrase("Your move> ", "请操作> ")
CHOICES = Phrase("You may: {moves}", "可以：{moves}")
OTHER_CHOICES = Phrase("You may also: {moves}", "还可以：{moves}")
EXAMPLE = Phrase(
    'Type a move such as "{move}", or hint, moves, help or quit.',
    "请输入操作，例如“{move}”；也可以输入：提示、可选、帮助、退出。",
)
MORE = Phrase("… and {count} more", "……另有{count}种")
HELP = Phrase(
    'Type a move such as "{move}". To play or discard, the cards alone will do.\n'
    "  hint   the three best moves, and why\n"
    "  moves  the moves that are legal now\n"
    "  table  the table again\n"
    "  quit   leave, as Ctrl-C and Ctrl-D do\n"
    "Where you could only pass, you aren't asked. A * marks a wild tile.",
    "请输入操作，例如“{move}”。出牌时可以只写牌。\n"
    "  提示 (hint)   最好的三种打法和理由\n"
    "  可选 (moves)  现在可以做的操作\n"
    "  牌桌 (table)  再看一次牌桌\n"
    "  退出 (quit)   离开，也可以按 Ctrl-C 或 Ctrl-D\n"
    "只能过的时候会自动过。带 * 的是鬼牌。",
)
SAVED = Phrase("Saved. Go on with: --resume {path}", "已保存，继续请用：--resume {path}")
NOT_SAVED = Phrase(
    "You left. To keep a deal, start it with --save FILE.",
    "已退出。要保存牌局，请在开始时加上 --save 文件名。",
)

COMMANDS = {
    **dict.fromkeys(["hint", "提示"], "hint"),
    **dict.fromkeys(["moves", "可选", "可選"], "moves"),
    **dict.fromkeys(["table", "牌桌"], "table"),
    **dict.fromkeys(["help", "?", "？", "帮助", "幫助"], "help"),
    **dict.fromkeys(["quit", "exit", "退出"], "quit"),
}
