"""The edges of Erqishi's rules: cases that differ from a commoner one by a single condition."""

from collections import Counter

import pytest
from attrs import evolve

from cardrules import Error, erqishi
from cardrules.core.cards import together
from cardrules.erqishi.search import whole_groups
from tests.erqishi.support import READY, all_pass
from tests.erqishi.written import resume, table
from tests.tables import refuses

GAME = erqishi.game()
TWO_GUNS, THREE_GUNS = "8888b9999b", "6666b8888b9999b"


def test_an_eat_has_no_rank_if_any_of_its_groups_is_none():
    assert GAME.compare("eat 123s, 1s11b", "pass") == 1
    assert GAME.compare("eat 123s, 1s24b", "pass") is None


def test_the_whole_groups_of_a_hand_are_those_that_it_has_every_card_of():
    found = whole_groups(together(erqishi.parse("1237Ts59b")))
    assert sorted(str(group) for _, group in found) == ["123s", "27Ts"]


def test_once_a_flipped_card_is_won_on_no_view_shows_a_flip():
    view = all_pass(resume({1: READY}, 0, offer="3b", flipped=True).apply(1, "win")).view(0)
    assert (view.outcome.winners, view.offer, view.flipped) == ((1,), None, False)


@pytest.mark.parametrize(
    ("sets", "size", "can_be"),
    [
        ("(123s)", 21, True),
        ("(123s)", 20, False),
        ("(123s) (1s11b)", 21, True),  # One eat can lay down both.
        ("(222s) (333s)", 21, False),
        ("(222s) (456s)", 21, False),
    ],
)
def test_a_short_seat_has_kept_a_card_for_each_claim(sets, size, can_be):
    snapshot = table({1: f"{THREE_GUNS} {sets}"}, 0, offer="Ts", sizes=(20, size, 20))
    if can_be:
        assert GAME.resume(snapshot).to_act == (1, 2)
    else:
        refuses(GAME, snapshot, "hands", f"Seat 1 has {size} cards, and should have 22")


def test_a_short_seat_can_have_flipped_but_not_discarded():
    snapshot = table({1: TWO_GUNS}, 1, offer="Ts")
    assert GAME.resume(snapshot | {"flipped": True}).to_act == (0, 1, 2)
    refuses(GAME, snapshot, "hands", "Seat 1 has 20 cards, and should have 21")


def test_the_dealers_first_turn_comes_before_any_card_is_dead():
    snapshot = table({}, 0, sizes=(21, 20, 20), discards=["", "1s", ""])
    refuses(GAME, snapshot, "turn", "only after a claim")


def test_a_piao_that_is_null_is_not_taken_for_false():
    refuses(GAME, table({}, 0, offer="1s", piao=[False, None, False]), "piao", "can't be null")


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


def test_a_size_that_could_be_of_one_card_or_of_all_is_unreadable():
    assert resume({}, 0, offer="Ts").check(1, "eat 大一二三").code == "unreadable"


def test_a_view_names_its_game():
    assert GAME.deal(0).view(None).game == "erqishi"
