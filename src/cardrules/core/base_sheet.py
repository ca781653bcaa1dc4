"""What the games' score sheets share: totals, undoing, showing, saving and loading.

A sheet holds its last entry and the sheet before it, so an entry costs the same however long the
sheet is. Whatever needs all the entries walks that chain in a loop, and never recurses.

A saved sheet is loaded by entering everything again. So it can hold nothing that couldn't be
entered, and its payments and totals must be those that the entries give.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from operator import add
from typing import Any, Generic, Protocol, Self, TypeVar

from attrs import frozen

from cardrules.core import messages
from cardrules.core.checks import mapping, told_number
from cardrules.core.errors import Error, quote
from cardrules.core.language import Phrase
from cardrules.core.limits import NOTE_LENGTH, OPTION_NUMBER, SHEET_ENTRIES
from cardrules.core.options import Rules
from cardrules.core.outcomes import Payment, totals
from cardrules.core.printing import columns, short_repr, signed
from cardrules.core.seats import seat_name
from cardrules.core.serialise import JsonObject
from cardrules.core.sheets import Clause, Entry

FORMAT = 1
KEYS = ("format", "game", "options", "entries", "totals", "next")


class _Game(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def seats(self) -> int: ...

    @property
    def rules(self) -> Rules: ...


G = TypeVar("G", bound=_Game)
T = TypeVar("T")
"""What a game's sheet remembers about the table, such as who deals."""


@frozen(eq=False, repr=False)
class BaseSheet(Generic[G, T]):
    """A score sheet, apart from what only one game can enter."""

    game: G
    totals: tuple[int, ...]
    """What each seat has gained or lost so far."""
    _table: T
    _last: tuple[Self, Entry] | None = None
    """The sheet before the last entry, and that entry."""
    _size: int = 0

    @classmethod
    def start(cls, game: G, saved: Mapping[str, object] | None = None) -> Self:
        """As `Game.sheet`."""
        empty = cls(game, (0,) * game.seats, cls._first_table())
        if saved is None:
            return empty
        try:
            return empty._load(dict(saved) if isinstance(saved, Mapping) else saved)
        except Error as error:
            raise messages.SHEET_REFUSED(cause=Phrase.of(error.message)) from None

    @property
    def entries(self) -> tuple[Entry, ...]:
        """What was entered, oldest first."""
        sheet, entries = self, []
        while sheet._last:
            sheet, entry = sheet._last
            entries.append(entry)
        return tuple(reversed(entries))

    def pay(self, payer: int, payee: int, amount: int, note: str) -> Self:
        """Enter any other payment, such as a house's fine."""
        if self._seat("payer", payer) == self._seat("payee", payee):
            raise messages.PAYS_ITSELF()
        told_number("amount", amount, 1, OPTION_NUMBER)
        if type(note) is not str:
            raise Error(f"note must be text, not {quote(note)}.")
        if len(note) > NOTE_LENGTH:
            raise messages.NOTE_TOO_LONG(limit=NOTE_LENGTH)
        paid = Payment(payer, payee, amount, "other", Phrase.of(lambda _: note))
        told = {"payer": payer, "payee": payee, "amount": amount, "note": note}
        words = Clause(messages.PAID_FOR if note else messages.PAID, payer, payee, note)
        return self._with("pay", told, [paid], [words], self._table)

    def undo(self) -> Self:
        """The sheet without its last entry. Raises `Error` if it has none."""
        if self._last is None:
            raise messages.NOTHING_TO_UNDO()
        return self._last[0]

    def lines(
        self, lang: str = "en", names: Sequence[str] | None = None
    ) -> tuple[tuple[str, ...], ...]:
        """The names, a row for each entry, and the totals. Each is a label, then a cell a seat."""
        return (
            ("", *[seat_name(seat, names, lang) for seat in range(self.game.seats)]),
            *[(each.text(lang, names), *map(signed, each.scores)) for each in self.entries],
            (messages.TOTAL.text(lang), *map(signed, self.totals)),
        )

    def text(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Its `lines` in columns, and who deals or leads next."""
        rows = [*self.lines(lang, names), (self._next_in_words().text(lang, names),)]
        return "\n".join(columns(rows))

    def to_dict(self) -> JsonObject:
        """The sheet, ready for JSON. `game.sheet` reads it back."""
        return {
            "format": FORMAT,
            "game": self.game.name,
            "options": self.game.rules.to_dict(),
            "entries": [each.to_dict() for each in self.entries],
            "totals": list(self.totals),
            "next": self._next(),
        }

    @staticmethod
    @abstractmethod
    def _first_table() -> T:
        """The table before the first deal."""

    @abstractmethod
    def _next(self) -> JsonObject:
        """The keywords of `deal` for the next deal."""

    @abstractmethod
    def _next_in_words(self) -> Clause:
        """The same, for players."""

    def _enter_again(self, kind: object, told: object) -> Self:
        """Make a saved entry. Each game adds its own kinds."""
        if kind != "pay":
            raise Error(f"This game has no entry of the kind {quote(kind)}.")
        return self.pay(**facts(told, ("payer", "payee", "amount", "note")))

    def _with(
        self,
        kind: str,
        told: Mapping[str, object],
        payments: Iterable[Payment],
        words: Iterable[Clause],
        table: T,
    ) -> Self:
        """The next sheet. What is `None` in `told` was not told, and is not kept."""
        if self._size == SHEET_ENTRIES:
            raise messages.SHEET_IS_FULL(limit=SHEET_ENTRIES)
        paid, kept = tuple(payments), {key: fact for key, fact in told.items() if fact is not None}
        entry = Entry(kind, paid, totals(paid, self.game.seats), kept, tuple(words))
        sums = tuple(map(add, self.totals, entry.scores))
        return type(self)(self.game, sums, table, (self, entry), self._size + 1)

    def _seat(self, name: str, seat: object) -> int:
        return told_number(name, seat, 0, self.game.seats - 1)

    def _load(self, saved: object) -> Self:
        given = mapping("sheet", saved, ("format",))
        if not _is_same(FORMAT, given["format"]):
            raise Error(f"Its format is {quote(given['format'])}, and this release reads {FORMAT}.")
        mapping("sheet", given, KEYS, ())
        if given["game"] != self.game.name:
            raise messages.OTHER_GAME(theirs=quote(given["game"]), ours=self.game.name)
        self.game.rules.check_same_as(mapping("options", given["options"]))
        if type(entries := given["entries"]) is not list:
            raise Error(f"entries must be a list, not {quote(entries)}.")
        if len(entries) > SHEET_ENTRIES:
            raise messages.SHEET_IS_FULL(limit=SHEET_ENTRIES)
        sheet = self
        for place, entry in enumerate(entries, 1):
            try:
                sheet = sheet._load_entry(entry)
            except Error as error:
                raise messages.IN_ENTRY(place=place, cause=Phrase.of(error.message)) from None
        for key, ours in {"totals": list(sheet.totals), "next": sheet._next()}.items():
            if not _is_same(ours, given[key]):
                raise messages.DOES_NOT_FOLLOW(key=key)
        return sheet

    def _load_entry(self, saved: object) -> Self:
        given = mapping("entry", saved, ("kind", "told", "payments"), ())
        sheet = self._enter_again(given["kind"], given["told"])
        assert sheet._last is not None
        if not _is_same(sheet._last[1].to_dict()["payments"], given["payments"]):
            raise messages.DOES_NOT_FOLLOW(key="payments")
        return sheet

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BaseSheet):
            return NotImplemented
        is_alike = (self.game, self.totals) == (other.game, other.totals)
        return is_alike and self.entries == other.entries

    def __hash__(self) -> int:
        return hash((self.game, self.totals, self._size))

    def __reduce__(self) -> tuple[object, ...]:
        return self.start, (self.game, self.to_dict())

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        size = "1 entry" if self._size == 1 else f"{self._size} entries"
        return short_repr(f"{self.game.name} sheet: {size}, totals {self.totals}")


def facts(told: object, required: Sequence[str] = (), optional: Sequence[str] = ()) -> JsonObject:
    """A copy of what a saved entry was told, which has only these keys."""
    return dict(mapping("facts", told, required, optional))


def by_seat(name: str, saved: object, seats: int) -> dict[int, Any]:
    """A mapping from seats, whose keys JSON has turned into text."""
    given = mapping(name, saved, optional=[str(seat) for seat in range(seats)])
    return {int(seat): value for seat, value in given.items()}


def _is_same(ours: object, theirs: object) -> bool:
    """Whether two JSON values are equal, where `True` is not 1."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours.keys() == theirs.keys() and all(_is_same(ours[k], theirs[k]) for k in ours)
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(_is_same, ours, theirs))
    return type(ours) is type(theirs) and ours == theirs
