"""Making a game with house rules."""

import pytest

import cardrules
from cardrules import erqishi
from tests.erqishi.support import rules


def test_the_defaults_are_the_leshan_preset():
    assert erqishi.game() == erqishi.game(preset="leshan") == cardrules.game("erqishi")
    assert (erqishi.game().name, erqishi.game().seats) == ("erqishi", 3)
    assert rules().to_dict() == {
        "stakes": [[10, 1], [15, 2], [21, 4], [24, 6], [31, 10]],
        "cap": None,
        "points": {
            "pung": [1, 3],
            "kan": [3, 6],
            "open": [6, 9],
            "gun": [9, 12],
            "27T": [3, 6],
            "123": [0, 0],
        },
        "win_on_discard": True,
        "discard_bars_eat": False,
        "pass_bars_pung": False,
        "doublings": ["kun", "piao"],
        "swap_ban": True,
    }


def test_points_changes_only_the_groups_that_it_names():
    changed = rules(points={"123": (3, 6)}).to_dict()["points"]
    assert changed == rules().to_dict()["points"] | {"123": [3, 6]}


def test_house_rules_survive_a_record():
    game = erqishi.game(points={"123": (3, 6)}, stakes=[(15, 1)], cap=10, pass_bars_pung=True)
    assert cardrules.loads(cardrules.dumps(game.deal(1))).game == game


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"preset": "hunan"}, "leshan"),
        ({"caps": 10}, "cap"),
        ({"cap": 0}, "cap must be"),
        ({"cap": True}, "cap must be"),
        ({"stakes": []}, r"^stakes needs at least one step: its first is the minimum hu\.$"),
        ({"stakes": [(15, 2), (10, 1)]}, "must rise"),
        ({"stakes": [(10, 0)]}, "value in stakes"),
        ({"stakes": [10, 1]}, "step of stakes"),
        ({"points": {"run": (1, 1)}}, "name in points"),
        ({"points": {"kan": 3}}, r"points\[kan\] must be a list"),
        ({"points": {"kan": (3, 6, 9)}}, r"points\[kan\] must have 2 entries"),
        ({"points": {"kan": (-1, 6)}}, r"points\[kan\] must be a whole number"),
        ({"points": None}, "points must map"),
        ({"win_on_discard": 0}, "win_on_discard must be"),
        ({"discard_bars_eat": "yes"}, "discard_bars_eat must be"),
        ({"pass_bars_pung": None}, "pass_bars_pung must be"),
        ({"doublings": "kun"}, "doublings must be a list"),
        ({"doublings": ["kun", "kun"]}, "same doubling twice"),
        ({"doublings": ["hei"]}, "Choose from: kun, piao"),
        ({"swap_ban": 0}, "swap_ban must be"),
    ],
)
def test_a_wrong_name_or_value_is_refused_when_the_game_is_made(options, cause):
    with pytest.raises(cardrules.Error, match=cause):
        erqishi.game(**options)
