"""The regional presets against the case table, and against other people's programs."""

import json

import pytest

from cardrules import mahjong
from tests.support import cases, outside_data

ARGUMENTS = ("hand", "tile", "by", "seat_wind", "round_wind")


def fan_of(case):
    rules = mahjong.game(**case["options"]).rules
    return mahjong.score(**{name: case[name] for name in ARGUMENTS}, rules=rules).fan


def lines_of(file):
    return list(map(json.loads, outside_data(file).read_text("utf-8").splitlines()))


@pytest.mark.parametrize("case", cases("regional_hands"))
def test_a_regional_hand_scores_as_listed(case):
    assert fan_of(case) == case["fan"]


def test_hands_from_other_projects_score_their_fan():
    hands = lines_of("mahjong_regional_scores.jsonl")
    assert [fan_of(case) for case in hands] == [case["fan"] for case in hands]


def test_hands_with_wilds_win_where_other_programs_say_that_they_do():
    hands = lines_of("mahjong_wild_wins.jsonl")
    wins = [
        mahjong.is_win(each["hand"], rules=mahjong.game(**each["options"]).rules) for each in hands
    ]
    assert wins == [each["win"] for each in hands]
