"""Finding a game by its name."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, TypeAlias

from cardrules.core.errors import Error, quote
from cardrules.core.limits import QUOTE_LENGTH
from cardrules.core.options import choose
from cardrules.core.protocols import Game
from cardrules.core.rulebook import Rulebook

GAMES = ("bigtwo", "mahjong", "erqishi")
"""The names of the games that come with the library."""

Makers: TypeAlias = Mapping[str, Callable[..., Game]]
"""Other people's games: for each name, a function that takes the options as keywords."""


def game(name: str, /, **options: Any) -> Rulebook | Any:
    """A game's `Rulebook` by its name, under a `preset` and any house rules."""
    return maker(name, None)(**options)


def maker(name: object, others: Makers | None) -> Callable[..., Game]:
    """The function that makes the game of this name."""
    others = others or {}
    if isinstance(name, str) and name not in GAMES and name not in others:
        _check_is_no_preset(name)
    chosen = choose("game", name, [*GAMES, *others])
    return others[chosen] if chosen in others else import_module(f"cardrules.{chosen}").game


def _check_is_no_preset(name: str) -> None:
    """Players call a game by its preset's name, so say which game has it."""
    preset = name[:QUOTE_LENGTH].lower()
    if owners := [quote(each) for each in GAMES if preset in game(each).presets]:
        raise Error(
            f"Unknown game: {quote(name)}. That is a preset: choose the game {' or '.join(owners)}"
            f', with preset="{preset}" (on the command line, --preset {preset}).'
        )
