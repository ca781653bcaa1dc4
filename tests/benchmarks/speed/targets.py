"""This checkout beside another, such as the last release's. Two processes take turns."""

import itertools
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import cardrules
from tests.benchmarks.speed import jobs
from tests.benchmarks.speed.timing import Row, race

ROOT = Path(__file__).parents[3]


def rows(other, deals, rounds):
    with ExitStack() as stack:
        workers = [stack.enter_context(_worker(Path(root).resolve())) for root in (ROOT, other)]

        def row(work, job, *arguments):
            sides = [_side(worker, job, arguments) for worker in workers]
            return Row(work, "the other checkout", *race(rounds, *sides))

        for name in cardrules.GAMES:
            game = cardrules.game(name)
            played = [cardrules.bots.play_out(game.deal(seed)) for seed in range(deals)]
            yield row(f"a random move, {name}", "moves", name, range(2 * deals))
            yield row(f"`view().to_dict()`, {name}", "views", name, range(deals // 2))
            yield row(f"a request, {name}", "requests", name, [*map(_record, played)])
        yield row("a mahjong deal with `pass_forced`", "forced", "mahjong", range(deals))
        for name in jobs.CALCULATORS:
            yield row(name, "calculator", name)


def _record(state):
    """A record with no options, since the other checkout may know fewer."""
    return json.dumps(json.loads(cardrules.dumps(state)) | {"options": {}})


def _worker(root):
    return subprocess.Popen(
        [sys.executable, "-m", jobs.__name__],
        env=os.environ | {"PYTHONPATH": str(root / "src")},
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _side(worker, job, arguments):
    """Each round asks for the job again. A `range` among its arguments stands for new seeds."""
    seeds = itertools.count()

    def side():
        fresh = [[next(seeds) for _ in each] if type(each) is range else each for each in arguments]
        print(json.dumps([job, *fresh]), file=worker.stdin, flush=True)
        return float(worker.stdout.readline())

    return side
