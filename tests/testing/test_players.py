import pytest

import cardrules
from cardrules import testing


def last(game, seed):
    return [*testing.playthrough(game.deal(seed), seed)][-1]


@pytest.mark.parametrize(
    ("name", "verbs"),
    [
        ("bigtwo", "play pass"),
        ("mahjong", "discard chow pung kong win pass"),
        ("erqishi", "discard eat pung open win pass"),
    ],
)
def test_the_players_use_every_verb_and_often_win(name, verbs):
    ends = [last(cardrules.game(name), seed) for seed in range(12)]
    assert {action.kind for end in ends for _, action in end.steps} == set(verbs.split())
    assert sum(bool(end.outcome.winners) for end in ends) >= len(ends) / 3


def test_the_seed_decides_the_play():
    opening = cardrules.game("bigtwo").deal(1)
    one, again, other = (list(testing.playthrough(opening, seed)) for seed in (1, 1, 4))
    assert one == again != other


def test_a_playthrough_has_every_state_from_the_first_to_the_last():
    opening = cardrules.game("erqishi").deal(1)
    states = list(testing.playthrough(opening))
    assert [len(state.steps) for state in states] == list(range(len(states)))
    assert [state.is_over for state in states] == [False] * (len(states) - 1) + [True]


def test_claims_are_not_always_answered_in_seat_order():
    states = testing.playthrough(cardrules.game("mahjong").deal(1))
    assert (0, 1) in {state.to_act for state in states}
