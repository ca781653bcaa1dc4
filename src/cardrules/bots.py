"""Stand-ins for players. A bot is any function from a view to a move, so it cannot cheat."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from attrs import field, frozen

from cardrules.core.errors import Error, quote
from cardrules.core.extras import HasHints, HasNextDeal, check_shape, has_members, refuse_json
from cardrules.core.hints import Hint, seat_to_move
from cardrules.core.protocols import Action, State, View
from cardrules.core.shuffling import Seed, derive, key_of

__all__ = ["Bot", "Hint", "Random", "basic", "play_out"]

A = TypeVar("A", bound=Action)
S = TypeVar("S", bound=State)

Bot: TypeAlias = Callable[[Any], Action | str]
"""A function from a seat's view to its action or its text. Each game narrows the view's type."""


def basic(view: View[A]) -> A:
    """The first hint: a sound move, and the win where there is one.

    Raises `Error` for a seat that has no move, and for the view of a game that gives no hints.
    """
    if has_members(view, "hints") and len(view.legal_actions) == 1:
        return view.legal_actions[0]  # Most calls end here, before the slow `isinstance`.
    refuse_json(view)
    if isinstance(view, type) or not isinstance(view, HasHints):
        raise Error(f"The basic bot needs a view that has hints(), not {quote(view)}.")
    best: Hint[A] = view.hints()[0]
    return best.action


@frozen(init=False)
class Random:
    """A bot that picks evenly among the legal actions. The same view gets the same answer."""

    _key: bytes = field(repr=False)

    def __init__(self, seed: Seed) -> None:
        object.__setattr__(self, "_key", key_of(seed))

    def __call__(self, view: View[A]) -> A:
        """One of the view's legal actions. Raises `Error` for a seat that has no move."""
        refuse_json(view)
        check_shape(view, "a state's view(seat)", "seat", "legal_actions")
        seat, legal = seat_to_move(view), view.legal_actions
        if len(legal) == 1:
            return legal[0]
        # The hand is included, or the bot would repeat the same picks in every deal.
        question = f"random bot:{seat}:{view.prompt}:{' '.join(map(str, view.hand))}"
        return legal[int.from_bytes(derive(self._key, question)) % len(legal)]


def play_out(state: S, bots: Bot | Sequence[Bot] = basic) -> S:
    """Play a deal or a match to its end, with one bot a seat or the same bot in all of them."""
    check_shape(state, "a state or a match", "to_act", "apply")
    seated = _seated(bots, state.game.seats)
    while not state.is_over:
        if state.to_act:
            seat = state.to_act[0]
            state = state.apply(seat, seated[seat](state.view(seat)))
        elif isinstance(state, HasNextDeal):
            state = state.next_deal()
        else:
            raise Error("The deal is not over, but it asks no seat to move.")
    return state


def _seated(bots: Bot | Sequence[Bot], seats: int) -> Sequence[Bot]:
    seated = bots if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots] * seats
    if len(seated) != seats:
        raise Error(f"The game has {seats} seats, so it needs {seats} bots, not {len(seated)}.")
    for bot in seated:
        if not callable(bot):
            raise Error(f"A bot is a function from a view to an action, not {quote(bot)}.")
    return seated
