"""What the games' snapshots share. An error names the key and the cause."""

from __future__ import annotations  # Or each call would build those of its inner functions.

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Protocol, TypeAlias, TypeVar

from cardrules.core.cards import C, Card, Kinds, Packed
from cardrules.core.checks import flag, listed, mapping, number
from cardrules.core.errors import Error, quote
from cardrules.core.hands import Group, write_hand
from cardrules.core.limits import OPTION_ITEMS
from cardrules.core.options import Rules
from cardrules.core.protocols import Action
from cardrules.core.refusals import NOT_YOUR_TURN
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed, key_of, shuffled
from cardrules.core.state import A, Position
from cardrules.core.tiles import TileKinds

D = TypeVar("D")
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
    "stock": "The cards in drawing order. Or give a seed, to deal the cards you didn't list.",
    "dealer": "The seat that dealt.",
}

_LAST_PROMPT = 10**18
_NEVER_NULL = ("format", "game", "options", "hands", "turn")
REFUSED = "The snapshot can't be resumed"


def impossible(key: str, cause: object) -> Error:
    """The error for a snapshot that no deal could show."""
    return Error(f'{REFUSED}, because of "{key}": {cause}')


class Reader:
    """Reads the values of one snapshot. `key in reader` is true for a null value too."""

    def __init__(self, snapshot: object, seats: int, seed: Seed | None) -> None:
        given = dict(snapshot) if isinstance(snapshot, Mapping) else snapshot
        self._values = mapping("snapshot", given)
        self._seats = seats
        if seed is not None:
            key_of(seed)  # A wrong seed is refused, even where no stock is dealt from it.

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def has(self, key: str) -> bool:
        """Whether the key is given, and is not null."""
        return self._values.get(key) is not None

    def check_game(
        self, name: str, rules: Rules, presets: Mapping[str, Mapping[str, object]]
    ) -> None:
        """Refuse a snapshot that says that it is of a later format, another game or other rules."""
        self.read("format", _format, None)
        game = self._values.get("game")
        if game is not None and not (isinstance(game, str) and game == name):
            raise impossible("game", f'It is {quote(game)}, and this game is "{name}".')
        self.read("options", lambda options: _check_options(options, rules, presets), None)

    def check_keys(
        self, keys: Mapping[str, str], required: Iterable[str], needed: Iterable[str]
    ) -> None:
        """Refuse an unknown key, and list all that are missing. Only a `needed` one may be null."""
        if not self._values.keys() <= keys.keys():
            mapping("snapshot", self._values, optional=keys)  # It names the key, and the nearest.
        wanted = {"hands", "turn", *required, *(() if self._values.get("format") == 1 else needed)}
        if missing := wanted - self._values.keys():
            lines = "".join(f' "{key}": {line}' for key, line in keys.items() if key in missing)
            raise Error(f"{REFUSED} without these keys (null, false or [] says none).{lines}")
        for key in (*_NEVER_NULL, *required):
            if self._values.get(key, "") is None:
                raise impossible(key, "It can't be null.")

    def read(self, key: str, read: Callable[[object], T], default: D) -> T | D:
        """The value as `read` reads it, or `default` where it is null or left out."""
        value = self._values.get(key)
        try:
            return default if value is None else read(value)
        except Error as error:
            raise impossible(key, error) from None

    def required(self, key: str, read: Callable[[object], T]) -> T:
        """A key that `check_keys` has found to be there, and not null."""
        value = self.read(key, read, None)
        assert value is not None
        return value

    def each(self, key: str, read: Callable[[object], T], default: D) -> tuple[T | D, ...]:
        """A key with one entry a seat."""

        def entries(value: object) -> tuple[T | D, ...]:
            given = listed("It", value, self._seats)
            return tuple([default if entry is None else read(entry) for entry in given])

        return self.read(key, entries, (default,) * self._seats)

    def items(
        self, key: str, read: Callable[[object], T], most: int = OPTION_ITEMS
    ) -> tuple[T, ...]:
        """A key that is a list of any length, up to `most`."""

        def entries(value: object) -> tuple[T, ...]:
            if not isinstance(value, (list, tuple)) or len(value) > most:
                raise Error(f"It must be a list, of at most {most} entries.")
            return tuple(map(read, value))

        return self.read(key, entries, ())

    def flag(self, key: str) -> bool:
        """A key that is true or false."""
        return self.read(key, _as_flag, False)

    def seat(self, key: str) -> int | None:
        """A key that is a seat, or `None` where it is left out."""
        return self.read(key, self.as_seat, None)

    def as_seat(self, value: object) -> int:
        """Check one seat's number."""
        return number("A seat", value, 0, self._seats - 1)

    def prompt(self) -> int:
        """The number of the open decision."""
        return self.read("prompt", lambda value: number("It", value, 0, _LAST_PROMPT), 0)

    def answers(
        self, position: Position[A], read: Callable[[object], A]
    ) -> tuple[tuple[int, A], ...]:
        """The seats that have answered the open decision, each with its legal answer."""
        given = enumerate(self.each("answers", read, None))
        sealed = tuple([(seat, answer) for seat, answer in given if answer is not None])
        if sealed and {seat for seat, _ in sealed} >= {*position.asked}:
            raise impossible("answers", "Every seat that is asked has answered.")
        for seat, answer in sealed:
            is_asked = seat in position.asked
            if refusal := position.judge(seat, answer) if is_asked else NOT_YOUR_TURN():
                raise impossible("answers", f"One is illegal ({refusal.code}): {refusal}")
        return sealed


def check_possible(faults: Iterable[Fault]) -> None:
    """Raise the error for the first reason why no deal could reach a position."""
    for key, cause in faults:
        raise impossible(key, cause)


def write_snapshot(
    game: str, rules: Rules, table: JsonObject, prompt: int, answers: Mapping[int, Action]
) -> JsonObject:
    """A whole snapshot, around the keys of a game's own table."""
    seats = range(len(table["hands"]))
    return {
        "format": FORMAT,
        "game": game,
        "options": rules.to_dict(),
        **table,
        "prompt": prompt,
        "answers": [str(answers[seat]) if seat in answers else None for seat in seats],
    }


def _as_flag(value: object) -> bool:
    return flag("It", value)


def _format(version: object) -> None:
    if type(version) not in (int, float) or version not in (1, FORMAT):
        raise Error(f"It is {quote(version)}, and this release reads 1 and {FORMAT}.")


def _check_options(
    options: object, rules: Rules, presets: Mapping[str, Mapping[str, object]]
) -> None:
    if (given := mapping("value", options)) != rules.to_dict():
        rules.check_same_as(rules.from_keywords(presets, given).to_dict())


class ClaimTable(Protocol[C]):
    """What the positions of the games with claims have in common."""

    hands: tuple[Packed, ...]
    turn: int
    discards: tuple[tuple[C, ...], ...]
    stock: tuple[C, ...]
    dealer: int
    offer: C | None

    @property
    def sets(self) -> tuple[tuple[Group[str, C], ...], ...]:
        """Each seat's declared sets."""

    def census(self) -> Iterable[C]:
        """Every card of the deal, counted where it now lies."""


def miscounted(table: ClaimTable[C], deck: tuple[C, ...]) -> Iterator[Fault]:
    """A kind of card that a table has too many of, under the key with the extra one, or too few."""
    counts: Counter[Card] = Counter(table.census())
    due = _copies_in(deck)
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


@cache  # There are only a few decks.
def _copies_in(deck: tuple[Card, ...]) -> Counter[Card]:
    return Counter(deck)


def unnamed(deck: Sequence[C], named: Iterable[C], seed: Seed) -> list[C]:
    """The cards of a deck that are not among those named, in the seed's order."""
    return shuffled(sorted((Counter(deck) - Counter(named)).elements()), seed)


def read_claim_table(
    snapshot: Reader, table: ClaimTable[C], deck: Sequence[C], seed: Seed | None
) -> None:
    """Read the discards, the offer and the stock onto a table that has its other cards."""
    kinds: Kinds[C] = deck[0].kinds
    table.discards = snapshot.each("discards", lambda cards: tuple(kinds.read(cards)), ())
    table.offer = snapshot.read("offer", kinds.read_one, None)
    if snapshot.has("stock"):
        table.stock = tuple(snapshot.required("stock", kinds.read))
    elif seed is None:
        raise impossible("stock", "Give it, or a seed to deal it from the cards you didn't list.")
    else:
        table.stock = tuple(unnamed(deck, table.census(), seed))


def write_claim_table(table: ClaimTable[C], kinds: TileKinds[C]) -> JsonObject:
    """The keys that the games with claims share."""
    return {
        "hands": [
            write_hand(kinds, hand, sets)
            for hand, sets in zip(table.hands, table.sets, strict=True)
        ],
        "turn": table.turn,
        "discards": [kinds.write(cards) for cards in table.discards],
        "stock": kinds.write(table.stock),
        "dealer": table.dealer,
        "offer": table.offer and str(table.offer),
    }
