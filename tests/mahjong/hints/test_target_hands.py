"""The sorts of hand that hints aim for: how far away each is, and what it pays."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from cardrules import mahjong
from cardrules.core.cards import together
from cardrules.mahjong.hints.target_hands import gain
from cardrules.mahjong.shapes.distance import lacking_with_any_copies

SUIT = mahjong.parse("123456789m").cards


@pytest.mark.parametrize(
    ("without", "sets"),
    [("pung", [SUIT[low : low + 3] for low in range(7)]), ("chow", [(t,) * 3 for t in SUIT])],
)
def test_the_distance_to_one_sort_of_set_is_that_to_the_nearest_such_hand(without, sets):
    goals = [
        Counter([*first, *second, pair, pair])
        for first, second in combinations_with_replacement(sets, 2)
        for pair in SUIT
    ]
    for seed in range(40):
        tiles = Random(seed).sample(SUIT * 4, 7)
        nearest = min((goal - Counter(tiles)).total() for goal in goals)
        assert lacking_with_any_copies(together(tiles), 2, without) == nearest


def test_a_hong_kong_hand_of_three_fan_gains_32_on_a_discard_and_16_from_each_on_a_self_draw():
    rules = mahjong.game(preset="hongkong").rules
    assert (gain("discard", 3, rules), gain("self_draw", 3, rules)) == (32, 3 * 16)
