"""The play: turns, claims, kongs, the passed win and the end of the stock."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import mahjong
from tests.mahjong.support import CHICKEN, close, deal, idle, items, legal, run, split, texts
from tests.mahjong.tables import JUNK
from tests.mahjong.written import resume
from tests.support import play

ALL_CHOWS = "2388m123p456789s"
"""Waits on 1m and 4m, for 1 fan."""


def sets(state, seat):
    return texts(state.view(seat).sets[seat])


class TestTurn:
    def test_the_dealer_starts_and_play_goes_up_the_seats(self):
        state = deal({}, dealer=2)
        assert [idle(state, turns).to_act for turns in range(5)] == [(2,), (3,), (0,), (1,), (2,)]

    def test_drawing_is_automatic_and_from_the_top_of_the_stock(self):
        state = deal({}, "9s1z5p")
        assert [str(idle(state, seat).view(seat).drawn) for seat in (1, 2, 3)] == ["9s", "1z", "5p"]

    def test_the_dealt_fourteen_may_win_kong_or_discard(self):
        assert legal(deal({0: "111123m456789p55z"}), 0) == [
            "win",
            "kong 1m",
            *(f"discard {tile}" for tile in split("123m456789p5z")),
        ]

    def test_a_draw_may_be_followed_by_a_win_a_kong_or_a_discard(self):
        state = idle(deal({1: "111123m456789p5z"}, "5z"))
        assert legal(state, 1)[:3] == ["win", "kong 1m", "discard 1m"]

    @pytest.mark.parametrize("claim", ["pung 5m", "chow 345m"])
    def test_after_a_chow_or_pung_there_is_only_a_discard(self, claim):
        state = run(deal({0: "5m", 1: "3455m111123p999s"}), f"0 discard 5m > 1 {claim}")
        assert {action.kind for action in state.legal_actions(1)} == {"discard"}
        play(state, "1 win ! not_now", "1 kong 1p ! not_now", "1 pass ! not_now", "1 discard 1p")

    def test_winning_is_never_compulsory(self):
        state = run(deal({0: CHICKEN + "1m", 1: ALL_CHOWS}), "0 discard 1m")
        assert state.to_act == (1,)


class TestClaims:
    def test_every_other_seat_is_asked_even_if_it_can_only_pass(self):
        state = play(deal({1: "1111z"}, dealer=1), "1 discard 1z")
        assert state.to_act == (0, 2, 3)
        assert [legal(state, seat) for seat in range(4)] == [["pass"], [], ["pass"], ["pass"]]

    @pytest.mark.parametrize("seat", [1, 2, 3])
    @pytest.mark.parametrize(("claim", "made"), [("pung", "(555m)"), ("kong", "(5555m)")])
    def test_any_seat_may_pung_or_kong_and_play_goes_on_from_it(self, seat, claim, made):
        state = run(deal({0: "5m", seat: "555m"}), f"0 discard 5m > {seat} {claim} 5m")
        assert (state.to_act, sets(state, seat)) == ((seat,), [made])
        assert idle(state).to_act == ((seat + 1) % 4,)

    @pytest.mark.parametrize("discarder", range(4))
    def test_only_the_next_seat_may_chow(self, discarder):
        first, second, third = [(discarder + step) % 4 for step in (1, 2, 3)]
        hands = {discarder: "5m", first: "34m", second: "34m", third: "34m"}
        state = run(
            deal(hands, dealer=discarder),
            f"{discarder} discard 5m > {second} chow 345m ! not_next_seat, "
            f"{third} chow 345m ! not_next_seat, {first} chow 345m",
        )
        assert (state.to_act, sets(state, first)) == ((first,), ["(345m)"])

    @pytest.mark.parametrize("rival", ["pung", "kong"])
    def test_a_pung_or_kong_outranks_a_chow(self, rival):
        state = deal({0: "5m", 1: "34m", 3: "555m"})
        state = run(state, f"0 discard 5m > 1 chow 345m, 3 {rival} 5m")
        assert (state.to_act, sets(state, 1)) == ((3,), [])

    @pytest.mark.parametrize("rival", ["chow 456m", "pung 4m", "kong 4m"])
    def test_a_win_outranks_every_set_and_is_an_ordinary_win_on_a_discard(self, rival):
        state = deal({0: CHICKEN + "7z", 2: "44456m"}, "4m")
        state = run(state, "0 discard 7z", f"1 discard 4m > 2 {rival}, 0 win")
        assert state.outcome.scores == (1, -1, 0, 0)
        assert (state.outcome.hands[0].by, sets(state, 2)) == ("discard", [])

    def test_a_claimed_tile_leaves_the_discards_and_its_partners_leave_the_hand(self):
        state = run(deal({0: "5m", 1: "3455m123456789p"}), "0 discard 5m > 1 chow 345m")
        assert texts(state.view(1).hand) == split("55m123456789p")
        assert state.view(1).discards == ((), (), (), ())

    def test_everyone_who_claims_a_win_wins_and_is_paid_in_full(self):
        state = idle(deal({2: ALL_CHOWS, 3: CHICKEN}, "1m"))
        outcome = run(state, "1 discard 1m > 2 win, 3 win").outcome
        assert (outcome.winners, outcome.scores) == ((2, 3), (0, -3, 2, 1))
        assert [hand and hand.fan for hand in outcome.hands] == [None, None, 1, 0]

    @pytest.mark.parametrize(
        ("winners", "expected", "scores"),
        [("all", (1, 3), (0, 2, -3, 1)), ("nearest", (3,), (0, 0, -1, 1))],
    )
    def test_the_nearest_winner_is_the_first_after_the_discarder(self, winners, expected, scores):
        state = idle(deal({1: ALL_CHOWS, 3: CHICKEN}, "7z1m", winners=winners), 2)
        outcome = run(state, "2 discard 1m > 1 win, 3 win").outcome
        assert (outcome.winners, outcome.scores) == (expected, scores)


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(data=st.data(), winners=st.sampled_from(["all", "nearest"]))
def test_every_order_of_the_same_answers_gives_an_equal_state(data, winners):
    rival = data.draw(st.sampled_from(["444m111333p77s55z", "44m111333p777s55z"]))
    hands = {0: "4m", 1: ALL_CHOWS, 2: rival, 3: CHICKEN}
    offered = play(deal(hands, winners=winners), "0 discard 4m")
    answers = [
        (seat, data.draw(st.sampled_from(offered.legal_actions(seat)))) for seat in (1, 2, 3)
    ]
    for count in (2, 3):
        ends = []
        for order in permutations(answers[:count]):
            state = offered
            for seat, action in order:
                state = state.apply(seat, action)
            ends.append(state)
        assert all(end == ends[0] for end in ends)
        assert len({*ends}) == len({cardrules.dumps(end) for end in ends}) == 1


class TestKongs:
    def test_a_claimed_kong_draws_a_replacement_from_the_top_of_the_stock(self):
        state = run(deal({0: "5m", 2: "555m"}, "7z"), "0 discard 5m > 2 kong 5m")
        view = state.view(2)
        assert (str(view.drawn), view.stock_size, len(view.hand)) == ("7z", 82, 11)

    def test_a_concealed_kong_draws_at_once_and_cannot_be_robbed(self):
        state = play(deal({0: "1111m", 1: CHICKEN}, "7z"), "0 kong 1m", "1 win ! not_your_turn")
        view = state.view(0)
        assert (sets(state, 0), str(view.drawn), len(view.hand)) == (["[1111m]"], "7z", 11)

    def test_a_tile_just_drawn_may_be_added_to_a_pung(self):
        state = run(deal({0: "5m", 1: "55m"}, "123z5m7z"), "0 discard 5m > 1 pung 5m")
        state = run(idle(state, 4), "1 kong 5m")
        view = state.view(1)
        assert (sets(state, 1), str(view.drawn), len(view.hand)) == (["(5555m)"], "7z", 11)

    def test_a_tile_kept_back_may_be_added_on_any_later_turn_and_keeps_the_sets_place(self):
        state = deal({0: "5m", 1: "555m11p12z", 2: "1p"})
        state = run(state, "0 discard 5m > 1 pung 5m", "1 kong 5m ! not_now", "1 discard 1z")
        state = idle(run(state, "2 discard 1p > 1 pung 1p", "1 discard 2z"), 7)
        assert "kong 5m" in legal(state, 1)
        assert sets(run(state, "1 kong 5m"), 1) == ["(5555m)", "(111p)"]

    def test_an_added_kong_is_an_open_kong(self):
        (kong,) = run(about_to_add({}), "1 kong 1m").view(None).sets[1]
        assert (kong.kind, kong.is_open) == ("kong", True)

    def test_a_discard_cannot_be_added_to_a_pung(self):
        state = run(deal({0: "5m", 1: "55m", 2: "5m"}), "0 discard 5m > 1 pung 5m")
        play(idle(state), "2 discard 5m", "1 kong 5m ! not_held")

    def test_a_kong_pays_nothing(self):
        state = run(deal({0: "1111z4m", 1: CHICKEN}), "0 kong 1z", "0 discard 4m > 1 win")
        assert state.outcome.scores == (-1, 1, 0, 0)


def about_to_add(hands, stock="", **options):
    """Seat 1 has punged 1m, and holds the fourth at its next turn."""
    state = deal({0: "1m", 1: "111m7z"} | hands, stock, **options)
    return idle(run(state, "0 discard 1m > 1 pung 1m", "1 discard 7z"), 3)


class TestRobbing:
    def test_the_added_tile_is_offered_for_a_win_or_a_pass(self):
        state = play(about_to_add({2: CHICKEN}), "1 kong 1m")
        assert [legal(state, seat) for seat in range(4)] == [
            ["pass"],
            [],
            ["win", "pass"],
            ["pass"],
        ]
        play(state, "2 chow 123m ! not_now", "2 pung 1m ! not_now", "0 win ! not_a_win")

    def test_a_robbed_kong_is_not_made(self):
        before = about_to_add({2: CHICKEN})
        state = run(before, "1 kong 1m > 2 win")
        assert (state.outcome.hands[2].by, sets(state, 1)) == ("robbed_kong", ["(111m)"])
        assert state.view(1).stock_size == before.view(1).stock_size
        assert "1m" not in texts(state.view(1).hand)


class TestEmptyStock:
    def test_the_stock_is_played_to_its_last_tile_and_then_nobody_pays(self):
        last_turn = idle(deal({}), 83)
        assert (last_turn.to_act, last_turn.view(None).stock_size) == ((3,), 0)
        assert idle(last_turn).outcome.to_dict() == {
            "winners": [],
            "scores": [0, 0, 0, 0],
            "payments": [],
            "hands": [None] * 4,
        }

    def test_the_last_discard_can_only_be_won_on(self):
        state = idle(deal({0: "44456m7z", 1: CHICKEN}, last="4m"), 83)
        state = play(state, "3 discard 4m")
        assert legal(state, 0) == ["pass"]
        refused = [f"0 {claim} ! stock_empty" for claim in ("chow 456m", "pung 4m", "kong 4m")]
        assert items(close(state, *refused, "1 win").outcome.hands[1]) == [("chicken", 0)]

    def test_there_is_no_concealed_kong_with_no_tile_left(self):
        state = idle(deal({3: "111z"}, last="1z"), 83)
        assert "kong 1z" not in legal(state, 3)
        play(state, "3 kong 1z ! stock_empty", "3 kong 2z ! not_held")

    def test_there_is_no_added_kong_with_no_tile_left(self):
        state = deal({0: "1m", 2: "11m7z", 3: "77z"}, last="1m")
        state = idle(run(state, "0 discard 1m > 2 pung 1m", "2 discard 7z > 3 pung 7z"), 83)
        assert "kong 1m" not in legal(state, 2)
        play(state, "2 kong 1m ! stock_empty")

    def test_the_last_tile_can_be_a_replacement(self):
        state = idle(deal({2: "111z23m456789p99s"}, last="1z1m"), 82)
        state = run(state, "2 kong 1z", "2 win")
        assert (state.outcome.hands[2].by, state.outcome.hands[2].fan) == ("replacement", 3)

    def test_the_discard_before_the_last_tile_can_be_claimed(self):
        state = idle(deal({1: "111z"}, last="1z2z"), 82)
        assert legal(play(state, "2 discard 1z"), 1) == ["kong 1z", "pung 1z", "pass"]


class TestPassedWin:
    def passed(self, hands=(), stock="", **options):
        """Seat 3 has just let seat 0's 1m go, and seat 1 holds another."""
        hands = {0: "1m", 1: "14m", 3: CHICKEN} | dict(hands)
        return run(deal(hands, stock, **options), "0 discard 1m")

    def test_the_same_kind_is_barred(self):
        state = play(self.passed(), "1 discard 1m", "3 win ! passed_win")
        assert (legal(state, 3), str(state.default_action(3))) == (["pass"], "pass")

    def test_the_other_waits_stay_open(self):
        assert run(self.passed(), "1 discard 4m > 3 win").outcome.winners == (3,)

    def test_bars_add_up_and_passing_twice_adds_nothing(self):
        assert texts(run(self.passed(), "1 discard 4m").view(3).passed_wins) == ["1m", "4m"]
        assert texts(run(self.passed(), "1 discard 1m").view(3).passed_wins) == ["1m"]

    def test_each_seat_that_could_have_won_is_barred_and_no_other(self):
        state = self.passed({2: ALL_CHOWS})
        assert [texts(state.view(seat).passed_wins) for seat in range(4)] == [
            [],
            [],
            ["1m"],
            ["1m"],
        ]

    def test_a_self_draw_of_that_kind_is_not_barred(self):
        assert run(idle(self.passed(stock="12z1m"), 2), "3 win").outcome.winners == (3,)

    def test_drawing_lifts_the_bar(self):
        state = idle(self.passed(stock="123z1m"), 3)
        assert run(state, "0 discard 1m > 3 win").outcome.winners == (3,)

    def test_making_a_pung_lifts_the_bar(self):
        state = self.passed({0: "11m", 1: "2s"})
        state = run(state, "1 discard 2s > 3 pung 2s", "3 discard 2s", "0 discard 1m > 3 win")
        assert state.outcome.winners == (3,)

    def test_making_a_chow_lifts_the_bar(self):
        state = idle(self.passed({0: "11m", 2: "4p"}, "1z"))
        state = run(state, "2 discard 4p > 3 chow 456p", "3 discard 4p", "0 discard 1m > 3 win")
        assert state.outcome.winners == (3,)

    def test_making_a_kong_lifts_the_bar(self):
        state = idle(run(self.passed({0: "11m", 1: "2s"}, "123z"), "1 discard 2s > 3 kong 2s"))
        assert run(state, "0 discard 1m > 3 win").outcome.winners == (3,)

    def test_a_claim_that_loses_is_a_passed_win_too(self):
        state = deal({0: "1m", 1: CHICKEN, 2: "111m"})
        state = run(state, "0 discard 1m > 1 chow 123m, 2 pung 1m")
        play(state, "2 discard 1m", "1 win ! passed_win")

    def test_a_claim_that_is_made_leaves_no_bar(self):
        state = run(deal({0: "1m", 1: CHICKEN}), "0 discard 1m > 1 chow 123m")
        assert state.view(1).passed_wins == ()

    def test_declining_a_self_draw_bars_nothing(self):
        state = idle(deal({1: CHICKEN}, "11m"), 2)
        assert run(state, "2 discard 1m > 1 win").outcome.winners == (1,)

    def test_declining_to_rob_a_kong_is_a_passed_win(self):
        assert texts(run(about_to_add({2: CHICKEN}), "1 kong 1m").view(2).passed_wins) == ["1m"]

    def test_a_barred_kind_cannot_be_robbed(self):
        state = deal({0: "1m", 1: "111m1777z", 2: CHICKEN, 3: "117z"})
        state = run(
            state,
            "0 discard 1m > 1 pung 1m",
            "1 discard 1z > 3 pung 1z",
            "3 discard 7z > 1 kong 7z",
        )
        play(state, "1 kong 1m", "2 win ! passed_win")

    def test_a_hand_below_the_minimum_has_passed_no_win(self):
        state = idle(deal({3: CHICKEN}, "1m", minimum_fan=1), 2)
        assert state.view(3).passed_wins == ()

    def test_a_passed_win_is_refused_before_too_few_points(self):
        play(self.passed(minimum_fan=1), "1 discard 1m", "3 win ! passed_win")
        play(self.passed(minimum_fan=1), "1 discard 4m", "3 win ! too_few_points")


class TestOpeningWins:
    def test_heavenly_is_the_dealers_dealt_hand(self):
        outcome = run(deal({2: CHICKEN + "1m"}, dealer=2), "2 win").outcome
        assert (items(outcome.hands[2]), outcome.scores) == (
            [("heavenly", 6)],
            (-64, -64, 192, -64),
        )

    @pytest.mark.parametrize("seat", [1, 2, 3])
    def test_humanly_is_on_the_dealers_first_discard(self, seat):
        outcome = run(deal({0: "1m", seat: CHICKEN}), f"0 discard 1m > {seat} win").outcome
        assert items(outcome.hands[seat]) == [("humanly", 6)]
        assert (outcome.scores[0], outcome.scores[seat]) == (-64, 64)

    @pytest.mark.parametrize("seat", [1, 2, 3])
    def test_earthly_is_a_non_dealers_first_draw(self, seat):
        state = idle(deal({seat: CHICKEN}, ["", "1m", "1z1m", "12z1m"][seat]), seat)
        outcome = run(state, f"{seat} win").outcome
        assert (items(outcome.hands[seat]), outcome.scores[seat]) == ([("earthly", 6)], 192)

    def test_the_dealers_first_draw_is_an_ordinary_self_draw(self):
        state = idle(run(deal({0: CHICKEN + "7z"}, "123z1m"), "0 discard 7z"), 3)
        assert run(state, "0 win").outcome.hands[0].by == "self_draw"

    def test_a_second_draw_is_an_ordinary_self_draw(self):
        state = idle(deal({1: CHICKEN}, "1234z1m"), 5)
        assert run(state, "1 win").outcome.hands[1].by == "self_draw"

    def test_the_dealers_second_discard_is_an_ordinary_one(self):
        state = idle(deal({1: CHICKEN}, "123z1m"), 4)
        assert run(state, "0 discard 1m > 1 win").outcome.hands[1].by == "discard"

    @pytest.mark.parametrize(
        ("claim", "stock"), [("chow 567s", "1m"), ("pung 5s", "1m"), ("kong 5s", "1z1m")]
    )
    def test_any_claim_spoils_an_earthly_win(self, claim, stock):
        state = run(deal({0: "5s", 1: "55567s", 2: CHICKEN}, stock), f"0 discard 5s > 1 {claim}")
        assert run(idle(state), "2 win").outcome.hands[2].by == "self_draw"

    def test_a_concealed_kong_spoils_all_three(self):
        state = run(deal({0: "1111z123m123p789s5z", 1: CHICKEN}, "5z4m"), "0 kong 1z")
        assert run(state, "0 win").outcome.hands[0].by == "replacement"
        assert run(state, "0 discard 1m > 1 win").outcome.hands[1].by == "discard"
        assert run(state, "0 discard 5z", "1 win").outcome.hands[1].by == "self_draw"


class TestFloors:
    def test_a_replacement_tile(self):
        state = run(deal({0: "23m456789p222299s"}, "1m"), "0 kong 2s", "0 win")
        assert items(state.outcome.hands[0]) == [
            ("chicken", 0),
            ("self_draw", 1),
            ("replacement", 2),
        ]

    def test_the_replacement_of_an_added_kong_which_all_three_pay_for(self):
        state = deal({0: "1m", 1: "111m456789p99s37z"}, "124z33z")
        state = idle(run(state, "0 discard 1m > 1 pung 1m", "1 discard 7z"), 3)
        outcome = run(state, "1 kong 1m", "1 win").outcome
        assert (outcome.hands[1].by, outcome.scores) == ("replacement", (-8, 24, -8, -8))

    def test_the_replacement_of_a_claimed_kong(self):
        state = run(deal({0: "2s", 2: CHICKEN}, "1m"), "0 discard 2s > 2 kong 2s", "2 win")
        assert items(state.outcome.hands[2])[-1] == ("replacement", 2)

    def test_the_last_tile(self):
        state = run(idle(deal({3: CHICKEN}, last="1m"), 83), "3 win")
        assert items(state.outcome.hands[3]) == [("chicken", 0), ("self_draw", 1), ("last_tile", 2)]

    def test_not_the_last_tile_but_one(self):
        state = run(idle(deal({2: CHICKEN}, last="1m1z"), 82), "2 win")
        assert state.outcome.hands[2].fan == 1

    def test_a_robbed_kong(self):
        hand = run(about_to_add({2: CHICKEN}), "1 kong 1m > 2 win").outcome.hands[2]
        assert items(hand) == [("chicken", 0), ("self_draw", 1), ("robbed_kong", 2)]

    def three_waiting(self, **options):
        hands = {0: "23666m123p333s557z", 2: ALL_CHOWS, 3: CHICKEN}
        return play(run(deal(hands, "1m", **options), "0 discard 7z"), "1 discard 1m")

    def test_three_winners(self):
        outcome = close(self.three_waiting(), "0 win", "2 win", "3 win").outcome
        assert outcome.scores == (8, -24, 8, 8)
        assert items(outcome.hands[2]) == [("all_chows", 1), ("three_winners", 2)]

    def test_not_two_winners_though_a_third_could_have_won(self):
        assert close(self.three_waiting(), "0 win", "3 win").outcome.scores == (1, -2, 0, 1)

    def test_not_three_claims_where_only_the_nearest_wins(self):
        state = close(self.three_waiting(winners="nearest"), "0 win", "2 win", "3 win")
        assert state.outcome.scores == (0, -2, 2, 0)

    def test_the_minimum_is_judged_without_the_floor_for_three_winners(self):
        play(self.three_waiting(minimum_fan=1), "2 win", "0 win ! too_few_points")

    def test_the_minimum_is_judged_with_the_other_floors(self):
        state = about_to_add({2: CHICKEN}, minimum_fan=3)
        assert run(state, "1 kong 1m > 2 win").outcome.winners == (2,)


class TestDefaultAction:
    def test_it_wins_where_that_is_legal(self):
        assert deal({0: CHICKEN + "1m"}).default_action(0) == mahjong.Win()
        assert play(deal({0: "1m", 1: CHICKEN}), "0 discard 1m").expire().outcome.winners == (1,)

    def test_it_passes_a_tile_that_it_could_claim(self):
        state = play(deal({0: "5m", 1: "34555m"}), "0 discard 5m")
        assert state.default_action(1) == mahjong.Pass()

    def test_it_discards_the_tile_just_drawn_even_if_that_makes_a_kong(self):
        assert str(idle(deal({1: "111m7z"}, "1m")).default_action(1)) == "discard 1m"

    def test_it_discards_a_winning_tile_that_is_below_the_minimum(self):
        state = idle(deal({1: CHICKEN}, "1234z1m", minimum_fan=2), 5)
        assert str(state.default_action(1)) == "discard 1m"

    def test_with_no_tile_drawn_it_discards_the_last_in_sorted_order(self):
        state = deal({0: "7z5m", 1: "55m12345678p123s"})
        assert str(state.default_action(0)) == "discard 7z"
        assert str(run(state, "0 discard 5m > 1 pung 5m").default_action(1)) == "discard 3s"


def test_seven_pairs_can_be_self_drawn_where_they_count():
    pairs = {0: "1199m1199p1199s11z"}
    assert legal(deal(pairs, seven_pairs=2), 0)[0] == "win"
    assert "win" not in legal(deal(pairs), 0)


def test_a_discard_that_is_not_held_is_named():
    refusal = deal({0: "1199m1199p1199s11z"}).check(0, "discard 5m")
    assert (refusal.code, refusal.facts) == ("not_held", {"cards": ["5m"]})


def test_a_discard_during_an_offer_is_told_which_tile_is_offered():
    state = play(deal({0: "5m", 1: "9s"}), "0 discard 5m")
    refusal = state.check(1, "discard 9s")
    assert (refusal.code, refusal.facts) == ("not_now", {"card": "5m"})


def test_a_passed_win_with_seven_pairs_is_barred_like_any_other():
    state = deal({0: "1z", 2: "1199m1199p1199s1z"}, seven_pairs=2)
    assert texts(run(state, "0 discard 1z").view(2).passed_wins) == ["1z"]


def test_the_last_discard_of_a_drawn_deal_lies_among_the_discards():
    end = idle(deal({}), 1 + 83)
    assert end.outcome.winners == ()
    assert sum(map(len, end.view(None).discards)) == 1 + 83
    assert len(end.census()) == 136


def test_a_seat_can_chow_from_the_tile_that_it_has_punged():
    state = close(resume({1: "23m456789p99s (111m)"}, 0, offer="1m"), "1 chow 123m")
    assert texts(state.view(1).sets[1]) == ["(111m)", "(123m)"]
    assert [(each.kind, each.seat) for each in state.events(0)] == [("chow", 1)]


def test_the_dealt_fourteen_time_out_on_their_last_tile():
    state = resume({0: f"{JUNK} 7z"}, 0, discards=["", "", "", ""])
    assert str(state.default_action(0)) == "discard 7z"
