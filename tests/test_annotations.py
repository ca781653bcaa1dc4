"""Tools such as validators and documenters read annotations while a program runs."""

import inspect
from importlib import import_module
from typing import get_type_hints

import pytest

import cardrules

MODULES = ["", *cardrules.GAMES, "bots", "fair", "pictures", "referee", "testing"]
LOADED_LATE = {"hints", "layout", "card_layout", "sheet"}
"""The types that these return are imported on first use, to keep a referee's start quick."""


def public_values(module):
    """What a module exports, and the public members of its classes."""
    for value in (getattr(module, name) for name in module.__all__):
        yield value
        for base in value.__mro__ if inspect.isclass(value) else ():
            if base.__module__.startswith("cardrules"):
                members = vars(base).items()
                yield from (each for name, each in members if not name.startswith("_"))


@pytest.mark.parametrize("name", MODULES)
def test_the_annotations_of_public_functions_can_be_read_at_run_time(name):
    for value in public_values(import_module(f"cardrules.{name}".rstrip("."))):
        function = getattr(value, "fget", value)
        if inspect.isfunction(function) and function.__name__ not in LOADED_LATE:
            assert "return" in get_type_hints(function), function
