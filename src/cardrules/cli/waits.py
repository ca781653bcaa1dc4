"""`cardrules waits`: the cards that would win."""

import json
from argparse import Namespace

from cardrules import Phrase, erqishi
from cardrules.cli.score_mahjong import mahjong_game
from cardrules.core.cards import Card

_WAITS = Phrase("Waits: {cards}", "听：{cards}")
_NO_WAITS = Phrase("No waits.", "没有听牌。")
_SHANTEN = Phrase("Shanten: {shanten}", "向听数：{shanten}")


def run_mahjong(args: Namespace) -> int:
    """Print the tiles that would win, and the distance to ready."""
    game = mahjong_game(args)
    waits = game.waits(args.hand, wild=args.wild)
    shanten = {"shanten": game.shanten(args.hand, wild=args.wild)}
    _print_waits(waits, shanten, args)
    if not args.json:
        print(_SHANTEN.fill(shanten).text(args.lang))
    return 0


def run_erqishi(args: Namespace) -> int:
    """Print the cards that would win."""
    _print_waits(erqishi.game(**dict(args.options)).waits(args.hand), {}, args)
    return 0


def _print_waits(waits: tuple[Card, ...], more: dict[str, int], args: Namespace) -> None:
    if args.json:
        print(json.dumps({"waits": [str(card) for card in waits], **more}))
    else:
        print((_WAITS if waits else _NO_WAITS).fill({"cards": waits}).text(args.lang))
