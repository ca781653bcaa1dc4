"""The deal, the next deal, and the options of a game."""

import random
from collections import Counter

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong.oracle import USUAL_FAN
from tests.mahjong.support import CHICKEN, KINDS, WINDS, deal, idle, run, split, texts
from tests.support import play


@pytest.mark.parametrize("dealer", range(4))
def test_the_dealer_is_east_with_fourteen_and_83_are_left(dealer):
    view = mahjong.game().deal(7, dealer=dealer).view(None)
    from_dealer = [(dealer + step) % 4 for step in range(4)]
    assert [view.hand_sizes[seat] for seat in from_dealer] == [14, 13, 13, 13]
    assert tuple(view.winds[seat] for seat in from_dealer) == WINDS
    assert (view.dealer, view.turn, view.stock_size) == (dealer, dealer, 83)


def test_seat_0_deals_first_in_the_east_round():
    view = mahjong.game().deal(7).view(None)
    assert (view.dealer, view.round_wind) == (0, "east")


def test_there_are_four_of_each_of_34_kinds():
    dealt = mahjong.game().deal(7).dealt
    assert Counter(split("".join(dealt["hands"]) + dealt["stock"])) == dict.fromkeys(KINDS, 4)


def test_the_dealt_keywords_give_the_same_deal_again():
    state = mahjong.game().deal(7, dealer=2, round_wind="west")
    assert state.game.deal(**idle(state, 3).dealt) == state


def test_a_match_is_four_rounds_of_four_seats():
    game = mahjong.game()
    assert (game.name, game.seats, game.rounds) == ("mahjong", 4, 4)


def won_by(winners, dealer, round_wind="east"):
    """A finished deal. The first of the other seats discards, so the dealer is free to win."""
    discarder = next(seat for seat in range(4) if seat not in (*winners, dealer))
    waiting = dict(zip(winners, [CHICKEN, "2388m123p456789s"], strict=False))
    hands = waiting | {discarder: "1m", dealer: waiting.get(dealer, "") + "7z"}
    state = run(deal(hands, "123z", dealer=dealer, round_wind=round_wind), f"{dealer} discard 7z")
    state = idle(state, (discarder - dealer - 1) % 4)
    return run(state, f"{discarder} discard 1m > " + ", ".join(f"{seat} win" for seat in winners))


@pytest.mark.parametrize(
    ("winners", "before", "after"),
    [
        ((0,), (0, "east"), (0, "east")),
        ((1, 2), (1, "west"), (1, "west")),
        ((2, 3), (3, "south"), (3, "south")),
        ((1,), (0, "east"), (1, "east")),
        ((3,), (1, "south"), (2, "south")),
        ((0, 1), (2, "north"), (3, "north")),
        ((2,), (3, "east"), (0, "south")),
        ((0,), (3, "south"), (0, "west")),
        ((1,), (3, "west"), (0, "north")),
        ((1,), (3, "north"), (0, "east")),
    ],
)
def test_the_deal_passes_on_unless_the_dealer_won_and_the_round_turns_at_seat_0(
    winners, before, after
):
    state = won_by(winners, *before)
    assert state.game.deal(1, after=state) == state.game.deal(
        1, dealer=after[0], round_wind=after[1]
    )
    assert state.ends_round is (before[1] != after[1])


def test_the_dealer_stays_after_a_drawn_deal():
    opening = deal({}, dealer=3, round_wind="west")
    state = idle(opening, 84)
    assert state.game.deal(1, after=state) == state.game.deal(1, dealer=3, round_wind="west")
    assert (opening.ends_round, state.ends_round) == (False, False)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"dealer": 4}, "dealer must be"),
        ({"dealer": None}, "dealer must be"),
        ({"round_wind": "East"}, "Unknown round_wind:"),
        ({"round_wind": None}, "Unknown round_wind:"),
        ({"hands": ["111m", "11m", "", ""]}, "fifth copy"),
        ({"hands": ["", CHICKEN + "1m", "", ""]}, "Seat 1's hand has 14 cards and takes 13"),
        ({"hands": ["", "", ""]}, "4 entries"),
        ({"hands": ["(111m)", "", "", ""]}, "Sets can't be dealt"),
        ({"seed": None}, "no seed"),
    ],
)
def test_an_impossible_deal_is_refused(keywords, cause):
    with pytest.raises(cardrules.Error, match=cause):
        mahjong.game().deal(**{"seed": 1} | keywords)


def test_after_must_be_finished_and_stand_alone():
    game = mahjong.game()
    with pytest.raises(cardrules.Error, match="still being played"):
        game.deal(1, after=game.deal(1))
    for by_hand in ({"dealer": 0}, {"round_wind": "east"}):
        with pytest.raises(cardrules.Error, match="not both"):
            game.deal(1, after=won_by([1], 0), **by_hand)


def test_the_default_rules():
    assert mahjong.game(preset="guangdong") == mahjong.game() == cardrules.game("mahjong")
    assert mahjong.game().rules.to_dict()["fan"] == USUAL_FAN


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(
            (name, value)
            for name in ("cap", "floor", "minimum_fan", "seven_pairs")
            for value in (-1, 14, True, "3")
        ),
        ("cap", None),
        ("patterns_add", 1),
        ("chows", "no"),
        ("nine_gates", True),
        ("winners", "first"),
        ("discard_payment", "all"),
        ("fan", {"all_pungs": 14}),
        ("fan", {"seven_pairs": 4}),
        ("fan", 3),
        ("preset", "riichi"),
        ("flowers", True),
    ],
)
def test_a_wrong_option_is_refused_by_name(name, value):
    with pytest.raises(cardrules.Error, match=name):
        mahjong.game(**{name: value})


@pytest.mark.parametrize("seed", range(8))
def test_any_mixture_of_options_plays_loses_no_tile_and_can_be_saved(seed):
    rng = random.Random(seed)
    choices = {
        "cap": [0, 3, 13],
        "floor": [0, 3, 13],
        "minimum_fan": [0, 1, 13],
        "patterns_add": [True, False],
        "nine_gates": ["pure", "any"],
        "seven_pairs": [None, 0, 13],
        "chows": [True, False],
        "winners": ["all", "nearest"],
        "discard_payment": ["discarder", "shared"],
        "fan": [{}, {"chicken": 13, "full_flush": 0}],
    }
    options = {name: rng.choice(values) for name, values in choices.items()}
    state = deal({1: "1112345678999m", 2: CHICKEN, 3: "111222333z4455p"}, **options)
    while not state.is_over:
        seat = state.to_act[0]
        actions = state.legal_actions(seat)
        state = state.apply(seat, rng.choice([actions[0], state.default_action(seat)]))
        assert len(state.census()) == 136
    assert texts(state.census()) == [kind for kind in KINDS for _ in range(4)]
    assert sum(state.outcome.scores) == 0
    assert cardrules.loads(cardrules.dumps(state)) == state


def test_no_tile_is_lost_on_offer_in_a_robbed_kong_or_in_a_drawn_deal():
    state = deal({0: "1m", 1: "111m7z", 2: CHICKEN})
    adding = idle(run(state, "0 discard 1m > 1 pung 1m", "1 discard 7z"), 3)
    for moment in (play(adding, "1 kong 1m"), run(adding, "1 kong 1m > 2 win"), idle(state, 84)):
        assert texts(moment.census()) == [kind for kind in KINDS for _ in range(4)]
