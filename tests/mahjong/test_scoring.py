"""Patterns, extras, the cap and the floors."""

import random
import re

import pytest

from cardrules import mahjong
from tests.mahjong import oracle
from tests.mahjong.support import (
    CHICKEN,
    KINDS,
    WINDS,
    deal,
    items,
    random_win,
    run,
    score,
    split,
    texts,
    win_by_self_draw,
    win_on_discard,
)
from tests.mahjong.tables import refused
from tests.support import cases

SAMPLES = {
    "chicken": (CHICKEN, "1m"),
    "all_chows": ("2388m123p456789s", "1m"),
    "all_pungs": ("222m333666p4499s", "4s"),
    "half_flush": ("12345699m22444z", "9m"),
    "full_flush": ("1234567892345p", "5p"),
    "half_flush_pungs": ("222444666s2244z", "4z"),
    "full_flush_pungs": ("2224446668889s", "9s"),
    "terminals_and_honours": ("111m999p111s2244z", "4z"),
    "small_dragons": ("123m456p5556667z", "7z"),
    "small_winds": ("123m1112223334z", "4z"),
    "all_honours": ("1112224445556z", "6z"),
    "all_terminals": ("111999m111p1199s", "9s"),
    "big_dragons": ("12m99p555666777z", "3m"),
    "big_winds": ("5m111222333444z", "5m"),
    "nine_gates": ("1112345678999m", "5m"),
    "thirteen_orphans": ("119m19p19s123456z", "7z"),
}
SEVEN_PAIRS = ("1144m2277p3399s5z", "5z")
MIXED_CHOWS = ("123123456789m1z", "1z")


@pytest.mark.parametrize("case", cases("mahjong_hands"))
def test_a_listed_hand_has_its_fan_or_its_waits(case):
    if "waits" in case:
        assert texts(mahjong.waits(case["hand"])) == split(case["waits"])
    else:
        arguments = {name: case[name] for name in case.keys() - {"name", "fan"}}
        assert mahjong.score(**arguments).fan == case["fan"]


@pytest.mark.parametrize("name", oracle.USUAL_FAN)
def test_a_stacked_deal_reaches_each_pattern_and_pays_two_to_the_fan(name):
    outcome, fan = win_on_discard(*SAMPLES[name]).outcome, oracle.USUAL_FAN[name]
    assert items(outcome.hands[2]) == [(name, fan)]
    assert outcome.scores == (0, -(2**fan), 2**fan, 0)


@pytest.mark.parametrize("name", oracle.USUAL_FAN)
def test_each_patterns_fan_can_be_changed(name):
    assert items(score(*SAMPLES[name], seat="west", cap=13, fan={name: 13})) == [(name, 13)]


@pytest.mark.parametrize("name", [name for name, fan in oracle.USUAL_FAN.items() if fan > 3])
def test_nothing_is_added_to_a_special_hand(name):
    assert items(win_by_self_draw(*SAMPLES[name]).outcome.hands[0]) == [
        (name, oracle.USUAL_FAN[name])
    ]


@pytest.mark.parametrize(
    ("name", "hand", "tile"),
    [
        ("all_chows", "23m456p789p222s99s", "1m"),
        ("all_pungs", "222m333666p2399s", "4s"),
        ("half_flush", "1234567892345p", "5p"),
        ("half_flush", "1112225556667z", "7z"),
        ("half_flush", "123456m99p22444z", "9p"),
        ("full_flush", "123456789234p1z", "1z"),
        ("half_flush_pungs", "2224446668889s", "9s"),
        ("terminals_and_honours", "111999m111p1199s", "9s"),
        ("terminals_and_honours", "1112225556667z", "7z"),
        ("terminals_and_honours", "123m999p111s2244z", "4z"),
        ("small_dragons", "123m456p5556661z", "1z"),
        ("small_dragons", "123m456p1115557z", "7z"),
        ("small_dragons", "12m99p555666777z", "3m"),
        ("small_winds", "123m1112223337z", "7z"),
        ("small_winds", "123m1112225554z", "4z"),
        ("all_terminals", "111999m111p1123s", "1s"),
        ("nine_gates", "2345678999m (111m)", "5m"),
        ("nine_gates", "2345678999m [1111m]", "5m"),
    ],
)
def test_a_near_miss_is_not_the_pattern(name, hand, tile):
    assert name not in dict(items(score(hand, tile, cap=13, fan={name: 13})))


@pytest.mark.parametrize(
    ("hand", "tile"),
    [("123m456789p2347s", "7s"), ("13m456789p234s55z", "2m"), ("12m456789p234s22z", "3m")],
)
def test_all_chows_takes_any_pair_and_any_wait(hand, tile):
    assert items(score(hand, tile)) == [("all_chows", 1)]


def test_open_sets_count_like_concealed_ones():
    assert items(score("9s (123m) (456m) (456p) (789p)", "9s")) == [("all_chows", 1)]


def test_kongs_count_as_pungs():
    assert items(score("22m99s (333p) (4444s) [6666p]", "2m")) == [("all_pungs", 2)]
    assert items(score("12m99p (5555z) [6666z] (777z)", "3m")) == [("big_dragons", 6)]


def test_half_flush_adds_to_all_chows_unless_patterns_do_not_add():
    assert items(score(*MIXED_CHOWS)) == [("all_chows", 1), ("half_flush", 2)]
    assert items(score(*MIXED_CHOWS, patterns_add=False)) == [("half_flush", 2)]
    higher_chows = score(*MIXED_CHOWS, patterns_add=False, fan={"all_chows": 3})
    assert items(higher_chows) == [("all_chows", 3)]


def test_a_raised_chicken_hand_is_the_least_pattern_and_is_not_added():
    assert items(score(*SAMPLES["all_chows"], fan={"chicken": 1})) == [("all_chows", 1)]
    assert items(score(*SAMPLES["all_chows"], fan={"chicken": 2})) == [("chicken", 2)]


@pytest.mark.parametrize("place", range(4))
def test_a_pung_of_the_seat_or_round_wind_adds_one_and_can_be_both(place):
    hand, own, other = f"23m456789p99s ({str(place + 1) * 3}z)", WINDS[place], WINDS[place - 1]
    extras = [
        items(score(hand, "1m", seat=seat, round=round))[1:]
        for seat in (own, other)
        for round in (own, other)
    ]
    assert extras == [
        [("seat_wind", 1), ("round_wind", 1)],
        [("seat_wind", 1)],
        [("round_wind", 1)],
        [],
    ]


def test_in_a_deal_the_winds_follow_the_dealer_and_the_round():
    state = deal({3: "7z", 0: "1m", 1: "23m789p99s333444z"}, dealer=3, round_wind="north")
    state = run(state, "3 discard 7z", "0 discard 1m > 1 win")
    assert items(state.outcome.hands[1]) == [("chicken", 0), ("seat_wind", 1), ("round_wind", 1)]


@pytest.mark.parametrize("dragons", ["555666z", "555777z", "666777z"])
def test_each_dragon_pung_adds_one(dragons):
    assert items(score(f"23m456p99s{dragons}", "1m"))[1:] == [("dragon", 1), ("dragon", 1)]


@pytest.mark.parametrize(("cap", "cut"), [(0, -7), (3, -4), (6, -1), (7, 0), (13, 0)])
def test_the_cap_limits_an_ordinary_hand(cap, cut):
    result = score("2399m111555666z", "1m", "self_draw", seat="east", cap=cap)
    assert result.fan == 7 + cut
    assert [(item.code, item.fan) for item in result.adjustments] == [("cap", cut)] * bool(cut)


def test_the_cap_is_three():
    assert win_by_self_draw("2399m111555666z", "1m").outcome.scores == (24, -8, -8, -8)


@pytest.mark.parametrize(("cap", "fan"), [(0, 4), (4, 4), (5, 5), (6, 6), (13, 7)])
def test_a_special_hand_scores_the_higher_of_its_own_fan_and_its_capped_count(cap, fan):
    # As an ordinary hand: all pungs 2, half flush 2, self-draw 1, and a double wind.
    assert score("222444666s1144z", "1z", "self_draw", seat="east", cap=cap).fan == fan


def test_a_lowered_special_hand_gives_way_to_the_next_highest():
    lowered = score(*SAMPLES["full_flush_pungs"], fan={"full_flush_pungs": 1})
    assert items(lowered) == [("full_flush", 4)]


@pytest.mark.parametrize("suit", "mps")
@pytest.mark.parametrize("rank", "159")
@pytest.mark.parametrize("by", ["discard", "self_draw"])
def test_nine_gates_is_won_on_any_tile_of_its_suit(suit, rank, by):
    assert items(score(f"1112345678999{suit}", rank + suit, by)) == [("nine_gates", 6)]


def test_nine_gates_must_be_held_before_the_winning_tile_unless_any_form_counts():
    assert items(score("1112345578999m", "6m")) == [("full_flush", 4)]
    assert items(score("1112345578999m", "6m", nine_gates="any")) == [("nine_gates", 6)]
    assert items(score("1234567892345p", "5p", nine_gates="any")) == [("full_flush", 4)]


def test_a_dealt_nine_gates_has_no_winning_tile_to_spoil_it():
    state = run(deal({0: "11123455678999m"}, fan={"nine_gates": 9}), "0 win")
    assert items(state.outcome.hands[0]) == [("nine_gates", 9)]


def test_an_opening_win_is_named_before_a_special_hand_of_the_same_fan():
    assert items(score(*SAMPLES["big_dragons"], "earthly")) == [("earthly", 6)]


@pytest.mark.parametrize("fan", [0, 4, 13])
def test_seven_pairs_is_a_special_hand_where_it_is_on(fan):
    assert items(win_on_discard(*SEVEN_PAIRS, seven_pairs=fan).outcome.hands[2]) == [
        ("seven_pairs", fan)
    ]


def test_seven_pairs_takes_no_self_draw_and_counts_four_alike_twice():
    result = score("1111m2277p3399s5z", "5z", "self_draw", seven_pairs=4)
    assert items(result) == [("seven_pairs", 4)]
    assert texts(result.sets) == ["11m", "11m", "22p", "77p", "33s", "99s", "55z"]


def test_seven_pairs_gives_way_to_a_better_pattern_or_reading():
    assert items(score("1122446677889m", "9m", seven_pairs=3)) == [("full_flush", 4)]
    assert items(score("112233m445566p7s", "7s", seven_pairs=0)) == [("all_chows", 1)]
    assert items(score("112233m445566p7s", "7s", seven_pairs=2)) == [("seven_pairs", 2)]
    assert items(score("112233m445566p7s", "7s")) == [("all_chows", 1)]


def test_seven_pairs_of_honours_or_orphans_are_those_patterns_and_no_small_dragons():
    assert items(score("1122334455667z", "7z", seven_pairs=4)) == [("all_honours", 6)]
    assert items(score("1199m1199p55667z", "7z", seven_pairs=4)) == [("terminals_and_honours", 5)]
    assert items(score("1188m1199p55667z", "7z", seven_pairs=4)) == [("seven_pairs", 4)]


def test_seven_pairs_changes_no_other_hand():
    assert items(score(CHICKEN, "1m", seven_pairs=4)) == [("chicken", 0)]


@pytest.mark.parametrize("floor", [0, 1, 2, 3, 5])
@pytest.mark.parametrize("by", ["replacement", "last_tile", "robbed_kong"])
def test_a_floor_lifts_a_low_hand_and_may_pass_the_cap(by, floor):
    result = score("23m456789p99s [2222s]", "1m", by, floor=floor)
    assert result.fan == max(floor, 1)
    assert [item.code for item in result.adjustments] == [by] * (floor > 1)


def test_a_floor_lifts_the_best_reading():
    result = score("111222333m7s (456p)", "7s", "last_tile")
    assert items(result) == [("all_chows", 1), ("self_draw", 1), ("last_tile", 1)]


def test_a_floor_is_applied_after_the_cap():
    result = score("2399m111555666z", "1m", "last_tile", seat="east", cap=2, floor=4)
    assert items(result)[-2:] == [("cap", -5), ("last_tile", 2)]


def test_three_winners_get_the_floor_and_two_do_not():
    assert [score(CHICKEN, "1m", winners=winners).fan for winners in (1, 2, 3)] == [0, 0, 3]
    assert score(CHICKEN, "1m", winners=3, floor=2).fan == 2
    assert score(*SAMPLES["full_flush"], winners=3).fan == 4


def test_a_score_lists_the_sets_of_its_best_reading():
    as_chows = score("111222333m7s (456p)", "7s")
    assert texts(as_chows.sets) == ["(456p)", "123m", "123m", "123m", "77s"]
    assert [each.kind for each in as_chows.sets] == ["chow"] * 4 + ["pair"]
    as_pungs = score("111222333m7s (444p)", "7s")
    assert texts(as_pungs.sets) == ["(444p)", "111m", "222m", "333m", "77s"]
    (orphans,) = score(*SAMPLES["thirteen_orphans"]).sets
    assert (orphans.kind, str(orphans)) == ("orphans", "119m19p19s1234567z")


def test_a_score_is_ready_for_json():
    result = score("2m (123m) (456m) (777z) [9999m]", "2m", "self_draw").to_dict()
    assert result.pop("sets")[3] == {"kind": "pung", "cards": ["7z"] * 3, "is_open": True}
    assert result.pop("lines")[-1] == [
        {"en": "Total, worth 8", "zh": "合计（8分）", "zh-Hant": "合計（8分）"},
        {"en": "3 fan", "zh": "3番", "zh-Hant": "3番"},
    ]
    assert result == {
        "tile": "2m",
        "by": "self_draw",
        "patterns": [
            {
                "code": "half_flush",
                "name": {"en": "Half flush", "zh": "混一色", "zh-Hant": "混一色"},
                "fan": 2,
            },
            {
                "code": "self_draw",
                "name": {"en": "Self-draw", "zh": "自摸", "zh-Hant": "自摸"},
                "fan": 1,
            },
            {
                "code": "dragon",
                "name": {"en": "Dragon pung", "zh": "箭刻", "zh-Hant": "箭刻"},
                "fan": 1,
            },
        ],
        "adjustments": [
            {"code": "cap", "name": {"en": "Cap", "zh": "爆胡", "zh-Hant": "爆胡"}, "fan": -1}
        ],
        "fan": 3,
        "worth": 8,
        "value": 8,
        "share": 8,
        **{key: [] for key in ("bonus", "rest", "wilds", "horses", "hits")},
    }


def test_a_score_reads_in_both_languages():
    """A snapshot of the format."""
    result = score("23m456789p99s [2222s]", "1m", "replacement")
    assert result.lines() == (
        (
            "Sets: [2 of bamboos ×4]; 1 2 3 of characters; 4 5 6 of dots; 7 8 9 of dots; "
            "9 of bamboos ×2",
            "",
        ),
        ("Chicken hand", "0 fan"),
        ("Self-draw", "1 fan"),
        ("Floor for a replacement tile", "2 fan"),
        ("Total, worth 8", "3 fan"),
    )
    assert result.lines("zh") == (
        ("牌型：[二索二索二索二索] 一万二万三万 四筒五筒六筒 七筒八筒九筒 九索九索", ""),
        ("鸡胡", "0番"),
        ("自摸", "1番"),
        ("杠上开花", "2番"),
        ("合计（8分）", "3番"),
    )
    assert score(*SAMPLES["big_winds"]).lines("zh")[1] == ("大四喜", "6番")


def test_random_wins_under_random_rules_score_as_a_second_scorer_says():
    rng = random.Random(3)
    pools = [KINDS, KINDS[:5], KINDS[9:14] + KINDS[27:], KINDS[27:], sorted(oracle.ORPHANS)]
    pools += [split("19m19p19s"), split("123s567z"), split("789m1234z")]
    for pool in pools * 40:
        groups = random_win(rng, pool)
        declared = groups[: rng.randrange(4)]
        concealed = [tile for each in groups[len(declared) :] for tile in each]
        rng.shuffle(concealed)
        hand = "".join(concealed[1:] + [f"({''.join(each)})" for each in declared])
        by = rng.choice(["discard", "self_draw", "last_tile"])
        seat, round = rng.choices(WINDS, k=2)
        changed = {name: rng.randrange(9) for name in rng.sample(sorted(oracle.USUAL_FAN), 6)}
        options = {
            "cap": rng.randrange(12),
            "floor": rng.randrange(6),
            "patterns_add": rng.random() < 0.5,
        }
        expected = oracle.fan(
            concealed, declared, by, seat, round, **options, table=oracle.USUAL_FAN | changed
        )
        result = score(hand, concealed[0], by, seat=seat, round=round, **options, fan=changed)
        assert result.fan == expected == sum(fan for _, fan in items(result)), (hand, concealed[0])


def test_a_score_names_the_kind_of_each_set():
    sets = score("23m456p777s11z (222z)", "1m").sets
    assert [each.kind for each in sets] == ["pung", "chow", "chow", "pung", "pair"]


def test_seven_pairs_are_not_read_as_chows_with_several_pairs():
    sets = score("11223344m44p55s1z", "1z", seven_pairs=0).sets
    assert [each.kind for each in sets] == ["pair"] * 7


def test_the_floor_for_three_winners_is_no_help_towards_the_minimum():
    assert score(CHICKEN, "1m", winners=3).fan == 3
    with refused("has 0 fan"):
        score(CHICKEN, "1m", winners=3, minimum_fan=1)


def test_a_kong_robbed_by_three_is_lifted_as_a_robbed_kong():
    lifted = score(CHICKEN, "1m", "robbed_kong", winners=3).adjustments
    assert [(item.code, item.fan) for item in lifted] == [("robbed_kong", 2)]


def test_all_pungs_adds_to_a_half_flush_even_where_all_chows_does_not():
    hand, low = "111m333m555m99m44z", {"half_flush_pungs": 0}
    assert score(hand, "9m", patterns_add=False, cap=9, fan=low).fan == 2 + 2


def test_a_shape_that_adds_no_fan_has_a_line_with_no_amount():
    rows = score("1122446678899m", "7m", seven_pairs=2).lines()
    assert [amount for what, amount in rows if "seven pairs" in what] == [""]


def test_a_score_prints_only_its_public_fields():
    assert not re.search(r"\b_\w+=", repr(score(CHICKEN, "1m")))
