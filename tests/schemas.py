"""Writes what the source declares into the shipped schemas: `python -m tests.schemas`."""

import json
import textwrap
from importlib import import_module
from typing import get_args

import attrs

import cardrules
from cardrules.bigtwo.combinations import KINDS
from cardrules.bigtwo.messages.results import FACTORS
from cardrules.mahjong.messages.results import DURING_PLAY
from cardrules.mahjong.options import PatternName
from cardrules.mahjong.systems.reading import WAYS
from cardrules.mahjong.systems.system import LiableFor
from tests.support import ROOT

FOLDER = ROOT / "src" / "cardrules" / "schemas"

ENUMS = {
    "bigtwo": {"combination.kind": KINDS, "factor.code": FACTORS},
    "mahjong": {
        "way": WAYS,
        "pattern": get_args(PatternName),
        "liability.reason": get_args(LiableFor),
        "paid.reason": DURING_PLAY,
    },
    "erqishi": {},
}
"""Each game's own lists of names, under the schema or the property that has them."""


def updated(name):
    """A file of schemas, with its options and its lists of names as the game declares them."""
    file = json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    if name in cardrules.GAMES:
        game, messages = cardrules.game(name), import_module(f"cardrules.{name}.messages")
        schemas = file["$defs"]
        declared = {
            each.name: each.metadata["check"].schema for each in attrs.fields(type(game.rules))
        }
        schemas["options"]["properties"] = {"preset": {"enum": [*game.presets]}, **declared}
        schemas["rules"]["required"] = [*declared]
        shared = {"event.kind": messages.JOURNAL._codes, "payment.reason": messages.PAYMENTS}
        for place, names in (shared | ENUMS[name]).items():
            owner, _, key = place.partition(".")
            (schemas[owner]["properties"][key] if key else schemas[owner])["enum"] = [*names]
    return file


def text(value, indent="", taken=0):
    """JSON with whatever fits on one line of 100 characters kept on one."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(indent) + taken + len(line) < 100 or not isinstance(value, (dict, list)):
        return line
    if isinstance(value, dict):
        rows = [f'"{key}": {text(item, inner, len(key) + 4)}' for key, item in value.items()]
    elif all(isinstance(item, str | None) for item in value):
        rows = [row.rstrip(",") for row in textwrap.wrap(line[1:-1], 99 - len(inner))]
    else:
        rows = [text(item, inner) for item in value]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{line[-1]}"


def write(name, file):
    (FOLDER / f"{name}.json").write_text(text(file) + "\n", "utf-8")


if __name__ == "__main__":
    for each in cardrules.GAMES:
        write(each, updated(each))
