"""What a trainer asks: what each wait scores, how far off a hand is, how much worse a move is."""

import json
import math

import pytest

import cardrules
from cardrules import Error, IllegalAction, Refusal, testing

EAST = {"seat_wind": "east", "round_wind": "east"}


def summary(verdicts, figure):
    return {
        str(card): each.code if isinstance(each, Refusal) else getattr(each, figure)
        for card, each in verdicts.items()
    }


def test_each_mahjong_wait_has_its_score_or_the_reason_that_it_cannot_win():
    hand = "123m456p789s55z22m"  # The White pung has 1 fan, and the 2m pung none.
    assert summary(cardrules.game("mahjong").wait_scores(hand), "fan") == {"2m": 0, "5z": 1}
    strict = cardrules.game("mahjong", minimum_fan=1)
    assert summary(strict.wait_scores(hand), "fan") == {"2m": "too_few_points", "5z": 1}
    assert summary(strict.wait_scores(hand, by="self_draw"), "fan") == {"2m": 1, "5z": 2}


def test_a_held_tile_cannot_be_robbed_from_a_kong():
    verdicts = cardrules.game("mahjong").wait_scores("2344m456p789s111z", by="robbed_kong", **EAST)
    assert summary(verdicts, "fan") == {"1m": 3}


def test_wait_scores_asks_for_winds_that_decide_and_checks_its_keywords():
    with pytest.raises(Error, match="seat_wind"):
        cardrules.game("mahjong", preset="singapore").wait_scores("23m456p789p234s11z")
    with pytest.raises(Error, match="Unknown value for by"):
        cardrules.game("mahjong").wait_scores("147m147p147s1234z", by="luck")
    with pytest.raises(Error, match="Unknown seat_wind"):
        cardrules.game("mahjong").wait_scores("147m147p147s1234z", seat_wind="x")


def test_an_erqishi_wait_below_the_minimum_says_so():
    hand = "111b123s456s789s345b678b27s"  # A big kan is 6 hu, and a small 2-7-10 is 3.
    assert summary(cardrules.game("erqishi").wait_scores(hand), "hu")["Ts"] == "too_few_points"
    assert summary(cardrules.game("erqishi", stakes=[(9, 1)]).wait_scores(hand), "hu")["Ts"] == 9


@pytest.mark.parametrize(
    ("hand", "shanten"), [("123m456p789s111z25m", 0), ("123m456p789s125z25m", 2)]
)
def test_a_mahjong_hand_that_is_no_win_says_how_far_off_it_is(hand, shanten):
    game = cardrules.game("mahjong")
    with pytest.raises(IllegalAction) as raised:
        game.score(hand)
    assert raised.value.refusal.facts == {"shanten": shanten}
    assert game.deal(1, hands=[hand, "", "", ""]).check(0, "win") == raised.value.refusal


def test_an_erqishi_hand_that_is_no_win_says_what_is_left_over():
    game, hand = cardrules.game("erqishi"), "111b222b333b444b555b123s9sTs8b"
    with pytest.raises(IllegalAction) as raised:
        game.score(hand)
    facts = raised.value.refusal.facts
    assert (facts["groups"], facts["left_over"], len(facts["locked"])) == (6, ["9s", "Ts", "8b"], 5)
    assert game.deal(1, hands=[hand, "", ""]).check(0, "win") == raised.value.refusal


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_hints_come_in_the_order_of_their_values(name):
    differing = 0
    for state in list(testing.playthrough(cardrules.game(name).deal(3), 3))[:-1]:
        hints = state.view(state.to_act[0]).hints()
        values = [hint.value for hint in hints]
        assert values == sorted(values, reverse=True)
        assert all(map(math.isfinite, values))
        assert json.loads(json.dumps(hints[0].to_dict()))["value"] == values[0]
        differing += len(set(values)) > 1
    assert differing


def test_moves_that_differ_only_in_an_idle_honour_have_one_value():
    state = cardrules.game("mahjong").deal(1, hands=["123m456p78s99s5m234z", "", "", ""])
    values = {str(hint.action): hint.value for hint in state.view(0).hints()}
    assert values["discard 2z"] == values["discard 3z"] == values["discard 4z"]
    assert values["discard 2z"] > values["discard 2m"]


@pytest.mark.parametrize(
    ("options", "can_win"),
    [
        ({"preset": "tuidaohu", "minimum_fan": 1}, False),
        ({"preset": "tuidaohu", "minimum_fan": 1, "seven_pairs": 1}, True),
        ({"minimum_fan": 6}, True),
        ({"minimum_fan": 7}, False),
        ({"minimum_fan": 10, "cap": 13}, True),  # All pungs, half flush, self-draw and five more.
        ({"minimum_fan": 11, "cap": 13}, False),
        ({"preset": "hongkong", "minimum_fan": 10}, True),
    ],
)
def test_a_minimum_that_no_hand_reaches_is_a_problem(options, can_win):
    problems = [each.name for each in cardrules.game("mahjong", **options).options if each.problem]
    assert problems == ([] if can_win else ["minimum_fan"])
