"""A move, judged from a view by the real referee."""

from functools import partial

from cardrules.core import view_checking
from cardrules.core.refusals import Refusal
from cardrules.erqishi.actions import Action
from cardrules.erqishi.rulebook import Game
from cardrules.erqishi.seen import seen_position
from cardrules.erqishi.state import State
from cardrules.erqishi.view import View


def check(view: View, action: Action | str) -> Refusal | None:
    """As `View.check`."""
    start = partial(State.start, Game(view.rules))
    return view_checking.check(start, seen_position(view), view, view.answer, action)
