"""The wider protocols that the library's own games share: every question about cards, in one."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from cardrules.core.hints import Hint
from cardrules.core.language import Phrase
from cardrules.core.outcomes import Outcome
from cardrules.core.protocols import Game, Plain, Score, State, View
from cardrules.core.rules import Option
from cardrules.core.shuffling import Seed


class Card(Protocol):
    """A kind of card or tile. `str` gives its notation."""

    @property
    def index(self) -> int:
        """Its place in `game.cards`."""

    def text(self, lang: Any = "en") -> str:
        """Its notation, or its Chinese name."""


class Hand(Protocol):
    """Cards that have been read. `str` gives their notation."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that are in no declared set."""

    def text(self, lang: Any = "en") -> str:
        """Its notation, or the same in Chinese."""

    def __iter__(self) -> Iterator[Card]: ...


class Combination(Plain, Protocol):
    """Cards that belong together: a play, or a set."""

    @property
    def kind(self) -> str:
        """Its stable name."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """Its cards, low to high."""

    def text(self, lang: Any = "en") -> str:
        """How a player would name or write it."""


class RulebookScore(Score, Protocol):
    """An itemised score, with its total."""

    @property
    def value(self) -> int:
        """Big Two's points, mahjong's worth, or Erqishi's stakes."""


class RulebookView(View[Any], Protocol):
    """The view of a `Rulebook`'s deal."""

    @property
    def turn(self) -> int | None:
        """The seat that is to move, or whose card is on offer. `None` at the end."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many concealed cards each seat has."""

    @property
    def outcome(self) -> Outcome[RulebookScore] | None:
        """The result, once there is one."""

    def hints(self) -> tuple[Hint[Any], ...]:
        """The legal actions, best first, each with a reason."""


# `| Any` below keeps every check on these types, and still lets a variable that holds one be given
# a plain `State` or `View`, such as `loads` returns.


class RulebookState(State[Any], Protocol):
    """One moment of a `Rulebook`'s deal."""

    @property
    def game(self) -> "Rulebook | Any":
        """The game that dealt it."""

    @property
    def outcome(self) -> Outcome[RulebookScore] | Any | None:
        """The result, or `None` until the end."""

    def view(self, seat: int | None) -> RulebookView | Any:
        """What that seat may know. `None` is a spectator."""


class Rulebook(Game[RulebookState | Any], Protocol):
    """A game that also answers every question about cards, under its own house rules.

    Wherever it takes cards, it takes their notation, or any mixture of texts, cards and sets.
    """

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every kind of card in play, with `game.cards[card.index] is card`."""

    @property
    def options(self) -> tuple[Option, ...]:
        """Every house rule, for a settings screen."""

    def describe(self, preset: str) -> tuple[Phrase, Phrase]:
        """A preset's title, and a line that describes it."""

    def parse(self, cards: Any) -> Hand:
        """Read a hand."""

    def sort(self, cards: Any) -> tuple[Card, ...]:
        """Its cards, from low to high."""

    def classify(self, cards: Any) -> Combination | None:
        """The combination or set that these cards make, or `None`."""

    def compare(self, a: Any, b: Any) -> int | None:
        """1 where move `a` outranks `b`, -1 where `b` outranks `a`, and 0 for equals.

        `None` where the rules don't rank them.
        """

    def score(self, hand: Any, card: Any = None) -> RulebookScore:
        """The cards left in Big Two; elsewhere a winning hand, and the `card` that it wins on."""

    def resume(self, snapshot: Mapping[str, Any], seed: Seed | None = None) -> RulebookState | Any:
        """A state from the middle of a deal, with no history."""

    def sample(self, view: Any, seed: Seed) -> RulebookState | Any:
        """A whole state that this view's seat can't tell from the real one."""
