"""The library against the oracle, on seeded hands that are built to be near a win."""

import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from cardrules import erqishi
from cardrules.core.cards import together
from cardrules.erqishi.search import whole_groups
from tests.erqishi import oracle
from tests.erqishi.oracle import KINDS
from tests.erqishi.soak import HOUSES, as_move
from tests.erqishi.support import rules, texts

EATABLE = [three for three in combinations_with_replacement(KINDS, 3) if oracle.eaten_as(three)]


def seven_groups(rng):
    """They crowd around a few ranks, so that a hand can often be read in several ways."""
    low = rng.randint(1, 6)
    near = [three for three in EATABLE if low <= oracle.rank(three[0]) <= low + 3]
    sizes = rng.choice([[], [], [], [4, 2], [4, 2], [4, 4, 2], [4, 4, 4, 2]])
    groups = [(rng.choice(KINDS),) * size for size in sizes]
    while len(groups) < 7:
        scoring = [(rng.choice(KINDS),) * 3, tuple(each + rng.choice("sb") for each in "27T")]
        group = rng.choice([*scoring, rng.choice(near), rng.choice(near)])
        if len(set(group)) == 1 or oracle.eaten_as(group):
            groups.append(group)
    return groups


def near_win(rng):
    """A hand, its table and a card that would win, had one card not sometimes been changed."""
    while True:
        groups = seven_groups(rng)
        laid = [group for group in groups[:-1] if len(group) > 2 and rng.random() < 0.25]
        hand = [card for group in oracle.without(groups, laid) for card in group]
        rng.shuffle(hand)
        card = hand.pop()
        if rng.random() < 0.3:
            hand[0] = rng.choice(KINDS)
        _, table = oracle.after_claim([c for group in laid for c in group], [], card, laid)
        copies = Counter([card, *hand, *(each for group in laid for each in group)])
        if max(copies.values()) <= 4 and oracle.beyond_due_count(hand, table) == 0:
            return hand, table, card


def written(hand, table):
    return "".join(hand) + "".join(f"({''.join(cards)})" for _, cards in table)


@pytest.mark.parametrize("house", range(len(HOUSES)))
def test_wins_hu_and_stakes_agree_with_the_oracle(house):
    rng, options, wins = random.Random(house), HOUSES[house], 0
    table_rules = rules(**options)
    for _ in range(200):
        hand, table, card = near_win(rng)
        text = written(hand, table)
        piao = oracle.is_piao(hand, options) and all(kind != "open" for kind, _ in table)
        expected = oracle.best(hand, table, card, options, piao)
        assert erqishi.is_win(text, card, rules=table_rules) == bool(expected), (text, card)
        if expected:
            score = erqishi.score(text, card, piao=piao, rules=table_rules)
            assert (score.stakes, score.hu) == expected, (text, card)
            shown = [each for item in score.groups for each in texts(item.group.cards)]
            assert sorted(shown) == sorted([*texts(erqishi.parse(text)), card])
            wins += 1
    assert 50 < wins < 150


def test_waits_agree_with_the_oracle():
    rng, several = random.Random(4), 0
    for _ in range(40):
        hand, table, _ = near_win(rng)
        text = written(hand, table)
        possible = [card for card in KINDS if text.count(card) < 4]
        expected = [card for card in possible if oracle.best(hand, table, card, {})]
        assert texts(erqishi.waits(text)) == expected, text
        several += len(expected) > 1
    assert several > 10


def test_the_ways_to_lay_down_agree_with_the_oracle():
    rng, lengths = random.Random(5), Counter()
    for _ in range(400):
        hand, table, _ = near_win(rng)
        text, card = written(hand, table), rng.choice(hand)
        if text.count(card) < 4:
            may_win = oracle.best(hand, table, card, {})
            expected = oracle.answers(hand, table, card, may_win=may_win, may_pung=1, may_eat=1)
            found = erqishi.claims(text, card, may_eat=True)
            assert sorted(map(as_move, found)) == sorted(expected), (text, card)
            lengths.update(len(laid) for verb, laid in expected if verb == "eat")
    assert min(lengths[1], lengths[2], lengths[3]) > 5


def test_the_whole_groups_of_a_hand_are_those_that_it_has_every_card_of():
    found = whole_groups(together(erqishi.parse("1237Ts59b")))
    assert sorted(str(group) for _, group in found) == ["123s", "27Ts"]
