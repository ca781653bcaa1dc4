"""Hong Kong's fan, its flower wins, and who pays."""

import pytest

from tests.mahjong.support import close, idle, items, legal, paid, run
from tests.mahjong.tables import (
    CHOWS,
    CLOSED,
    JUNK,
    ORPHANS,
    PLAIN,
    codes,
    dealt,
    each_pays,
    fed,
    hongkong,
    poised,
    refused,
    scored,
    table,
    won,
)
from tests.mahjong.written import resume
from tests.support import play

HONGKONG = hongkong()

FAN = {
    code: fan
    for fan, names in {
        0: "concealed",
        1: "all_chows self_draw dragon seat_wind round_wind no_bonus own_flower flower_set "
        "robbed_kong replacement last_tile terminals_and_honours",
        3: "all_pungs half_flush small_dragons seven_flowers",
        5: "big_dragons",
        7: "full_flush",
        13: "small_winds big_winds all_honours all_terminals thirteen_orphans four_kongs "
        "concealed_pungs nine_gates kong_on_kong heavenly humanly eight_flowers",
    }.items()
    for code in names.split()
}

SEVEN, EIGHT = " 1234567f", " 12345678f"
ANY = hongkong(minimum_fan=0)
DOORS = hongkong(minimum_fan=0, fan={"concealed": 1})

# For West in the East round, whose flower 2f is not. Each has the first pattern, and the others.
SAMPLES = [
    ("all_chows", CHOWS + " 2f", "1m", "discard"),
    ("self_draw", PLAIN + " 2f", "1m", "self_draw"),
    ("dragon", "23m456p99s (234s) (777z) 2f", "1m", "discard"),
    ("seat_wind", "23m456p99s (234s) (333z) 2f", "1m", "discard"),
    ("round_wind", "23m456p99s (234s) (111z) 2f", "1m", "discard"),
    ("no_bonus", PLAIN, "1m", "discard"),
    ("own_flower", PLAIN + " 3f", "1m", "discard"),
    ("flower_set own_flower", PLAIN + " 1234f", "1m", "discard"),
    ("robbed_kong", PLAIN + " 2f", "1m", "robbed_kong"),
    ("replacement self_draw", "23m456p99s (234s) [7777p] 2f", "1m", "replacement"),
    ("last_tile self_draw", PLAIN + " 2f", "1m", "last_tile"),
    ("terminals_and_honours all_pungs", "999m11p11s (999s) (444z) 2f", "1s", "discard"),
    ("all_pungs", "444m77p22s (888p) (666s) 2f", "7p", "discard"),
    ("half_flush", "23455588s44z (789s) 2f", "4z", "discard"),
    ("small_dragons dragon dragon", "34m678s55666z (777z) 2f", "5m", "discard"),
    ("big_dragons dragon dragon dragon", "456p2s555z (666z) (777z) 2f", "2s", "discard"),
    ("full_flush", "1113345678p (789p) 2f", "9p", "discard"),
    ("small_winds half_flush seat_wind", "67p11222333z (444z) 2f", "8p", "discard"),
    (
        "big_winds half_flush all_pungs seat_wind round_wind",
        "7p111222z (333z) (444z) 2f",
        "7p",
        "discard",
    ),
    ("all_honours all_pungs dragon round_wind", "2224445577z (111z) 2f", "7z", "discard"),
    ("all_terminals all_pungs", "111m99p11199s (999m) 2f", "9p", "discard"),
    ("thirteen_orphans", ORPHANS + " 2f", "9s", "discard"),
    ("four_kongs all_pungs", "5m (2222m) (3333p) (4444s) [6666s] 2f", "5m", "discard"),
    ("concealed_pungs all_pungs", "222m333p5557778s 2f", "8s", "discard"),
    ("nine_gates full_flush", "1112345678999p 2f", "4p", "discard"),
    ("kong_on_kong replacement self_draw", "23m456p99s [7777p] [2222s] 2f", "1m", "second_kong"),
    ("heavenly self_draw", CLOSED + " 2f", "1m", "heavenly"),
    ("humanly", CLOSED + " 2f", "1m", "humanly"),
    ("seven_flowers", JUNK + SEVEN, "5z", "bonus_replacement"),
    ("eight_flowers", JUNK + EIGHT, "5z", "bonus_replacement"),
]
each_sample = pytest.mark.parametrize(
    ("names", "hand", "tile", "by"), SAMPLES, ids=[row[0].split()[0] for row in SAMPLES]
)


def test_the_table_of_fan():
    assert hongkong().rules.to_dict()["fan"] == FAN
    assert {row[0].split()[0] for row in SAMPLES} == set(FAN) - {"concealed"}


@each_sample
def test_all_that_fit_add_up_to_ten_in_play_and_in_the_calculator(names, hand, tile, by):
    lines = sorted((code, FAN[code]) for code in names.split())
    total = sum(fan for _, fan in lines)
    (in_play,) = filter(None, won(ANY, hand, tile, by).hands)
    for score in (in_play, scored(ANY, hand, tile, by)):
        assert sorted((item.code, item.fan) for item in score.patterns) == lines
        assert items(score)[len(lines) :] == [("cap", 10 - total)] * (total > 10)
        assert score.fan == min(total, 10)


@each_sample
def test_the_host_can_give_each_pattern_another_value(names, hand, tile, by):
    code = names.split()[0]
    game = hongkong(minimum_fan=0, fan={code: 2})
    assert (code, 2) in items(scored(game, hand, tile, by))


@pytest.mark.parametrize(
    ("names", "hand", "tile", "by"),
    [
        pytest.param("all_chows", "13m456789p77z (234s) 2f", "2m", "discard", id="any pair, wait"),
        pytest.param("all_chows half_flush", "23456m44z (789m) (789m) 2f", "1m", "discard"),
        pytest.param("all_chows", "9s (123m) (456p) (789p) (234s) 2f", "9s", "discard"),
        pytest.param("chicken", "23m456p99s (234s) (222z) 2f", "1m", "discard", id="other wind"),
        pytest.param("own_flower own_flower", PLAIN + " 37f", "1m", "discard"),
        pytest.param("flower_set own_flower", PLAIN + " 5678f", "1m", "discard"),
        pytest.param("chicken", PLAIN + " 124568f", "1m", "discard", id="three of each set"),
        pytest.param("self_draw", PLAIN + " 2f", "1m", "bonus_replacement"),
        pytest.param("concealed self_draw", CLOSED + " 2f", "1m", "earthly"),
        pytest.param("concealed", CLOSED + " 2f", "1m", "discard"),
        pytest.param("chicken", "23m456p23499s [7777p] 2f", "1m", "discard", id="a kong declared"),
        pytest.param("all_pungs", "999m22p11s (999s) (444z) 2f", "1s", "discard", id="a simple"),
        pytest.param("all_pungs", "5m (222m) (3333p) (4444s) [6666s] 2f", "5m", "discard"),
        pytest.param("all_pungs concealed", "222m333p5557788s 2f", "8s", "discard"),
        pytest.param(
            "all_pungs concealed concealed_pungs self_draw",
            "222m333p5557788s 2f",
            "8s",
            "self_draw",
        ),
        pytest.param("all_pungs self_draw", "222m333p5558s [7777s] 2f", "8s", "self_draw"),
        pytest.param("concealed full_flush", "1112344678999p 2f", "5p", "discard"),
        pytest.param("concealed full_flush robbed_kong", "1112344678999p 2f", "5p", "robbed_kong"),
        pytest.param(
            "concealed full_flush nine_gates self_draw", "1112344678999p 2f", "5p", "self_draw"
        ),
        pytest.param("replacement self_draw", "23m456p99s [7777p] [2222s] 2f", "1m", "replacement"),
    ],
)
def test_a_pattern_takes_just_what_the_rules_say(names, hand, tile, by):
    assert codes(won(DOORS, hand, tile, by).hands[2]) == names.split()


def test_one_pung_can_be_both_winds():
    score = scored(ANY, "23m456p99s (234s) (333z) 2f", "1m", round="west")
    assert codes(score) == ["round_wind", "seat_wind"]


@pytest.mark.parametrize(
    ("wind", "own"), [("east", "15"), ("south", "26"), ("west", "37"), ("north", "48")]
)
def test_each_seat_has_one_flower_and_one_season(wind, own):
    fan = {rank: scored(ANY, f"{PLAIN} {rank}f", "1m", seat=wind).fan for rank in "12345678"}
    assert fan == {rank: int(rank in own) for rank in "12345678"}


def test_no_flowers_earns_nothing_where_none_are_in_play():
    assert codes(won(hongkong(minimum_fan=0, bonus_tiles="none"), PLAIN, "1m").hands[2]) == [
        "chicken"
    ]


def test_the_last_discard_earns_nothing_and_three_winners_get_no_floor():
    assert items(won(ANY, PLAIN + " 2f", "1m", left=0).hands[2]) == [("chicken", 0)]
    game = hongkong(minimum_fan=0, winners="all")
    assert game.score(PLAIN + " 2f", "1m", winners=3).fan == 0


@pytest.mark.parametrize(("cap", "fan", "cut"), [(6, 6, [("cap", -1)]), (7, 7, []), (8, 7, [])])
def test_the_cap_holds_for_every_hand(cap, fan, cut):
    score = scored(hongkong(cap=cap), "1113345678p (789p) 2f", "9p")
    assert (score.fan, items(score)) == (fan, [("full_flush", 7), *cut])


def test_a_limit_hand_counts_thirteen():
    score = scored(hongkong(cap=13), ORPHANS + " 2f", "9s")
    assert (score.fan, score.worth, score.adjustments) == (13, 384, ())


def test_a_win_needs_three_fan():
    refusal = poised(hongkong(), CHOWS, "1m").check(2, "win")
    assert (refusal.code, dict(refusal.facts)) == ("too_few_points", {"fan": 2, "minimum": 3})
    assert won(hongkong(), CHOWS, "1m", "self_draw").hands[2].fan == 3
    with refused("has 2 fan, and this table needs 3"):
        scored(hongkong(), CHOWS, "1m")


def test_seven_pairs_adds_like_any_other_and_is_no_four_sets():
    game = hongkong(seven_pairs=4)
    assert items(won(game, "1133557799m224z 2f", "4z", "self_draw").hands[2]) == [
        ("seven_pairs", 4),
        ("self_draw", 1),
        ("half_flush", 3),
    ]
    assert items(scored(game, "112233m445566p7s 2f", "7s")) == [("seven_pairs", 4)]
    assert items(scored(game, "1199m1199p11s223z 2f", "3z")) == [("seven_pairs", 4)]
    assert poised(ANY, "1133557799m224z", "4z").check(2, "win").code == "not_a_win"


def test_a_shape_is_listed_even_for_no_fan():
    game = hongkong(minimum_fan=0, seven_pairs=0, fan={"thirteen_orphans": 0})
    assert items(scored(game, "1199m1199p11s223z 2f", "3z")) == [("seven_pairs", 0)]
    assert items(scored(game, ORPHANS + " 2f", "9s")) == [("thirteen_orphans", 0)]


def test_a_kong_on_a_kong_may_use_another_tile_and_be_claimed_or_added():
    state = table(ANY, {2: "23m777p2229s7p (555p)"}, "9s1m", drawn="2s")
    state = run(state, "1 discard 2s > 2 kong 2s", "2 kong 7p", "2 win")
    assert "kong_on_kong" in codes(state.outcome.hands[2])
    state = table(ANY, {2: "23m777p99s (555p) (222s)"}, "2s1m", turn=2, drawn="7p")
    state = run(state, "2 kong 7p", "2 kong 2s", "2 win")
    assert "kong_on_kong" in codes(state.outcome.hands[2])


@pytest.mark.parametrize("stock", ["2f2s1m", "2s2f1m"])
def test_a_flower_between_or_after_two_kongs_ends_what_they_began(stock):
    state = table(ANY, {2: "23m456777p22299s"}, stock, turn=2, drawn="7p")
    state = run(state, "2 kong 7p", "2 kong 2s")
    assert not state.view(2).second_kong
    after_a_kong = ["replacement"] * stock.endswith("2s1m")
    assert codes(run(state, "2 win").outcome.hands[2]) == [*after_a_kong, "self_draw"]


def test_a_discard_ends_a_run_of_kongs():
    state = table(ANY, {2: "777p222555s"}, "2s4z....", turn=2, drawn="7p")
    state = run(state, "2 kong 7p", "2 kong 2s")
    assert state.view(0).second_kong
    assert not play(state, "2 discard 4z").view(0).second_kong


def test_a_score_is_in_hong_kongs_words():
    """A snapshot of the format."""
    assert scored(hongkong(), ORPHANS + " 3f", "9s").lines("zh")[1:] == (
        ("花牌：菊", ""),
        ("正花", "1番"),
        ("十三幺", "13番"),
        ("爆棚", "-4番"),
        ("合计（128分）", "10番"),
    )
    assert tuple(scored(ANY, PLAIN + " 2f", "1m").patterns[0].name) == ("Chicken hand", "鸡糊")
    pairs = scored(hongkong(seven_pairs=4), "112233m445566p7s 2f", "7s")
    assert tuple(pairs.patterns[0].name) == ("Seven pairs", "七对子")
    assert tuple(hongkong().title) == ("Hong Kong mahjong", "港式麻雀")


KONGED = "147m258p369s1z [7777z]"


@pytest.mark.parametrize(
    ("by", "seven", "eight"),
    [
        ("heavenly", True, True),
        ("earthly", True, True),
        ("bonus_replacement", True, True),
        ("self_draw", False, True),
        ("last_tile", False, True),
        ("replacement", False, True),
        ("discard", False, False),
        ("humanly", False, False),
        ("robbed_kong", False, False),
    ],
)
def test_when_flowers_win_whatever_the_tiles(by, seven, eight):
    hand, seat = KONGED if by == "replacement" else JUNK, 0 if by == "heavenly" else 2
    for flowers, wins in ((" 123456f", False), (SEVEN, seven), (EIGHT, eight)):
        state = poised(hongkong(), hand + flowers, "5z", by)
        refusal = state.check(seat, "win")
        assert (refusal and refusal.code) == (None if wins else "not_a_win")
        assert ("win" in legal(state, seat)) is wins


def test_a_spoilt_first_draw_is_no_win_for_seven_flowers():
    state = dealt(hongkong(), {0: "7777z", 1: "1234567f"})
    assert idle(state).check(1, "win") is None
    assert idle(run(state, "0 kong 7z")).check(1, "win").code == "not_a_win"


def test_a_flower_win_may_be_declined_and_is_not_made_after_a_claim():
    state = table(hongkong(), {2: "55z" + EIGHT}, drawn="5z")
    assert run(state, "1 discard 5z > 2 pung 5z").check(2, "win").code == "not_now"
    assert not idle(poised(hongkong(), JUNK + SEVEN, "5z", "bonus_replacement")).is_over


def test_a_flower_win_shows_its_loose_tiles_and_is_paid_as_a_self_draw():
    outcome = won(hongkong(), KONGED + SEVEN, "5z", "bonus_replacement")
    score = outcome.hands[2]
    assert "".join(map(str, score.sets + score.rest)) == "[7777z]1m4m7m2p5p8p3s6s9s1z5z"
    assert paid(outcome.payments) == each_pays(16, "self_draw")


@pytest.mark.parametrize(
    ("value", "names"),
    [(2, "flower_set own_flower self_draw"), (3, "flower_set own_flower self_draw"), (4, "")],
)
def test_a_complete_hand_scores_the_better_of_its_flowers_and_its_fan(value, names):
    game = hongkong(fan={"seven_flowers": value})
    score = won(game, PLAIN + " 1234568f", "1m", "bonus_replacement").hands[2]
    assert (codes(score), score.fan) == (names.split() or ["seven_flowers"], max(value, 3))
    assert (len(score.sets), score.rest) == (5, ())


def test_two_sets_of_flowers_are_two_fan():
    score = won(hongkong(), PLAIN + EIGHT, "1m").hands[2]
    assert codes(score) == ["flower_set", "flower_set", "own_flower", "own_flower"]


def test_three_fan_cost_a_discarder_32_and_each_seat_16_on_a_self_draw():
    assert paid(won(hongkong(), CHOWS + " 37f", "1m").payments) == [(1, 2, 32, "discard")]
    assert paid(won(hongkong(), CHOWS, "1m", "self_draw").payments) == each_pays(16, "self_draw")


def test_a_win_on_the_first_discard_is_paid_by_the_dealer_alone():
    assert paid(won(hongkong(), CLOSED, "1m", "humanly").payments) == [(0, 2, 512, "discard")]


def test_the_declarer_of_a_robbed_kong_pays_the_three_shares_of_a_self_draw():
    outcome = won(hongkong(), CHOWS, "1m", "robbed_kong")
    assert paid(outcome.payments) == [(1, 2, 3 * 16, "robbed_kong")]


THREE_OPEN = "55p9s4z (123m) (456m) (234s)"
TWO_DRAGONS = "23m99s477z (555z) (666z)"


@pytest.mark.parametrize(
    ("hand", "feeds", "tile", "payer", "reason"),
    [
        (THREE_OPEN, ["0 pung 5p 4z"], "9s", 0, "twelve_tiles"),
        ("56p9s4z (123m) (456m) (234s)", ["1 chow 456p 4z"], "9s", 1, "twelve_tiles"),
        ("555p9s (123m) (456m) (234s)", ["3 kong 5p 4z"], "9s", 3, "twelve_tiles"),
        (TWO_DRAGONS, ["3 pung 7z 4z"], "1m", 3, "dragons"),
        ("55p9s3477z (555z) (666z)", ["3 pung 7z 4z", "0 pung 5p 3z"], "9s", 0, "twelve_tiles"),
        ("9s477z (123m) (555z) (666z)", ["3 pung 7z 4z"], "9s", 3, "dragons"),
        ("55p9s4z (123m) (456m) [2222s]", ["0 pung 5p 4z"], "9s", None, ""),
        ("23m99s477z (555z) [6666z]", ["3 pung 7z 4z"], "1m", None, ""),
        ("9s445z (111z) (222z) (333z)", ["0 pung 4z 5z"], "9s", 0, "twelve_tiles"),
    ],
)
def test_the_latest_to_feed_a_fourth_set_or_a_third_dragon_pays_for_a_self_draw(
    hand, feeds, tile, payer, reason
):
    outcome = fed(ANY, hand, *feeds, tile=tile)
    share = 2 * outcome.hands[2].worth
    due = each_pays(share, "self_draw") if payer is None else [(payer, 2, 3 * share, reason)]
    assert paid(outcome.payments) == due


def test_a_liability_has_no_bearing_on_a_discard():
    outcome = fed(ANY, THREE_OPEN, "0 pung 5p 4z", tile="9s", source=1)
    assert paid(outcome.payments) == [(1, 2, 4 * 2, "discard")]


def test_a_seat_answers_for_every_hand_that_it_brings_to_twelve_tiles():
    hands = {0: "5p7s", 2: THREE_OPEN, 3: "77s8p3z (789m) (123p) (456s)"}
    state = table(ANY, hands, turn=0)
    state = idle(run(state, "0 discard 5p > 2 pung 5p", "2 discard 4z"))
    state = run(state, "0 discard 7s > 3 pung 7s")
    assert [(each.seat, each.payer, each.reason) for each in state.view(1).liabilities] == [
        (2, 0, "twelve_tiles"),
        (3, 0, "twelve_tiles"),
    ]


def test_a_claimed_kong_brings_no_liability_of_its_own():
    state = table(hongkong(), {2: PLAIN}, "1m", turn=0, drawn="7p")
    outcome = run(state, "0 discard 7p > 2 kong 7p", "2 win").outcome
    assert paid(outcome.payments) == each_pays(16, "self_draw")


@pytest.mark.parametrize(
    ("tile", "due"), [("9s", [(0, 2, 768, "twelve_tiles")]), ("1s", each_pays(256, "self_draw"))]
)
def test_nobody_is_liable_for_a_flower_win_unless_the_hand_is_complete(tile, due):
    outcome = fed(hongkong(), THREE_OPEN + EIGHT, "0 pung 5p 4z", tile=tile)
    assert (codes(outcome.hands[2]), paid(outcome.payments)) == (["eight_flowers"], due)


def test_only_the_nearest_of_two_wins():
    state = table(ANY, {0: "23m123789s55566z", 3: CHOWS}, drawn="1m")
    assert run(state, "1 discard 1m > 0 win, 3 win").outcome.winners == (3,)


def test_a_robbed_second_kong_is_no_kong_on_kong():
    hands = {0: "567s1234z [8888s] (111m)", 1: CHOWS}
    state = resume(hands, 0, offer="1m", robbing=True, second_kong=True, game=HONGKONG)
    won = close(state, "1 win").outcome.hands[1]
    assert codes(won) == ["all_chows", "no_bonus", "robbed_kong"]


def test_a_complete_hand_that_scores_more_than_its_seven_flowers_keeps_its_own_fan():
    won = scored(HONGKONG, "2345678999m (111m) 1245678f", "2m", "bonus_replacement")
    assert "full_flush" in codes(won)


def test_a_win_by_flowers_alone_has_no_line_of_sets():
    rows = scored(HONGKONG, f"{JUNK} 12345678f", "5z", "self_draw").lines()
    assert len(rows) == len(["tiles", "flowers", "eight_flowers", "cap", "total"])
