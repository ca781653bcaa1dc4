"""A move, judged from a view by the real referee."""

from functools import partial

from cardrules.bigtwo.actions import Action
from cardrules.bigtwo.rulebook import Game
from cardrules.bigtwo.seen import seen_position
from cardrules.bigtwo.state import State
from cardrules.bigtwo.view import View
from cardrules.core import view_checking
from cardrules.core.refusals import Refusal


def check(view: View, action: Action | str) -> Refusal | None:
    """As `View.check`."""
    start = partial(State.start, Game(view.rules))
    return view_checking.check(start, seen_position(view), view, None, action)
