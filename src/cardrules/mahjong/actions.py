"""The moves of mahjong."""

from typing import TypeAlias

from cardrules.core import actions as core
from cardrules.core.actions import trusted
from cardrules.core.language import Phrase
from cardrules.mahjong.cards import TILES, Tile
from cardrules.mahjong.combinations import RUNS


class Discard(core.OneCard[Tile]):
    """Discard a tile (打)."""

    __slots__ = ()
    kind = "discard"
    verb = Phrase(kind, "打")


class Chow(core.Action[Tile]):
    """Claim a discard for a run (吃). Its cards are the whole run."""

    __slots__ = ()
    kind = "chow"
    verb = Phrase(kind, "吃")
    card_count = 3


class Pung(core.OneCard[Tile]):
    """Claim a discard for three alike (碰)."""

    __slots__ = ()
    kind = "pung"
    verb = Phrase(kind, "碰")


class Kong(core.OneCard[Tile]):
    """Make four alike (杠): claimed, concealed, or added to a pung."""

    __slots__ = ()
    kind = "kong"
    verb = Phrase(kind, "杠")


class Win(core.Action[Tile]):
    """Declare a win (胡)."""

    __slots__ = ()
    kind = "win"
    verb = Phrase(kind, "胡")


class Pass(core.Action[Tile]):
    """Let the offered tile go (过)."""

    __slots__ = ()
    kind = "pass"
    verb = Phrase(kind, "过")


Action: TypeAlias = Discard | Chow | Pung | Kong | Win | Pass

WIN = trusted(Win())
PASS = trusted(Pass())
DISCARDS = {card: trusted(Discard((card,))) for card in TILES.all}
PUNGS = {card: trusted(Pung((card,))) for card in TILES.all}
KONGS = {card: trusted(Kong((card,))) for card in TILES.all}

_CHOWS = [trusted(Chow(run)) for run in RUNS]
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
GRAMMAR = core.Grammar[Action, Tile](TILES, _WORDS, readers={})
