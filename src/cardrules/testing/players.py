"""Seeded players that know no game, and yet reach its claims and its wins."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple, Protocol, Self, TypeVar, runtime_checkable

from cardrules.core.protocols import Action, State
from cardrules.testing.failures import require

S = TypeVar("S", bound=State[Any])

MOST_MOVES = 10_000
"""A deal that is longer than this is taken never to end."""

_KEENNESS = (0.95, 0.8, 0.0)
"""How often the players make the keen move and not just any. The seed picks one."""


@runtime_checkable
class Series(Protocol):
    """Deals in a row, as in a match. Between two of them nobody is asked."""

    def next_deal(self) -> Self:
        """The opening of the next deal."""


class Moment(NamedTuple):
    """A state, and the move that is made in it, if one is."""

    state: State
    move: tuple[int, Action] | None


def playthrough(state: S, seed: int = 0) -> Iterator[S]:
    """Every state from this one to the end, under seeded players.

    Claims are answered in any order. Under two seeds in three the players are keen to claim and to
    win, and under the third they move at random. A match is played through all of its deals.
    """
    moment: Any
    for moment in moments(state, seed):
        yield moment.state


def moments(state: State, seed: int) -> Iterator[Moment]:
    """The states of `playthrough`, each with its move. A move is made only once it is yielded."""
    chance = Random(seed)
    keenness = _KEENNESS[seed % len(_KEENNESS)]
    moves = 0
    while not state.is_over:
        if not state.to_act and isinstance(state, Series):
            yield Moment(state, None)
            state, moves = state.next_deal(), 0
            continue
        require(state.to_act, "some seat is asked until the end")
        require(moves < MOST_MOVES, "every deal ends")
        seat = chance.choice(state.to_act)
        legal = state.legal_actions(seat)
        require(legal, "an asked seat has a legal action")
        if len(legal) > 1 and chance.random() < keenness:
            legal = _keenest(legal, state.view(seat).hand)
        action = chance.choice(legal)
        yield Moment(state, (seat, action))
        state, moves = state.apply(seat, action), moves + 1
    yield Moment(state, None)


def _keenest(legal: tuple[Action, ...], hand: tuple[Any, ...]) -> tuple[Action, ...]:
    """A win, or else a rare sort of move, and one that parts with many cards but breaks no pair."""
    kinds, held = Counter(action.kind for action in legal), Counter(hand)

    def appeal(action: Action) -> tuple[int, ...]:
        alike = max((held[card] for card in action.cards), default=0)
        kind = action.kind
        return kind == "win", kind != "pass", -kinds[kind], len(action.cards), -alike

    appeals = [appeal(action) for action in legal]
    best = max(appeals)
    return tuple(action for action, each in zip(legal, appeals, strict=True) if each == best)
