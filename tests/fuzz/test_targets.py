"""A short, seeded run of the fuzzer for snapshots and views."""

from itertools import islice
from random import Random

from tests.fuzz import samples, targets


def test_a_changed_snapshot_is_refused_or_plays_to_its_end():
    chance, sound = Random(1), list(islice(samples.snapshots(), 0, None, 3))
    ends = [targets.read_snapshot(samples.change_table(text, chance)) for text in sound]
    assert {end and end.game.name for end in ends} == {None, "bigtwo", "mahjong", "erqishi"}


def test_a_changed_view_is_refused_or_works():
    chance, sound = Random(1), list(samples.views())
    read = [targets.read_view(samples.change_view(text, chance)) for text in sound * 3]
    games = {view and getattr(view, "deal", view).game for view in read}
    assert games == {None, "bigtwo", "mahjong", "erqishi"}
