"""How a deal of Erqishi moves on.

There are two sorts of decision. In a *turn*, one seat discards, or the dealer wins on the dealt
hand. A discard or a flip opens an *offer*. An offer ends in a win, in a claim and (if a discard is
due) its maker's turn, or in the next flip.
"""

from typing import Any

from attrs import frozen

from cardrules.core.cards import Packed, together
from cardrules.core.claims import best_claims, others
from cardrules.core.events import Log
from cardrules.core.outcomes import Outcome, outcome_of
from cardrules.core.refusals import Refusal
from cardrules.core.values import evolve, put, quickly
from cardrules.erqishi import payments
from cardrules.erqishi.actions import PASS, Action
from cardrules.erqishi.cards import SEATS, Card
from cardrules.erqishi.combinations import Group, surplus
from cardrules.erqishi.judging import Offer, Turn, laying
from cardrules.erqishi.messages import JOURNAL
from cardrules.erqishi.rules import Rules
from cardrules.erqishi.scoring import Finish, Score, has_no_hu

_RANKS = {"win": 4, "open": 3, "pung": 2, "eat": 1}
_EVERYONE = tuple(range(SEATS))


@frozen(slots=False, repr=False, kw_only=True)
class Position:
    """The whole table at one decision, hidden cards and all."""

    rules: Rules
    dealer: int
    dealt: tuple[Packed, ...]
    hands: tuple[Packed, ...]
    stock: tuple[Card, ...]
    """The whole stock as dealt. The first `flips` of it have been turned up."""
    log: Log
    asked: tuple[int, ...]
    turn: int
    """The seat that is to discard, or that offered the card."""
    flips: int = 0
    offer: Card | None = None
    flipped: bool = False
    answers: tuple[tuple[Action, ...], ...] = ()
    """Each seat's legal answers to the last card offered, listed once as the offer opens."""
    sets: tuple[tuple[Group, ...], ...] = ((),) * SEATS
    discards: tuple[tuple[Card, ...], ...] = ((),) * SEATS
    """The dead cards, under the seat that discarded or flipped each."""
    banned: Packed = 0
    """What the seat whose turn it is may not discard."""
    passed_eats: tuple[Packed, ...] = (0,) * SEATS
    passed_pungs: tuple[Packed, ...] = (0,) * SEATS
    outcome: Outcome[Score] | None = None

    def legal(self, seat: int) -> tuple[Action, ...]:
        """Every action that `judge` allows."""
        return self._turn_of(seat).legal() if self.offer is None else self.answers[seat]

    def judge(self, seat: int, action: Action) -> Refusal | None:
        """Why the seat may not do this, if it may not."""
        if action.kind == "pass" and self.offer and self.answers[seat][-1] is PASS:  # Most moves.
            return None
        return self._choice(seat).judge(action)

    def default(self, seat: int) -> Action:
        """What the seat does when its time runs out."""
        return self._choice(seat).default()

    def advance(self, answers: tuple[Action, ...]) -> "Position":
        """The position after these legal answers."""
        if self.offer is not None:
            return self._close_offer(self.offer, answers)
        (action,) = answers
        return self._win(self.turn) if action.kind == "win" else self._discard(action.cards[0])

    def _choice(self, seat: int) -> Turn | Offer:
        if self.offer is None:
            return self._turn_of(seat)
        return self._offer_to(seat, self.offer, self.turn, self.flipped)

    def _turn_of(self, seat: int) -> Turn:
        hand = self.hands[seat]
        # Any later turn follows a claim, and so has groups on the table.
        return Turn(
            hand, self.banned, None if self.sets[seat] else Finish(self.rules, hand, (), None)
        )

    def _offer_to(self, seat: int, card: Card, offerer: int, flipped: bool) -> Offer:
        may_eat = seat in (offerer, (offerer + 1) % SEATS)
        eats, pungs = self.passed_eats[seat], self.passed_pungs[seat]
        hand, sets = self.hands[seat], self.sets[seat]
        return quickly(Offer, (self.rules, hand, sets, card, flipped, may_eat, eats, pungs))

    def _answers(self, card: Card, offerer: int, flipped: bool) -> tuple[tuple[Action, ...], ...]:
        answers: list[tuple[Action, ...]] = [()] * SEATS
        for seat in _EVERYONE if flipped else others(offerer, SEATS):
            answers[seat] = self._offer_to(seat, card, offerer, flipped).legal()
        return tuple(answers)

    def _discard(self, card: Card) -> "Position":
        seat = self.turn
        barred = self.passed_eats
        return evolve(
            self,
            hands=put(self.hands, seat, self.hands[seat] - card._unit),
            log=self.log + JOURNAL.entry("discard", seat, (card,)),
            asked=others(seat, SEATS),
            offer=card,
            flipped=False,
            answers=self._answers(card, seat, flipped=False),
            banned=0,
            passed_eats=_bar(barred, seat, card) if self.rules.discard_bars_eat else barred,
        )

    def _close_offer(self, card: Card, answers: tuple[Action, ...]) -> "Position":
        claims = best_claims(self.asked, answers, _RANKS, self.turn)
        taker, claim = claims[0] if claims else (self.turn, PASS)
        if claim.kind == "win":
            return self._win(taker)
        # An open, a pung or the flipper's eat would have beaten any other seat's eat anyway.
        was_moot = claim is not PASS and (claim.kind != "eat" or taker == self.turn)
        position = self
        for seat, answer in zip(self.asked, answers, strict=True):
            if answer.kind == "pass" and len(self.answers[seat]) > 1:
                declined = [each.kind for each in self.answers[seat]]
                if not was_moot and "eat" in declined:
                    position = evolve(position, passed_eats=_bar(position.passed_eats, seat, card))
                if self.rules.pass_bars_pung and "pung" in declined:
                    pungs = _bar(position.passed_pungs, seat, card)
                    position = evolve(position, passed_pungs=pungs)
        return position._claim(taker, claim, card) if claims else position._unclaimed(card)

    def _unclaimed(self, card: Card) -> "Position":
        seat = self.turn
        discards = put(self.discards, seat, (*self.discards[seat], card))
        return self._next_flip(JOURNAL.entry("unclaimed", seat, (card,)), discards=discards)

    def _claim(self, seat: int, claim: Action, card: Card) -> "Position":
        laid, taken, banned = laying(claim, card)
        return evolve(
            self,
            hands=put(self.hands, seat, self.hands[seat] - taken),
            sets=put(self.sets, seat, self.sets[seat] + laid),
            log=self.log + b"".join(JOURNAL.entry(claim.kind, seat, each.cards) for each in laid),
            asked=(seat,),
            turn=seat,
            offer=None,
            banned=banned,
        ).or_skip()

    def or_skip(self) -> "Position":
        """This turn, or the next flip if the seat has no discard due."""
        if surplus(self.hands[self.turn], self.sets[self.turn]) > 0:
            return self
        return self._next_flip(JOURNAL.entry("skip", self.turn), banned=0)

    def _next_flip(self, after: Log, **changes: Any) -> "Position":
        """`after` and `changes` are what led to the flip. Taking them here spares a copy."""
        if self.flips == len(self.stock):
            return self._end(after, outcome_of(SEATS, {}, ()), offer=None, **changes)
        seat, card = (self.turn + 1) % SEATS, self.stock[self.flips]
        return evolve(
            self,
            log=self.log + after + JOURNAL.entry("flip", seat, (card,)),
            asked=_EVERYONE,
            turn=seat,
            flips=self.flips + 1,
            offer=card,
            flipped=True,
            answers=self._answers(card, seat, flipped=True),
            **changes,
        )

    def _win(self, seat: int) -> "Position":
        piao = has_no_hu(self.dealt[seat], self.rules)
        score = Finish(self.rules, self.hands[seat], self.sets[seat], self.offer, piao).score()
        assert score is not None
        discarder = self.turn if self.offer and not self.flipped else None
        paid = payments.settle(score.stakes, seat, discarder)
        win = JOURNAL.entry("win", seat, (self.offer,) if self.offer else ())
        return self._end(win, outcome_of(SEATS, {seat: score}, paid))

    def _end(self, last: Log, outcome: Outcome[Score], **changes: Any) -> "Position":
        log = self.log + last + JOURNAL.entry("end")
        return evolve(self, asked=(), log=log, outcome=outcome, **changes)


def _bar(bars: tuple[Packed, ...], seat: int, card: Card) -> tuple[Packed, ...]:
    return put(bars, seat, bars[seat] | card._unit)


def opening(rules: Rules, hands: list[list[Card]], stock: list[Card], dealer: int) -> Position:
    """The dealer's first turn, or the first flip if the dealer has no discard due."""
    dealt = tuple(map(together, hands))
    return Position(
        rules=rules,
        dealer=dealer,
        dealt=dealt,
        hands=dealt,
        stock=tuple(stock),
        log=JOURNAL.dealing(hands),
        asked=(dealer,),
        turn=dealer,
    ).or_skip()
