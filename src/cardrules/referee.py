"""The referee, for games of your own: write a `Position`, and `State` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import Generic, NamedTuple, Protocol, Self

from attrs import frozen
from typing_extensions import TypeVar

from cardrules.core import state
from cardrules.core.events import Event, first_event
from cardrules.core.language import Phrase
from cardrules.core.outcomes import Outcome
from cardrules.core.protocols import Action, Game, Score
from cardrules.core.refusals import NOT_AN_ACTION, IllegalAction, Refusal
from cardrules.core.serialise import JsonObject, Value

__all__ = ["Happening", "Move", "Position", "State", "View", "start"]

A = TypeVar("A", bound=Action)
A_co = TypeVar("A_co", bound=Action, covariant=True)
C_co = TypeVar("C_co", default=str, covariant=True)


@frozen
class Move(Value, Generic[C_co]):
    """A ready-made action: a verb and its cards. For cards that aren't texts, use `Move[Card]`."""

    kind: str
    cards: tuple[C_co, ...] = ()

    def text(self, lang: str = "en") -> str:
        """Its notation, which is the same in every language."""
        return " ".join([self.kind, *map(str, self.cards)])

    def to_dict(self) -> JsonObject:
        """Its kind, its cards and its notation."""
        return Value.to_dict(self) | {"text": self.text()}

    def __str__(self) -> str:
        return self.text()


@frozen
class View(Value, Generic[A]):
    """The fields that every view has. Add what else a seat may know, and `to_dict` follows."""

    seat: int | None
    prompt: int
    hand: tuple[Hashable, ...]
    legal_actions: tuple[A, ...]
    outcome: Outcome[Score] | None


class Happening(NamedTuple):
    """An event as the table knows it. The referee numbers it, and hides its secret."""

    kind: str
    seat: int | None
    cards: tuple[Hashable, ...]
    wording: Phrase
    is_secret: bool = False
    """Whether only `seat` sees the cards."""


class Position(ABC, Generic[A]):
    """A game's own rules, at one decision. Make it a frozen attrs class, with `repr=False`."""

    asked: tuple[int, ...]
    """The seats that this decision asks, ascending. Empty at the end."""
    outcome: Outcome[Score] | None
    """The result, once there is one."""
    log: tuple[Happening, ...]
    """What has happened so far."""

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
    def view(self, seat: int | None, prompt: int, legal_actions: tuple[A, ...]) -> View[A]:
        """List what that seat may know."""

    @abstractmethod
    def dealt(self) -> JsonObject:
        """The keywords of `deal` that give this position. Only the opening one is asked."""

    @abstractmethod
    def census(self) -> Iterable[Hashable]:
        """Every card of the deal, counted where it now lies."""

    def legal(self, seat: int) -> tuple[A, ...]:
        """The candidates that `judge` allows."""
        return tuple([each for each in self.candidates(seat) if self.judge(seat, each) is None])

    def __repr__(self) -> str:
        return "<Position>"  # No hidden card may reach a log or a traceback.


class _GameOf(Game, Protocol[A_co]):
    """A game that reads actions of the type that its position takes."""

    def parse_action(self, text: str) -> A_co: ...


class State(state.State[_GameOf[A], Position[A], A]):
    """One moment of a deal, with the common refusals, sealed answers and history. See `start`."""

    __slots__ = ()

    @property
    def outcome(self) -> Outcome[Score] | None:
        """The result, or `None` until the end."""
        return self._decision.position.outcome

    @property
    def dealt(self) -> JsonObject:
        """The keywords of `deal` that give this deal again. For the host's eyes only."""
        return self._decision.opening.position.dealt()

    def view(self, seat: int | None) -> View[A]:
        """What that seat may know. `None` is a spectator."""
        return self._decision.position.view(seat, self.prompt, self._actions_to_show(seat))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[Hashable], ...]:
        """What has happened from event number `since` on, as that seat may know it."""
        self._check_viewer(seat)
        log = self._decision.position.log
        return tuple(
            Event(at, kind, who, () if is_secret and who != seat else cards, len(cards), wording)
            for at, (kind, who, cards, wording, is_secret) in enumerate(log)
        )[first_event(since) :]

    def census(self) -> tuple[Hashable, ...]:
        """Every card, counted where it now lies, in the order of their notation."""
        return tuple(sorted(self._decision.position.census(), key=str))

    def _read(self, sent: object) -> A:
        if type(sent) is str:
            return self.game.parse_action(sent)
        with suppress(Exception):  # Anything else counts only if its own notation means the same.
            if (action := self.game.parse_action(str(sent))) == sent:
                return action
        raise IllegalAction(NOT_AN_ACTION())


def start(game: _GameOf[A], opening: Position[A]) -> State[A]:
    """The first state of a deal: what a game's `deal` returns."""
    return State.start(game, state.Opening(opening))
