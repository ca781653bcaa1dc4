import pytest

from cardrules import Error, mahjong
from cardrules.core.hands import read_last_card
from cardrules.mahjong.cards import TILES


def joined_by(hand, tile):
    read = mahjong.parse(hand)
    return read_last_card(TILES, tile, read.packed, read.sets)


def test_a_hand_gives_its_concealed_tiles_and_then_those_of_its_sets():
    hand = mahjong.parse("(111z) 21m")
    assert [str(tile) for tile in hand] == ["1m", "2m", "1z", "1z", "1z"]
    assert (hand.text(), repr(hand)) == ("12m (111z)", "<Hand 12m (111z)>")
    assert hand.text("zh") == "一万二万 (东东东)"
    assert str(mahjong.parse("(111z)")) == "(111z)"


@pytest.mark.parametrize("hand", ["1111m", "1m (111m)", "11m (123m) (123m)", "[1111m]"])
def test_the_tile_that_joins_a_hand_cannot_be_a_fifth_copy(hand):
    with pytest.raises(Error, match="1m has a fifth copy"):
        joined_by(hand, "1m")


@pytest.mark.parametrize("hand", ["111m", "(111m)", "1m (123m) (123m)"])
def test_it_can_be_the_fourth(hand):
    assert str(joined_by(hand, "1m")) == "1m"


def test_a_hand_draws_itself_in_a_notebook():
    assert mahjong.parse("1m")._repr_svg_().startswith("<svg")
