"""`Rulebook`: a game that also answers questions about cards, and the values that it gives."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from cardrules.core.language import Lang, Phrase
from cardrules.core.options import Option
from cardrules.core.outcomes import Outcome
from cardrules.core.protocols import Action, Game, Plain, Score, State, View
from cardrules.core.refusals import Refusal
from cardrules.core.shuffling import Seed

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.sheets import Sheet


class Card(Protocol):
    """A kind of card or tile. `str` gives its notation."""

    @property
    def index(self) -> int:
        """Its place in `game.cards`."""

    def text(self, lang: Lang = "en") -> str:
        """Its notation, or its Chinese name."""


class HasCards(Protocol):
    """A hand, a combination, a set or a move."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """Its cards. A hand leaves out those of its declared sets."""


Cards: TypeAlias = str | Card | HasCards | Iterable[str | Card | HasCards]
"""Cards in notation, or any mixture of texts, cards and sets."""


class Hand(HasCards, Protocol):
    """Cards that have been read. `str` gives their notation."""

    def text(self, lang: Lang = "en") -> str:
        """Its notation, or the same in Chinese."""

    def __iter__(self) -> Iterator[Card]: ...


class Combination(HasCards, Plain, Protocol):
    """Cards that belong together: a play, or a set."""

    @property
    def kind(self) -> str:
        """Its stable name."""

    def text(self, lang: Lang = "en") -> str:
        """How a player would name or write it."""


class HandScore(Score, Protocol):
    """An itemised score, with its total."""

    @property
    def value(self) -> int:
        """Big Two's points, mahjong's worth, or Erqishi's stakes."""


class TableView(View[Action[Card]], Protocol):
    """A view that also shows whose turn it is and what the others hold. It checks and hints."""

    @property
    def hand(self) -> tuple[Card, ...]:
        """The seat's own concealed cards, low to high."""

    @property
    def turn(self) -> int | None:
        """The seat that is to move, or whose card is on offer. `None` at the end."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many concealed cards each seat has."""

    @property
    def outcome(self) -> Outcome[HandScore] | None:
        """The result, once there is one."""

    def check(self, action: Any) -> Refusal | None:
        """What `state.check` says to this move from this seat. It is an action, or its text."""

    def hints(self) -> "tuple[Hint[Action[Card]], ...]":
        """The legal actions, best first, each with a reason."""


TableState: TypeAlias = State[Action[Card], TableView, "Rulebook"]
"""The `State` that a `Rulebook` deals."""


class Rulebook(Game[TableState], Protocol):
    """A game that also answers every question about cards, under its own house rules."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every kind of card in play, with `game.cards[card.index] is card`."""

    @property
    def options(self) -> tuple[Option, ...]:
        """Every house rule, for a settings screen."""

    def describe(self, preset: str) -> tuple[Phrase, Phrase]:
        """A preset's title, and a line that describes it."""

    def parse_action(self, text: str) -> Action[Card]:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""

    def parse(self, cards: Cards) -> Hand:
        """Read a hand."""

    def sort(self, cards: Cards) -> tuple[Card, ...]:
        """Its cards, from low to high."""

    def classify(self, cards: Cards) -> Combination | None:
        """The combination or set that these cards make, or `None`."""

    def compare(self, a: Any, b: Any) -> int | None:
        """1 where move `a` outranks `b`, -1 where `b` outranks `a`, and 0 for equals.

        Each is an action or its text. `None` where the rules don't rank them.
        """

    def score(self, hand: Cards, card: Cards | None = None) -> HandScore:
        """The cards left in Big Two; elsewhere a winning hand, and the `card` that it wins on."""

    def sheet(self, saved: Mapping[str, object] | None = None) -> "Sheet":
        """A score sheet for a table with real cards: an empty one, or one from its `to_dict()`."""

    def resume(self, snapshot: Mapping[str, object], seed: Seed | None = None) -> TableState:
        """A state from the middle of a deal, with no history."""

    def read_view(self, data: Mapping[str, object]) -> TableView:
        """The view of a deal, from its `to_dict()`. For clients: a server never trusts a view."""

    def sample(self, view: Any, seed: Seed) -> TableState:
        """A whole state that this view's seat can't tell from the real one."""
