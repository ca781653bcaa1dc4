"""Settling Big Two from counts, as a table does."""

import pytest

from cardrules import Error, bigtwo

TWOS = "2d 2c 2h 2s"


def paid(hands, doublings=(), **told):
    game = bigtwo.game(settlement="winner", tiers=[(10, 2)], doublings=doublings)
    return [each.amount for each in game.settle(hands, **told)]


def test_counts_and_cards_may_be_mixed():
    assert paid([0, 3, "4d 5d", 11]) == [3, 2, 22]


@pytest.mark.parametrize(
    ("doubling", "safe", "held", "points"),
    [("spade_two", 7, "2s", 16), ("held_bombs", 3, "5d 5c 5h 5s", 8)],
)
def test_holding_is_needed_from_the_count_at_which_it_could_double(doubling, safe, held, points):
    assert paid([0, 1, 1, safe], [doubling])[-1] == safe
    hands = [0, 1, 1, safe + 1]
    with pytest.raises(Error, match=r"seat 3.*Give holding"):
        paid(hands, [doubling])
    assert paid(hands, [doubling], holding={})[-1] == safe + 1
    assert paid(hands, [doubling], holding={3: held})[-1] == points


def test_nothing_is_asked_about_cards_that_are_known_to_be_elsewhere():
    assert paid([0, 9, "2s", 9], ["spade_two"]) == [9, 1, 9]
    assert paid([0, 9, 1, 9], ["spade_two"], last_play="2s") == [9, 1, 9]
    assert paid([0, 1, TWOS, 1], ["each_two", "finish_two"]) == [1, 64, 1]


def test_the_last_play_is_needed_while_it_could_be_a_2_or_a_bomb():
    for hands in ([0, 1, 1, 1], [0, 1, TWOS, 1]):
        with pytest.raises(Error, match="last_play"):
            paid(hands, ["finish"])
    assert paid([0, 1, 2, 3], ["finish"], last_play="2d") == [2, 4, 6]


@pytest.mark.parametrize(
    ("hands", "told", "cause"),
    [
        ([0, 14, 1, 1], {}, "from 0 to 13, not 14"),
        ([0, -1, 1, 1], {}, "from 0 to 13, not -1"),
        ([0, 1.5, 1, 1], {}, "not 1.5"),
        ([0, True, 1, 1], {}, "not True"),
        ([0, 0, 1, 1], {}, "but 2 are"),
        ([1, 1, 1, 1], {}, "but 0 are"),
        ([0, 1, 1], {}, "4 entries, not 3"),
        ([0, 1, 1, 1], {"holding": {1: "2d 2c"}}, "it has 1 left"),
        ([0, 1, 1, 1], {"holding": {0: "2d"}}, "it has 0 left"),
        ([0, "3d", 1, 1], {"holding": {1: "2d"}}, "not in seat 1's hand"),
        ([0, 1, 1, 1], {"holding": {1: "2d", 2: "2d"}}, "repeated"),
        ([0, 1, 1, 1], {"holding": {1: "2d"}, "last_play": "2d"}, "repeated"),
        ([0, 1, 1, 1], {"holding": {4: "2d"}}, "A seat in holding"),
    ],
)
def test_what_no_deal_could_leave_is_refused_in_english_and_chinese(hands, told, cause):
    with pytest.raises(Error, match=cause) as raised:
        paid(hands, **told)
    assert not raised.value.message("zh").isascii()


def test_only_one_seat_has_the_spare_card():
    game = bigtwo.game(seats=3, hand_size=17, spare_card=True, tiers=[], doublings=[])
    assert game.sheet().add([0, 18, 17]).totals[0] == 35
    with pytest.raises(Error, match="spare"):
        game.settle([0, 18, 18])
