"""Saved score sheets open for ever. These are samples of format 1, so the code wrote them."""

import json

import pytest

import cardrules
from tests.stored.test_formats import stored


@pytest.mark.parametrize("line", stored("sheets"))
def test_a_stored_sheet_opens_whole(line):
    old = json.loads(line)
    new = cardrules.game(old["game"], **old["options"]).sheet(old).to_dict()
    assert new["options"].items() >= old.pop("options").items()
    assert new.items() >= old.items()
