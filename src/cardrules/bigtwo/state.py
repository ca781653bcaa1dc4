"""Big Two behind the common protocol: the game, its deal and its state."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Unpack

from cardrules.bigtwo import calculators, setup, snapshots
from cardrules.bigtwo.actions import GRAMMAR, Action
from cardrules.bigtwo.calculators import Played
from cardrules.bigtwo.cards import DECK, Card, Hand
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.messages import TITLE
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import PRESETS, Options, Rules
from cardrules.bigtwo.scoring import Score
from cardrules.bigtwo.view import View, view_of
from cardrules.core import game as core
from cardrules.core.dealing import Cards
from cardrules.core.errors import Error
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET


class State(core.State["Game", Position, Action, Card, View, Score]):
    """One moment of a deal of Big Two."""

    _read = staticmethod(GRAMMAR.read)

    def _show(self, seat: int | None, **common: Any) -> View:
        return view_of(self._position, seat, **common)


class Game(core.Game[Rules, State, Action, Card, View]):
    """Big Two (锄大地) under some house rules."""

    _state = State
    _grammar = GRAMMAR
    _presets = PRESETS
    _snapshots: ClassVar[core.Snapshots] = snapshots

    name = "bigtwo"
    title = TITLE
    presets = tuple(PRESETS)
    cards = DECK

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self.rules.seats

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        leader: int | None = UNSET,
        snapshot: Mapping[str, Any] | None = None,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` leaves open.

        `leader` leads anything; with none, the lowest card dealt opens. `after` sets it from a
        finished deal. Nothing is drawn in this game, so `stock` only names cards to leave undealt.
        `snapshot` is as in `resume`, for records.
        """
        if snapshot is not None:
            return self._resume_for_deal(snapshot, seed, hands, stock, after, leader)
        setting = self._setting(after, leader=leader)
        return self._start(setup.deal(self.rules, seed, hands, stock, **setting))

    def parse(self, cards: Played) -> Hand:
        """Read cards: text, or any mixture of texts, cards and combinations."""
        return calculators.hand_of(cards)

    def sort(self, cards: Played) -> tuple[Card, ...]:
        """The cards from low to high, in this table's suit order."""
        return calculators.sort(self.parse(cards), rules=self.rules)

    def classify(self, cards: Played) -> Combination | None:
        """The combination that these cards make, or `None`."""
        return calculators.classify(self.parse(cards), rules=self.rules)

    def compare(self, a: Played | Action, b: Played | Action) -> int | None:
        """1 where play `a` beats `b`, -1 where `b` beats `a`, and 0 for equals.

        A pass is below every play. `None` is for no combination, or plays that can't meet.
        """
        return calculators.compare(a, b, self.rules)

    def score(self, hand: Played, card: None = None, *, last_play: Played | None = None) -> Score:
        """The points for the cards left in a hand. `last_play` is the play that won the deal."""
        if card is not None:
            raise Error("Big Two scores the cards left in a hand, so there is no winning card.")
        return calculators.score(self.parse(hand), last_play=last_play, rules=self.rules)

    def _carried(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> dict[str, Any]:
        return {"leader": setup.next_leader(self.rules, *winners)}

    def _sequels(self, setting: Mapping[str, Any], scores: tuple[int, ...]) -> core.Sequels:
        # Any card left costs a point or more, so however they settle, the winner alone gains most.
        best = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        return [(self._carried(setting, best), False)] if len(best) == 1 else []


def game(**options: Unpack[Options]) -> Game:
    """Big Two under a preset, with any house rules on top."""
    return Game(Rules._of(PRESETS, options))
