"""Measure cardrules beside its peers. Run as `python -m tests.benchmarks.speed`."""

import argparse
import subprocess
import sys

from tests.benchmarks.speed import calculators, checkouts, deals, growth, tables, wilds

PARTS = ("calculators", "deals", "wilds", "tables", "growth")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=PARTS, action="append", help="run this part; may be repeated")
parser.add_argument("--scale", type=float, default=1, help="below 1, do less work (default: 1)")
parser.add_argument("--rounds", type=int, default=9, help="timed rounds a side (default: 9)")
parser.add_argument("--beside", metavar="FOLDER", help="compare with another checkout instead")
args = parser.parse_args()
parts = () if args.beside else args.only or PARTS


def scaled(count, least):
    return max(round(count * args.scale), least)


if args.beside or {"calculators", "deals", "wilds"}.intersection(parts):
    print("| work | beside | ours, µs | theirs, µs | ours is faster by (range) |")
    print("|---|---|--:|--:|---|")
if "calculators" in parts:
    for row in calculators.rows(scaled(100_000, 40 * (args.rounds + 1)), args.rounds):
        print(row, flush=True)
if "deals" in parts:
    for row in deals.rows(scaled(100, 4), args.rounds):
        print(row, flush=True)
if args.beside:
    for row in checkouts.rows(args.beside, scaled(8, 2), 3 * args.rounds):
        print(row, flush=True)
if "wilds" in parts:
    for row in wilds.rows(scaled(100_000, 40 * (args.rounds + 1)), args.rounds):
        print(row, flush=True)
    wilds.report(scaled(25_000, 10 * (args.rounds + 1)), args.rounds)
if "tables" in parts:
    tables.report(scaled(100, 2))
if "growth" in parts:
    sys.stdout.flush()
    counts = [str(scaled(100_000, 30)), str(scaled(10_000, 10))]
    subprocess.run([sys.executable, "-m", growth.__name__, *counts], check=True)
