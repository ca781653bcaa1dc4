"""The facts of a hand that is no win: its groups, and the cards left over."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from cardrules import IllegalAction, erqishi

GAME = erqishi.game()


def how_far(hand, card):
    with pytest.raises(IllegalAction) as raised:
        GAME.score(hand, card)
    if raised.value.refusal.code == "too_few_points":
        return 7, []
    facts = raised.value.refusal.facts
    return facts["groups"], facts["left_over"]


def test_beside_a_four_the_pair_is_a_group():
    assert how_far("1111b 333b 555b 777b 999b TTs 14s", "8s") == (6, ["1s", "4s", "8s"])


def test_a_card_that_opens_a_kan_is_not_left_over():
    assert how_far("111b 333b 555b 777b 999b TTs 148s", "1b") == (6, ["1s", "4s", "8s"])


def test_with_no_four_a_pair_is_left_over():
    assert how_far("111b 333b 555b 777b 999b 123s 88s", "5s") == (6, ["5s", "8s", "8s"])


@cache
def is_a_group(three):
    return GAME.classify(three) is not None


@cache
def most_groups(cards):
    """By trying every three that the first card could be in, and leaving it out."""
    if len(cards) < 3:
        return 0
    first, *rest = cards
    found = [most_groups(tuple(rest))]
    for two in set(combinations(rest, 2)):
        if is_a_group((first, *two)):
            found.append(1 + most_groups(tuple(sorted((Counter(rest) - Counter(two)).elements()))))
    return max(found)


@pytest.mark.parametrize("seed", range(20))
def test_no_other_grouping_leaves_fewer_cards(seed):
    *hand, card = cards = random.Random(seed).sample(GAME.cards * 2, 21)
    groups, left_over = how_far(hand, card)
    assert groups == most_groups(tuple(sorted(cards)))
    assert len(left_over) == 21 - 3 * groups
