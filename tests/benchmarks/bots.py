"""Measure the basic bot: `python -m tests.benchmarks.bots [GAME ...] [--deals N]`."""

import argparse
from math import sqrt
from time import process_time

import cardrules
from cardrules import bots


class Timed:
    """The basic bot, counting its CPU time, its moves, and the moves that left it a choice."""

    def __init__(self):
        self.seconds = self.moves = self.choices = 0

    def __call__(self, view):
        start = process_time()
        action = bots.basic(view)
        self.seconds += process_time() - start
        self.moves += 1
        self.choices += len(view.legal_actions) > 1
        return action


def wins_among_random(game, seeds, bot=bots.basic):
    """How many of these deals the bot wins. It moves one seat on with each seed."""
    wins = 0
    for seed in seeds:
        seat = seed % game.seats
        table = [bot if each == seat else bots.Random(seed) for each in range(game.seats)]
        wins += seat in bots.play_out(game.deal(seed), table).outcome.winners
    return wins


def deals_won(game, seeds, bot=bots.basic):
    """How many of these deals end in a win, with the bot in every seat."""
    return sum(bool(bots.play_out(game.deal(seed), bot).outcome.winners) for seed in seeds)


def share(hits, tries, z=1.96):
    """A percentage, with its 95% Wilson interval."""
    centre = (hits + z * z / 2) / (tries + z * z)
    half = z * sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return f"{hits / tries:.1%} ({100 * (centre - half):.1f}–{100 * (centre + half):.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(cardrules.GAMES))
    parser.add_argument("--deals", type=int, default=1000)
    args = parser.parse_args()
    seeds = range(args.deals)
    print("| game | wins among random bots | all basic: ends in a win | a move | a choice |")
    print("|---|---|---|---|---|")
    for name in args.games:
        game, bot = cardrules.game(name), Timed()
        alone = share(wins_among_random(game, seeds, bot), args.deals)
        together = share(deals_won(game, seeds, bot), args.deals)
        times = [f"{1000 * bot.seconds / count:.2f} ms" for count in (bot.moves, bot.choices)]
        print("|", " | ".join([name, alone, together, *times]), "|", flush=True)


if __name__ == "__main__":
    main()
