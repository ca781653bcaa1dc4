"""The deal, the opening, tricks and the end."""

import re
from itertools import permutations

import pytest

import cardrules
from cardrules import bigtwo
from tests.bigtwo.support import DECK, deal, texts
from tests.support import play

HANDS = ("3d 7d Jd", "4d 8d Qd", "5d 9d Kd", "6d Td Ad")
BY_SUIT = [" ".join(DECK[suit::4]) for suit in range(4)]


def hands_of(state):
    return [texts(state.view(seat).hand) for seat in range(state.game.seats)]


def test_the_52_cards_go_13_to_each_of_four_seats():
    hands = hands_of(bigtwo.game().deal(seed=1))
    assert list(map(len, hands)) == [13] * 4
    assert sorted(card for hand in hands for card in hand) == sorted(DECK)


def test_the_seed_fills_in_the_hands_that_are_short():
    hands = hands_of(bigtwo.game().deal(1, hands=["", "2s 2h", BY_SUIT[0], []]))
    assert {"2s", "2h"} < set(hands[1])
    assert hands[2] == BY_SUIT[0].split()
    assert len({card for hand in hands for card in hand}) == 52


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_play_goes_round_the_seats_in_order(seats):
    state = deal(*HANDS[:seats])
    for seat in range(seats):
        assert state.to_act == (seat,)
        state = state.apply(seat, HANDS[seat][:2])
    assert state.to_act == (0,)


@pytest.mark.parametrize("holder", range(4))
def test_the_holder_of_the_3_of_diamonds_opens_and_must_play_it(holder):
    state = bigtwo.game().deal(1, hands=["3d 3c 4d" if seat == holder else "" for seat in range(4)])
    assert state.to_act == (holder,)
    assert all("3d" in texts(action.cards) for action in state.legal_actions(holder))
    play(state, f"{holder} 3c ! must_include_lowest", f"{holder} 3c 3d")
    play(state, f"{holder} pass ! must_lead", f"{holder} 3d")


def test_only_the_first_play_needs_the_lowest_card():
    play(deal(*HANDS, leader=None), "0 3d", "1 pass", "2 pass", "3 pass", "0 Jd")


def test_the_lowest_card_follows_the_house_suits():
    state = bigtwo.game(suits="hsdc").deal(hands=BY_SUIT)
    play(state, "0 3d ! not_your_turn", "2 4h ! must_include_lowest", "2 3h")


def test_with_cards_undealt_the_lowest_card_dealt_opens():
    state = deal("5d 2s", "4s 9d", "4h Kd", leader=None)
    play(state, "2 Kd ! must_include_lowest", "2 4h")


def test_the_stock_names_cards_to_leave_undealt():
    state = bigtwo.game(seats=3, hand_size=17).deal(1, stock="3d")
    assert sorted(card for hand in hands_of(state) for card in hand) == sorted(DECK[1:])
    assert str(state.view(state.to_act[0]).must_include) == "3c"


@pytest.mark.parametrize("leader", range(4))
def test_a_leader_set_by_hand_leads_anything(leader):
    state = deal(*HANDS, leader=leader)
    assert texts(state.legal_actions(leader)) == [f"play {card}" for card in HANDS[leader].split()]


def won_by_seat_2():
    return play(deal("3d", "4d", "5d", "6d", leader=2), "2 5d")


def test_the_last_winner_leads_the_next_deal_with_anything():
    play(bigtwo.game().deal(hands=BY_SUIT, after=won_by_seat_2()), "2 Kh")


def test_without_winner_leads_every_deal_opens_like_the_first_unless_a_leader_is_set():
    game = bigtwo.game(winner_leads=False)
    play(game.deal(hands=BY_SUIT, after=won_by_seat_2()), "0 Kd ! must_include_lowest", "0 3d")
    play(game.deal(hands=BY_SUIT, leader=2), "2 Kh")


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({}, "There is no seed"),
        ({"hands": ["3d", *BY_SUIT[1:]]}, "Seat 0's hand has 1 cards and takes 13: too few"),
        ({"seed": 1, "hands": [DECK[:14], "", "", ""]}, "has 14 cards and takes 13: too many"),
        ({"seed": 1, "hands": ["3d", "3d", "", ""]}, "3d is repeated"),
        ({"seed": 1, "hands": ["3d 3d", "", "", ""]}, "3d is repeated"),
        ({"seed": 1, "hands": ["3x", "", "", ""]}, 'Can\'t read "3x"'),
        ({"hands": BY_SUIT[:3]}, "hands must have 4 entries, not 3."),
        ({"hands": "3d 4d"}, "hands must be a list"),
        ({"seed": 1, "stock": "3d"}, "too many"),
        ({"seed": 1, "leader": 4}, "leader must be a whole number from 0 to 3, not 4."),
        ({"seed": 1, "leader": -1}, "leader must be a whole number from 0 to 3, not -1."),
        ({"seed": 1, "leader": True}, "leader must be a whole number"),
        ({"seed": 1, "after": "last"}, "after must be a finished state"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(keywords, message):
    with pytest.raises(cardrules.Error, match=re.escape(message)):
        bigtwo.game().deal(**keywords)


def test_after_takes_a_finished_deal_of_as_many_seats_and_no_leader():
    with pytest.raises(cardrules.Error, match="still being played"):
        bigtwo.game().deal(1, after=deal(*HANDS))
    with pytest.raises(cardrules.Error, match="a deal for 4 seats"):
        bigtwo.game(seats=2).deal(1, after=won_by_seat_2())
    with pytest.raises(cardrules.Error, match="not both"):
        bigtwo.game().deal(1, after=won_by_seat_2(), leader=None)


def test_a_seat_may_pass_though_it_could_beat_and_play_again_in_the_same_trick():
    play(deal(*HANDS), "0 3d", "1 pass", "2 5d", "3 pass", "0 pass", "1 4d ! too_low", "1 8d")


def test_only_passes_in_a_row_end_a_trick():
    state = play(deal(*HANDS), "0 3d", "1 pass", "2 pass", "3 6d", "0 pass")
    assert (state.to_act, str(state.view(None).table)) == ((1,), "6d")


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("pass_locks", [False, True])
def test_when_all_others_pass_the_last_to_play_leads_afresh_and_may_not_pass(seats, pass_locks):
    passes = [f"{seat % seats} pass" for seat in range(2, seats + 1)]
    state = play(deal(*HANDS[:seats], pass_locks=pass_locks), "0 3d", "1 Qd", *passes)
    play(state, "1 pass ! must_lead", "1 4d")


def test_a_locked_seat_is_skipped_until_the_next_trick():
    hands = [f"{hand} 2{suit}" for hand, suit in zip(HANDS, "dchs", strict=True)]
    state = play(deal(*hands, pass_locks=True), "0 3d", "1 pass", "2 5d", "3 pass", "0 7d")
    state = play(state, "1 8d ! not_your_turn", "2 Kd", "3 Ad ! not_your_turn", "0 pass")
    play(state, "2 9d", "3 Td", "0 pass", "1 Qd")


def test_a_pass_skips_locked_seats_too():
    state = play(deal(*HANDS, pass_locks=True), "0 3d", "1 pass", "2 5d", "3 6d", "0 pass")
    play(state, "1 8d ! not_your_turn", "2 9d")


BOMB_HANDS = ("3d 4d 5d 9d 2s", "8d 8c 8h 8s 3c", "4c 5c 6c 9c Jh")


def test_a_bomb_is_played_only_in_turn():
    state = play(deal(*BOMB_HANDS, bombs=True, leader=2), "2 Jh")
    state = play(state, "1 8d 8c 8h 8s 3c ! not_your_turn", "0 2s")
    assert texts(state.legal_actions(1)) == ["play 3c 8d 8c 8h 8s", "pass"]


def test_a_bomb_does_not_unlock_a_seat():
    state = deal(*BOMB_HANDS, bombs=True, pass_locks=True)
    play(state, "0 3d", "1 pass", "2 4c", "0 2s", "1 8d 8c 8h 8s 3c ! not_your_turn")


def test_a_bomb_does_not_reopen_the_trick():
    hands = ("3d 4d 5d 9d Jd 2s", "4h 5h 6h 7h 8h Kd", "6d 6c 6s 7d 7c 7s", "3c 3h 3s 4c 4s 5c")
    state = deal(*hands, bombs=True, pass_locks=True, leader=2)
    state = play(state, "2 6d", "3 pass", "0 2s", "1 4h 5h 6h 7h 8h", "2 pass")
    assert state.to_act == (0,)


def test_the_first_seat_with_no_cards_wins_at_once():
    state = play(deal("3d 3c", "2h 2s", "Ah As"), "0 3d 3c")
    assert (state.is_over, state.to_act, state.outcome.winners) == (True, (), (0,))
    assert state.legal_actions(1) == ()
    play(state, "1 2h 2s ! game_over")


def test_there_is_no_outcome_before_the_end():
    state = play(deal("3d 3c", "2h 2s"), "0 3d")
    assert (state.is_over, state.outcome) == (False, None)


@pytest.mark.parametrize("leader", [None, 0, 1])
def test_a_record_keeps_the_opening(leader):
    state = deal(*HANDS[:3], leader=leader)
    assert cardrules.loads(cardrules.dumps(state)) == state


def test_a_deal_equals_itself_however_many_other_rules_were_used_between():
    first = bigtwo.game().deal(1)
    for suits in permutations("dchs"):
        bigtwo.game(suits="".join(suits)).deal(1)
    second = bigtwo.game().deal(1)
    assert first == second
    assert hash(first) == hash(second)


def test_a_position_among_a_tracebacks_locals_shows_no_card():
    decision = deal("3d 9d", "4d 5d")._decision
    for value in (decision, decision.position):
        assert not re.search(r"\b[3459]d\b|hands", repr(value))


def test_the_census_counts_the_played_cards_and_the_held_ones():
    state = play(deal("3d 9d", "4d 5d"), "0 play 9d")
    assert texts(state.census()) == ["3d", "4d", "5d", "9d"]
