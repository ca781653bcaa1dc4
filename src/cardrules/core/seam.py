"""The one seam through which a value reaches up, to its game's hints and pictures.

They stand above the rules, and are loaded on first use: a referee never pays for them.
"""

from importlib import import_module
from typing import Any

from cardrules.core.layout import Layout


def beside(value: object, module: str) -> Any:
    """The module of this name in the folder of the game that `value` belongs to."""
    return import_module(f"{type(value).__module__.rpartition('.')[0]}.{module}")


class Pictured:
    """A value that can be drawn, and that shows itself in a notebook."""

    __slots__ = ()

    def layout(self) -> Layout:
        """What it shows, as labelled rows of cards that need no knowledge of the game."""
        layout: Layout = beside(self, "layout").layout(self)
        return layout

    def _repr_svg_(self) -> Any:
        return import_module("cardrules.pictures").svg(self)
