"""What every game offers, so that a program can be written once for all of them.

A parameter typed `Any` here is one that each game narrows to its own type.
"""

from collections.abc import Sequence
from typing import Any, Protocol, Self, TypeAlias

from typing_extensions import TypeVar

from cardrules.core.events import Event
from cardrules.core.language import Lang, Phrase
from cardrules.core.outcomes import Outcome
from cardrules.core.refusals import Refusal
from cardrules.core.serialise import JsonObject, Plain
from cardrules.core.shuffling import Seed

__all__ = ["Action", "Game", "Plain", "Score", "State", "View"]

C_co = TypeVar("C_co", default=object, covariant=True)


class Action(Plain, Protocol[C_co]):
    """A move. `str` gives its notation. It never names a seat."""

    @property
    def kind(self) -> str:
        """Its verb."""

    @property
    def cards(self) -> tuple[C_co, ...]:
        """The cards it names."""

    def text(self, lang: Lang = "en") -> str:
        """Its notation, or the same in Chinese."""


class Score(Plain, Protocol):
    """One hand's itemised score."""

    def lines(self, lang: Lang = "en") -> tuple[tuple[str, str], ...]:
        """Rows of (what, how much) for a player to read. The last is the total."""


A_co = TypeVar("A_co", bound=Action, default=Action, covariant=True)


class View(Plain, Protocol[A_co]):
    """What one seat, or a spectator, may know. In a match, `attrs.evolve` must work on it."""

    @property
    def seat(self) -> int | None:
        """Whose view it is. `None` is a spectator."""

    @property
    def prompt(self) -> int:
        """The number of the open decision. A client sends it back with its move."""

    @property
    def hand(self) -> tuple[object, ...]:
        """The seat's own cards."""

    @property
    def legal_actions(self) -> tuple[A_co, ...]:
        """What the seat may do now."""

    @property
    def outcome(self) -> Outcome[Score] | None:
        """The result, once there is one."""


V_co = TypeVar("V_co", bound=View, default=View[A_co], covariant=True)
G_co = TypeVar("G_co", default="Game[_AnyState]", covariant=True)


class State(Protocol[A_co, V_co, G_co]):
    """One moment of a deal. It never changes: `apply` gives the next one."""

    @property
    def game(self) -> G_co:
        """The game that dealt it."""

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats still to answer, ascending. For the host's eyes only."""

    @property
    def prompt(self) -> int:
        """The number of the open decision, from 0."""

    @property
    def steps(self) -> tuple[tuple[int, A_co], ...]:
        """The (seat, action) pairs so far. For the host's eyes only."""

    @property
    def dealt(self) -> JsonObject:
        """The keywords of `deal` that give this deal again, as JSON. For the host's eyes only."""

    @property
    def is_over(self) -> bool:
        """Whether it has ended."""

    @property
    def outcome(self) -> Outcome[Score] | None:
        """The result, or `None` until the end."""

    def legal_actions(self, seat: int) -> tuple[A_co, ...]:
        """Every legal action once, in a stable order. Empty for a seat that isn't asked."""

    def default_action(self, seat: int) -> A_co:
        """What to play for an asked seat that ran out of time."""

    def expire(self) -> Self:
        """The next state, once every seat still asked has played its default."""

    def check(self, seat: int, action: Any, *, prompt: object = ...) -> Refusal | None:
        """Why this move is refused, or `None` if it is legal. It is an action, or its text."""

    def apply(self, seat: int, action: Any, *, prompt: object = ...) -> Self:
        """The state after this move. Raises `IllegalAction` for a move that `check` refuses."""

    def view(self, seat: int | None) -> V_co:
        """What that seat may know. `None` is a spectator."""

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[object], ...]:
        """What has happened from event number `since` on, as that seat may know it."""


S_co = TypeVar("S_co", default="_AnyState", covariant=True)


class Game(Protocol[S_co]):
    """A game with its house rules settled."""

    @property
    def name(self) -> str:
        """The name that `cardrules.game` and records use."""

    @property
    def title(self) -> Phrase:
        """What players call it."""

    @property
    def presets(self) -> tuple[str, ...]:
        """The names of its presets, the default first."""

    @property
    def seats(self) -> int:
        """How many seats there are. They are 0, 1, … in order of play."""

    @property
    def rules(self) -> Plain:
        """Every option's value. Its `to_dict()` gives the keywords that make this game."""

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[str] | None = None,
        stock: str | None = None,
        after: Any = None,
    ) -> S_co:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open."""

    def parse_action(self, text: str) -> Action:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""


_AnyState: TypeAlias = State[Action, View[Action], Game["_AnyState"]]
