"""The states that a deal has been through, and a snapshot of the present one."""

from cardrules.core.errors import Error, quote
from cardrules.core.extras import HasSnapshot, has_members
from cardrules.core.protocols import State
from cardrules.core.redealing import S, replay
from cardrules.core.serialise import JsonObject
from cardrules.match import Match


def history(state: S) -> tuple[S, ...]:
    """Every state from the opening to this one, for replay and undo. For the host's eyes only.

    The answers to one offer come in seat order. For a match, you get the match as it was at each
    step of its current deal.
    """
    if isinstance(state, Match):
        return state.history()
    if not has_members(state, "dealt"):
        raise Error(f"Only a state or a match has a history, not {quote(state)}.")
    return replay(state)


def snapshot(state: State) -> JsonObject:
    """An open deal as a dict, ready for JSON, from which `game.resume` plays on.

    It shows every card, so it is for the host's eyes only. For a match, it is the current deal's.
    """
    deal = state.deal if isinstance(state, Match) else state
    if isinstance(deal, type) or not isinstance(deal, HasSnapshot):
        raise Error(
            f"Only a state of one of the library's games has a snapshot, not {quote(deal)}."
        )
    if not state.to_act:
        raise Error("The deal is over, and only an open one has a snapshot.")
    return deal.snapshot()
