"""Tiles, hands and actions, as people type them and as we print them."""

import unicodedata

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong.support import KINDS, deal, texts


@pytest.mark.parametrize(
    ("notation", "spellings"),
    [
        (
            "123m",
            [
                "1m2m3m",
                "3m 2m, 1m",
                "1 2 3 M",
                "１２３ｍ",
                "123m\n",
                "一二三万",
                "一万、二万，三万",
            ],
        ),
        ("1m", ["一万", "1萬", "一萬", "1万"]),
        ("5m", ["伍萬"]),
        ("3s", ["三条", "三條", "三索", "3条"]),
        ("1s", ["幺鸡", "幺雞"]),
        ("5p", ["五筒", "五饼", "五餅"]),
        ("1z", ["东", "東", "东风", "東風"]),
        ("1234z", ["东南西北", "南风 西风 北风 东风"]),
        ("5z", ["白", "白板"]),
        ("6z", ["发", "發", "发财", "發財"]),
        ("7z", ["中", "红中", "紅中", "🀄", "🀄\ufe0f"]),
        ("1m77z", ["一万中中", "中1m中"]),
        ("55z (123m) [1111p]", ["[1111p](321m)55z", "白白（一二三万）【1111筒】"]),
        ("23m (111p) (999s)", ["2m (999s) 3m (111p)"]),
    ],
)
def test_tiles_are_read_as_people_type_them(notation, spellings):
    assert {str(mahjong.parse(text)) for text in spellings} == {notation}


def test_each_unicode_flower_and_season_is_the_one_that_its_name_says():
    names = ["PLUM", "ORCHID", "CHRYSANTHEMUM", "BAMBOO", "SPRING", "SUMMER", "AUTUMN", "WINTER"]
    tiles = [mahjong.parse(unicodedata.lookup(f"MAHJONG TILE {name}")) for name in names]
    assert texts(tiles) == [f"{rank}f" for rank in range(1, 9)]


def test_each_unicode_tile_is_the_one_that_its_name_says():
    numbers = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    names = [
        f"{number} OF {suit}" for suit in ("CHARACTERS", "CIRCLES", "BAMBOOS") for number in numbers
    ]
    names += [f"{wind} WIND" for wind in ("EAST", "SOUTH", "WEST", "NORTH")]
    names += [f"{colour} DRAGON" for colour in ("WHITE", "GREEN", "RED")]
    assert [
        str(mahjong.parse(unicodedata.lookup(f"MAHJONG TILE {name}"))) for name in names
    ] == KINDS


@pytest.mark.parametrize(
    "text",
    [
        "123",
        "m",
        "0m",
        "10m",
        "8z",
        "1x",
        "1mm",
        "三",
        "万",
        "3东",
        "12中",
        "🀪",
        "1m\0",
        "3d",
    ],
)
def test_text_that_names_no_tile_is_not_guessed_at(text):
    with pytest.raises(cardrules.Error, match="Can't read"):
        mahjong.parse(text)


def test_every_tile_prints_in_chinese_and_reads_back():
    tiles = mahjong.parse("".join(KINDS[::-1])).cards
    assert texts(tiles) == KINDS
    assert (
        "".join(tile.text("zh") for tile in tiles[::9] + tiles[-6:]) == "一万一筒一索东南西北白发中"
    )
    assert [mahjong.parse(tile.text("zh")).cards[0] for tile in tiles] == list(tiles)


def test_a_hand_prints_in_chinese_and_reads_back():
    hand = mahjong.parse("9s (777z) [1111p]")
    assert hand.text("zh") == "九索 [一筒一筒一筒一筒] (中中中)"
    assert (mahjong.parse(hand.text("zh")), hand.size) == (hand, 7)


@pytest.mark.parametrize(
    ("kind", "notation", "chinese", "spellings"),
    [
        (mahjong.Discard, "discard 5m", "打 五万", ["DISCARD 5M\n", "打5萬", "出五万", "打出 🀋"]),
        (mahjong.Chow, "chow 345m", "吃 三万四万五万", ["chow 5m,3m,4m", "chi 435m", "喫三四五萬"]),
        (mahjong.Pung, "pung 7z", "碰 中", ["pon 7z", "pong 7z", "碰红中"]),
        (mahjong.Kong, "kong 1z", "杠 东", ["kan 1z", "槓東", "开杠东", "暗杠 东", "加槓東風"]),
        (mahjong.Win, "win", "胡", ["ＷＩＮ", "hu", "和", "自摸", "胡牌"]),
        (mahjong.Pass, "pass", "过", [" Pass ", "過", "不要"]),
    ],
)
def test_equal_moves_are_equal_however_they_are_typed(kind, notation, chinese, spellings):
    (action,) = {mahjong.game().parse_action(text) for text in (notation, chinese, *spellings)}
    assert (type(action), str(action), action.text("zh")) == (kind, notation, chinese)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "5m",
        "discard",
        "discard 55m",
        "chow 34m",
        "chow 3456m",
        "pung 555m",
        "kong 5555m",
        "win 5m",
        "pass 5m",
        "play 5m",
        "pung (5m)",
    ],
)
def test_an_action_with_no_verb_or_the_wrong_number_of_tiles_is_unreadable(text):
    assert deal({0: "5555m"}).check(0, text).code == "unreadable"
