"""Big Two's hints: their order, and facts that the public calculators bear out."""

from functools import cache
from itertools import combinations, islice

import pytest

from cardrules import bigtwo
from tests.advice import hint_for, ranked, views
from tests.support import play


def after(hands, *steps, **options):
    size = len(hands[0].split())
    state = bigtwo.game(seats=len(hands), hand_size=size, **options).deal(0, hands=hands)
    state = play(state, *steps)
    return state.view(state.to_act[0])


@pytest.mark.parametrize("preset", ["chudadi", "taiwan"])
def test_the_fewest_plays_are_those_found_by_trying_every_set_of_cards(preset):
    game = bigtwo.game(preset=preset)

    @cache
    def fewest(cards):
        plays = (
            {cards[0], *others}
            for size in (0, 1, 2, 4)
            for others in combinations(cards[1:], size)
            if bigtwo.classify([cards[0], *others], rules=game.rules)
        )
        rests = (tuple(card for card in cards if card not in gone) for gone in plays)
        return 1 + min(map(fewest, rests)) if cards else 0

    for view in islice(views(game, [4]), 2, 12):
        for hint in view.hints():
            rest = tuple(card for card in view.hand if card not in hint.action.cards)
            assert hint.facts["plays"] == fewest(rest), (view.hand, hint)


def test_two_straights_that_share_ranks_are_both_counted():
    view = after(["3d 4c 5h 6s 7d 8c 6d 7c 8h 9s Td", ""])
    assert hint_for(view, "play 3d").facts["plays"] == 2


def test_the_table_is_beaten_cheaply_and_a_pair_is_kept_whole():
    view = after(["3d 5d 6c Th Kh", "4d 4c 7s Js 2s"], "0 play 3d")
    assert ranked(view)[0] == "play 7s"
    assert hint_for(view, "play 7s").facts["plays"] == 3
    assert hint_for(view, "play 4d").facts["plays"] == 4
    assert [str(hint.action) for hint in view.hints() if hint.facts["cheapest"]] == ["play 4d"]


def test_going_out_comes_first():
    best = after(["3d 3c", "4d 5d"]).hints()[0]
    assert (str(best.action), best.facts["plays"]) == ("play 3d 3c", 0)
    assert best.message() == "Play 3♦ 3♣. This wins the deal."


def test_with_two_plays_left_the_unbeatable_one_goes_first():
    view = after(["3d 9d 9c", "4d 4c 2s", "5d 6c 8h"], "0 play 3d")
    assert ranked(view)[0] == "play 2s"


def test_a_move_that_risks_paying_for_everyone_comes_last_and_says_so():
    view = after(["3d 4d", "5d Kd", "6d 7d"], "0 play 3d", "1 pass", last_card="liable")
    assert ranked(view)[0] == "play 7d"
    assert [hint.facts["liable"] for hint in view.hints()] == [False, True, True]
    assert "pay for everyone" in hint_for(view, "pass").message()


def test_nobody_is_warned_about_a_last_card_that_is_locked_out_of_the_trick():
    hands = ["3d 6d 8d Kd", "4d 4c 4h 4s", "5d 7d 9d Td"]
    game = bigtwo.game(preset="hongkong", pass_locks=True, seats=3, hand_size=4)
    early = "1 play 4c 4h", "2 pass", "0 pass", "1 play 4d", "2 play 5d", "0 play 6d"
    state = play(game.deal(hands=hands, leader=1), *early, "1 pass", "2 play 7d")
    assert state.view(0).hand_sizes[1] == 1
    assert [hint.facts["liable"] for hint in state.view(0).hints()] == [False] * 3


def test_the_largest_hand_is_advised_too():
    state = bigtwo.game(seats=2, hand_size=26).deal(0)
    view = state.view(state.to_act[0])
    assert {hint.action for hint in view.hints()} == set(view.legal_actions)
