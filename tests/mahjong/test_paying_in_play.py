"""Kongs and bites, which are paid at once."""

import pytest

from cardrules import mahjong
from tests.mahjong.support import idle, paid, run
from tests.mahjong.tables import (
    CHOWS,
    dealt,
    each_pays,
    hongkong,
    singapore,
    table,
    told,
)
from tests.support import play

PRICES = {"claimed": 3, "added": 5, "concealed": 7}


def konged(sort, game):
    """Before and after seat 2 makes a kong of 7z, and draws 9s. Seat 0 feeds a claimed one."""
    if sort == "claimed":
        before = table(game, {2: "777z"}, "9s", turn=0, drawn="7z")
        return before, run(before, "0 discard 7z > 2 kong 7z")
    before = table(game, {2: "(777z)" if sort == "added" else "777z"}, "9s", turn=2, drawn="7z")
    return before, run(before, "2 kong 7z")


def so_far(state):
    return paid(state.view(None).payments)


@pytest.mark.parametrize("feeder_pays", [False, True])
@pytest.mark.parametrize("sort", PRICES)
def test_each_opponent_pays_for_a_kong_unless_its_feeder_pays_all(sort, feeder_pays):
    _, state = konged(sort, mahjong.game(kong_payments=PRICES, kong_feeder_pays=feeder_pays))
    if feeder_pays and sort == "claimed":
        assert so_far(state) == [(0, 2, 9, "claimed_kong")]
    else:
        assert so_far(state) == each_pays(PRICES[sort], f"{sort}_kong")


@pytest.mark.parametrize("sort", PRICES)
def test_a_kong_with_no_price_is_no_payment(sort):
    game = mahjong.game(kong_payments=PRICES | {sort: 0}, kong_feeder_pays=True)
    assert so_far(konged(sort, game)[1]) == so_far(konged(sort, hongkong())[1]) == []


@pytest.mark.parametrize(
    ("sort", "amount", "event"),
    [("claimed", 2, "kong"), ("added", 2, "added_kong"), ("concealed", 4, "concealed_kong")],
)
def test_a_kong_is_paid_between_its_making_and_its_replacement(sort, amount, event):
    before, state = konged(sort, singapore())
    assert told(state, 2, before)[-5:] == [
        f"{event} 2 7z7z7z7z",
        *("payment 0", "payment 1", "payment 3"),
        "draw 2 9s",
    ]
    for seat in (0, 2, None):
        payments = [each.payment for each in state.events(seat) if each.payment]
        assert (
            paid(payments) == paid(state.view(seat).payments) == each_pays(amount, f"{sort}_kong")
        )


def test_only_singapore_charges_a_late_kong_to_its_feeder():
    state = table(hongkong(kong_payments=PRICES), {2: "777z"}, turn=0, drawn="7z", left=1)
    assert so_far(run(state, "0 discard 7z > 2 kong 7z")) == each_pays(3, "claimed_kong")


def test_a_robbed_kong_pays_nothing():
    state = play(table(singapore(), {1: "(111m)", 2: CHOWS}, drawn="1m"), "1 kong 1m")
    assert so_far(state) == []
    outcome = play(state, "2 win", "3 pass", "0 pass").outcome
    assert {each.reason for each in outcome.payments} == {"discard", "share"}


def test_a_kong_that_loses_to_a_win_pays_nothing():
    state = table(singapore(), {0: "111m", 2: CHOWS}, drawn="1m")
    assert so_far(run(state, "1 discard 1m > 0 kong 1m, 2 win")) == []


def test_payments_stand_in_a_drawn_deal():
    state = table(singapore(), {2: "777z 1a"}, "2a.", turn=2, drawn="7z", left=2)
    state = idle(run(state, "2 kong 7z"))
    assert paid(state.outcome.payments) == each_pays(4, "concealed_kong") + each_pays(2, "bite")
    assert (state.outcome.winners, state.outcome.scores) == ((), (-6, -6, 18, -6))


def test_a_bite_on_the_last_tile_is_paid_though_nothing_replaces_it():
    outcome = idle(table(singapore(), {2: "1a"}, "2a", left=1)).outcome
    assert (outcome.winners, paid(outcome.payments)) == ((), each_pays(2, "bite"))


def test_payments_stand_when_another_seat_wins_and_are_listed_first():
    state = table(singapore(), {1: "777z", 2: CHOWS}, "1m", drawn="7z")
    state = run(state, "1 kong 7z", "1 discard 1m > 2 win")
    assert so_far(state) == each_pays(4, "concealed_kong", 1)
    win = [(0, 2, 8, "share"), (1, 2, 16, "discard"), (3, 2, 8, "share")]
    assert paid(state.outcome.payments) == so_far(state) + win
    assert state.outcome.scores == (-12, -4, 28, -12)


def test_each_event_has_its_own_payment_from_any_number_on():
    state = dealt(singapore(), {0: "12a7777z", 2: "37f"})
    state = run(state, "0 kong 7z")
    events = state.events(None)
    assert paid(each.payment for each in events if each.kind == "payment") == [
        *each_pays(4, "dealt_bite", 0),
        *each_pays(4, "dealt_bite", 2),
        *each_pays(4, "concealed_kong", 0),
    ]
    assert all(each.payment is None for each in events if each.kind != "payment")
    assert [state.events(None, n) for n in range(len(events))] == [
        events[n:] for n in range(len(events))
    ]
    assert events[5].message(names=list("ABCD")) == "B pays A 4 for a bite in the dealt hand"


@pytest.mark.parametrize(
    ("laid", "tile", "due"),
    [
        ("1a", "2a", [(5, "bite")]),
        ("2a", "1a", [(5, "bite")]),
        ("3a", "4a", [(5, "bite")]),
        ("7f", "3f", [(5, "bite")]),
        ("2a", "3a", []),
        ("1a", "4a", []),
        ("1f", "5f", []),
        ("12a", "3a", []),
        ("12f", "3f", []),
        ("123f", "4f", [(10, "bonus_set")]),
        ("678f", "5f", [(10, "bonus_set")]),
        ("1234f", "5f", []),
        ("123a", "4a", [(5, "bite"), (10, "bonus_set")]),
        ("1247f", "3f", [(5, "bite"), (10, "bonus_set")]),
    ],
)
def test_a_pair_bites_and_a_whole_set_pays_twice(laid, tile, due):
    state = idle(table(singapore(bites=5), {2: laid}, tile + "."))
    assert so_far(state) == [each for amount, why in due for each in each_pays(amount, why)]


@pytest.mark.parametrize(("dealer", "own"), [(0, "37f"), (1, "26f"), (2, "15f"), (3, "48f")])
def test_a_seats_own_flowers_follow_its_wind(dealer, own):
    state = dealt(singapore(), {2: own}, dealer=dealer)
    assert so_far(state) == each_pays(4, "dealt_bite")


@pytest.mark.parametrize(
    ("hand", "stock", "due"),
    [
        ("12a", "", [(10, "dealt_bite")]),
        ("1a", "2a", [(5, "bite")]),
        ("12f", "34a", [(5, "bite")]),
        ("1234f", "", [(10, "bonus_set")]),
        ("1234a", "", [(10, "dealt_bite"), (10, "dealt_bite"), (10, "bonus_set")]),
    ],
)
def test_a_bite_pays_twice_only_if_both_tiles_were_dealt(hand, stock, due):
    state = dealt(singapore(bites=5), {2: hand}, stock)
    assert so_far(state) == [each for amount, why in due for each in each_pays(amount, why)]


def test_a_bite_is_paid_between_the_laying_out_and_the_replacement():
    assert told(dealt(singapore(), {2: "12a"}), 0, None) == [
        "bonus 2 1a2a",
        *("payment 0", "payment 1", "payment 3"),
        *("replace 2", "replace 2"),
    ]


def test_with_no_price_there_are_no_bites():
    assert so_far(dealt(singapore(bites=0), {2: "1234a"})) == []
    assert so_far(dealt(hongkong(), {2: "37f"})) == []
    assert so_far(dealt(hongkong(bites=1), {2: "37f"})) == each_pays(2, "dealt_bite")
