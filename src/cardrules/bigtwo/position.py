"""How a deal of Big Two moves on: turns, tricks and the end."""

from collections.abc import Iterable
from itertools import chain

from attrs import define

from cardrules.bigtwo import scoring
from cardrules.bigtwo.actions import Action, Play
from cardrules.bigtwo.cards import CARDS, Card
from cardrules.bigtwo.judging import Table, is_next_on_last_card
from cardrules.bigtwo.messages import JOURNAL
from cardrules.core.cards import together
from cardrules.core.values import put


@define(repr=False, unsafe_hash=True)
class Position(Table):
    """The whole table at one turn, hidden cards and all."""

    journal = JOURNAL

    played: tuple[tuple[Card, ...], ...] = ()
    table_seat: int | None = None
    passed: tuple[int, ...] = ()
    """The seats that are skipped: those that passed since the last play, or in all this trick."""
    careless: int | None = None
    """The seat whose last move was careless. It pays if this move goes out."""
    spare: tuple[int, Card] | None = None
    """The seat that was given the spare card, and that card."""

    def census(self) -> Iterable[Card]:
        """Every dealt card, counted where it now lies."""
        return chain(*map(CARDS.unpack, self.hands), *self.played)

    def play(self, answers: tuple[Action, ...], before: Table) -> None:
        """Make a legal move, and then end the deal or go on to the next seat."""
        seat, (action,) = self.turn, answers
        liable, self.careless = self.careless, seat if self.risks_paying(action) else None
        self.tell(action.kind, seat, action.cards)
        if type(action) is Play:
            self._put_down(seat, action)
        else:
            self.passed += (seat,)
        if self.hands[seat]:
            self._next_seat()
        else:
            self.tell("win", seat)
            self.end(scoring.outcome(self.hands, self.table, liable, self.rules))

    def ask(self, seat: int) -> None:
        """Give the turn to this seat."""
        self.turn, self.asked = seat, (seat,)
        if self.rules.last_card != "free":
            sizes = tuple(map(CARDS.size, self.hands))
            self.next_on_last_card = is_next_on_last_card(seat, sizes, self.passed)

    def _put_down(self, seat: int, play: Play) -> None:
        self.table, self.table_seat, self.must_include = (
            self.ranking.of_play[play.cards],
            seat,
            None,
        )
        self.hands = put(self.hands, seat, self.hands[seat] - together(play.cards))
        self.played = put(self.played, seat, self.played[seat] + play.cards)
        if not self.rules.pass_locks:
            self.passed = ()

    def _next_seat(self) -> None:
        seat = (self.turn + 1) % len(self.hands)
        while seat in self.passed:
            seat = (seat + 1) % len(self.hands)
        if seat == self.table_seat:
            self.tell("trick", seat)
            self.table, self.table_seat, self.passed = None, None, ()
        self.ask(seat)
