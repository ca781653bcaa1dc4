"""Memory over many deals, and for many live tables. It needs Linux, and a process of its own."""

import itertools
import mmap
import sys
from pathlib import Path

import cardrules
from tests.benchmarks.speed.inputs import play
from tests.benchmarks.speed.timing import heading

_SEEDS = itertools.count()
_MARKS = 4
_MOST_KB = 12
_MOST_GROWTH = 0.05
"""Memory has levelled off if the last quarter of the deals adds less than this part of it."""


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def over_many_deals(games, deals):
    print(heading("deals played", "resident memory, MB", "target", words=0))
    for mark in range(1, _MARKS + 1):
        before = resident_bytes()
        for game in itertools.islice(itertools.cycle(games), deals // _MARKS):
            play(game, next(_SEEDS))
        size = resident_bytes()
        verdict = "met" if size < before * (1 + _MOST_GROWTH) else "missed"
        target = f"under {_MOST_GROWTH:.0%} more, {verdict}" if mark == _MARKS else ""
        print(f"| {deals // _MARKS * mark:,} | {size / 1e6:.1f} | {target} |", flush=True)


def with_many_tables(games, tables):
    print(heading("a live table", "KB", "target"))
    # Nothing is let go, so that no table can reuse memory. The first take up what is free now.
    kept = [_live_table(game) for game in games for _ in range(tables // 4)]
    for game in games:
        before = resident_bytes()
        kept += [_live_table(game) for _ in range(tables)]
        size = (resident_bytes() - before) / tables / 1e3
        verdict = "met" if size <= _MOST_KB else "missed"
        print(f"| {game.name} | {size:.1f} | {_MOST_KB} or less, {verdict} |")


def _live_table(game):
    """A table one move from the end, with all that it remembers of its seats' views."""
    state = play(game, next(_SEEDS))[0]
    for seat in range(game.seats):
        state.view(seat)
    return state


if __name__ == "__main__":
    deals, tables = map(int, sys.argv[1:])
    games = [cardrules.game(name) for name in cardrules.GAMES]
    over_many_deals(games, deals)  # First, so that the shared caches are not billed to the tables.
    with_many_tables(games, tables)
