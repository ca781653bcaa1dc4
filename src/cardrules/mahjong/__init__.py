"""Mahjong (麻将): the game, its concrete types, and its questions as functions."""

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
