"""Pictures of a table, a hand, a score or a card, as SVG text that needs no other file."""

from collections.abc import Sequence

from cardrules.core.checks import flag, listed
from cardrules.core.errors import Error, quote
from cardrules.core.extras import Drawable, DrawsCards, refuse_json
from cardrules.core.language import language
from cardrules.core.layout import Area, Face, Layout, Row
from cardrules.core.limits import NAME_LENGTH
from cardrules.core.protocols import Game, Score, View
from cardrules.pictures.table import render, render_card

__all__ = ["Area", "Drawable", "Face", "Layout", "Row", "card", "svg"]


def svg(
    view: View | Score | Drawable, *, names: Sequence[str] | None = None, lang: str = "en"
) -> str:
    """The table as that seat sees it, or a parsed hand, or an itemised score.

    `names` has one name for each seat. They are only ever text, whatever they hold.
    """
    refuse_json(view)
    if isinstance(view, type) or not isinstance(view, Drawable) or not callable(view.layout):
        wanted = "a state's view(seat), a parsed hand or a score"
        raise Error(f"Can't draw from {quote(view)}. Give {wanted}.")
    layout = view.layout()
    for name in () if names is None else listed("names", names, len(layout.seats) or None):
        if not isinstance(name, str):
            raise Error(f"Each of the names must be a string, not {quote(name)}.")
        if len(name) > NAME_LENGTH:
            raise Error(f"A name is longer than the limit of {NAME_LENGTH:,} characters.")
    return render(layout, names, language(lang))


def card(game: Game, notation: str | None, *, lang: str = "en", wild: bool = False) -> str:
    """One card of a game, filling the picture. `None` gives its back. `wild` marks it as a wild."""
    if isinstance(game, type) or not isinstance(game, DrawsCards):
        raise Error(f"Can't draw from {quote(game)}. Give one of the library's games.")
    return render_card(game.card_layout(notation), language(lang), flag("wild", wild))
