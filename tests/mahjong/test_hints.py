"""Mahjong's hints: their order, and facts that the public calculators bear out."""

import pytest

from cardrules import mahjong
from tests.advice import left_after, ranked, unseen, views, written
from tests.support import play


def deal(*hands, **options):
    return mahjong.game(**options).deal(0, hands=[*hands, "", "", ""][:4])


@pytest.mark.parametrize("options", [{}, {"seven_pairs": 4}])
def test_distances_and_useful_tiles_are_those_of_the_calculator(options):
    game, kinds = mahjong.game(**options), set()
    tiles = mahjong.parse("123456789m123456789p123456789s1234567z").cards
    for view in views(game, [5]):
        for hint in view.hints()[:2]:
            if hint.action.kind == "win":
                continue
            kinds.add(hint.action.kind)
            hand = written(*left_after(view, hint))
            away = mahjong.shanten(hand, rules=game.rules)
            owned = list(mahjong.parse(hand))
            useful = {
                str(tile): unseen(view, str(tile))
                for tile in tiles
                if owned.count(tile) < 4
                and mahjong.shanten(f"{hand} {tile}", rules=game.rules) < away
            }
            assert (hint.facts["distance"], hint.facts["useful"]) == (away, useful)
            assert hint.facts["unseen"] == sum(useful.values())
    assert kinds >= {"discard", "pung", "chow", "pass"}


def test_the_wider_wait_comes_first():
    first, second, *_ = deal("123m456p789s11z457m").view(0).hints()
    assert str(first) == "discard 7m: Ready, waiting for 3 6 of characters: 7 unseen."
    assert first.message("zh") == "打七万。听三万六万，未见7张。"
    assert first.facts == {
        "distance": 0,
        "useful": {"3m": 3, "6m": 4},
        "unseen": 7,
        "discard": "7m",
    }
    assert (second.facts["distance"], second.facts["useful"]) == (0, {"6m": 4})


def test_a_claim_that_makes_the_hand_ready_is_taken_and_names_the_discard():
    view = play(deal("5z", "123m456p45s11z55z3z"), "0 discard 5z").view(1)
    assert (
        str(view.hints()[0])
        == "pung 5z: Then discard West wind. Ready, waiting for 3 6 of bamboos: 8 unseen."
    )


def test_a_claim_that_gains_nothing_is_let_go():
    view = play(deal("3m", "123m456p789s45s11z"), "0 discard 3m").view(1)
    assert ranked(view) == ["pass", "chow 123m"]


def test_a_kong_is_declared_only_where_it_costs_no_distance():
    assert ranked(deal("5555z123m456p45s11z").view(0))[0] == "kong 5z"
    assert ranked(deal("111123m456p45s113z").view(0))[0] == "discard 3z"


def test_an_added_kong_takes_the_place_of_its_pung():
    state = mahjong.game().deal(0, hands=["5z", "555z123m456p45s13z", "", ""], stock="9m9p9s1z")
    state = play(state, "0 discard 5z", "1 pung 5z").expire()
    state = play(state, "1 discard 3z")
    while state.to_act != (1,) or state.view(1).drawn is None:
        state = state.expire()
    best = state.view(1).hints()[0]
    assert str(best).startswith("kong 5z: Draws a replacement tile. Ready")
    assert (best.facts["distance"], set(best.facts["useful"])) == (0, {"3s", "6s"})


def test_the_win_comes_first():
    best = deal("123m456p789s11z555z").view(0).hints()[0]
    assert (best.action.kind, best.facts["distance"]) == ("win", -1)
