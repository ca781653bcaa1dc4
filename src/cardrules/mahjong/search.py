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

_SUIT_SHAPES: dict[Packed, int] = {}
_HONOUR_SHAPES: dict[Packed, int] = {}
"""Every suit, and every holding of honours, that is all sets (0) or sets and a pair (1)."""
_learnt = False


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
    if not _learnt:
        _learn_shapes()
    if (honours := tiles >> _HONOURS) in _HONOUR_SHAPES:
        pairs = (
            _HONOUR_SHAPES[honours]
            + _SUIT_SHAPES.get(tiles & ONE_SUIT, 2)
            + _SUIT_SHAPES.get(tiles >> SUIT_BITS & ONE_SUIT, 2)
            + _SUIT_SHAPES.get(tiles >> _THIRD_SUIT & ONE_SUIT, 2)
        )
        if pairs == 1:
            return True
    return tiles in _THIRTEEN_ORPHANS or (seven_pairs and DECK.pairs(tiles) == 7)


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


def _learn_shapes() -> None:
    """Fill the tables. Threads may each do it, and none reads them before one has finished."""
    global _learnt
    units = [tile._unit for tile in DECK.kinds[:9]]
    _HONOUR_SHAPES.update(_whole(units[:7], []))
    _SUIT_SHAPES.update(_whole(units, [sum(units[low : low + 3]) for low in range(7)]))
    _learnt = True


def _whole(units: list[Packed], chows: list[Packed]) -> dict[Packed, int]:
    all_four = DECK.copies * sum(units)
    sets = [*chows, *(3 * unit for unit in units)]

    def grow(shapes: set[Packed], parts: list[Packed]) -> set[Packed]:
        grown = {shape + part for shape in shapes for part in parts}
        return {shape for shape in grown if DECK.holds(all_four, shape)}

    shapes = {0}
    for _ in range(4):
        shapes |= grow(shapes, sets)
    return dict.fromkeys(shapes, 0) | dict.fromkeys(grow(shapes, [2 * unit for unit in units]), 1)
