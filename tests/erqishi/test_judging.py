"""Which moves a hand may make, why the others are refused, and the default action."""

import pytest

from tests.erqishi.support import READY, all_pass, claims, deal, texts
from tests.support import play


def offered(hand, card, seat=1, **options):
    """Seat 0 has discarded `card`, and `seat` holds `hand`."""
    hands = [card, "", ""]
    hands[seat] = hand
    return play(deal(*hands, **options), f"0 discard {card}")


def ate(hand, card, groups):
    return play(offered(hand, card), f"1 eat {groups}", "2 pass")


def test_only_loose_cards_can_be_discarded():
    state = deal("111s2222s333b444b555b6678Tb")
    assert texts(state.legal_actions(0)) == [f"discard {rank}b" for rank in "678T"]
    play(state, "0 discard 1s ! locked", "0 discard 2s ! locked", "0 discard 9s ! not_held")


@pytest.mark.parametrize("hand", ["3444s", "34444s"])
def test_a_kan_or_a_gun_is_not_split_for_an_eat(hand):
    play(offered(hand, "5s"), "1 eat 345s ! locked")


def test_opening_is_compulsory():
    state = offered("34555s5b", "5s")
    assert texts(state.legal_actions(1)) == ["open 5s"]
    play(state, "1 pass ! must_open", "1 pung 5s ! must_open", "1 eat 345s ! must_open")
    listed_pass = state.legal_actions(2)[-1]
    assert state.check(1, listed_pass).code == "must_open"


def test_a_seat_that_must_open_may_win_instead():
    state = offered("999b555b78b123s456s678s234b", "9b")
    assert texts(state.legal_actions(1)) == ["win", "open 9b"]


def test_a_false_win_is_never_must_open():
    play(offered("555s", "5s"), "1 win ! not_a_win")
    play(offered("555s123s678s123b456b789b99s", "5s"), "1 win ! too_few_points")


def test_a_pung_is_optional_and_needs_a_pair():
    assert claims("55s9s11b", "5s") == ["pung 5s", "pass"]
    assert claims("59s9s11b", "5s") == ["pass"]
    play(offered("5s", "5s"), "1 pung 5s ! not_held")
    play(offered("55s", "5s"), "1 open 5s ! not_held")


def test_an_eat_is_a_run_a_2_7_10_or_one_rank_in_mixed_sizes():
    assert claims("1347Ts22b3b", "2s") == ["eat 123s", "eat 234s", "eat 27Ts", "eat 2s22b", "pass"]
    assert claims("2s2b699s", "2s") == ["eat 22s2b", "pass"]
    assert claims("1347Ts22b3b", "2s", may_eat=False) == ["pass"]


@pytest.mark.parametrize("group", ["9Ts1s", "Ts12s", "12s3b", "1s23b", "124s", "111s", "1s12b"])
def test_runs_never_wrap_and_sizes_never_mix_in_them(group):
    play(offered("112349Ts123b", "1s"), f"1 eat {group} ! not_a_group")


def test_sizes_never_mix_in_a_2_7_10():
    play(offered("7sTb", "2s"), "1 eat 27sTb ! not_a_group")


def test_an_eat_lays_down_every_copy():
    state = offered("123s11b", "1s")
    play(state, "1 eat 123s ! must_lay_down", "1 eat 1s11b ! must_lay_down", "1 eat 123s, 1s11b")


def test_a_seat_that_cannot_lay_down_every_copy_cannot_eat():
    assert claims("123s99s", "1s") == ["pass"]


def test_a_group_that_holds_no_copy_may_not_be_laid_down():
    play(offered("23s678s", "1s"), "1 eat 123s, 678s ! must_lay_down")


def test_each_way_to_lay_down_is_a_move_of_its_own():
    assert claims("112233s11b699s", "1s") == [
        "pung 1s",
        "eat 11s1b, 123s",
        "eat 123s, 123s, 1s11b",
        "pass",
    ]


def test_a_lay_down_cannot_use_a_card_twice():
    play(offered("123s", "1s"), "1 eat 123s, 123s ! not_held")


@pytest.mark.parametrize(
    ("hand", "card", "groups", "banned"),
    [
        ("234s4b", "1s", "123s", "4s"),
        ("123s1b", "4s", "234s", "1s"),
        ("789b", "Tb", "89Tb", "7b"),
        ("89Ts", "7s", "789s", "Ts"),
        ("1234567s", "4s", "234s, 456s", "1s 7s"),
        ("1245s", "3s", "234s", ""),
        ("9Ts1b", "8s", "89Ts", ""),
        ("12bTs", "3b", "123b", ""),
        ("57Ts", "2s", "27Ts", ""),
        ("27s", "Ts", "27Ts", ""),
        ("4s11b", "1s", "1s11b", ""),
    ],
)
def test_the_card_beyond_the_other_end_of_an_eaten_run_must_wait(hand, card, groups, banned):
    state = ate(hand, card, groups)
    assert texts(state.view(1).banned) == banned.split()
    for held in texts(state.view(1).hand):
        play(state, f"1 discard {held}" + " ! swap_ban" * (held in banned))


def test_a_pung_bans_nothing():
    state = play(offered("114s", "1s"), "1 pung 1s", "2 pass")
    play(state, "1 discard 4s")


def test_the_ban_holds_for_one_discard_only():
    state = play(offered("234s9b88b", "1s", stock="8b"), "1 eat 123s", "2 pass", "1 discard 9b")
    assert state.view(1).banned == ()
    play(all_pass(state), "0 pass", "1 pung 8b", "2 pass", "1 discard 4s")


def test_the_ban_lapses_if_the_discard_is_skipped():
    state = play(offered("234s11112222b88b", "1s", stock="8b"), "1 eat 123s", "2 pass")
    assert state.view(1).banned == state.view(2).banned == ()
    play(state, "0 pass", "1 pung 8b", "2 pass", "1 discard 4s")


def test_a_claim_must_leave_something_to_discard():
    play(offered("111222333444555666b11s", "1s"), "1 pung 1s ! no_discard_left")
    play(offered("111222333444555666b23s", "1s"), "1 eat 123s ! no_discard_left")


def test_a_banned_card_is_nothing_to_discard():
    assert claims("2344s (1111b)", "1s") == ["pass"]
    assert claims("2345s (1111b)", "1s") == ["eat 123s", "pass"]


def test_a_claim_may_leave_nothing_when_no_discard_is_due():
    assert claims("11112222333444555b234s", "1s") == ["eat 123s", "pass"]


def test_a_claim_that_is_illegal_is_not_passed():
    state = all_pass(offered("111222333444555666b11s", "1s", pass_bars_pung=True))
    assert state.view(1).passed_pungs == ()


def test_after_a_claim_a_seat_can_only_discard():
    state = play(offered("111s222s333b555b77b888b44b6s", "7b"), "1 pung 7b", "2 pass")
    assert texts(state.legal_actions(1)) == ["discard 6s", "discard 4b"]
    play(state, "1 win ! not_now", "1 pass ! not_now", "1 pung 4b ! not_now")


def test_win_on_discard_false_leaves_only_flips_and_the_dealt_hand():
    state = offered(READY, "3b", stock="3b", win_on_discard=False)
    play(state, "1 win ! not_now", "2 win ! not_now")
    play(all_pass(state), "1 win")
    play(deal(READY + "3b", win_on_discard=False), "0 win")


def test_the_common_refusals_come_first_in_their_order():
    state = play(offered(READY, "3b"), "1 win")
    over = play(state, "2 pass")
    assert over.check(3, "nonsense", prompt=9).code == "unknown_seat"
    assert over.check(1, "nonsense", prompt=9).code == "unreadable"
    assert over.check(1, "discard 1s", prompt=9).code == "game_over"
    assert state.check(1, "discard 1s", prompt=9).code == "stale"
    assert state.check(1, "discard 1s", prompt=1).code == "already_answered"
    assert state.check(0, "discard 1s", prompt=1).code == "not_your_turn"
    play(offered(READY, "3b"), "1 discard 1s ! not_now", "1 pung 1s ! not_now")
    play(offered(READY, "3b"), "1 eat 123s ! not_now", "1 eat 33s3b ! not_held")


def test_of_two_broken_rules_the_earlier_is_named():
    play(offered("555s5b", "5s"), "1 eat 5s55b ! not_held", "1 eat 55s5b ! must_open")
    state = offered("3444s78s", "5s", seat=2)
    play(state, "2 eat 345s ! locked", "2 eat 578s ! not_next_seat")
    play(offered("3578s", "5s"), "1 eat 578s ! not_a_group")
    state = all_pass(offered("34567s", "5s", stock="5s"))
    play(state, "1 eat 345s ! must_lay_down", "1 eat 345s, 567s ! passed_card")
    play(ate("23444s", "1s", "123s"), "1 discard 4s ! locked")
    state = deal("111222333444555666b123s", stock="9s1s", discard_bars_eat=True)
    play(all_pass(play(state, "0 discard 1s"), 2), "0 eat 123s ! passed_card")


def passed(**options):
    return all_pass(offered("55s5b34s", "5s", stock="5s", **options))


KANS = [{"kind": "kan", "cards": [card] * 3, "is_open": False} for card in ("1b", "5b")]
ONE_GROUP_SHORT = {"groups": 6, "left_over": ["2b", "4b", "8b"], "locked": KANS}
"""Two kans, 27Ts, 456s, 678s and 99s9b are groups. The 8b doesn't fill the gap in 24b."""
MESSAGES = {
    "must_open": (
        lambda: offered("555s", "5s").check(1, "pass"),
        ({"card": "5s"}, "kan of Small 5, so you must open it", "五的坎"),
    ),
    "locked": (
        lambda: offered("3444s", "5s").check(1, "eat 345s"),
        ({"card": "4s"}, "Small 4 is locked in a kan or a gun. Use your loose", "四在坎或磙里"),
    ),
    "not_next_seat": (
        lambda: offered("34s", "5s", seat=2).check(2, "eat 345s"),
        ({}, "Pung, win or pass", "上家"),
    ),
    "not_a_group": (
        lambda: offered("24s", "5s").check(1, "eat 245s"),
        ({"cards": ["2s", "4s", "5s"]}, "Small 2 4 5 can't be eaten. Use a run", "二、四、五不成"),
    ),
    "must_lay_down-left": (
        lambda: offered("3455s", "5s").check(1, "eat 345s"),
        ({"cards": ["5s", "5s"]}, "leaves Small 5 ×2 in your hand. Lay down every", "还剩五、五"),
    ),
    "must_lay_down-extra": (
        lambda: offered("34s123b", "5s").check(1, "eat 345s, 123b"),
        ({"cards": ["1b", "2b", "3b"], "card": "5s"}, "Big 1 2 3 holds no Small 5", "里没有五"),
    ),
    "passed_card-eat": (
        lambda: passed().check(1, "eat 345s, 55s5b"),
        ({"card": "5s"}, "let Small 5 go earlier, so you can't eat it", "五是你的过张"),
    ),
    "passed_card-pung": (
        lambda: passed(pass_bars_pung=True).check(1, "pung 5s"),
        ({"card": "5s"}, "passed a pung of Small 5", "放过了五的碰"),
    ),
    "swap_ban": (
        lambda: ate("234s", "1s", "123s").check(1, "discard 4s"),
        ({"card": "4s"}, "Small 4 is at the other end of the run you just ate", "四这一手不能打"),
    ),
    "no_discard_left": (
        lambda: offered("111222333444555666b11s", "1s").check(1, "pung 1s"),
        ({}, "Choose another answer, or pass", "无牌可打"),
    ),
    "not_a_win": (
        lambda: offered(READY, "8b").check(1, "win"),
        (ONE_GROUP_SHORT, "seven groups", "七组"),
    ),
    "too_few_points": (
        lambda: offered(READY, "3b", stakes=[(16, 1), (20, 2)]).check(1, "win"),
        ({"hu": 15, "minimum": 16}, "has 15 hu, and this table needs 16", "只有15和，本桌16和起胡"),
    ),
    "not_held": (
        lambda: offered(READY, "3b").check(1, "pung 3b"),
        ({"cards": ["3b", "3b"]}, "still need Big 3 ×2", "还差叁、叁"),
    ),
    "not_now-other-card": (
        lambda: offered(READY, "3b").check(1, "pung 9s"),
        ({"card": "3b"}, "on offer is Big 3", "叁"),
    ),
    "not_now-after-claim": (
        lambda: ate("23s", "1s", "123s").check(1, "win"),
        ({}, "only discard", "只能打牌"),
    ),
    "not_now-no-offer": (
        lambda: deal().check(0, "pass"),
        ({}, "your turn to discard", "请打出一张牌"),
    ),
    "not_now-house-rule": (
        lambda: offered(READY, "3b", win_on_discard=False).check(1, "win"),
        ({}, "Wait for a flipped card", "请等翻出的牌"),
    ),
}


@pytest.mark.parametrize("name", MESSAGES)
def test_a_refusal_names_its_facts_and_says_what_to_do_in_both_languages(name):
    refuse, (facts, english, chinese) = MESSAGES[name]
    refusal = refuse()
    assert (refusal.code, refusal.facts) == (name.split("-")[0], facts)
    assert english in refusal.message("en")
    assert chinese in refusal.message("zh")


def test_the_default_is_to_win_where_that_is_legal():
    assert offered(READY, "3b").default_action(1).kind == "win"
    assert deal(READY + "3b").default_action(0).kind == "win"
    assert offered("999b555b78b123s456s678s234b", "9b").default_action(1).kind == "win"


def test_else_the_default_is_to_open_where_that_is_due():
    assert str(offered("555s", "5s").default_action(1)) == "open 5s"


def test_else_the_default_is_a_pass_which_counts_like_any_other():
    state = offered("55s5b34s", "5s")
    assert state.default_action(1).kind == "pass"
    assert texts(state.expire().view(1).passed_eats) == ["5s"]


def test_else_the_default_is_the_last_legal_discard():
    assert str(deal("111444777s2389Ts1255b999b").default_action(0)) == "discard 5b"
    state = ate("111222333s589Ts1345b666b", "2b", "234b")
    assert str(state.default_action(1)) == "discard 1b"
