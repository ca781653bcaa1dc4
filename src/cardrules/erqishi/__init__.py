"""Leshan Erqishi (贰柒拾): the game, its concrete types, and its questions as functions."""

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
