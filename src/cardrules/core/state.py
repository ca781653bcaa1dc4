"""The referee: who may move, sealed answers, and history. The same for every game.

A deal is a chain of *decisions*. Each asks some seats: one for a turn, several for a claim. The
state collects their answers, sealed and in seat order, and when the last one is in, it hands them
all to the game's `Position`, which gives the next position and so opens the next decision.

A position never sees half of the answers, and a view is built from the position. So neither the
order in which answers arrive, nor who has answered so far, can change a result or leak.
"""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from attrs import frozen

from cardrules.core import refusals
from cardrules.core.actions import A, Grammar
from cardrules.core.cards import C
from cardrules.core.errors import Error, quote
from cardrules.core.events import Event, Journal, Log
from cardrules.core.outcomes import Outcome, Score_co
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.values import UNSET


class Position(Protocol[A]):
    """A game's own rules of play, at one decision."""

    @property
    def asked(self) -> tuple[int, ...]:
        """The seats that this decision asks, ascending. Empty at the end."""

    @property
    def log(self) -> Log:
        """What has happened so far."""

    @property
    def outcome(self) -> Outcome[Any] | None:
        """The result, once there is one."""

    def legal(self, seat: int) -> tuple[A, ...]:
        """Every action of an asked seat that `judge` allows."""

    def judge(self, seat: int, action: A) -> Refusal | None:
        """Why an asked seat may not do this, if it may not."""

    def default(self, seat: int) -> A:
        """What an asked seat does when its time runs out."""

    def advance(self, answers: tuple[A, ...]) -> Self:
        """The position after these legal answers, one for each asked seat."""


class Seated(Protocol):
    """What the referee needs to know of its game."""

    @property
    def name(self) -> str:
        """The name that records use."""

    @property
    def seats(self) -> int:
        """How many seats there are."""


G = TypeVar("G", bound=Seated)
P = TypeVar("P", bound=Position[Any])


class _Draft:
    """A state that is not yet frozen. Filling one is five times as quick as a frozen `__init__`."""

    __slots__ = (
        *("game", "to_act", "prompt", "_position", "_sealed", "_opening", "_actors", "_actions"),
        "__weakref__",
    )


@frozen(repr=False)
class State(_Draft, ABC, Generic[G, P, A, C, Score_co]):
    """One moment of a deal. It never changes: `apply` gives the next one."""

    _grammar: ClassVar[Grammar[Any]]
    _journal: ClassVar[Journal[Any]]

    game: G
    to_act: tuple[int, ...]
    """The seats still to answer, ascending. For the host's eyes only."""
    prompt: int
    """The number of the open decision, from 0."""
    _position: P
    _sealed: tuple[A, ...]
    """The answers so far to the open decision, in seat order."""
    _opening: P
    _actors: bytes
    _actions: tuple[A, ...]
    """With `_actors`, the steps of every closed decision. Kept apart, they take little memory."""

    @classmethod
    def _open(cls, game: G, position: P) -> Self:
        return cls(game, position.asked, 0, position, (), position, b"", ())

    @property
    def is_over(self) -> bool:
        """Whether the deal has ended."""
        return not self.to_act

    @property
    def outcome(self) -> Outcome[Score_co] | None:
        """The result, or `None` until the end."""
        return self._position.outcome

    @property
    def steps(self) -> tuple[tuple[int, A], ...]:
        """The (seat, action) pairs so far. For the host's eyes only."""
        actors = (*self._actors, *self._answered())
        return tuple(zip(actors, self._actions + self._sealed, strict=True))

    @property
    @abstractmethod
    def dealt(self) -> dict[str, Any]:
        """The keywords of `deal` that give this deal again. For the host's eyes only."""

    def legal_actions(self, seat: int) -> tuple[A, ...]:
        """Every legal action once, in a stable order. Empty for a seat that isn't asked."""
        if type(seat) is int and seat in self.to_act:
            return self._position.legal(seat)
        return ()

    def default_action(self, seat: int) -> A:
        """What to play for an asked seat that ran out of time. It is always legal."""
        if type(seat) is not int or seat not in self.to_act:
            raise Error(f"Seat {quote(seat)} isn't asked, so it has no default action.")
        action: A = self._position.default(seat)
        return action

    def expire(self) -> Self:
        """The next state, once every seat still asked has played its default."""
        state = self
        for seat in self.to_act:
            state = state.apply(seat, state.default_action(seat))
        return state

    def check(self, seat: int, action: A | str, *, prompt: object = UNSET) -> Refusal | None:
        """Why this move is refused, or `None` if it is legal. Never raises on a client's input."""
        try:
            self._admit(seat, action, prompt)
        except IllegalAction as illegal:
            return illegal.refusal
        return None

    def apply(self, seat: int, action: A | str, *, prompt: object = UNSET) -> Self:
        """The state after this move. Raises `IllegalAction` for a move that `check` refuses."""
        move = self._admit(seat, action, prompt)
        position, waiting, sealed = self._position, self.to_act, self._sealed
        asked = position.asked
        if len(asked) == 1:
            waiting, sealed = (), (move,)
        elif seat == asked[len(sealed)] == waiting[0]:  # The usual case: it is next in seat order.
            waiting = waiting[1:]
            sealed += (move,)
        else:
            place = sum([other < seat for other in self._answered()])
            waiting = tuple([other for other in waiting if other != seat])
            sealed = (*sealed[:place], move, *sealed[place:])
        new: Any = _Draft()
        new.game, new._opening = self.game, self._opening
        if waiting:
            new.to_act, new.prompt, new._position = waiting, self.prompt, position
            new._sealed, new._actors, new._actions = sealed, self._actors, self._actions
        else:
            new._position = position = position.advance(sealed)
            new.to_act, new.prompt, new._sealed = position.asked, self.prompt + 1, ()
            new._actors, new._actions = self._actors + bytes(asked), self._actions + sealed
        new.__class__ = type(self)
        return new  # type: ignore[no-any-return]

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[C], ...]:
        """What has happened from event number `since` on, as that seat may know it."""
        self._check_viewer(seat)
        return self._journal.events(self._position.log, seat, first_event(since))

    def _admit(self, seat: int, action: object, prompt: object) -> A:
        """The one way in. It tries the common refusals in their order, and then the game's."""
        is_asked = type(seat) is int and seat in self.to_act
        if not is_asked and (type(seat) is not int or not 0 <= seat < self.game.seats):
            raise IllegalAction(refusals.UNKNOWN_SEAT())
        move: A = self._grammar.read(action)
        if not self.to_act:
            raise IllegalAction(refusals.GAME_OVER())
        if prompt is not UNSET and (type(prompt) is not int or prompt != self.prompt):
            raise IllegalAction(refusals.STALE())
        if not is_asked:
            answered = seat in self._position.asked
            raise IllegalAction(
                (refusals.ALREADY_ANSWERED if answered else refusals.NOT_YOUR_TURN)()
            )
        refusal = self._position.judge(seat, move)
        if refusal is not None:
            raise IllegalAction(refusal)
        return move

    def _answered(self) -> list[int]:
        return [seat for seat in self._position.asked if seat not in self.to_act]

    def _answer_of(self, seat: int | None) -> A | None:
        """A seat's own sealed answer, for its view."""
        answers: dict[int | None, A] = dict(zip(self._answered(), self._sealed, strict=True))
        return answers.get(seat)

    def _shown_actions(self, seat: int | None) -> tuple[A, ...]:
        """The legal actions for a view. Raises `Error` for the view of no seat."""
        self._check_viewer(seat)
        return () if seat is None else self.legal_actions(seat)

    def _check_viewer(self, seat: object) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.game.seats):
            last = self.game.seats - 1
            raise Error(f"There is no seat {quote(seat)}: use 0 to {last}, or None to watch.")

    def __repr__(self) -> str:
        return f"<{self.game.name} state, {'over' if self.is_over else f'prompt {self.prompt}'}>"


def first_event(since: object) -> int:
    """Check the `since` of `events`."""
    if type(since) is not int or since < 0:
        raise Error(f"since must be an event's number, 0 or more, not {quote(since)}.")
    return since
