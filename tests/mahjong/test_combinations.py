"""Which tiles make a set."""

import pytest

from cardrules import mahjong
from tests.mahjong.tables import refused


@pytest.mark.parametrize("tiles", ["1m", "112m", "1112m"])
def test_tiles_that_are_not_two_to_four_alike_or_a_run_are_no_group(tiles):
    assert mahjong.classify(tiles) is None


@pytest.mark.parametrize("hand", ["(11m)", "(111f)"])
def test_brackets_hold_neither_a_pair_nor_flowers(hand):
    with refused("hold no set"):
        mahjong.parse(hand)
