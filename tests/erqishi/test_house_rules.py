"""Fewer doublings, what is piao, and no ban on swapping."""

import pytest

import cardrules
from cardrules import erqishi
from tests.erqishi import oracle
from tests.erqishi.support import cards, claims, deal, rules, texts
from tests.support import play

KUN_AND_PIAO = "27s (111s) (333s) (444s) (555s) (666s) (111b)"
"""With Ts it has 11 hu, and every group scores."""


@pytest.mark.parametrize(
    ("doublings", "with_piao", "without"),
    [
        (["kun", "piao"], 4, 2),
        (["piao", "kun"], 4, 2),
        (["kun"], 2, 2),
        (["piao"], 2, 1),
        ([], 1, 1),
    ],
)
def test_only_the_listed_doublings_double(doublings, with_piao, without):
    house = rules(doublings=doublings)
    score = erqishi.score(KUN_AND_PIAO, "Ts", piao=True, rules=house)
    assert (score.hu, score.stakes, list(score.doublings)) == (11, with_piao, sorted(doublings))
    assert [amount for _, amount in score.lines()].count("×2") == len(doublings)
    assert erqishi.score(KUN_AND_PIAO, "Ts", rules=house).stakes == without


@pytest.mark.parametrize(("doublings", "stakes"), [(["kun", "piao"], 4), (["kun"], 2), ([], 1)])
def test_in_play_the_stakes_follow_the_doublings(doublings, stakes):
    others = ["22277788899s222333444b", "555666777888999TTTb19s"]
    table = {"hands": [KUN_AND_PIAO, *others], "discards": [""] * 3, "piao": [True, False, False]}
    table |= {"turn": 1, "dealer": 1, "offer": "Ts", "flipped": True, "passed_eats": [""] * 3}
    state = erqishi.game(doublings=doublings).resume(table, 1)
    end = play(state, "0 win", "1 pass", "2 pass")
    assert end.outcome.scores == (2 * stakes, -stakes, -stakes)


@pytest.mark.parametrize(("held", "eaten", "run"), [("4s", "1s", "123s"), ("1s", "4s", "234s")])
@pytest.mark.parametrize("is_banned", [True, False])
def test_the_other_end_of_a_run_waits_only_under_the_swap_ban(held, eaten, run, is_banned):
    state = deal(eaten, f"23s{held}", swap_ban=is_banned)
    state = play(state, f"0 discard {eaten}", f"1 eat {run}", "2 pass")
    assert texts(state.view(1).banned) == [held] * is_banned
    assert (f"discard {held}" in texts(state.legal_actions(1))) != is_banned
    play(state, f"1 discard {held}" + " ! swap_ban" * is_banned)


def test_without_the_swap_ban_no_snapshot_has_a_banned_card():
    state = play(deal("1s", "234s"), "0 discard 1s", "1 eat 123s", "2 pass")
    snapshot = cardrules.snapshot(state) | {"options": {"swap_ban": False}}
    with pytest.raises(cardrules.Error, match="banned"):
        erqishi.game(swap_ban=False).resume(snapshot)


def test_without_the_swap_ban_that_card_is_something_to_discard():
    hand = "2344s 1111b"
    assert "eat 123s" not in claims(hand, "1s")
    assert "eat 123s" in claims(hand, "1s", rules=rules(swap_ban=False))


@pytest.mark.parametrize(
    ("scoring", "points", "is_piao"),
    [
        ("456s", {}, True),
        ("777b", {}, False),
        ("27Tb", {}, False),
        ("123b", {}, True),
        ("123b", {"123": (3, 6)}, False),
        ("777b", {"kan": (3, 0)}, True),
    ],
)
def test_a_dealt_hand_is_piao_if_it_holds_no_group_that_scores(scoring, points, is_piao):
    dealt = f"{scoring} 11456889s 44556689b 9s"
    for hand in (dealt, f"{dealt} 9b"):
        assert erqishi.is_piao(hand, rules=rules(points=points)) == is_piao


def test_is_piao_and_each_seats_view_agree_with_the_oracle_on_dealt_hands():
    found = set()
    for seed in range(60):
        state = erqishi.game().deal(seed)
        for seat, hand in enumerate(state.dealt["hands"]):
            expected = oracle.is_piao(cards(hand), {})
            assert erqishi.is_piao(hand) == state.view(seat).piao == expected
            found.add(expected)
        assert not state.view(None).piao
    assert found == {True, False}


@pytest.mark.parametrize("hand", ["1122334455667788991s", "112233445566778899TTs11b", KUN_AND_PIAO])
def test_is_piao_takes_only_a_hand_as_it_was_dealt(hand):
    with pytest.raises(cardrules.Error, match="20 or 21 cards, with none in brackets"):
        erqishi.is_piao(hand)
