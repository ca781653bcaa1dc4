"""A move, judged from a view by the real referee."""

from functools import partial

from cardrules.core import view_checking
from cardrules.core.refusals import Refusal
from cardrules.mahjong.actions import Action
from cardrules.mahjong.rulebook import Game
from cardrules.mahjong.seen import seen_position
from cardrules.mahjong.state import State
from cardrules.mahjong.view import View


def check(view: View, action: Action | str) -> Refusal | None:
    """As `View.check`."""
    start = partial(State.start, Game(view.rules))
    return view_checking.check(start, seen_position(view), view, view.answer, action)
