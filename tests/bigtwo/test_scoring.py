"""Points for the cards left, and who pays whom."""

import pytest

import cardrules
from cardrules import bigtwo
from tests.bigtwo.support import deal, rules
from tests.support import play

PLAIN = ["3d", "3c", "4h", "4s", "5d", "5c", "7h", "7s", "8d", "8c", "Th", "Ts", "Jd"]
"""Thirteen cards with no 2 and no bomb."""


def points(hand, last_play="Ks", **options):
    """What a hand costs its holder, against one other seat."""
    house = rules(seats=2, **options)
    (payment,) = bigtwo.settle(["", hand], last_play=last_play, rules=house)
    return payment.amount


def paid(hands, liable=None, **options):
    payments = bigtwo.settle(hands, liable=liable, rules=rules(seats=len(hands), **options))
    return [(payment.payer, payment.payee, payment.amount) for payment in payments]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [1, 2, 3, 4, 5, 6, 7, 16, 18, 30, 33, 36, 52]),
        ({"preset": "hongkong"}, [1, 2, 3, 4, 5, 6, 7, 16, 18, 30, 33, 36, 52]),
        ({"preset": "classic"}, [1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 22, 24, 39]),
        ({"preset": "taiwan"}, [1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 22, 24, 26]),
        ({"tiers": []}, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]),
        ({"tiers": [(2, 5), (4, 1)]}, [1, 10, 15, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]),
    ],
)
def test_each_card_left_costs_the_factor_of_its_tier(options, expected):
    assert [points(PLAIN[:left], **options) for left in range(1, 14)] == expected


def test_the_2_of_spades_doubles_from_eight_cards():
    assert [points(["2s", *PLAIN[:others]]) for others in (0, 6, 7, 12)] == [1, 7, 32, 104]
    assert points(["2s", *PLAIN[:7]], tiers=[]) == 16


def test_the_other_2s_do_not_double_by_default():
    assert points(["2d", "2c", "2h", *PLAIN[:5]]) == 16


def test_without_doublings_nothing_doubles():
    hand = "2d 2c 2h 2s 3s 4s 5s 6s"
    assert points(hand, "9d 9c 9h 9s Kd", doublings=[], tiers=[]) == 8


def test_each_two_doubles_for_each_2_however_few_cards_are_left():
    hands = ["Ad", "2d", "2d 2s", "2d 2c 2h", "2d 2c 2h 2s 3d"]
    assert [points(hand, doublings=["each_two"]) for hand in hands] == [1, 2, 8, 24, 80]


@pytest.mark.parametrize(
    ("hand", "factor"),
    [
        ("9d 9c 9h 9s", 2),
        ("9d 9c 9h 9s Td Tc Th Ts", 2),
        ("3h 4h 5h 6h 7h", 2),
        ("Ad 2d 3d 4d 5d Kc", 2),
        ("3h 4h 5h 6h 7h 8h 3s 4s 5s 6s 7s", 2),
        ("3h 4h 5h 6h 7h 7d 7c 7s", 4),
        ("9d 9c 9h Td Tc", 1),
        ("3h 4h 5h 6h 7s", 1),
        ("3h 4h 5h 6h 8h 7s", 1),
        ("Jh Qh Kh Ah 2h", 1),
    ],
)
def test_held_bombs_doubles_once_for_fours_and_once_for_straight_flushes(hand, factor):
    assert points(hand, doublings=["held_bombs"], tiers=[]) == len(hand.split()) * factor


def test_a_held_straight_flush_is_one_of_the_house_straights():
    assert points("Jh Qh Kh Ah 2h", doublings=["held_bombs"], straights=["JQKA2"]) == 10


@pytest.mark.parametrize(
    ("last_play", "preset", "factor"),
    [
        ("As", "chudadi", 1),
        ("2d", "chudadi", 2),
        ("2d 2c", "chudadi", 2),
        ("2d 2c 2h 3d 3c", "chudadi", 2),
        ("3d 3c 3h 2d 2c", "chudadi", 1),
        ("3d 5d 7d 9d 2d", "chudadi", 2),
        ("9d 9c 9h 9s 2d", "chudadi", 2),
        ("2d 2c 2h 2s 9d", "chudadi", 4),
        ("2d 3c 4d 5d 6d", "chudadi", 1),
        ("2d 3d 4d 5d 6d", "chudadi", 2),
        ("2d 3c 4d 5d 6d", "taiwan", 2),
        ("2d 3d 4d 5d 6d", "taiwan", 4),
        ("Ad 2d 3c 4d 5d", "taiwan", 1),
    ],
)
def test_the_finish_doubles_for_a_bomb_and_for_a_deciding_2(last_play, preset, factor):
    assert points("Kd", last_play, preset=preset, doublings=["finish"]) == factor


def test_the_finish_doubles_every_loser():
    state = play(deal("2d", "4d", "5d", doublings=["finish"], settlement="winner"), "0 2d")
    assert state.outcome.scores == (4, -2, -2)


LEFT_0_3_8_13 = ["", "Kd Kc Kh", "3h 4d 6d 6c 9d 9c Qd Ad", PLAIN]


def test_every_two_seats_settle_the_difference_between_their_points():
    # The points are 0, 3, 16 and 52, so the seats score +71, +59, +7 and -137.
    expected = [(1, 0, 3), (2, 0, 16), (2, 1, 13), (3, 0, 52), (3, 1, 49), (3, 2, 36)]
    assert paid(LEFT_0_3_8_13) == expected


def test_seats_with_equal_points_pay_each_other_nothing():
    assert paid(["3d", "", "4d"]) == [(0, 1, 1), (2, 1, 1)]


def test_under_winner_settlement_each_loser_pays_only_the_winner():
    assert paid(LEFT_0_3_8_13[::-1], settlement="winner") == [(0, 3, 52), (1, 3, 16), (2, 3, 3)]


def test_a_liable_seat_pays_every_positive_total():
    assert paid(LEFT_0_3_8_13, 3, last_card="liable") == [(3, 0, 71), (3, 1, 59), (3, 2, 7)]


def test_a_liable_seat_loses_its_own_gain_and_the_other_losers_pay_nothing():
    assert paid(LEFT_0_3_8_13[1::-1] + LEFT_0_3_8_13[2:], 0, last_card="liable") == [
        (0, 1, 71),
        (0, 2, 7),
    ]


def test_under_winner_settlement_a_liable_seat_pays_all_the_points():
    assert paid(LEFT_0_3_8_13, 3, last_card="liable", settlement="winner") == [(3, 0, 71)]


@pytest.mark.parametrize(
    ("options", "liable", "reason", "english", "chinese"),
    [
        ({}, None, "difference", "difference", "之差"),
        ({"settlement": "winner"}, None, "points", "winner", "赢家"),
        ({"last_card": "liable"}, 1, "liable", "pays for all", "包赔"),
    ],
)
def test_a_payment_says_why(options, liable, reason, english, chinese):
    (payment,) = bigtwo.settle(["", "3d"], liable=liable, rules=rules(seats=2, **options))
    assert payment.reason == reason
    assert english in payment.message("en")
    assert chinese in payment.message("zh")


@pytest.fixture
def doubled():
    """Seat 0 goes out on a straight flush to a 2, against eight cards with every doubling."""
    everything = ["spade_two", "each_two", "held_bombs", "finish"]
    hands = ("9d 9c 9h 3h 4h 5h 6h 2h", "3s 4s 5s 6s 7d 7c 7h 7s", "Td Tc Jd Jc Qd Qc 2c 2s")
    state = deal(*hands, doublings=everything, straights=["34567", "34562"], suits="cdhs")
    return play(state, "0 9d 9c 9h", "1 pass", "2 pass", "0 3h 4h 5h 6h 2h").outcome


def test_a_score_lists_each_factor_and_multiplies_them(doubled):
    factors = [{factor.code: factor.times for factor in score.factors} for score in doubled.hands]
    finish = {"finish_bomb": 2, "finish_two": 2}
    assert factors == [
        {},
        {"tier": 2, "held_four": 2, "held_straight_flush": 2, **finish},
        {"tier": 2, "spade_two": 2, "each_two": 4, **finish},
    ]
    assert [score.points for score in doubled.hands] == [0, 8 * 32, 8 * 64]
    assert doubled.scores == (768, 0, -768)


def test_a_factor_of_one_is_not_listed():
    outcome = play(deal("3d", "4d", doublings=["each_two"]), "0 3d").outcome
    assert (outcome.hands[1].factors, outcome.hands[1].points) == ((), 1)


def test_a_score_reads_as_rows_in_both_languages(doubled):
    """A snapshot of the format."""
    winner, _, loser = doubled.hands
    assert winner.lines() == (("Cards left", "0"), ("Points", "0"))
    assert loser.lines() == (
        ("Cards left 10♣ 10♦ J♣ J♦ Q♣ Q♦ 2♣ 2♠", "8"),
        ("Many cards left", "×2"),
        ("Holds the 2 of spades", "×2"),
        ("Each 2 held", "×4"),
        ("The winner went out on a bomb", "×2"),
        ("The winner went out on a 2", "×2"),
        ("Points", "512"),
    )
    rows = loser.lines("zh")
    assert rows[0][0].startswith("剩牌 梅花10 方块10")
    assert (rows[2], rows[-1]) == (("手里有黑桃2", "×2"), ("牌分", "512"))


@pytest.mark.parametrize(
    ("hand", "times"), [("Ad As", 1), ("2d", 2), ("2s", 2), ("2d 2c 2h 2s", 2), ("3d 2h", 2)]
)
def test_any_two_doubles_once_however_many_are_held(hand, times):
    assert points(hand, doublings=["any_two"]) == len(hand.split()) * times


@pytest.mark.parametrize(
    ("last_play", "for_holding_a_two", "for_the_finish"),
    [
        ("As", 1, 1),
        ("2d", 2, 2),
        ("2d 3c 4d 5d 6d", 2, 1),
        ("4d 4c 4h 2d 2c", 2, 1),
        ("4d 4c 4h 4s 2d", 2, 2),
        ("4d 4c 4h 4s 5d", 1, 2),
        ("4d 4c 4h 4s", 1, 1),
        ("2d 2c 2h 2s", 2, 2),
        ("4d 4c 2h 2s", 2, 2),
        ("3c 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2d", 1, 1),
    ],
)
def test_finish_two_asks_for_any_two_and_finish_for_a_bomb_or_a_deciding_two(
    last_play, for_holding_a_two, for_the_finish
):
    def times(*doublings):
        return points("3d", last_play, doublings=doublings, four_cards="two_pairs", dragon=True)

    assert (times("finish_two"), times("finish")) == (for_holding_a_two, for_the_finish)
    assert times("finish", "finish_two") == for_holding_a_two * for_the_finish


def test_in_play_finish_two_doubles_every_loser_and_any_two_only_its_holder():
    end = play(deal("2d", "2s", "4d", doublings=["any_two", "finish_two"]), "0 2d").outcome
    factors = [[factor.code for factor in score.factors] for score in end.hands]
    assert factors == [[], ["any_two", "finish_with_two"], ["finish_with_two"]]
    assert end.scores == (6, -6, 0)


def test_the_doublings_for_twos_multiply():
    hand, doublings = [*PLAIN[:6], "2d", "2s"], ["spade_two", "each_two", "any_two", "finish_two"]
    assert points(hand, "2c", doublings=doublings) == 8 * 2 * (2 * 4 * 2 * 2)


def test_settling_under_finish_two_needs_the_winning_play():
    with pytest.raises(cardrules.Error, match="give the winning play as last_play"):
        paid(["", "3d"], doublings=["finish_two"])
    assert paid(["", "2d"], doublings=["any_two"]) == [(1, 0, 2)]


def test_one_hand_is_scored_with_or_without_the_winning_play():
    house = rules(doublings=["any_two", "finish_two"])
    alone = bigtwo.score("2s 3d", rules=house)
    assert (alone.points, alone.to_dict()["cards"]) == (4, ["3d", "2s"])
    assert bigtwo.score("2s 3d", last_play="2d", rules=house).points == 8
    assert bigtwo.score("", last_play="2d", rules=house).factors == ()
    for last_play, cause in (("2s", "2s is repeated"), ("4d 5d", "last_play is no combination")):
        with pytest.raises(cardrules.Error, match=cause):
            bigtwo.score("2s 3d", last_play=last_play, rules=house)


def test_of_five_held_cards_only_a_straight_flush_doubles():
    house = rules(doublings=["held_bombs"])
    hands = ["3d 4d 5d 6d 7d", "3d 4d 5d 6d 7c"]
    assert [bigtwo.score(hand, rules=house).points for hand in hands] == [10, 5]
