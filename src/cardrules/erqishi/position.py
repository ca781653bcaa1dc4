"""How a deal of Erqishi moves on.

There are two sorts of decision. In a *turn*, one seat discards, or the dealer wins on the dealt
hand. A discard or a flip opens an *offer*. An offer ends in a win, in a claim and (if a discard is
due) its maker's turn, or in the next flip.
"""

from attrs import define

from cardrules.core.cards import Packed, minus
from cardrules.core.claims import best_claims, others
from cardrules.core.values import put
from cardrules.erqishi import payments
from cardrules.erqishi.actions import PASS, Action
from cardrules.erqishi.cards import CARDS, SEATS, Card
from cardrules.erqishi.judging import RANKS, Table, is_discard_due, laying
from cardrules.erqishi.messages import JOURNAL
from cardrules.erqishi.scoring import Finish

EVERYONE = tuple(range(SEATS))


@define(repr=False, unsafe_hash=True)
class Position(Table):
    """The whole table at one decision, hidden cards and all."""

    journal = JOURNAL

    piao: tuple[bool, ...] = (False,) * SEATS
    """Whether each seat was dealt no hu (漂)."""

    def play(self, answers: tuple[Action, ...], before: Table) -> None:
        """Carry out a turn, or the answers to an offer."""
        if self.offer is not None:
            self._close_offer(self.offer, answers, before)
        elif answers[0].kind == "win":
            self._win(self.turn)
        else:
            self._discard(answers[0].cards[0])

    def take_turn(self, seat: int) -> None:
        """Ask a seat to discard or, if it has no discard due, go on to the next flip."""
        self.turn, self.asked = seat, (seat,)
        if not is_discard_due(self.hands[seat], self.sets[seat]):
            self.banned = 0
            self.tell("skip", seat)
            self._flip()

    def let_go(self, seat: int, card: Card, legal: tuple[Action, ...], could_eat: bool) -> None:
        """Bar what a seat has declined (过张), by passing where these answers were legal."""
        declined = [each.kind for each in legal]
        if could_eat and "eat" in declined:
            self.passed_eats = _bar(self.passed_eats, seat, card)
        if self.rules.pass_bars_pung and "pung" in declined:
            self.passed_pungs = _bar(self.passed_pungs, seat, card)

    def _discard(self, card: Card) -> None:
        seat = self.turn
        self.hands = put(self.hands, seat, minus(self.hands[seat], card))
        self.offer, self.asked, self.banned = card, others(seat, SEATS), 0
        if self.rules.discard_bars_eat:
            self.passed_eats = _bar(self.passed_eats, seat, card)
        self.tell("discard", seat, (card,))

    def _close_offer(self, card: Card, answers: tuple[Action, ...], before: Table) -> None:
        claims = best_claims(self.asked, answers, RANKS, self.turn)
        taker, claim = claims[0] if claims else (self.turn, PASS)
        if claim.kind == "win":
            self._win(taker)
            return
        # An open, a pung or the flipper's eat would have beaten any other seat's eat anyway.
        was_open = not claims or (claim.kind == "eat" and taker != self.turn)
        for seat, answer in zip(self.asked, answers, strict=True):
            if answer.kind == "pass" and len(legal := before.legal(seat)) > 1:
                self.let_go(seat, card, legal, could_eat=was_open)
        if claims:
            self._claim(taker, claim, card)
        else:
            self.leave_unclaimed(card)
            self._flip()

    def _claim(self, seat: int, claim: Action, card: Card) -> None:
        groups, taken, self.banned = laying(claim, card, self.rules.swap_ban)
        self.hands = put(self.hands, seat, self.hands[seat] - taken)
        self.sets = put(self.sets, seat, self.sets[seat] + groups)
        self.offer, self.flipped = None, False
        for each in groups:
            self.tell(claim.kind, seat, each.cards)
        self.take_turn(seat)

    def _flip(self) -> None:
        if not self.stock:
            self.end_with({})
            return
        self.turn, self.asked = (self.turn + 1) % SEATS, EVERYONE
        self.offer, self.stock, self.flipped = self.stock[0], self.stock[1:], True
        self.tell("flip", self.turn, (self.offer,))

    def _win(self, seat: int) -> None:
        finish = Finish(self.rules, self.hands[seat], self.sets[seat], self.offer, self.piao[seat])
        score = finish.score()
        assert score is not None
        discarder = self.turn if self.offer and not self.flipped else None
        self.tell("win", seat, (self.offer,) if self.offer else ())
        self.end_with({seat: score}, payments.settle(score.stakes, seat, discarder))


def _bar(bars: tuple[Packed, ...], seat: int, card: Card) -> tuple[Packed, ...]:
    return put(bars, seat, CARDS.including(bars[seat], card))
