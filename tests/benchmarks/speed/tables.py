"""What a server pays for a table: memory, and the calls that it makes for each move."""

import gc
import resource
import tracemalloc

import cardrules
from tests.benchmarks.speed.deals import early_and_late, play
from tests.benchmarks.speed.timing import timed

# For each game: a deal and the steps to the most costly list of legal actions that we know of.
_WORST = {
    "bigtwo": ({"hands": ["3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2d", "", "", ""]}, []),
    "mahjong": ({"hands": ["11112222333344m", "", "", ""]}, []),
    "erqishi": ({"hands": ["7s", "2255667788 99TTs 77b 1122b", ""]}, [(0, "discard 7s")]),
}


def bytes_a_table(name, tables):
    """Traced memory for each of this many live tables, one step from the end of a deal."""
    game = cardrules.game(name)
    stops = [play(game, seed).prompt - 1 for seed in range(tables)]  # This warms the caches too.
    gc.collect()
    tracemalloc.start()
    live = [play(game, seed, stop) for seed, stop in enumerate(stops)]
    gc.collect()
    with_tables = tracemalloc.get_traced_memory()[0]
    live.clear()
    gc.collect()
    without = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return (with_tables - without) / tables


def peak_megabytes(deals, marks=5):
    """The process's peak memory at even steps through this many deals, of each game in turn."""
    games = [cardrules.game(name) for name in cardrules.GAMES]
    for seed in range(1, deals + 1):
        play(games[seed % len(games)], seed)
        if seed % (deals // marks) == 0:
            yield resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def costs(name, repeats):
    game = cardrules.game(name)
    late = play(game, 1, play(game, 1).prompt - 1)
    seat = late.to_act[0]
    unheld = next(card for card in late.census() if card not in late.view(seat).hand)
    refused = f"{'play' if name == 'bigtwo' else 'discard'} {unheld}"
    assert late.check(seat, refused)
    deal, steps = _WORST[name]
    worst = game.deal(1, **deal)
    for step in steps:
        worst = worst.apply(*step)

    def microseconds(call):
        call()
        return timed(lambda: len([call() for _ in range(repeats)])) * 1e6

    return (
        *early_and_late(name, repeats // 5),
        microseconds(lambda: late.check(seat, refused)),
        microseconds(lambda: late.view(seat).to_dict()),
        microseconds(lambda: worst.legal_actions(worst.to_act[0])),
    )
