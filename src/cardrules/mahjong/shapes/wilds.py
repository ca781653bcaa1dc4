"""The winning shapes with wild tiles (鬼牌), which stand for any tile, a fifth copy too.

The wilds are taken out of the hand, and each suit is split into *parts*: groups with some of their
tiles missing. The wilds fill the gaps, and any left over make a group by themselves.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from cardrules.core.cards import Packed, together
from cardrules.mahjong.cards import HONOURS, ORPHANS, PLAYABLE, TILES, Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.shapes import distance, sets
from cardrules.mahjong.shapes.plain import WINNING_SIZE, Shapes

_CHOICES = [tile for tile in PLAYABLE if tile in HONOURS or tile.rank == "1"]
"""What a group of wilds alone need be tried as. No pattern likes another tile better than a 1."""


class Part(NamedTuple):
    """Natural tiles that wilds can make a group of."""

    tiles: Packed
    group: Group
    wilds: int


class Split(NamedTuple):
    """Some tiles, arranged as groups."""

    groups: tuple[Group, ...] = ()
    wilds: int = 0
    has_pair: bool = False


class WildShapes(Shapes):
    """The same shapes, where one kind is wild. A reading has the tiles that the wilds stand for."""

    __slots__ = ()

    def is_complete(self, tiles: Packed) -> bool:
        """Whether a hand of winning size has a winning shape."""
        naturals, wilds = self._apart(tiles)
        if not wilds:
            return Shapes.is_complete(self, tiles)
        return self._or_without_sets(naturals, _wilds_needed(naturals)) <= wilds

    def readings(self, tiles: Packed) -> list[tuple[Group, ...]]:
        """Enough ways to arrange a hand as a win that every pattern it can have is among them."""
        naturals, wilds = self._apart(tiles)
        if not wilds:
            return Shapes.readings(self, tiles)
        found = [*_sets_and_a_pair(naturals, wilds)]
        if TILES.size(tiles) == WINNING_SIZE:
            found += _thirteen_orphans(naturals)
            found += _seven_pairs(naturals) if self.seven_pairs else ()
        return found

    def shanten(self, tiles: Packed, declared: tuple[Group, ...]) -> int:
        """The distance to ready (向听) of a hand of 13 or 14: 0 is ready, and -1 is a win."""
        naturals, wilds = self._apart(tiles)
        lacking = distance.lacking_with_any_copies(naturals, len(declared))
        return (lacking if declared else self._or_without_sets(naturals, lacking)) - wilds - 1

    def _apart(self, tiles: Packed) -> tuple[Packed, int]:
        assert self.wild is not None
        return TILES.without(tiles, self.wild), TILES.count(tiles, self.wild)


@cache
def _parts(lowest: Tile) -> list[Part]:
    """The parts that start at this tile. One tile is as good in a pung as in a chow."""
    found: dict[tuple[Packed, str], Part] = {}
    for group in reversed(sets.GROUPS):
        for size in range(len(group.cards), group.kind == "chow", -1):
            for kept in combinations(group.cards, size):
                if kept[0] is lowest:
                    part = Part(together(kept), group, len(group.cards) - size)
                    found.setdefault((part.tiles, group.kind), part)
    return sorted(found.values(), key=lambda part: part.wilds)


def _wilds_needed(naturals: Packed) -> int:
    """The fewest wilds that make these tiles sets and a pair."""
    as_sets, for_the_pair = 0, 2
    for suit in sets.OF_SUIT:
        without, with_pair = _needs(naturals & suit)
        as_sets += without
        for_the_pair = min(for_the_pair, with_pair - without)
    return as_sets + for_the_pair


@lru_cache(maxsize=65_536)
def _needs(suit: Packed) -> tuple[int, int]:
    """The fewest wilds that make one suit all sets, and the fewest that make it sets and a pair."""
    if not suit:
        return 0, 2
    without = with_pair = 3 * WINNING_SIZE
    for tiles, group, wilds in _parts(TILES.lowest(suit)):
        if TILES.holds(suit, tiles):
            rest, rest_with_pair = _needs(suit - tiles)
            if group.kind == "pair":
                with_pair = min(with_pair, wilds + rest)
            else:
                without, with_pair = (
                    min(without, wilds + rest),
                    min(with_pair, wilds + rest_with_pair),
                )
    return without, with_pair


def _sets_and_a_pair(naturals: Packed, wilds: int) -> Iterator[tuple[Group, ...]]:
    found = [Split()]
    for suit in sets.OF_SUIT:
        found = _distinct(_joined(found, _splits(naturals & suit), wilds))
    for groups, used, has_pair in found:
        if used < wilds:
            alone = [
                Group("pung" if has_pair else "pair", (tile,) * (wilds - used)) for tile in _CHOICES
            ]
            yield from ((*groups, group) for group in alone)
        else:
            yield groups


@lru_cache(maxsize=8_192)
def _splits(suit: Packed) -> list[Split]:
    if not suit:
        return [Split()]
    found: list[Split] = []
    for tiles, group, wilds in _parts(TILES.lowest(suit)):
        if TILES.holds(suit, tiles):
            first = Split((group,), wilds, group.kind == "pair")
            found += _joined([first], _splits(suit - tiles), TILES.copies)
    return _distinct(found)


def _joined(ones: list[Split], others: list[Split], wilds: int) -> list[Split]:
    return [
        Split(one.groups + other.groups, one.wilds + other.wilds, one.has_pair or other.has_pair)
        for one in ones
        for other in others
        if one.wilds + other.wilds <= wilds and not (one.has_pair and other.has_pair)
    ]


def _distinct(splits: list[Split]) -> list[Split]:
    """One of each lot of splits that no pattern tells apart: by a chow, or by their honours."""
    found: dict[object, Split] = {}
    for split in splits:
        has_chow = any(each.kind == "chow" for each in split.groups)
        honours = frozenset(
            (each.kind, each.cards[0]) for each in split.groups if each.cards[0] in HONOURS
        )
        found.setdefault((split.wilds, split.has_pair, has_chow, honours), split)
    return list(found.values())


def _thirteen_orphans(naturals: Packed) -> list[tuple[Group, ...]]:
    twice = TILES.unpack(naturals - TILES.held(naturals))
    if len(twice) > 1 or not ORPHANS.issuperset(TILES.unpack(naturals)):
        return []
    return [(Group("orphans", tuple(sorted([*ORPHANS, *(twice or [min(ORPHANS)])]))),)]


def _seven_pairs(naturals: Packed) -> list[tuple[Group, ...]]:
    kinds = TILES.unpack(TILES.held(naturals))
    begun = [tile for tile in kinds for _ in range(0, TILES.count(naturals, tile), 2)]
    spare = WINNING_SIZE // 2 - len(begun)
    if spare < 0:
        return []
    ways = [[*begun, *[tile] * spare] for tile in _CHOICES] if spare else [begun]
    return [tuple(Group("pair", (tile, tile)) for tile in sorted(way)) for way in ways]
