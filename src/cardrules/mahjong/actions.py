"""The moves of mahjong."""

from typing import TypeAlias

from cardrules.core import actions as core
from cardrules.mahjong.cards import TILES, Tile
from cardrules.mahjong.combinations import RUNS


class Discard(core.OneCard[Tile]):
    """Discard a tile (打)."""

    __slots__ = ()
    kind = "discard"
    _chinese = "打"


class Chow(core.Action[Tile]):
    """Claim a discard for a run (吃). Its cards are the whole run."""

    __slots__ = ()
    kind = "chow"
    _chinese = "吃"
    _size = 3


class Pung(core.OneCard[Tile]):
    """Claim a discard for three alike (碰)."""

    __slots__ = ()
    kind = "pung"
    _chinese = "碰"


class Kong(core.OneCard[Tile]):
    """Make four alike (杠): claimed, concealed, or added to a pung."""

    __slots__ = ()
    kind = "kong"
    _chinese = "杠"


class Win(core.Action[Tile]):
    """Declare a win (胡)."""

    __slots__ = ()
    kind = "win"
    _chinese = "胡"


class Pass(core.Action[Tile]):
    """Let the offered tile go (过)."""

    __slots__ = ()
    kind = "pass"
    _chinese = "过"


Action: TypeAlias = Discard | Chow | Pung | Kong | Win | Pass

WIN = Win._vetted()
PASS = Pass._vetted()
DISCARDS = Discard._for_each(TILES)
PUNGS = Pung._for_each(TILES)
KONGS = Kong._for_each(TILES)

_CHOWS = [Chow._vetted(*run) for run in RUNS]
CHOWS = {tile: [chow for chow in _CHOWS if tile in chow.cards] for tile in TILES.all}
"""For each tile, the chows that hold it."""

_WORDS: dict[type[Action], str] = {
    Discard: "",
    Chow: "上 chi",
    Pung: "",
    Kong: "开杠 暗杠 明杠 加杠 补杠 kan gang",
    Win: "抢杠 抢杠胡 抢杠和 抢杠糊 杠上开花 杠上花 mahjong",
    Pass: "",
}
GRAMMAR = core.Grammar[Action](TILES, _WORDS, readers={})
