"""Four sets and a pair, looked up suit by suit.

Each suit's part of a packed hand is moved down to where the characters are, so that one table
serves all three.
"""

from functools import cache, lru_cache

from cardrules.core.cards import Packed, together
from cardrules.core.splitting import Splitter
from cardrules.core.tiles import WIDTH
from cardrules.mahjong.cards import PLAYABLE, TILES
from cardrules.mahjong.combinations import RUNS, Group

GROUPS = (
    *(Group("pung", (tile,) * 3) for tile in PLAYABLE),
    *(Group("pair", (tile,) * 2) for tile in PLAYABLE),
    *(Group("chow", run) for run in RUNS),
)
"""Every group that concealed tiles can make."""
OF_SUIT = [TILES.every(tile for tile in PLAYABLE if tile.suit == suit) for suit in "mpsz"]
"""The tiles of each suit. The honours are last."""

_DOTS, _BAMBOOS, HONOURS_FROM = (9 * WIDTH * suit for suit in (1, 2, 3))
_ONE_SUIT = (1 << _DOTS) - 1
_NO_SHAPE = 2


def suits(tiles: Packed) -> tuple[Packed, Packed, Packed, Packed]:
    """The three suits and the honours, each packed as if it were the first suit."""
    dots, bamboos = tiles >> _DOTS & _ONE_SUIT, tiles >> _BAMBOOS & _ONE_SUIT
    return tiles & _ONE_SUIT, dots, bamboos, tiles >> HONOURS_FROM


@cache
def _whole(suit: str) -> dict[Packed, int]:
    """Every holding of one suit that is all sets (0), or sets and a pair (1)."""
    parts = {
        max(suits(together(each.cards))): each for each in GROUPS if each.cards[0].suit == suit
    }
    all_four = TILES.copies * together(PLAYABLE)

    def grow(shapes: set[Packed], pair: bool) -> set[Packed]:
        adding = [part for part, each in parts.items() if (each.kind == "pair") == pair]
        grown = {shape + part for shape in shapes for part in adding}
        return {shape for shape in grown if TILES.holds(all_four, shape)}

    shapes = {0}
    for _ in range(4):
        shapes |= grow(shapes, pair=False)
    return dict.fromkeys(shapes, 0) | dict.fromkeys(grow(shapes, pair=True), 1)


WHOLE_HONOURS = _whole("z")


def is_complete(tiles: Packed) -> bool:
    """Whether tiles are all sets, but for one pair."""
    whole = _whole("m")
    if (pairs := whole.get(tiles & _ONE_SUIT)) is None:
        return False
    return (
        pairs
        + whole.get(tiles >> _DOTS & _ONE_SUIT, _NO_SHAPE)
        + whole.get(tiles >> _BAMBOOS & _ONE_SUIT, _NO_SHAPE)
        + WHOLE_HONOURS.get(tiles >> HONOURS_FROM, _NO_SHAPE)
    ) == 1


def readings(tiles: Packed) -> list[tuple[Group, ...]]:
    """Every way to arrange tiles that are complete."""
    characters, dots, bamboos, honours = OF_SUIT
    return [
        first + second + third + fourth
        for first in _splits(tiles & characters)
        for second in _splits(tiles & dots)
        for third in _splits(tiles & bamboos)
        for fourth in _splits(tiles & honours)
    ]


@lru_cache(maxsize=16_384)
def _splits(suit: Packed) -> tuple[tuple[Group, ...], ...]:
    return tuple(_splitter().splits(suit, with_pair=True))


@cache
def _splitter() -> Splitter[Group]:
    return Splitter(TILES, GROUPS)
