"""How a view judges a move: it puts what its seat can see before the real referee."""

from collections.abc import Callable

from cardrules.core.protocols import View
from cardrules.core.refusals import GAME_OVER, Refusal
from cardrules.core.state import A, G, Opening, P, State

_NO_SEAT = -1


def check(
    start: Callable[[Opening[P]], State[G, P, A]],
    position: P,
    view: View,
    answer: A | None,
    action: A | str,
) -> Refusal | None:
    """What the state that `start` makes says to this action, from the view's seat."""
    seat = _NO_SEAT if view.seat is None else view.seat
    state = start(Opening(position, None, view.prompt, ((seat, answer),) if answer else ()))
    refusal = state.check(seat, action)
    # An asked seat always has a legal action, until a match voids the deal.
    return once_void(refusal) if seat in state.to_act and not view.legal_actions else refusal


def once_void(refusal: Refusal | None) -> Refusal:
    """What a deal's verdict on a move becomes when its match has voided the deal."""
    comes_first = refusal is not None and refusal.code in ("unknown_seat", "unreadable")
    return refusal if refusal and comes_first else GAME_OVER()
