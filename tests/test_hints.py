"""Hints: what holds in every game."""

import json
import pickle
import re
from collections import Counter

import pytest

import cardrules
from cardrules import bots
from tests.advice import hint_for, views
from tests.support import play

HOUSES = [
    ("bigtwo", {}),
    ("bigtwo", {"preset": "taiwan"}),
    ("bigtwo", {"preset": "hongkong", "seats": 3, "hand_size": 17}),
    ("mahjong", {}),
    ("mahjong", {"seven_pairs": 4, "minimum_fan": 1, "chows": False}),
    ("erqishi", {}),
    ("erqishi", {"points": {"123": (3, 6)}, "stakes": [(15, 1)], "discard_bars_eat": True}),
]


@pytest.mark.parametrize(("name", "options"), HOUSES)
def test_every_legal_action_has_one_hint_in_both_languages(name, options):
    for view in views(cardrules.game(name, **options), [1]):
        hints = view.hints()
        assert Counter(hint.action for hint in hints) == Counter(view.legal_actions)
        for hint in (hints[0], hints[-1]):
            sent = json.loads(json.dumps(hint.to_dict()))
            assert sent["action"] == hint.action.to_dict()
            assert sent["facts"] == hint.facts
            assert sent["message"] == {"en": hint.message(), "zh": hint.message("zh")}
            assert not re.search("[{}一-鿿]|None", hint.message())
            assert not re.search("[{}a-z]", hint.message("zh"))


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_hints_are_values(name):
    state = cardrules.game(name).deal(2)
    view = state.view(state.to_act[0])
    hints = view.hints()
    assert hints == view.hints() == pickle.loads(pickle.dumps(hints))
    assert len(set(hints + view.hints())) == len(hints)
    with pytest.raises(AttributeError):
        hints[0].action = hints[1].action
    with pytest.raises(cardrules.Error, match="language"):
        hints[0].message("fr")


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_seat_with_no_move_gets_an_error_that_says_why(name):
    state = cardrules.game(name).deal(2)
    waiting = (state.to_act[0] + 1) % state.game.seats
    for view, why in [
        (state.view(waiting), f"Seat {waiting} has no move: it isn't asked"),
        (state.view(None), "spectator"),
        (bots.play_out(state, bots.Random(0)).view(0), "over"),
    ]:
        with pytest.raises(cardrules.Error, match=why):
            view.hints()


@pytest.mark.parametrize(
    ("name", "hands", "first", "move", "english", "chinese"),
    [
        ("bigtwo", ["3d 3c"], None, "play 3d 3c", "Play 3♦ 3♣. ", "出方块3 梅花3。"),
        ("mahjong", ["7z"], None, "discard 7z", "Discard Red dragon. ", "打中。"),
        ("mahjong", ["3m", "45m"], "discard 3m", "pass", "Pass. ", "过。"),
        (
            "mahjong",
            ["3m", "45m"],
            "discard 3m",
            "chow 345m",
            "Chow 3 4 5 of characters. ",
            "吃三万四万五万。",
        ),
        (
            "erqishi",
            ["123s1b", "123s11b", "112233s1b"],
            "discard 1s",
            "eat 123s, 1s11b",
            "Eat Small 1 2 3; Small 1, Big 1 ×2. ",
            "吃一二三，一壹壹。",
        ),
    ],
)
def test_a_message_begins_with_its_move(name, hands, first, move, english, chinese):
    game = cardrules.game(name)
    state = game.deal(0, hands=hands + [""] * (game.seats - len(hands)))
    view = play(state, f"0 {first}").view(1) if first else state.view(0)
    assert hint_for(view, move).message().startswith(english)
    assert hint_for(view, move).message("zh").startswith(chinese)
