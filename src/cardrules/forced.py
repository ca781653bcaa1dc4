"""Skipping the answers that leave no choice."""

from typing import TypeVar

from cardrules.core import state as built_in
from cardrules.core.extras import check_shape
from cardrules.core.protocols import State

S = TypeVar("S", bound=State)


def pass_forced(state: S) -> S:
    """Pass for every asked seat that can only pass, until only real choices are left.

    This is for bots and local apps. On a server, the speed of an answer would give hands away.
    """
    if isinstance(state, built_in.State):
        return state.pass_forced()
    check_shape(state, "a state or a match", "to_act", "apply")
    while True:
        for seat in state.to_act:
            legal = state.legal_actions(seat)
            if len(legal) == 1 and legal[0].kind == "pass":
                state = state.apply(seat, legal[0])
                break
        else:
            return state
