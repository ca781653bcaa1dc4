"""Known counts, and other people's hands and games. These are the slow tests."""

import json
from collections import Counter
from functools import cache
from itertools import product

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong.support import rules
from tests.support import outside_data


@cache
def holdings(ranks, size):
    """Every way to hold `size` tiles of these ranks, as digits."""
    if not ranks:
        return [""] * (size == 0)
    return [
        ranks[0] * count + rest
        for count in range(min(size, 4) + 1)
        for rest in holdings(ranks[1:], size - count)
    ]


@cache
def wins(ranks, suit, size):
    """How many holdings of one suit win, once dots fill the hand up with sets or a pair."""
    sets, pair = divmod(14 - size, 3)
    filling = "".join(rank * 3 + "p" for rank in "1357"[:sets]) + "9p" * pair
    return sum(mahjong.is_win((held and held + suit) + filling) for held in holdings(ranks, size))


def test_13259_of_the_118800_one_suit_hands_win():
    assert len(holdings("123456789", 14)) == 118_800
    assert wins("123456789", "m", 14) == 13_259


def test_11498658_hands_are_four_sets_and_a_pair():
    """Suits share no set, so the count over all 34 kinds is a product of counts suit by suit."""
    sizes = [size for size in range(15) if size % 3 != 1]
    total = 0
    for *suits, honours in product(sizes, repeat=4):
        if sum(suits) + honours == 14 and sum(size % 3 for size in (*suits, honours)) == 2:
            one, two, three = (wins("123456789", "m", size) for size in suits)
            total += one * two * three * wins("1234567", "z", honours)
    assert total == 11_498_658


@pytest.fixture(scope="module")
def majiang_core():
    """Each hand, how many it holds of each kind, and its three figures."""
    files = [outside_data(f"majiang-core/xiangting_{part}.json") for part in (1, 2, 3, 4)]
    rows = [row for file in files for row in json.loads(file.read_text("utf-8"))]
    assert len(rows) == 40_000
    return [
        (mahjong.parse("".join(row["q"])[::-1]), sorted(Counter(row["q"]).values()), row["x"])
        for row in rows
    ]


def test_shanten_agrees_with_every_hand_of_majiang_core(majiang_core):
    for hand, _, figures in majiang_core:
        assert mahjong.shanten(hand) == min(figures[:2]), hand


def test_with_seven_pairs_it_differs_only_where_four_alike_would_be_two_pairs(majiang_core):
    """That data wants seven different pairs. So it also misses that four pairs and two triplets
    are ready: break one triplet, and wait for the fourth of the other."""
    pairs = rules(seven_pairs=4)
    for hand, held, figures in majiang_core:
        if held == [2, 2, 2, 2, 3, 3]:
            assert mahjong.shanten(hand, rules=pairs) == min(*figures, 0), hand
        elif 4 not in held:
            assert mahjong.shanten(hand, rules=pairs) == min(figures), hand


def test_every_botzone_game_is_legal_and_pays_as_labelled():
    lines = outside_data("mahjong_botzone.jsonl").read_text("utf-8").splitlines()
    assert len(lines) == 16
    for line in lines:
        verdict = cardrules.audit(line)
        assert verdict.ok, verdict.message()
        outcome = verdict.state.outcome
        assert (outcome and list(outcome.scores)) == json.loads(line)["scores"]
