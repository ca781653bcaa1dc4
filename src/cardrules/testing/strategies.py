"""Hypothesis strategies for games, states and what a hostile client sends."""

from collections.abc import Callable
from typing import Any, TypeVar

from hypothesis import reject
from hypothesis import strategies as st

from cardrules.core.errors import Error
from cardrules.core.protocols import Game, State
from cardrules.core.serialise import JsonObject
from cardrules.testing.players import playthrough
from cardrules.testing.trial_moves import NO_ACTION, NO_INT

G = TypeVar("G", bound=Game)
S = TypeVar("S", bound=State)

_SEEDS = st.integers(0, 2**32)


def house_rules(
    make: Callable[..., G], /, **options: st.SearchStrategy[object]
) -> st.SearchStrategy[G]:
    """Games that `make` makes from some of these options. Mixtures that it refuses are left out."""

    def made(chosen: JsonObject) -> G:
        try:
            return make(**chosen)
        except Error:
            reject()

    return st.fixed_dictionaries({}, optional=options).map(made)


def states(game: Game[S]) -> st.SearchStrategy[S]:
    """States from anywhere in a deal: the opening, the middle of a claim, the end."""

    def reached(seed: int, percent: int) -> S:
        deal = list(playthrough(game.deal(seed), seed))
        return deal[(len(deal) - 1) * percent // 100]

    return st.builds(reached, _SEEDS, st.integers(0, 100))


def junk() -> st.SearchStrategy[Any]:
    """Whatever a client might send as a seat, an action or a prompt. Now and then it is valid."""
    text = st.text(st.characters(exclude_categories=()))
    atoms = st.sampled_from(NO_INT + NO_ACTION) | st.integers() | st.floats() | st.binary() | text
    return atoms | st.lists(atoms, max_size=3) | st.dictionaries(text, atoms, max_size=3)
