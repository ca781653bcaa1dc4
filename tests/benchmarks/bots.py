"""Measure a bot by its score among rivals, or count the deals that basic bots finish."""

import argparse
import json
import os
import subprocess
import sys
from ast import literal_eval
from bisect import bisect
from contextlib import ExitStack
from itertools import accumulate
from math import cos, pi, sqrt, tan
from pathlib import Path
from statistics import fmean, stdev
from time import process_time

import cardrules
from cardrules import bots
from examples.search_bot import SearchBot

Z = 1.96


def lowest(view):
    """Big Two's plainest player: it leads all it can with its lowest card, and answers cheaply."""
    if view.table:
        return view.legal_actions[0]
    plays = [play for play in view.legal_actions if view.hand[0] in play.cards]
    return max(plays, key=lambda play: len(play.cards))


def quickest(view):
    """Mahjong's plainest player: it gets as near to a ready shape as it can, and ignores fan."""

    def slowness(hint):
        distance, unseen = hint.facts["distance"], hint.facts["unseen"]
        # The move's text breaks a tie, since the hints' own order would bring fan back in.
        return distance, -unseen, hint.action.kind != "pass", str(hint.action)

    return min(view.hints(), key=slowness).action


BOTS = {
    "basic": lambda game, playouts: bots.basic,
    "random": lambda game, playouts: bots.Random(0),
    "lowest": lambda game, playouts: lowest,
    "quickest": lambda game, playouts: quickest,
    "search": lambda game, playouts: SearchBot(game, 0, playouts),
}
"""Each is named by how it plays."""

ONLY_GAME = {"lowest": "bigtwo", "quickest": "mahjong"}


class Timed:
    """A bot, with the CPU time of each of its choices."""

    def __init__(self, bot):
        self._bot, self.seconds = bot, []

    def __call__(self, view):
        start = process_time()
        action = self._bot(view)
        self.seconds.append(process_time() - start)
        return action


class Checkout:
    """The basic bot without your change to the hints, so that you can measure the change.

    It runs in another checkout, whose process follows each deal from the seed and the moves.
    """

    def __init__(self, root, name, options):
        source, script = Path(root, "src").resolve(), Path(__file__).with_name("rival.py")
        if not (source / "cardrules").is_dir():
            sys.exit(f"{root} is neither a checkout nor one of: {', '.join(BOTS)}.")
        self._game = name, options
        self.process = subprocess.Popen(
            [sys.executable, "-P", script],
            env=os.environ | {"PYTHONPATH": str(source)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def following(self, seed, moves):
        """Its bot for one deal, whose moves the caller adds to `moves`."""
        opening = [*self._game, seed]

        def bot(view):
            nonlocal opening
            print(json.dumps([opening, moves, view.seat]), file=self.process.stdin, flush=True)
            opening = None
            moves.clear()
            return self.process.stdout.readline().strip() or sys.exit("The rival has stopped.")

        return bot


def score(game, seed, seat, bot, rival):
    """What the bot scores in one seat of one deal. A forced move is made without asking."""
    state, moves = game.deal(seed), []
    if isinstance(rival, Checkout):
        rival = rival.following(seed, moves)
    while not state.is_over:
        mover = state.to_act[0]
        action, *others = state.legal_actions(mover)
        if others:
            action = (bot if mover == seat else rival)(state.view(mover))
        moves.append((mover, str(action)))
        state = state.apply(mover, action)
    return state.outcome.scores[seat]


def scores(game, seeds, bot, rival):
    """Each deal's mean over the seats. A bot that plays like its rivals gets 0 in every deal."""
    seats = range(game.seats)
    return [fmean(score(game, seed, seat, bot, rival) for seat in seats) for seed in seeds]


def deals_won(game, seeds):
    """How many of these deals end in a win, with the basic bot in every seat."""
    return sum(bool(bots.play_out(game.deal(seed)).outcome.winners) for seed in seeds)


def student(free, steps=100_000):
    """Student's t at 95%. It is sqrt(free) * tan(a), where a's density is cos(a) ** (free - 1)."""
    angles = [pi / 2 * (step + 0.5) / steps for step in range(steps)]
    below = list(accumulate(cos(angle) ** (free - 1) for angle in angles))
    return sqrt(free) * tan(angles[bisect(below, 0.95 * below[-1])])


def mean(values):
    """A mean, with its 95% interval."""
    half = student(len(values) - 1) * stdev(values) / sqrt(len(values))
    return f"{fmean(values):+.2f} ± {half:.2f}"


def share(hits, tries):
    """A percentage, with its 95% Wilson interval."""
    centre = (hits + Z * Z / 2) / (tries + Z * Z)
    half = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z)
    return f"{hits / tries:.1%} ({100 * (centre - half):.1f}–{100 * (centre + half):.1f})"


def option(text):
    name, value = text.split("=", 1)
    try:
        return name, literal_eval(value)
    except (ValueError, SyntaxError):  # A bare word.
        return name, value


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=cardrules.GAMES)
    parser.add_argument("rules", nargs="*", type=option, metavar="OPTION=VALUE")
    parser.add_argument("--bot", choices=BOTS, default="basic")
    parser.add_argument("--rivals", help="a bot, or the path of a checkout for its basic bot")
    parser.add_argument("--playouts", type=int, default=SearchBot.playouts, help="for search")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first deal's seed")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval needs two deals or more")
    if args.bot != "basic" and not args.rivals:
        parser.error("--bot needs --rivals")
    for bot in (args.bot, args.rivals):
        if ONLY_GAME.get(bot, args.game) != args.game:
            parser.error(f"{bot} plays only {ONLY_GAME[bot]}")
    return args


def main():
    args = arguments()
    options, seeds = dict(args.rules), range(args.first, args.first + args.deals)
    game = cardrules.game(args.game, **options)
    rules = " ".join(f"`{name}={value}`" for name, value in args.rules)
    row = {"game": args.game, "rules": rules or "default"}
    if args.rivals:
        with ExitStack() as stack:
            if args.rivals in BOTS:
                rival = BOTS[args.rivals](game, args.playouts)
            else:
                rival = Checkout(args.rivals, args.game, options)
                stack.enter_context(rival.process)
            bot = Timed(BOTS[args.bot](game, args.playouts))
            points = mean(scores(game, seeds, bot, rival))
        name = f"search, {args.playouts}" if args.bot == "search" else args.bot
        rivals = args.rivals if args.rivals in BOTS else "basic, in another checkout"
        row |= {"bot": name, "rivals": rivals, "deals": f"{args.deals:,}"}
        row |= {"score a deal": points, "a choice": f"{1000 * fmean(bot.seconds):.2f} ms"}
    else:
        row |= {"deals": f"{args.deals:,}", "won": share(deals_won(game, seeds), args.deals)}
    for cells in (row, ["---"] * len(row), row.values()):
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
