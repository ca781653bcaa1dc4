"""Singapore's tai, and who pays."""

import pytest

from cardrules import mahjong
from tests.mahjong.support import idle, items, legal, paid, run
from tests.mahjong.tables import (
    CHOWS,
    CLOSED,
    JUNK,
    ORPHANS,
    PLAIN,
    bill,
    codes,
    each_pays,
    fed,
    poised,
    refused,
    scored,
    singapore,
    table,
    won,
)

SINGAPORE = singapore()

TAI = {
    code: tai
    for tai, names in {
        1: "dragon seat_wind round_wind own_flower flower_set animal all_animals concealed "
        "robbed_kong replacement bonus_replacement last_tile lesser_chows small_dragons",
        2: "all_pungs half_flush terminals_and_honours small_winds",
        4: "all_chows full_flush",
        13: "big_dragons big_winds all_honours all_terminals thirteen_orphans four_kongs "
        "kong_on_kong eight_flowers concealed_pungs nine_gates heavenly earthly humanly",
    }.items()
    for code in names.split()
}

EIGHT = " 12345678f"
ANY = singapore(minimum_fan=0)

# For West in the East round, whose flower 2f is not. Each has the first pattern, and the others.
SAMPLES = [
    ("dragon", "23m456p99s (234s) (777z)", "1m", "discard"),
    ("seat_wind", "23m456p99s (234s) (333z)", "1m", "discard"),
    ("round_wind", "23m456p99s (234s) (111z)", "1m", "discard"),
    ("own_flower", PLAIN + " 3f", "1m", "discard"),
    ("flower_set own_flower", PLAIN + " 1234f", "1m", "discard"),
    ("animal", PLAIN + " 1a", "1m", "discard"),
    ("all_animals animal animal animal animal", PLAIN + " 1234a", "1m", "discard"),
    ("concealed", CLOSED, "1m", "self_draw"),
    ("robbed_kong", PLAIN, "1m", "robbed_kong"),
    ("replacement", "23m456p99s (234s) [7777p]", "1m", "replacement"),
    ("bonus_replacement", PLAIN + " 2f", "1m", "bonus_replacement"),
    ("last_tile", PLAIN, "1m", "last_tile"),
    ("all_chows", CHOWS, "1m", "discard"),
    ("lesser_chows", CHOWS + " 2f", "1m", "discard"),
    ("small_dragons dragon dragon", "34m678s55666z (777z)", "5m", "discard"),
    ("all_pungs", "444m77p22s (888p) (666s)", "7p", "discard"),
    ("half_flush", "23455588s44z (789s)", "4z", "discard"),
    ("terminals_and_honours all_pungs", "999m11p11s (999s) (444z)", "1s", "discard"),
    ("small_winds half_flush seat_wind", "67p11222333z (444z)", "8p", "discard"),
    ("full_flush", "1113345678p (789p)", "9p", "discard"),
    ("big_dragons dragon dragon dragon", "456p2s555z (666z) (777z)", "2s", "discard"),
    (
        "big_winds half_flush all_pungs seat_wind round_wind",
        "7p111222z (333z) (444z)",
        "7p",
        "discard",
    ),
    ("all_honours all_pungs dragon round_wind", "2224445577z (111z)", "7z", "discard"),
    ("all_terminals all_pungs", "111m99p11199s (999m)", "9p", "discard"),
    ("thirteen_orphans", ORPHANS, "9s", "discard"),
    ("four_kongs all_pungs", "5m (2222m) (3333p) (4444s) [6666s]", "5m", "discard"),
    ("kong_on_kong replacement", "23m99s (456p) [7777p] [2222s]", "1m", "second_kong"),
    ("concealed_pungs concealed all_pungs", "222m333p5557778s", "8s", "self_draw"),
    ("nine_gates full_flush", "1112345678999p", "4p", "discard"),
    ("heavenly concealed", CLOSED, "1m", "heavenly"),
    ("earthly concealed", CLOSED, "1m", "earthly"),
    ("humanly", CLOSED, "1m", "humanly"),
    ("eight_flowers", JUNK + EIGHT, "5z", "bonus_replacement"),
]
each_sample = pytest.mark.parametrize(
    ("names", "hand", "tile", "by"), SAMPLES, ids=[row[0].split()[0] for row in SAMPLES]
)


def test_the_table_of_tai():
    assert singapore().rules.to_dict()["fan"] == TAI
    assert {row[0].split()[0] for row in SAMPLES} == set(TAI)


@each_sample
def test_all_that_fit_add_up_to_five_in_play_and_in_the_calculator(names, hand, tile, by):
    lines = sorted((code, TAI[code]) for code in names.split())
    total = sum(tai for _, tai in lines)
    (in_play,) = filter(None, won(singapore(), hand, tile, by).hands)
    for score in (in_play, scored(singapore(), hand, tile, by)):
        assert sorted((item.code, item.fan) for item in score.patterns) == lines
        assert items(score)[len(lines) :] == [("cap", 5 - total)] * (total > 5)
        assert score.fan == min(total, 5)


@each_sample
def test_the_host_can_give_each_pattern_another_value(names, hand, tile, by):
    code = names.split()[0]
    assert (code, 3) in items(scored(singapore(fan={code: 3}), hand, tile, by))


@pytest.mark.parametrize(
    ("names", "hand", "tile", "by"),
    [
        ("chicken", PLAIN, "1m", "self_draw"),
        ("chicken", CLOSED, "1m", "discard"),
        ("robbed_kong", CLOSED, "1m", "robbed_kong"),
        ("concealed", "23m456p23499s [7777p]", "1m", "self_draw"),
        ("animal animal animal", PLAIN + " 234a", "1m", "discard"),
        ("own_flower own_flower", PLAIN + " 37f", "1m", "discard"),
        # Four chows: not all of them open, and with no bonus tile.
        ("all_chows", "2345m (456p) (789p) (234s)", "2m", "discard"),
        ("chicken", "9s (123m) (456p) (789p) (234s)", "9s", "self_draw"),
        ("chicken", "9s (123m) (456p) (789p) (234s) 2f", "9s", "self_draw"),
        ("animal lesser_chows", CHOWS + " 1a", "1m", "discard"),
        # Their pair is no dragon, seat wind or round wind.
        *[("chicken", f"23m456789p{pair} (234s)", "1m", "discard") for pair in ("55z", "66z")],
        ("chicken", "23m456789p77z (234s) 2f", "1m", "self_draw"),
        ("chicken", "23m456789p33z (234s)", "1m", "discard"),
        ("chicken", "23m456789p11z (234s)", "1m", "discard"),
        ("all_chows", "23m456789p22z (234s)", "1m", "discard"),
        # On another's tile they need two waits.
        ("chicken", "13m456789p99s (234s)", "2m", "discard"),
        ("chicken", "123m456789p9s (234s) 2f", "9s", "discard"),
        ("robbed_kong", "13m456789p99s (234s)", "2m", "robbed_kong"),
        ("all_chows", "13m456789p99s (234s)", "2m", "self_draw"),
        ("all_chows", "23456m789p99s (234s)", "1m", "discard"),
        ("chicken", "12m456789p99s (234s)", "3m", "discard"),
        ("all_chows full_flush", "2345699p (789p) (123p)", "1p", "discard"),
        ("all_pungs full_flush", "2244666p (888p) (111p)", "2p", "discard"),
        ("all_pungs", "222m333p5557778s", "8s", "discard"),
        ("all_pungs concealed concealed_pungs", "222m333p5558s [7777s]", "8s", "self_draw"),
        ("all_pungs", "222m333p5558s (777s)", "8s", "self_draw"),
        ("concealed full_flush", "1112344678999p", "5p", "self_draw"),
        ("replacement", "23m99s (456p) [7777p] [2222s]", "1m", "replacement"),
    ],
)
def test_a_pattern_takes_just_what_the_rules_say(names, hand, tile, by):
    assert codes(won(ANY, hand, tile, by).hands[2]) == names.split()


def test_all_chows_counts_where_no_bonus_tiles_are_in_play():
    assert items(won(singapore(bonus_tiles="none"), CHOWS, "1m").hands[2]) == [("all_chows", 4)]


def test_seven_pairs_adds_where_it_is_on():
    score = won(singapore(seven_pairs=2), "1133557799m224z", "4z").hands[2]
    assert items(score) == [("seven_pairs", 2), ("half_flush", 2)]
    assert tuple(score.patterns[0].name) == ("Seven pairs", "七对")


def test_a_win_needs_one_tai_and_the_last_discard_earns_none():
    refusal = poised(singapore(), PLAIN, "1m", left=0).check(2, "win")
    assert refusal.code == "too_few_points"
    assert refusal.message() == "That hand has 0 tai, and this table needs 1."
    with refused("has 0 tai, and this table needs 1"):
        scored(singapore(), PLAIN, "1m", "self_draw")


@pytest.mark.parametrize(
    ("flowers", "by", "wins"),
    [
        *[(EIGHT, by, True) for by in ("heavenly", "earthly", "self_draw", "last_tile")],
        *[(EIGHT, by, False) for by in ("discard", "humanly", "robbed_kong")],
        (" 1234567f", "bonus_replacement", False),
        (" 1234567f 1a", "bonus_replacement", False),
        (EIGHT + " 1a", "self_draw", True),
    ],
)
def test_eight_flowers_win_on_any_drawn_tile_and_seven_do_not(flowers, by, wins):
    state = poised(singapore(), JUNK + flowers, "5z", by)
    assert ("win" in legal(state, 0 if by == "heavenly" else 2)) is wins


def test_a_score_is_in_tai():
    """A snapshot of the format."""
    score = scored(singapore(), ORPHANS + " 3a", "9s")
    assert score.lines("en")[1:] == (
        ("Bonus tiles: Rooster", ""),
        ("Animal", "1 tai"),
        ("Thirteen orphans", "13 tai"),
        ("Cap", "-9 tai"),
        ("Total, worth 16", "5 tai"),
    )
    assert score.lines("zh")[-2:] == (("满台", "-9台"), ("合计（16分）", "5台"))
    assert tuple(scored(ANY, PLAIN, "1m").patterns[0].name) == ("Chicken hand", "鸡胡")
    assert tuple(singapore().title) == ("Singapore mahjong", "新加坡麻将")


def shared(worth):
    """Seat 1's discard, with nobody paying for all."""
    return [(0, 2, worth, "share"), (1, 2, 2 * worth, "discard"), (3, 2, worth, "share")]


def test_a_discarder_pays_double_and_so_does_everyone_on_a_self_draw():
    assert bill(won(singapore(), CHOWS, "1m")) == shared(8)
    assert paid(won(singapore(), CHOWS, "1m", "self_draw").payments) == each_pays(16, "self_draw")


def test_a_robbed_kong_is_paid_as_a_discard():
    assert bill(won(singapore(), CHOWS, "1m", "robbed_kong")) == shared(16)


@pytest.mark.parametrize("by", ["discard", "robbed_kong", "humanly", "self_draw"])
@pytest.mark.parametrize(("style", "shares"), [("discarder", 1), ("shared", 2), ("shooter", 2)])
def test_thirteen_orphans_is_paid_as_a_self_draw(by, style, shares):
    outcome = won(singapore(discard_payment=style), "119m19p19s123456z", "7z", by)
    due = each_pays(16 * shares, "self_draw")
    if style == "shooter" and by != "self_draw":
        due = [(0 if by == "humanly" else 1, 2, 3 * 32, "discard")]
    assert paid(outcome.payments) == due


def test_another_winner_pays_for_thirteen_orphans_too():
    state = table(singapore(winners="all"), {2: ORPHANS, 3: CHOWS}, drawn="1m")
    outcome = run(state, "1 discard 1m > 2 win, 3 win").outcome
    assert paid(outcome.payments) == [
        *each_pays(32, "self_draw"),
        (0, 3, 8, "share"),
        (1, 3, 16, "discard"),
    ]


def test_nobody_pays_all_for_thirteen_orphans_on_a_fresh_tile():
    outcome = won(singapore(), "119m19p19s123456z", "7z", left=0)
    assert paid(outcome.payments) == each_pays(32, "self_draw")


NO_KONG_PAY = {"kong_payments": {"claimed": 0}}
RED = "23m456p99s477z (234s)"
"""Seat 2 pungs Red, discards North, and waits on 1m."""


@pytest.mark.parametrize(
    ("hand", "feeds", "tile", "payer", "reason"),
    [
        ("23m99s477z (555z) (666z)", ["3 pung 7z 4z"], "1m", 3, "dragons"),
        ("23m99s477z (555z) [6666z]", ["3 pung 7z 4z"], "1m", None, ""),
        ("9s445z (111z) (222z) (333z)", ["0 pung 4z 5z"], "9s", 0, "winds"),
        ("55p9s4z (123m) (456m) (234s) 1a", ["0 pung 5p 4z"], "9s", None, ""),
        # Shown tai: from 4 to 5 reaches the limit, and neither 3 to 4 nor 5 to 6 does.
        (RED + " 37f 13a", ["0 pung 7z 4z"], "1m", 0, "limit"),
        (RED + " 37f 1a", ["0 pung 7z 4z"], "1m", None, ""),
        (RED + " 37f 123a", ["0 pung 7z 4z"], "1m", None, ""),
        (RED + " 1234f 13a", ["0 pung 7z 4z"], "1m", 0, "limit"),
        ("23m456p99s777z (234s) 37f 13a", ["3 kong 7z 4z"], "1m", 3, "limit"),
        ("23m456p99s334z (234s) 37f 13a", ["0 pung 3z 4z"], "1m", 0, "limit"),
        ("23m456p99s114z (234s) 37f 13a", ["0 pung 1z 4z"], "1m", 0, "limit"),
        ("23m456p99s224z (234s) 37f 13a", ["0 pung 2z 4z"], "1m", None, ""),
        ("23m45677p99s4z (234s) 37f 13a", ["0 pung 7p 4z"], "1m", None, ""),
        # Open sets are shown, and concealed ones are not.
        ("23m456p99s477z (111z) 37f 1a", ["0 pung 7z 4z"], "1m", 0, "limit"),
        ("23m456p99s477z [1111z] 37f 1a", ["0 pung 7z 4z"], "1m", None, ""),
        ("23m456p99s111477z 37f 1a", ["0 pung 7z 4z"], "1m", None, ""),
        # The latest holds.
        ("23m99s346677z (555z) 37f 1a", ["0 pung 6z 4z", "3 pung 7z 3z"], "1m", 3, "dragons"),
        ("9s112477z (555z) (666z) 1a", ["3 pung 7z 4z", "0 pung 1z 2z"], "9s", 0, "limit"),
    ],
)
def test_the_latest_to_feed_a_great_hand_or_the_limit_pays_for_a_self_draw(
    hand, feeds, tile, payer, reason
):
    outcome = fed(singapore(**NO_KONG_PAY), hand, *feeds, tile=tile)
    share = 2 * outcome.hands[2].worth
    due = each_pays(share, "self_draw") if payer is None else [(payer, 2, 3 * share, reason)]
    assert paid(outcome.payments) == due


@pytest.mark.parametrize(
    ("options", "bonus", "round_wind", "reaches"),
    [
        ({}, "37f 1a", "west", True),
        ({}, "37f 13a", "west", True),
        ({}, "37f", "west", False),
        ({"cap": 3}, "37f", "east", True),
        ({"cap": 6}, "37f 13a", "east", False),
        ({"fan": {"animal": 2}}, "13a", "east", True),
    ],
)
def test_the_limit_is_reached_by_the_tables_own_cap_and_values(options, bonus, round_wind, reaches):
    state = table(singapore(**options), {2: f"33z {bonus}"}, drawn="3z", round_wind=round_wind)
    liabilities = run(state, "1 discard 3z > 2 pung 3z").view(0).liabilities
    assert liabilities == (mahjong.Liability(2, 1, "limit"),) * reaches


def test_a_liability_has_no_bearing_on_a_discard():
    outcome = fed(singapore(), RED + " 37f 13a", "0 pung 7z 4z", tile="1m", source=1)
    assert bill(outcome) == shared(16)


def test_nobody_is_liable_for_eight_flowers_with_no_complete_hand():
    hand = "23m99s477z (555z) (666z)" + EIGHT
    for tile, due in (("1m", [(3, 2, 96, "dragons")]), ("1s", each_pays(32, "self_draw"))):
        assert paid(fed(singapore(), hand, "3 pung 7z 4z", tile=tile).payments) == due


@pytest.mark.parametrize(
    ("left", "due"),
    [
        (7, each_pays(2, "claimed_kong") + each_pays(2, "self_draw")),
        (6, [(0, 2, 6, "claimed_kong"), (0, 2, 6, "fed_kong")]),
        (1, [(0, 2, 6, "claimed_kong"), (0, 2, 6, "fed_kong")]),
    ],
)
def test_a_late_tile_for_a_kong_pays_for_the_kong_and_for_its_replacement(left, due):
    state = table(singapore(), {2: PLAIN}, "1m", turn=0, drawn="7p", left=left)
    assert paid(run(state, "0 discard 7p > 2 kong 7p", "2 win").outcome.payments) == due


def test_a_late_kongs_feeder_comes_before_a_seat_that_was_liable():
    hand, liable = "777p9s (555z) (666z) (777z)", [{"seat": 2, "payer": 3, "reason": "dragons"}]
    for left, due in ((6, (0, 2, 96, "fed_kong")), (7, (3, 2, 96, "dragons"))):
        state = table(
            singapore(), {2: hand}, "9s", turn=0, drawn="7p", left=left, liabilities=liable
        )
        assert paid(run(state, "0 discard 7p > 2 kong 7p", "2 win").outcome.payments)[-1] == due


def test_a_late_kongs_feeder_answers_for_that_one_tile():
    state = table(singapore(), {2: PLAIN}, "2f1m", turn=0, drawn="7p", left=6)
    outcome = run(state, "0 discard 7p > 2 kong 7p", "2 win").outcome
    assert paid(outcome.payments) == [(0, 2, 6, "claimed_kong"), *each_pays(2, "self_draw")]


def test_a_late_kong_of_ones_own_costs_everyone():
    outcome = won(singapore(), "23m456p99s (234s) [7777p]", "1m", "replacement", left=2)
    assert paid(outcome.payments) == each_pays(4, "concealed_kong") + each_pays(2, "self_draw")


@pytest.mark.parametrize(
    ("hand", "tile", "reason"),
    [
        # Three open sets in the tile's suit.
        ("23m99s (456m) (789m) (555m)", "1m", "one_suit"),
        ("1m (234m) (456m) (789m) (555m)", "1m", "one_suit"),
        ("23s99m (456m) (678m) (555m)", "1s", None),
        ("23m99s (456m) (789m) (555p)", "1m", None),
        ("78m99s (456m) (345m) [2222m]", "9m", None),
        ("23456m99s (456m) (789m)", "1m", None),
        ("123m4z (111z) (222z) (555z)", "4z", "one_suit"),
        # Three open pungs or kongs of terminals, and a terminal.
        ("23m55s (111p) (999p) (1111s)", "1m", "terminals"),
        ("9m (111m) (111p) (999p) (111s)", "9m", "terminals"),
        ("23m55s (111p) (999p) (111s)", "4m", None),
        ("123m4z (111p) (999p) (111s)", "4z", None),
        ("23m55s (111p) (999p) (123s)", "1m", None),
        ("23m55s (111p) (999p) [1111s]", "1m", None),
        ("23m55s (111p) (999p) (444z)", "1m", None),
        # A dragon, to open sets of the other two.
        ("123m99s77z (555z) (6666z)", "7z", "dragons"),
        ("123m456s5z (666z) (777z)", "5z", "dragons"),
        ("123m99s66677z (555z)", "7z", None),
        ("123m99s77z (555z) [6666z]", "7z", None),
        ("123m99s44z (555z) (666z)", "4z", None),
        # An honour that reaches the limit, wherever it is used, if the hand scores the cap.
        ("123m456p99s77z (234s) 37f 13a", "7z", "limit"),
        ("123456789m7z (222m) 37f 13a", "7z", "limit"),
        ("123m456777p7z (234s) 37f 13a", "7z", None),
        ("123456m99m77z (222m) 37f 1a", "7z", None),
        ("123m456p99s77z (234s) 37f 123a", "7z", None),
        ("123456m99m22z (222m) 37f 13a", "2z", None),
        ("123m456p99s77z (111z) 37f 1a", "7z", "limit"),
        ("123m456p99s11177z 37f 1a", "7z", None),
    ],
)
def test_a_discard_that_the_open_sets_warned_of_pays_every_losers_share(hand, tile, reason):
    outcome = won(ANY, hand, tile)
    worth = outcome.hands[2].worth
    assert bill(outcome) == ([(1, 2, 4 * worth, reason)] if reason else shared(worth))


def test_a_robbed_kong_pays_for_all_as_a_discard_would():
    outcome = won(singapore(), "23m99s (456m) (789m) (555m)", "1m", "robbed_kong")
    assert bill(outcome) == [(1, 2, 4, "one_suit")]


def test_a_seat_that_pays_every_losers_share_pays_none_for_a_fellow_winner():
    hands = {2: "23m99s (456m) (789m) (555m) 1a", 3: CHOWS}
    state = table(singapore(winners="all"), hands, drawn="1m")
    assert paid(run(state, "1 discard 1m > 2 win, 3 win").outcome.payments) == [
        (1, 2, 3, "one_suit"),
        (0, 3, 8, "share"),
        (1, 3, 16, "discard"),
    ]


@pytest.mark.parametrize(
    ("left", "other", "discards", "is_fresh"),
    [
        (4, "", "", True),
        (0, "", "", True),
        (5, "", "", False),
        (4, "", "1m", False),
        (4, "(111m)", "", False),
        (4, "(123m)", "", True),
        (4, "111m", "", True),
        (4, "(555s) [6666s]", "4m", True),
    ],
)
def test_a_fresh_tile_with_fewer_than_five_left_pays_every_losers_share(
    left, other, discards, is_fresh
):
    state = table(singapore(), {0: other, 2: CHOWS}, drawn="1m", left=left, discards=discards)
    outcome = run(state, "1 discard 1m > 2 win").outcome
    assert bill(outcome) == ([(1, 2, 32, "fresh_tile")] if is_fresh else shared(8))


def test_a_robbed_tile_is_not_fresh_and_a_drawn_one_is_nobodys_fault():
    assert bill(won(singapore(), CHOWS, "1m", "robbed_kong", left=3)) == shared(16)
    outcome = won(singapore(), CHOWS, "1m", "self_draw", left=3)
    assert paid(outcome.payments) == each_pays(16, "self_draw")


def test_what_the_open_sets_warned_of_names_the_payment_before_a_fresh_tile():
    outcome = won(ANY, "23m99s (456m) (789m) (555m)", "1m", left=0)
    assert bill(outcome) == [(1, 2, 4, "one_suit")]


def test_a_deal_is_drawn_with_fifteen_tiles_left():
    state = idle(table(singapore(), {}, left=1), 2)
    assert (state.outcome.winners, state.view(0).stock_size) == ((), 0)


def test_fourteen_tiles_are_scored_on_the_tile_that_scores_least():
    assert ANY.score("123m456789p99s (234s)").fan == 0  # The 9s would be a single wait.
    assert ANY.score("123m456789p99s (234s)", by="self_draw").fan == 4
    with refused("Give the winning tile"):  # It would win on some of its tiles, but which was it?
        singapore().score("123m456789p99s (234s)")
    assert codes(ANY.score("123m456777p99s (234s) 1a")) == ["animal"]
    with refused("has 0 tai"):
        singapore().score("123m456777p99s (234s)")
    with refused("14, or 13 and the winning tile"):
        ANY.score(CHOWS)


def test_a_wind_that_is_left_out_counts_for_nothing():
    assert codes(ANY.score("23m456p99s (234s) (111z) 1f", "1m")) == ["chicken"]
    assert codes(ANY.score(CHOWS, "1m")) == ["all_chows"]


def test_singapores_all_chows_needs_no_winds_to_be_known():
    assert codes(SINGAPORE.score(CHOWS, "1m")) == ["all_chows"]


def test_singapores_all_chows_counts_the_waits_of_a_concealed_hand_too():
    assert codes(scored(SINGAPORE, "23m456789p23499s", "1m")) == ["all_chows"]
