"""The commands and their flags."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from ast import literal_eval
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeAlias
from warnings import catch_warnings

import cardrules
from cardrules.cli import audit, compare, demo, score, score_mahjong, waits
from cardrules.core.language import Lang, language
from cardrules.mahjong.cards import WINDS
from cardrules.mahjong.systems.reading import WAYS
from cardrules.records import strict_json

_AddParser: TypeAlias = Callable[..., ArgumentParser]
_Run: TypeAlias = Callable[[Namespace], int]


class _FlagsAnywhere(ArgumentParser):
    """Reads a command whose flags stand anywhere, which argparse's subcommands don't allow."""

    commands: dict[tuple[str, ...], ArgumentParser]
    """Each command's own parser, under the words that name it."""

    def parse_known_args(
        self, args: Iterable[str] | None = None, namespace: Any = None
    ) -> tuple[Any, list[str]]:
        """The arguments, and any words that are left over."""
        rest = list(sys.argv[1:] if args is None else args)
        name: tuple[str, ...] = ()
        while name not in self.commands:
            # No flag takes the name of a command or a game as its value.
            fits = [each[len(name)] for each in self.commands if each[: len(name)] == name]
            word = next((each for each in rest if each in fits), None)
            if word is None:
                if name and rest and not rest[0].startswith("-"):
                    self._check_game(rest[0])
                # argparse shows the help, or says what is missing.
                return super().parse_known_args([*name, *rest], namespace)
            rest.remove(word)
            name += (word,)
        command = self.commands[name]
        # The plain reading comes first, since the intermixed one can lose a "--".
        _, extra = command.parse_known_args(rest)
        read = command.parse_known_intermixed_args if extra else command.parse_known_args
        return read(rest, namespace)

    def _check_game(self, name: str) -> None:
        """Exit if this is no game. Unlike argparse, we can say which game has it as a preset."""
        try:
            cardrules.game(name)
        except cardrules.Error as error:
            self.error(str(error))


def parser() -> ArgumentParser:
    """The parser. Each command sets `run` to the function that carries it out."""
    top = _FlagsAnywhere(
        prog="cardrules", description="A referee for Big Two, mahjong and Erqishi."
    )
    top.add_argument("--version", action="version", version=f"cardrules {cardrules.__version__}")
    commands = top.add_subparsers(title="commands", required=True, parser_class=ArgumentParser)

    command = _command(
        commands.add_parser, "demo", "show a refereed deal", demo.run, rules=True, json=False
    )
    names = f"{', '.join(cardrules.GAMES)} (default: %(default)s)"
    command.add_argument("game", nargs="?", default=cardrules.GAMES[0], help=names)
    command.add_argument("--seed", type=int, default=7, help="the deal's seed (default: 7)")

    command = _command(
        commands.add_parser, "audit", "judge files of records", audit.run, rules=False
    )
    command.add_argument("files", nargs="+", metavar="FILE", help="a file, or - for standard input")
    command.add_argument(
        "--encoding",
        metavar="NAME",
        help="the files' encoding (default: UTF-8, or what a byte order mark says)",
    )

    command = _command(
        commands.add_parser, "compare", "rank two plays, or two claims", compare.run, rules=True
    )
    command.add_argument("game", help=", ".join(cardrules.GAMES))
    command.add_argument("a", metavar="MOVE", help='in quotes, such as "Qd Qs" or "pung 5m"')
    command.add_argument("b", metavar="OTHER", help="the move to rank it against")

    top.commands = {(name,): each for name, each in commands.choices.items()}

    summary = "score a hand"
    command = commands.add_parser("score", help=summary, description=summary)
    games = command.add_subparsers(title="games", required=True)
    command = _hand_command(games.add_parser, "bigtwo", score.run_bigtwo, "the cards left")
    command.add_argument("--last-play", metavar="CARDS", help="the play that won the deal")
    _mahjong_score(_hand_command(games.add_parser, "mahjong", score_mahjong.run))
    _erqishi_score(_hand_command(games.add_parser, "erqishi", score.run_erqishi))
    top.commands |= {("score", name): each for name, each in games.choices.items()}

    summary = "list the cards that would win, and what each one scores"
    command = commands.add_parser("waits", help=summary, description=summary)
    games = command.add_subparsers(title="games", required=True)
    command = _hand_command(games.add_parser, "mahjong", waits.run_mahjong)
    _mahjong_win(command, "default: discard, or self_draw where a discard can't win")
    _erqishi_win(_hand_command(games.add_parser, "erqishi", waits.run_erqishi))
    top.commands |= {("waits", name): each for name, each in games.choices.items()}
    return top


def _command(
    add_parser: _AddParser, name: str, summary: str, run: _Run, *, rules: bool, json: bool = True
) -> ArgumentParser:
    command = add_parser(name, help=summary, description=summary)
    command.set_defaults(run=run)
    command.add_argument(
        "--lang", type=_lang, default="en", help="en, zh, zh-Hant, or a tag such as zh-HK"
    )
    if json:
        command.add_argument("--json", action="store_true", help="write JSON, for programs")
    if rules:
        command.set_defaults(options=[])
        add = command.add_argument
        add(
            "--preset",
            dest="options",
            action="append",
            type=_preset,
            metavar="NAME",
            help="a named set of house rules",
        )
        add(
            "--rule",
            dest="options",
            action="append",
            type=_rule,
            metavar="NAME=VALUE",
            help="a house rule, valued in JSON, Python or a bare word; may be repeated",
        )
    return command


def _hand_command(
    add_parser: _AddParser, game: str, run: _Run, hand: str = "the hand without the winning card"
) -> ArgumentParser:
    command = _command(add_parser, game, f"a hand of {game}", run, rules=True)
    command.add_argument("hand", help=f"{hand}, in quotes")
    return command


def _mahjong_win(command: ArgumentParser, without_by: str) -> None:
    """The flags that bear on a score."""
    add = command.add_argument
    add("--by", choices=WAYS, help=f"how it was won ({without_by})")
    add("--seat-wind", choices=WINDS, help="the winner's wind")
    add("--round-wind", choices=WINDS, help="the round's wind")
    add("--winners", type=int, default=1, help="how many seats won on the tile (default: 1)")
    add("--second-kong", action="store_true", help="the kong came straight after another one")
    add("--horses", metavar="TILES", help="the tiles turned after the win")
    add("--wild", metavar="TILE", help="the kind that is wild in this deal")


def _mahjong_score(command: ArgumentParser) -> None:
    add = command.add_argument
    add("tile", help="the winning tile")
    _mahjong_win(command, "with --from alone, on a discard")
    add("--other-winner", choices=WINDS, help="with --winners 2, who else won")
    add(
        "--from",
        dest="source",
        choices=(*WINDS, score_mahjong.NOBODY),
        help="who gave up the tile, or fed the kong that it replaces",
    )
    add("--liable", choices=WINDS, help="who fed a set that makes it pay for a self-draw")
    add("--pays-all", action=BooleanOptionalAction, help="the --from seat pays every loser's share")
    add("--stock-size", type=int, metavar="N", help="how many tiles were left to draw")
    add(
        "--fresh",
        action=BooleanOptionalAction,
        help="no copy was in the discards or an open pung or kong",
    )


def _erqishi_score(command: ArgumentParser) -> None:
    card = "the winning card; leave it out for the dealer's dealt 21"
    command.add_argument("card", nargs="?", help=card)
    _erqishi_win(command)


def _erqishi_win(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--piao", action=BooleanOptionalAction, help="the dealt hand had no hu")
    add("--by", choices=("flip", "discard"), help="how the winning card came")


def _lang(tag: str) -> Lang:
    try:
        return language(tag)
    except cardrules.Error as error:
        raise ArgumentTypeError(str(error)) from None


def _preset(name: str) -> tuple[str, object]:
    return "preset", name


def _rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError("write a house rule as NAME=VALUE, like cap=4")
    with suppress(cardrules.Error):
        return name, strict_json.read(value)
    # The manual's tables write values in Python. These are the ways that reading it can fail.
    failures = (ValueError, TypeError, SyntaxError, OverflowError, MemoryError, RecursionError)
    with suppress(*failures), catch_warnings(action="ignore"):
        return name, literal_eval(value)
    return name, value
