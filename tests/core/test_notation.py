import pytest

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
