"""Points for the cards left, and who pays whom."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import prod

from attrs import frozen

from cardrules.bigtwo import messages
from cardrules.bigtwo.cards import CARDS, OF_RANK, Card
from cardrules.bigtwo.combinations import BOMBS, Combination, ranking_of
from cardrules.bigtwo.rules import Rules
from cardrules.core import scores
from cardrules.core.cards import Packed
from cardrules.core.language import Phrase
from cardrules.core.options import climb
from cardrules.core.outcomes import Outcome, Payment, totals
from cardrules.core.values import Value

_SPADE_TWO = CARDS.named["2s"]
_SPADE_TWO_FROM = 8
"""The 2 of spades doubles from this many cards left, whatever the tiers."""


@frozen
class Factor(Value):
    """One thing that multiplies a hand's points."""

    code: str
    name: Phrase
    times: int


@frozen
class Score(scores.Score):
    """The points against one seat: its cards left, times each factor."""

    cards: tuple[Card, ...]
    factors: tuple[Factor, ...]
    points: int

    @property
    def value(self) -> int:
        """Its points, under the name that every game's score has."""
        return self.points

    def lines(self, lang: str = "en") -> tuple[tuple[str, str], ...]:
        """Rows of (what, how much) for a player to read. The last is the total."""
        left = f"{messages.CARDS_LEFT.text(lang)} {CARDS.say(self.cards, lang)}".strip()
        return (
            (left, str(len(self.cards))),
            *((factor.name.text(lang), f"×{factor.times}") for factor in self.factors),
            (messages.POINTS.text(lang), str(self.points)),
        )


def score(hand: Packed, last_play: Combination | None, rules: Rules) -> Score:
    """The points for a hand left at the end."""
    factors = tuple(
        Factor(code, messages.FACTORS[code], times)
        for code, times in _factors(hand, last_play, rules)
        if hand and times > 1
    )
    points = _multiplied(hand, [factor.times for factor in factors])
    return Score(ranking_of(rules).sort(hand), factors, points)


def points_for(hand: Packed, rules: Rules) -> int:
    """Only the points of that score, before the winning play is known."""
    return _multiplied(hand, [times for _, times in _factors(hand, None, rules)])


def _multiplied(hand: Packed, factors: list[int]) -> int:
    return CARDS.size(hand) * prod(factors)


def _factors(hand: Packed, last: Combination | None, rules: Rules) -> Iterator[tuple[str, int]]:
    left = CARDS.size(hand)
    if last and last.kind == "dragon":  # It doubles nothing.
        last = None
    yield "tier", climb(rules.tiers, left, below=1)
    if "spade_two" in rules.doublings and left >= _SPADE_TWO_FROM and CARDS.count(hand, _SPADE_TWO):
        yield "spade_two", 2
    if "each_two" in rules.doublings:
        yield "each_two", 2 ** CARDS.size(hand & OF_RANK["2"])
    if "held_bombs" in rules.doublings:
        if any(hand & four == four for four in OF_RANK.values()):
            yield "held_four", 2
        if any(hand & five == five for five in ranking_of(rules).straight_flushes):
            yield "held_straight_flush", 2
    if "finish" in rules.doublings and last is not None:
        if last.kind in BOMBS:
            yield "finish_bomb", 2
        if last.deciding.rank == "2":
            yield "finish_two", 2
    if "any_two" in rules.doublings and hand & OF_RANK["2"]:
        yield "any_two", 2
    if "finish_two" in rules.doublings and last and any(card.rank == "2" for card in last.cards):
        yield "finish_with_two", 2


def outcome(
    hands: Sequence[Packed], last_play: Combination | None, liable: int | None, rules: Rules
) -> Outcome[Score]:
    """The result of a deal that ended with these hands, one of them empty."""
    left = tuple(score(hand, last_play, rules) for hand in hands)
    points = [score.points for score in left]
    winner, seats = hands.index(0), range(len(hands))
    if rules.settlement == "pairwise":
        pairs = permutations(seats, 2)
        debts = [(payer, payee, points[payer] - points[payee]) for payer, payee in pairs]
        payments = _pay(debts, "difference")
    else:
        payments = _pay([(seat, winner, points[seat]) for seat in seats], "points")
    if liable is not None:
        gains = totals(payments, len(hands))
        payments = _pay([(liable, seat, gains[seat]) for seat in seats if seat != liable], "liable")
    return Outcome((winner,), totals(payments, len(hands)), payments, left)


def _pay(debts: list[tuple[int, int, int]], reason: str) -> tuple[Payment, ...]:
    return tuple(
        Payment(payer, payee, amount, reason, messages.PAYMENTS[reason])
        for payer, payee, amount in debts
        if amount > 0
    )
