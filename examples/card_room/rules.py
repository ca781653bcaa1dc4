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
            "about": {
                preset: _about(game, preset)
                | {"options": [option.to_dict() for option in _options(game.name, preset)]}
                for preset in game.presets
            },
        }
        for game in map(cardrules.game, cardrules.GAMES)
    ]


def named(game: Any) -> dict[str, Any]:
    """A game keeps only its options, so name it by the nearest preset and what differs from it."""
    changes = {preset: _changes(game, preset) for preset in game.presets}
    nearest = min(changes, key=lambda preset: len(changes[preset]))
    return {"preset": nearest, **_about(game, nearest), "changes": changes[nearest]}


def _about(game: cardrules.Rulebook, preset: str) -> dict[str, Any]:
    title, description = game.describe(preset)
    return {"title": title.to_dict(), "description": description.to_dict()}


@cache
def _options(name: str, preset: str) -> tuple[cardrules.Option, ...]:
    return cardrules.game(name, preset=preset).options


def _changes(game: cardrules.Rulebook, preset: str) -> list[dict[str, Any]]:
    return [
        ours.to_dict() | {"usual": theirs.value}
        for ours, theirs in zip(game.options, _options(game.name, preset), strict=True)
        if ours.value != theirs.value
    ]
