"""Erqishi behind the common protocol: the game, its deal and its state."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Unpack

from cardrules.core import game as core
from cardrules.core.dealing import Cards
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET
from cardrules.erqishi import calculators, setup, snapshots
from cardrules.erqishi.actions import GRAMMAR, Action
from cardrules.erqishi.cards import CARDS, SEATS, Card
from cardrules.erqishi.combinations import Group, Hand, parse
from cardrules.erqishi.judging import rank
from cardrules.erqishi.messages import TITLE
from cardrules.erqishi.position import Position
from cardrules.erqishi.rules import PRESETS, Options, Rules
from cardrules.erqishi.scoring import Score
from cardrules.erqishi.view import View, view_of


class State(core.State["Game", Position, Action, Card, View, Score]):
    """One moment of a deal of Erqishi."""

    _read = staticmethod(GRAMMAR.read)

    def _show(self, seat: int | None, **common: Any) -> View:
        return view_of(self._position, seat, answer=self._answer_of(seat), **common)


class Game(core.Game[Rules, State, Action, Card, View]):
    """Leshan Erqishi (贰柒拾) under some house rules."""

    _state = State
    _grammar = GRAMMAR
    _presets = PRESETS
    _snapshots: ClassVar[core.Snapshots] = snapshots

    name = "erqishi"
    title = TITLE
    presets = tuple(PRESETS)
    seats = SEATS
    cards = CARDS.all

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        dealer: int = UNSET,
        snapshot: Mapping[str, Any] | None = None,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open.

        Seat 0 deals, unless `dealer` says otherwise, or `after` carries it over from a finished
        deal: its winner deals, and after a draw its dealer stays.
        `snapshot` is as in `resume`, for records.
        """
        if snapshot is not None:
            return self._resume_for_deal(snapshot, seed, hands, stock, after, dealer)
        setting = self._setting(after, dealer=dealer)
        return self._start(setup.deal(self.rules, seed, hands, stock, **setting))

    def parse(self, cards: Cards) -> Hand:
        """Read a hand: text, or any mixture of texts, cards and sets."""
        return parse(cards)

    def sort(self, cards: Cards) -> tuple[Card, ...]:
        """All of a hand's cards, from low to high."""
        return tuple(sorted(self.parse(cards)))

    def classify(self, cards: Cards) -> Group | None:
        """The group that these cards make, or `None`."""
        return calculators.classify(cards, rules=self.rules)

    def compare(self, a: Action | str, b: Action | str) -> int | None:
        """1 where claim `a` takes a card before `b`, -1 where `b` does, and 0 where seats decide.

        A pass is below every claim. `None` is for a discard, or a claim that makes no set.
        """
        return self._compare(rank, a, b)

    def score(self, hand: Cards, card: Cards | Card | None = None, *, piao: bool = False) -> Score:
        """The itemised score of `hand` with the winning `card`, or of the dealer's dealt 21."""
        return calculators.score(hand, card, piao=piao, rules=self.rules)

    def _carried(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> dict[str, Any]:
        return {"dealer": setup.next_dealer(setting["dealer"], winners)}

    def _sequels(self, setting: Mapping[str, Any], scores: tuple[int, ...]) -> core.Sequels:
        # Only the one winner is paid, and the stakes are never 0.
        winners = tuple(seat for seat, score in enumerate(scores) if score > 0)
        return [(self._carried(setting, winners), False)] if len(winners) <= 1 else []


def game(**options: Unpack[Options]) -> Game:
    """Leshan Erqishi, with any house rules."""
    return Game(Rules._of(PRESETS, options))
