"""Refusals, the last card (顶大) and the default action."""

import pytest

from cardrules import bigtwo
from tests.bigtwo.support import code, deal, rules, texts
from tests.support import play


def test_the_common_refusals_come_first_in_their_order():
    state = deal("3d 4d", "5d 6d")
    over = play(state, "0 3d", "1 5d", "0 pass", "1 6d")
    assert over.check(2, "nonsense", prompt=9).code == "unknown_seat"
    assert over.check(1, "nonsense", prompt=9).code == "unreadable"
    assert over.check(1, "9d Td", prompt=9).code == "game_over"
    assert state.check(1, "9d Td", prompt=9).code == "stale"
    assert state.check(1, "9d Td", prompt=0).code == "not_your_turn"
    assert state.check(0, "9d Td", prompt=0).code == "not_held"


def test_of_two_broken_rules_the_earlier_is_named():
    hand, strict = "3d 4d 5d 6d 7c 9d 2s", rules(last_card="enforced", follow="same_kind")
    position = {"next_on_last_card": True, "rules": strict}
    assert code(hand, "pass", must_include="3d", **position) == "must_lead"
    assert code(hand, "4d 5d", must_include="3d", **position) == "not_a_combination"
    assert code(hand, "4d 5d", "Kd", **position) == "not_a_combination"
    assert code(hand, "4d", must_include="3d", **position) == "must_include_lowest"
    assert code(hand, "4d", "Kd Kc", **position) == "wrong_size"
    assert code(hand, "3d 4d 5d 6d 7c", "Kd Kc Kh Qd Qc", **position) == "wrong_kind"
    assert code(hand, "4d", "8d", **position) == "too_low"
    assert code(hand, "9d", "8d", **position) == "must_play_highest"


def test_six_cards_are_no_combination():
    play(deal("3d 4d 5d 6d 7d 8d", "3c 4c 5c 6c 7c 8c"), "0 3d 4d 5d 6d 7d 8d ! not_a_combination")


def refusal_of(move, table=None, **position):
    strict = rules(last_card="enforced", follow="same_kind")
    return bigtwo.check_play("3d 4d 5d 6d 7c 9d 9c 2s", move, table, rules=strict, **position)


def combination(kind, cards):
    return {"kind": kind, "cards": cards.split(), "deciding": cards.split()[-1]}


NINES, JACKS = combination("pair", "9d 9c"), combination("pair", "Jd Jc")


@pytest.mark.parametrize(
    ("move", "position", "name", "facts", "english", "chinese"),
    [
        ("play", {}, "unreadable", {}, ["at least one card"], ["至少"]),
        ("3d 9d 9d 2s", {}, "unreadable", {"card": "9d"}, ["9♦", "twice"], ["方块9", "两次"]),
        ("9d 9h 9s", {}, "not_held", {"cards": ["9h", "9s"]}, ["9♥ 9♠"], ["红桃9、黑桃9"]),
        ("pass", {}, "must_lead", {}, ["can't pass"], ["不能过"]),
        ("4d 3d", {}, "not_a_combination", {"cards": ["3d", "4d"]}, ["3♦ 4♦"], ["方块3、方块4"]),
        ("4d", {"must_include": "3d"}, "must_include_lowest", {"card": "3d"}, ["3♦"], ["方块3"]),
        (
            "2s",
            {"table": "Jd Jc"},
            "wrong_size",
            {"play": combination("single", "2s"), "table": JACKS, "size": 2},
            ["pair of Jacks", "2"],
            ["一对J", "2张"],
        ),
        (
            "3d 4d 5d 6d 7c",
            {"table": "Qd Qc Kd Kc Kh"},
            "wrong_kind",
            {
                "play": combination("straight", "3d 4d 5d 6d 7c"),
                "table": combination("full_house", "Qd Qc Kd Kc Kh"),
                "size": 5,
            },
            ["straight to 7♣", "full house of Kings"],
            ["顺子", "葫芦"],
        ),
        (
            "9d 9c",
            {"table": "Jd Jc"},
            "too_low",
            {"play": NINES, "table": JACKS, "size": 2},
            ["A pair of 9s doesn't beat the pair of Jacks on the table."],
            ["一对9压不过桌上的一对J。"],
        ),
        ("9d", {"next_on_last_card": True}, "must_play_highest", {"card": "2s"}, ["2♠"], ["黑桃2"]),
        (
            "pass",
            {"table": "8d", "next_on_last_card": True},
            "must_play_highest",
            {"card": "2s"},
            ["one card left"],
            ["顶大"],
        ),
    ],
)
def test_a_refusal_gives_its_facts_in_both_languages(move, position, name, facts, english, chinese):
    refusal = refusal_of(move, **position)
    assert (refusal.code, refusal.facts) == (name, facts)
    assert all(words in refusal.message("en") for words in english)
    assert all(words in refusal.message("zh") for words in chinese)


def legal(hand, table=None, last_card="enforced", **options):
    house = rules(last_card=last_card, **options)
    return texts(bigtwo.legal_plays(hand, table, next_on_last_card=True, rules=house))


def test_before_a_last_card_the_only_single_is_the_highest_but_larger_plays_are_free():
    assert legal("4d 4c Kd") == ["play Kd", "play 4d 4c"]
    assert legal("4d 4c Kd Kc", "3d 3c") == ["play 4d 4c", "play Kd Kc", "pass"]


def test_before_a_last_card_a_seat_may_pass_only_on_a_single_that_it_cannot_beat():
    assert legal("9d Kc", "Kd") == ["play Kc"]
    assert legal("9d Kc", "Kh") == ["pass"]


def test_the_highest_card_follows_the_house_suits():
    assert legal("Kd Kc", "3d") == ["play Kc"]
    assert legal("Kd Kc", "3d", suits="cdhs") == ["play Kd"]
    assert legal("Kc", "Kd", suits="cdhs") == ["pass"]


def test_a_bomb_is_never_careless_and_never_compulsory():
    assert legal("4d 4c 4h 4s Kd", "Qd", bombs=True) == ["play Kd", "play 4d 4c 4h 4s Kd"]
    assert legal("4d 4c 4h 4s Kd", "2s", bombs=True) == ["play 4d 4c 4h 4s Kd", "pass"]


@pytest.mark.parametrize("last_card", ["free", "liable"])
def test_only_enforced_refuses_a_careless_move(last_card):
    assert legal("9d Kc", "3d", last_card) == ["play 9d", "play Kc", "pass"]


def seat_3_leads(**options):
    """Seat 0 holds 5d 9d Kd Ad 2c, seat 1 only Qd, seat 2 five cards, and seat 3 6c 7c 2d."""
    hands = ("5d 9d Kd Ad 2c", "3d 3c 4d 4c Qd", "6d 7d 8d Td Jc", "6c 7c 2d 2h 2s")
    state = play(deal(*hands, leader=1, **options), "1 3d 3c", "2 pass", "3 pass", "0 pass")
    state = play(state, "1 4d 4c", "2 pass", "3 2h 2s")
    while state.view(None).table:
        state = state.apply(state.to_act[0], "pass")
    return state


def test_the_last_card_binds_only_the_seat_just_before_it():
    state = play(seat_3_leads(last_card="enforced"), "3 6c")
    play(state, "0 9d ! must_play_highest", "0 pass ! must_play_highest", "0 2c")


def test_a_next_seat_with_two_cards_binds_nobody():
    play(deal("3d 9d", "4d 5d", last_card="enforced"), "0 3d")


@pytest.mark.parametrize(("pass_locks", "default"), [(True, "pass"), (False, "play 2c")])
def test_a_next_seat_that_has_passed_binds_unless_it_is_locked_out(pass_locks, default):
    state = seat_3_leads(last_card="liable", pass_locks=pass_locks)
    state = play(state, "3 6c", "0 9d", "1 pass", "2 Td", "3 pass")
    assert str(state.default_action(0)) == default


def reasons(state):
    return {payment.reason for payment in state.outcome.payments}


# Left with 4, 0, 5 and 2 cards, the seats would score -5, 11, -9 and 3.
# With 5, 0, 5 and 2, they would score -8, 12, -8 and 4.
@pytest.mark.parametrize(("move", "scores"), [("9d", (-14, 11, 0, 3)), ("pass", (-16, 12, 0, 4))])
def test_a_careless_seat_pays_for_all_when_the_next_goes_out(move, scores):
    state = play(seat_3_leads(last_card="liable"), "3 6c", f"0 {move}", "1 Qd")
    assert (state.outcome.scores, reasons(state)) == (scores, {"liable"})


def test_nobody_is_liable_where_the_last_card_is_free():
    assert play(seat_3_leads(), "3 6c", "0 9d", "1 Qd").outcome.scores == (-5, 11, -9, 3)


def test_a_careless_pass_that_gives_the_last_card_the_lead_is_liable():
    state = deal("4d 2s", "3d 5d", "6d 7d", leader=1, last_card="liable")
    state = play(state, "1 5d", "2 pass", "0 pass", "1 3d")
    assert (state.outcome.scores, reasons(state)) == ((-4, 4, 0), {"liable"})


@pytest.mark.parametrize("move", ["0 9d", "0 pass"])
def test_a_seat_that_did_its_best_is_not_liable(move):
    table = "2 6d" if move == "0 9d" else "2 Td"
    state = deal("4d 9d", "3d 2s", "6d Td", leader=1, last_card="liable")
    assert reasons(play(state, "1 3d", table, move, "1 2s")) == {"difference"}


def test_liability_lasts_only_for_the_very_next_move():
    state = play(seat_3_leads(last_card="liable"), "3 6c", "0 9d", "1 pass", "2 pass", "3 2d")
    assert reasons(play(state, "0 pass", "1 pass", "2 pass", "3 7c")) == {"difference"}


def test_an_earlier_careless_move_is_forgotten_once_the_seat_blocks():
    state = deal("5d 8d Td", "3d 4d Qd", "6d 9d Jd", leader=1, last_card="liable")
    state = play(state, "1 3d", "2 pass", "0 pass", "1 4d", "2 6d", "0 8d", "1 pass", "2 9d")
    assert reasons(play(state, "0 Td", "1 Qd")) == {"difference"}


def test_the_default_is_the_pass_even_where_the_seat_could_beat():
    assert str(play(deal("3d 4d 5d", "6d 7d 8d"), "0 3d").default_action(1)) == "pass"


@pytest.mark.parametrize(("suits", "default"), [("dchs", "play 5d"), ("cdhs", "play 5c")])
@pytest.mark.parametrize("leader", [None, 0])
def test_on_the_lead_the_default_is_the_lowest_single(suits, default, leader):
    state = deal("5d 5c 9d", "6d 7d 8d", suits=suits, leader=leader)
    assert str(state.default_action(0)) == default


@pytest.mark.parametrize(
    ("last_card", "following", "leading"),
    [
        ("free", "pass", "play 5d"),
        ("enforced", "play 2c", "play Ad"),
        ("liable", "play 2c", "play Ad"),
    ],
)
def test_the_default_is_legal_and_makes_nobody_liable(last_card, following, leading):
    state = play(seat_3_leads(last_card=last_card), "3 6c")
    assert str(state.default_action(0)) == following
    assert str(play(state, "0 2c", "1 pass", "2 pass", "3 pass").default_action(0)) == leading


def test_before_a_last_card_the_default_passes_on_a_single_that_it_cannot_beat():
    state = play(deal("4d 9d", "3d 2s", "6d Td", leader=1, last_card="liable"), "1 3d", "2 Td")
    assert state.expire() == state.apply(0, "pass")
