"""Big Two (锄大地): the game, its concrete types, and its questions as functions."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from cardrules.bigtwo.actions import Action, Pass, Play
from cardrules.bigtwo.cards import Card, Hand, parse
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.functions import (
    beats,
    check_play,
    classify,
    legal_plays,
    score,
    settle,
    sort,
)
from cardrules.bigtwo.options import Options, Rules
from cardrules.bigtwo.rulebook import Game, game
from cardrules.bigtwo.scoring import Factor, Score
from cardrules.bigtwo.state import State
from cardrules.bigtwo.view import View

__all__ = [
    "Action",
    "Card",
    "Combination",
    "Entry",
    "Factor",
    "Game",
    "Hand",
    "Options",
    "Pass",
    "Play",
    "Rules",
    "Score",
    "Sheet",
    "State",
    "View",
    "beats",
    "check_play",
    "classify",
    "game",
    "legal_plays",
    "parse",
    "score",
    "settle",
    "sort",
]

if _TYPE_CHECKING:
    from cardrules.bigtwo.sheet import Sheet
    from cardrules.core.sheets import Entry
else:

    def __getattr__(name: str) -> object:
        if name not in ("Entry", "Sheet"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # Loaded on first use, to keep the import quick.
        from cardrules.bigtwo.sheet import Sheet
        from cardrules.core.sheets import Entry

        return Sheet if name == "Sheet" else Entry

    def __dir__() -> list[str]:
        return __all__
