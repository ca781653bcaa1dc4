"""Wild tiles (鬼牌): in the calculators, and in play."""

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong import support
from tests.mahjong.support import CHICKEN, KINDS, close, idle, items, legal, run, split, texts
from tests.mahjong.tables import refused
from tests.support import play

WHITE = {"preset": "tuidaohu", "wild": "5z"}


def rules(**options):
    return support.rules(**WHITE | options)


def deal(hands, stock="", **options):
    return support.deal(hands, stock, **WHITE | options)


def score(hand, tile, by="self_draw", **options):
    return support.score(hand, tile, by, **WHITE | options)


@pytest.mark.parametrize(
    ("hand", "stands_for"),
    [
        ("13m456p789s11122z", "2m"),
        ("123m456p789s1112z", "2z"),
        ("119m19p19s123467z", "5z"),
        ("1133m5577p99s112z", "2z"),
        ("1111z123m456p789s", "1z"),
        ("13m456p789s11z [2222m]", "2m"),
        ("1z123m456p789s (111z)", "1z"),
    ],
)
def test_a_wild_stands_for_any_tile_in_any_shape_and_a_fifth_copy_too(hand, stands_for):
    assert mahjong.is_win(f"{hand} 5z", rules=rules())
    assert mahjong.is_win(f"{hand} 5z", rules=rules(wild=None)) == (stands_for == "5z")
    assert texts(score(hand, "5z").wilds) == [stands_for]


@pytest.mark.parametrize("hand", ["12z123m456p789s11p", "19m123p456p789s11z", "9m1p123456789s11z"])
def test_a_wild_makes_no_chow_of_honours_around_the_end_or_across_suits(hand):
    assert not mahjong.is_win(f"{hand} 5z", rules=rules())


def test_seven_pairs_with_wilds_wins_only_where_the_table_plays_it():
    assert mahjong.is_win("114m1177p99s13z 555z", rules=rules())
    assert not mahjong.is_win("114m1177p99s13z 555z", rules=rules(seven_pairs=None))
    assert not mahjong.is_win("147m1177p99s13z 555z", rules=rules())


@pytest.mark.parametrize("hand", ["1111z 5z 123m456p789s", "11112222z 5555z 99m"])
def test_four_alike_and_wilds_count_in_shanten_as_a_pung_and_a_pair_or_two_pungs(hand):
    assert mahjong.shanten(hand, rules=rules(seven_pairs=None)) == -1


def test_a_wait_is_a_tile_that_can_still_be_drawn():
    assert texts(mahjong.waits("123456789m1111p", rules=rules())) == ["5z"]
    assert mahjong.shanten("123456789m1111p", rules=rules()) == 0
    anything = texts(mahjong.waits("123m456p 5555z [1111s]", rules=rules()))
    assert anything == [tile for tile in KINDS if tile not in ("5z", "1s")]


def test_the_hand_is_read_in_whichever_way_scores_most():
    def best(**fan):
        found = score("11199m (111p) (999s) 55z", "5z", fan=fan)
        return items(found), found.wilds[0].suit == "z"

    assert best(all_terminals=3, terminals_and_honours=2) == ([("all_terminals", 3)], False)
    assert best(all_terminals=2, terminals_and_honours=3) == ([("terminals_and_honours", 3)], True)


def test_a_wild_that_stands_for_itself_is_still_a_wild():
    hand, fan = "123m456p789s11z 55z", {"no_wilds": 2}
    assert score(hand, "5z", fan=fan).fan == 0
    assert items(score(hand, "5z", fan=fan, wild="6z")) == [("chicken", 0), ("no_wilds", 2)]
    assert score(hand, "5z", fan=fan, wild=None).fan == 0


def test_a_score_shows_what_each_wild_stood_for():
    found = score("13m46p789s11122z 5z", "5z")
    assert texts(found.sets) == ["123m", "456p", "789s", "111z", "22z"]
    assert (str(found.tile), found.to_dict()["wilds"]) == ("5z", ["2m", "5p"])
    assert ("Wilds stand for: 2 of characters, 5 of dots", "") in found.lines()
    assert ("鬼牌当作：二万、五筒", "") in found.lines("zh")


@pytest.mark.parametrize(
    ("call", "hand"),
    [
        (mahjong.is_win, "13m456p789s11122z 9p"),
        (mahjong.waits, "13m456p789s1112z 9p"),
        (mahjong.shanten, "13m456p789s11122z 9p"),
    ],
)
def test_under_a_turned_wild_the_calculators_must_be_told_which(call, hand):
    turned = rules(wild="turned")
    assert call(hand, rules=turned, wild="9p") == call(hand, rules=rules(wild="9p"))
    assert call(hand, rules=turned, wild="9p") != call(hand, rules=turned, wild="7z")
    with pytest.raises(cardrules.Error, match="give wild="):
        call(hand, rules=turned)


@pytest.mark.parametrize(("table", "given"), [("5z", "6z"), (None, "5z"), ("turned", "1f")])
def test_a_wild_that_the_table_cannot_have_is_refused(table, given):
    with pytest.raises(cardrules.Error, match=f"{given} can't be wild"):
        mahjong.is_win("123m456p789s11122z", rules=rules(wild=table), wild=given)


@pytest.mark.parametrize("declared", ["(555m)", "(456m)", "(5555m)", "[5555m]"])
def test_a_calculator_refuses_a_wild_in_a_declared_set(declared):
    with pytest.raises(cardrules.Error, match="no declared set holds a wild"):
        mahjong.waits(f"456p789s1112z {declared}", rules=rules(wild="5m"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"wild": "1f"}, "can't be a bonus tile"),
        ({"wild": "55z"}, "one tile"),
        ({"wild": "turn"}, '"turned"'),
        ({"wild": True}, "wild must be"),
        *(({"preset": name}, "only with tuidaohu") for name in mahjong.Game.presets[:3]),
    ],
)
def test_a_wild_is_one_of_the_34_kinds_under_tuidaohu_scoring(options, cause):
    with pytest.raises(cardrules.Error, match=cause):
        rules(**options)


def test_a_wild_is_named_in_any_way_that_a_tile_is():
    assert rules(wild="白板") == rules(wild=mahjong.parse("5z").cards[0]) == rules()


def test_a_drawn_wild_wins_and_so_does_a_drawn_tile_beside_a_wild():
    for hand, tile in (("13m456p789s11122z", "5z"), ("13m456p789s1122z5z", "2m")):
        end = run(idle(deal({0: "9m", 1: hand}, tile, horses=0)), "1 win")
        assert end.outcome.scores == (-2, 6, -2, -2)


def test_a_discarded_wild_cannot_be_claimed_at_all():
    options = {"wild": "5m", "chows": True, "win_on_discard": True}
    hands = {0: "5m", 1: "46m123456789p11z", 2: "555m"}
    offered = play(deal(hands, **options), "0 discard 5m")
    play(offered, *(f"{move} ! wild_tile" for move in ("1 win", "1 chow 456m", "3 win")))
    play(offered, "2 pung 5m ! wild_tile", "2 kong 5m ! wild_tile", "3 pung 5m ! not_held")
    assert offered.check(2, "pung 5m").key == "mahjong.wild_discarded"
    assert [legal(offered, seat) for seat in (1, 2, 3)] == [["pass"]] * 3
    assert close(offered).view(1).passed_wins == ()
    assert texts(mahjong.claims(hands[1], "5m", next_seat=True, rules=rules(**options))) == ["pass"]
    with pytest.raises(cardrules.Error, match="wild"):
        score(hands[1], "5m", "discard", **options)


def test_no_declared_set_holds_a_wild_as_itself_or_as_another_tile():
    state = deal({0: "4m5555z", 1: "4m"}, chows=True)
    play(state, "0 kong 5z ! wild_tile")
    assert "kong 5z" not in legal(state, 0)
    hand = "23456m1199p1199s"
    offered = play(deal({0: "4m", 1: hand}, wild="5m", chows=True), "0 discard 4m")
    play(offered, "1 chow 456m ! wild_tile", "1 pung 4m ! not_held", "1 kong 4m ! not_held")
    assert offered.check(1, "chow 345m").key == "mahjong.wild_in_a_set"
    assert legal(offered, 1) == ["chow 234m", "pass"]


def test_a_hand_with_wilds_wins_on_a_natural_discard_where_discards_win():
    state = deal({0: "2m", 2: "13m456p789s1122z5z"}, win_on_discard=True, horses=0)
    assert run(state, "0 discard 2m > 2 win").outcome.scores == (-2, 0, 2, 0)


def test_four_wilds_do_not_win_by_themselves():
    play(deal({0: "159m159p159s1z5555z"}), "0 win ! not_a_win")


NEXT = dict(zip(split("189m19p19s1234765z"), split("291m21p21s2341657z"), strict=True))


@pytest.mark.parametrize(("turned", "wild"), NEXT.items())
def test_the_kind_after_the_turned_tile_is_wild(turned, wild):
    state = mahjong.game(**WHITE | {"wild": "turned"}).deal(1, stock=turned)
    for seat in (None, 0, 1, 2, 3):
        view = state.view(seat).to_dict()
        assert (view["turned"], view["wild"], view["stock_size"]) == (turned, wild, 82)
        event = state.events(seat)[-1]
        assert (event.kind, event.seat, texts(event.cards)) == ("turn_wild", None, [turned])


def test_the_turned_tile_leaves_play_and_is_no_wild_itself():
    hands = {0: "9s", 1: "13m456p789s11122z"}
    after_wild, after_copy = (
        idle(deal(hands, f"7z{tile}", wild="turned")) for tile in ("6z", "7z")
    )
    assert (str(after_wild.view(1).drawn), legal(after_wild, 1)[0]) == ("6z", "win")
    play(after_copy, "1 win ! not_a_win")


def test_a_turned_wild_survives_a_record_and_a_snapshot():
    state = idle(deal({0: "9s", 1: "13m456p789s11122z"}, "76z", wild="turned"))
    end = run(state, "1 win")
    assert cardrules.loads(cardrules.dumps(end)) == end
    assert run(state.game.resume(cardrules.snapshot(state)), "1 win").outcome == end.outcome


@pytest.mark.parametrize("wild", ["5z", None])
def test_with_a_fixed_wild_or_none_nothing_is_turned(wild):
    state = deal({}, wild=wild)
    view = state.view(None).to_dict()
    assert (view["turned"], view["wild"], view["stock_size"]) == (None, wild, 83)
    assert {event.kind for event in state.events(None)} == {"deal"}


@pytest.mark.parametrize(
    ("hand", "tile", "marked"),
    [("13m456p789s11122z", "5z", "2m"), ("1m456p789s111255z", "2z", "2z")],
)
def test_a_picture_marks_the_winning_tile_or_what_a_winning_wild_stands_for(hand, tile, marked):
    row = score(hand, tile).layout().centre.rows[0]
    assert [face.notation for group in row.groups for face in group if face.marked] == [marked]


@pytest.mark.parametrize("calculator", [mahjong.is_win, mahjong.shanten])
def test_no_tile_can_be_wild_under_rules_that_have_none(calculator):
    with refused("5z can't be wild"):
        calculator("1" + CHICKEN, wild="5z")


def test_one_declared_set_with_a_wild_is_refused_among_others_without():
    with refused("no declared set holds a wild"):
        mahjong.waits("23m456p99s (222s) (555z)", rules=rules())


@pytest.mark.parametrize(
    ("hand", "tile", "fan"),
    [
        ("111222m33m5z999p7s", "7s", {"all_pungs": 2}),
        ("12m111p999s11z555z", "5z", {"all_pungs": 2}),
        ("66677z123m99p555z", "9p", {"small_dragons": 3}),
        ("111999m11199p55z", "5z", {"all_terminals": 6}),
        ("1199m1199p1199s5z", "5z", {"all_terminals": 6}),
        ("11122233344z55z", "5z", {"all_honours": 6}),
        ("11m11122233344z", "5z", {"half_flush": 2}),
        ("19m19p19s1234z555z", "5z", {"thirteen_orphans": 4}),
    ],
)
def test_wilds_are_read_in_the_way_that_scores_most(hand, tile, fan):
    won = score(hand, tile, fan=fan)
    assert won.fan == sum(fan.values())


def test_a_wild_does_not_mend_thirteen_orphans_with_two_pairs():
    with refused("don't make a winning hand"):
        score("1199m19p19s1234z5z", "6z")


def test_wilds_finish_seven_pairs_only_as_far_as_there_are_tiles():
    """Thirteen tiles are never a win, however many are wild."""
    assert mahjong.shanten("11m22p33s4477z555z", rules=rules()) == 0


@pytest.mark.parametrize("hand", ["111m444p123777s5z", "19m19p19s1234z555z"])
def test_each_wild_stands_for_just_one_tile(hand):
    won = score(hand, "5z", fan={"all_pungs": 2})
    assert (won.fan, sum(len(each.cards) for each in won.sets)) == (0, 14)
