import json
from typing import Literal

import pytest
from attrs import frozen

import cardrules
from cardrules import Error, Phrase
from cardrules.core import options, rules

WORDS = Phrase("Label", "名称"), Phrase("Help", "说明")
PRESETS = {
    "plain": rules.Preset(*WORDS, {}),
    "high": rules.Preset(*WORDS, {"stake": 5, "cap": 9, "odds": {"a": 7}}),
}


@frozen
class Rules(rules.Rules):
    stake: int = rules.option(1, options.between(1, 10), *WORDS)
    cap: int | None = rules.option(None, options.optional(options.between(1, 10)), *WORDS)
    odds: tuple = rules.option((), options.overrides({"a": 1, "b": 2}, options.between(0)), *WORDS)


def refused(check, value):
    with pytest.raises(Error) as raised:
        check("bet", value)
    assert "bet" in str(raised.value)
    return str(raised.value)


def test_a_flag_is_a_real_bool():
    assert (options.flag("bet", True), options.flag("bet", False)) == (True, False)
    assert "not 1" in refused(options.flag, 1)


def test_a_number_includes_both_its_bounds():
    check = options.between(2, 4)
    assert [check("bet", value) for value in (2, 4)] == [2, 4]
    for value in (1, 5, 2.5, True, None):
        assert f"from 2 to 4, not {value}" in refused(check, value)


def test_a_number_runs_from_nothing_to_a_million_by_default():
    assert [options.number("bet", value) for value in (0, 10**6)] == [0, 10**6]
    assert all(refused(options.number, value) for value in (-1, 10**6 + 1))


def test_an_optional_value_may_be_none():
    check = options.optional(options.FLAG)
    assert (check("bet", None), check("bet", False)) == (None, False)
    assert refused(check, 0)


def test_a_choice_is_one_of_its_names():
    check = options.one_of(Literal["high", "low"])
    assert check("bet", "low") == "low"
    assert 'Did you mean "high"? Choose from: high, low.' in refused(check, "HIHG")
    assert "list" in refused(check, ["low"])


def test_a_list_is_a_short_list_or_tuple():
    assert options.listed("bet", (1, 2), 2) == (1, 2)
    assert len(options.listed("bet", [0] * 64)) == 64
    assert "limit of 64" in refused(options.listed, [0] * 65)
    assert '"ab"' in refused(options.listed, "ab")


def test_a_ladder_is_frozen_pairs_with_rising_thresholds():
    assert options.STEPS("bet", [[0, 9], [1, 1]]) == ((0, 9), (1, 1))
    for steps in ([[1, 2], [1, 3]], [[2, 1], [1, 3]], [[1, 0]], [[-1, 1]], [[1]], [1], 1):
        assert refused(options.STEPS, steps)


def test_climbing_gives_the_highest_step_reached():
    steps = [(8, 2), (10, 3)]
    assert [options.climb(steps, count, 1) for count in (7, 8, 9, 10, 11)] == [1, 2, 2, 3, 3]


def test_overrides_change_some_rows_of_a_table_and_read_their_own_result():
    check = options.overrides({"a": 1, "b": 2}, options.between(0))
    table = check("bet", {"b": 5})
    assert table == check("bet", table) == (("a", 1), ("b", 5))
    assert '"c"' in refused(check, {"c": 1})
    assert '"c"' in refused(check, (("c", 1),))
    assert "list" in refused(check, (([], 1),))
    assert "bet[a]" in refused(check, {"a": -1})
    for wrong in (("ab",), (("a", 1, 2),), [("a", 1)]):
        assert f'type "{type(wrong).__name__}"' in refused(check, wrong)


def test_house_rules_go_on_top_of_a_preset_and_the_first_preset_is_the_default():
    assert Rules._of(PRESETS, {}) == Rules(1, None)
    assert Rules._of(PRESETS, {"preset": "high", "cap": 7}) == Rules(5, 7, {"a": 7})


def test_a_hosts_table_changes_the_presets_table_and_keeps_its_other_entries():
    odds = Rules._of(PRESETS, {"preset": "high", "odds": {"b": 3}}).to_dict()["odds"]
    assert odds == {"a": 7, "b": 3}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (
            {"steak": 1},
            r'option: "steak". Did you mean "stake"\? Choose from: preset, stake, cap, odds\.',
        ),
        ({"preset": "hi"}, 'preset: "hi".*plain, high'),
        ({"cap": 11}, "cap must be"),
    ],
    ids=["misspelt", "preset", "value"],
)
def test_a_wrong_option_names_the_valid_ones(given, cause):
    with pytest.raises(Error, match=cause):
        Rules._of(PRESETS, given)


def test_a_calculator_takes_only_its_own_games_rules():
    assert options.own_rules(Rules(2), Rules) == Rules(2)
    with pytest.raises(Error, match="Game"):
        options.own_rules(cardrules.game("bigtwo"), Rules)


def test_a_game_is_found_by_its_name():
    assert [cardrules.game(name).name for name in cardrules.GAMES] == list(cardrules.GAMES)
    assert cardrules.game("bigtwo", seats=2) == cardrules.bigtwo.game(seats=2)
    with pytest.raises(Error, match=r'game: "majong". Did you mean "mahjong"\?'):
        cardrules.game("majong")
    with pytest.raises(Error, match='option: "name"'):
        cardrules.game("bigtwo", name="mahjong")


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_every_whole_number_in_an_option_may_be_a_float_and_is_kept_as_an_int(name):
    for preset in cardrules.game(name).presets:
        written = json.dumps(cardrules.game(name, preset=preset).rules.to_dict())
        rules = cardrules.game(name, **json.loads(written, parse_int=float)).rules
        assert json.dumps(rules.to_dict()) == written
        assert ".0" not in repr(rules)


@pytest.mark.parametrize("value", [True, 2.5, float("nan"), float("inf"), 1e300, "2"])
def test_nothing_else_passes_for_a_whole_number_in_an_option(value):
    for name, house in [
        ("bigtwo", {"hand_size": value}),
        ("bigtwo", {"tiers": [[value, 2]]}),
        ("mahjong", {"worth": [value]}),
        ("mahjong", {"fan": {"all_pungs": value}}),
        ("erqishi", {"cap": value}),
        ("erqishi", {"points": {"pung": [1, value]}}),
    ]:
        with pytest.raises(Error, match="whole number"):
            cardrules.game(name, **house)
