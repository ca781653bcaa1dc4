"""What wins, and what it is worth: hu, stakes, doublings and who pays."""

import pytest

import cardrules
from cardrules import erqishi
from tests.erqishi.support import READY, all_pass, deal, rules
from tests.support import cases, play

PIAO = "123s456s678s27b (111b) (333b) (555b)"
KUN = "111s333s27Ts27Tb44s (555s) (666s)"


def score(hand, card, piao=False, **options):
    return erqishi.score(hand, card, piao=piao, rules=rules(**options))


def items(result):
    return sorted((item.group.kind, str(item.group), item.hu) for item in result.groups)


@pytest.mark.parametrize("case", cases("erqishi_hands"))
def test_a_listed_hand_has_its_hu_and_stakes(case):
    result = erqishi.score(case["hand"], case["card"], piao=case["piao"])
    assert (result.hu, result.stakes) == (case["hu"], case["stakes"])
    assert erqishi.claims(case["hand"], case["card"], may_eat=False)[0].kind == "win"


def test_with_no_four_there_is_no_pair():
    assert not erqishi.is_win("111b555b888b123s456s99s77b6b", "6b")


def test_with_a_four_exactly_one_group_is_a_pair_of_identical_cards():
    assert erqishi.is_win("9999b123s456s678s234b345b1s", "1s")
    assert not erqishi.is_win("9999b123s456s678s234b345b1s", "1b")
    assert not erqishi.is_win("9999b123s456s678s11b55b77b9s", "9s")


def test_a_win_needs_10_hu():
    assert erqishi.is_win("111b555s123s678s456b789b99s", "9s")
    assert not erqishi.is_win("111b555s123s678s456b789b99s", "9b")


def test_a_kan_is_never_split_for_a_win():
    assert not erqishi.is_win("111b555b444s23s56s44b789b78s", "9s")


def test_a_pung_on_the_table_does_not_grow_with_the_winning_card():
    assert not erqishi.is_win("111b555b123s456s678s99s (444b)", "4b")


@pytest.mark.parametrize(
    ("kind", "ranks", "small", "big"),
    [
        ("pung", "(111{})", 1, 3),
        ("kan", "111{}", 3, 6),
        ("open", "(1111{})", 6, 9),
        ("gun", "1111{}", 9, 12),
        ("27T", "27T{}", 3, 6),
        ("27T", "(27T{})", 3, 6),
        ("123", "123{}", 0, 0),
        ("run", "234{}", 0, 0),
        ("mixed", "1s1b1{}", 0, 0),
    ],
)
def test_each_group_has_its_hu_and_points_can_change_it(kind, ranks, small, big):
    rest = "(456s) (456s) (456b) (456b) (789s) " + ("9b" if "1111" in ranks else "78b")
    for size, usual, changed in (("s", small, 20), ("b", big, 40)):
        hand = ranks.format(size) + rest
        assert score(hand, "9b", stakes=[(0, 1)]).hu == usual
        if kind not in ("run", "mixed"):
            assert score(hand, "9b", points={kind: (20, 40)}).hu == changed


@pytest.mark.parametrize(
    ("hu", "stake"),
    [(10, 1), (14, 1), (15, 2), (20, 2), (21, 4), (23, 4), (24, 6), (30, 6), (31, 10), (99, 10)],
)
def test_the_stake_rises_with_the_hu(hu, stake):
    result = score("111s456s456b789s789b234b23s", "4s", points={"kan": (hu, 0)})
    assert (result.hu, result.stake, result.stakes) == (hu, stake, stake)


def test_stakes_sets_the_steps_and_the_minimum():
    assert score(READY, "3b", stakes=[(3, 5), (15, 7), (16, 9)]).stakes == 7
    assert not erqishi.is_win(READY, "3b", rules=rules(stakes=[(16, 1)]))


def test_kun_and_piao_multiply():
    hand = "27b (444s) (111b) (333b) (555b) (666s) (27Ts)"
    plain, both = score(hand, "Tb"), score(hand, "Tb", piao=True)
    assert (plain.hu, plain.stake, plain.doublings, plain.stakes) == (20, 2, ("kun",), 4)
    assert (both.doublings, both.stakes) == (("kun", "piao"), 8)


def test_kun_counts_a_1_2_3_only_where_that_scores():
    hand = "111b555b888b666b444b999b12s"
    assert score(hand, "3s").doublings == ()
    assert score(hand, "3s", points={"123": (3, 6)}).doublings == ("kun",)


@pytest.mark.parametrize(("cap", "stakes"), [(None, 4), (1, 1), (3, 3), (4, 4), (10, 4)])
def test_the_cap_applies_after_the_doublings(cap, stakes):
    result = score(KUN, "4s", cap=cap)
    assert (result.stake, result.stakes) == (2, stakes)


def test_the_winning_card_goes_where_it_scores_most():
    # Three 2-7-10s, and not 2s22b, 7s77b and TsTTb.
    result = score("7Ts2277TTb 111b555b345s345s", "2s")
    assert (result.hu, result.stakes) == (27, 6)


def test_with_a_kan_the_winning_card_opens_it_or_joins_another_group_as_pays_best():
    hand = "999b99s111s222s333s444s555s"
    opened = score(hand, "9b")
    assert ("open", "9999b", 9) in items(opened)
    assert (opened.hu, opened.stakes) == (24, 12)
    whole = score(hand, "9b", points={"open": (0, 0)})
    assert {("kan", "999b", 6), ("mixed", "99s9b", 0)} <= set(items(whole))


def test_the_reading_that_pays_most_beats_the_one_with_most_hu():
    # The open makes kun with 17 hu. The kan, with 99s9b, has 20 hu and no kun.
    hand, points = "999b99s111s222s333s444s555s", {"kan": (3, 5), "open": (6, 2)}
    result = score(hand, "9b", points=points)
    assert (result.hu, result.stakes) == (17, 4)
    capped = score(hand, "9b", points=points, cap=2)
    assert (capped.hu, capped.stakes) == (20, 2)


def test_a_score_lists_each_group_the_stake_and_each_doubling():
    result = score(PIAO, "Tb", piao=True, cap=3)
    assert str(result.card) == "Tb"
    assert result.lines() == (
        ("Pung: (Big 1 ×3)", "3 hu"),
        ("Pung: (Big 3 ×3)", "3 hu"),
        ("Pung: (Big 5 ×3)", "3 hu"),
        ("1-2-3: Small 1 2 3", "0 hu"),
        ("Run: Small 4 5 6", "0 hu"),
        ("Run: Small 6 7 8", "0 hu"),
        ("2-7-10: Big 2 7 10", "6 hu"),
        ("Stake for 15 hu", "2"),
        ("Piao: the dealt hand had no hu", "×2"),
        ("Cap", "3"),
        ("Stakes", "3"),
    )
    assert result.lines("zh")[6:] == (
        ("二七十：贰柒拾", "6和"),
        ("15和的底分", "2"),
        ("漂", "×2"),
        ("封顶", "3"),
        ("合计", "3"),
    )
    assert score(KUN, "4s", cap=4).lines()[-2:] == (
        ("Kun: every group scores", "×2"),
        ("Stakes", "4"),
    )


@pytest.mark.parametrize(
    ("groups", "options", "is_piao"),
    [
        ("234s345s", {}, True),
        ("123s345s", {}, True),
        ("123s345s", {"points": {"123": (3, 6)}}, False),
        ("123s345s", {"points": {"123": (0, 6)}}, True),
        ("111s345s", {}, False),
        ("27Ts345s", {}, False),
        ("2s22bTsTTb", {}, False),
    ],
)
def test_piao_doubles_a_win_whose_dealt_hand_held_no_scoring_group(groups, options, is_piao):
    hand = groups + "678s99s9b345b678b11b"
    state = deal("1b", hand, stakes=[(1, 1)], **options)
    result = play(state, "0 discard 1b", "1 win", "2 pass").outcome.hands[1]
    assert (result.doublings, result.stakes) == ((("piao",), 2) if is_piao else ((), 1))


def test_a_dealt_gun_is_no_piao():
    state = play(deal("1s", "9999b123s456s678s234b345b1s"), "0 discard 1s", "1 win", "2 pass")
    assert state.outcome.hands[1].doublings == ()


def test_piao_looks_at_the_hand_as_dealt_and_not_as_it_ends():
    state = deal("1b", "Ts234s789s66s6b345b678b11b99b", stock="9b", stakes=[(1, 1)])
    state = all_pass(play(state, "0 discard 1b", "1 pung 1b", "2 pass", "1 discard Ts"))
    result = play(state, "0 pass", "1 win", "2 pass").outcome.hands[1]
    assert (result.hu, result.doublings) == (6, ())


def paid(payments):
    return [(each.payer, each.payee, each.amount, each.reason) for each in payments]


@pytest.mark.parametrize("before", [0, 1, 2])
def test_on_a_flipped_card_both_others_pay_whoever_flipped_it(before):
    state = play(deal("Tb", READY, stock="Tb" * before + "3b"), "0 discard Tb")
    outcome = play(all_pass(state, before + 1), "0 pass", "1 win", "2 pass").outcome
    assert paid(outcome.payments) == [(0, 1, 2, "flip"), (2, 1, 2, "flip")]
    assert outcome.scores == (-2, 4, -2)
    assert outcome.hands == (None, erqishi.score(READY, "3b"), None)


def test_on_a_discard_the_discarder_alone_pays_three_times_even_past_the_cap():
    state = play(deal("3b", "", READY, cap=2), "0 discard 3b", "1 pass", "2 win")
    assert paid(state.outcome.payments) == [(0, 2, 6, "discard")]
    assert "three times" in state.outcome.payments[0].message()


def test_settle_is_the_same_rule_with_no_game():
    assert paid(erqishi.settle(1, winner=0)) == [(1, 0, 1, "flip"), (2, 0, 1, "flip")]
    assert paid(erqishi.settle(4, winner=2, discarder=0)) == [(0, 2, 12, "discard")]
    assert paid(erqishi.settle(40, winner=1, discarder=2)) == [(2, 1, 120, "discard")]


@pytest.mark.parametrize(
    ("stakes", "keywords", "cause"),
    [
        (0, {"winner": 0}, "^stakes must be"),
        (True, {"winner": 0}, "^stakes must be"),
        (4_000_001, {"winner": 0}, "^stakes must be"),
        (1, {"winner": 3}, "^winner must be"),
        (1, {"winner": -1}, "^winner must be"),
        (1, {"winner": 0, "discarder": 3}, "^discarder must be"),
        (1, {"winner": 1, "discarder": 1}, r"^A seat can't win on its own discard\.$"),
    ],
)
def test_settle_refuses_what_cannot_happen(stakes, keywords, cause):
    with pytest.raises(cardrules.Error, match=cause):
        erqishi.settle(stakes, **keywords)


def test_settle_refuses_stakes_above_the_cap():
    with pytest.raises(cardrules.Error, match="No hand has 12 stakes"):
        erqishi.settle(12, winner=0, rules=rules(cap=10))


def test_settle_takes_only_stakes_that_a_hand_can_have():
    for stakes in (
        1,
        2,
        4,
        6,
        8,
        10,
        12,
        16,
        20,
        24,
        40,
    ):  # 1, 2, 4, 6 and 10, doubled up to twice.
        assert paid(erqishi.settle(stakes, winner=1, discarder=0)) == [
            (0, 1, 3 * stakes, "discard")
        ]
    with pytest.raises(cardrules.Error, match="If you mean 7 hu, give hu=7"):
        erqishi.settle(7, winner=1)
    with pytest.raises(cardrules.Error, match="No hand has 40 stakes"):
        erqishi.settle(40, winner=1, rules=rules(doublings=["kun"]))


@pytest.mark.parametrize(
    ("told", "options", "stakes"),
    [
        ({"hu": 10}, {}, 1),
        ({"hu": 20}, {}, 2),
        ({"hu": 24, "kun": True}, {}, 12),
        ({"hu": 31, "kun": True, "piao": True}, {}, 40),
        ({"hu": 31, "kun": True, "piao": True}, {"cap": 15}, 15),
        ({"hu": 15, "kun": True, "piao": True}, {"doublings": ["piao"]}, 4),
    ],
)
def test_settle_turns_hu_into_stakes(told, options, stakes):
    due = erqishi.settle(winner=0, rules=rules(**options), **told)
    assert paid(due) == [(1, 0, stakes, "flip"), (2, 0, stakes, "flip")]


FIFTEEN_HU = "111b555b27Ts456s678s99s9b24b"


def test_settle_takes_a_score():
    due = erqishi.settle(erqishi.score(FIFTEEN_HU, "3b"), winner=0, discarder=2)
    assert paid(due) == [(2, 0, 6, "discard")]


@pytest.mark.parametrize(
    ("stakes", "told", "cause"),
    [
        (None, {}, "or else its hu"),
        (None, {"hu": 9}, "has 9 hu, and this table needs 10"),
        (None, {"hu": 10, "kun": 1}, "kun must be"),
        (2, {"hu": 15}, "either stakes or those"),
        (2, {"piao": True}, "either stakes or those"),
        (erqishi.score(FIFTEEN_HU, "3b", rules=rules(cap=1)), {}, "other rules"),
        (erqishi.score(f"{FIFTEEN_HU}3b", None), {"discarder": 1}, "no discarder"),
    ],
)
def test_settle_refuses_facts_that_do_not_fit_together(stakes, told, cause):
    with pytest.raises(cardrules.Error, match=cause):
        erqishi.settle(stakes, winner=0, **told)


KANS = [{"kind": "kan", "cards": [card] * 3, "is_open": False} for card in ("1b", "5b")]
ONE_GROUP_SHORT = {"groups": 6, "left_over": ["2b", "4b", "8b"], "locked": KANS}
"""Two kans, 27Ts, 456s, 678s and 99s9b are groups. The 8b doesn't fill the gap in 24b."""


@pytest.mark.parametrize(
    ("hand", "card", "code", "facts"),
    [
        (FIFTEEN_HU, "8b", "not_a_win", ONE_GROUP_SHORT),
        ("111b555s123s678s456b789b99s", "9b", "too_few_points", {"hu": 9, "minimum": 10}),
    ],
)
def test_a_hand_that_is_no_win_gets_the_referees_refusal(hand, card, code, facts):
    with pytest.raises(cardrules.IllegalAction) as raised:
        erqishi.game().score(hand, card)
    assert (raised.value.refusal.code, raised.value.refusal.facts) == (code, facts)
