"""The table at one turn, and how a deal of Big Two moves on from it: turns, tricks and the end.

A position moves on by changing a copy of itself, which nothing else has seen yet. So the rules
read as a list of what happens, and no position that a state holds ever changes.
"""

from collections.abc import Iterable
from itertools import chain

from attrs import define

from cardrules.bigtwo import judging, payments
from cardrules.bigtwo.actions import Action
from cardrules.bigtwo.cards import CARDS, Card
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.messages.results import JOURNAL
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.scoring import Score
from cardrules.core.cards import Packed
from cardrules.core.events import Log
from cardrules.core.outcomes import Outcome
from cardrules.core.values import put


@define(repr=False, unsafe_hash=True, weakref_slot=False)
class Position:
    """The whole table at one turn, hidden cards and all."""

    rules: Rules
    hands: tuple[Packed, ...]
    turn: int
    asked: tuple[int, ...] = ()
    played: tuple[tuple[Card, ...], ...] = ()
    table: Combination | None = None
    """The play to beat. At the end, the winning play."""
    table_seat: int | None = None
    passed: tuple[int, ...] = ()
    """The seats that are skipped: those that passed since the last play, or in all this trick."""
    must_include: Card | None = None
    next_on_last_card: bool = False
    """Whether the next seat holds one card, under a `last_card` rule."""
    careless: int | None = None
    """The seat whose last move was careless. It pays if this move goes out."""
    spare: tuple[int, Card] | None = None
    """The seat that was given the spare card, and that card."""
    log: Log = b""
    outcome: Outcome[Score] | None = None

    judge = judging.judge
    legal = judging.legal
    default = judging.default

    def copy(self) -> "Position":
        """A copy to change. Naming every field, in order, is the quickest way to make one."""
        return Position(
            self.rules,
            self.hands,
            self.turn,
            self.asked,
            self.played,
            self.table,
            self.table_seat,
            self.passed,
            self.must_include,
            self.next_on_last_card,
            self.careless,
            self.spare,
            self.log,
            self.outcome,
        )

    def advance(self, answers: tuple[Action, ...]) -> "Position":
        """The position after a turn."""
        later = self.copy()
        later.play(answers[0])
        return later

    def play(self, action: Action) -> None:
        """Make a legal move, and then end the deal or go on to the next seat."""
        seat, liable = self.turn, self.careless
        is_careless = self.next_on_last_card and judging.risks_paying(self, action)
        self.careless = seat if is_careless else None
        self.log += JOURNAL.entry(action.kind, seat, action.cards)
        if action.cards:
            self._put_down(seat, action.cards)
        else:
            self.passed += (seat,)
        if self.hands[seat]:
            self._next_seat()
        else:
            self.asked = ()
            self.outcome = payments.outcome(self.hands, self.table, liable, self.rules)
            self.log += JOURNAL.entry("win", seat) + JOURNAL.entry("end")

    def census(self) -> Iterable[Card]:
        """Every dealt card, counted where it now lies."""
        return chain(*map(CARDS.unpack, self.hands), *self.played)

    def ask(self, seat: int) -> None:
        """Give the turn to this seat."""
        self.turn, self.asked = seat, (seat,)
        if self.rules.last_card != "free":
            sizes = tuple(map(CARDS.size, self.hands))
            self.next_on_last_card = judging.is_next_on_last_card(seat, sizes, self.passed)

    def _put_down(self, seat: int, cards: tuple[Card, ...]) -> None:
        play = self.rules.ranking.of_play[cards]
        assert play is not None
        self.table, self.table_seat, self.must_include = play, seat, None
        self.hands = put(self.hands, seat, self.hands[seat] - play.packed)
        self.played = put(self.played, seat, self.played[seat] + cards)
        if not self.rules.pass_locks:
            self.passed = ()

    def _next_seat(self) -> None:
        seats = len(self.hands)
        seat = (self.turn + 1) % seats
        while seat in self.passed:
            seat = (seat + 1) % seats
        if seat == self.table_seat:
            self.log += JOURNAL.entry("trick", seat)
            self.table, self.table_seat, self.passed = None, None, ()
        self.ask(seat)
