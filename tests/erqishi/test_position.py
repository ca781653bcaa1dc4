"""How a deal moves on: offers, the order of claims, passed cards, skipped discards and the end."""

from collections import Counter

import pytest

import cardrules
from cardrules import erqishi
from tests.erqishi.oracle import KINDS
from tests.erqishi.support import ALSO_READY, READY, all_pass, cards, deal, texts
from tests.support import play

SEVEN_KANS = "111222333444555666777s"


def offer(state):
    """Who offers which card, and how."""
    view = state.view(None)
    return f"{view.turn} {'flips' if view.flipped else 'discards'} {view.offer}"


def table(state, seat):
    return texts(state.view(None).sets[seat])


@pytest.mark.parametrize("dealer", [0, 1, 2])
def test_the_dealer_has_21_cards_the_others_20_and_the_stock_19(dealer):
    state = erqishi.game().deal(1, dealer=dealer)
    hands, stock = [cards(hand) for hand in state.dealt["hands"]], cards(state.dealt["stock"])
    assert [len(hand) for hand in hands] == [20 + (seat == dealer) for seat in range(3)]
    assert len(stock) == 19
    assert Counter(stock + [card for hand in hands for card in hand]) == dict.fromkeys(KINDS, 4)
    assert state.to_act == (dealer,)
    assert state.game.deal(**state.dealt) == state


def test_seat_0_deals_unless_told_otherwise():
    assert erqishi.game().deal(1) == erqishi.game().deal(1, dealer=0)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"seed": 1, "dealer": 3}, "dealer must be"),
        ({"seed": 1, "dealer": True}, "dealer must be"),
        ({"seed": 1, "hands": ["1111s", "1s", ""]}, "1s has a fifth copy"),
        ({"seed": 1, "hands": ["", SEVEN_KANS, ""]}, "21 cards and takes 20"),
        ({"seed": 1, "hands": ["", ""]}, "3 entries"),
        ({"seed": 1, "stock": "123456789Ts123456789Tb"}, "20 cards and takes 19"),
        ({"hands": ["1s", "", ""]}, "no seed"),
    ],
)
def test_an_impossible_deal_is_refused(keywords, cause):
    with pytest.raises(cardrules.Error, match=cause):
        erqishi.game().deal(**keywords)


def test_the_dealer_may_win_on_the_dealt_hand_and_both_others_pay():
    state = deal("", READY + "3b", dealer=1)
    assert not state.is_over
    assert texts(state.legal_actions(1))[:2] == ["win", "discard 2s"]
    assert play(state, "1 win").outcome.scores == (-2, 4, -2)
    assert offer(play(state, "1 discard 3b")) == "1 discards 3b"


def test_a_dealer_with_no_loose_card_may_only_win_whatever_the_minimum():
    state = deal(SEVEN_KANS, stakes=[(50, 3), (60, 5)])
    assert texts(state.legal_actions(0)) == ["win"]
    assert play(state, "0 discard 1s ! locked", "0 win").outcome.scores == (12, -6, -6)


def test_a_dealer_with_a_loose_card_needs_the_minimum():
    play(deal(READY + "3b", stakes=[(16, 1)]), "0 win ! too_few_points")
    play(deal(READY + "8b"), "0 win ! not_a_win")


def test_a_discard_is_offered_to_both_other_seats_at_once():
    state = play(deal("", "5s", dealer=1), "1 discard 5s")
    assert state.to_act == (0, 2)
    assert play(state, "0 pass", "2 pass") == play(state, "2 pass", "0 pass")
    play(state, "1 pass ! not_your_turn", "0 pass", "0 pass ! already_answered")


def test_an_unclaimed_card_is_dead_and_the_next_seat_flips_for_all_three():
    state = play(deal("5s", stock="1b2b3b4b"), "0 discard 5s")
    hands = [state.view(seat).hand for seat in range(3)]
    for expected in ["1 flips 1b", "2 flips 2b", "0 flips 3b", "1 flips 4b"]:
        state = all_pass(state)
        assert offer(state) == expected
        assert state.to_act == (0, 1, 2)
    assert [texts(pile) for pile in state.view(None).discards] == [["5s", "3b"], ["1b"], ["2b"]]
    assert [state.view(seat).hand for seat in range(3)] == hands


@pytest.mark.parametrize(
    ("hand", "claim"), [("333b", "open 3b"), ("33b", "pung 3b"), ("33s", "eat 33s3b")]
)
def test_a_win_outranks_every_other_claim(hand, claim):
    state = play(deal("3b", hand, READY), "0 discard 3b", f"1 {claim}", "2 win")
    assert state.outcome.winners == (2,)
    assert table(state, 1) == []


@pytest.mark.parametrize(("hand", "claim"), [("555s", "open 5s"), ("55s", "pung 5s")])
def test_an_open_or_a_pung_outranks_an_eat(hand, claim):
    state = play(deal("5s", "34s", hand), "0 discard 5s", "1 eat 345s", f"2 {claim}")
    assert (table(state, 1), table(state, 2)) == ([], [f"(5{hand})"])
    assert state.to_act == (2,)


@pytest.mark.parametrize("dealer", [0, 1, 2])
def test_of_two_wins_on_a_discard_the_next_seat_alone_wins(dealer):
    hands = ["3b", READY, ALSO_READY] * 2
    first, second = (dealer + 1) % 3, (dealer + 2) % 3
    state = deal(*hands[3 - dealer :][:3], dealer=dealer)
    state = play(state, f"{dealer} discard 3b", f"{second} win", f"{first} win")
    assert state.outcome.winners == (first,)
    assert [state.outcome.scores[seat] for seat in (dealer, first, second)] == [-6, 6, 0]


@pytest.mark.parametrize(("flipper", "winner"), [(1, 1), (2, 2), (0, 1)])
def test_of_two_wins_on_a_flip_the_flipper_comes_first_and_then_the_order_of_play(flipper, winner):
    before = (flipper - 1) % 3
    state = play(deal("Tb", READY, ALSO_READY, stock="Tb" * before + "3b"), "0 discard Tb")
    state = all_pass(state, before + 1)
    assert offer(state) == f"{flipper} flips 3b"
    assert play(state, "0 pass", "2 win", "1 win").outcome.winners == (winner,)


def test_the_flippers_eat_comes_before_the_next_seats():
    state = all_pass(play(deal("1b34s", "", "34s", stock="1b5s"), "0 discard 1b"), 2)
    assert offer(state) == "2 flips 5s"
    assert play(state, "0 eat 345s", "1 pass", "2 eat 345s").to_act == (2,)
    assert play(state, "0 eat 345s", "1 pass", "2 pass").to_act == (0,)


@pytest.mark.parametrize("seat", [0, 1, 2])
@pytest.mark.parametrize(("hand", "claim"), [("555s", "open 5s"), ("55s", "pung 5s")])
def test_any_seat_may_open_or_pung_a_flipped_card_and_then_discards(seat, hand, claim):
    hands = ["1b", "", ""]
    hands[seat] += hand
    state = all_pass(play(deal(*hands, stock="5s"), "0 discard 1b"))
    state = play(state, *(f"{each} {claim if each == seat else 'pass'}" for each in range(3)))
    assert table(state, seat) == [f"(5{hand})"]
    assert {action.kind for action in state.legal_actions(seat)} == {"discard"}
    assert "5s" not in texts(state.view(seat).hand)


def test_only_the_next_seat_eats_a_discard():
    state = play(deal("34s", "34s", "5s", dealer=2), "2 discard 5s")
    play(state, "1 eat 345s ! not_next_seat", "0 eat 345s")


def test_only_the_flipper_and_the_next_seat_eat_a_flipped_card():
    state = all_pass(play(deal("1b34s", "34s", "34s", stock="5s"), "0 discard 1b"))
    play(state, "0 eat 345s ! not_next_seat", "1 eat 345s", "2 eat 345s")


def test_a_pung_never_grows_into_a_four():
    state = deal("5s", "55s1b", stock="5s")
    state = all_pass(play(state, "0 discard 5s", "1 pung 5s", "2 pass", "1 discard 1b"))
    assert offer(state) == "2 flips 5s"
    play(state, "1 open 5s ! not_held", "1 pass")


def test_an_eat_puts_all_its_groups_on_the_table():
    state = play(deal("1s", "123s11b"), "0 discard 1s", "1 eat 1s11b, 123s", "2 pass")
    assert table(state, 1) == ["(123s)", "(1s11b)"]
    assert [(each.kind, each.is_open) for each in state.view(1).sets[1]] == [
        ("123", True),
        ("mixed", True),
    ]
    assert len(state.view(1).hand) == 15


def test_a_passed_discard_may_not_be_eaten_when_it_is_flipped():
    state = all_pass(play(deal("5s", "34s", "34s", stock="5s"), "0 discard 5s"))
    play(state, "1 eat 345s ! passed_card", "2 eat 345s")


def test_a_passed_flip_may_not_be_eaten_when_it_is_discarded():
    state = play(deal("1b5s99b", "34s", stock="5s9b"), "0 discard 1b")
    state = play(all_pass(state, 2), "0 pung 9b", "1 pass", "2 pass", "0 discard 5s")
    play(state, "1 eat 345s ! passed_card")


def test_passed_cards_add_up_and_bar_only_their_own_kind():
    state = all_pass(play(deal("5s", "34s34b", stock="2s1b1b5b"), "0 discard 5s"), 4)
    assert {"2s", "5s"} <= set(texts(state.view(1).passed_eats))
    play(state, "1 eat 345b")


def test_a_pass_with_no_legal_eat_bars_nothing():
    # Seat 1 can't lay down its own 5s as well, and it isn't seat 2's place to eat.
    state = deal("5s", "345s11223388s11223388b9b", "67s")
    state = all_pass(play(state, "0 discard 5s"))
    assert state.view(1).passed_eats == state.view(2).passed_eats == ()


@pytest.mark.parametrize(("hand", "claim"), [("555s", "open 5s"), ("55s", "pung 5s")])
def test_a_pass_does_not_count_if_a_higher_claim_took_the_card(hand, claim):
    state = play(deal("5s", "34s", hand), "0 discard 5s", "1 pass", f"2 {claim}")
    assert state.view(1).passed_eats == ()


@pytest.mark.parametrize(
    ("flipper", "follower", "barred"),
    [
        ("eat 345s", "pass", [[], []]),
        ("pass", "eat 345s", [["5s"], []]),
        ("eat 345s", "eat 345s", [[], []]),
        ("pass", "pass", [["5s"], ["5s"]]),
    ],
)
def test_a_pass_counts_unless_the_eat_that_took_the_card_was_ahead(flipper, follower, barred):
    state = all_pass(play(deal("", "34s", "34s", stock="5s"), "0 discard Tb"))
    before = [set(state.view(seat).passed_eats) for seat in (1, 2)]
    state = play(state, "0 pass", f"1 {flipper}", f"2 {follower}")
    assert [texts(set(state.view(n).passed_eats) - before[n - 1]) for n in (1, 2)] == barred


def test_a_passed_card_can_still_be_punged():
    state = all_pass(play(deal("5s", "55s5b34s67s", stock="5s"), "0 discard 5s"))
    play(state, "1 eat 345s, 55s5b ! passed_card", "1 pung 5s")


def test_a_win_may_be_passed_and_a_passed_card_can_still_be_won_on():
    state = all_pass(play(deal("3b", READY, stock="3b"), "0 discard 3b"))
    state = play(state, "1 eat 234b ! passed_card", "0 pass", "1 win", "2 pass")
    assert state.outcome.scores == (-2, 4, -2)


@pytest.mark.parametrize(("barred", "verdict"), [(False, ""), (True, " ! passed_card")])
def test_discard_bars_eat(barred, verdict):
    state = deal("345s", "", "", stock="1b5s", discard_bars_eat=barred)
    play(all_pass(play(state, "0 discard 5s"), 2), f"0 eat 345s{verdict}")


@pytest.mark.parametrize(("barred", "verdict"), [(False, ""), (True, " ! passed_card")])
def test_pass_bars_pung_bars_the_pung_and_only_that(barred, verdict):
    state = deal("5s", "", "55s5b34s", stock="5s", pass_bars_pung=barred)
    state = all_pass(play(state, "0 discard 5s"))
    assert state.view(1).passed_pungs == ()
    play(state, f"2 pung 5s{verdict}")
    play(state, "2 eat 345s, 55s5b")


def test_a_passed_pung_is_barred_even_if_the_card_was_eaten():
    state = deal("5s", "34s", "55s", pass_bars_pung=True)
    state = play(state, "0 discard 5s", "1 eat 345s", "2 pass")
    assert texts(state.view(2).passed_pungs) == ["5s"]


def test_a_seat_discards_after_its_first_open_but_not_after_later_ones():
    state = deal("1s", "111222333s9b", stock="2s3s8b")
    state = all_pass(play(state, "0 discard 1s", "1 open 1s", "2 pass", "1 discard 9b"))
    state = play(state, "0 pass", "1 open 2s", "2 pass")
    assert offer(state) == "2 flips 3s"
    assert offer(play(state, "0 pass", "1 open 3s", "2 pass")) == "2 flips 8b"


def test_a_gun_counts_as_the_first_four():
    state = play(deal("1s", "111s2222s", stock="8b"), "0 discard 1s", "1 open 1s", "2 pass")
    assert offer(state) == "2 flips 8b"


def test_a_seat_dealt_three_guns_skips_two_discards():
    state = deal("1b", "111122223333s112233b", stock="2b3b")
    state = play(state, "0 discard 1b", "1 pung 1b", "2 pass", "0 pass", "1 pung 2b", "2 pass")
    assert offer(state) == "2 flips 3b"
    assert play(state, "0 pass", "1 pung 3b", "2 pass").to_act == (1,)


def test_a_short_seat_cannot_win_and_has_no_waits():
    hand = "1111222233334444s5567b"
    play(deal("8b", hand), "0 discard 8b", "1 win ! not_a_win")
    assert erqishi.waits(hand) == ()


def test_a_dealer_with_one_gun_discards_and_with_two_the_deal_starts_with_a_flip():
    assert deal("1111s").to_act == (0,)
    assert offer(deal("", "", "11112222s", stock="8b", dealer=2)) == "0 flips 8b"


def test_the_deal_is_drawn_when_a_flip_is_due_and_the_stock_is_empty():
    state = all_pass(play(deal("", "", "5s", dealer=2), "2 discard 5s"), 19)
    assert (state.view(None).stock_size, state.is_over) == (0, False)
    state = all_pass(state)
    assert state.outcome.to_dict() == {
        "winners": [],
        "scores": [0, 0, 0],
        "payments": [],
        "hands": [None, None, None],
    }
    assert state.game.deal(1, after=state) == state.game.deal(1, dealer=2)


def test_the_last_flip_can_be_claimed_and_the_discard_after_it_can_be_won_on():
    dealt = deal("13588Tb", READY, stock="8b").dealt
    state = erqishi.game().deal(hands=dealt["hands"], stock=cards(dealt["stock"])[::-1])
    state = all_pass(play(state, "0 discard Tb"), 19)
    state = play(state, "0 pung 8b", "1 pass", "2 pass", "0 discard 3b", "2 pass")
    assert play(state, "1 win").outcome.scores == (-6, 6, 0)
    assert play(state, "1 pass").outcome.winners == ()


def test_the_winner_deals_next():
    state = play(deal("3b", "", READY), "0 discard 3b", "1 pass", "2 win")
    assert state.game.deal(1, after=state) == state.game.deal(1, dealer=2)
    with pytest.raises(cardrules.Error, match="not both"):
        state.game.deal(1, after=state, dealer=2)
    with pytest.raises(cardrules.Error, match="still being played"):
        state.game.deal(1, after=deal())


def test_all_80_cards_are_somewhere_at_every_step():
    state = deal("5s", "55s3b", READY)
    for step in ["0 discard 5s", "1 pung 5s", "2 pass", "1 discard 3b", "0 pass", "2 win"]:
        state = play(state, step)
        assert texts(state.census()) == [card for card in KINDS for _ in range(4)]
    flipping = all_pass(play(deal("5s"), "0 discard 5s"), 3)
    assert flipping.census() == state.census()
