"""Every five-card set, against the known counts, a poker evaluator and the oracle."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
import treys

from cardrules import bigtwo
from tests.bigtwo import oracle
from tests.bigtwo.support import DECK

POKER_KINDS = {
    "Royal Flush": "straight_flush",
    "Straight Flush": "straight_flush",
    "Four of a Kind": "four_of_a_kind",
    "Full House": "full_house",
    "Flush": "flush",
    "Straight": "straight",
}


@pytest.fixture(scope="module")
def kinds():
    """Our kind for each of the five-card sets, in the order of `combinations(DECK, 5)`."""
    # Reading 2.6 million texts would take most of the time, so the hands are built ready-read.
    units = [card.packed for name in DECK for card in bigtwo.parse(name)]
    hands = map(bigtwo.Hand, map(sum, combinations(units, 5)))
    return [made and made.kind for made in map(bigtwo.classify, hands)]


@pytest.fixture(scope="module")
def plays(kinds):
    """Every play, by its size."""
    found = {
        size: [c for c in combinations(DECK, size) if bigtwo.classify(c)] for size in (1, 2, 3)
    }
    found[5] = [cards for cards, kind in zip(combinations(DECK, 5), kinds, strict=True) if kind]
    return found


def test_the_five_card_sets_give_the_known_counts(kinds):
    assert len(kinds) == 2_598_960
    assert Counter(filter(None, kinds)) == {
        "straight": 10_200,
        "flush": 5_108,
        "full_house": 3_744,
        "four_of_a_kind": 624,
        "straight_flush": 40,
    }


def test_every_five_card_set_has_the_kind_that_treys_gives(kinds):
    poker = treys.Evaluator()
    named = {
        score: POKER_KINDS.get(poker.class_to_string(poker.get_rank_class(score)))
        for score in range(1, 7463)
    }
    # `evaluate` only joins a hand to a board and calls this.
    scores = map(poker.hand_size_map[5], combinations(map(treys.Card.new, DECK), 5))
    rows = zip(combinations(DECK, 5), kinds, scores, strict=True)
    assert [cards for cards, kind, score in rows if kind != named[score]] == []


def test_there_are_19898_plays(plays):
    assert [len(plays[size]) for size in (1, 2, 3)] == [52, 78, 52]
    assert sum(map(len, plays.values())) == 19_898


@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_the_oracle_agrees_on_the_kind_and_the_order_of_every_play(plays, size):
    ladder = [(oracle.strength(cards), bigtwo.classify(cards)) for cards in plays[size]]
    assert [made.kind for _, made in ladder] == [oracle.kind(cards) for cards in plays[size]]
    ladder.sort(key=lambda rung: rung[0])
    draw = Random(size)
    far_apart = [draw.sample(ladder, 2) for _ in ladder]
    for (one, first), (other, second) in [*pairwise(ladder), *far_apart]:
        assert bigtwo.beats(first, second) == (one > other), f"{first} on {second}"
        assert bigtwo.beats(second, first) == (other > one), f"{second} on {first}"
