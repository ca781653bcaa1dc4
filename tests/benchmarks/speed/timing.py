"""Timing sides by turns, in CPU time."""

import itertools
import statistics
import time
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    """The cells before the figures."""
    ours: tuple
    theirs: tuple

    @property
    def ratio(self):
        pairs = zip(self.ours, self.theirs, strict=True)
        return statistics.median(them / us for us, them in pairs)

    def __str__(self):
        times = (figure(statistics.median(side) * 1e6) for side in (self.ours, self.theirs))
        return f"| {' | '.join([self.work, *times])} | {self.ratio:.2f}× |"


def agreeing(work, beside, times, our_answers, their_answers):
    """The row for a peer that does the same work. Both sides must have given the same answers."""
    assert our_answers, work
    for place, (ours, theirs) in enumerate(zip(our_answers, their_answers, strict=True)):
        assert ours == theirs, f"{work}: for input {place} we say {ours}, and {beside} {theirs}"
    return Row(f"{work} | {beside} | equal", *times)


def differing(work, beside, times, how):
    """The row for a peer whose work differs, so that no answers can be compared."""
    return Row(f"{work} | {beside} | {how}", *times)


def figure(number):
    return f"{number:,.{2 if number < 10 else 1 if number < 100 else 0}f}"


def heading(*columns, words=1):
    """The top of a Markdown table. Its first columns hold words, and the rest figures."""
    return f"\n| {' | '.join(columns)} |\n|{'---|' * words}{'--:|' * (len(columns) - words)}"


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
