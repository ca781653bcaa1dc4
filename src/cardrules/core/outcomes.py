"""How a deal ended: who won, who pays whom, and why."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from attrs import frozen

from cardrules.core.language import Phrase
from cardrules.core.serialise import JsonObject, Value, plain

Score_co = TypeVar("Score_co", covariant=True)
S = TypeVar("S")


@frozen
class Payment(Value):
    """One seat pays another."""

    payer: int
    payee: int
    amount: int
    reason: str
    """A stable name for the rule that makes this seat pay."""
    _wording: Phrase

    def message(self, lang: str = "en") -> str:
        """Why this seat pays, in words."""
        return self._wording.text(lang)

    def to_dict(self) -> JsonObject:
        """The payment, with its message in both languages."""
        return Value.to_dict(self) | {"message": plain(self._wording)}


@frozen
class Outcome(Value, Generic[Score_co]):
    """The result of a finished deal."""

    winners: tuple[int, ...]
    """Ascending, and empty for a drawn deal."""
    scores: tuple[int, ...]
    """What each seat gains or loses. They sum to 0."""
    payments: tuple[Payment, ...]
    hands: tuple[Score_co | None, ...]
    """Each seat's itemised score, or `None` for a hand that the game doesn't score."""


def totals(payments: Iterable[Payment], seats: int) -> tuple[int, ...]:
    """What each seat gains or loses by these payments."""
    scores = [0] * seats
    for payment in payments:
        scores[payment.payer] -= payment.amount
        scores[payment.payee] += payment.amount
    return tuple(scores)


def outcome_of(winners: Mapping[int, S], payments: tuple[Payment, ...], seats: int) -> Outcome[S]:
    """The result of a deal with these winners, each with its score. With none, it is drawn."""
    hands = tuple(map(winners.get, range(seats)))
    return Outcome(tuple(sorted(winners)), totals(payments, seats), payments, hands)
