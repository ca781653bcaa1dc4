"""Decks and their packed counts, tried on a small deck against plain counting."""

from collections import Counter
from itertools import product

import pytest

from cardrules import Error
from cardrules.core.cards import Card
from cardrules.core.notation import NOT_CARDS
from cardrules.core.tile_words import TileWords, whole
from cardrules.core.tiles import TileKinds

SPELLINGS = {"10": "t", "壹": whole("1b")}
WORDS = TileWords(SPELLINGS, {}, ranks="12t", suits="ab", ambiguous={}, lone_suit=NOT_CARDS)


def small_deck():
    class Chip(Card):
        __slots__ = ()

    names = [("1a", "一"), ("2a", "二"), ("Ta", "十"), ("1b", "壹"), ("2b", "贰")]
    return TileKinds(Chip, names, {}, WORDS)


def hands(deck):
    """Every count of the first, a middle and the last kind."""
    for counts in product(range(5), repeat=3):
        yield [
            card for card, count in zip(deck.all[::2], counts, strict=True) for _ in range(count)
        ]


def test_a_deck_is_four_of_each_kind_in_order():
    deck = small_deck()
    assert [(c.index, c.rank, c.suit, c.text("zh")) for c in deck.all[2:4]] == [
        (2, "T", "a", "十"),
        (3, "1", "b", "壹"),
    ]
    assert all(card.kinds is deck and deck.named[str(card)] is card for card in deck.all)
    assert deck.write(deck.rest(deck.deck(deck.all), [])) == "11112222TTTTa11112222b"
    assert deck.write(deck.rest(deck.deck(deck.all), deck.read("1111Ta2b"))) == "2222TTTa1111222b"


def test_a_spelling_for_a_whole_card_takes_no_digits_before_it():
    deck = small_deck()
    assert deck.write(deck.read("2 10a壹")) == "2Ta1b"
    for wrong in ("2壹", "\x001b", "1", "a", "Tb"):
        with pytest.raises(Error, match="12Ta"):
            deck.read(wrong)


def test_packed_arithmetic_agrees_with_counting():
    deck = small_deck()
    pick = deck.picker(dict(zip(deck.all, "ABCDE", strict=True)))
    for cards in hands(deck):
        packed, counts = deck.pack(cards), Counter(cards)
        assert (list(deck.unpack(packed)), deck.size(packed)) == (cards, len(cards))
        assert [deck.count(packed, card) for card in deck.all] == [counts[c] for c in deck.all]
        assert deck.held(packed) == deck.read_kinds(cards) == deck.pack(counts)
        assert deck.threes(packed) == deck.pack(card for card in counts if counts[card] == 3)
        assert deck.fours(packed) == deck.pack(card for card in counts if counts[card] == 4)
        assert deck.under_three(packed) == deck.pack(card for card in cards if counts[card] < 3)
        assert deck.pairs(packed) == sum(count // 2 for count in counts.values())
        assert pick(deck.held(packed)) == tuple("ABCDE"[card.index] for card in counts)
        assert packed & deck.every(deck.read("11a")) == deck.pack(cards[: counts[deck.all[0]]])
        first = deck.all[0]
        assert deck.without(packed, first) == deck.pack(cards[counts[first] :])
        assert deck.including(deck.held(packed), first) == deck.pack({*cards, first})
        assert not cards or deck.lowest(packed) is cards[0]


def test_a_picker_reaches_every_kind_of_a_deck_of_any_size():
    for size in range(1, 10):
        deck = TileKinds(type("Chip", (Card,), {}), [(f"{n}a", "") for n in range(size)], {}, WORDS)
        assert deck.picker({card: card.index for card in deck.all})(deck.pack(deck.all)) == tuple(
            range(size)
        )


def test_a_hand_holds_a_part_exactly_when_nothing_is_missing():
    deck = small_deck()
    for hand, part in product(list(hands(deck))[::3], list(hands(deck))[::7]):
        lacking = Counter(part) - Counter(hand)
        assert Counter(deck.missing(deck.pack(hand), part)) == lacking
        assert deck.holds(deck.pack(hand), deck.pack(part)) == (not lacking)


def test_cards_are_read_from_text_a_card_or_a_collection_of_either():
    deck = small_deck()
    first, second = deck.all[:2]
    assert deck.read(["1a", second, "12a"]) == [first, second] * 2
    assert deck.read(first) == [first]
    assert deck.read_one(first) is deck.read_one("1a") is deck.read_one([first]) is first
    assert len(deck.read([first] * 2000)) == 2000


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (5, "Expected cards, but got 5"),
        (b"1a", "Expected cards.*bytes"),
        ({"1a": 1}, "Expected cards.*dict"),
        ([5], "card of this game, but got 5"),
        ([""] * 2001, "limit of 2000"),
        (["11a"] * 1001, "limit of 2000"),
        ("", "one card, but got 0"),
        ("11a", "one card, but got 2"),
    ],
    ids=range(8),
)
def test_what_is_not_one_card_names_its_cause(cards, cause):
    with pytest.raises(Error, match=cause):
        small_deck().read_one(cards)


def test_only_the_decks_own_objects_are_its_cards():
    deck = small_deck()
    for stranger in (small_deck().all[0], object.__new__(type(deck.all[0]))):
        with pytest.raises(Error, match="card of this game"):
            deck.read_one([stranger] if stranger.kinds is not deck else stranger)


def test_a_card_is_written_in_notation_and_is_not_below_itself():
    low, high = small_deck().all[:2]
    assert (low.text(), low < high, low < low) == ("1a", True, False)
