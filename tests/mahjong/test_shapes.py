"""Winning shapes, waits and shanten."""

import random

import pytest
from mahjong.agari import Agari
from mahjong.shanten import Shanten

from cardrules import mahjong
from cardrules.core.cards import together
from cardrules.mahjong.shapes.distance import lacking_with_any_copies
from tests.mahjong.support import KINDS, deal, random_win, rules, split, texts
from tests.support import play

POOLS = {
    "every kind": KINDS,
    "characters": KINDS[:9],
    "dots": KINDS[9:18],
    "bamboos and honours": KINDS[18:],
    "honours": KINDS[27:],
    "orphans": split("19m19p19s1234567z"),
    "across the suits": split("789m12389p123s"),
}


def counts(tiles):
    return [tiles.count(kind) for kind in KINDS]


@pytest.mark.parametrize(
    ("hand", "wins"),
    [
        ("123m456789p22299s", True),
        ("99s (123m) (555p) (1111z) [2222z]", True),
        ("119m19p19s1234567z", True),
        ("19m19p19s12345677z", True),
        ("111123m456789p55z", True),
        ("1119m19p19s123456z", False),
        ("159m19p19s1234567z", False),
        ("891m456789p22299s", False),
        ("89m1456789p22299s", False),
        ("456789p22299s123z", False),
        ("456789p22299s567z", False),
        ("1111m456789p2222s", False),
        ("1111z456p2399s (222s)", False),
        ("11m22p33s44z123456m", False),
        ("1144m2277p3399s55z", False),
    ],
)
def test_a_win_is_four_sets_and_a_pair_or_thirteen_orphans(hand, wins):
    assert mahjong.is_win(hand) is wins
    assert (mahjong.shanten(hand) == -1) is wins


def test_seven_pairs_wins_only_where_it_is_on():
    play(deal({0: "1144m2277p3399s55z"}), "0 win ! not_a_win")
    play(deal({0: "1144m2277p3399s55z"}, seven_pairs=0), "0 win")
    pairs = rules(seven_pairs=0)
    assert mahjong.is_win("1111m2277p3399s55z", rules=pairs)
    assert not mahjong.is_win("1114m2277p3399s55z", rules=pairs)
    assert not mahjong.is_win("1144m2277p3399s55z", rules=rules(cap=4))


@pytest.mark.parametrize(
    ("hand", "waits"),
    [
        ("23m456789p22299s", "14m"),
        ("2223m456789p222s", "134m"),
        ("119m19p19s123456z", "7z"),
        ("1144m2277p3399s5z", ""),
        ("23m456789p99s [1111m]", "4m"),
        ("1m456789p222s (111m)", ""),
        ("13m456789p99s (2222m)", ""),
        ("13m456789p99s (222m)", "2m"),
        ("123456789m1p (111p)", ""),
        ("123456789m1s (111s)", ""),
        ("123456789m1z (111z)", ""),
        ("123456789m1p (111s)", "1p"),
        ("123456789m1s (111z)", "1s"),
        ("147m258p369s1234z", ""),
    ],
)
def test_a_wait_is_a_tile_that_wins_and_can_still_exist(hand, waits):
    assert texts(mahjong.waits(hand)) == split(waits)
    assert (mahjong.shanten(hand) == 0) is bool(waits)


def test_waits_and_shanten_honour_seven_pairs():
    pairs = rules(seven_pairs=4)
    assert texts(mahjong.waits("1144m2277p3399s5z", rules=pairs)) == ["5z"]
    assert texts(mahjong.waits("11144m2277p3399s", rules=pairs)) == ["1m"]
    assert mahjong.shanten("1144m2277p3399s5z", rules=pairs) == 0
    assert mahjong.shanten("1144m2277p3399s5z") == 3


@pytest.mark.parametrize(
    ("hand", "shanten"),
    [
        ("2229m19p19s12345z", 3),
        ("5m19p19s1234567z9m", 1),
        ("159m159p159s1234z", 3),
        ("1199m159p159s123z", 3),
    ],
)
def test_thirteen_orphans_counts_each_kind_and_one_pair(hand, shanten):
    assert mahjong.shanten(hand) == shanten


def test_shapes_ignore_the_minimum_fan():
    strict = rules(minimum_fan=3)
    assert mahjong.is_win("123m456789p22299s", rules=strict)
    assert texts(mahjong.waits("23m456789p22299s", rules=strict)) == ["1m", "4m"]
    assert mahjong.shanten("23m456789p22299s", rules=strict) == 0


def test_a_hand_that_waits_only_on_a_fifth_tile_is_one_from_ready():
    assert mahjong.shanten("123456789m1111p") == 1


@pytest.mark.parametrize("pool", POOLS)
def test_shapes_agree_with_the_mahjong_package(pool):
    rng = random.Random(pool)
    for _ in range(150):
        tiles = rng.sample(POOLS[pool] * 4, 14)
        theirs = Shanten.calculate_shanten(counts(tiles), use_chiitoitsu=False)
        assert (mahjong.shanten(tiles), mahjong.is_win(tiles)) == (theirs, theirs == -1), tiles
        theirs = Shanten.calculate_shanten(counts(tiles[1:]), use_chiitoitsu=False)
        assert mahjong.shanten(tiles[1:]) == theirs, tiles[1:]


def test_we_differ_from_the_mahjong_package_on_seven_pairs():
    """It plays Japanese rules: seven pairs always wins there, but four alike are not two pairs."""
    seven_kinds, four_alike = split("1144m2277p3399s55z"), split("1111m2277p3399s55z")
    assert Agari.is_agari(counts(seven_kinds))
    assert not mahjong.is_win(seven_kinds)
    assert not Agari.is_agari(counts(four_alike))
    assert mahjong.is_win(four_alike, rules=rules(seven_pairs=4))


@pytest.mark.parametrize("seven_pairs", [None, 4])
@pytest.mark.parametrize("pool", POOLS)
def test_shanten_counts_the_draws_to_a_win_with_declared_sets_too(pool, seven_pairs):
    """The best draw brings a hand exactly one nearer, and the best discard loses nothing."""
    rng, house = random.Random(pool), rules(seven_pairs=seven_pairs)
    for place in range(8):
        declared = random_win(rng, POOLS[pool])[: max(place - 3, 0)]
        laid = [tile for each in declared for tile in each]
        wall = [kind for kind in POOLS[pool] for _ in range(4 - laid.count(kind))]
        tiles = rng.sample(wall, 13 - len(laid))
        sets = "".join(f"({''.join(each)})" for each in declared)

        def shanten(tiles, sets=sets):
            return mahjong.shanten("".join(tiles) + sets, rules=house)

        distance = shanten(tiles)
        while distance >= 0:
            draws = [[*tiles, kind] for kind in KINDS if (tiles + laid).count(kind) < 4]
            drawn = min(draws, key=shanten)
            distance -= 1
            assert shanten(drawn) == distance, (tiles, sets)
            tiles = min((drawn[:at] + drawn[at + 1 :] for at in range(len(drawn))), key=shanten)
            assert shanten(tiles) == max(distance, 0), (tiles, sets)
        assert mahjong.is_win("".join(drawn) + sets, rules=house)


def test_an_8_and_a_9_are_no_chow():
    assert not mahjong.is_win("89m89p89s11122233z")


@pytest.mark.parametrize("options", [{}, {"preset": "tuidaohu", "wild": "5z"}])
def test_a_declared_set_puts_thirteen_orphans_out_of_reach(options):
    """With no two tiles together, each of three sets lacks two tiles, and the pair one."""
    assert mahjong.shanten("19m19p19s1234z (456m)", rules=rules(**options)) == 3 * 2 + 1 - 1


@pytest.mark.parametrize("suit", "mps")
def test_a_win_can_use_all_four_ones(suit):
    assert mahjong.shanten(f"111123{suit}11122233z") == -1


@pytest.mark.parametrize(
    ("hand", "without"), [("111444777m111p11z", "pung"), ("123456789m123p11z", "chow")]
)
def test_with_its_kind_of_set_ruled_out_a_win_keeps_one_tile_of_each_set(hand, without):
    assert lacking_with_any_copies(together(mahjong.parse(hand)), 0, without=without) == 4 * 2
