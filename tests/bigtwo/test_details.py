"""The edges of Big Two's rules: cases that differ from a commoner one by a single condition."""

import re
from itertools import combinations

import pytest

from cardrules import Error, bigtwo
from cardrules.bigtwo.cards import has_three_alike, ranks_of, read
from cardrules.bigtwo.combinations import ranking_of
from tests.bigtwo.support import DECK, assert_rising, code, rules, texts
from tests.bigtwo.written import LEAD
from tests.tables import refuses

SPARE = bigtwo.game(seats=3, hand_size=17, spare_card=True)
DRAGON = " ".join(DECK[::4])


def test_three_alike_are_three_of_one_rank_and_never_of_two():
    for size in range(9):
        for cards in combinations(DECK[:8], size):
            ranks = [card[0] for card in cards]
            assert has_three_alike(read(cards)) == (max(map(ranks.count, "34")) >= 3), cards


@pytest.mark.parametrize("flushes", ["suit", "poker"])
def test_the_order_of_flushes_changes_no_other_kind(flushes):
    assert_rising("3h 3s", "4d 4c", flushes=flushes)
    assert_rising("Kh Kc 9d 9c", "Ks Kd 3d 3c", flushes=flushes, four_cards="two_pairs")


def test_one_dragon_is_no_higher_than_another():
    assert bigtwo.game(dragon=True).compare(DRAGON, " ".join(DECK[3::4])) == 0


def test_a_lead_may_be_a_flush_of_just_five_or_under_its_house_rule_four_cards():
    assert "play 3d 5d 7d 9d Jd" in texts(bigtwo.legal_plays("3d 5d 7d 9d Jd 4c"))
    plays = bigtwo.legal_plays("3d 3c 3h 3s", rules=rules(four_cards="four"))
    assert "play 3d 3c 3h 3s" in texts(plays)


def test_no_client_can_grow_the_store_of_plays_with_dragons_or_with_cards_that_make_nothing():
    house = rules(dragon=True, suits="shcd")
    store = ranking_of(house).of_play
    store.clear()
    verdicts = [code(DRAGON, play, rules=house) for play in (DRAGON, "3d 4d", "3d")]
    assert verdicts == [None, "not_a_combination", None]
    assert [texts(cards) for cards in store] == [["3d"]]


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: bigtwo.score("3d", last_play="4d 5d"), "last_play"),
        (lambda: bigtwo.game().deal(0, leader=4), "leader"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises(Error, match=f"^{name} "):
        call()


def test_only_the_seat_with_the_spare_card_has_had_one_more():
    def hands(*sizes):
        return [DECK[18 * seat :][:size] for seat, size in enumerate(sizes)]

    assert SPARE.resume(LEAD | {"hands": hands(2, 18, 2), "turn": 0}).view(0).hand_sizes == (
        2,
        18,
        2,
    )
    refuses(SPARE, LEAD | {"hands": hands(18, 18, 2), "turn": 0}, "hands", "has had 18 cards")
    elsewhere = LEAD | {"hands": hands(2, 18, 2), "turn": 0, "spare": "3c"}
    refuses(SPARE, elsewhere, "hands", "Seat 1 has had 18 cards")


def test_an_empty_table_is_a_lead_and_a_hand_left_out_is_empty():
    game, lead = bigtwo.game(seats=2), LEAD | {"hands": ["4d", "5d"], "turn": 0}
    assert game.resume(lead | {"table": ""}) == game.resume(lead)
    refuses(game, lead | {"hands": ["4d", None]}, "hands", "Seat 1 has no cards")


def samples(options, last="2d", table="4d", **keys):
    """Seat 0's samples, where it is to move with `last`, and seat 3 keeps two cards."""
    game = bigtwo.game(**options)
    snapshot = LEAD | {
        "passed": [],
        "hands": [last, "2h 2s", "Ad Ac", "3d 3c"],
        "turn": 0,
        "table": table,
    }
    view = game.resume(snapshot | {"table_seat": 3} | keys).view(0)
    return [game.sample(view, seed) for seed in range(12)]


ENFORCED, LOCKS = {"last_card": "enforced"}, {"pass_locks": True}
PASSED = {"table_seat": 2, "passed": [3]}


@pytest.mark.parametrize(
    ("options", "keys", "had_to_block"),
    [
        (ENFORCED, {}, True),
        (ENFORCED, PASSED, True),
        (ENFORCED | LOCKS, {}, True),
        (ENFORCED | LOCKS, PASSED, False),  # It may have passed earlier in the trick.
        (ENFORCED, {"table": "4d 4c"}, False),
        (ENFORCED, {"last": "2d 2c"}, False),
        ({"last_card": "liable"}, {}, False),
        ({}, {}, False),
    ],
)
def test_a_sample_keeps_high_cards_from_a_seat_only_where_it_had_to_block(
    options, keys, had_to_block
):
    ranks = {card.rank for each in samples(options, **keys) for card in each.view(3).hand}
    assert ranks <= {"3"} if had_to_block else len(ranks) > 4


def test_in_a_sample_the_last_seat_pays_for_letting_the_first_out():
    for sample in samples({"last_card": "liable"}, table="3h"):
        assert {each.payer for each in sample.apply(0, "play 2d").outcome.payments} == {3}


def test_a_sample_gives_the_spare_card_to_no_other_seat_once_its_own_is_full():
    """Its seat has one card left, and the table doesn't say whether it played the spare or 3d."""
    state = SPARE.resume(
        LEAD | {"hands": [DECK[4:20], "9h", DECK[30:46]], "turn": 0, "spare": "9h"}
    )
    for seed in range(10):
        assert "3d" not in texts(SPARE.sample(state.view(0), seed).census())


def test_a_whole_hand_is_listed_once_where_dragons_are_played():
    assert texts(bigtwo.legal_plays("3d", rules=rules(dragon=True))) == ["play 3d"]


def test_the_next_seat_is_not_on_its_last_card_unless_the_host_says_so():
    house = rules(last_card="enforced")
    assert code("3d 2s", "3d", rules=house) is None
    assert texts(bigtwo.legal_plays("3d 2s", rules=house)) == ["play 3d", "play 2s"]


def test_a_combination_prints_only_its_public_fields():
    assert re.findall(r"(\w+)=", repr(bigtwo.classify("3d"))) == ["kind", "cards", "deciding"]


def test_the_rank_of_a_card_is_the_same_in_every_suit():
    assert [ranks_of(read(card)) for card in DECK] == [read(card[0] + "d") for card in DECK]


def test_of_five_held_cards_only_a_straight_flush_doubles():
    house = rules(doublings=["held_bombs"])
    hands = ["3d 4d 5d 6d 7d", "3d 4d 5d 6d 7c"]
    assert [bigtwo.score(hand, rules=house).points for hand in hands] == [10, 5]


def test_a_careless_seat_is_just_before_the_turn_and_not_before_any_last_card():
    snapshot = LEAD | {"hands": ["4d 2s", "5d", "6d 7d", "8d"], "turn": 1, "careless": 2}
    refuses(bigtwo.game(last_card="liable"), snapshot, "careless", "the seat just before")
