"""What the games share to make a whole table from one seat's view."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from cardrules.core.errors import Error, quote
from cardrules.core.extras import refuse_json
from cardrules.core.protocols import State
from cardrules.core.rulebook import TableView
from cardrules.core.serialise import json_fields
from cardrules.core.shuffling import Seed, derive
from cardrules.core.snapshots import REFUSED, impossible


class _ViewWithRules(TableView, Protocol):
    @property
    def rules(self) -> object: ...


V = TypeVar("V", bound=_ViewWithRules)
S = TypeVar("S", bound=State)


def sample(
    view: object, view_class: type[V], rules: object, seed: Seed, guess: Callable[[V, Seed], S]
) -> S:
    """The state that `guess` makes from a view, once it is clear that it has that very view."""
    refuse_json(view)
    if not isinstance(view, view_class):
        raise Error(
            f"view must be the view of a deal of this game, not {quote(view)}. "
            "A match's view has one as .deal."
        )
    if view.rules != rules:
        raise Error("view is from a table with other house rules.")
    if view.outcome is not None:
        raise Error("view is of a finished deal, and only an open one can be sampled.")
    try:
        state = guess(view, derive(seed, "sample"))
        shown = state.view(view.seat)
        for name in json_fields(view_class):
            if getattr(shown, name) != getattr(view, name):
                raise impossible(name, "It doesn't fit the rest.")
    except Error as error:
        raise Error(str(error).replace(REFUSED, "No deal could show this view", 1)) from None
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise Error("No deal could show this view: a field of it has been changed.") from error
    return state


def turn_of(view: TableView) -> int:
    """The turn, which the view of an open deal always has."""
    if view.turn is None or view.turn not in range(len(view.hand_sizes)):
        raise impossible("turn", "It must be a seat.")
    return view.turn


T = TypeVar("T")


def take_from_top(cards: list[T], size: int) -> list[T]:
    """Take this many cards off a pile."""
    taken = cards[:size]
    del cards[:size]
    return taken
