"""`cardrules score`, for Big Two and Erqishi. Mahjong needs more, and has its own file."""

import json
from argparse import Namespace
from contextlib import suppress

from cardrules import Error, Phrase, bigtwo, erqishi
from cardrules.cli.output import DISCARDER, WINNER, print_result, print_score
from cardrules.cli.questions import ask_for
from cardrules.core.language import as_error

_ERQISHI_SEATS = [WINNER, Phrase("The next seat", "下家"), Phrase("The seat before", "上家")]
_NEEDS_THE_CARD = Phrase("A win on a discard needs the winning card.", "抬炮要写出胡的那张牌。")


def run_bigtwo(args: Namespace) -> int:
    """Print the points for the cards left. Who pays depends on the other hands too."""
    game = bigtwo.game(**dict(args.options))
    score = game.score(args.hand, last_play=args.last_play)
    doubles_the_finish = not {"finish", "finish_two"}.isdisjoint(game.rules.doublings)
    if doubles_the_finish and score.cards and args.last_play is None:
        raise ask_for("last_play")
    if args.json:
        print(json.dumps({"score": score.to_dict()}))
    else:
        print_score(score, args.lang)
    return 0


def run_erqishi(args: Namespace) -> int:
    """Print an Erqishi hand's itemised score, and who pays. The winner is seat 0."""
    game = erqishi.game(**dict(args.options))
    score = game.score(args.hand, args.card, piao=bool(args.piao))
    missing = ["by"] if args.by is None and args.card and game.rules.win_on_discard else []
    with suppress(Error):  # It is raised for a hand that can't have been piao.
        as_piao = game.score(args.hand, args.card, piao=True)
        missing += ["piao"] if args.piao is None and as_piao.stakes != score.stakes else []
    if missing:
        raise ask_for(*missing)
    if args.by != "discard":
        return print_result(score, game.settle(score, winner=0), _ERQISHI_SEATS, args)
    if args.card is None:
        raise as_error(_NEEDS_THE_CARD)
    paid = game.settle(score, winner=0, discarder=1)
    return print_result(score, paid, [WINNER, DISCARDER], args)
