"""Tables of Big Two written by hand, and the samples of them."""

import pytest

import cardrules
from cardrules import bigtwo
from tests.bigtwo.written import LEAD
from tests.support import play
from tests.tables import refuses

LIABLE = bigtwo.game(last_card="liable")
HANDS = ["2s", "5d", "6d 7d", "8d 9d Td"]
# With 1, 0, 2 and 3 cards left, each seat gains their sum, 6, less four times its own.
USUAL, SEAT_0_PAYS = (2, 6, -2, -6), (-6, 6, 0, 0)


def test_a_careless_single_pays_where_the_next_seat_goes_out():
    snapshot = LEAD | {"hands": ["3d 2s", *HANDS[1:]], "turn": 0}
    assert play(LIABLE.resume(snapshot), "0 play 3d", "1 play 5d").outcome.scores == SEAT_0_PAYS
    play(bigtwo.game(last_card="enforced").resume(snapshot), "0 play 3d ! must_play_highest")


def test_a_careless_pass_pays_too():
    state = LIABLE.resume(LEAD | {"hands": HANDS, "turn": 0, "table": "3d", "table_seat": 3})
    assert play(state, "0 pass", "1 play 5d").outcome.scores == SEAT_0_PAYS


@pytest.mark.parametrize("trick", [{"table": "3d", "table_seat": 0}, {}])
@pytest.mark.parametrize(("careless", "scores"), [(0, SEAT_0_PAYS), (None, USUAL)])
def test_the_seat_that_a_snapshot_calls_careless_pays(trick, careless, scores):
    state = LIABLE.resume(LEAD | {"hands": HANDS, "turn": 1, "careless": careless} | trick)
    assert play(state, "1 play 5d").outcome.scores == scores


def test_the_liability_ends_with_the_next_move():
    state = LIABLE.resume(
        {"hands": HANDS, "turn": 1, "table": "3d", "table_seat": 0, "careless": 0}
    )
    assert cardrules.snapshot(play(state, "1 pass"))["careless"] is None


def test_the_seats_that_have_passed_decide_when_the_trick_ends():
    snapshot = {"hands": HANDS, "turn": 3, "table": "3d", "table_seat": 0, "passed": [2, 1]}
    view = play(bigtwo.game().resume(snapshot), "3 pass").view(0)
    assert (view.turn, view.table) == (0, None)


def test_a_seat_that_is_locked_out_stays_out():
    snapshot = {"hands": HANDS, "turn": 1, "table": "3d", "table_seat": 0, "passed": [2]}
    assert play(bigtwo.game(pass_locks=True).resume(snapshot), "1 pass").to_act == (3,)


def test_the_opening_play_must_include_the_card_named():
    state = bigtwo.game().resume(
        LEAD | {"hands": ["3c 2s", *HANDS[1:]], "turn": 0, "must_include": "3c"}
    )
    play(state, "0 play 2s ! must_include_lowest")
    for seed in range(60):
        assert "3d" not in map(str, state.game.sample(state.view(0), seed).census())


def test_the_play_on_the_table_counts_as_played_whether_or_not_it_is_listed():
    snapshot = {"hands": HANDS, "turn": 1, "table": "4s 4d", "table_seat": 0}
    short, whole = (
        bigtwo.game().resume(snapshot | {"played": [played, "", "", ""]})
        for played in ("3d", "3d 4d 4s")
    )
    assert short == whole


def sampled_hands(state, viewer, seat):
    samples = (state.game.sample(state.view(viewer), seed) for seed in range(60))
    return [(set(map(str, each.view(seat).hand)), cardrules.snapshot(each)) for each in samples]


def test_in_a_sample_a_seat_that_had_to_block_holds_no_higher_card():
    snapshot = {"hands": ["3d 3c", *HANDS[1:]], "turn": 1, "table": "4d", "table_seat": 0}
    state = bigtwo.game(last_card="enforced").resume(snapshot)
    held = set().union(*(hand for hand, _ in sampled_hands(state, 1, 0)))
    assert held == {"3d", "3c", "3h", "3s"}


def test_in_a_sample_a_seat_is_careless_just_where_it_kept_a_higher_card():
    state = LIABLE.resume(LEAD | {"hands": HANDS, "turn": 1, "table": "9s", "table_seat": 0})
    found = {
        (min(hand)[0] in "TJQKA2", each["careless"]) for hand, each in sampled_hands(state, 1, 0)
    }
    assert found == {(True, 0), (False, None)}


def test_in_a_sample_the_spare_card_lies_with_the_lowest_of_the_others():
    game = bigtwo.game(seats=3, hand_size=17, spare_card=True)
    state = game.deal(0, hands=["", "3d", ""], stock="9h", leader=0)
    assert all(hand >= {"3d", "9h"} for hand, _ in sampled_hands(state, 2, 1))


def test_a_table_that_keeps_no_played_cards_can_be_sampled():
    game = bigtwo.game(seats=3, hand_size=17, spare_card=True)
    state = game.resume(LEAD | {"hands": HANDS[:3], "turn": 0, "spare": "5d"})
    for seat in (None, 0, 1, 2):
        assert all(hand == {"5d"} for hand, _ in sampled_hands(state, seat, 1))


def test_an_empty_table_is_a_lead_and_a_hand_left_out_is_empty():
    game, lead = bigtwo.game(seats=2), LEAD | {"hands": ["4d", "5d"], "turn": 0}
    assert game.resume(lead | {"table": ""}) == game.resume(lead)
    refuses(game, lead | {"hands": ["4d", None]}, "hands", "Seat 1 has no cards")
