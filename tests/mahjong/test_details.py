"""The edges of mahjong's rules: cases that differ from a commoner one by a single condition."""

import re
from itertools import pairwise

import pytest
from attrs import evolve

import cardrules
from cardrules import Error, mahjong
from cardrules.core.cards import together
from cardrules.mahjong.dealing import possible_endings
from cardrules.mahjong.shapes.distance import lacking_with_any_copies
from tests.mahjong.support import CHICKEN, close, paid, rules, score, texts
from tests.mahjong.tables import (
    CHOWS,
    JUNK,
    codes,
    hongkong,
    refused,
    scored,
    singapore,
)
from tests.mahjong.written import resume, table
from tests.support import play
from tests.tables import refuses, through_json

GUANGDONG, HONGKONG, SINGAPORE = mahjong.game(), hongkong(), singapore()
WON = "1" + CHICKEN
TWO_KONGS = "123m456p99s [2222s] (7777p)"
REPLACED = {"drawn": "1m", "replacement": True}


def scored_with(**keywords):
    usual = {"by": "discard", "seat_wind": "south", "round_wind": "east"}
    return mahjong.score(CHICKEN, "1m", **usual | keywords)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: scored_with(seat_wind="up"), "seat_wind"),
        (lambda: scored_with(round_wind=0), "round_wind"),
        (lambda: scored_with(second_kong=1), "second_kong"),
        (lambda: mahjong.claims(CHICKEN, "1m", next_seat=1), "next_seat"),
        (lambda: mahjong.claims(CHICKEN, "1m", next_seat=True, stock_empty=0), "stock_empty"),
        (lambda: mahjong.settle({1: 0}, by="discard", source=4), "source"),
        (lambda: mahjong.settle({1: 0}, by="self_draw", liable=4), "liable"),
        (lambda: mahjong.settle({1: 0}, by="self_draw", stock_size=-1), "stock_size"),
        (lambda: mahjong.settle({1: 0}, by="self_draw", fresh=1), "fresh"),
        (lambda: GUANGDONG.deal(0, round_wind="up"), "round_wind"),
        (lambda: mahjong.game(worth=[]), "worth"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises(Error, match=rf"\b{name}\b"):
        call()


@pytest.mark.parametrize("calculator", [mahjong.is_win, mahjong.shanten])
def test_no_tile_can_be_wild_under_rules_that_have_none(calculator):
    with refused("5z can't be wild"):
        calculator(WON, wild="5z")


def test_one_declared_set_with_a_wild_is_refused_among_others_without():
    with refused("no declared set holds a wild"):
        mahjong.waits("23m456p99s (222s) (555z)", rules=rules(preset="tuidaohu", wild="5z"))


def test_fourteen_tiles_and_a_winning_one_are_too_many():
    with refused("The hand has 14 tiles"):
        GUANGDONG.score(WON, "1m")


def test_a_hand_has_at_most_three_winners():
    with refused("from 1 to 3"):
        score(CHICKEN, "1m", winners=4)


def test_the_floor_for_three_winners_is_no_help_towards_the_minimum():
    assert score(CHICKEN, "1m", winners=3).fan == 3
    with refused("has 0 fan"):
        score(CHICKEN, "1m", winners=3, minimum_fan=1)


def test_a_kong_robbed_by_three_is_lifted_as_a_robbed_kong():
    lifted = score(CHICKEN, "1m", "robbed_kong", winners=3).adjustments
    assert [(item.code, item.fan) for item in lifted] == [("robbed_kong", 2)]


def test_an_opening_win_needs_no_wind_in_a_rule_book():
    assert GUANGDONG.score(CHICKEN, "1m", by="heavenly").fan == 6


def test_all_pungs_adds_to_a_half_flush_even_where_all_chows_does_not():
    hand, low = "111m333m555m99m44z", {"half_flush_pungs": 0}
    assert score(hand, "9m", patterns_add=False, cap=9, fan=low).fan == 2 + 2


def test_claims_count_the_round_wind_towards_the_minimum():
    def wins(wind):
        winds = {"seat_wind": "north", "round_wind": wind, "rules": rules(minimum_fan=1)}
        return "win" in texts(mahjong.claims("23m456789p99s333z", "1m", next_seat=False, **winds))

    assert (wins("west"), wins("east")) == (True, False)


def test_claims_allow_a_set_before_the_dead_wall_and_none_once_it_is_reached():
    def answers(stock_empty):
        keys = {"next_seat": False, "stock_empty": stock_empty, "rules": rules(dead_wall=14)}
        return texts(mahjong.claims(CHICKEN, "9s", **keys))

    assert (answers(False), answers(True)) == (["pung 9s", "pass"], ["pass"])


@pytest.mark.parametrize("tiles", ["1m", "112m", "1112m"])
def test_tiles_that_are_not_two_to_four_alike_or_a_run_are_no_group(tiles):
    assert mahjong.classify(tiles) is None


@pytest.mark.parametrize("hand", ["(11m)", "(111f)"])
def test_brackets_hold_neither_a_pair_nor_flowers(hand):
    with refused("hold no set"):
        mahjong.parse(hand)


def test_a_seat_can_chow_from_the_tile_that_it_has_punged():
    state = close(resume({1: "23m456789p99s (111m)"}, 0, offer="1m"), "1 chow 123m")
    assert texts(state.view(1).sets[1]) == ["(111m)", "(123m)"]
    assert [(each.kind, each.seat) for each in state.events(0)] == [("chow", 1)]


def test_a_passed_pung_bars_nothing_in_guangdong():
    assert close(resume({3: CHICKEN}, 0, offer="9s")).view(3).passed_wins == ()


def test_seven_pairs_on_a_discard_are_refused_in_their_own_words():
    state = resume({1: "1133m5577p2299s1z", 2: JUNK}, 0, offer="1z")
    assert "pairs" in state.check(1, "win").message("en")
    assert "pairs" not in state.check(2, "win").message("en")


def test_a_robbed_second_kong_is_no_kong_on_kong():
    hands = {0: "567s1234z [8888s] (111m)", 1: CHOWS}
    state = resume(hands, 0, offer="1m", robbing=True, second_kong=True, game=HONGKONG)
    won = close(state, "1 win").outcome.hands[1]
    assert codes(won) == ["all_chows", "no_bonus", "robbed_kong"]


@pytest.mark.parametrize("game", [HONGKONG, SINGAPORE])
def test_eight_flowers_do_not_win_on_a_discard(game):
    with refused("don't make a winning hand"):
        scored(game, f"{JUNK} 12345678f", "5z")


def test_a_complete_hand_that_scores_more_than_its_seven_flowers_keeps_its_own_fan():
    won = scored(HONGKONG, "2345678999m (111m) 1245678f", "2m", "bonus_replacement")
    assert "full_flush" in codes(won)


def test_a_win_by_flowers_alone_has_no_line_of_sets():
    rows = scored(HONGKONG, f"{JUNK} 12345678f", "5z", "self_draw").lines()
    assert len(rows) == len(["tiles", "flowers", "eight_flowers", "cap", "total"])


def test_singapores_all_chows_needs_no_winds_to_be_known():
    assert codes(SINGAPORE.score(CHOWS, "1m")) == ["all_chows"]


def test_three_open_dragons_give_no_warning_of_a_suited_tile():
    won = scored(SINGAPORE, "123m9s (555z) (666z) (777z)", "9s")
    due = mahjong.settle({2: won}, by="discard", source=1, rules=SINGAPORE.rules)
    assert paid(due) == [(0, 2, 16, "share"), (1, 2, 32, "discard"), (3, 2, 16, "share")]


def test_a_concealed_kong_of_dragons_makes_nobody_liable():
    won = score("123m9s (555z) (666z) [7777z]", "9s", "self_draw")
    with refused("Nobody is liable for dragons"):
        mahjong.settle({2: won}, by="self_draw", liable=0, liable_for="dragons")


def test_one_open_pung_can_be_the_set_that_reached_the_limit():
    game = singapore(cap=1)
    won = scored(game, "123m456789p9s (777z)", "9s", "self_draw")
    due = mahjong.settle({2: won}, by="self_draw", liable=0, liable_for="limit", rules=game.rules)
    assert paid(due) == [(0, 2, 6, "limit")]


@pytest.mark.parametrize(
    ("hand", "tile", "fan"),
    [
        ("111222m33m5z999p7s", "7s", {"all_pungs": 2}),
        ("12m111p999s11z555z", "5z", {"all_pungs": 2}),
        ("66677z123m99p555z", "9p", {"small_dragons": 3}),
        ("111999m11199p55z", "5z", {"all_terminals": 6}),
        ("1199m1199p1199s5z", "5z", {"all_terminals": 6}),
        ("11122233344z55z", "5z", {"all_honours": 6}),
        ("11m11122233344z", "5z", {"half_flush": 2}),
        ("19m19p19s1234z555z", "5z", {"thirteen_orphans": 4}),
    ],
)
def test_wilds_are_read_in_the_way_that_scores_most(hand, tile, fan):
    won = score(hand, tile, "self_draw", preset="tuidaohu", wild="5z", fan=fan)
    assert won.fan == sum(fan.values())


def test_a_wild_does_not_mend_thirteen_orphans_with_two_pairs():
    with refused("don't make a winning hand"):
        score("1199m19p19s1234z5z", "6z", "self_draw", preset="tuidaohu", wild="5z")


@pytest.mark.parametrize("options", [{}, {"preset": "tuidaohu", "wild": "5z"}])
def test_a_declared_set_puts_thirteen_orphans_out_of_reach(options):
    """With no two tiles together, each of three sets lacks two tiles, and the pair one."""
    assert mahjong.shanten("19m19p19s1234z (456m)", rules=rules(**options)) == 3 * 2 + 1 - 1


def test_a_finished_deal_shows_nothing_of_the_kong_that_was_in_hand():
    for keys in ({"kong_feeder": 0}, {"second_kong": True}):
        state = resume({1: TWO_KONGS}, 1, **REPLACED, **keys)
        before, after = state.view(2), play(state, "1 win").view(2)
        assert before == evolve(before, way="replacement", **keys)
        assert (after.way, after.kong_feeder, after.second_kong) == (None, None, False)


@pytest.mark.parametrize(
    ("hand", "keys", "key", "cause"),
    [
        (TWO_KONGS, {"kong_feeder": 0, "second_kong": True}, "kong_feeder", "drawn replaces"),
        ("123m456p99s (2222s) (777p)", {"kong_feeder": 0}, "kong_feeder", "no open kong"),
    ],
)
def test_a_kongs_feeder_fed_the_last_set_and_that_is_no_second_kong(hand, keys, key, cause):
    refuses(GUANGDONG, table({1: hand}, 1, **REPLACED, **keys), key, cause)


def test_a_third_kong_can_be_a_second_kong_too():
    state = resume({1: "123m99s [4444p] [2222s] (7777p)"}, 1, second_kong=True, **REPLACED)
    assert state.view(0).second_kong


@pytest.mark.parametrize(
    ("hands", "turn", "discards"),
    [
        ({1: WON}, 1, ["", "", "", ""]),
        ({0: WON}, 0, ["", "7z", "", ""]),
        ({0: WON, 2: "567s1234567z (333s)"}, 0, ["", "", "", ""]),
    ],
)
def test_the_dealt_fourteen_are_the_dealers_before_anything_has_happened(hands, turn, discards):
    refuses(GUANGDONG, table(hands, turn, discards=discards), "drawn", "it has drawn one")


def test_the_dealt_fourteen_time_out_on_their_last_tile():
    state = resume({0: f"{JUNK} 7z"}, 0, discards=["", "", "", ""])
    assert str(state.default_action(0)) == "discard 7z"


def test_a_first_draw_that_replaces_a_flower_is_still_earthly_in_a_snapshot():
    keys = {"drawn": "1m", "bonus_replacement": True, "discards": ["7z", "", "", ""]}
    state = resume({1: f"{WON} 1f"}, 1, game=SINGAPORE, **keys)
    assert codes(play(state, "1 win").outcome.hands[1]).count("earthly") == 1


@pytest.mark.parametrize(
    ("hands", "reason"),
    [
        ({1: "123m9s (555z) (666z) [7777z]"}, "dragons"),
        ({1: "123m456p789p9s [7777z] 37f 13a"}, "limit"),
    ],
)
def test_a_concealed_kong_brings_no_liability_into_a_snapshot(hands, reason):
    liable = [{"seat": 1, "payer": 2, "reason": reason}]
    snapshot = table(hands, 0, offer="9m", liabilities=liable, game=SINGAPORE)
    refuses(SINGAPORE, snapshot, "liabilities", "can't be liable")


@pytest.mark.parametrize(
    ("shown", "amount", "reason", "is_earned"),
    [
        ("(222s)", 2, "added_kong", False),
        ("[2222s]", 2, "claimed_kong", False),
        ("[2222s]", 4, "concealed_kong", True),
        ("(2222s)", 6, "claimed_kong", True),
        ("(222s) 12a", 4, "dealt_bite", True),
    ],
)
def test_a_snapshot_has_only_the_payments_that_its_sets_can_have_earned(
    shown, amount, reason, is_earned
):
    made = [{"payer": 0, "payee": 1, "amount": amount, "reason": reason}]
    snapshot = table({1: f"123m456789p99s {shown}"}, 1, drawn="1m", payments=made, game=SINGAPORE)
    if is_earned:
        assert paid(SINGAPORE.resume(snapshot).view(0).payments) == [(0, 1, amount, reason)]
    else:
        refuses(SINGAPORE, snapshot, "payments", "can't have paid")


def test_a_views_payments_and_liabilities_can_be_copied_into_a_snapshot():
    game = mahjong.game(kong_payments={"added": 1})
    lists = {
        "payments": [{"payer": 0, "payee": 1, "amount": 1, "reason": "added_kong"}],
        "liabilities": [{"seat": 1, "payer": 2, "reason": "twelve_tiles"}],
    }
    state = resume({1: "9s (123m) (456m) (789p) (5555p)"}, 0, offer="9m", game=game, **lists)
    shown = state.view(0).to_dict()
    assert "twelve_tiles" in shown["liabilities"][0]["text"]
    assert game.resume(cardrules.snapshot(state) | {key: shown[key] for key in lists}) == state


def test_a_sample_never_makes_a_concealed_kong_of_wilds():
    game = mahjong.game(preset="tuidaohu", wild="7z")
    hands = {0: "123456789m1234p", 1: "[6666z] 56789p12345s"}
    dead = ["56789p", "123456789s", "12z", "345z"]  # Of 6z and 7z alone, no copy is seen.
    view = resume(hands, 0, offer="1m", discards=dead, game=game).view(0)
    for seed in range(8):
        assert texts(game.sample(view, seed).view(1).sets[1]) == ["[6666z]"]


def test_in_a_sample_the_seat_to_move_has_drawn_and_the_viewer_keeps_its_own_draw():
    state = resume({1: WON}, 1, drawn="9s")
    assert str(GUANGDONG.sample(state.view(1), 0).view(1).drawn) == "9s"
    assert through_json(GUANGDONG.sample(state.view(0), 0)).view(1).drawn


def test_a_sample_shuffles_the_unseen_flowers_into_the_stock():
    view = resume({1: WON}, 1, drawn="9s", game=HONGKONG).view(0)
    stock = cardrules.snapshot(HONGKONG.sample(view, 0))["stock"]
    assert "f" in stock[: len(stock) // 2]


@pytest.mark.parametrize("kongs", ["567s1234z [8888s]", "1234z [7777s] [8888s]"])
def test_a_kong_that_is_being_robbed_can_follow_one_kong_or_more(kongs):
    state = resume({0: f"{kongs} (111m)"}, 0, offer="1m", robbing=True, second_kong=True)
    assert state.view(1).second_kong


def test_a_win_outranks_a_kong_which_equals_a_pung_which_outranks_a_chow():
    moves = ["win", "kong 1m", "pung 1m", "chow 123m", "pass"]
    assert [GUANGDONG.compare(*pair) for pair in pairwise(moves)] == [1, 0, 1, 1]


@pytest.mark.parametrize("suit", "mps")
def test_a_win_can_use_all_four_ones(suit):
    assert mahjong.shanten(f"111123{suit}11122233z") == -1


def test_wilds_finish_seven_pairs_only_as_far_as_there_are_tiles():
    """Thirteen tiles are never a win, however many are wild."""
    assert mahjong.shanten("11m22p33s4477z555z", rules=rules(preset="tuidaohu", wild="5z")) == 0


def test_a_pung_of_the_first_discard_leaves_a_table_with_no_discards():
    state = resume({2: "123m456789p99s (222s)"}, 2, discards=["", "", "", ""])
    assert state.to_act == (2,)


def test_in_singapore_a_late_self_draw_still_falls_on_the_liable_seat():
    keys = {"liable": 0, "liable_for": "dragons", "stock_size": 2, "rules": SINGAPORE.rules}
    assert paid(mahjong.settle({2: 1}, by="self_draw", **keys)) == [(0, 2, 6, "dragons")]


def test_a_shape_that_adds_no_fan_has_a_line_with_no_amount():
    rows = score("1122446678899m", "7m", seven_pairs=2).lines()
    assert [amount for what, amount in rows if "seven pairs" in what] == [""]


def test_a_score_prints_only_its_public_fields():
    assert not re.search(r"\b_\w+=", repr(score(CHICKEN, "1m")))


def test_the_minimum_can_be_the_cap_itself():
    assert hongkong(cap=3).rules.minimum_fan == 3


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"bonus_tiles": "flowers"}, 'bonus_tiles="flowers"'),
        ({"bonus_tiles": "animals"}, 'bonus_tiles="animals"'),
        ({"wild": "5z"}, "wild"),
        ({"scoring": "hongkong", "patterns_add": False}, "patterns_add=False"),
        ({"scoring": "hongkong", "nine_gates": "any"}, 'nine_gates="any"'),
    ],
)
def test_a_refused_mixture_names_its_option_as_it_is_typed(options, named):
    with pytest.raises(Error, match=f"^{named} goes only with"):
        mahjong.game(**options)


ONE_WINNER_OR_NONE = {((), None), *(((seat,), None) for seat in range(4))}


@pytest.mark.parametrize(
    ("options", "scores", "endings"),
    [
        ({}, (0, 0, 0, 0), {((), None)}),
        ({}, (-1, 1, 0, 0), {((1,), None)}),
        ({}, (-2, 1, 1, 0), {((1, 2), 0), ((1, 2), 3)}),
        ({}, (-3, 1, 1, 1), {((1, 2, 3), 0)}),
        ({"winners": "nearest"}, (-2, 1, 1, 0), set()),
        # Where others than the winners can gain, the scores rule nobody out.
        ({"winners": "nearest", "bites": 1}, (-1, 1, 0, 0), ONE_WINNER_OR_NONE),
        ({"winners": "nearest", "kong_payments": {"added": 1}}, (-1, 1, 0, 0), ONE_WINNER_OR_NONE),
        ({"winners": "nearest", "scoring": "singapore"}, (-1, 1, 0, 0), ONE_WINNER_OR_NONE),
    ],
)
def test_the_scores_of_a_deal_tell_who_can_have_won_it(options, scores, endings):
    assert set(possible_endings(rules(**options), scores)) == endings


@pytest.mark.parametrize("hand", ["111m444p123777s5z", "19m19p19s1234z555z"])
def test_each_wild_stands_for_just_one_tile(hand):
    won = score(hand, "5z", "self_draw", preset="tuidaohu", wild="5z", fan={"all_pungs": 2})
    assert (won.fan, sum(len(each.cards) for each in won.sets)) == (0, 14)


@pytest.mark.parametrize(
    ("hand", "without"), [("111444777m111p11z", "pung"), ("123456789m123p11z", "chow")]
)
def test_with_its_kind_of_set_ruled_out_a_win_keeps_one_tile_of_each_set(hand, without):
    assert lacking_with_any_copies(together(mahjong.parse(hand)), 0, without=without) == 4 * 2


def test_singapores_all_chows_counts_the_waits_of_a_concealed_hand_too():
    assert codes(scored(SINGAPORE, "23m456789p23499s", "1m")) == ["all_chows"]


def test_a_dealer_with_no_tiles_is_refused():
    snapshot = table({0: WON}, 0, discards=["", "", "", ""])
    refuses(GUANGDONG, snapshot | {"hands": ["", *snapshot["hands"][1:]]}, "hands", "has 0 tiles")
