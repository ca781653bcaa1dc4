"""Winning shapes: whether tiles make one, and every way to read them as one."""

from functools import cache, lru_cache

from cardrules.core.cards import Packed
from cardrules.core.splitting import Splitter, packed
from cardrules.core.tiles import WIDTH
from cardrules.mahjong.cards import DECK, ORPHANS, Tile
from cardrules.mahjong.combinations import RUNS, Group

SUIT_BITS = 9 * WIDTH
ONE_SUIT = (1 << SUIT_BITS) - 1

_THIRD_SUIT, _HONOURS = 2 * SUIT_BITS, 3 * SUIT_BITS
_SUITS = [ONE_SUIT << suit * SUIT_BITS for suit in range(4)]
_THIRTEEN_ORPHANS = frozenset(DECK.pack([*ORPHANS, twice]) for twice in ORPHANS)
_UNITS = [tile._unit for tile in DECK.kinds[:9]]


def _whole(units: list[Packed], chows: list[Packed]) -> dict[Packed, int]:
    """Every holding of these kinds that is all sets (0) or sets and a pair (1)."""
    all_four = DECK.copies * sum(units)
    sets = [*chows, *(3 * unit for unit in units)]

    def grow(shapes: set[Packed], parts: list[Packed]) -> set[Packed]:
        grown = {shape + part for shape in shapes for part in parts}
        return {shape for shape in grown if DECK.holds(all_four, shape)}

    shapes = {0}
    for _ in range(4):
        shapes |= grow(shapes, sets)
    return dict.fromkeys(shapes, 0) | dict.fromkeys(grow(shapes, [2 * unit for unit in units]), 1)


_NO_SHAPE = 2
_HONOUR_SHAPES = _whole(_UNITS[:7], []) | {
    hand >> _HONOURS: _NO_SHAPE for hand in _THIRTEEN_ORPHANS
}
"""The honours that a win can hold, seven pairs aside. Most hands are turned away here."""


@cache
def _suit_shapes() -> dict[Packed, int]:
    return _whole(_UNITS, [sum(_UNITS[low : low + 3]) for low in range(7)])


def suits(tiles: Packed) -> tuple[Packed, Packed, Packed, Packed]:
    """The three suits and the honours, each packed as if it were the first suit."""
    return (
        tiles & ONE_SUIT,
        tiles >> SUIT_BITS & ONE_SUIT,
        tiles >> _THIRD_SUIT & ONE_SUIT,
        tiles >> _HONOURS,
    )


def is_complete(tiles: Packed, seven_pairs: bool) -> bool:
    """Whether the concealed part of a hand of winning size makes it a win."""
    if (honours := tiles >> _HONOURS) in _HONOUR_SHAPES:
        shapes = _suit_shapes()
        pairs = (
            _HONOUR_SHAPES[honours]
            + shapes.get(tiles & ONE_SUIT, _NO_SHAPE)
            + shapes.get(tiles >> SUIT_BITS & ONE_SUIT, _NO_SHAPE)
            + shapes.get(tiles >> _THIRD_SUIT & ONE_SUIT, _NO_SHAPE)
        )
        if pairs == 1 or tiles in _THIRTEEN_ORPHANS:
            return True
    return seven_pairs and DECK.pairs(tiles) == 7


def waits(tiles: Packed, sets: tuple[Group, ...], seven_pairs: bool) -> tuple[Tile, ...]:
    """The tiles that complete a hand, and of which it doesn't hold all four."""
    possible = DECK.obtainable(tiles + packed(sets))
    return tuple(tile for tile in possible if is_complete(tiles + tile._unit, seven_pairs))


def readings(tiles: Packed, seven_pairs: bool) -> list[tuple[Group, ...]]:
    """Every way to arrange the concealed part of a complete hand as a win."""
    if tiles in _THIRTEEN_ORPHANS:
        return [(Group("orphans", DECK.unpack(tiles)),)]
    found: list[tuple[Group, ...]] = []
    if not seven_pairs or is_complete(tiles, seven_pairs=False):
        found = [()]
        for suit in _SUITS:
            if part := tiles & suit:
                found = [before + split for before in found for split in _splits(part)]
    if seven_pairs and DECK.pairs(tiles) == 7:
        found.append(tuple(Group("pair", (tile, tile)) for tile in DECK.unpack(tiles)[::2]))
    return found


@lru_cache(maxsize=16_384)
def _splits(suit: Packed) -> tuple[tuple[Group, ...], ...]:
    return tuple(_splitter().splits(suit, with_pair=True))


@cache
def _splitter() -> Splitter[Group]:
    pungs = [Group("pung", (tile,) * 3) for tile in DECK.kinds]
    pairs = [Group("pair", (tile,) * 2) for tile in DECK.kinds]
    return Splitter(DECK, [*pungs, *pairs, *(Group("chow", run) for run in RUNS)])
