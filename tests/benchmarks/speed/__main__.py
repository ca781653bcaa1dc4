"""Measure cardrules beside its peers. Run as `python -m tests.benchmarks.speed`."""

import argparse
import subprocess
import sys
from itertools import chain

from tests.benchmarks.speed import calculators, deals, growth, tables, targets, wilds
from tests.benchmarks.speed.timing import heading

PARTS = ("peers", "targets", "tables", "growth")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=PARTS, action="append", help="run this part; may be repeated")
parser.add_argument("--scale", type=float, default=1, help="below 1, do less work (default: 1)")
parser.add_argument("--rounds", type=int, default=9, help="timed rounds a side (default: 9)")
parser.add_argument("--beside", metavar="FOLDER", help="the last release, for the targets")
args = parser.parse_args()
parts = args.only or PARTS
if args.only and "targets" in parts and not args.beside:
    parser.error("the targets need --beside FOLDER")


def scaled(count, least):
    return max(round(count * args.scale), least)


if "peers" in parts:
    hands = scaled(10_000, 40 * (args.rounds + 1))
    columns = "work", "beside", "answers", "ours, µs", "theirs, µs", "ours is faster by"
    print(heading(*columns, words=3))
    for row in chain(
        calculators.rows(hands, args.rounds),
        wilds.rows(hands, args.rounds),
        deals.rows(scaled(5, 1), 3 * args.rounds),
    ):
        print(row, flush=True)
if "targets" in parts and args.beside:
    targets.report(args.beside, scaled(10, 1), 3 * args.rounds)
if "tables" in parts:
    tables.report(scaled(100, 2))
    wilds.report(args.rounds)
if "growth" in parts:
    sys.stdout.flush()
    counts = [str(scaled(30_000, 30)), str(scaled(1_600, 10))]
    subprocess.run([sys.executable, "-m", growth.__name__, *counts], check=True)
