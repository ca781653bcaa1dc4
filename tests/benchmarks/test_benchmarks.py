"""The benchmarks run, on very little work. Their times are not judged here."""

import subprocess
import sys

import pytest

from tests.support import ROOT


def output(module, *arguments):
    command = [sys.executable, "-X", "utf8", "-m", f"tests.benchmarks.{module}", *arguments]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert run.returncode == 0, run.stderr
    return run.stdout


def rows(markdown):
    """The first cell of each row of some tables, without its figures."""
    lines = [line for line in markdown.splitlines() if line.startswith("| ")]
    return [line.split("|")[1].strip(" ,0123456789").split(", first")[0] for line in lines]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads its memory from /proc")
def test_the_speed_benchmark_prints_the_rows_that_the_manual_shows():
    for peer in ("MahjongGB", "riichienv", "rlcard"):
        pytest.importorskip(peer, reason="needs the extra `benchmarks`")
    printed = output("speed", "--beside", ".", "--scale", "0.001", "--rounds", "1")
    assert rows(printed) == rows(page("speed.md"))


@pytest.mark.parametrize("rivals", [[], ["--rivals", "random"]], ids=["wins", "score"])
def test_the_bots_benchmark_prints_the_columns_that_the_manual_shows(rivals):
    heading, _, row = output("bots", "bigtwo", "seats=2", "--deals", "2", *rivals).splitlines()
    assert heading in page("bots.md").splitlines()
    assert row.startswith("| bigtwo | `seats=2` |")


def test_a_bot_scores_nothing_against_itself_in_another_checkout():
    assert "| +0.00 ± 0.00 |" in output("bots", "bigtwo", "--rivals", ".", "--deals", "2")
