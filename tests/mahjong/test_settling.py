"""Worth and shares, and `settle` under the regional rules."""

import pytest

from cardrules import mahjong
from cardrules.mahjong.settling import settle_one
from tests.mahjong.support import paid
from tests.mahjong.tables import (
    CHOWS,
    CLOSED,
    ORPHANS,
    PLAIN,
    each_pays,
    hongkong,
    refused,
    scored,
    singapore,
)

HONGKONG, SINGAPORE = hongkong(), singapore()
DRAGONS = "123m9s (555z) (666z) (777z)"


def settled(game, fans, by, **more):
    return paid(mahjong.settle(fans, by=by, rules=game.rules, **more))


@pytest.mark.parametrize(
    ("worth", "amounts"),
    [(None, [1, 2, 4, 8, 16]), ([7], [7] * 5), ([1, 5, 3], [1, 5, 3, 3, 3])],
)
def test_worth_lists_one_share_and_its_last_entry_holds_for_more(worth, amounts):
    game = mahjong.game(worth=worth)
    assert [settled(game, {2: fan}, "discard", source=0)[0][2] for fan in range(5)] == amounts
    assert scored(game, "1113345678p (789p)", "9p").worth == amounts[4]


def test_a_shooter_pays_four_shares_to_each_winner_and_nobody_else_anything():
    game = mahjong.game(discard_payment="shooter")
    assert settled(game, {3: 0, 2: 3}, "discard", source=0) == [
        (0, 2, 32, "discard"),
        (0, 3, 4, "discard"),
    ]
    assert settled(game, {2: 3}, "self_draw") == each_pays(16, "self_draw")
    assert settled(game, {2: 3}, "self_draw", liable=1) == [(1, 2, 48, "twelve_tiles")]


@pytest.mark.parametrize(
    ("game", "by", "more", "due"),
    [
        (HONGKONG, "discard", {"source": 1, "liable": 0}, [(1, 2, 64, "discard")]),
        (HONGKONG, "robbed_kong", {"source": 1, "liable": 0}, [(1, 2, 96, "robbed_kong")]),
        (HONGKONG, "replacement", {"source": 1, "stock_size": 0}, each_pays(32, "self_draw")),
        (HONGKONG, "bonus_replacement", {"liable": 0}, [(0, 2, 96, "twelve_tiles")]),
        (HONGKONG, "last_tile", {"liable": 0, "liable_for": "dragons"}, [(0, 2, 96, "dragons")]),
        *[
            (SINGAPORE, "self_draw", {"liable": 3, "liable_for": why}, [(3, 2, 48, why)])
            for why in ("dragons", "winds", "limit")
        ],
        (SINGAPORE, "last_tile", {"stock_size": 0}, each_pays(16, "self_draw")),
        (SINGAPORE, "replacement", {"source": 1, "stock_size": 5}, [(1, 2, 48, "fed_kong")]),
        (SINGAPORE, "replacement", {"source": 1, "stock_size": 6}, each_pays(16, "self_draw")),
        (SINGAPORE, "replacement", {"source": 1}, each_pays(16, "self_draw")),
        (SINGAPORE, "replacement", {"stock_size": 0}, each_pays(16, "self_draw")),
        (
            SINGAPORE,
            "discard",
            {"source": 1, "stock_size": 4, "fresh": True},
            [(1, 2, 32, "fresh_tile")],
        ),
        *[
            (
                SINGAPORE,
                by,
                {"source": 1, **more},
                [(0, 2, 8, "share"), (1, 2, 16, "discard"), (3, 2, 8, "share")],
            )
            for by, more in [
                ("discard", {"stock_size": 5, "fresh": True}),
                ("discard", {"stock_size": 0}),
                ("robbed_kong", {}),
            ]
        ],
    ],
)
def test_four_fan_are_settled_by_the_rules_of_the_place(game, by, more, due):
    assert settled(game, {2: 4}, by, **more) == due


def test_a_score_tells_settle_what_turns_on_the_hand():
    def bill(hand, tile):
        return settled(SINGAPORE, {2: scored(SINGAPORE, hand, tile)}, "discard", source=1)

    assert bill(ORPHANS, "9s") == each_pays(32, "self_draw")
    assert bill("23m99s (456m) (789m) (555m) 1a", "1m") == [(1, 2, 4, "one_suit")]
    assert bill("123m456p99s77z (234s) 37f 13a", "7z") == [(1, 2, 64, "limit")]


@pytest.mark.parametrize(("game", "least", "most"), [(HONGKONG, 3, 10), (SINGAPORE, 1, 5)])
def test_a_winner_has_from_the_minimum_to_the_cap(game, least, most):
    for fan in (least, most):
        assert settled(game, {2: fan}, "self_draw")
    for fan in (least - 1, most + 1):
        with refused(f"A winner's fan must be a whole number from {least} to {most}"):
            settled(game, {2: fan}, "self_draw")


@pytest.mark.parametrize(
    ("game", "by", "more", "cause"),
    [
        (HONGKONG, "self_draw", {"liable": 0, "liable_for": "winds"}, "is liable for winds"),
        (SINGAPORE, "self_draw", {"liable": 0}, "Give liable_for as one of: dragons, winds, limit"),
        (mahjong.game(), "self_draw", {"liable": 0, "liable_for": "limit"}, "liable for limit"),
        (SINGAPORE, "self_draw", {"liable_for": "one_suit"}, "value for liable_for"),
        (SINGAPORE, "earthly", {"liable": 0, "liable_for": "limit"}, "no seat is liable"),
        (SINGAPORE, "bonus_replacement", {"source": 0}, "bonus_replacement has no source"),
        (mahjong.game(), "bonus_replacement", {}, 'Under bonus_tiles="none" nobody wins by'),
        (SINGAPORE, "discard", {"source": 0, "fresh": True}, "so give stock_size too"),
        (SINGAPORE, "discard", {"source": 0, "fresh": 1, "stock_size": 1}, "fresh must be"),
        (SINGAPORE, "robbed_kong", {"source": 0, "fresh": True, "stock_size": 1}, "never fresh"),
        (SINGAPORE, "self_draw", {"stock_size": -1}, "stock_size must be"),
        (SINGAPORE, "self_draw", {"stock_size": 149}, "stock_size must be"),
        (SINGAPORE, "last_tile", {"stock_size": 1}, "stock_size must be"),
    ],
)
def test_what_can_not_be_is_refused(game, by, more, cause):
    with refused(cause):
        settled(game, {2: 4}, by, **more)


@pytest.mark.parametrize(
    ("game", "by", "cause"),
    [
        (HONGKONG, "self_draw", "other rules. Give settle the same rules=."),
        (SINGAPORE, "last_tile", "a win by self_draw, not by last_tile."),
    ],
)
def test_a_score_must_be_for_this_way_and_these_rules(game, by, cause):
    with refused(f"Seat 2's score is for {cause}"):
        settled(game, {2: scored(SINGAPORE, CHOWS, "1m", "self_draw")}, by)


def test_a_seat_is_liable_only_for_what_the_scores_sets_show():
    fans = {2: scored(SINGAPORE, DRAGONS, "9s", "self_draw")}
    due = settled(SINGAPORE, fans, "self_draw", liable=0, liable_for="dragons")
    assert due == [(0, 2, 96, "dragons")]
    with refused("Nobody is liable for winds: the winner's open sets don't show it."):
        settled(SINGAPORE, fans, "self_draw", liable=0, liable_for="winds")


def one_hand(game, hand, tile, by, **more):
    more = {"winners": 1, "source": None, "liable": None} | more
    return paid(settle_one(scored(game, hand, tile, by), 2, rules=game.rules, **more))


@pytest.mark.parametrize(
    ("game", "hand", "due"),
    [
        (HONGKONG, DRAGONS, (768, "dragons")),
        (HONGKONG, "9s (123m) (456m) (789p) (234s)", (48, "twelve_tiles")),
        (SINGAPORE, "9s (111z) (222z) (333z) (444z)", (96, "winds")),
        (SINGAPORE, "123m456p9s (234s) (777z) 37f 13a", (96, "limit")),
        (SINGAPORE, "123m456p9s (666z) (777z) 37f 13a", (96, "limit")),
        (SINGAPORE, "123m456p9s (234s) (777z) 37f 123a", (96, "limit")),  # An animal came later.
        (SINGAPORE, "123m456p9s (666z) (777z) 37f 1a", (96, "limit")),
    ],
)
def test_one_hands_open_sets_say_what_its_liable_seat_fed(game, hand, due):
    assert one_hand(game, hand, "9s", "self_draw", liable=0) == [(0, 2, *due)]


@pytest.mark.parametrize("hand", [PLAIN + " 37f 13a", "23m456p99s (234s) (777z) 37f 1a"])
def test_one_hand_with_no_such_set_has_no_liable_seat(hand):
    with refused("none of its open sets makes its feeder pay for all"):
        one_hand(SINGAPORE, hand, "1m", "self_draw", liable=0)


def test_one_hand_is_won_from_the_seat_before_or_on_the_first_discard_from_the_dealer():
    due = one_hand(SINGAPORE, CHOWS, "1m", "discard", stock_size=4, fresh=True)
    assert due == [(1, 2, 32, "fresh_tile")]
    assert one_hand(HONGKONG, CLOSED, "1m", "humanly") == [(0, 2, 512, "discard")]
    with refused("its source can only be east"):
        one_hand(HONGKONG, CLOSED, "1m", "humanly", source=1)


def test_one_hands_fellow_winners_pay_it_nothing():
    due = one_hand(singapore(winners="all"), CHOWS, "1m", "discard", winners=2, source=3)
    assert due == [(1, 2, 8, "share"), (3, 2, 16, "discard")]
