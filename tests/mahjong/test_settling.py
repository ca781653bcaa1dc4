"""Worth and shares, and `settle` under the regional rules."""

import pytest

from cardrules import mahjong
from tests.mahjong.support import CHICKEN, paid, score
from tests.mahjong.tables import (
    CHOWS,
    ORPHANS,
    PLAIN,
    each_pays,
    hongkong,
    refused,
    scored,
    singapore,
)

HONGKONG, SINGAPORE = hongkong(), singapore()
GUANGDONG, TUIDAOHU = mahjong.game(), mahjong.game(preset="tuidaohu")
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
    assert settled(game, {2: 3}, "self_draw", liable=1) == [(1, 2, 48, "liable")]


@pytest.mark.parametrize(
    ("game", "by", "more", "due"),
    [
        (HONGKONG, "discard", {"source": 1, "liable": 0}, [(1, 2, 64, "discard")]),
        (HONGKONG, "robbed_kong", {"source": 1, "liable": 0}, [(1, 2, 96, "robbed_kong")]),
        (HONGKONG, "replacement", {"source": 1, "stock_size": 0}, each_pays(32, "self_draw")),
        (HONGKONG, "bonus_replacement", {"liable": 0}, [(0, 2, 96, "liable")]),
        (HONGKONG, "last_tile", {"liable": 0, "liable_for": "dragons"}, [(0, 2, 96, "dragons")]),
        *[
            (SINGAPORE, "self_draw", {"liable": 3, "liable_for": why}, [(3, 2, 48, why)])
            for why in ("dragons", "winds", "limit")
        ],
        (SINGAPORE, "last_tile", {"stock_size": 0}, each_pays(16, "self_draw")),
        (SINGAPORE, "replacement", {"source": 1, "stock_size": 5}, [(1, 2, 48, "fed_kong")]),
        (SINGAPORE, "replacement", {"source": 1, "stock_size": 6}, each_pays(16, "self_draw")),
        (SINGAPORE, "replacement", {"source": 1, "pays_all": False}, each_pays(16, "self_draw")),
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
                ("discard", {"stock_size": 0, "fresh": False}),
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
def test_a_fan_below_the_minimum_is_refused_and_one_above_the_cap_counts_as_the_cap(
    game, least, most
):
    assert settled(game, {2: least}, "self_draw")
    assert settled(game, {2: most + 20}, "self_draw") == settled(game, {2: most}, "self_draw")
    with refused(f"is no win: minimum_fan is {least}"):
        settled(game, {2: least - 1}, "self_draw")


@pytest.mark.parametrize(
    ("game", "by", "more", "cause"),
    [
        (HONGKONG, "self_draw", {"liable": 0, "liable_for": "winds"}, "is liable for winds"),
        (
            SINGAPORE,
            "self_draw",
            {"liable": 0, "liable_for": "twelve_tiles"},
            "dragons, winds, limit",
        ),
        (SINGAPORE, "self_draw", {"liable_for": "dragons"}, "give that seat as liable"),
        (SINGAPORE, "self_draw", {"pays_all": True}, "needs the seat that pays"),
        (SINGAPORE, "discard", {"source": 0, "pays_all": 1}, "pays_all must be"),
        (SINGAPORE, "discard", {"source": 0, "liable": 0}, "Give pays_all"),
        (SINGAPORE, "discard", {"source": 0, "stock_size": 4}, "Give fresh"),
        (SINGAPORE, "replacement", {"source": 0}, "Give stock_size"),
        (SINGAPORE, "self_draw", {"thirteen_orphans": [1]}, "seat 1, which is no winner"),
        (SINGAPORE, "self_draw", {"hits": {2: 1}}, "only 0 are turned"),
        (TUIDAOHU, "self_draw", {}, "Give settle hits"),
        (TUIDAOHU, "self_draw", {"hits": {2: 5}}, "only 4 are turned"),
        (TUIDAOHU, "self_draw", {"hits": {2: 2}, "stock_size": 1}, "only 1 are turned"),
        (TUIDAOHU, "self_draw", {"hits": {1: 1}}, "seat 1, which is no winner"),
        (TUIDAOHU, "self_draw", {"hits": 1}, "hits must map"),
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
        (HONGKONG, "self_draw", "other rules. Settle with the game that scored it."),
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
    return settled(game, {2: scored(game, hand, tile, by)}, by, **more)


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


def test_open_sets_that_make_their_feeder_liable_ask_who_that_was():
    with refused("Give liable, or pays_all=False"):
        one_hand(HONGKONG, DRAGONS, "9s", "self_draw")
    due = one_hand(HONGKONG, DRAGONS, "9s", "self_draw", pays_all=False)
    assert due == each_pays(256, "self_draw")


def test_three_winners_have_the_floor_whether_told_by_fan_or_by_score():
    for won in (0, GUANGDONG.score(CHICKEN, "1m"), GUANGDONG.score(CHICKEN, "1m", winners=3)):
        due = mahjong.settle({1: won, 2: won, 3: won}, by="discard", source=0)
        assert paid(due) == [(0, seat, 8, "discard") for seat in (1, 2, 3)]
    assert paid(mahjong.settle({1: 0, 2: 0}, source=0)) == [
        (0, 1, 1, "discard"),
        (0, 2, 1, "discard"),
    ]


def test_a_score_for_three_winners_is_not_paid_to_fewer():
    with refused("score is for 3 winners, but fans has 1"):
        mahjong.settle({1: GUANGDONG.score(CHICKEN, "1m", winners=3)}, source=0)


def test_the_floor_for_three_winners_does_not_help_a_bare_fan_to_the_minimum():
    game = mahjong.game(minimum_fan=1)
    with refused("minimum_fan is 1"):
        settled(game, {1: 0, 2: 1, 3: 1}, "discard", source=0)
    assert settled(game, {1: 0}, "robbed_kong", source=0) == [(0, 1, 24, "robbed_kong")]


@pytest.mark.parametrize(
    ("game", "fan", "told", "due"),
    [
        (GUANGDONG, 0, {"by": "robbed_kong", "source": 0}, [(0, 2, 24, "robbed_kong")]),
        (GUANGDONG, 0, {"by": "replacement", "source": 0}, [(0, 2, 24, "fed_kong")]),
        (GUANGDONG, 0, {"by": "replacement"}, each_pays(8, "self_draw")),
        (GUANGDONG, 0, {"by": "last_tile"}, each_pays(8, "self_draw")),
        (GUANGDONG, 0, {"by": "heavenly"}, each_pays(64, "self_draw")),
        (GUANGDONG, 0, {"by": "earthly"}, each_pays(64, "self_draw")),
        (GUANGDONG, 0, {"by": "humanly", "source": 0}, [(0, 2, 64, "discard")]),
        (GUANGDONG, 1, {}, each_pays(2, "self_draw")),
        (GUANGDONG, 9, {"source": 0}, [(0, 2, 64, "discard")]),
        (mahjong.game(fan={"big_winds": 8}), 9, {"source": 0}, [(0, 2, 256, "discard")]),
        (HONGKONG, 0, {"by": "heavenly"}, each_pays(256, "self_draw")),
        (HONGKONG, 3, {"by": "earthly"}, each_pays(16, "self_draw")),
        (HONGKONG, 3, {"source": 0, "liable": 0}, [(0, 2, 32, "discard")]),
        (SINGAPORE, 1, {"by": "earthly"}, each_pays(32, "self_draw")),
        (
            SINGAPORE,
            3,
            {"source": 0},
            [(0, 2, 8, "discard"), (1, 2, 4, "share"), (3, 2, 4, "share")],
        ),
        (SINGAPORE, 3, {"source": 0, "pays_all": True}, [(0, 2, 16, "pays_all")]),
        (SINGAPORE, 3, {"liable": 0}, [(0, 2, 24, "liable")]),
        (
            SINGAPORE,
            3,
            {"by": "replacement", "source": 0, "pays_all": True},
            [(0, 2, 24, "fed_kong")],
        ),
        (SINGAPORE, 5, {"source": 0, "thirteen_orphans": [2]}, each_pays(32, "self_draw")),
        (TUIDAOHU, 0, {"by": "heavenly", "hits": {}}, each_pays(2, "self_draw")),
        (TUIDAOHU, 0, {"hits": {2: 3}}, each_pays(8, "self_draw")),
        (TUIDAOHU, 0, {"by": "last_tile"}, each_pays(2, "self_draw")),  # No horse is left.
    ],
)
def test_a_score_keeper_needs_only_what_the_table_says(game, fan, told, due):
    assert paid(mahjong.settle({2: fan}, rules=game.rules, **told)) == due


def test_nobody_feeds_a_concealed_kong_or_one_that_follows_a_replacement():
    assert one_hand(GUANGDONG, "23m456p789p99s (2222s)", "1m", "replacement", source=0) == [
        (0, 2, 24, "fed_kong")
    ]
    with refused("Nobody fed that kong"):
        one_hand(GUANGDONG, "23m456p789p99s [2222s]", "1m", "replacement", source=0)
    second = scored(GUANGDONG, "23m456p99s (2222s) (7777p)", "1m", "second_kong")
    with refused("Nobody fed that kong"):
        mahjong.settle({2: second}, source=0)


def test_a_win_is_not_paid_without_its_horses():
    def due(horses, **told):
        score = TUIDAOHU.score(CHICKEN, "1m", seat_wind="west", horses=horses)
        return paid(mahjong.settle({2: score}, rules=TUIDAOHU.rules, **told))

    with refused("These rules turn horses"):
        due(None)
    assert due(None, hits={2: 1}) == due("3p1s2s4s") == each_pays(4, "self_draw")
    assert due("") == due((), stock_size=0) == each_pays(2, "self_draw")
    with refused("That is 2 horses, but 4 are turned"):
        due("3p1s", stock_size=30)
    with refused("has 1 hits, not 2"):
        due("3p1s2s4s", hits={2: 2})


def test_three_open_dragons_give_no_warning_of_a_suited_tile():
    won = scored(SINGAPORE, "123m9s (555z) (666z) (777z)", "9s")
    due = mahjong.settle({2: won}, by="discard", source=1, rules=SINGAPORE.rules)
    assert paid(due) == [(0, 2, 16, "share"), (1, 2, 32, "discard"), (3, 2, 16, "share")]


def test_a_concealed_kong_of_dragons_makes_nobody_liable():
    won = score("123m9s (555z) (666z) [7777z]", "9s", "self_draw")
    with refused("Nobody is liable for dragons"):
        mahjong.settle({2: won}, by="self_draw", liable=0, liable_for="dragons")


def test_one_open_pung_can_be_the_set_that_reached_the_limit():
    game = singapore(cap=1)
    won = scored(game, "123m456789p9s (777z)", "9s", "self_draw")
    due = mahjong.settle({2: won}, by="self_draw", liable=0, liable_for="limit", rules=game.rules)
    assert paid(due) == [(0, 2, 6, "limit")]


def test_in_singapore_a_late_self_draw_still_falls_on_the_liable_seat():
    keys = {"liable": 0, "liable_for": "dragons", "stock_size": 2, "rules": SINGAPORE.rules}
    assert paid(mahjong.settle({2: 1}, by="self_draw", **keys)) == [(0, 2, 6, "dragons")]


def test_an_open_pung_that_may_have_reached_the_limit_asks_who_is_liable():
    hand = "123m456p9s (234s) (777z) 37f 13a"
    with refused("Give liable, or pays_all=False"):
        one_hand(SINGAPORE, hand, "9s", "self_draw")
    due = one_hand(SINGAPORE, hand, "9s", "self_draw", pays_all=False)
    assert due == each_pays(32, "self_draw")


@pytest.mark.parametrize(
    ("game", "due"),
    [
        (GUANGDONG, [(0, 2, 64, "discard")]),
        (HONGKONG, [(0, 2, 512, "discard")]),
        (SINGAPORE, each_pays(32, "self_draw")),
        (singapore(discard_payment="discarder"), each_pays(16, "self_draw")),
        (singapore(discard_payment="shooter"), [(0, 2, 96, "discard")]),
    ],
)
def test_thirteen_orphans_has_its_own_fan_whatever_fan_is_told(game, due):
    assert settled(game, {2: 1}, "discard", source=0, thirteen_orphans=[2]) == due


@pytest.mark.parametrize(("by", "more"), [("replacement", {}), ("self_draw", {"liable": 0})])
def test_thirteen_orphans_has_no_kong_and_no_liable_seat(by, more):
    with refused("Thirteen orphans has no set"):
        settled(SINGAPORE, {2: 5}, by, thirteen_orphans=[2], **more)


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({"card": "4m"}, "the winning tile"),
        ({"horses": "2s"}, "the horses"),
        ({"seat_wind": "east"}, "who is East"),
        ({"round_wind": "south"}, "on the round"),
    ],
)
def test_the_scores_of_several_winners_must_be_of_one_deal(other, cause):
    game = mahjong.game(horses=1)
    deal = {"card": "1m", "round_wind": "east", "horses": "4s"}
    first = game.score("23m456p789p99s111z", seat_wind="east", **deal)

    def due(**other):
        second = game.score("23m456p789p88s222z", **deal | {"seat_wind": "south"} | other)
        return paid(game.settle({1: first, 2: second}, source=0))

    assert due() == [(0, 1, 4, "discard"), (0, 2, 2, "discard")]
    with refused(cause):
        due(**other)


def test_the_hits_of_a_score_count_towards_the_horses_that_were_turned():
    game = mahjong.game(horses=1)
    score = game.score(CHICKEN, "1m", seat_wind="east", horses="1s")
    with refused("only 1 are turned"):
        game.settle({1: score, 2: 0}, source=0, hits={2: 1})
