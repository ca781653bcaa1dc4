"""Seeded players that know no game, and yet reach its claims and its wins."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cardrules.core.extras import HasNextDeal
from cardrules.core.protocols import Action, State
from cardrules.testing.failures import require

S = TypeVar("S", bound=State)

MOST_MOVES = 10_000
"""A deal that is longer than this is taken never to end."""

_GREED = (0.95, 0.8, 0.0)
"""How often the players make a greedy move instead of a random one. The seed picks one."""


class StateAndMove(NamedTuple, Generic[S]):
    """A state, and the move that is made in it, if one is."""

    state: S
    move: tuple[int, Action] | None


def playthrough(state: S, seed: int = 0) -> Iterator[S]:
    """Every state from this one to the end, under seeded players.

    Claims are answered in any order. Under two seeds in three the players prefer to claim and to
    win, and under the third they move at random. A match is played through all of its deals.
    """
    for each in states_and_moves(state, seed):
        yield each.state


def states_and_moves(state: S, seed: int) -> Iterator[StateAndMove[S]]:
    """The states of `playthrough`, each with its move. A move is made only once it is yielded."""
    chance = Random(seed)
    greed = _GREED[seed % len(_GREED)]
    moves = 0
    while not state.is_over:
        if not state.to_act and isinstance(state, HasNextDeal):
            yield StateAndMove(state, None)
            state, moves = state.next_deal(), 0
            continue
        require(state.to_act, "some seat is asked until the end")
        require(moves < MOST_MOVES, "every deal ends")
        seat = chance.choice(state.to_act)
        legal = state.legal_actions(seat)
        require(legal, "an asked seat has a legal action")
        if len(legal) > 1 and chance.random() < greed:
            legal = _greediest(legal, state.view(seat).hand)
        action = chance.choice(legal)
        yield StateAndMove(state, (seat, action))
        state, moves = state.apply(seat, action), moves + 1
    yield StateAndMove(state, None)


def _greediest(legal: tuple[Action, ...], hand: tuple[object, ...]) -> tuple[Action, ...]:
    """The moves to prefer: a win, then a rare verb, then many cards, then breaking no pair."""
    kinds, held = Counter(action.kind for action in legal), Counter(hand)

    def appeal(action: Action) -> tuple[int, ...]:
        alike = max((held[card] for card in action.cards), default=0)
        kind = action.kind
        return kind == "win", kind != "pass", -kinds[kind], len(action.cards), -alike

    appeals = [appeal(action) for action in legal]
    best = max(appeals)
    return tuple(action for action, each in zip(legal, appeals, strict=True) if each == best)
