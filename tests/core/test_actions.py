"""The grammar of actions, tried on a small game of its own."""

import pytest

from cardrules import IllegalAction, Phrase, mahjong
from cardrules.core.actions import Action, Grammar, OneCard
from cardrules.mahjong.cards import TILES


class Pass(Action):
    kind, verb = "pass", Phrase("pass", "过")


class Show(OneCard):
    kind, verb = "show", Phrase("show", "亮")


def grammar(readers=None):
    return Grammar(TILES, {Pass: "", Show: "sh showing"}, readers or {})


def refusal(sent):
    with pytest.raises(IllegalAction) as raised:
        grammar().read(sent)
    assert raised.value.refusal.code == "unreadable"
    return raised.value.refusal


@pytest.mark.parametrize(
    "typed", ["show 2m", "SH2m", ", showing: 2m,", "亮 二万", "show,2m"], ids=range(5)
)
def test_a_verb_is_any_of_its_words_and_the_longest_is_tried_first(typed):
    action = grammar().parse(typed)
    assert action == Show([TILES.named["2m"]])
    assert (action.kind, action.card) == ("show", TILES.named["2m"])


def test_the_words_that_every_game_shares_are_understood():
    assert grammar().parse("不要") == grammar().parse("过") == Pass()


def test_a_reader_takes_what_follows_its_word_and_one_may_take_text_with_no_verb():
    def reader(suit):
        return lambda rank: Show([TILES.named[rank + suit]])

    special = grammar({"show": reader("m"), "flash": reader("p"), "": reader("s")})
    read = [str(special.parse(text)) for text in ("sh 1", "flash 2", "3")]
    assert read == ["show 1m", "show 2p", "show 3s"]
    assert special.parse("pass") == Pass()


def test_text_with_no_verb_is_told_the_verbs():
    assert refusal("xx 2m").facts == {"text": '"xx 2m"', "verbs": "pass, show"}
    assert "verbs" in refusal("XX").facts


def test_a_verb_takes_its_own_number_of_cards():
    assert refusal("show 123m").facts == {"verb": "show", "wanted": 1, "given": 3}


def test_an_action_built_by_hand_counts_only_if_its_notation_means_the_same():
    one, two = TILES.all[:2]
    assert grammar().read(Show([one])) == grammar().parse("show 1m")
    assert refusal(Show([one, two])).facts["given"] == 2
    for wrong in (Show(["1m"]), Show(5), Show([one] * 201), mahjong.game().parse_action("pass")):
        assert refusal(wrong).message() == "That is no move of this game."


def test_an_action_prints_as_its_notation_even_if_it_is_nonsense():
    action = grammar().parse("show 2m")
    assert (action.text(), action.text("zh"), repr(action)) == ("show 2m", "亮 二万", "<show 2m>")
    assert action.to_dict() == {"kind": "show", "cards": ["2m"], "text": "show 2m"}
    assert repr(Show(5)) == "<show ?>"
