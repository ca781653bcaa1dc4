"""The winning shapes with wild tiles (鬼牌), which stand for any tile, a fifth copy too.

The wilds are taken out of the hand, and each suit is split into *parts*: groups with some of their
tiles missing. The wilds fill the gaps, and any left over make a group by themselves.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from cardrules.core.cards import Packed, together
from cardrules.mahjong.cards import HONOURS, ORPHANS, PLAYABLE, TILES, Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.shapes import distance, sets
from cardrules.mahjong.shapes.plain import WINNING_SIZE, Shapes

_CHOICES = [tile for tile in PLAYABLE if tile in HONOURS or tile.rank == "1"]
"""What a group of wilds alone need be tried as. No pattern likes another tile better than a 1."""
_OF_WILDS = {
    kind: [each for each in sets.GROUPS if each.kind == kind and each.cards[0] in _CHOICES]
    for kind in ("pung", "pair")
}
_PAIRS = {each.cards[0]: each for each in sets.GROUPS if each.kind == "pair"}
_HONOURS = sets.OF_SUIT[-1]


Traits: TypeAlias = tuple[int, int, frozenset[str]]
"""All that tells one split from another: its wilds, its pairs, and what patterns see in it."""
Splits: TypeAlias = dict[Traits, tuple[Group, ...]]
"""Ways to arrange some tiles as groups. Of those that no pattern tells apart, only the first."""

_NO_TILES: Splits = {(0, 0, frozenset()): ()}


class Part(NamedTuple):
    """Natural tiles that wilds can make a group of."""

    tiles: Packed
    wilds: int
    is_pair: bool
    alone: Splits


class WildShapes(Shapes):
    """The same shapes, where one kind is wild. A reading has the tiles that the wilds stand for."""

    __slots__ = ()

    def is_complete(self, tiles: Packed) -> bool:
        """Whether a hand of winning size has a winning shape."""
        naturals, wilds = self._apart(tiles)
        if not wilds:
            return Shapes.is_complete(self, tiles)
        needed = _wilds_needed(naturals)
        return needed <= wilds or self._or_without_sets(naturals, needed) <= wilds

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
                    part = _part(together(kept), group, len(group.cards) - size)
                    found.setdefault((part.tiles, group.kind), part)
    return sorted(found.values(), key=lambda part: part.wilds)


def _part(tiles: Packed, group: Group, wilds: int) -> Part:
    """Patterns see that there is a chow, and which honours make a pung or the pair."""
    is_pair = group.kind == "pair"
    seen = ["chow"] * (group.kind == "chow") + [str(group)] * (group.cards[0] in HONOURS)
    return Part(tiles, wilds, is_pair, {(wilds, is_pair, frozenset(seen)): (group,)})


def _wilds_needed(naturals: Packed) -> int:
    """The fewest wilds that make these tiles sets and a pair."""
    characters, dots, bamboos, _ = sets.suits(naturals)
    as_sets, for_the_pair = 0, 2
    for without, with_pair in map(_needs, (characters, dots, bamboos, naturals & _HONOURS)):
        as_sets += without
        if with_pair - without < for_the_pair:
            for_the_pair = with_pair - without
    return as_sets + for_the_pair


@lru_cache(maxsize=65_536)
def _needs(suit: Packed) -> tuple[int, int]:
    """The fewest wilds that make one suit all sets, and the fewest that make it sets and a pair."""
    if not suit:
        return 0, 2
    without = with_pair = 3 * WINNING_SIZE
    for tiles, wilds, is_pair, _ in _parts(TILES.lowest(suit)):
        if TILES.holds(suit, tiles):
            rest, rest_with_pair = _needs(suit - tiles)
            if is_pair:
                with_pair = min(with_pair, wilds + rest)
            else:
                without = min(without, wilds + rest)
                with_pair = min(with_pair, wilds + rest_with_pair)
    return without, with_pair


def _sets_and_a_pair(naturals: Packed, wilds: int) -> Iterator[tuple[Group, ...]]:
    found = _NO_TILES
    for suit in sets.OF_SUIT:
        found = _add_joined({}, found, _splits(naturals & suit), wilds)
    for (used, pairs, _), groups in found.items():
        if used < wilds:
            yield from ((*groups, group) for group in _OF_WILDS["pung" if pairs else "pair"])
        else:
            yield groups


@lru_cache(maxsize=8_192)
def _splits(suit: Packed) -> Splits:
    if not suit:
        return _NO_TILES
    found: Splits = {}
    for tiles, _, _, alone in _parts(TILES.lowest(suit)):
        if TILES.holds(suit, tiles):
            _add_joined(found, alone, _splits(suit - tiles), TILES.copies)
    return found


def _add_joined(found: Splits, ones: Splits, others: Splits, most_wilds: int) -> Splits:
    for (wilds, pairs, seen), groups in ones.items():
        for (more_wilds, more_pairs, more_seen), more in others.items():
            if wilds + more_wilds <= most_wilds and pairs + more_pairs <= 1:
                traits = wilds + more_wilds, pairs + more_pairs, seen | more_seen
                found.setdefault(traits, groups + more)
    return found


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
    return [tuple([_PAIRS[tile] for tile in sorted(way)]) for way in ways]
