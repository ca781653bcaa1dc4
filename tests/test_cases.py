"""The scripted deals and whole playthroughs of every game. Their answers are model-labelled."""

import pytest

import cardrules
from tests.support import cases, play


def of_every_game(table):
    return [case for name in cardrules.GAMES for case in cases(f"{name}_{table}")]


def deal(case):
    return cardrules.game(case["game"], **case["options"]).deal(**case["deal"])


@pytest.mark.parametrize("case", of_every_game("deals"))
def test_a_scripted_deal_is_ruled_as_written(case):
    state = play(deal(case), *case["steps"])
    assert (state.outcome and list(state.outcome.scores)) == case["scores"]


@pytest.mark.parametrize("case", of_every_game("playthroughs") + cases("regional_playthroughs"))
def test_a_playthrough_has_the_listed_choices_scores_and_next_deal(case):
    state = deal(case)
    for step, choices in zip(case["steps"], case["choices"], strict=True):
        assert len(state.legal_actions(int(step[0]))) == choices, step
        state = play(state, step)
    assert list(state.outcome.scores) == case["scores"]
    assert state.game.deal(1, after=state) == state.game.deal(1, **case["next"])
    assert cardrules.loads(cardrules.dumps(state)) == state
