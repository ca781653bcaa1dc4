"""Hints: what holds in every game."""

import json
import pickle
import re
from collections import Counter

import pytest

import cardrules
from cardrules import Phrase, bots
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
            assert sent["message"] == {tag: hint.message(tag) for tag in ("en", "zh", "zh-Hant")}
            assert not re.search("[{}一-鿿]|None", hint.message())
            assert not re.search("[{}a-z]", hint.message("zh"))


def words_of(game, facts):
    """Each sort of sentence that gives a figure or a card, and what the facts put in it."""

    def cards(notation):
        return Phrase("{cards}", "").fill({"cards": game.sort(list(notation))}).en

    if game.name == "bigtwo":
        return {r"(\d+) more plays": facts["plays"], r"would count (\d+)": facts["points"]}
    shared = {r"Then discard (.*?)\.": cards(filter(None, [facts["discard"]]))}
    if game.name == "erqishi":
        groups = (
            f"({cards(each['cards'])})" if each["is_open"] else cards(each["cards"])
            for each in facts["most_hu_groups"]
        )
        return shared | {
            r"Holds (.*) hu\.": f"{'; '.join(groups)} for {facts['most_hu']}",
            r"Left over: (.*)\.": cards(facts["most_hu_rest"]),
            r"Waits for (.*) unseen": f"{cards(facts['waits'])}: {facts['unseen']}",
        }
    return shared | {
        r"waiting for (.*) unseen": f"{cards(facts['waits'])}: {sum(facts['waits'].values())}",
        r"wins on (.*?)\.": cards(facts["drawn_only"]),
        r"Worth up to (\d+)": facts["fan"],
        r"(\d+) from ready": facts["distance"],
        r"[Hh]elped by (.*?)[:.]": cards(facts["useful"]),
        r"helped by .*: (\d+) unseen": facts["unseen"],
        r"(\d+) tiles short": facts["lacking"],
        r"it wants (.*)\.": cards(facts["wanted"]),
    }


@pytest.mark.parametrize(
    ("name", "options"),
    [*HOUSES, *(("mahjong", {"preset": each}) for each in ("hongkong", "singapore", "tuidaohu"))],
)
def test_a_hints_words_are_made_from_its_facts(name, options):
    game, checked = cardrules.game(name, **options), 0
    for view in views(game, [1]):
        for hint in view.hints()[:4]:
            for sentence, fact in words_of(game, hint.facts).items():
                if said := re.search(sentence, hint.message()):
                    assert said[1] == str(fact), hint
                    checked += 1
    assert checked > 10


def test_the_tiles_wanted_for_a_flush_are_told_apart_from_the_useful_ones():
    best = cardrules.game("mahjong", preset="hongkong").deal(1).view(0).hints()[0]
    assert list(best.facts["useful"]) == ["3m", "6m", "3s", "7s"]
    assert list(best.facts["wanted"]) == [f"{rank}s" for rank in range(1, 10)]
    assert best.message().endswith("For that it wants 1 2 3 4 5 6 7 8 9 of bamboos.")
    assert "elped by" not in best.message()
    assert "进张" not in best.message("zh")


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
