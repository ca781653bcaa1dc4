"""The tables on the manual's how-to pages name what the code has."""

import inspect
import re
from typing import get_args

import pytest

import cardrules
from cardrules import bigtwo, mahjong
from tests.support import ROOT, first_table, quoted


def first_column(page, heading):
    return {name for row in first_table(page, heading) for name in quoted(row[0])}


@pytest.mark.parametrize(("package", "heading"), [(bigtwo, "Big Two"), (mahjong, "Mahjong")])
def test_each_keyword_that_changes_a_payment_is_explained(package, heading):
    parameters = inspect.signature(package.Game.settle).parameters.values()
    keywords = {each.name for each in parameters if each.kind is each.KEYWORD_ONLY}
    # `liable_for` only words a payment's reason.
    assert first_column("keeping-score.md", heading) == keywords - {"liable_for"}


def test_the_fields_that_every_view_has_are_listed():
    views = [cardrules.game(name).deal(1).view(0).to_dict() for name in cardrules.GAMES]
    assert first_column("deals.md", "Views and events") == set.intersection(*map(set, views))


def test_each_field_of_an_option_is_explained():
    fields = set(bigtwo.game().options[0].to_dict())
    # The text below the table warns against `default`.
    assert first_column("deals.md", "A settings screen") == fields - {"default"}


def test_each_way_to_win_at_mahjong_is_listed():
    page = (ROOT / "docs" / "cards.md").read_text("utf-8")
    assert set(quoted(re.search(r"`by` is ([^.]+)", page)[1])) == set(get_args(mahjong.Way))
