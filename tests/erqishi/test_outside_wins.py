"""Wins and hu, against other people's engines of the sister games."""

import json

from cardrules import erqishi
from tests.erqishi.support import rules
from tests.support import outside_data


def verdict(case):
    hand, card, house = case["hand"], case["card"], rules(**case["options"])
    wins = erqishi.is_win(hand, card, rules=house)
    return wins, erqishi.score(hand, card, rules=house).hu if wins else None


def test_hands_win_with_the_hu_that_other_programs_give_them():
    hands = list(
        map(json.loads, outside_data("erqishi_wins.jsonl").read_text("utf-8").splitlines())
    )
    assert {case["win"] for case in hands} == {True, False}
    assert list(map(verdict, hands)) == [(case["win"], case["hu"]) for case in hands]
