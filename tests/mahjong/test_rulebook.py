"""The calculators: their answers, and their errors."""

from itertools import pairwise

import pytest

import cardrules
from cardrules import Error, mahjong
from tests.mahjong.support import CHICKEN, rules, score, texts
from tests.mahjong.tables import refused
from tests.support import cases, play

GUANGDONG = mahjong.game()
WON = "1" + CHICKEN


@pytest.mark.parametrize(
    ("tiles", "kind"),
    [
        ("55z", "pair"),
        ("312m", "chow"),
        ("789s", "chow"),
        ("777p", "pung"),
        ("1111z", "kong"),
        ("(345m)", "chow"),
        ("[1111z]", "kong"),
        *((tiles, None) for tiles in ["", "5m", "12m", "124m", "891m", "89m1p", "123z", "567z"]),
        *(
            (tiles, None)
            for tiles in ["112m", "122m", "1234m", "1m1p1s", "(111m) 1m", "(111m)(222m)"]
        ),
    ],
)
def test_classify_names_a_set_or_a_pair(tiles, kind):
    group = mahjong.classify(tiles)
    assert (group and group.kind) == kind


def test_a_classified_group_is_sorted_and_open_only_in_round_brackets():
    groups = [mahjong.classify(tiles) for tiles in ("312m", "(312m)", "1111z", "(1111z)")]
    assert texts(groups) == ["123m", "(123m)", "[1111z]", "(1111z)"]
    assert [group.is_open for group in groups] == [False, True, False, True]


class TestClaims:
    def claims(self, hand="3455567m111222z", tile="5m", next_seat=True, **keywords):
        return texts(mahjong.claims(hand, tile, next_seat=next_seat, **keywords))

    def test_they_run_from_the_highest_to_the_pass(self):
        chows = ["chow 345m", "chow 456m", "chow 567m"]
        assert self.claims() == ["win", "kong 5m", "pung 5m", *chows, "pass"]

    def test_only_the_next_seat_chows_and_only_where_chows_are_on(self):
        expected = ["win", "kong 5m", "pung 5m", "pass"]
        assert self.claims(next_seat=False) == self.claims(rules=rules(chows=False)) == expected

    def test_two_alike_make_a_pung_and_no_kong(self):
        assert self.claims("55m19p19s1234567z") == ["pung 5m", "pass"]

    def test_the_last_discard_and_an_added_kong_can_only_be_won_on(self):
        assert self.claims(stock_empty=True) == ["win", "pass"]
        assert self.claims(CHICKEN, "1m", by="robbed_kong") == ["win", "pass"]

    def test_a_passed_win_bars_only_its_own_kind(self):
        assert self.claims(CHICKEN, "1m", passed_wins="11m") == ["chow 123m", "pass"]
        assert self.claims(CHICKEN, "4m", passed_wins="1m") == ["win", "chow 234m", "pass"]

    @pytest.mark.parametrize(
        ("seat", "round", "by", "wins"),
        [
            ("west", "north", "discard", False),
            ("east", "north", "discard", True),
            ("west", "east", "discard", True),
            ("west", "north", "humanly", True),
        ],
    )
    def test_the_minimum_is_judged_with_the_winds_and_the_way(self, seat, round, by, wins):
        keywords = {"seat_wind": seat, "round_wind": round, "by": by, "rules": rules(minimum_fan=1)}
        assert ("win" in self.claims("23m456789p99s111z", "1m", **keywords)) is wins

    def test_with_no_minimum_the_winds_are_not_needed(self):
        assert self.claims(CHICKEN, "1m", False, by="humanly") == ["win", "pass"]


@pytest.mark.parametrize("case", cases("mahjong_playthroughs")[::9], ids=lambda case: case["name"])
def test_the_calculators_decide_as_a_deal_does(case):
    state = mahjong.game(**case["options"]).deal(**case["deal"])
    for step in case["steps"]:
        view = state.view(int(step[0]))
        if view.offer:
            hand = " ".join(texts([*view.hand, *view.sets[view.seat]]))
            assert view.legal_actions == mahjong.claims(
                hand,
                view.offer,
                next_seat=view.seat == (view.turn + 1) % 4,
                by="robbed_kong"
                if view.robbing
                else "humanly"
                if view.prompt == 1 and not any(view.sets)
                else "discard",
                passed_wins=view.passed_wins,
                stock_empty=not view.stock_size,
                seat_wind=view.winds[view.seat],
                round_wind=view.round_wind,
                rules=view.rules,
            )
        state = play(state, step)


def test_a_parsed_hand_and_tiles_serve_as_well_as_text():
    hand = mahjong.parse("23m456789p99s (222s)")
    low, _ = mahjong.waits(hand)
    assert mahjong.parse(hand) is hand
    assert score(hand, low) == score(str(hand), "1m")


def test_a_hand_at_the_minimum_scores():
    assert score(CHICKEN, "1m", "self_draw", minimum_fan=1).fan == 1


def claims(hand=CHICKEN, tile="1m", **keywords):
    return mahjong.claims(hand, tile, **{"next_seat": True} | keywords)


def settle(fans, by="discard", **keywords):
    return mahjong.settle(fans, by=by, **keywords)


BIGTWO = cardrules.game("bigtwo").rules
FAULTS = {
    "1m has a fifth copy": [
        lambda: mahjong.classify("11111m"),
        lambda: mahjong.waits("11m456789p99s (111m)"),
        lambda: mahjong.shanten("1m456789p99s2z [1111m]"),
        lambda: score("111123m456789p5z", "1m"),
        lambda: claims("23m456789p99s (1111m)"),
    ],
    "The hand has 13 tiles, counting a kong as three, and needs 14.": [
        lambda: mahjong.is_win(CHICKEN)
    ],
    "The hand has 15 tiles, counting a kong as three, and needs 14.": [
        lambda: mahjong.is_win(CHICKEN + "11z")
    ],
    "has 14 tiles, counting a kong as three, and needs 13 (leave out the tile to come).": [
        lambda: mahjong.waits(CHICKEN + "1m"),
        lambda: score(CHICKEN + "1m", "1m"),
        lambda: claims("123m456789p99s [2222s]"),
    ],
    "has 0 tiles": [lambda: mahjong.waits("")],
    "has 12 tiles, counting a kong as three, and needs 13 or 14.": [
        lambda: mahjong.shanten(CHICKEN[1:])
    ],
    "has 15 tiles, counting a kong as three, and needs 13 or 14.": [
        lambda: mahjong.shanten(CHICKEN + "11z")
    ],
    "Expected one card, but got 2": [lambda: score(CHICKEN, "14m")],
    "1 2 4 of characters hold no set": [lambda: mahjong.parse("(124m)")],
    "hold no set": [
        lambda: mahjong.parse("(55m)"),
        lambda: mahjong.parse("(123z)"),
        lambda: mahjong.parse("[]"),
    ],
    "for a concealed kong, and 555m is a pung": [lambda: mahjong.parse("[555m]")],
    "bracket in the hand has no partner": [
        lambda: mahjong.parse("(555m"),
        lambda: mahjong.parse("(555m]"),
    ],
    "don't make a winning hand": [lambda: score(CHICKEN, "5m")],
    "has 0 fan, and this table needs 1": [
        lambda: score(CHICKEN, "1m", minimum_fan=1),
        lambda: score(CHICKEN, "1m", winners=3, minimum_fan=1),
    ],
    "A replacement tile follows a kong, and the hand has no kong.": [
        lambda: score(CHICKEN, "1m", "replacement"),
        lambda: score("23m456789p99s (222s)", "1m", "replacement"),
    ],
    "A robbed kong holds every 1m": [
        lambda: score("123m456789p222s1m", "1m", "robbed_kong"),
        lambda: claims("23m456789p99s (123m)", by="robbed_kong"),
    ],
    "win comes before any set is declared": [
        lambda: score("23m456789p99s [2222s]", "1m", "heavenly", seat="east"),
        lambda: score("23m456789p99s (222s)", "1m", "earthly"),
        lambda: claims("23m456789p99s (222s)", by="humanly"),
    ],
    "The heavenly win is not for the south seat": [lambda: score(CHICKEN, "1m", "heavenly")],
    "The earthly win is not for the east seat": [
        lambda: score(CHICKEN, "1m", "earthly", seat="east")
    ],
    "The humanly win is not for the east seat": [lambda: claims(by="humanly", seat_wind="east")],
    "Unknown value for by:": [
        lambda: score(CHICKEN, "1m", "tsumo"),
        lambda: claims(by="self_draw"),
        lambda: settle({1: 0}, "ron"),
    ],
    "Unknown seat_wind:": [lambda: score(CHICKEN, "1m", seat="East"), lambda: claims(seat_wind="")],
    "Unknown round_wind:": [lambda: score(CHICKEN, "1m", round=1), lambda: claims(round_wind="")],
    "next_seat must be True or False": [lambda: claims(next_seat=1)],
    "stock_empty must be True or False": [lambda: claims(stock_empty=None)],
    "The number of winners must be a whole number from 1 to 3": [
        lambda: score(CHICKEN, "1m", winners=0),
        lambda: score(CHICKEN, "1m", winners=4),
        lambda: score(CHICKEN, "1m", winners=True),
        lambda: settle({}, source=0),
    ],
    "A win by self_draw has one winner, not 2": [
        lambda: score(CHICKEN, "1m", "self_draw", winners=2),
        lambda: settle({1: 0, 2: 0}, "self_draw"),
    ],
    'Under winners="nearest" there is one winner, not 2': [
        lambda: settle({1: 0, 2: 0}, source=0, rules=rules(winners="nearest"))
    ],
    "fans must map each winning seat to its fan, not be 3": [lambda: settle(3, source=0)],
    "A winning seat must be a whole number from 0 to 3": [lambda: settle({4: 0}, source=0)],
    "A winner's fan must be a whole number from 0": [lambda: settle({1: -1}, source=0)],
    "source must be a whole number from 0 to 3": [lambda: settle({1: 0}, source=4)],
    "source is seat 1, which is a winner": [lambda: settle({1: 0}, source=1)],
    "liable is seat 1, which is a winner": [lambda: settle({1: 0}, "self_draw", liable=1)],
    "A win by robbed_kong needs source": [lambda: settle({1: 0}, "robbed_kong")],
    "A win by last_tile has no source": [lambda: settle({1: 0}, "last_tile", source=0)],
    "so no seat is liable": [lambda: settle({1: 6}, "earthly", liable=0)],
    "Unknown value for liable_for:": [
        lambda: settle({1: 0}, "self_draw", liable=0, liable_for="kong")
    ],
    "rules must be the .rules of a game of this kind": [
        lambda: mahjong.classify("11m", rules=BIGTWO),
        lambda: mahjong.is_win(CHICKEN + "1m", rules=None),
        lambda: mahjong.waits(CHICKEN, rules={"cap": 3}),
        lambda: mahjong.shanten(CHICKEN, rules=mahjong.game()),
        lambda: claims(rules=BIGTWO),
        lambda: mahjong.score(
            CHICKEN, "1m", by="discard", seat_wind="east", round_wind="east", rules=BIGTWO
        ),
        lambda: settle({1: 0}, source=0, rules=BIGTWO),
    ],
    "Expected cards": [
        lambda: mahjong.waits(None),
        lambda: mahjong.is_win(b"11m"),
        lambda: score(CHICKEN, 1),
    ],
    "Expected a card of this game": [lambda: mahjong.classify(cardrules.bigtwo.parse("3d 3s"))],
}


@pytest.mark.parametrize(("cause", "calls"), FAULTS.items(), ids=range(len(FAULTS)))
def test_impossible_input_raises_an_error_that_names_the_cause(cause, calls):
    for call in calls:
        with pytest.raises(cardrules.Error) as raised:
            call()
        assert cause in str(raised.value)


def scored_with(**keywords):
    usual = {"by": "discard", "seat_wind": "south", "round_wind": "east"}
    return mahjong.score(CHICKEN, "1m", **usual | keywords)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: scored_with(seat_wind="up"), "seat_wind"),
        (lambda: scored_with(round_wind=0), "round_wind"),
        (lambda: scored_with(second_kong=1), "second_kong"),
        (lambda: mahjong.claims(CHICKEN, "1m", next_seat=1), "next_seat"),
        (lambda: mahjong.claims(CHICKEN, "1m", next_seat=True, stock_empty=0), "stock_empty"),
        (lambda: mahjong.settle({1: 0}, by="discard", source=4), "source"),
        (lambda: mahjong.settle({1: 0}, by="self_draw", liable=4), "liable"),
        (lambda: mahjong.settle({1: 0}, by="self_draw", stock_size=-1), "stock_size"),
        (lambda: mahjong.settle({1: 0}, by="self_draw", fresh=1), "fresh"),
        (lambda: GUANGDONG.deal(0, round_wind="up"), "round_wind"),
        (lambda: mahjong.game(worth=[]), "worth"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises(Error, match=rf"\b{name}\b"):
        call()


def test_fourteen_tiles_and_a_winning_one_are_too_many():
    with refused("The hand has 14 tiles"):
        GUANGDONG.score(WON, "1m")


def test_a_hand_has_at_most_three_winners():
    with refused("from 1 to 3"):
        score(CHICKEN, "1m", winners=4)


def test_claims_count_the_round_wind_towards_the_minimum():
    def wins(wind):
        winds = {"seat_wind": "north", "round_wind": wind, "rules": rules(minimum_fan=1)}
        return "win" in texts(mahjong.claims("23m456789p99s333z", "1m", next_seat=False, **winds))

    assert (wins("west"), wins("east")) == (True, False)


def test_claims_allow_a_set_before_the_dead_wall_and_none_once_it_is_reached():
    def answers(stock_empty):
        keys = {"next_seat": False, "stock_empty": stock_empty, "rules": rules(dead_wall=14)}
        return texts(mahjong.claims(CHICKEN, "9s", **keys))

    assert (answers(False), answers(True)) == (["pung 9s", "pass"], ["pass"])


def test_a_win_outranks_a_kong_which_equals_a_pung_which_outranks_a_chow():
    moves = ["win", "kong 1m", "pung 1m", "chow 123m", "pass"]
    assert [GUANGDONG.compare(*pair) for pair in pairwise(moves)] == [1, 0, 1, 1]
