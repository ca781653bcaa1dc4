"""Seeded mixtures of all of a game's options, drawn from the schemas that it gives for them."""

from contextlib import suppress
from random import Random

import cardrules

PRESETS = [(name, preset) for name in cardrules.GAMES for preset in cardrules.game(name).presets]

SEEDS = {"bigtwo": range(6), "mahjong": range(6), "erqishi": range(4)}
MIXTURES = [(name, seed) for name, seeds in SEEDS.items() for seed in seeds]
"""Those that the suite tries. `python -m tests.testing.sweep` tries more."""

RUNS = ["A2345", "34562", "34567", "45678", "56789", "6789T", "9TJQK", "TJQKA", "JQKA2"]

TEXTS = {
    "suits": lambda chance: "".join(chance.sample("dchs", 4)),
    "straights": lambda chance: chance.sample(RUNS, chance.randint(0, len(RUNS))),
}
"""The options whose schema is only a pattern."""

SELDOM_MET = {
    "spare_card": {"seats": 3, "hand_size": 17},
    "dragon": {"hand_size": 13},
    "wild": {"wild": "turned"},
}
"""For some options, values that they need or that chance would seldom draw."""


def mixture(name, seed):
    """A preset, and on top of it a change to most of the options that it can be mixed with."""
    chance, presets = Random(f"{name} {seed}"), cardrules.game(name).presets
    chosen = {"preset": presets[seed % len(presets)]}
    game = cardrules.game(name, **chosen)
    for option in chance.sample(game.options, len(game.options)):
        for _ in range(5 if chance.random() < 0.8 else 0):
            draw = TEXTS.get(option.name)
            change = {option.name: draw(chance) if draw else value(option.schema, chance)}
            change |= SELDOM_MET.get(option.name, {}) if chance.random() < 0.5 else {}
            with suppress(cardrules.Error):
                if (changed := cardrules.game(name, **chosen | change)) != game:
                    game, chosen = changed, chosen | change
                    break
    return game


def value(schema, chance):
    """A value that fits a schema. Its numbers are small, so that hands can still win."""
    kind = schema.get("type")
    if "enum" in schema:
        return chance.choice(schema["enum"])
    if isinstance(kind, list):
        return None if chance.random() < 0.3 else value(schema | {"type": kind[0]}, chance)
    if kind == "boolean":
        return chance.random() < 0.5
    if kind == "integer":
        low, high = schema["minimum"], min(schema["maximum"], 30)
        return min(chance.randint(low, high), chance.randint(low, high))
    if kind == "object":
        keys = chance.sample(schema["propertyNames"]["enum"], chance.randint(1, 2))
        return {key: value(schema["additionalProperties"], chance) for key in keys}
    if "prefixItems" in schema:
        return [value(each, chance) for each in schema["prefixItems"]]
    size = chance.randint(schema.get("minItems", 0), min(schema["maxItems"], 4))
    items = sorted(value(schema["items"], chance) for _ in range(size))
    return sorted(set(items)) if schema.get("uniqueItems") else items
