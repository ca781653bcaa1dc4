"""Keep the score of a real table, in the terminal. It saves after every entry.

    python examples/score_keeper.py evening.json --game mahjong --names Ann Bob Cat Dan
    python examples/score_keeper.py evening.json   # picks up where it stopped

Type one entry a line. The sheet has every rule, and `score_lines.py` has the players' words.
"""

import io
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import cardrules
from cardrules import Phrase, bigtwo, erqishi, mahjong

if not __package__:  # Run as a file, it has its own folder on the path, and needs the one above.
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from examples.score_lines import Sheet, Unreadable, can_be_told_apart, enter

HELP = {
    "bigtwo": Phrase(
        "0 3 8 13 | 8 0 3 13, {0} holds 2s, out on 9d, {0} pays for all"
        " | 0 3 8 13, nobody holds any",
        "0 3 8 13 | 8 0 3 13，{0}有黑桃2，最后出方块9，{0}包 | 0 3 8 13，没人有",
    ),
    "mahjong": Phrase(
        "{0} 3 fan from {1} | {0} 3 self-drawn, 2 horses, {1} pays for all | {0} kong from {1}"
        " | {0} added kong | {0} concealed kong | {0} bites 12a | {0} bites as dealt 15f | draw",
        "{0}胡三番，{1}放炮 | {0}自摸3番，中2马，{1}包 | {0}明杠，{1}放杠"
        " | {0}加杠 | {0}暗杠 | {0}咬猫鼠 | {0}暗咬梅春 | 流局",
    ),
    "erqishi": Phrase(
        "{0} 15 hu on a flip | {0} 15 hu kun piao from {1} | {0} 4 stakes as dealt | draw",
        "{0}胡十五和，翻牌 | {0}胡15和，坤，漂，{1}放炮 | {0}胡4分，起手 | 流局",
    ),
}
ALWAYS = Phrase(" | {0} pays {1} 5 for tea | undo", " | {0}付给{1} 5：茶钱 | 撤销")
SAY = Phrase("Say one of these:", "可以这样说：")
NOT_ENTERED = Phrase("Not entered.", "没有记上。")


def arguments() -> Namespace:
    """The command line."""
    command = ArgumentParser(description="Keep the score of a real table.")
    add = command.add_argument
    add("file", type=Path, help="where the sheet is kept; if it exists, its sitting goes on")
    add("--game", choices=cardrules.GAMES, help="the game of a new sheet")
    add("--preset", metavar="NAME", help="one of the game's presets")
    add("--rule", action="append", default=[], metavar="NAME=JSON", help="a house rule; repeatable")
    add("--names", nargs="+", metavar="NAME", help="in playing order, from the first dealer")
    add("--lang", default="en", help="en, zh, zh-Hant, or a tag such as zh-HK")
    return command.parse_args()


def house_rule(text: str) -> tuple[str, object]:
    """Read NAME=VALUE, where the value is JSON or a bare word."""
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def load(path: Path) -> tuple[dict[str, Any], list[str]]:
    """The saved sheet in a file, and the players' names."""
    match json.loads(path.read_bytes()):
        case {"names": list(names), "sheet": {"game": str(), "options": dict()} as saved}:
            return saved, names
    raise ValueError("It is no file of this score keeper.")


def save(path: Path, sheet: Sheet, names: list[str]) -> None:
    """Write a new file, and then put it in the old one's place. A kill leaves one or the other."""
    text = json.dumps({"names": names, "sheet": sheet.to_dict()}, ensure_ascii=False)
    new = path.with_name(f"{path.name}.new")
    with new.open("w", encoding="utf-8") as file:
        file.write(text + "\n")
        file.flush()
        os.fsync(file.fileno())
    new.replace(path)


def start(args: Namespace) -> tuple[Sheet, list[str]]:
    """The sheet to go on with, and the names. Rules that are given must be the file's own."""
    options: dict[str, Any] = dict(map(house_rule, args.rule))
    options |= {"preset": args.preset} if args.preset else {}
    saved, names = load(args.file) if args.file.exists() else (None, None)
    if saved is not None:
        game = cardrules.game(args.game or saved["game"], **(options or saved["options"]))
    elif args.game:
        game = cardrules.game(args.game, **options)
    else:
        raise ValueError("There is no such file. To start a new sheet, give --game.")
    assert isinstance(game, bigtwo.Game | mahjong.Game | erqishi.Game)
    sheet = game.sheet(saved)
    if names is not None and args.names not in (None, names):
        raise ValueError("It was kept under other names. Leave out --names.")
    names = names if names is not None else args.names or list("ABCD"[: game.seats])
    if len(names) != game.seats or {*map(type, names)} != {str} or not can_be_told_apart(names):
        raise ValueError(f"It needs {game.seats} names that no line could mix up, with no comma.")
    return sheet, names


def main() -> None:
    """Take lines until the input ends."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    args = arguments()
    try:
        sheet, names = start(args)
        sayings = (HELP[sheet.game.name].text(args.lang) + ALWAYS.text(args.lang)).split(" | ")
        how = "\n  ".join([SAY.text(args.lang), *[each.format(*names) for each in sayings]])
        seats = f"({', '.join([f'{seat}: {name}' for seat, name in enumerate(names)])})"
        print(how, sheet.text(args.lang, names), sep="\n", flush=True)
        for line in filter(None, map(str.strip, sys.stdin)):
            try:
                sheet = enter(sheet, line, names)
            except Unreadable:
                print(NOT_ENTERED.text(args.lang), how, flush=True)
            except cardrules.Error as error:
                print(NOT_ENTERED.text(args.lang), error.message(args.lang), seats)
                print(how, flush=True)  # The error names keywords, which players don't type.
            else:
                save(args.file, sheet, names)
                print("", sheet.text(args.lang, names), sep="\n", flush=True)
    except cardrules.Error as error:
        sys.exit(f"{args.file}: {error.message(args.lang)}")
    except (json.JSONDecodeError, RecursionError) as error:
        sys.exit(f"{args.file}: It can't be read as JSON. {error}")
    except (OSError, ValueError) as error:
        sys.exit(f"{args.file}: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
