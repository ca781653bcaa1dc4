"""The legal plays of seeded hands, against trying every set of their cards."""

from itertools import combinations
from random import Random

import pytest

from cardrules import bigtwo
from tests.bigtwo import oracle
from tests.bigtwo.support import DECK, rules, texts

# Narrow decks make the rare kinds common.
DECKS = {
    "whole": DECK,
    "two-suits": [card for card in DECK if card[1] in "ds"],
    "around-the-2": [card for card in DECK if card[0] in "KA23456"],
}


def card_sets(actions):
    return sorted(sorted(texts(action.cards)) for action in actions)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("seed", range(8))
def test_the_oracle_agrees_on_the_legal_plays(deck, seed):
    draw = Random(seed)
    cards = draw.sample(DECKS[deck], 26)
    hand, mine, theirs = cards[:13], oracle.plays(cards[:13]), oracle.plays(cards[13:])
    assert card_sets(bigtwo.legal_plays(hand)) == sorted(map(sorted, mine))
    opening = bigtwo.legal_plays(hand, must_include=hand[0])
    assert card_sets(opening) == sorted(sorted(play) for play in mine if hand[0] in play)
    draw.shuffle(theirs)
    for table in {oracle.kind(play): play for play in theirs}.values():
        answers = [[], *(play for play in mine if oracle.beats(play, table))]
        assert card_sets(bigtwo.legal_plays(hand, table)) == sorted(map(sorted, answers))


@pytest.mark.parametrize("preset", bigtwo.Game.presets)
@pytest.mark.parametrize("table", [None, "8d", "7d 7c", "7d 7c 7h 8d 8c", "7d 7c 7h 7s 8d"])
def test_the_legal_plays_are_exactly_those_that_check_play_allows(preset, table):
    hand = bigtwo.parse("3s 4s 5s 6d 6c 6h 6s 2d 2s")
    position = {"rules": rules(preset=preset), "next_on_last_card": True}
    tried = ["pass", *(cards for size in range(1, 7) for cards in combinations(hand, size))]
    allowed = [move for move in tried if not bigtwo.check_play(hand, move, table, **position)]
    assert card_sets(bigtwo.legal_plays(hand, table, **position)) == sorted(
        [] if move == "pass" else sorted(texts(move)) for move in allowed
    )


def test_smaller_and_lower_plays_come_first():
    assert texts(bigtwo.legal_plays("4d 4c 4h 2d 2c")) == [
        *(f"play {card}" for card in ["4d", "4c", "4h", "2d", "2c"]),
        *(f"play {pair}" for pair in ["4d 4c", "4d 4h", "4c 4h", "2d 2c"]),
        "play 4d 4c 4h",
        "play 4d 4c 4h 2d 2c",
    ]


def test_the_pass_comes_last():
    assert texts(bigtwo.legal_plays("4d 9d 9c", "5d")) == ["play 9d", "play 9c", "pass"]


def test_the_order_of_plays_follows_the_house_suits():
    assert texts(bigtwo.legal_plays("9d 9c", "5d", rules=rules(suits="cdhs")))[0] == "play 9c"


def test_a_lead_may_be_a_flush_of_just_five_or_under_its_house_rule_four_cards():
    assert "play 3d 5d 7d 9d Jd" in texts(bigtwo.legal_plays("3d 5d 7d 9d Jd 4c"))
    plays = bigtwo.legal_plays("3d 3c 3h 3s", rules=rules(four_cards="four"))
    assert "play 3d 3c 3h 3s" in texts(plays)


def test_a_whole_hand_is_listed_once_where_dragons_are_played():
    assert texts(bigtwo.legal_plays("3d", rules=rules(dragon=True))) == ["play 3d"]
