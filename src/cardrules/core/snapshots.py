"""What the games' snapshots share. An error names the key and the cause."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from cardrules.core.cards import C
from cardrules.core.errors import Error
from cardrules.core.limits import OPTION_ITEMS
from cardrules.core.options import flag, listed, mapping, number
from cardrules.core.shuffling import Seed, shuffled
from cardrules.core.table import ClaimTable
from cardrules.core.view import View

T = TypeVar("T")

Fault: TypeAlias = tuple[str, str]
"""A key of a snapshot, and why no deal could show its value."""

_REFUSED = "The snapshot can't be resumed"


def impossible(key: str, cause: object) -> Error:
    """The error for a snapshot that no deal could show."""
    return Error(f'{_REFUSED}, because of "{key}": {cause}')


def of_a_view(error: Error) -> Error:
    """The same error, where the snapshot was guessed from a view."""
    return Error(str(error).replace(_REFUSED, "No deal could show this view", 1))


class Reader:
    """Reads the values of one snapshot. A key that is `None` counts as left out."""

    def __init__(
        self, snapshot: object, seats: int, required: Collection[str], optional: Collection[str]
    ) -> None:
        required = ("hands", "turn", *required)
        given = dict(snapshot) if isinstance(snapshot, Mapping) else snapshot
        self._values = mapping("snapshot", given, required, ("prompt", "answers", *optional))
        self._seats = seats
        for key in required:
            if not self.has(key):
                raise impossible(key, "It can't be null.")

    def has(self, key: str) -> bool:
        """Whether the key is given."""
        return self._values.get(key) is not None

    def read(self, key: str, read: Callable[[Any], T], default: Any = None) -> T:
        """The value as `read` reads it, or `default` where it is left out."""
        try:
            return read(self._values[key]) if self.has(key) else default
        except Error as error:
            raise impossible(key, error) from None

    def each(self, key: str, read: Callable[[Any], T], default: Any = None) -> tuple[T, ...]:
        """A key with one entry a seat."""

        def entries(value: object) -> tuple[T, ...]:
            given = listed("It", value, self._seats)
            return tuple([default if entry is None else read(entry) for entry in given])

        return self.read(key, entries, (default,) * self._seats)

    def items(self, key: str, read: Callable[[Any], T], most: int = OPTION_ITEMS) -> tuple[T, ...]:
        """A key that is a list of any length, up to `most`."""

        def entries(value: object) -> tuple[T, ...]:
            if not isinstance(value, (list, tuple)) or len(value) > most:
                raise Error(f"It must be a list, of at most {most} entries.")
            return tuple(map(read, value))

        return self.read(key, entries, ())

    def flag(self, key: str) -> bool:
        """A key that is true or false."""
        return self.read(key, lambda value: flag("It", value), False)

    def seat(self, key: str) -> Any:
        """A key that is a seat, or `None` where it is left out."""
        return self.read(key, self.as_seat)

    def as_seat(self, value: object) -> int:
        """Check one seat's number."""
        return number("A seat", value, 0, self._seats - 1)


def miscounted(table: ClaimTable[Any, C, Any], deck: Sequence[C]) -> Iterator[Fault]:
    """A kind of card that a table has too many of, under the key with the extra one, or too few."""
    counts, due = Counter(table.census()), Counter(deck)
    if counts.items() == due.items():
        return
    card = min(counts - due or due - counts)
    extra, key = counts[card] - due[card], "hands"
    piles = {"stock": table.stock, "offer": (table.offer,), "discards": sum(table.discards, ())}
    for name, pile in piles.items():
        extra -= pile.count(card)
        if extra <= 0:
            key = name
            break
    yield key, f"The whole table has {counts[card]} of {card}, and the deck has {due[card]}."


def turn_of(view: View[Any, Any, Any, Any]) -> int:
    """The turn, which the view of an open deal always has."""
    if view.turn is None or view.turn not in range(len(view.hand_sizes)):
        raise impossible("turn", "It must be a seat.")
    return view.turn


def unnamed(deck: Sequence[C], named: Iterable[C], seed: Seed) -> list[C]:
    """The cards of a deck that are not among those named, in the seed's order."""
    return shuffled(sorted((Counter(deck) - Counter(named)).elements()), seed)


def dealt_out(cards: list[C], size: int) -> list[C]:
    """Take this many cards off the top."""
    taken = cards[:size]
    del cards[:size]
    return taken


def read_claim_table(
    snapshot: Reader, table: ClaimTable[Any, C, Any], deck: Sequence[C], seed: Seed | None
) -> None:
    """Read the discards, the offer and the stock onto a table that has its other cards."""
    kinds = deck[0]._kinds
    table.discards = snapshot.each("discards", lambda cards: tuple(kinds.read(cards)), ())
    table.offer = snapshot.read("offer", kinds.read_one)
    if snapshot.has("stock"):
        table.stock = tuple(snapshot.read("stock", kinds.read))
    elif seed is None:
        raise impossible("stock", "Give it, or a seed that deals it from the cards named nowhere.")
    else:
        table.stock = tuple(unnamed(deck, table.census(), seed))


def write_claim_table(table: ClaimTable[Any, C, Any]) -> dict[str, Any]:
    """The keys that the games with claims share."""
    kinds = table.journal.kinds
    return {
        "hands": [
            " ".join([kinds.write(kinds.unpack(hand)), *map(str, sets)])
            for hand, sets in zip(table.hands, table.sets, strict=True)
        ],
        "turn": table.turn,
        "discards": [kinds.write(cards) for cards in table.discards],
        "stock": kinds.write(table.stock),
        "dealer": table.dealer,
        "offer": table.offer and str(table.offer),
    }
