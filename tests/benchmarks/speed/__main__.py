"""Measure cardrules beside its peers. Run as `python -m tests.benchmarks.speed`."""

import argparse

import cardrules
from tests.benchmarks.speed import calculators, deals, tables

PARTS = ("calculators", "deals", "tables", "growth")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=PARTS, action="append", help="run this part; may be repeated")
parser.add_argument("--scale", type=float, default=1, help="below 1, do less work (default: 1)")
parser.add_argument("--rounds", type=int, default=5, help="timed rounds a side (default: 5)")
args = parser.parse_args()
parts = args.only or PARTS


def scaled(count, least):
    return max(round(count * args.scale), least)


if "calculators" in parts or "deals" in parts:
    print("| work | beside | ours, µs | theirs, µs | ours is faster by (range) | target |")
    print("|---|---|--:|--:|---|---|")
if "calculators" in parts:
    for row in calculators.rows(scaled(100_000, 100), args.rounds):
        print(row, flush=True)
if "deals" in parts:
    for row in deals.rows(scaled(100, 4), args.rounds):
        print(row, flush=True)
if "tables" in parts:
    print("\n| game | early move | late move | refused `check` | view as a dict | slowest list |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in cardrules.GAMES:
        costs = " | ".join(f"{cost:,.1f} µs" for cost in tables.costs(name, scaled(500, 5)))
        print(f"| {name} | {costs} |", flush=True)
if "growth" in parts:
    few, many = scaled(1_000, 1), scaled(10_000, 2)
    print(f"\n| game | a table, of {few:,} | a table, of {many:,} |\n|---|--:|--:|")
    for name in cardrules.GAMES:
        sizes = (f"{tables.bytes_a_table(name, count) / 1000:.1f} KB" for count in (few, many))
        print(f"| {name} | {' | '.join(sizes)} |", flush=True)
    count = scaled(100_000, 5)
    peaks = ", ".join(f"{peak:.0f}" for peak in tables.peak_megabytes(count))
    print(f"\nPeak memory after each fifth of {count:,} deals: {peaks} MB")
