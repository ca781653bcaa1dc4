import cardrules
from cardrules import bigtwo, mahjong, pass_forced
from tests.support import play

HANDS = ["5m123456789p1234z", "123456789s1234z", "55m123456789p56z", "123456789s1234z"]


def test_only_the_seats_that_can_do_nothing_else_pass():
    state = mahjong.game().deal(1, hands=HANDS).apply(0, "discard 5m")
    assert pass_forced(state) == play(state, "1 pass", "3 pass")


def test_it_goes_on_through_later_turns_until_there_is_a_choice():
    game = bigtwo.game(hand_size=2)
    state = game.deal(hands=["3d As", "4d 5d", "6d 7d", "8d 2s"], leader=0).apply(0, "play As")
    assert pass_forced(state) == play(state, "1 pass", "2 pass")


def test_a_forced_move_that_is_no_pass_is_left_to_its_player():
    state = bigtwo.game(seats=2, hand_size=1).deal(hands=["3d", "4d"])
    assert len(state.legal_actions(0)) == 1
    assert pass_forced(state) == state


def test_a_finished_deal_is_left_alone():
    state = bigtwo.game(seats=2, hand_size=1).deal(1).expire()
    assert state.is_over
    assert pass_forced(state) == state


def test_a_match_stays_a_match_and_no_real_choice_is_made():
    match = cardrules.Match(cardrules.game("erqishi"), 1, deals=2)
    skipped = 0
    while match.to_act:
        after = pass_forced(match)
        assert all(
            [each.kind for each in after.legal_actions(seat)] != ["pass"] for seat in after.to_act
        )
        skipped += len(after.steps) - len(match.steps)
        match = after.expire()
    assert skipped
    assert match.between_deals
