"""A rules engine for Big Two, mahjong and Leshan Erqishi.

    >>> import cardrules
    >>> game = cardrules.game("bigtwo")  # or "mahjong", or "erqishi"
    >>> game.classify("9c 9h").kind
    'pair'
    >>> state = game.deal(seed=7)
    >>> print(state.check(state.to_act[0], "pass"))
    You lead, so you can't pass.

A game answers every question about cards, and deals. A state judges moves, and gives the next
state. See `Rulebook` and `State`, or one game's own: `help(cardrules.mahjong.Game)`.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from cardrules.catalogue import GAMES, game
from cardrules.core.errors import Error
from cardrules.core.events import Event
from cardrules.core.language import Lang, Phrase
from cardrules.core.options import Option
from cardrules.core.outcomes import Outcome, Payment
from cardrules.core.protocols import Action, Game, Score, State, View
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.rulebook import Cards, Rulebook, TableView
from cardrules.forced import pass_forced

__version__ = "0.3.0"

__all__ = [
    "GAMES",
    "Action",
    "Cards",
    "Entry",
    "Error",
    "Event",
    "Game",
    "IllegalAction",
    "Lang",
    "Match",
    "MatchView",
    "Option",
    "Outcome",
    "Payment",
    "Phrase",
    "Refusal",
    "Rulebook",
    "Score",
    "Sheet",
    "State",
    "TableView",
    "Verdict",
    "View",
    "audit",
    "bigtwo",
    "bots",
    "dumps",
    "erqishi",
    "fair",
    "game",
    "history",
    "loads",
    "mahjong",
    "pass_forced",
    "pictures",
    "read_view",
    "referee",
    "snapshot",
    "split_records",
]

if _TYPE_CHECKING:
    from cardrules import bigtwo, bots, erqishi, fair, mahjong, pictures, referee
    from cardrules.client import read_view
    from cardrules.core.sheets import Entry, Sheet
    from cardrules.match import Match, MatchView
    from cardrules.records.archives import split_records
    from cardrules.records.format import Verdict, audit, dumps, loads
    from cardrules.records.history import history, snapshot
else:
    # Loaded on first use, so that a program pays only for what it uses.
    _HOMES = {
        **dict.fromkeys(["history", "snapshot"], "cardrules.records.history"),
        **dict.fromkeys(["Verdict", "audit", "dumps", "loads"], "cardrules.records.format"),
        **dict.fromkeys(["Match", "MatchView"], "cardrules.match"),
        **dict.fromkeys(["Entry", "Sheet"], "cardrules.core.sheets"),
        "read_view": "cardrules.client",
        "split_records": "cardrules.records.archives",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'cardrules' has no attribute {name!r}")
        if name not in _HOMES:
            return _import_module(f".{name}", __name__)
        globals()[name] = getattr(_import_module(_HOMES[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__all__, "__version__"})
