"""Writes what the source declares into the shipped schemas: `python -m tests.schemas`."""

import json
import textwrap
from importlib import import_module

import attrs

import cardrules
from tests.support import ROOT

FOLDER = ROOT / "src" / "cardrules" / "schemas"


def updated(name):
    """A file of schemas, with its options, events and payments as the game declares them."""
    file = json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    if name in cardrules.GAMES:
        game, messages = cardrules.game(name), import_module(f"cardrules.{name}.messages")
        schemas = file["$defs"]
        declared = {
            each.name: each.metadata["check"].schema for each in attrs.fields(type(game.rules))
        }
        schemas["options"]["properties"] = {"preset": {"enum": [*game.presets]}, **declared}
        schemas["rules"]["required"] = [*declared]
        schemas["event"]["properties"]["kind"]["enum"] = [*messages.JOURNAL._codes]
        schemas["payment"]["properties"]["reason"]["enum"] = [*messages.PAYMENTS]
    return file


def text(value, indent="", taken=0):
    """JSON with whatever fits on one line of 100 characters kept on one."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(indent) + taken + len(line) < 100 or not isinstance(value, (dict, list)):
        return line
    if isinstance(value, dict):
        rows = [f'"{key}": {text(item, inner, len(key) + 4)}' for key, item in value.items()]
    elif all(isinstance(item, str) for item in value):
        rows = [row.rstrip(",") for row in textwrap.wrap(line[1:-1], 99 - len(inner))]
    else:
        rows = [text(item, inner) for item in value]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{line[-1]}"


def write(name, file):
    (FOLDER / f"{name}.json").write_text(text(file) + "\n", "utf-8")


if __name__ == "__main__":
    for each in cardrules.GAMES:
        write(each, updated(each))
