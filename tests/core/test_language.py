import copy
import pickle

import pytest

import cardrules
from cardrules import Error, Phrase, bots, mahjong, pictures
from cardrules.cli.arguments import parser


def test_a_phrase_is_english_unless_chinese_is_asked_for():
    phrase = Phrase("pass", "过")
    assert (phrase.text(), phrase.text("en"), phrase.text("zh")) == ("pass", "pass", "过")


def test_another_language_is_refused():
    with pytest.raises(Error, match=r'language: "fr".*en, zh'):
        Phrase("pass", "过").text("fr")


@pytest.mark.parametrize("tag", ["fr-CN", "zhx", "english", "zh-", "zh CN", "", None, 1, ["zh"]])
def test_what_only_resembles_a_tag_of_ours_is_refused(tag):
    with pytest.raises(Error, match="Unknown language"):
        Phrase("pass", "过").text(tag)


TAGS = {"zh-CN": "zh", "zh-Hans-SG": "zh", "cmn-Hans": "zh", "en-GB": "en", "EN": "en"}
TAGS |= {"ZH_tw.UTF-8": "zh-Hant", "zh-HK": "zh-Hant", "yue": "zh-Hant", "C.UTF-8": "en"}


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_tag_names_its_language_wherever_one_is_taken(name):
    start = cardrules.game(name).deal(3)
    end, view = bots.play_out(start), start.view(start.to_act[0])
    refusal, hint = start.check(9, "pass"), view.hints()[0]
    speakers = [
        *(each.text for each in (start.game.title, hint.action, view.hand[0])),
        *(each.message for each in (refusal, hint, *end.events(0), *end.outcome.payments)),
        *(each.lines for each in end.outcome.hands if each),
        cardrules.audit(cardrules.dumps(end)).message,
        cardrules.IllegalAction(refusal).message,
        Error("No.", {"zh": "不行。"}).message,
        lambda lang: pictures.svg(view, lang=lang),
    ]
    for speak in speakers:
        assert {tag: speak(tag) for tag in TAGS} == {tag: speak(TAGS[tag]) for tag in TAGS}


def test_the_command_line_takes_a_tag(capsys):
    assert {tag: parser().parse_args(["demo", "--lang", tag]).lang for tag in TAGS} == TAGS
    with pytest.raises(SystemExit):
        parser().parse_args(["demo", "--lang", "fr"])
    assert 'Unknown language: "fr"' in capsys.readouterr().err


def test_each_fact_is_said_in_the_phrases_language():
    facts = {"n": 2, "who": Phrase("East", "东家"), "cards": mahjong.parse("1m7z").cards}
    filled = Phrase("{who} {n} {cards}", "{who}{n}{cards}").fill(facts)
    assert filled == Phrase("East 2 1 of characters, Red dragon", "东家2一万、中")


def test_braces_in_a_fact_are_only_text():
    assert Phrase("{a}", "{a}").fill({"a": "{a.__class__}"}).en == "{a.__class__}"


@pytest.mark.parametrize(
    "again", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_of_a_phrase_leaves_a_users_text_alone_too(again):
    phrase = again(Phrase("{who} deals", "{who}发牌").fill({"who": "阿发"}))
    assert phrase.text("zh-Hant") == "阿发發牌"
    assert repr(phrase) == "Phrase(en='阿发 deals', zh='阿发发牌')"
