"""Each name of a flower, an animal, a wind and a suit, in both languages."""

import pytest

from cardrules import Error, mahjong
from tests.mahjong.support import WINDS, deal

BONUS = {
    "1f": ("梅", "Plum", "梅花"),
    "2f": ("兰", "Orchid", "兰花"),
    "3f": ("菊", "Chrysanthemum", "菊花"),
    "4f": ("竹", "Bamboo flower", "竹子"),
    "5f": ("春", "Spring", "春天"),
    "6f": ("夏", "Summer", "夏天"),
    "7f": ("秋", "Autumn", "秋天"),
    "8f": ("冬", "Winter", "冬天"),
    "1a": ("猫", "Cat"),
    "2a": ("鼠", "Mouse", "老鼠"),
    "3a": ("公鸡", "Rooster"),
    "4a": ("蜈蚣", "Centipede"),
}


def test_each_bonus_tile_is_read_by_its_names_and_printed_by_the_first():
    for notation, names in BONUS.items():
        assert {str(mahjong.parse(name)) for name in names} == {notation}
        assert mahjong.parse(notation).text("zh") == names[0]


def test_winds_and_suits_are_read_in_english_and_a_one_as_yao():
    assert [str(mahjong.parse(wind)) for wind in WINDS] == ["1z", "2z", "3z", "4z"]
    assert str(mahjong.parse("2 of dots, 3 bamboos, 幺万")) == "1m2p3s"


@pytest.mark.parametrize("text", ["白风", "春花", "2 of 万s", "2万s"])
def test_no_name_is_made_up_by_analogy(text):
    with pytest.raises(Error, match="Can't read"):
        mahjong.parse(text)


@pytest.mark.parametrize("text", ["chow 2幺鸡3万", "chow 伍幺鸡三万"])
def test_a_number_before_the_bird_could_be_of_either_suit(text):
    refusal = deal({}).check(0, text)
    assert refusal.code == "unreadable"
    assert "歧义" in refusal.message("zh")


def test_a_number_before_the_bird_is_a_bamboo_where_no_other_suit_follows():
    assert str(mahjong.parse("2幺鸡3条")) == "123s"
