"""Big Two under some house rules: it deals, and answers every question about cards."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Unpack

from attrs import frozen

from cardrules.bigtwo import arguments, comparing, dealing, scoring
from cardrules.bigtwo.actions import GRAMMAR, Action
from cardrules.bigtwo.cards import CARDS, DECK, Card, Hand, parse, read
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.messages.house_rules import PRESET_WORDS
from cardrules.bigtwo.messages.results import TITLE
from cardrules.bigtwo.options import DEFAULT, Options, Rules
from cardrules.bigtwo.presets import PRESETS
from cardrules.bigtwo.scoring import Score
from cardrules.bigtwo.state import State
from cardrules.bigtwo.view import View
from cardrules.core.checks import choose
from cardrules.core.dealing import NextDeals, check_after, check_only_a_seed
from cardrules.core.errors import Error
from cardrules.core.language import Phrase
from cardrules.core.options import Option
from cardrules.core.outcomes import Payment
from cardrules.core.printing import short_repr
from cardrules.core.refusals import Refusal
from cardrules.core.rulebook import Cards
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET, Unset

if TYPE_CHECKING:
    from cardrules.bigtwo.sheet import Sheet
    from cardrules.core.layout import Layout


@frozen(repr=False)
class Game:
    """Big Two (锄大地) under some house rules."""

    rules: Rules

    name = "bigtwo"
    title = TITLE
    presets = tuple(PRESETS)
    cards = DECK

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self.rules.seats

    @property
    def options(self) -> tuple[Option, ...]:
        """Every house rule, for a settings screen."""
        return self.rules.describe_options()

    def describe(self, preset: str) -> tuple[Phrase, Phrase]:
        """A preset's title, and a line that describes it."""
        return PRESET_WORDS[choose("preset", preset, PRESETS)]

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        leader: int | Unset | None = UNSET,
        snapshot: Mapping[str, object] | None = None,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` leaves open.

        `leader` leads anything; with none, the lowest card dealt opens. `after` sets it from a
        finished deal. Nothing is drawn in this game, so `stock` only names cards to leave undealt.
        `snapshot` is as in `resume`, for records.
        """
        if snapshot is not None:
            check_only_a_seed(hands, stock, after, leader)
            return self.resume(snapshot, seed)
        if after is not None:
            setting = check_after(after, State, self.seats, leader).next_setting(self.rules)
        else:
            setting = dealing.Setting(None if leader is UNSET else leader)
        return State.start(self, dealing.deal(self.rules, seed, hands, stock, setting))

    def resume(self, snapshot: Mapping[str, object], seed: Seed | None = None) -> State:
        """The state that a snapshot describes, with no history. The seed deals a missing stock.

        Raises `Error`, which names the key and the cause, for one that no deal could show, that is
        of another game or other rules, or that leaves out a key that can matter.
        """
        from cardrules.bigtwo import snapshots  # Loaded on first use, to keep the import quick.

        return State.start(self, snapshots.read(snapshot, self.rules, seed))

    def sample(self, view: View, seed: Seed) -> State:
        """A whole state with this very view, whose unseen cards the seed has dealt at random.

        Raises `Error` for a view of another game, of other rules or of a finished deal.
        """
        from cardrules.bigtwo.sampling import guess
        from cardrules.core.sampling import sample

        # A guess comes in as a snapshot, so it passes every check that a snapshot does.
        return sample(view, View, self.rules, seed, lambda *given: self.resume(guess(*given)))

    def read_view(self, data: Mapping[str, object]) -> View:
        """The view of a deal of this game, from its `to_dict()`. Raises `Error` for a wrong one."""
        from cardrules.bigtwo.view_reading import read_view

        return read_view(data, self.rules)

    def parse_action(self, text: str) -> Action:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't.

        Bare ranks are unreadable here, since there is no hand: give them to `check` or `apply`.
        """
        return GRAMMAR.parse(text)

    def parse(self, cards: Cards) -> Hand:
        """Read cards: text, or any mixture of texts, cards and combinations."""
        return parse(cards)

    def sort(self, cards: Cards) -> tuple[Card, ...]:
        """The cards from low to high, in this table's suit order."""
        return self.rules.ranking.sort(read(cards))

    def classify(self, cards: Cards) -> Combination | None:
        """The combination that these cards make, or `None`."""
        return self.rules.ranking.classify(read(cards))

    def compare(self, a: Cards, b: Cards) -> int | None:
        """1 where play `a` beats `b`, -1 where `b` beats `a`, and 0 for equals.

        A pass is below every play. `None` is for no combination, or plays that can't meet.
        Bare ranks will do, and five of them are no flush. Raises `Error` where suits would decide.
        """
        return comparing.compare(a, b, self.rules)

    def beats(self, play: Cards, table: Cards) -> bool:
        """Whether `play` may follow `table`. `False` where either is no combination.

        It compares strengths alone, so the two may share a card. `check_play` judges a real move.
        Bare ranks will do, and five of them are no flush. Raises `Error` where suits would decide.
        """
        return comparing.beats(play, table, self.rules)

    def check_play(
        self,
        hand: Cards,
        play: Cards,
        table: Cards | None = None,
        *,
        must_include: Card | str | None = None,
        next_on_last_card: bool = False,
    ) -> Refusal | None:
        """Why `hand` may not make this play, or `None` if it may.

        `play` is the client's: an action, its text, or cards in a list, tuple or set. Whatever else
        it is, it is refused as `unreadable`, and raises nothing. Bare ranks mean the one legal play
        that fits, and are `needs_suits` where several do.
        `table` is the play to beat, `must_include` the card that must open the deal, and
        `next_on_last_card` says that the next seat holds one card and is not locked out.
        """
        turn = arguments.turn_of_seat_0(hand, table, must_include, next_on_last_card, self.rules)
        return arguments.check_sent_play(turn, play)

    def legal_plays(
        self,
        hand: Cards,
        table: Cards | None = None,
        *,
        must_include: Card | str | None = None,
        next_on_last_card: bool = False,
    ) -> tuple[Action, ...]:
        """Every action that `check_play` allows: smaller and lower plays first, the pass last."""
        turn = arguments.turn_of_seat_0(hand, table, must_include, next_on_last_card, self.rules)
        return turn.legal(0)

    def score(
        self, hand: Cards, card: Cards | None = None, *, last_play: Cards | None = None
    ) -> Score:
        """The itemised points for the cards left in a hand. There is no winning `card` to give.

        `last_play` is the play that won the deal. Left out, it doubles nothing.
        """
        if card is not None:
            raise Error("Big Two scores the cards left in a hand, so there is no winning card.")
        left = arguments.read_hand(hand, self.rules)
        last = arguments.read_play("last_play", last_play, self.rules)
        CARDS.pack([*CARDS.unpack(left), *(last.cards if last else ())])  # No card is in both.
        return scoring.score(left, last, self.rules)

    def settle(
        self,
        hands: Sequence[Cards | int],
        *,
        holding: Mapping[int, Cards] | None = None,
        last_play: Cards | None = None,
        liable: int | None = None,
    ) -> tuple[Payment, ...]:
        """Who pays whom, given each seat's cards left, or how many. The winner has none.

        Where the rules could double a seat that is only counted, `holding` is needed: it maps a
        seat to those of its cards that double. A seat that it doesn't name holds none.
        `last_play` is the winning play, which some doublings need. `liable` is a seat whose
        careless move let the winner out, under `last_card="liable"`.
        """
        from cardrules.bigtwo import settling  # Loaded on first use, to keep the import quick.

        ending = settling.read_ending(hands, holding, last_play, liable, self.rules)
        return ending.payments(self.rules)

    def sheet(self, saved: Mapping[str, object] | None = None) -> "Sheet":
        """A score sheet for a table with real cards: an empty one, or one from its `to_dict()`.

        Raises `Error` for a saved sheet that is damaged, or that was kept under other rules.
        """
        from cardrules.bigtwo.sheet import Sheet  # Loaded on first use, to keep the import quick.

        return Sheet.start(self, saved)

    def next_deals(self, setting: JsonObject, scores: tuple[int, ...]) -> NextDeals:
        """What can follow a deal of which only the scores are known, to check a saved match."""
        return dealing.next_deals(self.rules, scores)

    def card_layout(self, card: str | None) -> "Layout":
        """One card, for `pictures.card`. `None` is the back of one."""
        from cardrules.bigtwo.drawing import DRAWER

        return DRAWER.card(card)

    def __repr__(self) -> str:
        return short_repr(f"{self.name} game: {self.rules.in_brief(PRESETS)}")


def game(**options: Unpack[Options]) -> Game:
    """Big Two under a preset, with any house rules on top."""
    return Game(Rules.from_keywords(PRESETS, options) if options else DEFAULT)
