"""Pictures of a table, a hand, a score or a card, as SVG text that needs no other file."""

from collections.abc import Sequence
from typing import Any, Protocol

from cardrules.core.checks import listed
from cardrules.core.errors import Error, quote
from cardrules.core.language import language
from cardrules.core.layout import Area, Face, Layout, Row
from cardrules.core.limits import NAME_LENGTH
from cardrules.core.protocols import Game, Score, View
from cardrules.pictures.painter import render, render_card

__all__ = ["Area", "Drawable", "Face", "Layout", "Row", "card", "svg"]


class Drawable(Protocol):
    """A view, a parsed hand or an itemised score."""

    def layout(self) -> Layout:
        """What it shows, as labelled rows of cards."""


def svg(
    view: View | Score | Drawable, *, names: Sequence[str] | None = None, lang: str = "en"
) -> str:
    """The table as that seat sees it, or a parsed hand, or an itemised score.

    `names` has one name for each seat. They are only ever text, whatever they hold.
    """
    layout = _method(view, "layout", "a state's view(seat), a parsed hand or a score")()
    for name in () if names is None else listed("names", names, len(layout.seats) or None):
        if not isinstance(name, str):
            raise Error(f"Each of the names must be a string, not {quote(name)}.")
        if len(name) > NAME_LENGTH:
            raise Error(f"A name is longer than the limit of {NAME_LENGTH:,} characters.")
    return render(layout, names, language(lang))


def card(game: Game, notation: str | None) -> str:
    """One card of a game, filling the picture. `None` gives the back of a card."""
    layout = _method(game, "card_layout", "one of the library's games")(notation)
    return render_card(layout)


def _method(owner: object, name: str, wanted: str) -> Any:
    """Drawing is optional for a game, so the protocols don't promise these methods."""
    method = getattr(owner, name, None)
    if isinstance(owner, type) or not callable(method):
        raise Error(f"Can't draw from {quote(owner)}. Give {wanted}.")
    return method
