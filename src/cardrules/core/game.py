"""The `Game` and `State` that each of the library's games fills in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from attrs import fields, frozen

from cardrules.core.actions import A, Grammar
from cardrules.core.cards import C
from cardrules.core.errors import Error, quote
from cardrules.core.events import Event
from cardrules.core.language import Phrase
from cardrules.core.layout import Layout
from cardrules.core.options import choose, number
from cardrules.core.outcomes import Score_co
from cardrules.core.referee import G, Opening, Referee, first_event
from cardrules.core.refusals import IllegalAction
from cardrules.core.rules import Option, Preset, Rules
from cardrules.core.seam import beside
from cardrules.core.shuffling import Seed, derive, key_of
from cardrules.core.snapshots import FORMAT, Fault, Reader, impossible, of_a_view
from cardrules.core.table import Table
from cardrules.core.values import UNSET
from cardrules.core.view import View

P = TypeVar("P", bound=Table[Any, Any])
V = TypeVar("V")
R = TypeVar("R", bound=Rules)
S = TypeVar("S", bound="State[Any, Any, Any, Any, Any, Any]")

_LAST_PROMPT = 10**18

Sequels: TypeAlias = list[tuple[dict[str, Any], bool]]
"""Each way that a deal with some scores can have ended: the next setting, and if a round ended."""


class State(Referee[G, P, A, Score_co], Generic[G, P, A, C, V, Score_co]):
    """One moment of a deal. It never changes: `apply` gives the next one."""

    @property
    def dealt(self) -> dict[str, Any]:
        """The keywords of `deal` that give this deal again. For the host's eyes only."""
        if self._opening.deal is None:
            return {"snapshot": self._open(self.game, self._opening)._snapshot()}
        keywords: dict[str, Any] = self._opening.deal.to_dict()
        return keywords

    def view(self, seat: int | None) -> V:
        """What that seat may know. `None` is a spectator."""
        legal, now = self._shown_actions(seat), self._position
        return self._show(
            seat,
            prompt=self.prompt,
            legal_actions=legal,
            outcome=now.outcome,
            turn=now.turn if now.asked else None,
            hand_sizes=tuple(map(now.journal.kinds.size, now.hands)),
        )

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[C], ...]:
        """What has happened from event number `since` on, as that seat may know it."""
        self._check_viewer(seat)
        return self._position.journal.events(self._position.log, seat, first_event(since))

    def census(self) -> tuple[C, ...]:
        """Every card, counted where it now lies, sorted. It is the same all through a deal."""
        return tuple(sorted(self._position.census()))

    def _snapshot(self) -> dict[str, Any]:
        game: Any = self.game
        answers = [self._answer_of(seat) for seat in range(game.seats)]
        return {
            "format": FORMAT,
            "game": game.name,
            "options": game.rules.to_dict(),
            **game._snapshots.write(self._position),
            "prompt": self.prompt,
            "answers": [each and str(each) for each in answers],
        }

    @abstractmethod
    def _show(self, seat: int | None, **common: Any) -> V:
        """List what `seat` is shown, beside the fields that every game fills alike."""


class Snapshots(Protocol):
    """A game's `snapshots` module."""

    KEYS: dict[str, str]
    """Every key, with a line on what it holds."""
    REQUIRED: tuple[str, ...]
    """The game's own keys that every format needs, and that are never null."""

    def needed(self, snapshot: Reader, rules: Any, seed: Seed | None) -> Iterable[str]:
        """The other keys that can change a ruling or a payment, at this sort of moment."""

    def write(self, position: Any) -> dict[str, Any]:
        """The keys of a position's snapshot, apart from the prompt and the answers."""

    def read(self, snapshot: Reader, rules: Any, seed: Seed | None) -> Any:
        """The position that a snapshot describes, possible or not."""

    def guess(self, view: Any, seed: Seed) -> Any:
        """A position with this view and the unseen cards at random. It is possible if any is."""

    def faults(self, position: Any) -> Iterator[Fault]:
        """Each reason why no deal could reach a position."""


@frozen(slots=False)
class Game(ABC, Generic[R, S, A, C, V]):
    """A game under some house rules."""

    _state: ClassVar[type[Any]]
    _grammar: ClassVar[Grammar[Any]]
    _presets: ClassVar[Mapping[str, Preset]]
    _snapshots: ClassVar[Snapshots]

    rules: R

    if TYPE_CHECKING:

        @property
        def name(self) -> str:
            """The name that records use."""

        @property
        def seats(self) -> int:
            """How many seats there are."""

    @property
    def options(self) -> tuple[Option, ...]:
        """Every house rule, with its words, its default, its value here and its schema."""
        return self.rules._options()

    def describe(self, preset: str) -> tuple[Phrase, Phrase]:
        """A preset's title, and a line that describes it."""
        return self._presets[choose("preset", preset, self._presets)][:2]

    def parse_action(self, text: str) -> A:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""
        action: A = self._grammar.parse(text)
        return action

    def resume(self, snapshot: Mapping[str, Any], seed: Seed | None = None) -> S:
        """The state that a snapshot describes, with no history. The seed deals a missing stock.

        Raises `Error`, which names the key and the cause, for one that no deal could show, that is
        of another game or other rules, or that leaves out a key that can matter.
        """
        module, reader = self._snapshots, Reader(snapshot, self.seats)
        reader.check_game(self.name, self.rules, self._presets)
        reader.check_keys(module.KEYS, module.REQUIRED, module.needed(reader, self.rules, seed))
        if seed is not None:
            key_of(seed)
        position = module.read(reader, self.rules, seed)
        for key, cause in module.faults(position):
            raise impossible(key, cause)
        prompt = reader.read("prompt", lambda value: number("It", value, 0, _LAST_PROMPT), 0)
        answers = reader.each("answers", self._grammar.read)
        sealed = tuple((seat, answer) for seat, answer in enumerate(answers) if answer)
        if sealed and {seat for seat, _ in sealed} >= {*position.asked}:
            raise impossible("answers", "Every seat that is asked has answered.")
        try:
            return self._start(Opening(position, None, prompt, sealed))
        except IllegalAction as illegal:
            cause = f"One is illegal ({illegal.refusal.code}): {illegal}"
            raise impossible("answers", cause) from None

    def sample(self, view: V, seed: Seed) -> S:
        """A whole state with this very view, whose unseen cards the seed has dealt at random.

        Raises `Error` for a view of another game, of other rules or of a finished deal.
        """
        seen: Any = view
        if not isinstance(view, View) or type(seen.rules) is not type(self.rules):
            raise Error(
                f"view must be the view of a deal of this game, not {quote(view)}. "
                "A match's view has one as .deal."
            )
        if seen.rules != self.rules:
            raise Error("view is from a table with other house rules.")
        if seen.outcome is not None:
            raise Error("view is of a finished deal, and only an open one can be sampled.")
        try:
            return self._guessed(seen, derive(seed, "sample"))
        except Error as error:
            raise of_a_view(error) from None
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise Error("No deal could show this view: a field of it has been changed.") from error

    def _guessed(self, view: Any, seed: Seed) -> S:
        """A guess comes in by way of its snapshot, so it passes every check that one does."""
        answer = getattr(view, "answer", None)
        answers = [answer if seat == view.seat else None for seat in range(self.seats)]
        table = self._snapshots.write(self._snapshots.guess(view, seed))
        state = self.resume(table | {"prompt": view.prompt, "answers": answers})
        if (shown := state.view(view.seat)) != view:
            names = (each.name for each in fields(type(shown)))
            name = next((n for n in names if getattr(shown, n) != getattr(view, n)), "game")
            raise impossible(name, "It doesn't fit the rest.")
        return state

    def _compare(self, rank: Callable[[A], int | None], a: object, b: object) -> int | None:
        one, other = (rank(self._grammar.read(move)) for move in (a, b))
        return None if one is None or other is None else (one > other) - (one < other)

    def _start(self, opening: Opening[Any]) -> S:
        state: S = self._state._open(self, opening)
        return state

    def _resume_for_deal(self, snapshot: Any, seed: Seed | None, *others: object) -> S:
        """Serve `deal(snapshot=…)`, which is how a record names its snapshot."""
        if any(other is not None and other is not UNSET for other in others):
            raise Error("A snapshot is a whole table, so only a seed can go with it.")
        return self.resume(snapshot, seed)

    def _setting(self, after: Any, **by_hand: object) -> dict[str, Any]:
        """Who leads or deals, and the round: as `after` carries them over, or as set by hand."""
        setting = {name: value for name, value in by_hand.items() if value is not UNSET}
        if after is None:
            return setting
        if setting:
            raise Error("Give after=, or set by hand what it carries over, but not both.")
        if not isinstance(after, State) or after.game._grammar is not self._grammar:
            raise Error(f"after must be a finished state of the same game, not {quote(after)}.")
        if after.outcome is None:
            raise Error("after must be a finished state, but that deal is still being played.")
        if after.game.seats != (seats := self.seats):
            raise Error(f"after is a deal for {after.game.seats} seats, and this game has {seats}.")
        return self._carried(after._position.setting(), after.outcome.winners)

    @abstractmethod
    def _carried(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> dict[str, Any]:
        """The setting of the deal after one that had this setting and these winners."""

    @abstractmethod
    def _sequels(self, setting: Mapping[str, Any], scores: tuple[int, ...]) -> Sequels:
        """What can follow a deal of which only the scores are known.

        A saved match with any other sequel is refused, so this must leave out none that can be.
        """

    def _card_layout(self, card: str | None) -> Layout:
        """One card, for a picture. `None` is the back of one."""
        layout: Layout = beside(self, "layout").EASEL.card(card)
        return layout
