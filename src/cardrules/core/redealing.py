"""Asking a state's game to deal again: the same cards, or new ones with the same leader."""

from typing import Any, TypeAlias, TypeVar

from cardrules.core.protocols import Action, Game, State, View
from cardrules.core.serialise import JsonObject

DealtState: TypeAlias = State[Action, View, Game[Any]]
"""A state whose game deals more of its own type. Each game narrows the `Any` to that type."""

S = TypeVar("S", bound=DealtState)

_CARDS = ("hands", "stock", "seed")
"""The keywords of a deal that fix its cards."""


def setting_of(state: State) -> JsonObject:
    """The keywords of a deal apart from its cards: who leads or deals, and the round."""
    return {name: value for name, value in state.dealt.items() if name not in _CARDS}


def deal_again(state: S, seed: bytes) -> S:
    """A new deal from this seed, with the same leader, or dealer and round, as that of `state`."""
    game: Game[S] = state.game
    return game.deal(seed, **setting_of(state))


def is_dealt_by(state: State, seed: bytes) -> bool:
    """Whether this seed gives the cards of `state`. It is false for a deal that was resumed."""
    return "snapshot" not in state.dealt and deal_again(state, seed).dealt == state.dealt


def replay(state: S) -> tuple[S, ...]:
    """Every state of one deal, from its opening to this one."""
    game: Game[S] = state.game
    states = [game.deal(**state.dealt)]
    for seat, action in state.steps:
        states.append(states[-1].apply(seat, action))
    return tuple(states)
