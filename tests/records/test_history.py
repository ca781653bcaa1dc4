"""The history of a state, and which states have a snapshot."""

import pytest

import cardrules
from cardrules import Error, history, snapshot
from tests import game_with_no_referee, tables

every_game = pytest.mark.parametrize("name", cardrules.GAMES)


def moves(state, count):
    states = [state]
    for _ in range(count):
        seat = states[-1].to_act[0]
        states.append(states[-1].apply(seat, states[-1].default_action(seat)))
    return tuple(states)


@every_game
def test_history_gives_every_state_from_the_opening_to_this_one(name):
    states = moves(tables.opening(name, 5), 6)
    assert history(states[-1]) == states
    assert history(states[0]) == states[:1]


@every_game
def test_history_ends_with_this_state_in_whatever_order_the_answers_came(name):
    states = tables.deal(name, 1)
    for state in (*states[:9], states[-1]):
        assert history(state)[-1] == state
    assert len(history(states[-1])) == len(states)


@every_game
def test_the_history_of_a_resumed_state_starts_at_its_snapshot(name):
    middle = [each for each in tables.deal(name, 2) if each.prompt == 9][-1]
    states = moves(tables.through_json(middle), 5)
    assert history(states[-1]) == states


@every_game
def test_the_history_of_a_match_is_that_of_its_current_deal_as_matches(name):
    matches = moves(cardrules.Match(cardrules.game(name), 1, deals=2).void().next_deal(), 4)
    assert history(matches[-1]) == matches
    assert history(matches[-1].void()) == (*matches, matches[-1].void())
    assert snapshot(matches[-1]) == snapshot(matches[-1].deal)


def test_another_authors_game_has_a_history_and_no_snapshot():
    states = moves(game_with_no_referee.game().deal(1), 2)
    assert history(states[-1]) == states
    with pytest.raises(Error, match="one of the library's games"):
        snapshot(states[-1])


@every_game
def test_only_an_open_deal_has_a_snapshot(name):
    for over in (
        tables.deal(name, 0)[-1],
        cardrules.Match(cardrules.game(name), 1, deals=1).void(),
    ):
        with pytest.raises(Error, match="The deal is over"):
            snapshot(over)


@pytest.mark.parametrize("function", [history, snapshot])
@pytest.mark.parametrize("wrong", [None, "{}", cardrules.mahjong.State, cardrules.Match])
def test_what_is_no_state_has_neither(function, wrong):
    with pytest.raises(Error, match="Only a state"):
        function(wrong)
