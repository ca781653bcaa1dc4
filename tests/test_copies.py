"""A copy of a state plays as the state does, whatever had been asked of it before."""

import copy
import pickle

import pytest

import cardrules
from cardrules import mahjong, testing
from tests.support import play

COPIES = pytest.mark.parametrize("copied", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])


@COPIES
def test_a_copied_state_still_wins_by_default_and_bars_a_passed_win(copied):
    hands = ["5m 19p 19s 1234567z 99m", "", "46m 123p 456p 789s 22s", ""]
    state = play(mahjong.game().deal(seed=1, hands=hands, stock="5m"), "0 discard 5m")
    state.view(2)
    assert str(copied(state).default_action(2)) == "win"
    play(copied(state), "1 pass", "2 pass", "3 pass", "1 discard 5m", "2 win ! passed_win")


@COPIES
@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_state_that_was_copied_after_its_views_has_the_same_future(name, copied):
    for state in list(testing.playthrough(cardrules.game(name).deal(0), 0))[-12:]:
        views = [state.view(seat) for seat in range(state.game.seats)]
        twin = copied(state)
        assert [twin.view(view.seat) for view in views] == views
        assert twin.expire() == state.expire()
