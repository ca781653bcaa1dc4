"""The rules with no game in progress, and what they make of impossible input."""

from itertools import combinations_with_replacement

import pytest

import cardrules
from cardrules import bigtwo, erqishi
from tests.erqishi import oracle
from tests.erqishi.support import READY, cards, claims, rules, texts

GAME = erqishi.game()


def kind(text):
    group = erqishi.classify(text)
    return group and group.kind


def test_every_three_cards_are_classified_as_the_oracle_has_them():
    eatable = 0
    for three in combinations_with_replacement(oracle.KINDS, 3):
        assert kind(three) == ("kan" if len(set(three)) == 1 else oracle.eaten_as(three))
        eatable += kind(three) not in ("kan", None)
    assert eatable == 2 * (8 + 1 + 10)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("55s", "pair"),
        ("(555s)", "pung"),
        ("5555b", "gun"),
        ("(5555b)", "open"),
        ("(T72b)", "27T"),
        ("321s", "123"),
        ("5s5b", None),
        ("5s", None),
        ("", None),
        ("1234s", None),
        ("555s5b", None),
        ("(123s) (123s)", None),
        ("123s (123s)", None),
    ],
)
def test_classify_names_one_group_and_brackets_put_it_on_the_table(text, expected):
    assert kind(text) == expected


def test_claims_come_from_the_highest_to_the_pass():
    assert claims("111b555b888b666b44s4b23s567s", "4s") == [
        "win",
        "pung 4s",
        "eat 234s, 44s4b",
        "eat 345s, 44s4b",
        "eat 44s4b, 456s",
        "pass",
    ]


def test_claims_take_the_passed_cards():
    hand = "11s1b23s699s"
    assert claims(hand, "1s") == ["pung 1s", "eat 11s1b, 123s", "pass"]
    assert claims(hand, "1s", passed_eats="1s 1s 9b") == ["pung 1s", "pass"]
    assert claims(hand, "1s", passed_pungs=["1s"]) == ["eat 11s1b, 123s", "pass"]


def test_claims_ask_whether_the_card_was_flipped_only_where_that_decides():
    house = rules(win_on_discard=False)
    assert claims(READY, "3b", may_eat=False) == ["win", "pass"]
    assert claims(READY, "3b", may_eat=False, flipped=False, rules=house) == ["pass"]
    assert claims(READY, "8b", may_eat=False, rules=house) == ["pass"]
    with pytest.raises(cardrules.Error, match="Give flipped"):
        claims(READY, "3b", may_eat=False, rules=house)
    assert claims(READY, "3b", may_eat=False, flipped=True, rules=house) == ["win", "pass"]


def test_waits_need_the_minimum_hu():
    hand = "111b555s123s678s456b789b99s"
    assert texts(erqishi.waits(hand)) == ["5s", "9s", "1b"]
    assert texts(erqishi.waits(hand, rules=rules(stakes=[(9, 1)]))) == cards("59s1369b")


def test_a_card_of_which_the_hand_has_all_four_is_no_wait():
    hand = "111b555b888b23s (456s) (456s) (44s4b)"
    assert texts(erqishi.waits(hand)) == ["1s"]


def test_no_card_means_the_dealers_21():
    assert erqishi.is_win(READY + "3b", None)
    assert not erqishi.is_win(READY + "8b", None)
    assert erqishi.score(READY + "3b", None).card is None
    assert erqishi.score("9999b123s456s678s234b345b99s", None).hu == 12


def test_a_dealer_with_several_guns_has_no_win_on_the_dealt_hand():
    assert not erqishi.is_win("1111222233334444s55678b", None)
    assert not erqishi.is_win("111122223333s444555666b", None)


def test_the_calculators_take_parsed_hands_cards_and_lists():
    hand = erqishi.parse(READY)
    (card,) = erqishi.waits(hand)
    assert erqishi.parse(hand) == erqishi.parse(hand.cards) == erqishi.parse(texts(hand)) == hand
    assert erqishi.score(hand, card) == erqishi.score(READY, "3b")


@pytest.mark.parametrize(
    ("hand", "card", "cause"),
    [
        (READY, "8b", "don't make seven groups"),
        ("111b555s123s678s456b789b99s", "9b", "has 9 hu, and this table needs 10"),
        (READY + "3b", "3b", r"has 21 cards, and its due count is 20 \(leave out the card to come"),
        ("123s", "3b", "has 3 cards, and its due count is 20"),
        ("111b555b27Ts456s678s99s9b2b", "3b", "has 19 cards, and its due count is 20"),
        ("9999b123s456s234b345b (8888s)", "1s", "has 20 cards, and its due count is 21"),
        (READY, None, "has 20 cards, and the dealer is dealt 21"),
        ("111b555b27Ts456s678s99s9b (234b)", None, r"^With no winning card .* in brackets\.$"),
        ("9999b123s456s678s234b345b1s", "9b", "9b has a fifth copy"),
        ("99b123s456s678s234b345b (999b)", "1s", "9b has a fifth copy"),
        (READY, "33b", "one card"),
        (READY, "3m", "Can't read"),
        (
            "111b555b27Ts456s678s24b (99s8b)",
            "3b",
            "brackets around Small 9 ×2, Big 8 hold no group",
        ),
        ("111b555b27Ts456s678s234b (99s)", "9s", "hold no group"),
        ("555b27Ts456s678s99s9b24b [111b]", "3b", r"^This game has only round .* with none\.$"),
        ("555b27Ts456s678s99s9b24b (111b", "3b", "no partner"),
        (None, "3b", "Expected cards"),
    ],
)
def test_score_names_the_cause_for_an_impossible_or_losing_hand(hand, card, cause):
    with pytest.raises(cardrules.Error, match=cause):
        erqishi.score(hand, card)


@pytest.mark.parametrize(
    ("hand", "card"),
    [(READY, "3b"), ("123s456s678s7b (1111b) (333b) (555b)", "7b")],
)
def test_a_hand_that_was_dealt_a_kan_cannot_be_piao(hand, card):
    with pytest.raises(cardrules.Error, match=r"^The hand can't be piao: .* scoring group\.$"):
        erqishi.score(hand, card, piao=True)


def test_a_hand_with_an_open_can_be_piao_where_kans_score_nothing():
    hand, house = "123s456s678s7b (1111b) (333b) (555b)", rules(points={"kan": (0, 0)})
    assert erqishi.score(hand, "7b", piao=True, rules=house).doublings == ("piao",)


def test_a_switch_must_be_true_or_false():
    with pytest.raises(cardrules.Error, match=r"^piao must be True or False"):
        erqishi.score(READY, "3b", piao="no")
    with pytest.raises(cardrules.Error, match=r"^may_eat must be True or False"):
        erqishi.claims(READY, "3b", may_eat=1)
    with pytest.raises(cardrules.Error, match=r"^flipped must be True or False"):
        erqishi.claims(READY, "3b", may_eat=True, flipped=0)


CALLS = {
    "classify": lambda hand, **keywords: erqishi.classify(hand, **keywords),
    "claims": lambda hand, **keywords: erqishi.claims(hand, "3b", may_eat=True, **keywords),
    "is_win": lambda hand, **keywords: erqishi.is_win(hand, "3b", **keywords),
    "waits": lambda hand, **keywords: erqishi.waits(hand, **keywords),
    "score": lambda hand, **keywords: erqishi.score(hand, "3b", **keywords),
}


@pytest.mark.parametrize("name", CALLS)
def test_every_calculator_refuses_a_fifth_copy_and_another_games_rules(name):
    with pytest.raises(cardrules.Error, match="fifth copy"):
        CALLS[name]("11111s")
    with pytest.raises(cardrules.Error, match="rules must be"):
        CALLS[name](READY, rules=bigtwo.game().rules)


@pytest.mark.parametrize("name", ["claims", "is_win", "waits"])
def test_a_hand_of_the_wrong_size_is_an_error_and_not_a_no(name):
    with pytest.raises(cardrules.Error, match="due count"):
        CALLS[name]("123s")


def test_nobody_pays_for_a_discard_that_could_not_be_won_on():
    strict = rules(win_on_discard=False)
    assert len(erqishi.settle(2, winner=0, rules=strict)) == 2
    with pytest.raises(cardrules.Error, match=r"^Under win_on_discard=False nobody") as raised:
        erqishi.settle(2, winner=0, discarder=1, rules=strict)
    assert raised.value.message("zh") == "本桌不能胡打出的牌。"


def test_an_eat_has_no_rank_if_any_of_its_groups_is_none():
    assert GAME.compare("eat 123s, 1s11b", "pass") == 1
    assert GAME.compare("eat 123s, 1s24b", "pass") is None
