"""The three winning shapes, where every tile is what it is."""

from attrs import frozen

from cardrules.core.cards import Packed, together
from cardrules.core.hands import packed
from cardrules.mahjong.cards import ORPHANS, TILES, Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.shapes import distance, sets
from cardrules.mahjong.shapes.sets import HONOURS_FROM

THIRTEEN_ORPHANS = frozenset(together([*ORPHANS, twice]) for twice in ORPHANS)
"""Each terminal and honour once, and one of them twice (十三幺)."""
PAIRS = 7
WINNING_SIZE = 14

_WINNING_HONOURS = {*sets.WHOLE_HONOURS, *(hand >> HONOURS_FROM for hand in THIRTEEN_ORPHANS)}
_ORPHANS = TILES.every(ORPHANS)


@frozen
class Shapes:
    """Four sets and a pair, thirteen orphans and, where the rules have it, seven pairs.

    `tiles` are always the concealed part of a hand. Four alike among them are two pairs.
    """

    seven_pairs: bool
    wild: Tile | None = None
    """The kind that is wild. Only `WildShapes` has one."""

    def is_complete(self, tiles: Packed) -> bool:
        """Whether a hand of winning size has a winning shape."""
        # Most hands are turned away by their honours alone.
        if tiles >> HONOURS_FROM in _WINNING_HONOURS and (
            sets.is_complete(tiles) or tiles in THIRTEEN_ORPHANS
        ):
            return True
        return self.seven_pairs and TILES.pairs(tiles) == PAIRS

    def readings(self, tiles: Packed) -> list[tuple[Group, ...]]:
        """Every way to arrange a hand as a win."""
        if tiles in THIRTEEN_ORPHANS:
            return [(Group("orphans", TILES.unpack(tiles)),)]
        found = sets.readings(tiles) if sets.is_complete(tiles) else []
        if self.seven_pairs and TILES.pairs(tiles) == PAIRS:
            found.append(tuple(Group("pair", (tile, tile)) for tile in TILES.unpack(tiles)[::2]))
        return found

    def shanten(self, tiles: Packed, declared: tuple[Group, ...]) -> int:
        """The distance to ready (向听) of a hand of 13 or 14: 0 is ready, and -1 is a win."""
        lacking = distance.lacking(tiles, declared)
        return (lacking if declared else self._or_without_sets(tiles, lacking)) - 1

    def _or_without_sets(self, tiles: Packed, lacking: int) -> int:
        """The fewer of `lacking`, and the tiles lacking of thirteen orphans or of seven pairs."""
        # Each kind sets one bit at least.
        if WINNING_SIZE - 1 - (tiles & _ORPHANS).bit_count() < lacking:
            lacking = min(lacking, lacking_of_orphans(tiles))
        return min(lacking, lacking_of_pairs(tiles)) if self.seven_pairs else lacking

    def waits(self, tiles: Packed, declared: tuple[Group, ...]) -> tuple[Tile, ...]:
        """The tiles that complete a hand, and of which it doesn't hold all four."""
        possible = TILES.obtainable(tiles + packed(declared))
        return tuple([tile for tile in possible if self.is_complete(tiles + tile.packed)])


def lacking_of_orphans(tiles: Packed) -> int:
    """The fewest new tiles that would make thirteen orphans."""
    orphans = tiles & _ORPHANS
    kinds = TILES.held(orphans)
    return WINNING_SIZE - kinds.bit_count() - (orphans != kinds)


def lacking_of_pairs(tiles: Packed) -> int:
    """The fewest new tiles that would make seven pairs."""
    pairs = TILES.pairs(tiles)
    begun = min(TILES.size(tiles) - 2 * pairs, PAIRS - pairs)
    return WINNING_SIZE - 2 * pairs - begun
