"""Leshan Erqishi (贰柒拾): the game, its concrete types, and its questions as functions."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from cardrules.erqishi.actions import Action, Discard, Eat, Open, Pass, Pung, Win
from cardrules.erqishi.cards import Card
from cardrules.erqishi.combinations import Group, Hand, parse
from cardrules.erqishi.functions import claims, classify, is_piao, is_win, score, settle, waits
from cardrules.erqishi.options import Options, Rules
from cardrules.erqishi.rulebook import Game, game
from cardrules.erqishi.scoring import Item, Score
from cardrules.erqishi.state import State
from cardrules.erqishi.view import View

__all__ = [
    "Action",
    "Card",
    "Discard",
    "Eat",
    "Entry",
    "Game",
    "Group",
    "Hand",
    "Item",
    "Open",
    "Options",
    "Pass",
    "Pung",
    "Rules",
    "Score",
    "Sheet",
    "State",
    "View",
    "Win",
    "claims",
    "classify",
    "game",
    "is_piao",
    "is_win",
    "parse",
    "score",
    "settle",
    "waits",
]

if _TYPE_CHECKING:
    from cardrules.core.sheets import Entry
    from cardrules.erqishi.sheet import Sheet
else:

    def __getattr__(name: str) -> object:
        if name not in ("Entry", "Sheet"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # Loaded on first use, to keep the import quick.
        from cardrules.core.sheets import Entry
        from cardrules.erqishi.sheet import Sheet

        return Sheet if name == "Sheet" else Entry

    def __dir__() -> list[str]:
        return __all__
