"""Mahjong (麻将): the game, its concrete types, and its questions as functions."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from cardrules.mahjong.actions import Action, Chow, Discard, Kong, Pass, Pung, Win
from cardrules.mahjong.cards import Tile, Wind
from cardrules.mahjong.combinations import Group, Hand, parse
from cardrules.mahjong.functions import claims, classify, is_win, score, settle, shanten, waits
from cardrules.mahjong.options import Options, Rules
from cardrules.mahjong.rulebook import Game, game
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.state import State
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import Item, Liability
from cardrules.mahjong.view import View

__all__ = [
    "Action",
    "Chow",
    "Discard",
    "Entry",
    "Game",
    "Group",
    "Hand",
    "Item",
    "Kong",
    "Liability",
    "Options",
    "Pass",
    "Pung",
    "Rules",
    "Score",
    "Sheet",
    "State",
    "Tile",
    "View",
    "Way",
    "Win",
    "Wind",
    "claims",
    "classify",
    "game",
    "is_win",
    "parse",
    "score",
    "settle",
    "shanten",
    "waits",
]

if _TYPE_CHECKING:
    from cardrules.core.sheets import Entry
    from cardrules.mahjong.sheet import Sheet
else:

    def __getattr__(name: str) -> object:
        if name not in ("Entry", "Sheet"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # Loaded on first use, to keep the import quick.
        from cardrules.core.sheets import Entry
        from cardrules.mahjong.sheet import Sheet

        return Sheet if name == "Sheet" else Entry

    def __dir__() -> list[str]:
        return __all__
