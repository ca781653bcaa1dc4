"""Options and presets: what they hold, and how a wrong one is refused."""

import re
from itertools import combinations_with_replacement, product

import pytest
from jsonschema import Draft202012Validator

import cardrules
from cardrules import bigtwo
from tests.bigtwo.support import rules

PLAIN_RUNS = ["34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA"]
CHUDADI = {
    "suits": "dchs",
    "straights": ["A2345", "23456", *PLAIN_RUNS],
    "flushes": "rank",
    "triples": True,
    "follow": "ladder",
    "bombs": False,
    "pass_locks": False,
    "last_card": "free",
    "winner_leads": True,
    "tiers": [[8, 2], [10, 3], [13, 4]],
    "doublings": ["spade_two"],
    "settlement": "pairwise",
    "seats": 4,
    "hand_size": 13,
    "four_cards": "none",
    "dragon": False,
    "spare_card": False,
    "straight_flushes": "rank",
}
DIFFERENCES = {
    "chudadi": {},
    "classic": {
        "flushes": "suit",
        "tiers": [[10, 2], [13, 3]],
        "doublings": [],
        "settlement": "winner",
    },
    "hongkong": {
        "straights": [*PLAIN_RUNS, "34562", "A3452"],
        "last_card": "liable",
        "doublings": [],
    },
    "taiwan": {
        "suits": "cdhs",
        "straights": ["A2345", *PLAIN_RUNS, "34562"],
        "flushes": "none",
        "triples": False,
        "follow": "same_kind",
        "bombs": True,
        "pass_locks": True,
        "last_card": "enforced",
        "winner_leads": False,
        "tiers": [[10, 2]],
        "doublings": ["each_two", "held_bombs", "finish"],
        "settlement": "winner",
    },
}


def test_the_default_is_the_first_of_four_presets():
    assert bigtwo.Game.presets == tuple(DIFFERENCES)
    assert cardrules.game("bigtwo") == bigtwo.game(preset="chudadi")


@pytest.mark.parametrize("preset", DIFFERENCES)
def test_a_preset_differs_from_the_default_only_as_listed(preset):
    assert rules(preset=preset).to_dict() == CHUDADI | DIFFERENCES[preset]


def test_an_option_overrides_its_preset():
    expected = CHUDADI | DIFFERENCES["taiwan"] | {"bombs": False}
    assert rules(preset="taiwan", bombs=False).to_dict() == expected


def test_the_typed_keywords_are_the_options():
    assert set(bigtwo.Options.__annotations__) == {"preset", *CHUDADI}


def test_equal_rules_are_equal_however_they_were_written():
    one = rules(doublings=["finish", "each_two"], tiers=[[9, 2]], straights=["34567"])
    other = rules(doublings=("each_two", "finish"), tiers=((9, 2),), straights=("34567",))
    assert len({one, other}) == 1


def test_any_five_ranks_in_a_row_can_be_a_straight():
    every = ["A2345", "23456", *PLAIN_RUNS, "JQKA2", "QKA23", "KA234"]
    assert list(rules(straights=every).straights) == every


@pytest.mark.parametrize(("seats", "hand_size"), [(2, 1), (2, 26), (3, 17), (4, 1), (4, 13)])
def test_any_hand_size_that_the_deck_allows_is_dealt(seats, hand_size):
    state = bigtwo.game(seats=seats, hand_size=hand_size).deal(1)
    assert (state.game.seats, state.view(None).hand_sizes) == (seats, (hand_size,) * seats)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"bomb": True},
            'Unknown option: "bomb". Did you mean "bombs"? Choose from: preset, suits',
        ),
        ({"preset": "tiawan"}, 'Did you mean "taiwan"? Choose from: chudadi, classic, hongkong'),
        ({"suits": "dchh"}, 'suits must be the letters dchs in some order, not "dchh".'),
        ({"suits": "dchsd"}, "suits must be the letters"),
        ({"suits": "dch"}, "suits must be the letters"),
        ({"suits": list("dchs")}, "suits must be the letters"),
        ({"straights": "34567"}, "straights must be a list"),
        (
            {"straights": ["34568"]},
            'straights takes five ranks in a row, like "TJQKA", not "34568"',
        ),
        ({"straights": ["3456"]}, "five ranks in a row"),
        ({"straights": ["345677"]}, "five ranks in a row"),
        ({"straights": ["345678"]}, "five ranks in a row"),
        ({"straights": [34567]}, "five ranks in a row"),
        ({"straights": ["23456", "34562"]}, "straights lists the same run twice."),
        ({"flushes": "suits"}, 'Did you mean "suit"? Choose from: rank, suit, none, poker.'),
        ({"flushes": None}, "Unknown value for flushes: None."),
        ({"triples": 1}, "triples must be True or False, not 1."),
        ({"follow": "same"}, "Choose from: ladder, same_kind."),
        ({"bombs": "false"}, "bombs must be True or False"),
        ({"pass_locks": None}, "pass_locks must be True or False"),
        ({"last_card": True}, "Choose from: free, enforced, liable."),
        ({"winner_leads": 0}, "winner_leads must be True or False"),
        ({"tiers": [(10, 3), (8, 2)]}, "The thresholds in tiers must rise."),
        ({"tiers": [(8, 0)]}, "A value in tiers must be a whole number from 1"),
        ({"tiers": [(8, 1.5)]}, "A value in tiers must be a whole number"),
        ({"tiers": [8, 2]}, "A step of tiers must be a list"),
        ({"doublings": "finish"}, "doublings must be a list"),
        ({"doublings": ["finsh"]}, 'Unknown doubling: "finsh". Did you mean "finish"?'),
        ({"doublings": ["finish", "finish"]}, "doublings lists the same doubling twice."),
        ({"settlement": "loser"}, "Choose from: pairwise, winner."),
        ({"four_cards": True}, "Choose from: none, four, two_pairs."),
        ({"dragon": 1}, "dragon must be True or False"),
        ({"spare_card": "3d"}, "spare_card must be True or False"),
        ({"seats": 1}, "seats must be a whole number from 2 to 4, not 1."),
        ({"seats": 5, "hand_size": 5}, "seats must be a whole number from 2 to 4, not 5."),
        ({"hand_size": 0}, "hand_size must be a whole number from 1"),
        ({"hand_size": True}, "hand_size must be a whole number from 1"),
        ({"hand_size": 14}, "4 seats with a hand_size of 14 need 56 cards, and the deck has 52."),
        ({"seats": 3, "hand_size": 18}, "need 54 cards"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(options, message):
    with pytest.raises(cardrules.Error, match=re.escape(message)):
        bigtwo.game(**options)


def is_taken(**options):
    try:
        return bool(bigtwo.game(**options))
    except cardrules.Error:
        return False


def test_the_schemas_of_suits_and_straights_take_just_what_the_game_takes():
    fits = {each.name: Draft202012Validator(each.schema).is_valid for each in bigtwo.game().options}
    orders = [*map("".join, product("dchs", repeat=4)), "dchs\n", "dch", "dchx"]
    assert [fits["suits"](each) for each in orders] == [is_taken(suits=each) for each in orders]
    assert sum(map(fits["suits"], orders)) == 24
    runs = ["".join(ranks) for ranks in combinations_with_replacement("3456789TJQKA2", 5)]
    assert sum(fits["straights"]([run]) for run in runs) == 13
    for run in [*runs[::20], "33333", "34567\n", "A2345", "75364", "3456"]:
        assert fits["straights"]([run]) == is_taken(straights=[run])


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ({"suits": "♣♦♥♠"}, {"suits": "cdhs"}),
        ({"straights": ["910JQK", "A2345", "678910"]}, {"straights": ["9TJQK", "A2345", "6789T"]}),
    ],
)
def test_symbols_and_tens_are_stored_in_their_usual_form(typed, stored):
    assert rules(**typed).to_dict() == CHUDADI | stored
    schemas = {each.name: each.to_dict()["schema"] for each in bigtwo.game().options}
    for name, value in typed.items():
        Draft202012Validator(schemas[name]).validate(value)


def test_suits_may_come_from_a_phone_as_emoji():
    assert rules(suits="♠\ufe0f♥\ufe0f♣\ufe0f♦\ufe0f").suits == "shcd"


@pytest.mark.parametrize(
    "wrong",
    [
        *({"suits": suits} for suits in ("♦♦♥♠", "♦chs", "♦♣♥")),
        *({"straights": runs} for runs in (["910JQ"], ["10T789"], ["9TJQK", "910JQK"])),
    ],
)
def test_symbols_and_tens_are_checked_like_letters(wrong):
    with pytest.raises(cardrules.Error, match=next(iter(wrong))):
        rules(**wrong)
