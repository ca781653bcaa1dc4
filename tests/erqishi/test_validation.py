"""Each table that no deal of Erqishi could show is refused, with its key and its cause."""

import pytest

from cardrules import erqishi
from tests.erqishi.written import table
from tests.tables import refuses

GAME = erqishi.game()
TWO_GUNS = "8888b9999b"
THREE_GUNS = "6666b8888b9999b"

OFFER = {"turn": 0, "offer": "9b"}
TO_DISCARD = {"turn": 1, "sizes": (20, 21, 20)}
LOCKED_UP = "111s (222s) (333s) (444s) (555s) (666s) (777s)"

FAULTS = [
    ({}, OFFER | {"sizes": (20, 19, 20)}, "hands", "Seat 1 has 19 cards, and should have 20"),
    ({}, OFFER | {"sizes": (20, 21, 20)}, "hands", "Seat 1 has 21 cards, and should have 20"),
    ({1: "(123s)"}, {"turn": 1}, "hands", "Seat 1 has 20 cards, and should have 21"),
    ({1: "1111s2222s (333s)"}, OFFER, "hands", "Seat 1 has 20 cards, and should have 21"),
    ({1: "1111s2222s"}, OFFER | {"sizes": (20, 21, 20)}, "hands", "its deal and its claims"),
    ({}, TO_DISCARD, "hands", "its deal and its claims"),
    ({1: "[1111s]"}, OFFER, "hands", "only round brackets"),
    ({1: "111s", 2: "11s"}, OFFER, "hands", "5 of 1s"),
    ({}, OFFER | {"stock": ""}, "stock", "and the deck has 4"),
    ({1: "111s"}, OFFER | {"discards": ["1s", "", ""]}, "discards", "had to open it"),
    ({1: "(123s)", 2: "111s222s333s"}, OFFER, "hands", "can't have claimed a card for (123s)"),
    ({1: "123s (123s)"}, OFFER, "hands", "can't have claimed a card for (123s)"),
    ({1: "1s (111s)"}, OFFER, "hands", "can't have claimed a card for (111s)"),
    ({1: "11s (123s)"}, OFFER, "hands", "its 1s was locked"),
    ({0: "99b"}, OFFER, "offer", "it was locked"),
    ({1: "111s"}, OFFER | {"piao": [False, True, False]}, "piao", "dealt a group that scores"),
    ({1: "(1111s)"}, OFFER | {"piao": [False, True, False]}, "piao", "dealt a group that scores"),
    ({}, OFFER | {"piao": [0, 0, 0]}, "piao", "True or False"),
    ({}, OFFER | {"passed_pungs": ["1s", "", ""]}, "passed_pungs", "only under pass_bars_pung"),
    ({}, OFFER | {"banned": "1s"}, "banned", "on offer"),
    ({1: "(123s)"}, TO_DISCARD | {"banned": "5s"}, "banned", "just beyond a run"),
    ({1: "(123s)"}, TO_DISCARD | {"flipped": True}, "flipped", "there is none"),
    ({1: "(123s)"}, {"turn": 0, "sizes": (21, 20, 20)}, "turn", "only after a claim"),
    ({1: LOCKED_UP}, TO_DISCARD, "hands", "nothing that it may discard"),
]


@pytest.mark.parametrize(("hands", "keys", "key", "cause"), FAULTS)
def test_an_impossible_table_is_refused(hands, keys, key, cause):
    refuses(erqishi.game(), table(hands, **keys), key, cause)


def test_nothing_is_banned_without_the_swap_ban():
    snapshot = table({1: "(123s)"}, banned="4s", **TO_DISCARD)
    erqishi.game().resume(snapshot)
    refuses(erqishi.game(swap_ban=False), snapshot, "banned", "just beyond a run")


@pytest.mark.parametrize(
    ("sets", "size", "can_be"),
    [
        ("(123s)", 21, True),
        ("(123s)", 20, False),
        ("(123s) (1s11b)", 21, True),  # One eat can lay down both.
        ("(222s) (333s)", 21, False),
        ("(222s) (456s)", 21, False),
    ],
)
def test_a_short_seat_has_kept_a_card_for_each_claim(sets, size, can_be):
    snapshot = table({1: f"{THREE_GUNS} {sets}"}, 0, offer="Ts", sizes=(20, size, 20))
    if can_be:
        assert GAME.resume(snapshot).to_act == (1, 2)
    else:
        refuses(GAME, snapshot, "hands", f"Seat 1 has {size} cards, and should have 22")


def test_a_short_seat_can_have_flipped_but_not_discarded():
    snapshot = table({1: TWO_GUNS}, 1, offer="Ts")
    assert GAME.resume(snapshot | {"flipped": True}).to_act == (0, 1, 2)
    refuses(GAME, snapshot, "hands", "Seat 1 has 20 cards, and should have 21")


def test_the_dealers_first_turn_comes_before_any_card_is_dead():
    snapshot = table({}, 0, sizes=(21, 20, 20), discards=["", "1s", ""])
    refuses(GAME, snapshot, "turn", "only after a claim")
