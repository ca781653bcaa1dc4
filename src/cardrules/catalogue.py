"""Finding a game by its name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias, overload

from cardrules.core.checks import choose
from cardrules.core.errors import Error, quote
from cardrules.core.limits import QUOTE_LENGTH
from cardrules.core.protocols import Game
from cardrules.core.rulebook import Rulebook

if TYPE_CHECKING:
    from cardrules import bigtwo, erqishi, mahjong

GAMES: tuple[str, ...] = ("bigtwo", "mahjong", "erqishi")
"""The names of the games that come with the library."""

Makers: TypeAlias = Mapping[str, Callable[..., Game]]
"""Other people's games: for each name, a function that takes the options as keywords."""


@overload
def game(name: Literal["bigtwo"], /, **options: object) -> bigtwo.Game: ...
@overload
def game(name: Literal["mahjong"], /, **options: object) -> mahjong.Game: ...
@overload
def game(name: Literal["erqishi"], /, **options: object) -> erqishi.Game: ...
@overload
def game(name: str, /, **options: object) -> Rulebook: ...
def game(name: str, /, **options: object) -> Rulebook:
    """A game by its name, under a `preset` and any house rules.

    The options are checked when it runs. With `mahjong.game(…)` and its like, a type checker
    checks them too.
    """
    return _built_in(_game_name(name, GAMES))(**options)


def maker(name: object, others: Makers | None) -> Callable[..., Game]:
    """The function that makes the game of this name."""
    others = others or {}
    chosen = _game_name(name, (*GAMES, *others))
    return others[chosen] if chosen in others else _built_in(chosen)


def check_makers(games: object) -> None:
    """Raise `Error` unless a host's `games=` is `None` or `Makers`."""
    if games is not None and not isinstance(games, Mapping):
        raise Error(f"games must map names to functions that make a game, not be {quote(games)}.")
    for name, make in (games or {}).items():
        if not isinstance(name, str) or not callable(make):
            given = f"{quote(name)} to {quote(make)}"
            raise Error(f"games must map names to functions that make a game, not {given}.")


def _built_in(name: str) -> Callable[..., Rulebook]:
    """Each game is loaded on first use, so that a program pays only for those that it plays."""
    if name == "bigtwo":
        from cardrules import bigtwo

        return bigtwo.game
    if name == "mahjong":
        from cardrules import mahjong

        return mahjong.game
    from cardrules import erqishi

    return erqishi.game


def _game_name(name: object, names: tuple[str, ...]) -> str:
    """One of these names. Players call a game by its preset, so the error says which has it."""
    if isinstance(name, str) and name not in names:
        preset = name[:QUOTE_LENGTH].lower()
        if owners := [quote(each) for each in GAMES if preset in game(each).presets]:
            raise Error(
                f"Unknown game: {quote(name)}. That is a preset: choose the game "
                f'{" or ".join(owners)}, with preset="{preset}" '
                f"(on the command line, --preset {preset})."
            )
    return choose("game", name, names)
