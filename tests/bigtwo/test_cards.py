"""Notation, and cards and actions as people type them."""

from itertools import combinations

import pytest

import cardrules
from cardrules import bigtwo
from cardrules.bigtwo.cards import ranks_of, ranks_with
from cardrules.bigtwo.cards import read as read_cards
from cardrules.core.language import LANGUAGES
from tests.bigtwo.support import DECK, deal, rules, texts


def read(text):
    return bigtwo.game().parse_action(text)


def test_a_card_is_its_rank_and_then_its_suit():
    assert [(card.rank, card.suit) for card in bigtwo.parse(DECK)] == list(map(tuple, DECK))


def test_rank_decides_first_and_then_suit():
    assert texts(bigtwo.sort(DECK[::-1])) == DECK


def test_sort_follows_the_house_suits():
    hand = bigtwo.sort("4s 3d 3c 3h 3s", rules=rules(suits="shdc"))
    assert texts(hand) == ["3s", "3h", "3d", "3c", "4s"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "Th") for typed in ["10h", "10H", "th", "H10", "♥10", "10♥", "红桃10", "紅心10"]),
        *((typed, "3d") for typed in ["♦3", "3♦", "D3", "3D", "方块3", "方塊3", "方片3", "♢3"]),
        *((typed, "3d") for typed in ["3 d", "♦ 3", "方块 3", " 3d\n", "3d\r\n", "3d,", "３ｄ"]),
        *((typed, "As") for typed in ["黑桃A", "黑桃a", "黑桃Ａ", "AS", "sa", "♠A", "♤A", "葵扇A"]),
        *((typed, "Kc") for typed in ["梅花K", "草花K", "♣K", "K♧"]),
        ("♦\ufe0f3", "3d"),
        ("3♠\ufe0e", "3s"),
        ("❤\ufe0f１０", "Th"),
        *(
            (typed, "3d 3s")
            for typed in [
                *["3d3s", "3s 3d", "3d,3s", "3d, 3s", "3d，3s", "3d、3s", "3d；3s", "3d\u30003s"],
                *["3d\t3s", "d3s3", "♦3♠3", "♦ 3 ♠ 3", "3d 3 s", "方块3黑桃3", "3♦ S3"],
            ]
        ),
        *((typed, "3d 4d 5d") for typed in ["♦345", "345d", "方块345", "♦ 345", "方块三四五"]),
        *((typed, "3d 4d 5c") for typed in ["34d5c", "♦34♣5", "34d c5", "34 d 5 c"]),
        ("d34c", "3d 4c"),
        ("A2345d", "3d 4d 5d Ad 2d"),
        ("910JQKs", "9s Ts Js Qs Ks"),
        *(
            (typed, "7s Kh")
            for typed in [
                *["7 of Spades, King of Hearts", "seven of spades king of hearts"],
                *["Spade 7 Heart King", "7 spades, K hearts", "7s×1 Kh"],
            ]
        ),
        ("10d10s", "Td Ts"),
        ("♦10♠10", "Td Ts"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, meant):
    assert str(bigtwo.parse(typed)) == meant
    assert str(read(typed)) == str(read(f"play {typed}")) == f"play {meant}"


@pytest.mark.parametrize(
    "typed",
    [
        *["d", "dd", "1d", "0d", "11h", "1 0h", "3x", "3d3", "3d s", "joker", "3d\x00"],
        *["♦3♠", "♦345♠", "34 dd", "3d4 c5h"],  # Which suit goes with which rank?
    ],
)
def test_unclear_cards_are_refused_and_never_guessed(typed):
    with pytest.raises(cardrules.Error, match=r"Can't read .* as cards. Write them like 3d Ts\."):
        bigtwo.parse(typed)
    assert deal("3d", "4d").check(0, f"play {typed}").code == "unreadable"


@pytest.mark.parametrize("verb", ["play ", "PLAY ", "play", "ｐｌａｙ：", "出", "出牌 ", "打", ""])
def test_a_play_takes_any_of_its_verbs_or_none(verb):
    action = read(f"{verb}3s 3d")
    assert (type(action), action.kind, str(action)) == (bigtwo.Play, "play", "play 3d 3s")


@pytest.mark.parametrize(
    "typed", ["pass", " Pass\n", "ＰＡＳＳ", "过", "過", "不要", "不出", "要不起"]
)
def test_a_pass_takes_any_of_its_words(typed):
    action = read(typed)
    assert (action, action.kind, action.cards) == (bigtwo.Pass(), "pass", ())


def test_the_order_of_the_cards_never_matters():
    plays = {read("3d 3s"), read("3s 3d"), bigtwo.Play(bigtwo.sort("3d 3s")[::-1])}
    assert len(plays) == 1


@pytest.mark.parametrize("typed", ["", "play", "出", "3d 3d", "play 3d ♦3", "pass 3d", "win", "碰"])
def test_no_cards_a_card_twice_or_a_strange_verb_is_unreadable(typed):
    with pytest.raises(cardrules.IllegalAction) as raised:
        read(typed)
    assert raised.value.refusal.code == "unreadable"


def test_an_action_built_by_hand_is_judged_like_its_text():
    state, (three,) = deal("3d 5d", "4d 6d"), bigtwo.parse("3d")
    assert state.apply(0, bigtwo.Play((three,))) == state.apply(0, "3d")
    for impossible in [bigtwo.Play(()), bigtwo.Play((three, three)), bigtwo.Pass((three,))]:
        assert state.check(0, impossible).code == "unreadable"


def test_cards_and_actions_print_in_chinese():
    assert bigtwo.parse("3d Tc Qh As").text("zh") == "方块3 梅花10 红桃Q 黑桃A"
    assert read("3d 3s").text("zh") == "出 方块3 黑桃3"
    assert read("pass").text("zh") == "过"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_reads_back_as_it_prints(lang):
    deck = bigtwo.parse(DECK)
    assert bigtwo.parse(deck.text(lang)) == deck


def test_a_hand_is_a_sorted_collection_of_cards():
    hand = bigtwo.parse(["2s", *bigtwo.parse("3d"), "9h 4c"])
    assert (len(hand), texts(hand)) == (4, ["3d", "4c", "9h", "2s"])
    assert repr(hand) == "<Hand 3d 4c 9h 2s>"
    assert bigtwo.parse(hand) == hand


def test_cards_alike_are_of_one_rank_and_never_of_two():
    for size in range(9):
        for cards in combinations(DECK[:8], size):
            ranks = [card[0] for card in cards]
            for least in range(1, 5):
                enough = [rank + "d" for rank in "34" if ranks.count(rank) >= least]
                assert ranks_with(read_cards(cards), least) == read_cards(enough), cards


def test_the_rank_of_a_card_is_the_same_in_every_suit():
    assert [ranks_of(read_cards(card)) for card in DECK] == [
        read_cards(card[0] + "d") for card in DECK
    ]
