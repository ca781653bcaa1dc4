import pickle
import re

import pytest

from cardrules import Error, IllegalAction, Phrase, Refusal, erqishi, mahjong
from cardrules.core.refusals import Reason
from tests.support import every_reason, first_table


def refusal():
    reason = Reason("short", "You lack {cards}.", "缺少{cards}。", key="lack")
    return reason(cards=mahjong.parse("12m").cards, count=2)


def test_a_refusal_has_a_code_facts_and_a_message_in_each_language():
    message = {
        "en": "You lack 1 2 of characters.",
        "zh": "缺少一万、二万。",
        "zh-Hant": "缺少一萬、二萬。",
    }
    facts = {"cards": ["1m", "2m"], "count": 2}
    assert refusal().to_dict() == {
        "code": "short",
        "key": "lack",
        "facts": facts,
        "message": message,
    }
    assert (refusal().message(), refusal().message("zh")) == (message["en"], message["zh"])


def test_a_refusal_prints_as_its_message():
    assert str(refusal()) == "You lack 1 2 of characters."
    assert repr(refusal()) == "<Refusal short: You lack 1 2 of characters.>"


def test_an_illegal_action_is_an_error_that_carries_its_refusal_between_processes():
    error = pickle.loads(pickle.dumps(IllegalAction(refusal())))
    assert isinstance(error, Error)
    assert (error.refusal, str(error)) == (refusal(), "You lack 1 2 of characters.")


def test_a_games_author_gives_the_facts_as_a_dict():
    refusal = Refusal("mine", Phrase("No {ab}", "没有{ab}"), {"ab": "3d"})
    assert refusal.to_dict() == {
        "code": "mine",
        "key": "mine",
        "facts": {"ab": "3d"},
        "message": {"en": "No 3d", "zh": "没有3d", "zh-Hant": "沒有3d"},
    }
    assert refusal in {refusal}


def test_two_wordings_of_one_code_are_told_apart_by_their_keys():
    deal = {"hands": ["1m", "11m23m", "", ""], "seed": 1}
    state = mahjong.game(chows=False).deal(**deal)
    early, late = state.check(0, "pass"), state.apply(0, "discard 1m").check(1, "chow 123m")
    assert (early.code, early.facts) == (late.code, late.facts) == ("not_now", {})
    assert (early.key, late.key) == ("nothing_offered", "mahjong.no_chows")


def test_no_two_wordings_share_a_key():
    keys = [reason.key for reason in every_reason()]
    assert sorted(keys) == sorted(set(keys))


def test_the_manual_lists_each_key_with_its_code_and_its_facts():
    def entry(reason):
        facts = sorted(set(re.findall(r"{(\w+)}", "".join(reason._wording))))
        return reason.code, reason.key, ", ".join(facts)

    listed = [
        (code.strip("`"), key, facts)
        for code, keys in first_table("refusals.md", "Keys")
        for key, facts in re.findall(r"`(.+?)`(?: \((.+?)\))?", keys)
    ]
    assert sorted(listed) == sorted(map(entry, every_reason()))


@pytest.mark.parametrize(
    ("name", "game", "hand", "card"),
    [
        ("Mahjong", mahjong.game(), "123m456p789p23s11z", "9s"),
        ("Erqishi", erqishi.game(), "111b555b27Ts456s678s99s9b24b", "8b"),
    ],
)
def test_the_manual_lists_the_facts_of_a_hand_that_is_no_win(name, game, hand, card):
    with pytest.raises(IllegalAction) as caught:
        game.score(hand, card)
    rows = first_table("refusals.md", "Facts of a hand that is no win")
    assert {row[1].strip("`") for row in rows if row[0] == name} == set(caught.value.refusal.facts)
