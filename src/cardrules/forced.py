"""Skipping the answers that leave no choice."""

from typing import Any, TypeVar

from cardrules.core.errors import check_shape
from cardrules.core.protocols import State

S = TypeVar("S", bound=State[Any])


def pass_forced(state: S) -> S:
    """Pass for every asked seat that can only pass, until only real choices are left.

    This is for bots and local apps. On a server, the speed of an answer would give hands away.
    """
    if in_one_step := getattr(type(state), "pass_forced", None):
        later: S = in_one_step(state)
        return later
    check_shape(state, "a state or a match", "to_act", "apply")
    while True:
        for seat in state.to_act:
            legal = state.legal_actions(seat)
            if len(legal) == 1 and legal[0].kind == "pass":
                state = state.apply(seat, legal[0])
                break
        else:
            return state
