"""The table at one decision, and how a deal of Erqishi moves on from it.

There are two sorts of decision. In a *turn*, one seat discards, or the dealer wins on the dealt
hand. A discard or a flip opens an *offer*. An offer ends in a win, in a claim and (if a discard is
due) its maker's turn, or in the next flip.

A position moves on by changing a copy of itself, which nothing else has seen yet. So the rules
read as a list of what happens, and no position that a state holds ever changes.
"""

from collections.abc import Iterable
from itertools import chain

from attrs import define

from cardrules.core.cards import Packed
from cardrules.core.claims import best_claims, others
from cardrules.core.events import Log
from cardrules.core.outcomes import Outcome, Payment, outcome_of
from cardrules.core.values import put
from cardrules.erqishi import judging, payments
from cardrules.erqishi.actions import PASS, PUNGS, Action
from cardrules.erqishi.cards import CARDS, SEATS, Card
from cardrules.erqishi.combinations import Group
from cardrules.erqishi.messages.results import JOURNAL
from cardrules.erqishi.options import Rules
from cardrules.erqishi.scoring import Finish, Score

EVERYONE = tuple(range(SEATS))


@define(repr=False, unsafe_hash=True, weakref_slot=False)
class Position:
    """The whole table at one decision, hidden cards and all."""

    rules: Rules
    hands: tuple[Packed, ...]
    turn: int
    """The seat that is to move, or whose card is on offer."""
    asked: tuple[int, ...] = ()
    sets: tuple[tuple[Group, ...], ...] = ((),) * SEATS
    discards: tuple[tuple[Card, ...], ...] = ((),) * SEATS
    """The cards that nobody claimed, under the seat that offered each."""
    stock: tuple[Card, ...] = ()
    dealer: int = 0
    piao: tuple[bool, ...] = (False,) * SEATS
    """Whether each seat was dealt no hu (漂)."""
    offer: Card | None = None
    """The card on offer, which is in no hand. At the end, the one that was won on."""
    flipped: bool = False
    """Whether the card on offer came from the stock."""
    banned: Packed = 0
    """What the seat whose turn it is may not discard."""
    passed_eats: tuple[Packed, ...] = (0,) * SEATS
    passed_pungs: tuple[Packed, ...] = (0,) * SEATS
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
            self.sets,
            self.discards,
            self.stock,
            self.dealer,
            self.piao,
            self.offer,
            self.flipped,
            self.banned,
            self.passed_eats,
            self.passed_pungs,
            self.log,
            self.outcome,
        )

    def advance(self, answers: tuple[Action, ...]) -> "Position":
        """The position after a turn, or after the answers to an offer."""
        later = self.copy()
        later.play(answers)
        return later

    def play(self, answers: tuple[Action, ...]) -> None:
        """Carry out legal answers, one for each asked seat, up to the next decision."""
        if self.offer is not None:
            self._close_offer(self.offer, answers)
        elif answers[0].kind == "win":
            self._win(self.turn)
        else:
            self._discard(answers[0].cards[0])

    def census(self) -> Iterable[Card]:
        """Every card of the deal, counted where it now lies."""
        held, laid = map(CARDS.unpack, self.hands), (each.cards for each in chain(*self.sets))
        return chain(*held, *laid, *self.discards, self.stock, filter(None, [self.offer]))

    def take_turn(self, seat: int) -> None:
        """Ask a seat to discard or, if it has no discard due, go on to the next flip."""
        self.turn, self.asked = seat, (seat,)
        if not judging.is_discard_due(self.hands[seat], self.sets[seat]):
            self.banned = 0
            self.log += JOURNAL.entry("skip", seat)
            self._flip()

    def bar_passed_card(self, seat: int, card: Card, *, could_have_eaten: bool) -> None:
        """Bar a seat that passes the card on offer from the claims that it declined (过张)."""
        if could_have_eaten and judging.has_a_legal_eat(self, seat, card):
            self.passed_eats = _bar(self.passed_eats, seat, card)
        if self.rules.pass_bars_pung and self.judge(seat, PUNGS[card]) is None:
            self.passed_pungs = _bar(self.passed_pungs, seat, card)

    def _discard(self, card: Card) -> None:
        seat = self.turn
        self.hands = put(self.hands, seat, self.hands[seat] - card.packed)
        self.offer, self.asked, self.banned = card, others(seat, SEATS), 0
        if self.rules.discard_bars_eat:
            self.passed_eats = _bar(self.passed_eats, seat, card)
        self.log += JOURNAL.entry("discard", seat, (card,))

    def _close_offer(self, card: Card, answers: tuple[Action, ...]) -> None:
        claims = best_claims(self.asked, answers, judging.RANKS, self.turn)
        taker, claim = claims[0] if claims else (self.turn, PASS)
        if claim.kind == "win":
            self._win(taker)
            return
        # An open, a pung or the flipper's eat would have beaten any other seat's eat anyway.
        could_have_eaten = not claims or (claim.kind == "eat" and taker != self.turn)
        for seat, answer in zip(self.asked, answers, strict=True):
            if answer.kind == "pass":
                self.bar_passed_card(seat, card, could_have_eaten=could_have_eaten)
        if claims:
            self._claim(taker, claim, card)
        else:
            self.discards = put(self.discards, self.turn, (*self.discards[self.turn], card))
            self.offer = None
            self.log += JOURNAL.entry("unclaimed", self.turn, (card,))
            self._flip()

    def _claim(self, seat: int, claim: Action, card: Card) -> None:
        groups, taken, self.banned = judging.laid_by(claim, card, self.rules.swap_ban)
        self.hands = put(self.hands, seat, self.hands[seat] - taken)
        self.sets = put(self.sets, seat, self.sets[seat] + groups)
        self.offer, self.flipped = None, False
        for each in groups:
            self.log += JOURNAL.entry(claim.kind, seat, each.cards)
        self.take_turn(seat)

    def _flip(self) -> None:
        if not self.stock:
            self._end({}, ())
            return
        self.turn, self.asked = (self.turn + 1) % SEATS, EVERYONE
        self.offer, self.stock, self.flipped = self.stock[0], self.stock[1:], True
        self.log += JOURNAL.entry("flip", self.turn, (self.offer,))

    def _win(self, seat: int) -> None:
        finish = Finish(self.rules, self.hands[seat], self.sets[seat], self.offer, self.piao[seat])
        score = finish.score()
        assert score is not None
        discarder = self.turn if self.offer and not self.flipped else None
        self.log += JOURNAL.entry("win", seat, (self.offer,) if self.offer else ())
        self._end({seat: score}, payments.for_a_win(score.stakes, seat, discarder, self.rules))

    def _end(self, winners: dict[int, Score], paid: tuple[Payment, ...]) -> None:
        self.asked, self.outcome = (), outcome_of(winners, paid, SEATS)
        self.log += JOURNAL.entry("end")


def _bar(bars: tuple[Packed, ...], seat: int, card: Card) -> tuple[Packed, ...]:
    return put(bars, seat, CARDS.including(bars[seat], card))
