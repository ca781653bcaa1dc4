"""What the games share to make a view again from its JSON. An error names the key and the cause.

A reader takes the plain facts from the JSON, and lays them out as a table. The rules then give that
table's view, and `confirm` compares it with the JSON. So whatever follows from the facts, such as
the legal actions or a score, is worked out again and never believed.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from cardrules.core.cards import C, Kinds
from cardrules.core.checks import flag, number
from cardrules.core.errors import Error, quote
from cardrules.core.options import Rules
from cardrules.core.serialise import Plain
from cardrules.core.snapshots import Fault
from cardrules.core.state import A, Position

T = TypeVar("T")
V = TypeVar("V", bound=Plain)

_LAST_PROMPT = 2 * 10**18
_LONGEST_LIST = 200
"""More than any deck has cards, and than any deal has payments."""
_WORDING = frozenset({"message", "name", "lines"})
"""The keys that hold words for players, which any release may change."""
_KEYS_IN_A_VIEW = {"hands": "hand_sizes", "stock": "stock_size", "careless": "passed"}
_KEYS_IN_A_VIEW |= {"replacement": "way", "bonus_replacement": "way"}
"""A fault names a key of a snapshot. These have another name in a view."""


def impossible(key: str, cause: object) -> Error:
    """The error for a view that no deal could show."""
    return Error(f'No deal could show this view, because of "{key}": {cause}')


def check_possible(faults: Iterable[Fault]) -> None:
    """Raise the error for the first reason why no deal could reach the table of a view."""
    for key, cause in faults:
        raise impossible(_KEYS_IN_A_VIEW.get(key, key), cause)


def part(value: object, key: str, read: Callable[[object], T]) -> T:
    """One key of a JSON object inside a view."""
    if not isinstance(value, Mapping) or key not in value:
        raise Error(f'Expected a JSON object with "{key}".')
    try:
        return read(value[key])
    except Error as error:
        raise Error(f'In "{key}": {error}') from None


def items(value: object, read: Callable[[object], T], most: int = _LONGEST_LIST) -> tuple[T, ...]:
    """A list of any length, up to `most`."""
    if not isinstance(value, (list, tuple)):
        raise Error(f"Expected a list, not {quote(value)}.")
    if len(value) > most:
        raise Error(f"The list has {len(value):,} entries, and the most is {most:,}.")
    return tuple(map(read, value))


def as_flag(value: object) -> bool:
    """True or false."""
    return flag("It", value)


class Reader:
    """Reads the keys of one view. Keys that nobody asks for are ignored."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, Mapping):
            raise Error(f"A view is read from the dict that its to_dict() gave, not {quote(data)}.")
        self._data: Mapping[object, object] = data

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def read(self, key: str, read: Callable[[object], T]) -> T:
        """The value, as `read` reads it."""
        if key not in self._data:
            raise impossible(key, "It is missing.")
        try:
            return read(self._data[key])
        except Error as error:
            raise impossible(key, error) from None

    def optional(self, key: str, read: Callable[[object], T]) -> T | None:
        """The same, for a key that may be null."""
        return self.read(key, lambda value: None if value is None else read(value))

    def items(self, key: str, read: Callable[[object], T]) -> tuple[T, ...]:
        """A key that is a list."""
        return self.read(key, lambda value: items(value, read))

    def agrees(self, key: str, ours: object) -> bool:
        """Whether a key holds this JSON."""
        return self.read(key, lambda theirs: _difference(key, ours, theirs)) is None

    def confirm(self, view: V) -> V:
        """The view that the rules gave, once it is clear that the JSON says the same."""
        for key, ours in view.to_dict().items():
            if difference := _difference(key, ours, self.read(key, lambda theirs: theirs)):
                raise impossible(key, difference)
        return view


class DealReader(Reader, Generic[C]):
    """Reads the view of one deal, of one game under known rules."""

    def __init__(self, data: object, game: str, rules: Rules, seats: int, kinds: Kinds[C]) -> None:
        super().__init__(data)
        self._seats, self._kinds = seats, kinds
        if "deal" in self and "game" not in self:
            raise Error("This is the view of a match. Read it with cardrules.read_view.")
        if not self.agrees("game", game):
            raise impossible("game", f'It is {self.read("game", quote)}, and this is "{game}".')
        self.read("rules", lambda theirs: _check_rules(rules, theirs))

    def prompt(self) -> int:
        """The number of the open decision."""
        return self.read("prompt", lambda value: number("It", value, 0, _LAST_PROMPT))

    def is_over(self, turn: int | None) -> bool:
        """Whether the deal has ended. Then it has an outcome, and no turn."""
        has_outcome = self.optional("outcome", lambda it: part(it, "hands", quote)) is not None
        if has_outcome != (turn is None):
            raise impossible("turn", 'A view has either a turn or an "outcome".')
        return turn is None

    def each(self, key: str, read: Callable[[object], T]) -> tuple[T, ...]:
        """A key with one entry a seat."""
        return self.read(key, lambda value: self.as_each(value, read))

    def scores(self, read: Callable[[object], T]) -> dict[int, T]:
        """What `read` finds in each score of the outcome, by seat."""

        def found(hands: object) -> dict[int, T]:
            scores = enumerate(self.as_each(hands, lambda score: score))
            return {seat: read(score) for seat, score in scores if score is not None}

        return self.read("outcome", lambda outcome: part(outcome, "hands", found))

    def payer_for(self, reason: str) -> int | None:
        """The first seat that pays for this reason in the outcome, if any does."""

        def payer(payment: object) -> int | None:
            is_wanted = part(payment, "reason", lambda given: given == reason)
            return part(payment, "payer", self.as_seat) if is_wanted else None

        payers = self.read("outcome", lambda it: part(it, "payments", lambda it: items(it, payer)))
        return next((seat for seat in payers if seat is not None), None)

    def answer(self, parse: Callable[[object], A]) -> A | None:
        """The seat's own sealed answer."""
        return self.optional("answer", lambda action: part(action, "text", parse))

    def legal_actions(
        self, position: Position[A], seat: int | None, answer: A | None = None
    ) -> tuple[A, ...]:
        """What the rules let this seat do. A deal that its match has voided lists nothing."""
        is_asked = seat in position.asked
        if answer is not None:
            if seat is None or not is_asked or len(position.asked) == 1:
                raise impossible("answer", "This seat is offered no card.")
            if refusal := position.judge(seat, answer):
                raise impossible("answer", f"It is illegal ({refusal.code}): {refusal}")
        elif seat is not None and is_asked and not self.agrees("legal_actions", []):
            return position.legal(seat)
        return ()

    def as_each(self, value: object, read: Callable[[object], T]) -> tuple[T, ...]:
        """A list with one entry a seat."""
        entries = items(value, read, self._seats)
        if len(entries) != self._seats:
            raise Error(f"It needs an entry for each of {self._seats} seats.")
        return entries

    def as_seat(self, value: object) -> int:
        """One seat's number."""
        return number("A seat", value, 0, self._seats - 1)

    def as_count(self, value: object) -> int:
        """A number of cards."""
        return number("A count", value, 0, _LONGEST_LIST)

    def as_card(self, value: object) -> C:
        """One card, exactly as `str` writes it."""
        if type(value) is not str or value not in self._kinds.named:
            raise Error(f"Expected a card of this game, not {quote(value)}.")
        return self._kinds.named[value]

    def as_cards(self, value: object) -> tuple[C, ...]:
        """A list of cards."""
        return items(value, self.as_card)

    def as_kinds(self, value: object) -> tuple[C, ...]:
        """A list of cards that has each only once, in order."""
        return tuple(sorted(set(self.as_cards(value))))


def unseen_cards(deck: Sequence[C], piles: Mapping[str, Iterable[C | None]]) -> list[C]:
    """The deck without these piles. Raises `Error`, under its key, for a pile with one too many."""
    left = Counter(deck)
    for key, pile in piles.items():
        for card in filter(None, pile):
            if not left[card]:
                raise impossible(key, f"The deck has {deck.count(card)} of {card}, and no more.")
            left[card] -= 1
    return list(left.elements())


def check_hand_sizes(sizes: Sequence[int], hands: Mapping[int, Sequence[object]]) -> None:
    """The hands that are shown must be as long as the view says."""
    for seat, hand in hands.items():
        if len(hand) != sizes[seat]:
            cause = f'It gives seat {seat} {sizes[seat]} cards, and its "hand" shows {len(hand)}.'
            raise impossible("hand_sizes", cause)


def without(cards: Iterable[C], taken: Iterable[C]) -> tuple[C, ...]:
    """The cards of a score, less some that must be among them."""
    left = Counter(cards)
    left.subtract(taken)
    if min(left.values(), default=0) < 0:
        raise impossible("outcome", "A score lacks its winning card, or a set of its seat.")
    return tuple(sorted(left.elements()))


def _check_rules(rules: Rules, theirs: object) -> None:
    """Elsewhere an unknown key is ignored. An unknown house rule could change any ruling."""
    ours = rules.to_dict()
    for name, value in ours.items():
        given = part(theirs, name, lambda given: given)
        if _difference(name, value, given) or (isinstance(given, Mapping) and given != value):
            raise Error(f'It is from a table with other house rules: "{name}" is {value!r} here.')
    for name in theirs if isinstance(theirs, Mapping) else ():
        if name not in ours:
            raise Error(f"This release doesn't know the house rule {quote(name)}.")


def _difference(path: str, ours: object, theirs: object) -> str | None:
    """Where their JSON first departs from ours. It follows ours, so theirs can't make it slow."""
    if isinstance(ours, dict) and isinstance(theirs, Mapping):
        for key, value in ours.items():
            if key in _WORDING:
                continue
            if key not in theirs:
                return f'{path} has no "{key}".'
            if difference := _difference(f"{path}.{key}", value, theirs[key]):
                return difference
    elif isinstance(ours, list) and isinstance(theirs, (list, tuple)):
        if len(ours) != len(theirs):
            return f"The length of {path} is {len(theirs)}, and the rest makes it {len(ours)}."
        for place, value in enumerate(ours):
            if difference := _difference(f"{path}[{place}]", value, theirs[place]):
                return difference
    elif type(ours) is not type(theirs) or ours != theirs:
        return f"{path} is {quote(theirs)}, and the rest makes it {quote(ours)}."
    return None
