import pickle

from cardrules import Error, IllegalAction, Phrase, Refusal, mahjong
from cardrules.core.refusals import Reason


def refusal():
    reason = Reason("short", "You lack {cards}.", "缺少{cards}。")
    return reason(cards=mahjong.parse("12m").cards, count=2)


def test_a_refusal_has_a_code_facts_and_a_message_in_each_language():
    message = {"en": "You lack 1m 2m.", "zh": "缺少一万、二万。"}
    facts = {"cards": ["1m", "2m"], "count": 2}
    assert refusal().to_dict() == {"code": "short", "facts": facts, "message": message}
    assert (refusal().message(), refusal().message("zh")) == (message["en"], message["zh"])


def test_a_refusal_prints_as_its_message():
    assert str(refusal()) == "You lack 1m 2m."
    assert repr(refusal()) == "<Refusal short: You lack 1m 2m.>"


def test_an_illegal_action_is_an_error_that_carries_its_refusal_between_processes():
    error = pickle.loads(pickle.dumps(IllegalAction(refusal())))
    assert isinstance(error, Error)
    assert (error.refusal, str(error)) == (refusal(), "You lack 1m 2m.")


def test_a_games_author_gives_the_facts_as_a_dict():
    refusal = Refusal("mine", Phrase("No {ab}", "没有{ab}"), {"ab": "3d"})
    assert refusal.to_dict() == {
        "code": "mine",
        "facts": {"ab": "3d"},
        "message": {"en": "No 3d", "zh": "没有3d"},
    }
    assert refusal in {refusal}
