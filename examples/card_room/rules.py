"""The games, their presets and a table's house rules, in the library's own words."""

from functools import cache
from typing import Any

import cardrules


def catalogue() -> list[dict[str, Any]]:
    """Every game, with the title, description and options of each of its presets."""
    return [
        {
            "name": game.name,
            "title": game.title.to_dict(),
            "presets": game.presets,
            "about": {preset: about(_plain(game.name, preset), preset) for preset in game.presets},
        }
        for game in map(cardrules.game, cardrules.GAMES)
    ]


def about(game: cardrules.Rulebook, chosen: str) -> dict[str, Any]:
    """All that the lobby shows of some rules: their name, and every option as it will be played."""
    options, why = [option.to_dict() for option in game.options], problem(game)
    return named(game, chosen) | {"options": options, "problem": why and why.to_dict()}


def problem(game: cardrules.Rulebook) -> cardrules.Phrase | None:
    """Why no hand could win under these rules, if that is so."""
    return next((option.problem for option in game.options if option.problem), None)


def named(game: Any, chosen: str | None) -> dict[str, Any]:
    """A preset that describes these rules, and what differs from it.

    It is the chosen preset, unless a house rule has made the library call the game something else.
    Where none was chosen, it is the nearest.
    """

    def distance(preset: str) -> tuple[bool, bool, int]:
        is_renamed = _plain(game.name, preset).title != game.title
        return is_renamed, preset != chosen, len(_changes(game, preset))

    preset = min(game.presets, key=distance)
    title, description = game.describe(preset)
    changes = _changes(game, preset)
    return {
        "preset": preset,
        "title": title.to_dict(),
        # Any house rule may make the description false.
        "description": None if changes else description.to_dict(),
        "changes": changes,
    }


@cache
def _plain(name: str, preset: str) -> cardrules.Rulebook:
    return cardrules.game(name, preset=preset)


def _changes(game: cardrules.Rulebook, preset: str) -> list[dict[str, Any]]:
    return [
        ours.to_dict() | {"usual": theirs.value}
        for ours, theirs in zip(game.options, _plain(game.name, preset).options, strict=True)
        if ours.value != theirs.value
    ]
