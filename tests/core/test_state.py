"""The referee that the games share, seen through mahjong's claim windows."""

from itertools import permutations

import pytest

from cardrules import Error, IllegalAction, bigtwo, mahjong
from tests.mahjong.support import CHICKEN
from tests.mahjong.written import resume
from tests.support import play

ANSWERS = {1: "chow 345m", 2: "pass", 3: "pung 5m"}


def dealt():
    return mahjong.game().deal(1, hands=["5m", "34m", "", "55m"])


def offered():
    return dealt().apply(0, "discard 5m")


def over():
    hands = ["123456789m12355p", "", "", ""]
    return mahjong.game().deal(1, hands=hands).apply(0, "win")


def test_answers_in_any_order_give_equal_states_with_steps_in_seat_order():
    for count in (1, 2, 3):
        for order in permutations(ANSWERS, count):
            state, in_order = (
                play(offered(), *(f"{seat} {ANSWERS[seat]}" for seat in seats))
                for seats in (order, sorted(order))
            )
            assert state == in_order
            steps = [(seat, str(action)) for seat, action in state.steps]
            assert steps == [(0, "discard 5m"), *((seat, ANSWERS[seat]) for seat in sorted(order))]


def test_the_prompt_rises_with_each_decision_and_not_with_each_answer():
    states = [dealt(), offered()]
    for seat in (2, 3, 1):
        states.append(states[-1].apply(seat, ANSWERS[seat], prompt=1))
    seen = [(state.prompt, state.to_act) for state in states]
    assert seen == [(0, (0,)), (1, (1, 2, 3)), (1, (1, 3)), (1, (1,)), (2, (3,))]


def test_expiry_plays_the_default_of_every_seat_still_asked():
    state = offered().apply(3, "pung 5m")
    assert state.expire() == play(state, "1 pass", "2 pass")
    assert over().expire() == over()


def test_the_common_refusals_come_in_their_order():
    state = offered().apply(2, "pass")
    assert over().check(4, "?", prompt=9).code == "unknown_seat"
    assert over().check(0, "?", prompt=9).code == "unreadable"
    assert over().check(0, "pass", prompt=9).code == "game_over"
    assert state.check(2, "discard 1z", prompt=0).code == "stale"
    assert state.check(2, "discard 1z", prompt=1).code == "already_answered"
    assert state.check(0, "discard 1z").code == "not_your_turn"
    assert state.check(1, "discard 1z").code == "not_now"
    assert state.check(1, "pung 5m").code == "not_held"


@pytest.mark.parametrize("prompt", [None, True, 1.0, "1", 0, 2], ids=range(6))
def test_only_the_open_prompt_is_fresh(prompt):
    assert offered().check(1, "pass", prompt=prompt).code == "stale"
    with pytest.raises(Error, match="has moved on"):
        offered().apply(1, "pass", prompt=prompt)


@pytest.mark.parametrize("seat", [-1, 4, True, 1.0, "1"], ids=range(5))
def test_what_is_no_seat_is_never_asked(seat):
    state = offered()
    assert state.check(seat, "pass").code == "unknown_seat"
    assert state.legal_actions(seat) == ()
    with pytest.raises(Error, match=f"{seat}.* isn't asked"):
        state.default_action(seat)
    for look in (state.view, state.events):
        with pytest.raises(Error, match=f"no seat .?{seat}.*0 to 3"):
            look(seat)


def test_a_seat_that_is_not_asked_has_no_actions_and_no_default():
    assert offered().legal_actions(0) == offered().view(None).legal_actions == ()
    with pytest.raises(Error, match="Seat 0 isn't asked"):
        offered().default_action(0)


def test_a_sealed_answer_changes_only_its_own_seats_view():
    before, after = offered(), offered().apply(3, "pung 5m")
    assert [before.view(seat) == after.view(seat) for seat in range(4)] == [True] * 3 + [False]
    assert str(after.view(3).answer) == "pung 5m"


@pytest.mark.parametrize("since", [-1, True, None])
def test_events_start_at_an_events_number(since):
    assert dealt().events(0) == dealt().events(0, 0) != dealt().events(0, 1)
    with pytest.raises(Error, match=f"since.*{since}"):
        dealt().events(0, since)


def test_a_state_prints_no_card():
    assert repr(offered()) == "<mahjong state, prompt 1>"
    assert repr(over()) == "<mahjong state, over>"
    assert (offered().is_over, over().is_over) == (False, True)


def test_prompts_count_up_by_one():
    state = bigtwo.game().deal(0)
    assert [state.prompt, state.expire().prompt, state.expire().expire().prompt] == [0, 1, 2]


def test_an_action_that_was_listed_is_refused_like_its_text():
    state = resume({}, 0, offer="1m")
    listed, answered = state.legal_actions(1)[-1], state.apply(1, "pass")
    assert state.legal_actions(True) == ()
    for asked, seat, keywords, code in [
        (state, True, {}, "unknown_seat"),
        (state, 1, {"prompt": 1}, "stale"),
        (state, 1, {"prompt": None}, "stale"),
        (answered, 1, {}, "already_answered"),
    ]:
        with pytest.raises(IllegalAction) as raised:
            asked.apply(seat, listed, **keywords)
        assert raised.value.refusal.code == code


def test_a_discard_is_no_answer_to_an_offer_even_of_that_tile():
    assert resume({1: CHICKEN}, 0, offer="2m").check(1, "discard 2m").code == "not_now"


def test_a_pass_in_ones_own_turn_is_not_now():
    assert mahjong.game().deal(0).check(0, "pass").code == "not_now"
