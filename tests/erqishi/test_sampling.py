"""What a sample keeps of the view, and what it may not deal."""

from collections import Counter

import pytest
from attrs import evolve

from cardrules import Error, erqishi
from tests.erqishi.written import resume

GAME = erqishi.game()
TWO_GUNS = "8888b9999b"


def guns(state, seat, seeds):
    """How many guns that seat has in each of a spectator's samples."""
    hands = (GAME.sample(state.view(None), seed).view(seat).hand for seed in range(seeds))
    return [[*Counter(hand).values()].count(4) for hand in hands]


@pytest.mark.parametrize(
    ("hands", "turn", "keys"),
    [
        ({}, 0, {"offer": "Ts"}),
        ({1: "(123s)"}, 1, {"sizes": (20, 21, 20)}),
    ],
)
def test_a_sample_seldom_gives_a_gun_to_a_seat_that_has_skipped_no_discard(hands, turn, keys):
    assert guns(resume(hands, turn, **keys), 1, 8).count(0) >= 4


@pytest.mark.parametrize(
    ("turn", "keys"),
    [
        (1, {"offer": "Ts", "sizes": (20, 21, 20)}),
        (2, {"sizes": (20, 21, 21)}),
    ],
)
def test_a_sample_gives_two_guns_to_a_seat_that_keeps_21_whoever_has_the_turn(turn, keys):
    state = resume({1: f"{TWO_GUNS} (111s)", 2: "(456s)"}, turn, **keys)
    assert guns(state, 1, 3) == [2, 2, 2]


def test_a_sample_gives_no_gun_to_a_seat_that_discarded_after_its_open():
    state = resume({1: "(1111s)", 2: "(2222s)"}, 0, offer="Ts")
    assert not any(guns(state, 1, 40))


@pytest.mark.parametrize("piao", [False, True])
def test_a_sample_keeps_the_viewers_own_piao(piao):
    hand = "1166889s1166889b (345s) (345b)"
    view = resume({1: hand}, 0, offer="Ts", piao=[False, piao, False]).view(1)
    assert GAME.sample(view, 0).view(1).piao is piao


def test_a_view_that_shows_a_kan_and_its_dead_card_has_no_sample():
    view = resume({1: "111s"}, 0, offer="Ts", discards=["1b", "", ""]).view(1)
    with pytest.raises(Error, match="had to open it"):
        GAME.sample(evolve(view, discards=(view.hand[:1], (), ())), 0)
