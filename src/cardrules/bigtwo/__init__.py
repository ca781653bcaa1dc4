"""Big Two (锄大地): the game, its concrete types, and its questions as functions."""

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
    "Factor",
    "Game",
    "Hand",
    "Options",
    "Pass",
    "Play",
    "Rules",
    "Score",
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
