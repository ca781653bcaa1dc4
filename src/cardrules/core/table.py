"""What the positions of the library's own games share.

A position moves on by changing a copy of itself, which nothing else has seen yet. So the rules of
play read as a list of what happens, and no position that a state holds ever changes.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, ClassVar, Generic, Self

from attrs import define, field

from cardrules.core.cards import C, Packed
from cardrules.core.events import Journal, Log
from cardrules.core.hands import L
from cardrules.core.outcomes import Outcome, Payment, totals
from cardrules.core.position import A, Position
from cardrules.core.values import field_reader, put


@define(repr=False, unsafe_hash=True)
class Table(Position[A], Generic[A, C]):
    """Hands, and what has happened to them."""

    journal: ClassVar[Journal[Any]]

    hands: tuple[Packed, ...]
    turn: int
    """The seat that is to move, or whose card is on offer."""
    asked: tuple[int, ...] = ()
    log: Log = b""
    outcome: Outcome[Any] | None = None
    _listed: dict[int, tuple[A, ...]] = field(factory=dict, init=False, eq=False)

    def legal(self, seat: int) -> tuple[A, ...]:
        """The candidates that `judge` allows, worked out once."""
        return self._listed.get(seat) or self._listed.setdefault(seat, Position.legal(self, seat))

    def advance(self, answers: tuple[A, ...]) -> Self:
        """The position after these legal answers, one for each asked seat."""
        kind: Any = type(self)
        later: Self = kind(*field_reader(kind)(self))
        later.play(answers, self)
        return later

    def __reduce__(self) -> tuple[Any, ...]:
        kind: Any = type(self)
        return kind, field_reader(kind)(self)  # What was merely remembered stays behind.

    @abstractmethod
    def play(self, answers: tuple[A, ...], before: Self) -> None:
        """Carry the answers out, up to the next decision. This is a copy of `before`."""

    def setting(self) -> dict[str, Any]:
        """What the next deal needs to know of this one: who dealt, and the round."""
        return {}

    def tell(self, kind: str, seat: int | None = None, cards: tuple[C, ...] = ()) -> None:
        """Log an event that everyone sees."""
        self.log += self.journal.entry(kind, seat, cards)

    def end(self, outcome: Outcome[Any]) -> None:
        """End the deal."""
        self.asked, self.outcome = (), outcome
        self.tell("end")


@define(repr=False, unsafe_hash=True)
class ClaimTable(Table[A, C], Generic[A, C, L]):
    """The table of a game in which cards are offered, and claimed for sets."""

    sets: tuple[tuple[L, ...], ...] = ()
    discards: tuple[tuple[C, ...], ...] = ()
    """The cards that nobody claimed, under the seat that offered each."""
    stock: tuple[C, ...] = ()
    dealer: int = 0
    offer: C | None = None
    """The card on offer, which is in no hand. At the end, the one that was won on."""

    def census(self) -> Iterable[C]:
        """Every card of the deal, counted where it now lies."""
        laid = (each.cards for each in chain(*self.sets))
        offered = [self.offer] if self.offer else []
        held = map(self.journal.kinds.unpack, self.hands)
        return chain(*held, *laid, *self.discards, self.stock, offered)

    def setting(self) -> dict[str, Any]:
        """What the next deal needs to know of this one: who dealt, and the round."""
        return {"dealer": self.dealer}

    def leave_unclaimed(self, card: C) -> None:
        """The card on offer joins the discards."""
        self.discards = put(self.discards, self.turn, (*self.discards[self.turn], card))
        self.offer = None
        self.tell("unclaimed", self.turn, (card,))

    def end_with(self, winners: Mapping[int, Any], payments: tuple[Payment, ...] = ()) -> None:
        """End the deal with these winners, each with its score. With none, it is drawn."""
        seats = len(self.hands)
        hands = tuple(map(winners.get, range(seats)))
        self.end(Outcome(tuple(sorted(winners)), totals(payments, seats), payments, hands))
