"""What cards make, and what beats what."""

import pickle
import re
from itertools import permutations

import pytest

from cardrules import bigtwo
from tests.bigtwo.support import DECK, assert_rising, code, kind, rules, texts
from tests.support import cases

DRAGON = " ".join(DECK[::4])

PLAIN_RUNS = ["34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA"]


def run(ranks, suits="dchsd"):
    return [rank + suit for rank, suit in zip(ranks, suits, strict=True)]


@pytest.mark.parametrize("case", cases("bigtwo_hands"))
def test_a_listed_hand_is_ruled_as_written(case):
    if "cards" in case:
        assert kind(case["cards"]) == case["kind"]
    else:
        assert bigtwo.beats(case["high"], case["low"])
        assert not bigtwo.beats(case["low"], case["high"])


@pytest.mark.parametrize(
    ("cards", "name", "deciding", "english", "chinese"),
    [
        ("Td", "single", "Td", "single Td", "单张方块10"),
        ("Jd Jh", "pair", "Jh", "pair of Jacks", "一对J"),
        ("Td Tc", "pair", "Tc", "pair of 10s", "一对10"),
        ("Qd Qc", "pair", "Qc", "pair of Queens", "一对Q"),
        ("9d 9c 9s", "triple", "9s", "triple of 9s", "三条9"),
        ("3s 4d 5c Ah 2s", "straight", "5c", "straight to 5c", "顺子（梅花5）"),
        ("3h 5h 9h Ah 2h", "flush", "2h", "flush to 2h", "同花（红桃2）"),
        ("Kd Kc Kh 2d 2s", "full_house", "Kh", "full house of Kings", "葫芦（K）"),
        ("3d 3s Kd Kc Kh", "full_house", "Kh", "full house of Kings", "葫芦（K）"),
        ("3d Ad Ac Ah As", "four_of_a_kind", "As", "four of a kind in Aces", "铁支（A）"),
        ("3d 3c 3h 3s 2s", "four_of_a_kind", "3s", "four of a kind in 3s", "铁支（3）"),
        ("3c 4c 5c 6c 2c", "straight_flush", "6c", "straight flush to 6c", "同花顺（梅花6）"),
    ],
)
def test_a_combination_has_a_kind_a_deciding_card_and_a_name(
    cards, name, deciding, english, chinese
):
    made = bigtwo.classify(cards)
    assert made.to_dict() == {"kind": name, "cards": cards.split(), "deciding": deciding}
    assert (str(made), made.text(), made.text("zh")) == (cards, english, chinese)


@pytest.mark.parametrize(
    "cards",
    [
        *["", "3d 4d", "3d 3c 4d", "3d 4d 5d", "3d 3c 4d 4c", "3d 3c 3h 3s", "3d 3c 3h 4d"],
        *["3d 4d 5d 6d", "3d 3c 4d 4c 5d", "3d 3c 3h 4d 5d", "3d 3c 4d 5d 6d", "3d 4c 5d 6d 8d"],
        *["3d 4d 5d 6d 7d 8d", "3d 3c 4d 5d 6d 7d", "3d 3c 3h 4d 4c 4h", "3d 3c 3h 3s 4d 4c"],
    ],
)
def test_nothing_else_is_a_combination(cards):
    assert kind(cards) is None


def test_singles_go_by_rank_and_then_by_suit():
    assert_rising(*DECK)


def test_the_highest_card_decides_a_pair_or_a_triple():
    assert_rising("3h 3s", "Ah As", "2h 2c", "2s 2d")
    assert_rising("3c 3h 3s", "4d 4c 4h", "Ac Ah As", "2d 2c 2h")


def test_the_lowest_of_a_kind_beats_the_highest_of_the_kind_below():
    assert_rising(
        *["Ad 2d 3d 4c 5d", "Td Js Qs Ks As"],
        *["3d 4d 5d 6d 8d", "Js Qs Ks As 2s"],
        *["3d 3c 3h 4d 4c", "2c 2h 2s Ah As"],
        *["3d 3c 3h 3s 4d", "2d 2c 2h 2s As"],
        *["Ad 2d 3d 4d 5d", "Ts Js Qs Ks As"],
    )


@pytest.mark.parametrize("suits", ["dchsd", "hhhhh"])
@pytest.mark.parametrize(
    ("preset", "runs"),
    [
        ("chudadi", ["A2345", "23456", *PLAIN_RUNS]),
        ("classic", ["A2345", "23456", *PLAIN_RUNS]),
        ("hongkong", [*PLAIN_RUNS, "23456", "A2345"]),
        ("taiwan", ["A2345", *PLAIN_RUNS, "23456"]),
    ],
)
def test_the_ten_straights_rise_in_the_order_of_the_preset(preset, runs, suits):
    assert_rising(*(run(ranks, suits) for ranks in runs), preset=preset)


@pytest.mark.parametrize("ranks", ["JQKA2", "QKA23", "KA234"])
def test_no_straight_goes_round_the_2(ranks):
    assert kind(run(ranks)) is None
    assert kind(run(ranks, "sssss")) == "flush"


def test_the_suit_of_the_top_of_the_run_decides_between_equal_straights():
    assert_rising("As 2s 3s 4s 5d", "Ad 2d 3d 4d 5c", "2s 3s 4s 5s 6d", "2d 3d 4d 5d 6c")
    assert_rising(*(run("34567", suit * 5) for suit in "dchs"), run("45678", "ddddd"))


def test_a_house_straight_is_decided_by_the_card_written_last():
    six_high, two_high = "2d 3d 4d 5d 6s", "2s 3c 4c 5c 6c"
    assert_rising(two_high, six_high, straights=["23456"])
    assert_rising(six_high, two_high, straights=["34562"])


def test_only_the_listed_runs_are_straights():
    assert kind(run("JQKA2"), straights=["JQKA2"]) == "straight"
    assert kind(run("34567"), straights=["JQKA2"]) is None
    assert kind(run("34567", "ddddd"), straights=[]) == "flush"


def test_a_flush_goes_by_its_highest_card_alone():
    assert_rising("Qs Ts 8s 5s 3s", "Kd Jd 9d 6d 4d", "Kc 7c 5c 4c 3c", "2d 8d 7d 5d 3d")


def test_flushes_by_suit_go_by_suit_and_then_by_rank():
    diamonds, low, high = "2d Jd 9d 6d 4d", "8c 6c 5c 4c 3c", "Kc Jc Tc 9c 7c"
    assert_rising(diamonds, low, high, "3d 3c 3h 4c 4h", flushes="suit")
    assert_rising(low, high, diamonds, flushes="suit", suits="cdhs")


def test_without_flushes_straight_flushes_remain():
    assert kind("3h 5h 9h Jh Kh", flushes="none") is None
    assert kind("3h 4h 5h 6h 7h", flushes="none") == "straight_flush"


def test_without_triples_full_houses_remain():
    assert kind("9d 9c 9h", triples=False) is None
    assert kind("9d 9c 9h 3d 3c", triples=False) == "full_house"


def test_only_the_larger_set_counts_in_a_full_house_or_a_four():
    assert_rising("3c 3h 3s 2h 2s", "4d 4c 4h 3d 3c", "2d 2c 2h 5d 5c")
    assert_rising("3d 3c 3h 3s 2s", "4d 4c 4h 4s 5d", "2d 2c 2h 2s 3d")
    assert not bigtwo.beats("9c 9h 9s 2h 2s", "9d 9c 9h 3d 3c")


@pytest.mark.parametrize("suits", ["".join(order) for order in permutations("dchs")])
def test_any_order_of_suits_can_be_the_houses(suits):
    assert_rising(*(f"9{suit}" for suit in suits), f"T{suits[0]}", suits=suits)


def test_the_house_suits_decide_every_kind():
    assert_rising("9s 9h", "9d 9c", suits="shcd")
    assert_rising("3d 4d 5d 6d 7s", "3s 4s 5s 6s 7d", suits="shcd")
    assert_rising("3s 4s 5s 6s Ks", "3d 4d 5d 6d Kd", suits="shcd")
    assert bigtwo.classify("9d 9c 9h 3d 3s", rules=rules(suits="shcd")).to_dict() == {
        "kind": "full_house",
        "cards": ["3s", "3d", "9h", "9c", "9d"],
        "deciding": "9d",
    }


STRAIGHT, FLUSH, FULL_HOUSE = "3d 4c 5d 6d 7d", "3h 4h 5h 6h Kh", "Qd Qc Qh Jd Jc"
FOUR, HIGHER_FOUR, STRAIGHT_FLUSH = "8d 8c 8h 8s Td", "9d 9c 9h 9s Tc", "3s 4s 5s 6s 7s"


def answer(play, table, **options):
    return code(play, play, table, rules=rules(**options))


def test_only_plays_of_one_size_compare():
    for play, table in permutations(["2s", "Ad Ac", "Kd Kc Ks", FOUR], 2):
        assert answer(play, table) == "wrong_size"
        assert not bigtwo.beats(play, table)
    assert answer(STRAIGHT_FLUSH, "3d") == "wrong_size"


def test_on_the_ladder_a_lower_kind_is_too_low():
    assert (answer(FLUSH, STRAIGHT), answer(STRAIGHT, FLUSH)) == (None, "too_low")


def test_under_same_kind_five_cards_are_beaten_only_by_their_own_kind():
    for play, table in permutations([STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH], 2):
        assert answer(play, table, follow="same_kind") == "wrong_kind"
    assert_rising(FOUR, HIGHER_FOUR, follow="same_kind")
    assert answer("2s", "3d 3c", follow="same_kind") == "wrong_size"


@pytest.mark.parametrize("follow", ["ladder", "same_kind"])
@pytest.mark.parametrize("table", ["2s", "2h 2s", "2c 2h 2s", STRAIGHT, FLUSH, FULL_HOUSE])
def test_a_bomb_beats_any_other_play_and_bombs_compare_as_usual(table, follow):
    assert_rising(table, FOUR, HIGHER_FOUR, STRAIGHT_FLUSH, bombs=True, follow=follow)


def test_a_lower_bomb_is_too_low_even_under_same_kind():
    assert answer(FOUR, HIGHER_FOUR, bombs=True, follow="same_kind") == "too_low"
    assert answer(FOUR, STRAIGHT_FLUSH, bombs=True, follow="same_kind") == "too_low"


def test_bombs_change_nothing_for_other_plays():
    assert answer(FULL_HOUSE, "3d", bombs=True) == "wrong_size"
    assert answer("2s", FOUR, bombs=True) == "wrong_size"
    assert answer(FULL_HOUSE, FOUR, bombs=True) == "too_low"
    assert answer(FULL_HOUSE, FOUR, bombs=True, follow="same_kind") == "wrong_kind"
    assert answer("8d 8c 8h 8s", "3d", bombs=True) == "not_a_combination"


def test_a_pickled_state_keeps_the_house_order():
    state = bigtwo.game(preset="taiwan").deal(hands=["3c 3d 3h 3s", "", "", ""], seed=1)
    assert pickle.loads(pickle.dumps(state)).legal_actions(0) == state.legal_actions(0)


@pytest.mark.parametrize("flushes", ["suit", "poker"])
def test_the_order_of_flushes_changes_no_other_kind(flushes):
    assert_rising("3h 3s", "4d 4c", flushes=flushes)
    assert_rising("Kh Kc 9d 9c", "Ks Kd 3d 3c", flushes=flushes, four_cards="two_pairs")


def test_no_client_can_grow_the_store_of_plays_with_dragons_or_with_cards_that_make_nothing():
    house = rules(dragon=True, suits="shcd")
    store = house.ranking.of_play
    store.clear()
    verdicts = [code(DRAGON, play, rules=house) for play in (DRAGON, "3d 4d", "3d")]
    assert verdicts == [None, "not_a_combination", None]
    assert [texts(cards) for cards in store] == [["3d"]]


def test_a_combination_prints_only_its_public_fields():
    assert re.findall(r"(\w+)=", repr(bigtwo.classify("3d"))) == ["kind", "cards", "deciding"]
