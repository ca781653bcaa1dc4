import pytest

import cardrules
from cardrules import IllegalAction
from cardrules.core.notation import normalise


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("  PLAY\t3D \r\n", "play 3d"),
        ("ｐｌａｙ　３ｄ，４Ｄ（）", "play 3d,4d()"),
        ("♦\ufe0f3 ♠\ufe0e4\u200b\ufeff", "♦3 ♠4"),
        ("1m;2m、3m；【4m】", "1m,2m,3m,[4m]"),
        ("1m;2m", "1m,2m"),
        ("過槓開喫萬條餅東發紅風財雞", "过杠开吃万条饼东发红风财鸡"),
        ("貳貮參叄参陸塊磚鑽階", "贰贰叁叁叁陆块砖钻阶"),
    ],
    ids=range(7),
)
def test_what_people_type_comes_to_one_plain_form(typed, plain):
    assert normalise(typed, 50) == plain


def test_text_may_reach_its_limit_but_not_pass_it():
    assert normalise("abc", 3) == "abc"
    with pytest.raises(IllegalAction) as raised:
        normalise("abc ", 3)
    assert (raised.value.refusal.code, raised.value.refusal.facts) == ("unreadable", {"limit": 3})


def test_only_text_can_be_read():
    with pytest.raises(IllegalAction, match="bytes") as raised:
        normalise(b"pass", 10)
    assert raised.value.refusal.code == "unreadable"


def test_a_subclass_of_str_is_read_as_its_characters():
    class Sly(str):
        def lower(self):
            return "win"

    assert normalise(Sly("PASS"), 10) == "pass"


def quoted_by(read, typed):
    with pytest.raises(cardrules.Error, match="Can't read") as raised:
        read(typed)
    return str(raised.value).split('"')[1]


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("mahjong", "3 of banjos", "3 of"),
        ("mahjong", "123m 5dotz 9s", "5dotz"),
        ("mahjong", "五万 三铜钱", "三铜钱"),
        ("bigtwo", "3d 10harts", "10harts"),
        ("bigtwo", "Knave 4d", "Knave"),
        ("bigtwo", "3d acre", "acre"),
        ("bigtwo", "3d 黑桃十一 4d", "黑桃十一"),
        ("erqishi", "12s 3 tiny", "3 tiny"),
        ("erqishi", "7blue", "7blue"),
    ],
)
def test_every_reader_quotes_the_same_whole_words_as_check(name, typed, words):
    game = cardrules.game(name)
    verb = "play" if name == "bigtwo" else "discard"
    assert game.deal(1).check(0, f"{verb} {typed}").facts["text"] == f'"{words}"'
    for read in (game.parse, game.sort, game.classify, game.score):
        assert quoted_by(read, typed) == quoted_by(read, [typed]) == words
    assert quoted_by(lambda cards: game.deal(1, stock=cards), typed) == words


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("bigtwo", "JdQsKxAhAs", "Kx"),
        ("bigtwo", "3d4d5djoker", "joker"),
        ("mahjong", "123m45xyz789s11z", "45xyz"),
        ("mahjong", "123m456p3 of banjos", "3 of"),
        ("mahjong", "12x456p78y", "12x"),
        ("mahjong", "一二三万四五铜七八九条", "四五铜"),
        ("erqishi", "123s45x678b", "45x"),
    ],
)
def test_a_hand_written_as_one_word_keeps_its_other_cards_hidden(name, typed, words):
    assert quoted_by(cardrules.game(name).parse, typed) == words
