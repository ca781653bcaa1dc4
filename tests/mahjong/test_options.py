"""The presets, and the options that can't be mixed."""

import pickle
from typing import get_args

import pytest

from cardrules import Error, mahjong
from cardrules.mahjong.options import PatternName
from tests.mahjong.tables import hongkong, refused, singapore

PRESETS = ("guangdong", "hongkong", "singapore", "tuidaohu")


def kongs(*amounts):
    return dict(zip(("claimed", "added", "concealed"), amounts, strict=True))


ROWS = {
    "scoring": PRESETS,
    "bonus_tiles": ("none", "flowers", "animals", "none"),
    "dead_wall": (0, 0, 15, 0),
    "swap_ban": (False, True, False, False),
    "bars": ("wins", "wins", "wins_and_pungs", "wins"),
    "win_on_discard": (True, True, True, False),
    "wild": (None,) * 4,
    "kong_payments": (kongs(0, 0, 0), kongs(0, 0, 0), kongs(2, 2, 4), kongs(1, 1, 2)),
    "kong_feeder_pays": (False, False, False, True),
    "bites": (0, 0, 2, 0),
    "worth": (
        None,
        [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384],
        [1, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096],
        [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384],
    ),
    "discard_payment": ("discarder", "shooter", "shared", "discarder"),
    "horses": (0, 0, 0, 4),
    "horses_add": ("plain",) * 4,
    "red_horse": ("next",) * 4,
    "next_dealer": ("win_or_draw", "win", "win_or_draw", "winner"),
    "payment_table": (None,) * 4,
    "cap": (3, 10, 5, 13),
    "minimum_fan": (0, 3, 1, 0),
    "winners": ("all", "nearest", "nearest", "all"),
    "chows": (True, True, True, False),
    "seven_pairs": (None, None, None, 0),
    "floor": (3,) * 4,
    "patterns_add": (True,) * 4,
    "nine_gates": ("pure",) * 4,
}


@pytest.mark.parametrize(("place", "preset"), list(enumerate(PRESETS)))
def test_a_preset_is_only_a_row_of_options(place, preset):
    game, row = mahjong.game(preset=preset), {name: ROWS[name][place] for name in ROWS}
    values = game.rules.to_dict()
    assert game.presets == PRESETS
    assert values == row | {"fan": values["fan"]}
    assert mahjong.game(**row) == mahjong.game(**values) == game
    assert pickle.loads(pickle.dumps(game.rules)) == game.rules


def test_the_typed_names_of_patterns_are_those_of_the_systems():
    names = {name for each in PRESETS for name in mahjong.game(preset=each).rules.to_dict()["fan"]}
    assert sorted(get_args(PatternName)) == sorted(names)


def test_the_typed_keywords_are_the_options():
    assert set(mahjong.Options.__annotations__) == {"preset", "fan", *ROWS}


def test_a_hosts_table_changes_only_the_entries_that_it_names():
    values = singapore(kong_payments={"added": 1}, fan={"animal": 0}).rules.to_dict()
    assert values["kong_payments"] == kongs(2, 1, 4)
    assert values["fan"] == singapore().rules.to_dict()["fan"] | {"animal": 0}


MIXTURES = [
    ({"bonus_tiles": "flowers"}, 'bonus_tiles="flowers"', ("hongkong", "singapore")),
    ({"bonus_tiles": "animals"}, 'bonus_tiles="animals"', ("singapore",)),
    ({"wild": "5z"}, "wild", ("tuidaohu",)),
    ({"wild": "turned"}, "wild", ("tuidaohu",)),
    ({"floor": 2}, "A changed floor", ("guangdong",)),
    ({"floor": 4}, "A changed floor", ("guangdong",)),
    ({"patterns_add": False}, "patterns_add=False", ("guangdong",)),
    ({"nine_gates": "any"}, 'nine_gates="any"', ("guangdong",)),
    ({"minimum_fan": 5, "cap": 4}, "A minimum_fan above cap", ("guangdong",)),
    ({"minimum_fan": 4, "cap": 4}, "", PRESETS),
]


@pytest.mark.parametrize("scoring", PRESETS)
@pytest.mark.parametrize(("options", "named", "goes_with"), MIXTURES)
def test_a_refused_mixture_names_both_options(options, named, goes_with, scoring):
    if scoring in goes_with:
        assert mahjong.game(scoring=scoring, **options).deal(1).to_act == (0,)
    else:
        systems = " or ".join(goes_with)
        with refused(
            f'{named} goes only with {systems} scoring, and not with scoring="{scoring}".'
        ):
            mahjong.game(scoring=scoring, **options)


@pytest.mark.parametrize(
    ("scoring", "name", "first"),
    [
        ("guangdong", "self_draw", "chicken, all_chows"),
        ("hongkong", "earthly", "all_chows, self_draw"),
        ("singapore", "seven_flowers", "dragon, seat_wind"),
        ("tuidaohu", "all_chows", "all_pungs, half_flush"),
    ],
)
def test_fan_may_name_only_the_patterns_of_the_scoring(scoring, name, first):
    with refused(f'fan names "{name}", which scoring="{scoring}" lacks. It has: {first}, '):
        mahjong.game(scoring=scoring, fan={"all_pungs": 1, name: 0})


def test_a_presets_own_values_are_part_of_the_mixture():
    with refused('bonus_tiles="flowers" goes only with'):
        hongkong(scoring="guangdong")
    with refused("A minimum_fan above cap"):
        hongkong(cap=2)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("scoring", "riichi"),
        ("bonus_tiles", True),
        *[("dead_wall", value) for value in (-1, 21, 1.5)],
        ("swap_ban", 1),
        ("bars", "pungs"),
        *[("kong_payments", value) for value in ({"open": 1}, {"added": -1}, [1, 1, 2], 2)],
        ("kong_feeder_pays", None),
        *[("bites", value) for value in (-1, True, 0.5)],
        *[("worth", value) for value in ([], [0], [1, -2], [1.5], [True], 4, "124")],
        ("next_dealer", "loser"),
    ],
)
def test_a_wrong_value_is_refused_by_name(name, value):
    with refused(name):
        singapore(**{name: value})


def test_the_minimum_can_be_the_cap_itself():
    assert hongkong(cap=3).rules.minimum_fan == 3


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"bonus_tiles": "flowers"}, 'bonus_tiles="flowers"'),
        ({"bonus_tiles": "animals"}, 'bonus_tiles="animals"'),
        ({"wild": "5z"}, "wild"),
        ({"scoring": "hongkong", "patterns_add": False}, "patterns_add=False"),
        ({"scoring": "hongkong", "nine_gates": "any"}, 'nine_gates="any"'),
    ],
)
def test_a_refused_mixture_names_its_option_as_it_is_typed(options, named):
    with pytest.raises(Error, match=f"^{named} goes only with"):
        mahjong.game(**options)
