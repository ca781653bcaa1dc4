"""The checks on what a host asks for."""

import pytest

from cardrules import Error, bigtwo
from cardrules.core import checks


def refused(check, value):
    with pytest.raises(Error) as raised:
        check("bet", value)
    assert "bet" in str(raised.value)
    return str(raised.value)


def test_a_flag_is_a_real_bool():
    assert (checks.flag("bet", True), checks.flag("bet", False)) == (True, False)
    assert "not 1" in refused(checks.flag, 1)


def test_a_number_includes_both_its_bounds():
    check = checks.between(2, 4)
    assert [check("bet", value) for value in (2, 4)] == [2, 4]
    for value in (1, 5, 2.5, True, None):
        assert f"from 2 to 4, not {value}" in refused(check, value)


def test_a_number_runs_from_nothing_to_a_million_by_default():
    assert [checks.number("bet", value) for value in (0, 10**6)] == [0, 10**6]
    assert all(refused(checks.number, value) for value in (-1, 10**6 + 1))


def test_an_optional_value_may_be_none():
    check = checks.optional(checks.FLAG)
    assert (check("bet", None), check("bet", False)) == (None, False)
    assert refused(check, 0)


def test_a_choice_is_one_of_its_names():
    check = checks.one_of(["high", "low"])
    assert check("bet", "low") == "low"
    assert 'Did you mean "high"? Choose from: high, low.' in refused(check, "HIHG")
    assert "list" in refused(check, ["low"])


def test_a_list_is_a_short_list_or_tuple():
    assert checks.listed("bet", (1, 2), 2) == (1, 2)
    assert len(checks.listed("bet", [0] * 64)) == 64
    assert "limit of 64" in refused(checks.listed, [0] * 65)
    assert '"ab"' in refused(checks.listed, "ab")


def test_a_ladder_is_frozen_pairs_with_rising_thresholds():
    assert checks.STEPS("bet", [[0, 9], [1, 1]]) == ((0, 9), (1, 1))
    for steps in ([[1, 2], [1, 3]], [[2, 1], [1, 3]], [[1, 0]], [[-1, 1]], [[1]], [1], 1):
        assert refused(checks.STEPS, steps)


def test_the_highest_step_reached_counts():
    steps = [(8, 2), (10, 3)]
    assert [checks.step_reached(steps, count, 1) for count in (7, 8, 9, 10, 11)] == [1, 2, 2, 3, 3]


def test_a_table_keeps_the_rows_that_are_left_out_and_reads_its_own_result():
    check = checks.table_of(["a", "b"], checks.between(0), {"a": 1, "b": 2})
    table = check("bet", {"b": 5})
    assert table == check("bet", table) == (("a", 1), ("b", 5))
    assert '"c"' in refused(check, {"c": 1})
    assert '"c"' in refused(check, (("c", 1),))
    assert "list" in refused(check, (([], 1),))
    assert "bet[a]" in refused(check, {"a": -1})
    for wrong in (("ab",), (("a", 1, 2),), [("a", 1)]):
        assert f'type "{type(wrong).__name__}"' in refused(check, wrong)


def test_a_function_takes_only_its_own_games_rules():
    assert checks.own_rules(bigtwo.Rules(seats=2), bigtwo.Rules) == bigtwo.Rules(seats=2)
    with pytest.raises(Error, match="Game"):
        checks.own_rules(bigtwo.game(), bigtwo.Rules)
