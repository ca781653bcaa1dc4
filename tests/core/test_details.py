"""The edges of the referee and of snapshots, which are the same in every game."""

import pytest
from jsonschema import Draft202012Validator

import cardrules
from cardrules import Error, IllegalAction, bigtwo, mahjong
from tests.mahjong.support import CHICKEN
from tests.mahjong.written import resume, table
from tests.tables import refuses


def test_prompts_count_up_by_one():
    state = bigtwo.game().deal(0)
    assert [state.prompt, state.expire().prompt, state.expire().expire().prompt] == [0, 1, 2]


def test_an_action_that_was_listed_is_refused_like_its_text():
    state = resume({}, 0, offer="1m")
    listed, answered = state.legal_actions(1)[-1], state.apply(1, "pass")
    assert state.legal_actions(True) == ()
    for asked, seat, keywords, code in [
        (state, True, {}, "unknown_seat"),
        (state, 1, {"prompt": 1}, "stale"),
        (state, 1, {"prompt": None}, "stale"),
        (answered, 1, {}, "already_answered"),
    ]:
        with pytest.raises(IllegalAction) as raised:
            asked.apply(seat, listed, **keywords)
        assert raised.value.refusal.code == code


def test_a_discard_is_no_answer_to_an_offer_even_of_that_tile():
    assert resume({1: CHICKEN}, 0, offer="2m").check(1, "discard 2m").code == "not_now"


def test_a_snapshot_has_each_sealed_answer_and_null_for_the_rest():
    state = resume({}, 0, offer="1m")
    assert cardrules.snapshot(state)["answers"] == [None] * 4
    assert cardrules.snapshot(state.apply(2, "pass"))["answers"] == [None, None, "pass", None]


def test_a_tile_that_is_missing_is_named():
    snapshot = table({}, 0, offer="1m", top="7z")
    short = snapshot | {"stock": snapshot["stock"].removeprefix("7z")}
    refuses(mahjong.game(), short, "stock", "has 3 of 7z")


@pytest.mark.parametrize(
    ("keys", "key", "cause"),
    [
        ({"prompt": -1}, "prompt", ": It must be a whole number from 0 "),
        ({"discards": [""]}, "discards", ": It must have 4 entries"),
        ({"robbing": 1}, "robbing", ": It must be True or False"),
        ({"turn": None}, "turn", "can't be null"),
        ({"payments": [{}] * 129}, "payments", "at most 128 entries"),
        ({"payments": [{}] * 128}, "payments", 'The entry has no "payer"'),
        ({"liabilities": [{}]}, "liabilities", 'The entry has no "seat"'),
        ({"round_wind": "up"}, "round_wind", "Unknown wind"),
        ({"answers": [None, "pass", "pass", "pass"]}, "answers", "Every seat"),
    ],
)
def test_a_malformed_key_of_a_snapshot_is_refused_with_its_cause(keys, key, cause):
    refuses(mahjong.game(), table({}, 0, offer="1m") | keys, key, cause)


def test_what_is_no_snapshot_or_no_preset_is_called_that():
    with pytest.raises(Error, match=r"^The snapshot must be"):
        mahjong.game().resume([])
    with pytest.raises(Error, match=r"^Unknown preset"):
        mahjong.game().describe("riichi")


@pytest.mark.parametrize(
    ("name", "option", "allowed", "wrong"),
    [
        ("mahjong", "horses", 8, 9),
        ("mahjong", "worth", [1], []),
        ("mahjong", "worth", [1], [0]),
        ("mahjong", "wild", "turned", "1f"),
        ("mahjong", "horses_add", "hand", "all"),
        ("mahjong", "red_horse", "dealer", "east"),
        ("erqishi", "cap", 1, 0),
        ("erqishi", "stakes", [[10, 1]], []),
        ("erqishi", "points", {"123": [0, 0]}, {"123": [0]}),
        ("erqishi", "points", {"123": [3, 6]}, {"123": [3, 6, 9]}),
    ],
)
def test_an_option_and_its_schema_end_at_the_same_value(name, option, allowed, wrong):
    preset = cardrules.game(name).presets[-1]
    game = cardrules.game(name, preset=preset, **{option: allowed})
    (schema,) = (Draft202012Validator(each.schema) for each in game.options if each.name == option)
    assert (schema.is_valid(allowed), schema.is_valid(wrong)) == (True, False)
    with pytest.raises(Error, match=option):
        cardrules.game(name, preset=preset, **{option: wrong})


def test_events_start_at_the_first_unless_told_otherwise():
    state = bigtwo.game().deal(0)
    assert state.events(0) == state.events(0, 0) != state.events(0, 1)


def test_a_host_can_number_its_prompts_by_the_clock():
    assert resume({}, 0, offer="1m", prompt=1_700_000_000_000).prompt == 1_700_000_000_000


def test_a_pass_in_ones_own_turn_is_not_now():
    assert mahjong.game().deal(0).check(0, "pass").code == "not_now"
