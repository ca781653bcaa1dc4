"""Wilds the slow and obvious way: every tile is tried for every wild. It uses no code of ours.

A tile is its notation. A hand without wilds is four texts, one for each suit, such as `"1m2m3m"`,
so that what is known of a suit can be remembered. Nothing here counts copies, since a wild can be a
fifth.
"""

from functools import cache
from itertools import combinations_with_replacement, product
from operator import add

from tests.mahjong.oracle import ORPHANS
from tests.mahjong.support import KINDS

RUNS = [[f"{low + step}{suit}" for step in range(3)] for suit in "mps" for low in range(1, 8)]
DRAGONS, WINDS = {"5z", "6z", "7z"}, {"1z", "2z", "3z", "4z"}


def by_suit(tiles):
    return tuple("".join(sorted(tile for tile in tiles if tile[1] == suit)) for suit in "mpsz")


def tiles_of(text):
    return sorted(text[at : at + 2] for at in range(0, len(text), 2))


@cache
def _fillings(wilds):
    return [by_suit(tiles) for tiles in combinations_with_replacement(KINDS, wilds)]


def substitutions(concealed, wild):
    """Each hand that the wilds could make of this one."""
    m, p, s, z = by_suit([tile for tile in concealed if tile != wild])
    return ((m + a, p + b, s + c, z + d) for a, b, c, d in _fillings(concealed.count(wild)))


def _first_groups(suit):
    """Each group that a suit's lowest tile can be in, what it lacks, and what it leaves."""
    tiles = tiles_of(suit)
    for group in ([tiles[0]] * 2, [tiles[0]] * 3, *(run for run in RUNS if tiles[0] in run)):
        rest = list(tiles)
        for tile in group:
            if tile in rest:
                rest.remove(tile)
        yield group, len(group) - len(tiles) + len(rest), "".join(rest)


@cache
def _splits(suit):
    """Every way to make sets and pairs of a whole suit."""
    if not suit:
        return [[]]
    whole = [(group, rest) for group, lacking, rest in _first_groups(suit) if not lacking]
    return [[group, *others] for group, rest in whole for others in _splits(rest)]


@cache
def _is_of_use(suit):
    return bool(_splits(suit)) or ORPHANS.issuperset(tiles_of(suit))


def readings(concealed, wild, seven_pairs):
    """Each (shape, groups) that the concealed tiles win as."""
    for hand in substitutions(concealed, wild):
        if all(map(_is_of_use, hand)):
            if set(tiles_of("".join(hand))) == ORPHANS and len(concealed) == 14:
                yield "thirteen_orphans", [tiles_of("".join(hand))]
            for splits in product(*map(_splits, hand)):
                groups = [group for split in splits for group in split]
                pairs = sum(len(group) == 2 for group in groups)
                if pairs == 1 or (pairs == 7 and seven_pairs):
                    yield "sets" if pairs == 1 else "seven_pairs", groups


def is_win(concealed, wild, seven_pairs):
    return any(readings(concealed, wild, seven_pairs))


def waits(concealed, declared, wild, seven_pairs):
    owned = concealed + [tile for group in declared for tile in group]
    drawable = [tile for tile in KINDS if owned.count(tile) < 4]
    return [tile for tile in drawable if is_win([*concealed, tile], wild, seven_pairs)]


def patterns(shape, groups):
    """The names in `fan` that one reading has, with `seven_pairs`."""
    tiles = {tile for group in groups for tile in group}
    pungs = [group[0] for group in groups if len(group) in (3, 4) and group[0] == group[1]]
    pair = {group[0] for group in groups if len(group) == 2 and shape == "sets"}
    suits = {tile[1] for tile in tiles}
    half, full = len(suits) == 2 and "z" in suits, len(suits) == 1 and "z" not in suits
    has = {
        "all_pungs": len(pungs) == 4,
        "half_flush": half,
        "full_flush": full,
        "half_flush_pungs": half and len(pungs) == 4,
        "full_flush_pungs": full and len(pungs) == 4,
        "terminals_and_honours": tiles <= ORPHANS and "z" in suits and len(suits) > 1,
        "small_dragons": len(DRAGONS & {*pungs}) == 2 and DRAGONS.issubset({*pungs, *pair}),
        "small_winds": len(WINDS & {*pungs}) == 3 and WINDS.issubset({*pungs, *pair}),
        "all_honours": suits == {"z"},
        "all_terminals": tiles <= ORPHANS and "z" not in suits,
        "big_dragons": DRAGONS.issubset(pungs),
        "big_winds": WINDS.issubset(pungs),
        "thirteen_orphans": shape == "thirteen_orphans",
        "seven_pairs": shape == "seven_pairs",
    }
    return {name for name in has if has[name]}


def every_pattern(concealed, declared, wild, seven_pairs):
    """The patterns that any reading has. The highest of them is what the hand scores."""
    found = readings(concealed, wild, seven_pairs)
    return {name for shape, groups in found for name in patterns(shape, declared + groups)}


_GOALS = list(product(range(5), range(2)))


@cache
def _kept(suit):
    """For each number of sets and of pairs, the most tiles of a suit that they can keep."""
    if not suit:
        return (0,) * len(_GOALS)
    most = dict(zip(_GOALS, _kept("".join(tiles_of(suit)[1:])), strict=True))
    for group, lacking, rest in _first_groups(suit):
        step = (1, 0) if len(group) == 3 else (0, 1)
        for goal, kept in zip(_GOALS, _kept(rest), strict=True):
            if (further := tuple(map(add, goal, step))) in most:
                most[further] = max(most[further], kept + len(group) - lacking)
    return tuple(most.values())


@cache
def _together(one, other):
    most = dict.fromkeys(_GOALS, 0)
    for (a, ours), (b, theirs) in product(*(zip(_GOALS, x, strict=True) for x in (one, other))):
        if (goal := tuple(map(add, a, b))) in most:
            most[goal] = max(most[goal], ours + theirs)
    return tuple(most.values())


@cache
def _counted(suit):
    """A suit's pairs, its lone tiles, its kinds of orphan, and its further orphans."""
    tiles = tiles_of(suit)
    counts = [tiles.count(tile) for tile in set(tiles)]
    orphans = [tile for tile in tiles if tile in ORPHANS]
    pairs, lone = sum(count // 2 for count in counts), sum(count % 2 for count in counts)
    return pairs, lone, len(set(orphans)), len(orphans) - len(set(orphans))


def shanten(concealed, declared, wild, seven_pairs):
    """One fewer than the tiles lacking of the winning hand that keeps most of this one."""
    most, goal = 0, _GOALS.index((4 - len(declared), 1))
    for hand in substitutions(concealed, wild):
        m, p, s, z = map(_kept, hand)
        most = max(most, _together(_together(m, p), _together(s, z))[goal] + 3 * len(declared))
        if not declared:
            pairs, lone, orphans, more = map(sum, zip(*map(_counted, hand), strict=True))
            as_pairs = 2 * pairs + min(lone, 7 - pairs) if seven_pairs else 0
            most = max(most, as_pairs, orphans + min(more, 1))
    return 13 - most
