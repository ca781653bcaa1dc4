"""Timing two sides by turns, in CPU time."""

import statistics
import time
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    beside: str
    ours: list
    theirs: list
    target: str = ""

    def __str__(self):
        ratios = sorted(them / us for us, them in zip(self.ours, self.theirs, strict=True))
        ratio = f"{statistics.median(ratios):.2f}× ({ratios[0]:.2f}–{ratios[-1]:.2f})"
        times = (f"{statistics.median(side) * 1e6:,.2f}" for side in (self.ours, self.theirs))
        return f"| {' | '.join([self.work, self.beside, *times, ratio, self.target])} |"


def timed(run):
    """CPU seconds for each unit of work. `run` does some, and says how many units it did."""
    start = time.process_time()
    units = run()
    return (time.process_time() - start) / units


def race(ours, theirs, rounds):
    """Each side's times, after one round that warms its tables and is not counted."""
    times = [(timed(ours), timed(theirs)) for _ in range(rounds + 1)][1:]
    return [us for us, _ in times], [them for _, them in times]
