"""Timing sides by turns, in CPU time."""

import itertools
import statistics
import time
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    beside: str
    ours: tuple
    theirs: tuple

    def __str__(self):
        ratios = sorted(them / us for us, them in zip(self.ours, self.theirs, strict=True))
        ratio = f"{statistics.median(ratios):.2f}× ({ratios[0]:.2f}–{ratios[-1]:.2f})"
        times = (f"{statistics.median(side) * 1e6:,.2f}" for side in (self.ours, self.theirs))
        return f"| {' | '.join([self.work, self.beside, *times, ratio])} |"


def timed(function, *arguments):
    """What a call gives, and the CPU seconds that it takes."""
    start = time.process_time()
    result = function(*arguments)
    return result, time.process_time() - start


def each(function, arguments, parts=1):
    """A side that calls `function` on each of the arguments, or each round on their next part."""
    batches = itertools.cycle([arguments[part::parts] for part in range(parts)])

    def call(batch):
        for argument in batch:
            function(argument)
        return len(batch)

    def side():
        calls, seconds = timed(call, next(batches))
        return seconds / calls

    return side


def race(rounds, *sides):
    """Each side's times, after one round that warms its tables and is not counted.

    A side does some work, and gives the seconds for one unit of it.
    """
    times = [[side() for side in sides] for _ in range(rounds + 1)]
    return list(zip(*times[1:], strict=True))
