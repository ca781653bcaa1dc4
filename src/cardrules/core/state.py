"""The referee: who may move, sealed answers, and history. Every game shares this one class.

A deal is a chain of *decisions*. Each asks some seats: one for a turn, several for a claim. The
state collects their answers, sealed and in seat order, and when the last one is in, it hands them
all to the game's `Position`, which gives the next position and so opens the next decision.

A position never sees half of the answers, and a view is built from the position. So neither the
order in which answers arrive, nor who has answered so far, can change a result or leak.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from attrs import define, field, frozen

from cardrules.core import refusals
from cardrules.core.errors import Error, quote
from cardrules.core.protocols import Action, Plain
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.values import UNSET

A = TypeVar("A", bound=Action)

_as_bytes = cache(bytes)
_MOST_RECENT = 24


class Seated(Protocol):
    """What the referee needs to know of its game."""

    @property
    def name(self) -> str:
        """The name that records use."""

    @property
    def seats(self) -> int:
        """How many seats there are."""


class Position(Protocol[A]):
    """What the referee asks of a game's rules: the whole table at one decision."""

    @property
    def asked(self) -> tuple[int, ...]:
        """The seats that this decision asks, ascending. Empty at the end."""

    def judge(self, seat: int, action: A) -> Refusal | None:
        """Why an asked seat may not do this, or `None` if it may."""

    def legal(self, seat: int) -> tuple[A, ...]:
        """Every action that `judge` allows an asked seat, in a stable order."""

    def default(self, seat: int) -> A:
        """What an asked seat does when its time runs out."""

    def advance(self, answers: tuple[A, ...]) -> Self:
        """The position after these legal answers, one for each asked seat."""


G = TypeVar("G", bound=Seated)
P = TypeVar("P", bound=Position[Any])


class Opening(NamedTuple, Generic[P]):
    """Where a state's history starts."""

    position: P
    deal: Plain | None = None
    """The cards as they were dealt. A resumed state has none."""
    prompt: int = 0
    answers: tuple[tuple[int, Action], ...] = ()
    """The seats that had answered before the history starts, and their answers."""


@define(repr=False, unsafe_hash=True, weakref_slot=False)
class Decision(Generic[P, A]):
    """The open decision, and how the deal came to it. The states of one prompt share it."""

    prompt: int
    position: P
    opening: Opening[P]
    actors: bytes = b""
    earlier: tuple[A, ...] = ()
    recent: tuple[A, ...] = ()
    """With `actors`, the steps of every closed decision.

    Flat sequences take a fifth of the memory of a linked list, and compare without recursion. The
    actions are in two parts, so that a move copies only the recent ones.
    """
    public_view: object = field(default=None, init=False, eq=False)
    """A spectator's view, once a game's state has built it. Each seat's view adds to it."""
    _shown: dict[int, tuple[A, ...]] | None = field(default=None, init=False, eq=False)
    """What `shown_actions` remembers. It is replaced and never edited, so threads can share it."""

    def shown_actions(self, seat: int) -> tuple[A, ...]:
        """An asked seat's legal actions. Its view is built again after each of the answers."""
        shown = self._shown or {}
        if seat not in shown:
            self._shown = shown = {**shown, seat: self.position.legal(seat)}
        return shown[seat]

    def close(self, answers: tuple[A, ...]) -> "Decision[P, A]":
        """The decision that follows these answers, one for each asked seat."""
        actors = self.actors + _as_bytes(self.position.asked)
        earlier, recent = self.earlier, self.recent + answers
        if len(recent) > _MOST_RECENT:
            earlier, recent = earlier + recent, ()
        position = self.position.advance(answers)
        return Decision(self.prompt + 1, position, self.opening, actors, earlier, recent)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """What is remembered for views isn't pickled."""
        history = self.opening, self.actors, self.earlier, self.recent
        return type(self), (self.prompt, self.position, *history)


@frozen(repr=False)
class State(ABC, Generic[G, P, A]):
    """One moment of a deal. It never changes: `apply` gives the next one.

    A game's own `State` adds what it shows: `view`, `events`, `outcome` and `dealt`.
    """

    game: G
    to_act: tuple[int, ...]
    """The seats still to answer, ascending. For the host's eyes only."""
    _sealed: tuple[A, ...]
    """The answers so far to the open decision, in seat order."""
    _decision: Decision[P, A]

    @classmethod
    def start(cls, game: G, opening: Opening[P]) -> Self:
        """The first state of a deal. A game's `deal` and `resume` call this."""
        position = opening.position
        state = cls(game, position.asked, (), Decision(opening.prompt, position, opening))
        for seat, answer in opening.answers:
            state = state._seal({seat: state._admit(seat, answer, UNSET)})
        return state

    @property
    def prompt(self) -> int:
        """The number of the open decision, from 0."""
        return self._decision.prompt

    @property
    def is_over(self) -> bool:
        """Whether the deal has ended."""
        return not self.to_act

    @property
    def steps(self) -> tuple[tuple[int, A], ...]:
        """The (seat, action) pairs so far. For the host's eyes only."""
        decision = self._decision
        actors = (*decision.actors, *self._answers())
        steps = list(zip(actors, decision.earlier + decision.recent + self._sealed, strict=True))
        for seat, _ in decision.opening.answers:  # These came before the history starts.
            del steps[[actor for actor, _ in steps].index(seat)]
        return tuple(steps)

    def legal_actions(self, seat: int) -> tuple[A, ...]:
        """Every legal action once, in a stable order. Empty for a seat that isn't asked."""
        if type(seat) is int and seat in self.to_act:
            return self._decision.position.legal(seat)
        return ()

    def default_action(self, seat: int) -> A:
        """What to play for an asked seat that ran out of time. It is always legal."""
        if type(seat) is not int or seat not in self.to_act:
            raise Error(f"Seat {quote(seat)} isn't asked, so it has no default action.")
        position: Position[A] = self._decision.position
        return position.default(seat)

    def expire(self) -> Self:
        """The next state, once every seat still asked has played its default."""
        default = self._decision.position.default
        return self._seal({seat: default(seat) for seat in self.to_act}) if self.to_act else self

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
        waiting, sealed, decision = self.to_act, self._sealed, self._decision
        if seat != waiting[0] or seat != decision.position.asked[len(sealed)]:
            return self._seal({seat: move})
        # The usual case is quicker: the answers come in seat order.
        sealed += (move,)
        if len(waiting) > 1:
            return type(self)(self.game, waiting[1:], sealed, decision)
        decision = decision.close(sealed)
        return type(self)(self.game, decision.position.asked, (), decision)

    def pass_forced(self) -> Self:
        """As `cardrules.pass_forced`, but quicker: it seals the passes of a decision together."""
        state = self
        while True:
            passes = {}
            for seat in state.to_act:
                legal = state.legal_actions(seat)
                if len(legal) == 1 and legal[0].kind == "pass":
                    passes[seat] = legal[0]
            if not passes:
                return state
            state = state._seal(passes)

    @abstractmethod
    def _read(self, sent: object) -> A:
        """The action that a client sent, whatever it sent. Raises only `IllegalAction`."""

    def _admit(self, seat: int, sent: object, prompt: object) -> A:
        """The move, if it is legal. The common refusals are tried in order, and then the game's."""
        is_asked = type(seat) is int and seat in self.to_act
        if not is_asked and not self._is_a_seat(seat):
            raise IllegalAction(refusals.UNKNOWN_SEAT())
        move = self._read(sent)
        if not is_asked or prompt is not UNSET:
            self._check_turn(seat, prompt)
        refusal = self._decision.position.judge(seat, move)
        if refusal is not None:
            raise IllegalAction(refusal)
        return move

    def _check_turn(self, seat: int, prompt: object) -> None:
        """Raise `IllegalAction` unless this seat is asked now, at this prompt."""
        if not self.to_act:
            raise IllegalAction(refusals.GAME_OVER())
        if prompt is not UNSET and (type(prompt) is not int or prompt != self._decision.prompt):
            raise IllegalAction(refusals.STALE())
        if seat not in self._decision.position.asked:
            raise IllegalAction(refusals.NOT_YOUR_TURN())
        if seat not in self.to_act:
            raise IllegalAction(refusals.ALREADY_ANSWERED())

    def _seal(self, moves: dict[int, A]) -> Self:
        """The state with these legal moves, of seats that are asked, among its answers."""
        decision, answers = self._decision, self._answers() | moves
        sealed = tuple([answers[seat] for seat in sorted(answers)])
        if len(moves) < len(self.to_act):
            waiting = tuple([seat for seat in self.to_act if seat not in moves])
            return type(self)(self.game, waiting, sealed, decision)
        decision = decision.close(sealed)
        return type(self)(self.game, decision.position.asked, (), decision)

    def _answers(self) -> dict[int, A]:
        """The sealed answers so far, by seat."""
        answers: dict[int, A] = {}
        for seat in self._decision.position.asked:
            if seat not in self.to_act:
                answers[seat] = self._sealed[len(answers)]
        return answers

    def _actions_to_show(self, viewer: int | None) -> tuple[A, ...]:
        """The legal actions for a view. Raises `Error` for the view of no seat."""
        if type(viewer) is int and viewer in self.to_act:
            return self._decision.shown_actions(viewer)
        self._check_viewer(viewer)
        return ()

    def _answer_of(self, viewer: int | None) -> A | None:
        """A seat's own sealed answer, for its view."""
        if viewer is None or not self._sealed or viewer in self.to_act:
            return None
        return self._answers().get(viewer)

    def _check_viewer(self, viewer: object) -> None:
        if viewer is not None and not self._is_a_seat(viewer):
            last = self.game.seats - 1
            raise Error(f"There is no seat {quote(viewer)}: use 0 to {last}, or None to watch.")

    def _is_a_seat(self, seat: object) -> bool:
        return type(seat) is int and 0 <= seat < self.game.seats

    def __repr__(self) -> str:
        return f"<{self.game.name} state, {'over' if self.is_over else f'prompt {self.prompt}'}>"
