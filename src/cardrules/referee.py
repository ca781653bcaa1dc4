"""The referee, lent to other people's games: write a `Position`, and `State` does the rest."""

from abc import abstractmethod
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from attrs import frozen

from cardrules.core import position
from cardrules.core.actions import NOT_AN_ACTION
from cardrules.core.events import Event
from cardrules.core.language import Phrase
from cardrules.core.outcomes import Outcome
from cardrules.core.protocols import A, Game, Score
from cardrules.core.referee import Opening, Referee, first_event
from cardrules.core.refusals import IllegalAction
from cardrules.core.values import Value

__all__ = ["Happening", "Move", "Position", "State", "View", "start"]


@frozen
class Move(Value):
    """A verb and its cards: an action for a game that needs no more."""

    kind: str
    cards: tuple[Any, ...] = ()

    def text(self, lang: str = "en") -> str:
        """Its notation, which is the same in both languages."""
        return " ".join([self.kind, *map(str, self.cards)])

    def to_dict(self) -> dict[str, Any]:
        """Its kind, its cards and its notation."""
        return Value.to_dict(self) | {"text": self.text()}

    def __str__(self) -> str:
        return self.text()


@frozen
class View(Value, Generic[A]):
    """The fields that every view has. Add what else a seat may know, and `to_dict` follows."""

    seat: int | None
    prompt: int
    hand: tuple[Any, ...]
    legal_actions: tuple[A, ...]
    outcome: Outcome[Score] | None


class Happening(NamedTuple):
    """An event as the table knows it. The referee numbers it, and hides its secret."""

    kind: str
    seat: int | None
    cards: tuple[Any, ...]
    wording: Phrase
    is_secret: bool = False
    """Whether only `seat` sees the cards."""


class Position(position.Position[A]):
    """A game's own rules, at one decision. Make it a frozen attrs class, with `repr=False`."""

    log: tuple[Happening, ...]
    """What has happened so far."""

    @abstractmethod
    def dealt(self) -> dict[str, Any]:
        """The keywords of `deal` that give this position. Only the opening one is asked."""

    @abstractmethod
    def view(self, seat: int | None, prompt: int, legal_actions: tuple[A, ...]) -> View[A]:
        """List what that seat may know."""


class State(Referee[Game[Any], Position[A], A, Score]):
    """One moment of a deal, with the common refusals, sealed answers and history. See `start`."""

    @property
    def dealt(self) -> dict[str, Any]:
        """The keywords of `deal` that give this deal again. For the host's eyes only."""
        return self._opening.position.dealt()

    def view(self, seat: int | None) -> View[A]:
        """What that seat may know. `None` is a spectator."""
        return self._position.view(seat, self.prompt, self._shown_actions(seat))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[Any], ...]:
        """What has happened from event number `since` on, as that seat may know it."""
        self._check_viewer(seat)
        return tuple(
            Event(at, kind, who, () if is_secret and who != seat else cards, len(cards), wording)
            for at, (kind, who, cards, wording, is_secret) in enumerate(self._position.log)
        )[first_event(since) :]

    def census(self) -> tuple[Any, ...]:
        """Every card, counted where it now lies, in the order of their notation."""
        return tuple(sorted(self._position.census(), key=str))

    def _read(self, sent: object) -> Any:
        if type(sent) is str:
            return self.game.parse_action(sent)
        with suppress(Exception):  # Anything else counts only if its own notation means the same.
            if (action := self.game.parse_action(str(sent))) == sent:
                return action
        raise IllegalAction(NOT_AN_ACTION())


def start(game: Game[Any], opening: Position[A]) -> State[A]:
    """The first state of a deal: what a game's `deal` returns."""
    return State._open(game, Opening(opening))
