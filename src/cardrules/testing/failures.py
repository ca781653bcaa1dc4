"""How a check fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardrules.core.protocols import State


def require(holds: object, promise: str) -> None:
    """Fail unless a promise holds. Unlike `assert`, it also works under `python -O`."""
    if not holds:
        raise AssertionError(f"Broken promise: {promise}.")


@contextmanager
def at(state: State) -> Iterator[None]:
    """Add to any failure what it takes to reach this state again."""
    try:
        yield
    except Exception as failure:
        steps = [f"{seat} {action}" for seat, action in state.steps]
        failure.add_note(f"game: {state.game.name} {state.game.rules.to_dict()}")
        failure.add_note(f"deal: {state.dealt}\nsteps: {steps}")
        raise
