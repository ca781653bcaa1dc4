"""This checkout beside the last release, and each result beside its target.

Each checkout works in a process of its own, and the two take turns.
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import cardrules
from tests.benchmarks.speed import jobs
from tests.benchmarks.speed.timing import Row, heading, race

ROOT = Path(__file__).parents[3]

_IN_EACH_GAME = (
    ("a move of a random deal", "moves", 1.5),
    ("a move replayed by `loads`", "replays", 1.5),
    ("every seat's view", "views", 2),
    ("a request by snapshot", "requests", 1),
)
_QUESTIONS = {
    "`classify`, five cards that combine": 3,
    "`is_win`, winning hands": 1.4,
    "`is_win`, random hands": 1.4,
    "`score`": 1.4,
}
_START = 1.2
_DEALS = {"bigtwo": 4, "mahjong": 1, "erqishi": 3}
"""These take about as long as each other."""


def report(other, size, rounds):
    print(heading("work", "ours, µs", "last release, µs", "faster by", "target"))
    roots = ROOT, Path(other).resolve()
    for work, target, times in _results(roots, size, rounds):
        row = Row(work, *times)
        verdict = "met" if row.ratio >= target else "missed"
        print(f"{row} {target}×, {verdict} |", flush=True)


def _results(roots, size, rounds):
    with ExitStack() as stack:
        workers = [stack.enter_context(_worker(root)) for root in roots]

        def times(job, name, count):
            return race(rounds, *[_side(worker, job, name, count) for worker in workers])

        for (work, job, target), name in itertools.product(_IN_EACH_GAME, cardrules.GAMES):
            deals = _DEALS[name] * (size if job == "moves" else -(-size // 5))
            yield f"{work}, {name}", target, times(job, name, deals)
        for work, target in _QUESTIONS.items():
            yield work, target, times("questions", work, 100 * size)
    with tempfile.TemporaryDirectory() as bytecode:
        for name in cardrules.GAMES:
            sides = [_start(root, name, bytecode) for root in roots]
            yield f"import and a first deal, {name}", _START, race(-(-rounds // 2), *sides)


def _environment(root):
    return os.environ | {"PYTHONPATH": str(root / "src")}


def _worker(root):
    return subprocess.Popen(
        [sys.executable, "-m", jobs.__name__],
        env=_environment(root),
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _side(worker, job, name, count):
    """Each round asks for the job again, with new seeds. Both sides get the same ones."""
    seeds = itertools.count()

    def side():
        request = [job, name, list(itertools.islice(seeds, count))]
        print(json.dumps(request), file=worker.stdin, flush=True)
        return float(worker.stdout.readline())

    return side


def _start(root, name, bytecode):
    """An installed package has its bytecode, so the first round writes each side's."""
    code = (
        "from time import process_time as now; start = now(); "
        f"import cardrules; cardrules.game({name!r}).deal(1); print(now() - start)"
    )
    env = _environment(root) | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    return lambda: float(subprocess.check_output([sys.executable, "-c", code], env=env))
