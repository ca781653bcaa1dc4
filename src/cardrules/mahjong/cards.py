"""The kinds of tile, and the ways to write them."""

from typing import Literal, get_args

from cardrules.core.cards import Card
from cardrules.core.tiles import TileKinds, whole

Wind = Literal["east", "south", "west", "north"]
WINDS: tuple[Wind, ...] = get_args(Wind)

SEATS = 4
HAND_SIZE = 13

_NUMERALS = "一二三四五六七八九"
_SUITS = {"m": "万", "p": "筒", "s": "索"}
_HONOURS = ("东", "南", "西", "北", "白", "发", "中")

_NAMES = [
    *(
        (f"{rank}{suit}", numeral + name)
        for suit, name in _SUITS.items()
        for rank, numeral in enumerate(_NUMERALS, 1)
    ),
    *((f"{rank}z", name) for rank, name in enumerate(_HONOURS, 1)),
]
_ENGLISH = {
    **{"m": "{} of characters", "p": "{} of dots", "s": "{} of bamboos"},
    **{f"{rank}z": f"{wind.title()} wind" for rank, wind in enumerate(WINDS, 1)},
    **{"5z": "White dragon", "6z": "Green dragon", "7z": "Red dragon"},
}
_IN_UNICODE_ORDER = [f"{rank}z" for rank in "1234765"] + [
    f"{rank}{suit}" for suit in "msp" for rank in "123456789"
]
_SPELLINGS = {
    **{f"{wind}风": wind for wind in _HONOURS[:4]},
    **{"白板": "白", "发财": "发", "红中": "中", "幺鸡": "1s", "伍": "5", "幺": "1"},
    **{name: whole(f"{rank}z") for rank, name in enumerate(_HONOURS, 1)},
    **{numeral: str(rank) for rank, numeral in enumerate(_NUMERALS, 1)},
    **{name: suit for suit, name in _SUITS.items()},
    **{"饼": "p", "条": "s"},
    **{chr(0x1F000 + place): whole(name) for place, name in enumerate(_IN_UNICODE_ORDER)},
}


class Tile(Card):
    """A kind of tile, such as `5m`."""

    __slots__ = ()


TILES = TileKinds(Tile, _NAMES, _SPELLINGS, _ENGLISH)

WIND_TILES = dict(zip(WINDS, TILES.scan("1234z"), strict=True))
DRAGONS = frozenset(TILES.scan("567z"))
HONOURS = DRAGONS.union(WIND_TILES.values())
TERMINALS = frozenset(TILES.scan("19m19p19s"))
ORPHANS = TERMINALS | HONOURS
PLAYABLE = TILES.all
"""The 34 kinds that hands are made of."""


def seat_wind(seat: int, dealer: int) -> Wind:
    """A seat's wind. The dealer is East."""
    return WINDS[(seat - dealer) % SEATS]
