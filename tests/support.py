"""What the tests share: the case tables, other people's data, and scripted deals."""

import json
import os
import re
from importlib import import_module
from itertools import takewhile
from pathlib import Path

import pytest

import cardrules
from cardrules.core.refusals import Reason

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    """The fenced samples of a page of the manual. `language` is a regular expression."""
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def first_table(page, heading):
    """The rows of the first table under a heading of the manual."""
    text = (ROOT / "docs" / page).read_text("utf-8").split(f"# {heading}\n")[1]
    lines = takewhile(bool, text[text.index("\n|") + 1 :].splitlines())
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines][2:]


def quoted(cell):
    return re.findall("`(.+?)`", cell)


def names(rows):
    return [quoted(row[0])[0] for row in rows]


def every_reason():
    """Each wording of a refusal that the library has, once."""
    package = ROOT / "src" / "cardrules"
    files = [file for file in package.rglob("*.py") if "= Reason(" in file.read_text("utf-8")]
    paths = [file.relative_to(package.parent).with_suffix("").parts for file in files]
    values = [each for path in paths for each in vars(import_module(".".join(path))).values()]
    return {each for each in values if isinstance(each, Reason)}


def cases(name):
    """The lines of a table in `cases/`, as pytest parameters."""
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [pytest.param(case, id=case["name"]) for case in map(json.loads, lines)]


def outside_data(name):
    """The path of a file of other people's data. Skips the test where it is absent."""
    path = Path(os.environ.get("CARDRULES_DATA") or ROOT.parent / "shared" / "data") / name
    if not path.exists():
        pytest.skip(f"{name} is other people's data, and is not beside this checkout")
    return path


def play(state, *steps):
    """Play steps like "0 pass". One like "0 pass ! must_lead" must be refused with that code."""
    for step in steps:
        move, _, code = step.partition(" ! ")
        seat, action = move.split(" ", 1)
        refusal = state.check(int(seat), action)
        assert (refusal.code if refusal else "") == code, f"{step}: {refusal}"
        if code:
            with pytest.raises(cardrules.IllegalAction) as raised:
                state.apply(int(seat), action)
            assert raised.value.refusal == refusal
        else:
            state = state.apply(int(seat), action)
    return state
