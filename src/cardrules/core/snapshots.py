"""What the games' snapshots share. An error names the key and the cause."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from cardrules.core.cards import C
from cardrules.core.errors import Error, quote
from cardrules.core.limits import OPTION_ITEMS
from cardrules.core.options import flag, listed, mapping, number
from cardrules.core.rules import Preset, Rules
from cardrules.core.shuffling import Seed, shuffled
from cardrules.core.table import ClaimTable
from cardrules.core.view import View

T = TypeVar("T")

Fault: TypeAlias = tuple[str, str]
"""A key of a snapshot, and why no deal could show its value."""

FORMAT = 2
"""In format 1, a key that is left out is empty."""

COMMON_KEYS = {
    "format": "The version of this format.",
    "game": "The name of the game.",
    "options": "The house rules, as the keywords of cardrules.game.",
    "hands": "Each seat's cards, with any declared sets in brackets, oldest first.",
    "turn": "The seat that is to move, or whose card is on offer.",
    "prompt": "The number of the open decision.",
    "answers": "Each seat's sealed answer to the offer, or null.",
}

CLAIM_KEYS = COMMON_KEYS | {
    "discards": "Each seat's cards that nobody claimed, oldest first.",
    "stock": "The cards in drawing order. Or give a seed, which deals those named nowhere.",
    "dealer": "The seat that dealt.",
}

_NEVER_NULL = ("format", "game", "options", "hands", "turn")
_REFUSED = "The snapshot can't be resumed"


def impossible(key: str, cause: object) -> Error:
    """The error for a snapshot that no deal could show."""
    return Error(f'{_REFUSED}, because of "{key}": {cause}')


def of_a_view(error: Error) -> Error:
    """The same error, where the snapshot was guessed from a view."""
    return Error(str(error).replace(_REFUSED, "No deal could show this view", 1))


class Reader:
    """Reads the values of one snapshot. `key in reader` is true for a null value too."""

    def __init__(self, snapshot: object, seats: int) -> None:
        given = dict(snapshot) if isinstance(snapshot, Mapping) else snapshot
        self._values = mapping("snapshot", given)
        self._seats = seats

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def has(self, key: str) -> bool:
        """Whether the key is given, and is not null."""
        return self._values.get(key) is not None

    def check_game(self, name: str, rules: Rules, presets: Mapping[str, Preset]) -> None:
        """Refuse a snapshot that says that it is of a later format, another game or other rules."""
        self.read("format", _format)
        game = self._values.get("game")
        if game is not None and not (isinstance(game, str) and game == name):
            raise impossible("game", f'It is {quote(game)}, and this game is "{name}".')
        self.read("options", lambda options: _check_options(options, rules, presets))

    def check_keys(
        self, keys: Mapping[str, str], required: Iterable[str], needed: Iterable[str]
    ) -> None:
        """Refuse an unknown key, and list all that are missing. Only a `needed` one may be null."""
        mapping("snapshot", self._values, optional=keys)
        wanted = {"hands", "turn", *required, *(() if self._values.get("format") == 1 else needed)}
        if missing := wanted - self._values.keys():
            lines = "".join(f' "{key}": {line}' for key, line in keys.items() if key in missing)
            raise Error(f"{_REFUSED} without these keys (null, false or [] says none).{lines}")
        for key in (*_NEVER_NULL, *required):
            if key in self and not self.has(key):
                raise impossible(key, "It can't be null.")

    def read(self, key: str, read: Callable[[Any], T], default: Any = None) -> T:
        """The value as `read` reads it, or `default` where it is null or left out."""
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


def _format(version: object) -> None:
    if type(version) not in (int, float) or version not in (1, FORMAT):
        raise Error(f"It is {quote(version)}, and this release reads 1 and {FORMAT}.")


def _check_options(options: object, rules: Rules, presets: Mapping[str, Preset]) -> None:
    given, ours = mapping("value", options), rules.to_dict()
    if given == ours:
        return
    theirs = type(rules)._of(presets, given).to_dict()
    if changed := [name for name in ours if theirs[name] != ours[name]]:
        each = (f"{name} is {theirs[name]!r} there and {ours[name]!r} here" for name in changed)
        raise Error(f"It is from a table with other house rules: {'; '.join(each)}.")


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
