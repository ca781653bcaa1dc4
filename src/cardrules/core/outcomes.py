"""How a deal ended: who won, who pays whom, and why."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from attrs import frozen

from cardrules.core import messages
from cardrules.core.language import Phrase
from cardrules.core.printing import short_repr, signed
from cardrules.core.seats import seat_name
from cardrules.core.serialise import JsonObject, Value, plain

Score_co = TypeVar("Score_co", covariant=True)
S = TypeVar("S")


@frozen(repr=False)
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
        """The payment, with its message in every language."""
        return Value.to_dict(self) | {"message": plain(self._wording)}

    def text(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Who pays whom, how much and why. `names` has one name for each seat."""
        payer, payee = (seat_name(seat, names, lang) for seat in (self.payer, self.payee))
        facts = {"payer": payer, "payee": payee, "amount": self.amount, "why": self._wording}
        return messages.PAYS.filled(facts, lang)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return short_repr(f"Payment: {self.payer} pays {self.payee} {self.amount}, {self.reason}")


@frozen(repr=False)
class Outcome(Value, Generic[Score_co]):
    """The result of a finished deal."""

    winners: tuple[int, ...]
    """Ascending, and empty for a drawn deal."""
    scores: tuple[int, ...]
    """What each seat gains or loses. They sum to 0."""
    payments: tuple[Payment, ...]
    hands: tuple[Score_co | None, ...]
    """Each seat's itemised score, or `None` for a hand that the game doesn't score."""

    def text(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Who won, each payment, and the scores. `names` has one name for each seat."""
        named = [seat_name(seat, names, lang) for seat in range(len(self.scores))]
        comma, gains = messages.COMMA.text(lang), [signed(n, zero="±0") for n in self.scores]
        winners = comma.join([named[seat] for seat in self.winners])
        scores = comma.join([f"{name} {gain}" for name, gain in zip(named, gains, strict=True)])
        heading = messages.WINNERS if self.winners else messages.NOBODY_WON
        lines = [heading.filled({"seats": winners}, lang)]
        lines += [payment.text(lang, names) for payment in self.payments]
        return "\n".join([*lines, messages.SCORES.filled({"scores": scores}, lang)])

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return short_repr(f"Outcome: winners {self.winners}, scores {self.scores}")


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
