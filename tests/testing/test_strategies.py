import importlib
import sys

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

from cardrules import bigtwo, erqishi, testing

QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=200)
UNSHRUNK = settings(QUICK, phases=["generate"])


@pytest.mark.parametrize(
    "wanted",
    [
        pytest.param(lambda state: not state.steps, id="the opening"),
        pytest.param(lambda state: len(state.to_act) > 1, id="a claim"),
        pytest.param(lambda state: state.is_over, id="the end"),
    ],
)
def test_states_come_from_anywhere_in_a_deal(wanted):
    assert find(testing.states(erqishi.game()), wanted, settings=UNSHRUNK).game == erqishi.game()


TABLES = testing.house_rules(bigtwo.game, seats=st.integers(2, 4), hand_size=st.integers(14, 26))


@settings(QUICK, max_examples=30)
@given(TABLES)
def test_house_rules_leave_out_the_mixtures_that_a_game_refuses(game):
    assert game.seats * game.rules.hand_size <= 52


def test_house_rules_mix_options():
    assert find(TABLES, lambda game: game.rules.hand_size > 17, settings=UNSHRUNK).seats == 2


@pytest.mark.parametrize("kind", [bool, float, bytes, str, list, dict])
def test_junk_has_every_sort_of_value(kind):
    assert type(find(testing.junk(), lambda value: type(value) is kind, settings=UNSHRUNK)) is kind


def test_without_hypothesis_the_kit_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    monkeypatch.delitem(sys.modules, "cardrules.testing")
    monkeypatch.delitem(sys.modules, "cardrules.testing.strategies")
    with pytest.raises(ImportError, match=r'pip install "\.\[testing\]"'):
        importlib.import_module("cardrules.testing")
