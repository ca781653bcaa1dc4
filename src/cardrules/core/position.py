"""What the referee asks of a game's rules of play."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Generic, Self, TypeVar

from cardrules.core.outcomes import Outcome
from cardrules.core.refusals import Refusal

A = TypeVar("A")


class Position(ABC, Generic[A]):
    """The whole table at one decision, hidden cards and all. Once made, it never changes."""

    asked: tuple[int, ...]
    """The seats that this decision asks, ascending. Empty at the end."""
    outcome: Outcome[Any] | None
    """The result, once there is one."""

    _listed: Mapping[int, tuple[A, ...]] = MappingProxyType({})
    """What `legal` has given for each seat, in a position that remembers it."""

    @abstractmethod
    def judge(self, seat: int, action: A) -> Refusal | None:
        """Why an asked seat may not do this, if it may not. Nothing else decides that."""

    @abstractmethod
    def candidates(self, seat: int) -> Iterable[A]:
        """Actions for `judge` to try, in a stable order. Every legal one is among them."""

    @abstractmethod
    def default(self, seat: int) -> A:
        """What an asked seat does when its time runs out."""

    @abstractmethod
    def advance(self, answers: tuple[A, ...]) -> Self:
        """The position after these legal answers, one for each asked seat."""

    @abstractmethod
    def census(self) -> Iterable[Any]:
        """Every card of the deal, counted where it now lies."""

    def legal(self, seat: int) -> tuple[A, ...]:
        """The candidates that `judge` allows."""
        judge, allowed = self.judge, []
        for action in self.candidates(seat):
            if judge(seat, action) is None:
                allowed.append(action)
        return tuple(allowed)

    def __repr__(self) -> str:
        return "<Position>"  # No hidden card may reach a log or a traceback.
