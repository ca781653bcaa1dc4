"""Winds, a winning tile or horses that are left out are never guessed."""

import pickle

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong.support import CHICKEN, WINDS, paid, texts
from tests.mahjong.tables import CHOWS, JUNK, PLAIN, hongkong, poised, refused, singapore

EAST_PUNG = "23m456p789p99s111z"
EAST_PAIR = "23m456p789p234s11z"
GUANGDONG, TUIDAOHU = mahjong.game(), mahjong.game(preset="tuidaohu")


def test_with_no_winds_a_hand_is_worth_what_it_is_in_any_seat_and_round():
    assert mahjong.score(EAST_PUNG, "1m") == GUANGDONG.score(EAST_PUNG, "1m")
    assert mahjong.score(EAST_PUNG, "1m").value == 1
    assert mahjong.score(EAST_PUNG, "1m", round_wind="east").value == 2


def test_all_four_flowers_hold_ones_own_in_any_seat():
    # All chows, the set of flowers, and one's own: just the minimum.
    assert hongkong().score(f"{CHOWS} 1234f", "1m").fan == 3


def test_a_hand_that_only_some_winds_make_a_win_asks_for_them():
    with refused("hand wins depends on what was left out. Give seat_wind and round_wind."):
        singapore().score(EAST_PAIR, "1m")
    with refused("Give round_wind."):
        singapore().score(EAST_PAIR, "1m", seat_wind="west")
    with refused("Give seat_wind."):
        hongkong().score(f"{CHOWS} 37f", "1m")
    assert singapore().score(EAST_PAIR, "1m", seat_wind="west", round_wind="south").fan == 4


def test_a_hand_that_some_wind_would_lower_asks_for_it():
    with refused("Some winds would lower this hand's score. Give seat_wind and round_wind."):
        singapore().score(EAST_PAIR, "1m", by="self_draw")
    # In the East round the pair scores, so no seat makes this all chows.
    assert singapore().score(EAST_PAIR, "1m", by="self_draw", round_wind="east").fan == 1


def test_an_opening_win_says_whether_the_winner_is_east():
    with refused("Give seat_wind"):
        TUIDAOHU.score(CHICKEN, "1m", by="earthly", horses="1m5p9s1z")
    assert TUIDAOHU.score(CHICKEN, "1m", by="heavenly", horses="1m5p9s1z").share == 10


def test_horses_need_the_winners_seat():
    hand, horses = ("123m456p789s1112z", "2z"), "1m5p9s1z"
    with refused("Give seat_wind."):
        TUIDAOHU.score(*hand, horses=horses)
    assert TUIDAOHU.score(*hand, horses=horses, seat_wind="east").share == 10


@pytest.mark.parametrize(
    ("options", "by", "horses"),
    [({}, "earthly", "1s"), ({}, "last_tile", "1s"), ({"dead_wall": 2}, "self_draw", "1s")],
)
def test_only_a_short_stock_turns_fewer_horses(options, by, horses):
    game = mahjong.game(preset="tuidaohu", **options)
    with refused("That is 1 horses"):
        game.score(CHICKEN, "1m", by=by, seat_wind="west", horses=horses)


def test_a_score_that_the_winds_could_make_dearer_is_not_paid():
    score = pickle.loads(pickle.dumps(mahjong.score(EAST_PUNG, "1m")))
    with refused("Score it again with seat_wind and round_wind."):
        mahjong.settle({1: score}, source=0)
    with refused("Score it again with round_wind."):
        mahjong.settle({1: mahjong.score(EAST_PUNG, "1m", seat_wind="south")}, source=0)


def test_a_score_that_no_wind_could_change_is_paid():
    assert paid(mahjong.settle({1: mahjong.score(CHICKEN, "1m")}, source=0)) == [
        (0, 1, 1, "discard")
    ]
    capped = mahjong.score("23m456m99m111z777z", "1m")  # A half flush and a dragon reach the cap.
    assert paid(mahjong.settle({1: capped}, source=0)) == [(0, 1, 8, "discard")]


def test_a_score_is_not_paid_where_the_winds_decide_who_pays():
    # It has the limit in any winds, but East reaches it with this tile only where East scores.
    game = singapore()
    score = game.score("123m456m99m11z (789m) 1234a", "1z")
    assert paid(mahjong.settle({1: score}, source=0, rules=game.rules))[0] == (0, 1, 32, "discard")
    score = game.score("123m456m99m11z (789m) 123a", "1z")
    assert score.fan == 5
    with refused("Score it again with seat_wind and round_wind."):
        mahjong.settle({1: score}, source=0, rules=game.rules)


def test_fourteen_tiles_are_not_paid_where_the_winning_one_decides():
    gates = mahjong.score("11123455678999m")  # Nine gates only if a 5 came last.
    assert gates.fan == 4
    with refused("Score it again with the winning tile."):
        mahjong.settle({1: gates}, source=0)
    assert paid(mahjong.settle({1: mahjong.score(f"1m{CHICKEN}")}, source=0)) == [
        (0, 1, 1, "discard")
    ]


def test_fourteen_tiles_that_robbed_a_kong_won_on_a_tile_that_they_hold_once():
    assert GUANGDONG.score("111m456p789p22299s", by="robbed_kong").fan == 3


@pytest.mark.parametrize(
    ("game", "hand", "tile", "key"),
    [
        (GUANGDONG, JUNK, "5z", "mahjong.not_a_win"),
        (GUANGDONG, "1199m1199p1199s1z", "1z", "mahjong.no_seven_pairs"),
        (hongkong(), CHOWS, "1m", "mahjong.too_few_points"),
        (singapore(), PLAIN, "1m", "mahjong.too_few_tai"),
        (TUIDAOHU, CHICKEN, "1m", "mahjong.self_draw_only"),
    ],
)
def test_a_hand_that_is_no_win_gets_the_referees_refusal(game, hand, tile, key):
    refusal = poised(game, hand, tile).check(2, "win")
    assert refusal.key == key
    for tiles in ((hand, tile), (f"{tile} {hand}",)):
        with pytest.raises(cardrules.IllegalAction) as raised:
            game.score(*tiles, by="discard")
        assert raised.value.refusal == refusal


def test_claims_need_the_winds_only_where_they_decide():
    def claims(hand, **winds):
        rules = mahjong.game(minimum_fan=1).rules
        return texts(mahjong.claims(hand, "1m", next_seat=False, rules=rules, **winds))

    assert claims(CHICKEN) == ["pass"]
    assert claims(CHOWS) == claims(EAST_PUNG, round_wind="east") == ["win", "pass"]
    for wind in WINDS[1:]:
        with refused("Give seat_wind."):
            claims(EAST_PUNG, round_wind=wind)


def test_an_error_that_asks_for_a_fact_names_it_in_chinese_too():
    with pytest.raises(cardrules.Error) as raised:
        singapore().score(EAST_PAIR, "1m")
    assert "请写明 seat_wind 和 round_wind" in pickle.loads(pickle.dumps(raised.value)).message(
        "zh"
    )


def test_an_opening_win_needs_no_wind_in_a_rule_book():
    assert GUANGDONG.score(CHICKEN, "1m", by="heavenly").fan == 6
