"""Big Two's hints: their order, and facts that the public calculators bear out."""

from functools import cache
from itertools import combinations, islice

import pytest

from cardrules import bigtwo
from tests.advice import hint_for, ranked, views
from tests.support import play

RANKS = "3456789TJQKA2"
DRAGON = "3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh As 2d"


def after(hands, *steps, size=None, leader=None, **options):
    size = size or len(hands[0].split())
    game = bigtwo.game(seats=len(hands), hand_size=size, **options)
    state = play(game.deal(0, hands=hands, leader=leader), *steps)
    return state.view(state.to_act[0])


def leading(hand, **options):
    game = bigtwo.game(seats=2, hand_size=len(hand.split()), **options)
    return game.deal(0, hands=[hand, ""], leader=0).view(0)


def of(ranks, suits):
    return " ".join(rank + suit for rank in ranks for suit in suits)


def check_the_fewest_plays(view):
    """Try every set of cards, knowing only what `classify` says of it."""
    sets = (cards for size in range(1, 6) for cards in combinations(view.hand, size))
    plays = [frozenset(cards) for cards in sets if bigtwo.classify(cards, rules=view.rules)]
    starting = {card: [each for each in plays if min(each) is card] for card in view.hand}

    @cache
    def fewest(cards):
        if not cards:
            return 0
        return 1 + min(fewest(cards - each) for each in starting[min(cards)] if each <= cards)

    for hint in view.hints():
        rest = frozenset(view.hand).difference(hint.action.cards)
        assert hint.facts["plays"] == fewest(rest), (view.hand, hint)


HOUSES = pytest.mark.parametrize(
    "options",
    [
        {},
        {"preset": "taiwan"},
        {"four_cards": "four", "flushes": "poker"},
        {"four_cards": "two_pairs"},
        {"four_cards": "two_pairs", "triples": False, "flushes": "none"},
    ],
    ids=str,
)


@HOUSES
def test_the_fewest_plays_are_those_found_by_trying_every_set_of_cards(options):
    for view in islice(views(bigtwo.game(**options), [4]), 2, 8):
        check_the_fewest_plays(view)


@HOUSES
@pytest.mark.parametrize(
    "hand",
    [
        of("345", "dchs") + " 6d",
        of("34567", "dc") + " 3h 4h 5h",
        of("3456789TJ", "d") + " 5h 6c 7c 8h",
        "3d 3c 5d 5h 7d 7s 9d 9c Jd Jh Kd Ks Kh",
    ],
    ids=["fours", "straights", "flushes", "pairs"],
)
def test_the_fewest_plays_are_exact_in_a_hand_with_a_great_many_plans(hand, options):
    check_the_fewest_plays(leading(hand, **options))


def test_thirteen_of_a_suit_go_out_five_at_a_time():
    # Twelve cards left are two flushes and two singles, and eight are one and three.
    assert {hint.facts["plays"] for hint in leading(of(RANKS, "d")).hints()} == {4}


@pytest.mark.parametrize(
    ("four_cards", "four", "two_pairs"), [("none", 2, 2), ("four", 1, 2), ("two_pairs", 1, 1)]
)
def test_four_cards_are_one_play_where_the_house_allows_it(four_cards, four, two_pairs):
    for hand, plays in [("3d Jd Jc Jh Js", four), ("3d 5d 5c 8h 8s", two_pairs)]:
        assert hint_for(leading(hand, four_cards=four_cards), "play 3d").facts["plays"] == plays


def test_a_dragon_is_played_at_once_and_counts_as_one_play_if_kept():
    view = after(["3c", DRAGON], "0 play 3c", size=13, leader=0, dragon=True)
    assert view.hints()[0].action.cards == view.hand
    assert hint_for(view, "pass").facts["plays"] == 1
    # Two straights and two singles.
    assert hint_for(view, "play 2d").facts["plays"] == 4


def test_a_larger_hand_is_one_play_from_the_end_once_only_a_dragon_is_left():
    hints = leading(f"{DRAGON} 9c", dragon=True).hints()
    assert {str(hint.action) for hint in hints if hint.facts["plays"] == 1} == {
        "play 9c",
        "play 9h",
    }


def test_the_spare_card_is_counted_with_the_rest_of_the_hand():
    game = bigtwo.game(seats=3, hand_size=17, spare_card=True)
    state = game.deal(3)
    view = state.view(state.to_act[0])
    assert len(view.hand) == 18
    for hint in view.hints():
        rest = set(view.hand).difference(hint.action.cards)
        assert len(rest) / 5 <= hint.facts["plays"] <= len(rest)
        assert hint.facts["points"] == game.score(rest).points


@pytest.mark.parametrize(
    ("options", "move", "points"),
    [
        ({}, "play 3d", 9 * 2 * 2),
        ({}, "play 2s", 9 * 2),
        ({}, "play 3d 4d 5d 6d 7d", 5),
        ({"preset": "classic"}, "play 3d", 9),
        ({"preset": "taiwan"}, "play Jh", 9 * 2 * 2 * 2),
        ({"preset": "taiwan"}, "play 5d", 9 * 2 * 2),
    ],
)
def test_the_points_are_what_the_cards_left_would_score_at_this_table(options, move, points):
    view = leading("3d 4d 5d 6d 7d 9c Jh Ks 2h 2s", **options)
    assert hint_for(view, move).facts["points"] == points


def facing_a_last_card(hand, **options):
    """Seat 1 is to answer a 5, from a seat that has one card left."""
    early = "0 play 3d 4c 5h 6s 7d", "1 pass", "0 play 8d 8c", "1 pass", "0 play 5c"
    return after(["3d 4c 5h 6s 7d 8d 8c 5c 9h", hand], *early, leader=0, **options)


def test_a_card_that_doubles_is_shed_first_when_a_rival_is_nearly_out():
    hand = (
        "3c 4d 6c 7h Td Jc Qh 2h 2s"  # Either 2 is sure to hold, so the lower is the natural one.
    )
    assert ranked(facing_a_last_card(hand, doublings=[]))[0] == "play 2h"
    assert ranked(facing_a_last_card(hand, doublings=["spade_two"]))[0] == "play 2s"


def test_what_a_last_card_cannot_answer_is_led_before_a_low_single():
    hands = ["3d 4c 5h 6s 7d 9d 9c", "3c 8h 8s Td Th Ts 2s"]
    view = after(
        hands, "0 play 3d 4c 5h 6s 7d", "1 pass", "0 play 9d", "1 play 2s", "0 pass", leader=0
    )
    assert ranked(view)[0] == "play 8h 8s Td Th Ts"


def test_a_steep_tier_is_escaped_with_a_pair_that_would_otherwise_be_kept():
    hand = "3c 4d 5h 6c 8d 9c Jd Ad Ac"

    def cards_led(tiers):
        game = bigtwo.game(seats=2, hand_size=9, tiers=tiers)
        return len(game.deal(0, hands=[hand, ""], leader=0).view(0).hints()[0].action.cards)

    assert (cards_led([]), cards_led([(8, 20)])) == (1, 2)


def test_the_cost_of_the_cards_left_is_said_once_a_rival_is_nearly_out():
    assert "against you" not in leading("3d 5c 7h 9s").hints()[0].message()
    hint = hint_for(leading("3d 5c 2h", doublings=["each_two"]), "play 3d")
    assert hint.message().endswith("The cards left would count 4 against you.")
    assert hint.message("zh").endswith("剩下的牌要算4分。")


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


def test_a_sure_way_out_is_taken_however_strong_the_cards_that_it_spends():
    hands = ["3d 4c 5h 6s 7d Jh Js", "8c 8d 8h Th Ts 2c 2h"]
    view = after(hands, "1 play 8c 8d 8h", "0 pass", leader=1)
    assert ranked(view)[0] == "play 2c 2h"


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
