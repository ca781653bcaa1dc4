"""Memory over many deals, and for many live tables. It needs Linux, and a process of its own."""

import itertools
import mmap
import sys
import time
from pathlib import Path

import cardrules
from tests.benchmarks.speed.inputs import play

_SEEDS = itertools.count()
_MARKS = 4


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def over_many_deals(games, deals):
    print("\n| deals played | resident memory |\n|--:|--:|")
    for mark in range(1, _MARKS + 1):
        for game in itertools.islice(itertools.cycle(games), deals // _MARKS):
            play(game, next(_SEEDS))
        print(f"| {deals // _MARKS * mark:,} | {resident_bytes() / 1e6:.1f} MB |", flush=True)


def with_many_tables(games, tables):
    print("\n| game | live tables | memory | a table | CPU to play one |\n|---|--:|--:|--:|--:|")
    # Nothing is let go, so that no table can reuse memory. The first take up what is free now.
    kept = [play(game, next(_SEEDS))[0] for game in games for _ in range(tables // 10)]
    for game in games:
        live, before, start = [], resident_bytes(), time.process_time()
        kept.append(live)
        for count in (tables // 10, tables):
            while len(live) < count:
                live.append(play(game, next(_SEEDS))[0])
            size, seconds = resident_bytes() - before, time.process_time() - start
            cells = f"{size / 1e6:.1f} MB | {size / count / 1e3:.1f} KB"
            print(f"| {game.name} | {count:,} | {cells} | {seconds / count * 1e3:.1f} ms |")


if __name__ == "__main__":
    deals, tables = map(int, sys.argv[1:])
    games = [cardrules.game(name) for name in cardrules.GAMES]
    over_many_deals(games, deals)  # First, so that the shared caches are not billed to the tables.
    with_many_tables(games, tables)
