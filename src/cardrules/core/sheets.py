"""`Sheet`: the score of a sitting played with real cards, and the entries that it is made of."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import NamedTuple, Protocol, Self

from attrs import field, frozen

from cardrules.core import messages
from cardrules.core.language import Lang, Phrase
from cardrules.core.outcomes import Payment
from cardrules.core.printing import short_repr
from cardrules.core.seats import seat_name
from cardrules.core.serialise import JsonObject


class Clause(NamedTuple):
    """A part of what an entry says. The seats get their names only when it is shown."""

    wording: Phrase
    who: int | None = None
    whom: int | None = None
    what: object = None

    def text(self, lang: str, names: Sequence[str] | None) -> str:
        """The words. A name or a note goes in as it was given."""
        who, whom = (seat_name(seat, names, lang) for seat in (self.who, self.whom))
        return self.wording.filled({"who": who, "whom": whom, "what": self.what}, lang)


@frozen(repr=False)
class Entry:
    """One row of a score sheet."""

    kind: str
    """`"win"`, `"draw"`, `"kong"`, `"bite"` or `"pay"`."""
    payments: tuple[Payment, ...]
    scores: tuple[int, ...]
    """What each seat gains or loses by it. They sum to 0."""
    _told: JsonObject = field(hash=False)
    _clauses: tuple[Clause, ...] = field(eq=False)

    @property
    def told(self) -> JsonObject:
        """The arguments that it was entered with, as JSON has them."""
        return deepcopy(self._told)

    def text(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """What happened. `names` has one name for each seat."""
        return messages.COMMA.text(lang).join([each.text(lang, names) for each in self._clauses])

    def to_dict(self) -> JsonObject:
        """The entry as a saved sheet has it."""
        payments = [
            {"payer": each.payer, "payee": each.payee, "amount": each.amount, "reason": each.reason}
            for each in self.payments
        ]
        return {"kind": self.kind, "told": self.told, "payments": payments}

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return short_repr(f"Entry: {self.kind}, scores {self.scores}")


class Sheet(Protocol):
    """What every game's score sheet has. It never changes: each method gives the next sheet."""

    @property
    def totals(self) -> tuple[int, ...]:
        """What each seat has gained or lost so far."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        """What was entered, oldest first."""

    @property
    def add(self) -> Callable[..., Self]:
        """Enters a deal. It takes the arguments of its own game's `settle`."""

    def pay(self, payer: int, payee: int, amount: int, note: str) -> Self:
        """Enter any other payment, such as a house's fine."""

    def undo(self) -> Self:
        """The sheet without its last entry."""

    def lines(
        self, lang: Lang = "en", names: Sequence[str] | None = None
    ) -> tuple[tuple[str, ...], ...]:
        """The names, a row for each entry, and the totals."""

    def text(self, lang: Lang = "en", names: Sequence[str] | None = None) -> str:
        """Its `lines` in columns, and who deals or leads next."""

    def to_dict(self) -> JsonObject:
        """The sheet, ready for JSON. `game.sheet` reads it back."""
