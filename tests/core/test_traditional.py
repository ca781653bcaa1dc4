"""Traditional Chinese: which tags ask for it, that it is right, and what it leaves alone."""

import ast
import re

import pytest

import cardrules
from cardrules import Error, Phrase, bots, pictures
from cardrules.core.language import language
from tests.support import ROOT

# Where these games write otherwise than OpenCC does: (its form, ours).
OWN_TERMS = [
    ("髮", "發"),  # The Green dragon is no hair.
    ("臺", "台"),  # Singapore's unit.
    ("么", "幺"),  # A terminal.
    ("叄", "參"),  # Erqishi's big 3, as its cards print it.
    ("鬍", "胡"),  # A win is no beard.
    ("公佈", "公布"),
    ("是隻", "是只"),  # "…, or only": OpenCC takes it for a measure word.
]


def our_chinese():
    """The Chinese of every phrase, refusal and error of the library and its examples."""
    for file in [*(ROOT / "src").rglob("*.py"), *(ROOT / "examples").rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            maker = getattr(getattr(node, "func", None), "id", "")
            if maker in ("Phrase", "Reason", "ErrorMessage", "Pattern"):
                texts = [each.value for each in node.args if isinstance(each, ast.Constant)]
                yield from (each for each in texts[1:] if re.search("[一-鿿]", str(each)))
    for game in map(cardrules.game, cardrules.GAMES):
        yield from (card.text("zh") for card in game.cards)
    yield from (tile.text("zh") for tile in cardrules.game("mahjong", preset="singapore").cards)


def test_every_phrase_is_as_opencc_has_it_apart_from_the_games_own_terms():
    converter = pytest.importorskip("opencc").OpenCC("s2tw")
    phrases = set(our_chinese())
    assert len(phrases) > 400
    for chinese in phrases:
        expected = converter.convert(chinese)
        for theirs, ours in OWN_TERMS:
            expected = expected.replace(theirs, ours)
        assert Phrase("", chinese).text("zh-Hant") == expected


@pytest.mark.parametrize(
    ("meant", "tags"),
    [
        ("zh-Hant", "zh-Hant zh-TW zh-HK zh-MO yue yue-HK zh-yue zh_TW.Big5 cmn-Hant ZH-hant-cn"),
        ("zh", "zh zh-CN zh-SG cmn cmn-Hans zh-Hans-HK yue-Hans zh_CN.UTF-8"),
        ("en", "en en-HK C C.UTF-8 POSIX"),
    ],
)
def test_a_tag_names_its_script(meant, tags):
    assert {tag: language(tag) for tag in tags.split()} == dict.fromkeys(tags.split(), meant)


def test_the_green_dragon_is_no_hair():
    assert cardrules.game("mahjong").parse("5m16z").text("zh-HK") == "五萬東發"


def test_what_a_user_typed_is_not_converted():
    refusal = cardrules.game("mahjong").deal(1).check(0, "打 头发")
    assert refusal.message("zh-TW").startswith('無法把"头发"讀成牌')
    assert refusal.to_dict()["message"]["zh-Hant"] == refusal.message("zh-TW")
    with pytest.raises(Error) as raised:
        cardrules.game("mahjong").parse("头发")
    assert raised.value.message("yue").startswith('無法把"头发"讀成牌')


def test_a_players_name_is_not_converted():
    names = ["发哥", "小东", "阿兰", "老万"]
    end = bots.play_out(cardrules.game("mahjong").deal(1))
    assert end.events(None)[0].message("zh-HK", names) == "发哥起手 14張暗牌"
    for text in (
        end.outcome.text("zh-HK", names),
        pictures.svg(end.view(0), names=names, lang="zh-HK"),
    ):
        assert all(name in text for name in names)


def test_a_phrase_that_quotes_a_user_stays_so_when_it_fills_another():
    inner = Phrase("{name}", "轮到{name}").fill({"name": "发哥"})
    assert Phrase("{it}", "现在{it}").fill({"it": inner}).text("zh-TW") == "現在輪到发哥"


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_no_simplified_character_is_left_in_what_a_deal_says(name):
    converter = pytest.importorskip("opencc").OpenCC("s2tw")
    game = cardrules.game(name)
    end = bots.play_out(game.deal(1))
    middle = cardrules.history(end)[len(end.steps) // 2]
    view = middle.view(middle.to_act[0])
    said = [event.message("zh-TW") for event in end.events(0)]
    said += [hint.message("zh-TW") for hint in view.hints()]
    said += [end.outcome.text("zh-TW"), view.layout().text("zh-TW")]
    said += [score.text("zh-TW") for score in end.outcome.hands if score]
    said += [pictures.svg(each, lang="zh-TW") for each in (view, end.view(0))]
    characters = set(re.findall("[一-鿿]", "".join(said)))
    assert {each for each in characters if converter.convert(each) != each} <= set("台幺")
