"""The referee: who may move, sealed answers, and history. The same for every game.

A deal is a chain of *decisions*. Each asks some seats: one for a turn, several for a claim. The
state collects their answers, sealed and in seat order, and when the last one is in, it hands them
all to the game's `Position`, which gives the next position and so opens the next decision.

A position never sees half of the answers, and a view is built from the position. So neither the
order in which answers arrive, nor who has answered so far, can change a result or leak.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from attrs import define, frozen

from cardrules.core import refusals
from cardrules.core.errors import Error, quote
from cardrules.core.outcomes import Outcome, Score_co
from cardrules.core.position import A, Position
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.values import UNSET


class Seated(Protocol):
    """What the referee needs to know of its game."""

    @property
    def name(self) -> str:
        """The name that records use."""

    @property
    def seats(self) -> int:
        """How many seats there are."""


_as_bytes = cache(bytes)

G = TypeVar("G", bound=Seated)
P = TypeVar("P", bound=Position[Any])


class Opening(NamedTuple, Generic[P]):
    """Where a state's history starts."""

    position: P
    deal: Any = None
    """Whatever else it takes to say how the cards were dealt. A resumed state has none."""
    prompt: int = 0
    answers: tuple[tuple[int, Any], ...] = ()
    """The seats that had answered before the history starts, and their answers."""


@define(repr=False, unsafe_hash=True)
class Decision(Generic[P, A]):
    """The open decision, and how the deal came to it. Its states share it, and never change it."""

    prompt: int
    position: P
    opening: Opening[P]
    actors: bytes = b""
    actions: tuple[A, ...] = ()
    """With `actors`, the steps of every closed decision. Kept apart, they take little memory."""

    def closed(self, answers: tuple[A, ...]) -> "Decision[P, A]":
        """The decision that follows these answers, one for each asked seat."""
        position = self.position
        actors, actions = self.actors + _as_bytes(position.asked), self.actions + answers
        return Decision(self.prompt + 1, position.advance(answers), self.opening, actors, actions)


@frozen(repr=False, slots=False)
class Referee(ABC, Generic[G, P, A, Score_co]):
    """One moment of a deal. It never changes: `apply` gives the next one."""

    game: G
    to_act: tuple[int, ...]
    """The seats still to answer, ascending. For the host's eyes only."""
    _sealed: tuple[A, ...]
    """The answers so far to the open decision, in seat order."""
    _now: Decision[P, A]

    @classmethod
    def _open(cls, game: G, opening: Opening[P]) -> Self:
        position = opening.position
        state = cls(game, position.asked, (), Decision(opening.prompt, position, opening))
        for seat, answer in opening.answers:
            state = state.apply(seat, answer)
        return state

    @property
    def _position(self) -> P:
        return self._now.position

    @property
    def _opening(self) -> Opening[P]:
        return self._now.opening

    @property
    def prompt(self) -> int:
        """The number of the open decision, from 0."""
        return self._now.prompt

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
        actors = (*self._now.actors, *self._answered())
        steps = list(zip(actors, self._now.actions + self._sealed, strict=True))
        for sealed_before in self._opening.answers:
            steps.remove(sealed_before)
        return tuple(steps)

    @abstractmethod
    def _read(self, sent: object) -> A:
        """The action that a client sent, whatever it sent. Raises only `IllegalAction`."""

    def legal_actions(self, seat: int) -> tuple[A, ...]:
        """Every legal action once, in a stable order. Empty for a seat that isn't asked."""
        if type(seat) is int and seat in self.to_act:
            return self._now.position.legal(seat)
        return ()

    def default_action(self, seat: int) -> A:
        """What to play for an asked seat that ran out of time. It is always legal."""
        if type(seat) is not int or seat not in self.to_act:
            raise Error(f"Seat {quote(seat)} isn't asked, so it has no default action.")
        action: A = self._position.default(seat)
        return action

    def expire(self) -> Self:
        """The next state, once every seat still asked has played its default."""
        default = self._now.position.default
        return self._sealing({seat: default(seat) for seat in self.to_act}) if self.to_act else self

    def check(self, seat: int, action: A | str, *, prompt: object = UNSET) -> Refusal | None:
        """Why this move is refused, or `None` if it is legal. Never raises on a client's input."""
        try:
            self._admit(seat, action, prompt)
        except IllegalAction as illegal:
            return illegal.refusal
        return None

    def apply(self, seat: int, action: A | str, *, prompt: object = UNSET) -> Self:
        """The state after this move. Raises `IllegalAction` for a move that `check` refuses."""
        waiting, sealed, now = self.to_act, self._sealed, self._now
        is_asked = type(seat) is int and seat in waiting and prompt is UNSET
        for move in now.position._listed.get(seat, ()) if is_asked else ():
            if move is action:  # The judge has already allowed this very object.
                break
        else:
            move = self._admit(seat, action, prompt)
        if seat != now.position.asked[len(sealed)] or seat != waiting[0]:
            return self._sealing({seat: move})
        if len(waiting) > 1:  # The usual case: the answers come in seat order.
            return type(self)(self.game, waiting[1:], (*sealed, move), now)
        now = now.closed((*sealed, move))
        return type(self)(self.game, now.position.asked, (), now)

    def _sealing(self, moves: dict[int, A]) -> Self:
        """The state with these legal moves, of seats that are asked, among its answers."""
        now = self._now
        answers = dict(zip(self._answered(), self._sealed, strict=True)) | moves
        waiting = tuple([seat for seat in self.to_act if seat not in moves])
        sealed = tuple([answers[seat] for seat in sorted(answers)])
        if not waiting:
            now, sealed = now.closed(sealed), ()
        return type(self)(self.game, waiting or now.position.asked, sealed, now)

    def _pass_forced(self) -> Self:
        """Serve `pass_forced`. A decision that holds no choice is closed in one step."""
        state = self
        while state.to_act:
            legal, forced = state._now.position.legal, {}
            for seat in state.to_act:
                moves: tuple[Any, ...] = legal(seat)
                if len(moves) == 1 and moves[0].kind == "pass":
                    forced[seat] = moves[0]
            if not forced:
                break
            if len(forced) < len(state._now.position.asked):
                state = state._sealing(forced)
            else:
                now = state._now.closed(tuple(forced.values()))
                state = type(self)(self.game, now.position.asked, (), now)
        return state

    def _admit(self, seat: int, action: object, prompt: object) -> A:
        """Try the common refusals in their order, and then the game's."""
        is_asked = type(seat) is int and seat in self.to_act
        if not is_asked and (type(seat) is not int or not 0 <= seat < self.game.seats):
            raise IllegalAction(refusals.UNKNOWN_SEAT())
        move: A = self._read(action)
        if not self.to_act:
            raise IllegalAction(refusals.GAME_OVER())
        if prompt is not UNSET and (type(prompt) is not int or prompt != self.prompt):
            raise IllegalAction(refusals.STALE())
        if not is_asked:
            answered = seat in self._position.asked
            raise IllegalAction(
                (refusals.ALREADY_ANSWERED if answered else refusals.NOT_YOUR_TURN)()
            )
        refusal = self._now.position.judge(seat, move)
        if refusal is not None:
            raise IllegalAction(refusal)
        return move

    def _answered(self) -> list[int]:
        return [seat for seat in self._position.asked if seat not in self.to_act]

    def _answer_of(self, seat: int | None) -> A | None:
        """A seat's own sealed answer, for its view."""
        if not self._sealed or seat not in (answered := self._answered()):
            return None
        return self._sealed[answered.index(seat)]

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
