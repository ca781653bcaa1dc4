"""Each table that no deal of mahjong could show is refused, with its key and its cause."""

import pytest

from cardrules import mahjong
from tests.mahjong.support import CHICKEN, paid
from tests.mahjong.tables import singapore
from tests.mahjong.written import resume, table
from tests.tables import refuses

GUANGDONG = mahjong.game()
TWO_KONGS = "123m456p99s [2222s] (7777p)"

WON = "1" + CHICKEN
PUNGED = "123m456789p99s (222s)"
KONGED = "123m456789p99s (2222s)"
CONCEALED = "123m456789p99s [2222s]"
TWELVE = "9s (123m) (456m) (789p) (555p)"
DRAWN, OFFER = {"drawn": "1m"}, {"offer": "1m"}
REPLACED = DRAWN | {"replacement": True}
SINGAPORE, TUIDAOHU = {"preset": "singapore"}, {"preset": "tuidaohu"}


def liable(*rows):
    return [{"seat": seat, "payer": payer, "reason": reason} for seat, payer, reason in rows]


def payments(*rows):
    return [dict(zip(("payer", "payee", "amount", "reason"), row, strict=True)) for row in rows]


# Seat 1 has the turn and the hand.
FAULTS = [
    ({}, CHICKEN, DRAWN, "hands", "Seat 1 has 13 tiles, and needs 14"),
    ({}, WON, OFFER, "hands", "Seat 1 has 14 tiles, counting a kong as three, and needs 13"),
    ({}, f"{WON} 1f", DRAWN, "hands", "1f"),
    ({}, "123m456789p99s (124s)", DRAWN, "hands", "hold no set"),
    (TUIDAOHU | {"wild": "2s"}, PUNGED, {}, "hands", "a wild in a declared set"),
    ({"chows": False}, "456789p22299s (123m)", {}, "hands", "chows=False"),
    (
        {},
        "1111m456789p2299s",
        DRAWN | {"discards": ["1m", "1z", "1z", "1z"]},
        "discards",
        "5 of 1m",
    ),
    ({}, "1111m456789p229s", OFFER, "offer", "5 of 1m"),
    ({}, WON, DRAWN | {"stock": "5z"}, "stock", "and the deck has 4"),
    (SINGAPORE, WON, DRAWN | {"discards": ["1f", "1z", "1z", "1z"]}, "discards", "never discarded"),
    (SINGAPORE, CHICKEN, {"offer": "1f"}, "offer", "never offered"),
    ({}, WON, DRAWN | {"passed_wins": ["1f", "", "", ""]}, "passed_wins", "never offered"),
    ({}, WON, DRAWN | {"passed_wins": ["", "4m", "", ""]}, "passed_wins", "lifts its bars"),
    ({}, WON, DRAWN | {"round_wind": "up"}, "round_wind", "Unknown wind"),
    ({}, WON, DRAWN | OFFER, "drawn", "while one is on offer"),
    ({}, WON, {"drawn": "7z"}, "drawn", "in seat 1's hand too"),
    ({}, WON, {}, "drawn", "has made no set and holds 14"),
    ({}, KONGED, {}, "drawn", "no chow or pung"),
    ({}, PUNGED, {"left": 0}, "drawn", "last discard can't be claimed"),
    ({}, WON, DRAWN | {"dealer": 1, "discards": [""] * 4}, "drawn", "the dealt 14"),
    ({}, WON, DRAWN | {"discards": [""] * 4}, "discards", "first lap"),
    ({}, CHICKEN, OFFER | {"discards": [""] * 4}, "discards", "first lap"),
    ({}, WON, DRAWN | {"discards": ["1z", "1z", "", ""]}, "discards", "first lap"),
    ({}, WON, DRAWN | {"robbing": True}, "robbing", 'needs "offer"'),
    ({}, CHICKEN, OFFER | {"robbing": True}, "robbing", "no open pung of 1m"),
    ({}, "456789p2299s (111m)", OFFER | {"robbing": True, "left": 0}, "robbing", "no tile left"),
    ({}, PUNGED, {"replacement": True}, "replacement", "needs drawn"),
    ({}, PUNGED, REPLACED, "replacement", "has no kong"),
    (SINGAPORE, f"{KONGED} 1f", REPLACED | {"bonus_replacement": True}, "replacement", "not both"),
    (SINGAPORE, PUNGED, {"bonus_replacement": True}, "bonus_replacement", "needs drawn"),
    (SINGAPORE, WON, DRAWN | {"bonus_replacement": True}, "bonus_replacement", "no bonus tile"),
    ({}, KONGED, DRAWN | {"kong_feeder": 0}, "kong_feeder", "that drawn replaces"),
    ({}, KONGED, REPLACED | {"kong_feeder": 1}, "kong_feeder", "another seat"),
    ({}, CONCEALED, REPLACED | {"kong_feeder": 0}, "kong_feeder", "no open kong"),
    ({}, KONGED, REPLACED | {"second_kong": True}, "second_kong", "another before it"),
    ({"swap_ban": True}, CHICKEN, OFFER | {"banned": "2m"}, "banned", "on offer"),
    ({"swap_ban": True}, PUNGED, {"banned": "1m"}, "banned", "what swap_ban forbids"),
    ({}, PUNGED, {"banned": "2s"}, "banned", "what swap_ban forbids"),
    (
        {"swap_ban": True},
        "44m (555p) (666p) (777p) (123m)",
        {"banned": "14m"},
        "banned",
        "nothing to discard",
    ),
    ({}, WON, DRAWN | {"turned": "5z"}, "turned", "that chose the wild"),
    (TUIDAOHU | {"wild": "turned"}, WON, DRAWN, "turned", "that chose the wild"),
    (TUIDAOHU | {"wild": "turned"}, WON, DRAWN | {"turned": "1f"}, "turned", "chose the wild"),
]


@pytest.mark.parametrize(("options", "hand", "keys", "key", "cause"), FAULTS)
def test_an_impossible_table_is_refused(options, hand, keys, key, cause):
    game = mahjong.game(**options)
    refuses(game, table({1: hand}, 1, game=game, **keys), key, cause)


def test_a_tile_too_many_is_laid_to_the_stock_or_else_to_the_hands():
    hands = {0: "111m567s1234567z", 1: "11m456789p22299s"}
    refuses(mahjong.game(), table(hands, 1, offer="9m"), "hands", "5 of 1m")
    snapshot = table({}, 1, offer="9m")
    refuses(mahjong.game(), snapshot | {"stock": snapshot["stock"] + " 5z"}, "stock", "5 of 5z")


@pytest.mark.parametrize(
    ("options", "rows", "cause"),
    [
        ({}, [(1, 1, "twelve_tiles")], "Seat 1 can't be liable for seat 1's"),
        ({}, [(0, 2, "twelve_tiles")], "Seat 2 can't be liable for seat 0's"),
        ({}, [(1, 2, "dragons")], "can't be liable for seat 1's dragons"),
        ({}, [(1, 2, "twelve_tiles"), (1, 0, "twelve_tiles")], "Only one seat"),
        ({}, [(1, 2, "twelve_tiles"), (3, 2, "twelve_tiles")], "liable for seat 3's"),
        ({}, [(1, 2, "limit")], "Unknown reason"),
        ({}, [(1, 4, "twelve_tiles")], "from 0 to 3"),
        (SINGAPORE, [(3, 2, "limit")], "can't be liable for seat 3's limit"),
        ({"scoring": "tuidaohu"}, [(1, 2, "twelve_tiles")], "No set makes its feeder liable"),
    ],
)
def test_a_liability_that_no_set_brought_is_refused(options, rows, cause):
    game, hands = mahjong.game(**options), {1: TWELVE, 3: "9s (123s) (456s) (111p) (555z)"}
    snapshot = table(hands, 0, offer="9m", liabilities=liable(*rows), game=game)
    refuses(game, snapshot, "liabilities", cause)


def test_a_liability_for_the_limit_stands_though_the_seat_has_shown_more_since():
    game, hands = mahjong.game(preset="singapore", cap=1), {3: "123m456p789p9s (555z) 123a"}
    game.resume(table(hands, 0, offer="9m", liabilities=liable((3, 2, "limit")), game=game))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([(0, 2, 2, "added_kong")], "Seat 0 can't have paid seat 2"),
        ([(1, 1, 2, "added_kong")], "Seat 1 can't have paid seat 1"),
        ([(0, 1, 20, "added_kong")], "seat 1 20 for added_kong"),
        ([(0, 1, 4, "concealed_kong")], "for concealed_kong"),
        ([(0, 1, 2, "added_kong")] * 2, "not that often"),
        ([(0, 1, 2, "bite")] * 2, "not that often"),
        ([(0, 1, 4, "bonus_set")], "for bonus_set"),
        ([(0, 1, 2, "self_draw")], "Unknown reason"),
        ([(0, 1, 0, "bite")], "An amount must be"),
    ],
)
def test_a_payment_that_the_table_has_not_earned_is_refused(rows, cause):
    game = mahjong.game(preset="singapore")
    snapshot = table({1: f"{KONGED} 12a"}, 1, drawn="1m", game=game)
    game.resume(snapshot | {"payments": payments((0, 1, 2, "added_kong"), (0, 1, 2, "bite"))})
    refuses(game, snapshot | {"payments": payments(*rows)}, "payments", cause)


@pytest.mark.parametrize(
    ("hand", "keys", "key", "cause"),
    [
        (TWO_KONGS, {"kong_feeder": 0, "second_kong": True}, "kong_feeder", "drawn replaces"),
        ("123m456p99s (2222s) (777p)", {"kong_feeder": 0}, "kong_feeder", "no open kong"),
    ],
)
def test_a_kongs_feeder_fed_the_last_set_and_that_is_no_second_kong(hand, keys, key, cause):
    refuses(GUANGDONG, table({1: hand}, 1, **REPLACED, **keys), key, cause)


def test_a_third_kong_can_be_a_second_kong_too():
    state = resume({1: "123m99s [4444p] [2222s] (7777p)"}, 1, second_kong=True, **REPLACED)
    assert state.view(0).second_kong


@pytest.mark.parametrize(
    ("hands", "turn", "discards"),
    [
        ({1: WON}, 1, ["", "", "", ""]),
        ({0: WON}, 0, ["", "7z", "", ""]),
        ({0: WON, 2: "567s1234567z (333s)"}, 0, ["", "", "", ""]),
    ],
)
def test_the_dealt_fourteen_are_the_dealers_before_anything_has_happened(hands, turn, discards):
    refuses(GUANGDONG, table(hands, turn, discards=discards), "drawn", "it has drawn one")


@pytest.mark.parametrize(
    ("hands", "reason"),
    [
        ({1: "123m9s (555z) (666z) [7777z]"}, "dragons"),
        ({1: "123m456p789p9s [7777z] 37f 13a"}, "limit"),
    ],
)
def test_a_concealed_kong_brings_no_liability_into_a_snapshot(hands, reason):
    liable = [{"seat": 1, "payer": 2, "reason": reason}]
    snapshot = table(hands, 0, offer="9m", liabilities=liable, game=singapore())
    refuses(singapore(), snapshot, "liabilities", "can't be liable")


@pytest.mark.parametrize(
    ("shown", "amount", "reason", "is_earned"),
    [
        ("(222s)", 2, "added_kong", False),
        ("[2222s]", 2, "claimed_kong", False),
        ("[2222s]", 4, "concealed_kong", True),
        ("(2222s)", 6, "claimed_kong", True),
        ("(222s) 12a", 4, "dealt_bite", True),
    ],
)
def test_a_snapshot_has_only_the_payments_that_its_sets_can_have_earned(
    shown, amount, reason, is_earned
):
    made = [{"payer": 0, "payee": 1, "amount": amount, "reason": reason}]
    snapshot = table({1: f"123m456789p99s {shown}"}, 1, drawn="1m", payments=made, game=singapore())
    if is_earned:
        assert paid(singapore().resume(snapshot).view(0).payments) == [(0, 1, amount, reason)]
    else:
        refuses(singapore(), snapshot, "payments", "can't have paid")


@pytest.mark.parametrize("kongs", ["567s1234z [8888s]", "1234z [7777s] [8888s]"])
def test_a_kong_that_is_being_robbed_can_follow_one_kong_or_more(kongs):
    state = resume({0: f"{kongs} (111m)"}, 0, offer="1m", robbing=True, second_kong=True)
    assert state.view(1).second_kong


def test_a_pung_of_the_first_discard_leaves_a_table_with_no_discards():
    state = resume({2: "123m456789p99s (222s)"}, 2, discards=["", "", "", ""])
    assert state.to_act == (2,)


def test_a_dealer_with_no_tiles_is_refused():
    snapshot = table({0: WON}, 0, discards=["", "", "", ""])
    refuses(GUANGDONG, snapshot | {"hands": ["", *snapshot["hands"][1:]]}, "hands", "has 0 tiles")
