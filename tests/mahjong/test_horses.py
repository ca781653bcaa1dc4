"""Horses (买马): which are turned, whom they point at, and what they add."""

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong.support import CHICKEN, KINDS, WINDS, deal, idle, paid, rules, run, split, texts
from tests.mahjong.systems.test_tuidaohu import robbed

BY_SEAT = ["159m159p159s1z", "26m26p26s2z", "37m37p37s3z", "48m48p48s4z"]
DRAGONS_BY_SEAT = {"next": ["", "7z", "6z", "5z"], "dealer": ["7z", "6z", "5z", ""]}


def score(turned, seat="south", **options):
    table = rules(**{"preset": "tuidaohu"} | options)
    return mahjong.score(
        CHICKEN, "1m", by="self_draw", seat_wind=seat, round_wind="east", horses=turned, rules=table
    )


def won(following, dealer=0, **options):
    """The seat after the dealer draws its winning tile, and these come next in the stock."""
    seat, table = (dealer + 1) % 4, {"preset": "tuidaohu"} | options
    state = deal({seat: CHICKEN}, f"1234z1m{following}", dealer=dealer, **table)
    return run(idle(state, 5), f"{seat} win")


@pytest.mark.parametrize("red", DRAGONS_BY_SEAT)
@pytest.mark.parametrize("seat", range(4))
def test_each_kind_points_at_one_seat_counting_from_the_dealer(seat, red):
    hitting = [tile for tile in KINDS if score(tile, WINDS[seat], red_horse=red).hits]
    assert hitting == split(BY_SEAT[seat] + DRAGONS_BY_SEAT[red][seat])


@pytest.mark.parametrize("dealer", range(4))
def test_in_play_the_count_starts_at_whoever_deals(dealer):
    hand = won("2m1p6s3z", dealer).outcome.hands[(dealer + 1) % 4]
    assert (texts(hand.horses), texts(hand.hits)) == (split("2m1p6s3z"), ["2m", "6s"])


@pytest.mark.parametrize("count", range(9))
def test_that_many_are_turned_and_each_hit_adds_to_every_share(count):
    end, share = won("266m222p66s2z", horses=count), 2 + 2 * count
    assert end.outcome.scores == (-share, 3 * share, -share, -share)
    for seat in (None, 2):
        turned = [texts(event.cards) for event in end.events(seat) if event.kind == "horses"]
        assert turned == [split("266m222p66s2z")[:count]] * bool(count)


def test_the_horses_are_told_after_the_win():
    assert [event.kind for event in won("").events(None)[-3:]] == ["win", "horses", "end"]


@pytest.mark.parametrize(("adds", "share"), [("plain", 11 + 2 * 3), ("hand", 11 + 2 * 11)])
def test_a_hit_adds_the_worth_of_a_plain_hand_or_of_this_one(adds, share):
    options = {"wild": "5z", "fan": {"no_wilds": 2}, "worth": [3, 5, 11], "horses_add": adds}
    found = score("26m13p", **options)
    assert (found.fan, found.worth, found.value, found.share) == (2, 11, 11, share)
    assert won("26m13p", **options).outcome.scores[0] == -share
    owed = mahjong.settle({1: found}, by="self_draw", rules=rules(preset="tuidaohu", **options))
    assert [each.amount for each in owed] == [share] * 3


@pytest.mark.parametrize(
    ("preset", "each_pays"),
    # A self-draw is 1 fan, or in Singapore the concealed hand's 1 tai. Two horses hit.
    [("guangdong", 2 + 2 * 1), ("hongkong", 2 * (2 + 2 * 1)), ("singapore", 2 * (1 + 2 * 1))],
)
def test_horses_mix_with_any_scoring(preset, each_pays):
    end = won("26m1p", preset=preset, horses=3, minimum_fan=0, bonus_tiles="none")
    assert end.outcome.scores == (-each_pays, 3 * each_pays, -each_pays, -each_pays)


@pytest.mark.parametrize(
    ("sharing", "scores"),
    [("discarder", (0, -3, 3, 0)), ("shared", (-3, -6, 12, -3)), ("shooter", (0, -12, 12, 0))],
)
def test_on_a_discard_the_horses_add_to_every_share(sharing, scores):
    state = deal({2: CHICKEN}, "1m37s", horses=2, discard_payment=sharing)
    assert run(idle(state), "1 discard 1m > 2 win").outcome.scores == scores


def test_several_winners_share_the_horses_and_each_has_its_own_hits():
    outcome = robbed(2, 3, last="37p41s", horses=4).outcome
    assert outcome.hands[2].horses == outcome.hands[3].horses
    assert paid(outcome.payments) == [(1, 2, 18, "robbed_kong"), (1, 3, 12, "robbed_kong")]


@pytest.mark.parametrize(
    ("dead_wall", "last", "turned"),
    [(0, "1m", ""), (0, "1m26p", "26p"), (3, "1m126p", "126p"), (5, "1m12678p", "1267p")],
)
def test_as_many_as_are_left_are_turned_the_dead_wall_included(dead_wall, last, turned):
    draws = 84 - len(split(last))
    state = deal(
        {draws % 4: CHICKEN + "7z" * (draws % 4 == 0)},
        last=last,
        preset="tuidaohu",
        dead_wall=dead_wall,
    )
    if draws % 4 == 0:
        state, draws = run(state, "0 discard 7z"), draws - 1
    state = idle(state, draws)
    (winner,) = state.to_act
    end = run(state, f"{winner} win")
    assert texts(end.outcome.hands[winner].horses) == split(turned)
    assert [event.kind for event in end.events(None)].count("horses") == bool(turned)


def test_a_drawn_deal_turns_none():
    end = idle(deal({}, preset="tuidaohu", dead_wall=20), 64)
    assert end.is_over
    assert "horses" not in [event.kind for event in end.events(None)]


@pytest.mark.parametrize("seat", WINDS)
def test_a_bonus_tile_points_at_nobody(seat):
    for bonus in ("12345678f", "1234a"):
        assert score(bonus, seat, preset="singapore", horses=len(bonus) - 1).hits == ()


def test_a_wild_that_is_turned_as_a_horse_is_the_tile_that_it_is():
    assert [bool(score("3p", seat, wild="3p").hits) for seat in WINDS] == [0, 0, 1, 0]


def test_a_score_shows_which_horses_hit_and_what_they_add():
    found = score("2m1p6s")
    assert found.lines()[-2:] == (
        (
            "Horses: 2 of characters, 1 of dots, 6 of bamboos. Hits: 2 of characters, 6 of bamboos",
            "+4",
        ),
        ("Total, worth 6", "0 fan"),
    )
    shown = found.to_dict()
    assert (shown["horses"], shown["hits"], shown["share"]) == (split("2m1p6s"), ["2m", "6s"], 6)
    assert score("1p").lines("zh")[-2] == ("买马：一筒；没有中", "+0")


@pytest.mark.parametrize(
    ("horses", "options", "cause"),
    [
        ("12345p", {}, "5 horses, and these rules turn 4"),
        ("1p", {"horses": 0}, "these rules turn 0"),
        ("22s", {}, "2s has a fifth copy"),
        ("1111m", {}, "1m has a fifth copy"),
        ("1f", {}, "not in the deck"),
    ],
)
def test_horses_that_could_not_have_been_turned_are_refused(horses, options, cause):
    with pytest.raises(cardrules.Error, match=cause):
        score(horses, **options)


@pytest.mark.parametrize(
    "options", [{"horses": 9}, {"horses": -1}, {"horses_add": "all"}, {"red_horse": "last"}]
)
def test_a_wrong_option_is_refused(options):
    with pytest.raises(cardrules.Error, match=next(iter(options))):
        rules(**options)
