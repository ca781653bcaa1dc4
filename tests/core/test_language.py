import pytest

from cardrules import Error, Phrase, mahjong


def test_a_phrase_is_english_unless_chinese_is_asked_for():
    phrase = Phrase("pass", "过")
    assert (phrase.text(), phrase.text("en"), phrase.text("zh")) == ("pass", "pass", "过")


def test_another_language_is_refused():
    with pytest.raises(Error, match=r'language: "fr".*en, zh'):
        Phrase("pass", "过").text("fr")


def test_each_fact_is_said_in_the_phrases_language():
    facts = {"n": 2, "who": Phrase("East", "东家"), "cards": mahjong.parse("1m7z").cards}
    filled = Phrase("{who} {n} {cards}", "{who}{n}{cards}").fill(facts)
    assert filled == Phrase("East 2 1m 7z", "东家2一万、中")


def test_braces_in_a_fact_are_only_text():
    assert Phrase("{a}", "{a}").fill({"a": "{a.__class__}"}).en == "{a.__class__}"
