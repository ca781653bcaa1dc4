"""Pictures of a table, a hand or a score, as SVG text."""

from collections.abc import Sequence
from typing import Protocol

from cardrules.core.drawing import Area, Face, Layout, Row
from cardrules.core.drawing.svg import render
from cardrules.core.errors import Error, quote
from cardrules.core.language import Lang
from cardrules.core.options import listed

__all__ = ["Area", "Drawable", "Face", "Layout", "Row", "svg"]


class Drawable(Protocol):
    """A view, a parsed hand or an itemised score."""

    def layout(self) -> Layout:
        """What it shows, as labelled rows of cards."""


def svg(view: Drawable, *, names: Sequence[str] | None = None, lang: Lang = "en") -> str:
    """The table as that seat sees it, or a parsed hand, or a score. `names` has one for each seat.

    The picture needs no other file. Names are only ever text, whatever they hold.
    """
    if isinstance(view, type) or not callable(getattr(view, "layout", None)):
        raise Error(
            f"Can't draw {quote(view)}. Give a state's view(seat), a hand from parse, or a score."
        )
    layout = view.layout()
    for name in () if names is None else listed("names", names, len(layout.seats) or None):
        if not isinstance(name, str):
            raise Error(f"Each of the names must be a string, not {quote(name)}.")
    return render(layout, names, lang)
