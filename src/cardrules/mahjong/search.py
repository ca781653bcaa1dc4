"""Winning shapes: whether tiles make one, and every way to read them as one."""

from collections.abc import Iterator
from functools import cache

from cardrules.core.cards import Packed
from cardrules.core.splitting import Splitter, packed
from cardrules.core.tiles import WIDTH
from cardrules.mahjong.cards import DECK, ORPHANS, Tile
from cardrules.mahjong.combinations import RUNS, Group

SUIT_BITS = 9 * WIDTH
ONE_SUIT = (1 << SUIT_BITS) - 1
ALL_ORPHANS = sum(tile.unit for tile in ORPHANS)


def suits(tiles: Packed) -> tuple[Packed, Packed, Packed, Packed]:
    """The three suits and the honours, each packed as if it were the first suit."""
    return (
        tiles & ONE_SUIT,
        tiles >> SUIT_BITS & ONE_SUIT,
        tiles >> 2 * SUIT_BITS & ONE_SUIT,
        tiles >> 3 * SUIT_BITS,
    )


def is_complete(tiles: Packed, seven_pairs: bool) -> bool:
    """Whether the concealed part of a hand of winning size makes it a win."""
    if _is_sets_and_pair(tiles) or DECK.held(tiles) == ALL_ORPHANS:
        return True
    return seven_pairs and DECK.pairs(tiles) == 7


def waits(tiles: Packed, sets: tuple[Group, ...], seven_pairs: bool) -> tuple[Tile, ...]:
    """The tiles that complete a hand, and of which it doesn't hold all four."""
    owned = tiles + packed(sets)
    return tuple(
        tile
        for tile in DECK.kinds
        if is_complete(tiles + tile.unit, seven_pairs) and DECK.count(owned, tile) < DECK.copies
    )


def readings(tiles: Packed, seven_pairs: bool) -> Iterator[tuple[Group, ...]]:
    """Every way to arrange the concealed part of a hand of winning size as a win."""
    if DECK.held(tiles) == ALL_ORPHANS:
        yield (Group("orphans", DECK.unpack(tiles)),)
    if seven_pairs and DECK.pairs(tiles) == 7:
        yield tuple(Group("pair", (tile, tile)) for tile in DECK.unpack(tiles)[::2])
    yield from _splitter().splits(tiles, with_pair=True)


@cache
def _splitter() -> Splitter[Group]:
    pungs = [Group("pung", (tile,) * 3) for tile in DECK.kinds]
    pairs = [Group("pair", (tile,) * 2) for tile in DECK.kinds]
    return Splitter(DECK, [*pungs, *pairs, *(Group("chow", run) for run in RUNS)])


def _is_sets_and_pair(tiles: Packed) -> bool:
    suit, honours = _pairs_in_whole_suits()
    if tiles & ONE_SUIT not in suit:
        return False
    characters, dots, bamboos, rest = suits(tiles)
    return suit[characters] + suit.get(dots, 2) + suit.get(bamboos, 2) + honours.get(rest, 2) == 1


@cache
def _pairs_in_whole_suits() -> tuple[dict[Packed, int], dict[Packed, int]]:
    """Every suit, and every holding of honours, that is all sets (0) or sets and a pair (1)."""
    units = [tile.unit for tile in DECK.kinds[:9]]
    chows = [sum(units[low : low + 3]) for low in range(7)]
    return _whole(units, chows), _whole(units[:7], [])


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
