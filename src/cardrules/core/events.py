"""What has happened in a deal.

A deal's log is `bytes`, which is small and quick to extend. An entry is its kind, its seat, its
number of cards, and the index of each card. The top bit of the kind marks cards that only that
seat may see.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Generic, TypeAlias, TypeVar

from attrs import field, frozen

from cardrules.core.cards import C, Card, Kinds
from cardrules.core.errors import Error, quote
from cardrules.core.language import Phrase
from cardrules.core.outcomes import Payment
from cardrules.core.printing import short_repr
from cardrules.core.seats import seat_name
from cardrules.core.serialise import JsonObject, Value

Log: TypeAlias = bytes
Card_co = TypeVar("Card_co", covariant=True)

_SECRET = 0x80
_NOBODY = 0xFF

_UNSEEN = Phrase("{count} unseen", "{count}张暗牌")
CLAIM_EVENTS = {
    "discard": Phrase("{who} discards {cards}", "{who}打 {cards}"),
    "unclaimed": Phrase("Nobody claims {cards}", "{cards} 没有人要"),
    "pung": Phrase("{who} pungs {cards}", "{who}碰 {cards}"),
    "win": Phrase("{who} wins", "{who}胡了"),
}
"""The kinds of event that every game with claims has."""


@frozen(repr=False)
class Event(Value, Generic[Card_co]):
    """One thing that happened, as one seat may know it."""

    number: int
    """Its place in the deal, from 0. It is the same for every seat."""
    kind: str
    seat: int | None
    """Who did it, or `None` for the table itself."""
    cards: tuple[Card_co, ...]
    """The cards it involves. Empty where they are hidden from this seat."""
    size: int
    """How many cards it involves, hidden or not."""
    _wording: Phrase
    payment: Payment | None = field(default=None, kw_only=True)
    """The payment that it tells of, if it is one that is made during play."""

    def message(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """The event in a few words. `names` has one name for each seat."""
        facts = {"who": seat_name(self.seat, names, lang), "cards": self._cards_in_words()}
        if paid := self.payment:
            payee = seat_name(paid.payee, names, lang)
            facts |= {"payee": payee, "amount": paid.amount, "why": paid.message(lang)}
        return self._wording.filled(facts, lang)

    def to_dict(self) -> JsonObject:
        """The event, with its message in every language."""
        return Value.to_dict(self) | {"message": Phrase.of(self.message).to_dict()}

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return short_repr(f"Event {self.number} {self.kind}: {self}")

    def _cards_in_words(self) -> object:
        if not self.cards:
            return _UNSEEN.fill({"count": self.size})
        if isinstance(first := self.cards[0], Card):
            return Phrase.of(lambda lang: first.kinds.say(self.cards, lang))
        return self.cards


def first_event(since: object) -> int:
    """Check the `since` of `events`."""
    if type(since) is not int or since < 0:
        raise Error(f"since must be an event's number, 0 or more, not {quote(since)}.")
    return since


class Journal(Generic[C]):
    """Writes and reads one game's log."""

    def __init__(self, kinds: Kinds[C], **wordings: Phrase) -> None:
        """Each keyword is a kind of event, with its wording. Every game has `deal` and `end`."""
        self.kinds = kinds
        self._wordings = [
            ("deal", Phrase("{who} is dealt {cards}", "{who}起手 {cards}")),
            ("end", Phrase("The deal ends", "本局结束")),
            *wordings.items(),
        ]
        self._codes = {kind: code for code, (kind, _) in enumerate(self._wordings)}
        self.entry = lru_cache(maxsize=2048)(self._entry)
        """Gives the entry, of a kind, a seat and cards, that everyone sees."""
        self.secret = lru_cache(maxsize=512)(self._secret)
        """Gives the entry whose cards only its seat sees."""

    def _entry(self, kind: str, seat: int | None = None, cards: tuple[Card, ...] = ()) -> Log:
        actor = _NOBODY if seat is None else seat
        return bytes([self._codes[kind], actor, len(cards), *[card.index for card in cards]])

    def _secret(self, kind: str, seat: int, cards: Sequence[Card]) -> Log:
        code = self._codes[kind] | _SECRET
        return bytes([code, seat, len(cards), *[card.index for card in cards]])

    def dealing(self, hands: Sequence[Sequence[Card]]) -> Log:
        """The entries that open a deal."""
        return b"".join([self._secret("deal", seat, hand) for seat, hand in enumerate(hands)])

    def events(
        self, log: Log, viewer: int | None, since: int, payments: Sequence[Payment] = ()
    ) -> tuple[Event[C], ...]:
        """The log from event number `since`, as `viewer` may know it.

        `payments` are those that its entries of the kind `payment` tell of, in order.
        """
        events, first, unread = [], first_event(since), iter(payments)
        number = start = 0
        while start < len(log):
            code, seat, size = log[start : start + 3]
            kind, wording = self._wordings[code & ~_SECRET]
            paid = next(unread) if kind == "payment" else None
            start += 3 + size
            if number >= first:
                hidden = code & _SECRET and seat != viewer
                indexes = b"" if hidden else log[start - size : start]
                cards = tuple([self.kinds.all[index] for index in indexes])
                actor = None if seat == _NOBODY else seat
                events.append(Event(number, kind, actor, cards, size, wording, payment=paid))
            number += 1
        return tuple(events)
