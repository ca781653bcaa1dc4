"""A deal's moments: each one so far, and the present one written down."""

from typing import Any, TypeVar

import attrs

from cardrules.core.errors import Error, quote
from cardrules.core.protocols import State
from cardrules.core.serialise import JsonObject
from cardrules.match import Match

S = TypeVar("S", bound=State[Any])


def history(state: S) -> tuple[S, ...]:
    """Every state from the opening to this one, for replay and undo. For the host's eyes only.

    The answers to one offer come in seat order. For a match, these are the moments of its current
    deal, as matches.
    """
    given: Any = state
    if isinstance(state, Match):
        in_play = attrs.evolve(state._ledger, void=False)
        moments: Any = [state._of(deal, in_play, state._earlier) for deal in history(state.deal)]
        return (*moments, given) if state._ledger.void else tuple(moments)
    if isinstance(given, type) or not hasattr(state, "dealt"):
        raise Error(f"Only a state or a match has a history, not {quote(state)}.")
    states = [given.game.deal(**state.dealt)]
    for seat, action in state.steps:
        states.append(states[-1].apply(seat, action))
    return tuple(states)


def snapshot(state: State) -> JsonObject:
    """An open deal as a dict, ready for JSON, from which `game.resume` plays on.

    It shows every card, so it is for the host's eyes only. For a match, it is the current deal's.
    """
    deal: Any = state.deal if isinstance(state, Match) else state
    if isinstance(deal, type) or not hasattr(deal, "snapshot"):
        raise Error(
            f"Only a state of one of the library's games has a snapshot, not {quote(deal)}."
        )
    if not state.to_act:
        raise Error("The deal is over, and only an open one has a snapshot.")
    written: JsonObject = deal.snapshot()
    return written
