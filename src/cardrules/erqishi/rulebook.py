"""Erqishi under some house rules: it deals, and answers every question about cards."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Unpack

from attrs import frozen

from cardrules.core.cards import together
from cardrules.core.checks import choose, flag
from cardrules.core.claims import compare_ranks
from cardrules.core.dealing import NextDeals, check_after, check_only_a_seed
from cardrules.core.hands import read_last_card
from cardrules.core.language import Phrase
from cardrules.core.options import Option
from cardrules.core.outcomes import Payment
from cardrules.core.printing import short_repr
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.rulebook import Cards
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET, Unset
from cardrules.erqishi import arguments, dealing, judging
from cardrules.erqishi.actions import GRAMMAR, Action
from cardrules.erqishi.cards import CARDS, HAND_SIZE, SEATS, Card
from cardrules.erqishi.combinations import Group, Hand, group, parse, waiting
from cardrules.erqishi.messages import errors
from cardrules.erqishi.messages.house_rules import PRESET_WORDS
from cardrules.erqishi.messages.results import TITLE
from cardrules.erqishi.options import DEFAULT, Options, Rules
from cardrules.erqishi.position import Position
from cardrules.erqishi.presets import PRESETS
from cardrules.erqishi.scoring import Score, has_no_hu, winning_cards
from cardrules.erqishi.state import State
from cardrules.erqishi.view import View

if TYPE_CHECKING:
    from cardrules.core.layout import Layout
    from cardrules.erqishi.sheet import Sheet


@frozen(repr=False)
class Game:
    """Leshan Erqishi (贰柒拾) under some house rules."""

    rules: Rules

    name = "erqishi"
    title = TITLE
    presets = tuple(PRESETS)
    seats = SEATS
    cards = CARDS.all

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
        dealer: int | Unset = UNSET,
        snapshot: Mapping[str, object] | None = None,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open.

        Seat 0 deals, unless `dealer` says otherwise, or `after` carries it over from a finished
        deal: its winner deals, and after a draw its dealer stays.
        `snapshot` is as in `resume`, for records.
        """
        if snapshot is not None:
            check_only_a_seed(hands, stock, after, dealer)
            return self.resume(snapshot, seed)
        if after is not None:
            setting = check_after(after, State, SEATS, dealer).next_setting(self.rules)
        else:
            setting = dealing.Setting(0 if dealer is UNSET else dealer)
        return State.start(self, dealing.deal(self.rules, seed, hands, stock, setting))

    def resume(self, snapshot: Mapping[str, object], seed: Seed | None = None) -> State:
        """The state that a snapshot describes, with no history. The seed deals a missing stock.

        Raises `Error`, which names the key and the cause, for one that no deal could show, that is
        of another game or other rules, or that leaves out a key that can matter.
        """
        from cardrules.erqishi import snapshots  # Loaded on first use, to keep the import quick.

        return State.start(self, snapshots.read(snapshot, self.rules, seed))

    def sample(self, view: View, seed: Seed) -> State:
        """A whole state with this very view, whose unseen cards the seed has dealt at random.

        Raises `Error` for a view of another game, of other rules or of a finished deal.
        """
        from cardrules.core.sampling import sample
        from cardrules.erqishi.sampling import guess

        # A guess comes in as a snapshot, so it passes every check that a snapshot does.
        return sample(view, View, self.rules, seed, lambda *given: self.resume(guess(*given)))

    def read_view(self, data: Mapping[str, object]) -> View:
        """The view of a deal of this game, from its `to_dict()`. Raises `Error` for a wrong one."""
        from cardrules.erqishi.view_reading import read_view

        return read_view(data, self.rules)

    def parse_action(self, text: str) -> Action:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""
        return GRAMMAR.parse(text)

    def parse(self, cards: Cards) -> Hand:
        """Read a hand: text, or any mixture of texts, cards and sets."""
        return parse(cards)

    def sort(self, cards: Cards) -> tuple[Card, ...]:
        """All of a hand's cards, from low to high."""
        return tuple(sorted(parse(cards)))

    def classify(self, cards: Cards) -> Group | None:
        """The group that these cards make, or `None`. Three alike are a kan; in brackets a pung."""
        hand = parse(cards)
        if hand.sets:
            return hand.sets[0] if len(hand.sets) == 1 and not hand.cards else None
        return group(hand.cards)

    def compare(self, a: Action | str, b: Action | str) -> int | None:
        """1 where claim `a` takes a card before `b`, -1 where `b` does, and 0 where seats decide.

        A pass is below every claim. `None` is for a discard, or a claim that makes no set.
        """
        return compare_ranks(judging.rank(GRAMMAR.read(move)) for move in (a, b))

    def is_win(self, hand: Cards, card: Cards | None) -> bool:
        """Whether `hand` wins with `card`, the minimum hu included. `None` is for the dealt 21."""
        return arguments.read_finish(hand, card, False, self.rules).wins()

    def waits(self, hand: Cards) -> tuple[Card, ...]:
        """The cards that win, the minimum hu included. One that the hand has four of is no wait."""
        read = waiting(hand)
        return winning_cards(self.rules, read.packed, read.sets)

    def is_piao(self, dealt: Cards) -> bool:
        """Whether a hand, as it was dealt, held no hu (漂). A win with it is then doubled."""
        read = parse(dealt)
        if read.sets or read.size not in (HAND_SIZE, HAND_SIZE + 1):
            raise errors.NOT_A_DEALT_HAND(size=HAND_SIZE, dealers=HAND_SIZE + 1)
        return has_no_hu(read.packed, self.rules)

    def claims(
        self,
        hand: Cards,
        card: Cards,
        *,
        may_eat: bool,
        flipped: bool | None = None,
        passed_eats: Cards = (),
        passed_pungs: Cards = (),
    ) -> tuple[Action, ...]:
        """The legal answers to an offered card, from the highest claim to the pass.

        `may_eat` says that this seat flipped the card, or follows the seat that offered it.
        `flipped` says that the card came from the stock, and is needed only where that decides.
        `passed_eats` and `passed_pungs` are the cards that it may no longer claim in those ways.
        """
        read = waiting(hand)
        position = Position(  # This hand is seat 0.
            rules=self.rules,
            hands=(read.packed,),
            sets=(read.sets,),
            offer=read_last_card(CARDS, card, read.packed, read.sets),
            flipped=flipped is not None and flag("flipped", flipped),
            turn=SEATS - 1 if flag("may_eat", may_eat) else 1,
            passed_eats=(CARDS.read_kinds(passed_eats),),
            passed_pungs=(CARDS.read_kinds(passed_pungs),),
        )
        if flipped is None and not self.rules.win_on_discard and self.is_win(read, card):
            raise errors.ASK_FOR_FLIPPED()
        return position.legal(0)

    def score(self, hand: Cards, card: Cards | None = None, *, piao: bool = False) -> Score:
        """The itemised score of `hand`, which leaves out the winning `card`.

        `card` is `None` for the dealer's dealt 21. `piao` says that the dealt hand had no hu.
        Raises `IllegalAction` for a hand that is no win.
        """
        found = judging.verdict(arguments.read_finish(hand, card, flag("piao", piao), self.rules))
        if isinstance(found, Refusal):
            raise IllegalAction(found)
        return found

    def wait_scores(self, hand: Cards, *, piao: bool = False) -> dict[Card, Score | Refusal]:
        """Each card that makes seven groups, with its `score` or the refusal of too few hu."""
        read = waiting(hand)
        finishes = {
            card: arguments.read_finish(read, card, flag("piao", piao), self.rules)
            for card in CARDS.obtainable(together(read))
        }
        return {card: judging.verdict(each) for card, each in finishes.items() if each.score()}

    def settle(
        self,
        stakes: Score | int | None = None,
        *,
        winner: int,
        discarder: int | None = None,
        hu: int | None = None,
        kun: bool = False,
        piao: bool = False,
    ) -> tuple[Payment, ...]:
        """Who pays whom. Leave `discarder` out for a win on a flipped card or on the dealt hand.

        `stakes` is the `Score`, or a number that the rules can give. Or leave it out, and give
        `hu`, with `kun` and `piao` where the hand has them.
        """
        from cardrules.erqishi import settling  # Loaded on first use, to keep the import quick.

        return settling.settle(stakes, winner, discarder, hu, kun, piao, self.rules)

    def sheet(self, saved: Mapping[str, object] | None = None) -> "Sheet":
        """A score sheet for a table with real cards: an empty one, or one from its `to_dict()`.

        Raises `Error` for a saved sheet that is damaged, or that was kept under other rules.
        """
        from cardrules.erqishi.sheet import Sheet  # Loaded on first use, to keep the import quick.

        return Sheet.start(self, saved)

    def next_deals(self, setting: JsonObject, scores: tuple[int, ...]) -> NextDeals:
        """What can follow a deal of which only the scores are known, to check a saved match."""
        return dealing.next_deals(self.rules, dealing.Setting(**setting), scores)

    def card_layout(self, card: str | None) -> "Layout":
        """One card, for `pictures.card`. `None` is the back of one."""
        from cardrules.erqishi.drawing import DRAWER

        return DRAWER.card(card)

    def __repr__(self) -> str:
        return short_repr(f"{self.name} game: {self.rules.in_brief(PRESETS)}")


def game(**options: Unpack[Options]) -> Game:
    """Leshan Erqishi under a preset, with any house rules on top."""
    return Game(Rules.from_keywords(PRESETS, options) if options else DEFAULT)
