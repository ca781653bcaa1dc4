"""Refusals: their codes, their order and their words."""

import pytest

from cardrules import mahjong
from tests.mahjong.support import CHICKEN, KINDS, deal, idle, legal, run
from tests.mahjong.tables import JUNK
from tests.mahjong.written import resume
from tests.support import cases, play

HAND = "12389m13456p124z"


def offered(tile, hand=HAND, **options):
    """Seats 1 and 2 both hold `hand`, and seat 0 has discarded `tile`."""
    return play(deal({0: tile, 1: hand, 2: hand}, **options), f"0 discard {tile}")


@pytest.mark.parametrize(
    ("tile", "step"),
    [
        ("2p", "1 discard 1m ! not_now"),
        ("2p", "1 chow 123m ! not_now"),
        ("2p", "1 pung 1z ! not_now"),
        ("2p", "1 kong 7z ! not_now"),
        ("1z", "1 pung 1z ! not_held"),
        ("1z", "1 kong 1z ! not_held"),
        ("7p", "1 chow 789p ! not_held"),
        ("7p", "2 chow 789p ! not_held"),
        ("7p", "1 chow 779p ! not_held"),
        ("7p", "2 chow 567p ! not_next_seat"),
        ("7p", "2 chow 467p ! not_next_seat"),
        ("7p", "1 chow 467p ! not_a_group"),
        ("1m", "1 chow 891m ! not_a_group"),
        ("9m", "1 chow 89m1p ! not_a_group"),
        ("3z", "1 chow 123z ! not_a_group"),
        ("1m", "1 chow 112m ! not_a_group"),
        ("7p", "1 win ! not_a_win"),
        ("7p", "0 pass ! not_your_turn"),
    ],
)
def test_a_bad_answer_gets_the_first_code_that_applies(tile, step):
    play(offered(tile), step)


def test_three_alike_are_no_chow():
    play(deal({0: "5m", 1: "55m"}), "0 discard 5m", "1 chow 555m ! not_a_group")


def test_a_second_answer_is_refused_and_the_first_stands():
    state = play(offered("7p"), "1 pass", "1 chow 567p ! already_answered", "2 pass", "3 pass")
    assert state.view(1).sets[1] == ()


def test_an_empty_stock_is_the_last_reason_to_refuse_a_set():
    state = play(idle(deal({0: HAND + "7z", 1: HAND}, last="7p"), 83), "3 discard 7p")
    play(
        state,
        "0 chow 789p ! not_held",
        "1 chow 567p ! not_next_seat",
        "0 chow 467p ! not_a_group",
        "0 chow 567p ! stock_empty",
    )


def test_with_chows_off_no_seat_may_chow_but_concealed_runs_still_win():
    play(offered("7p", chows=False), "1 chow 567p ! not_now", "2 chow 789p ! not_now")
    state = play(deal({0: "1m", 1: CHICKEN}, chows=False), "0 discard 1m")
    assert legal(state, 1) == ["win", "pass"]


@pytest.mark.parametrize(
    "step",
    [
        "0 pass ! not_now",
        "0 chow 123m ! not_now",
        "0 pung 7z ! not_now",
        "0 discard 5s ! not_held",
        "0 kong 7z ! not_held",
        "0 kong 5s ! not_held",
        "0 win ! not_a_win",
        "1 discard 1m ! not_your_turn",
    ],
)
def test_a_bad_turn_gets_the_first_code_that_applies(step):
    play(deal({0: "12389m13456p1777z"}), step)


def test_a_kong_is_added_only_to_a_pung_and_only_from_the_hand():
    state = deal({0: "5m", 1: "5567m123456789p", 2: "5m"}, "1234z")
    chowed = idle(run(state, "0 discard 5m > 1 chow 567m"), 4)
    punged = idle(run(state, "0 discard 5m > 1 pung 5m"), 4)
    for state in (chowed, punged):
        assert "kong 5m" not in legal(state, 1)
        play(state, "1 kong 5m ! not_held")


def test_every_kong_that_a_turn_allows_is_listed():
    state = run(deal({0: "5m", 1: "1111555m9999p12z"}, "3456z"), "0 discard 5m > 1 pung 5m")
    assert legal(idle(state, 4), 1)[:4] == ["kong 1m", "kong 5m", "kong 9p", "discard 1m"]


@pytest.mark.parametrize(("minimum", "code"), [(0, ""), (1, ""), (2, " ! too_few_points")])
def test_a_win_needs_the_minimum_fan(minimum, code):
    state = idle(deal({1: CHICKEN}, "1234z1m", minimum_fan=minimum), 5)
    assert ("win" in legal(state, 1)) is (not code)
    play(state, f"1 win{code}")


def test_a_false_win_is_no_win_before_it_is_too_small():
    play(offered("7p", minimum_fan=3), "1 win ! not_a_win")


def refusals():
    """One refusal in each wording, by words that its English and its Chinese must hold."""
    chowed = run(deal({0: "7p", 1: HAND}), "0 discard 7p > 1 chow 567p")
    adding = run(deal({0: "1m", 1: "111m7z"}), "0 discard 1m > 1 pung 1m", "1 discard 7z")
    last = idle(deal({3: "1111z2z", 1: "22z"}), 83)
    passed = run(deal({0: "1m", 1: "14m", 3: CHICKEN}, minimum_fan=2), "0 discard 1m")
    return {
        ("only discard", "只能打牌"): chowed.check(1, "win"),
        ("The 1 of characters is being added", "一万是加杠"): play(
            idle(adding, 3), "1 kong 1m"
        ).check(2, "pung 1m"),
        ("without chows", "不能吃"): offered("7p", chows=False).check(1, "chow 567p"),
        ("on offer is 7 of dots", "七筒"): offered("7p").check(1, "pung 1z"),
        ("needs 8 9 of dots", "八筒、九筒"): offered("7p").check(1, "chow 789p"),
        ("after the discarder", "上家"): offered("7p").check(2, "chow 567p"),
        ("4 6 7 of dots is no chow", "不是顺子"): offered("7p").check(1, "chow 467p"),
        ("no kong", "不能开杠"): last.check(3, "kong 1z"),
        ("last discard", "最后"): play(last, "3 discard 2z").check(1, "pung 2z"),
        ("winning hand", "不能胡"): offered("7p").check(1, "win"),
        ("passed a win on 1 of characters", "漏胡了一万"): play(passed, "1 discard 1m").check(
            3, "win"
        ),
        ("has 0 fan, and this table needs 2", "只有0番，本桌2番"): play(
            passed, "1 discard 4m"
        ).check(3, "win"),
    }


def test_a_refusal_is_worded_for_the_player_in_both_languages():
    for (english, chinese), refusal in refusals().items():
        assert english in refusal.message("en")
        assert chinese in refusal.message("zh")


@pytest.mark.parametrize("case", cases("mahjong_playthroughs")[4::18])
def test_check_allows_exactly_the_legal_actions(case):
    game = mahjong.game(**case["options"])
    words = [f"{verb} {tile}" for verb in ("discard", "pung", "kong") for tile in KINDS]
    words += [f"chow {low}{low + 1}{low + 2}{suit}" for suit in "mps" for low in range(1, 8)]
    actions = [game.parse_action(text) for text in ("win", "pass", *words)]
    state = game.deal(**case["deal"])
    for step, choices in zip(case["steps"], case["choices"], strict=True):
        seat = int(step[0])
        if choices > 1:
            allowed = {action for action in actions if state.check(seat, action) is None}
            assert allowed == set(state.legal_actions(seat))
        state = play(state, step)


def test_seven_pairs_on_a_discard_are_refused_in_their_own_words():
    state = resume({1: "1133m5577p2299s1z", 2: JUNK}, 0, offer="1z")
    assert "pairs" in state.check(1, "win").message("en")
    assert "pairs" not in state.check(2, "win").message("en")
