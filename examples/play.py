"""Play one deal against bots, in the terminal.

    python examples/play.py mahjong --lang zh --save deal.json
    python examples/play.py --resume deal.json

It needs Rich: pip install ".[examples]". Nothing here asks which game it has.
"""

import io
import json
import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

import cardrules

if not __package__:  # Run as a file, it has its own folder on the path, and needs the one above.
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

try:
    from examples.terminal import saves
    from examples.terminal.screen import Screen, printable
    from examples.terminal.session import Session
except ModuleNotFoundError as missing:
    if (missing.name or "").partition(".")[0] != "rich":
        raise
    sys.exit('This example needs Rich. In the checkout, run: pip install ".[examples]"')


def parser() -> ArgumentParser:
    """The command line."""
    command = ArgumentParser(description="Play one deal against bots. You are seat 0.")
    add = command.add_argument
    add("game", nargs="?", choices=cardrules.GAMES, help="the game; not needed with --resume")
    add("--lang", type=language, default="en", help="the language on screen: en, zh, zh-TW, yue…")
    add("--seed", type=int, help="play the deal that this number gives (default: a fresh one)")
    add("--preset", metavar="NAME", help="one of the game's presets")
    add(
        "--rule",
        action="append",
        default=[],
        type=house_rule,
        metavar="NAME=VALUE",
        help="a house rule, with its value in JSON or as a bare word; may be repeated",
    )
    add("--save", type=Path, metavar="FILE", help="keep the deal in this new file as you play")
    add("--resume", type=Path, metavar="FILE", help="go on with a saved deal, and keep it there")
    return command


def language(tag: str) -> str:
    """Read a language tag, such as zh-CN, as the language that it names."""
    try:
        return cardrules.Phrase.of(str).text(tag)
    except cardrules.Error as error:
        raise ArgumentTypeError(str(error)) from None


def house_rule(text: str) -> tuple[str, object]:
    """Read NAME=VALUE."""
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError("write a house rule as NAME=VALUE, like bombs=false")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, {"True": True, "False": False, "None": None}.get(value, value)


def opening(args: Namespace) -> saves.Deal:
    """The state to play from: a new deal, or a saved one."""
    options = dict(args.rule) | ({} if args.preset is None else {"preset": args.preset})
    if args.resume is None:
        if args.game is None:
            raise cardrules.Error(f"Name a game ({', '.join(cardrules.GAMES)}), or use --resume.")
        seed = secrets.token_bytes(32) if args.seed is None else args.seed
        name: str = args.game
        return cardrules.game(name, **options).deal(seed)
    if options or args.seed is not None:
        raise cardrules.Error(
            "A saved deal has its cards and rules: drop --seed, --preset, --rule."
        )
    state = saves.load(args.resume)
    if args.game not in (None, state.game.name):
        raise cardrules.Error(f"{args.resume} holds a deal of {state.game.name}, not {args.game}.")
    return state


def main() -> int:
    """Exits with 0 after a deal or on leaving, 130 after Ctrl-C, and 2 for a mistake."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    args = parser().parse_args()
    try:
        state = opening(args)
        path = saves.destination(args.save, args.resume)
        return Session(state, Screen(args.lang, state.game.seats), path).run()
    except cardrules.Error as error:
        print(printable(str(error)), file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
