"""Mahjong's hints: their order, and facts that the public calculators bear out."""

import pytest

import cardrules
from cardrules import mahjong
from tests.advice import hint_for, left_after, ranked, unseen, views, written
from tests.support import play
from tests.testing.mixtures import mixture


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
    assert str(first) == (
        "discard 7m: Ready, waiting for 3 6 of characters: 7 unseen. Worth up to 2 fan."
    )
    assert first.message("zh") == "打七万。听三万六万，未见7张。最多2番。"
    assert first.facts == {
        "distance": 0,
        "useful": {"3m": 3, "6m": 4},
        "unseen": 7,
        "discard": "7m",
        "waits": {"3m": 3, "6m": 4},
        "drawn_only": [],
        "aim": ["all_chows"],
        "fan": 2,  # All chows, self-drawn.
        "lacking": 1,
        "waits_unseen": 7,
        "wanted": {},
    }
    assert (second.facts["distance"], second.facts["useful"]) == (0, {"6m": 4})


def test_a_claim_that_makes_the_hand_ready_is_taken_and_names_the_discard():
    view = play(deal("5z", "123m456p45s11z55z3z"), "0 discard 5z").view(1)
    assert str(view.hints()[0]).startswith(
        "pung 5z: Then discard West wind. Ready, waiting for 3 6 of bamboos: 8 unseen."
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


def fan_of(view, hand, tile, by):
    """What the calculator gives this seat for a win, or `None` where it is no win."""
    where = {"seat_wind": view.winds[view.seat], "round_wind": view.round_wind, "wild": view.wild}
    try:
        return mahjong.score(hand, tile, by=by, rules=view.rules, **where).fan
    except cardrules.Error:
        return None


@pytest.mark.parametrize(
    "game",
    [
        mahjong.game(minimum_fan=3),
        mahjong.game(preset="hongkong"),
        mahjong.game(preset="singapore"),
        mahjong.game(preset="tuidaohu", wild="turned"),
        *(mixture("mahjong", seed) for seed in range(3)),
    ],
)
def test_a_hand_is_called_ready_on_just_the_tiles_that_the_calculator_lets_it_win_on(game):
    ready = 0
    for view in views(game, [3]):
        for hint in view.hints():
            facts = hint.facts
            if facts["distance"]:
                assert not facts["waits"]
                continue
            cards, sets = left_after(view, hint)
            hand = written([*cards, *view.bonus[view.seat]], sets)
            left = [tile for tile in facts["useful"] if unseen(view, tile)]
            fans = {tile: fan_of(view, hand, tile, "self_draw") for tile in left}
            waits = {tile: unseen(view, tile) for tile in left if fans[tile] is not None}
            assert facts["waits"] == waits
            assert facts["drawn_only"] == [
                tile for tile in waits if fan_of(view, hand, tile, "discard") is None
            ]
            assert ("Ready" in hint.message()) == ("听" in hint.message("zh")) == bool(waits)
            assert not waits or facts["fan"] == max(fans[tile] for tile in waits)
            ready += 1
    assert ready


def test_a_ready_shape_without_the_minimum_is_not_called_ready():
    hint = hint_for(deal("123m456p789s11z457m", minimum_fan=3).view(0), "discard 7m")
    assert (hint.facts["distance"], hint.facts["useful"]) == (0, {"3m": 3, "6m": 4})
    assert hint.facts["waits"] == {}
    assert "short of the minimum" in hint.message()


def test_a_wait_that_needs_the_fan_of_a_self_draw_says_so():
    # All chows is 1 fan, and a self-draw the other.
    hint = hint_for(deal("123m456p789s11z457m", minimum_fan=2).view(0), "discard 7m")
    assert (hint.facts["drawn_only"], hint.facts["aim"]) == (
        ["3m", "6m"],
        ["all_chows", "self_draw"],
    )
    assert "Only a self-draw wins." in hint.message()


def test_of_two_waits_only_the_one_with_the_minimum_is_named():
    # A pung of Red dragons and a self-draw are 2 fan. A pung of 9s adds nothing.
    hint = hint_for(deal("123m456p234s99s77z3z", minimum_fan=2).view(0), "discard 3z")
    assert (hint.facts["useful"], hint.facts["waits"]) == ({"9s": 2, "7z": 2}, {"7z": 2})
    assert "Ready, waiting for Red dragon: 2 unseen." in hint.message()


def test_a_wait_with_every_copy_in_sight_is_not_called_ready():
    hands = ["3m", "333m", "12m456p789s11z555z", ""]
    state = mahjong.game().deal(0, hands=hands, stock="7z6z")
    state = play(state, "0 discard 3m", "1 kong 3m", "2 pass", "3 pass", "1 discard 7z")
    view = play(state, "0 pass", "2 pass", "3 pass").view(2)
    hint = hint_for(view, "discard 6z")
    assert (hint.facts["useful"], hint.facts["waits"]) == ({"3m": 0}, {})
    assert "No tile is left" in hint.message()


@pytest.mark.parametrize("options", [{"minimum_fan": 3}, {"preset": "hongkong"}])
def test_a_ready_hand_that_cannot_win_is_broken_up_for_a_flush(options):
    view = deal("111m345m789m33z46p4z", **options).view(0)
    assert hint_for(view, "discard 4z").facts["distance"] == 0
    best = view.hints()[0]
    assert str(best.action) in ("discard 4p", "discard 6p")
    lacking = {"half_flush": 2, "full_flush": 5}
    assert [lacking[code] for code in best.facts["aim"] if code in lacking] == [
        best.facts["lacking"]
    ]


def test_the_aim_follows_the_fan_that_the_table_gives():
    hand = "11m44m77m2255p34s88s"
    pungs, chows = (
        {"all_pungs": 0, "all_chows": 0, name: 6} for name in ("all_pungs", "all_chows")
    )
    for fan, aim in [(pungs, "all_pungs"), (chows, "all_chows")]:
        assert deal(hand, fan=fan, cap=6).view(0).hints()[0].facts["aim"] == [aim]


def test_a_slower_hand_comes_first_only_where_it_pays_far_more():
    # With 4 5 of dots it is ready for no fan. Without them, it is all characters.
    view = deal("111m345m789m22m6m45p", fan={"full_flush": 8}).view(0)
    assert ranked(view)[0] in ("discard 4p", "discard 5p")
    assert ranked(deal("111m345m789m22m6m45p", preset="tuidaohu").view(0))[0].endswith("m")


def test_a_claim_that_leaves_no_way_to_the_minimum_is_let_go():
    hands = "5p", "234m678m234s55p67s"
    view = play(deal(*hands, minimum_fan=1), "0 discard 5p").view(1)
    assert ranked(view).index("pass") < ranked(view).index("pung 5p")


def test_a_wild_is_the_last_tile_to_be_discarded():
    view = deal("159m147p258s1234z5z", preset="tuidaohu", wild="5z").view(0)
    assert ranked(view)[-1] == "discard 5z"


def test_a_wild_with_four_sets_waits_for_any_tile():
    best = hint_for(
        deal("123m456p789s222m5z1z", preset="tuidaohu", wild="5z").view(0), "discard 1z"
    )
    assert best.message().endswith("Ready, waiting for any tile. Only a self-draw wins.")
    assert sum(best.facts["waits"].values()) == 136 - 14


def test_a_kong_that_pays_is_worth_a_step_back():
    hand = "111123m147p258s13z"
    free, paid = ({"kong_payments": {"concealed": amount}} for amount in (0, 8))
    assert ranked(deal(hand, **free).view(0))[0] != "kong 1m"
    assert ranked(deal(hand, **paid).view(0))[0] == "kong 1m"
