"""Advice on a move."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from operator import itemgetter
from typing import Generic, TypeAlias, TypeVar

from attrs import frozen

from cardrules.core import actions
from cardrules.core.cards import C, Card, Kinds
from cardrules.core.errors import Error
from cardrules.core.hands import Group
from cardrules.core.language import Phrase
from cardrules.core.protocols import Action, View
from cardrules.core.serialise import JsonObject, plain

A = TypeVar("A", bound=actions.Action[Card])
A_co = TypeVar("A_co", bound=Action, covariant=True)

WINS = Phrase("This wins the deal.", "这样就赢了。")
THEN_DISCARD = Phrase("Then discard {discard}.", "然后打{discard}。")
_BETWEEN_SENTENCES = Phrase(" ", "")


@frozen(repr=False)
class Hint(Generic[A_co]):
    """A legal action, and what it leads to. It holds only what the seat may know."""

    action: A_co
    _sentences: tuple[Phrase, ...]
    _facts: tuple[tuple[str, object], ...]

    @property
    def facts(self) -> JsonObject:
        """The figures behind the reason, ready for JSON. Each game has its own keys."""
        return {name: plain(fact) for name, fact in self._facts}

    def message(self, lang: str = "en") -> str:
        """The move and the reason for it, worded for the player."""
        move = self.action
        named = move.sentence(lang) if isinstance(move, actions.Action) else f"{move}."
        return _BETWEEN_SENTENCES.text(lang).join([named, self._reason(lang)])

    def to_dict(self) -> JsonObject:
        """The action, the facts, and the message in every language."""
        message = Phrase.of(self.message).to_dict()
        return {"action": self.action.to_dict(), "facts": self.facts, "message": message}

    def _reason(self, lang: str) -> str:
        return _BETWEEN_SENTENCES.between(self._sentences).filled(dict(self._facts), lang)

    def __str__(self) -> str:
        return f"{self.action}: {self._reason('en')}"

    def __repr__(self) -> str:
        return f"<Hint {self}>"


Weighed: TypeAlias = tuple[tuple[float, ...], Hint[A]]
"""A hint, after a key that is lower for the better move."""


def hint(action: A, *sentences: Phrase, **facts: object) -> Hint[A]:
    """A hint whose facts fill the `{slots}` of its sentences."""
    return Hint(action, sentences, tuple(facts.items()))


def seat_to_move(view: View) -> int:
    """The seat that is to move in this view. Raises `Error` if it has no move."""
    if view.seat is None:
        raise Error("A spectator has no move.")
    if not view.legal_actions:
        why = "it isn't asked just now" if view.outcome is None else "play is over"
        raise Error(f"Seat {view.seat} has no move: {why}.")
    return view.seat


def best_first(weighed: Iterable[Weighed[A]]) -> tuple[Hint[A], ...]:
    """The hints in the order of their keys. Equals stay in the order given."""
    return tuple(advice for _, advice in sorted(weighed, key=itemgetter(0)))


def unseen_copies(
    kinds: Kinds[C],
    hand: Iterable[C],
    offer: C | None,
    sets: Iterable[Iterable[Group[str, C]]],
    discards: Iterable[Iterable[C]],
) -> dict[C, int]:
    """For each kind of card, the copies that are neither in this hand nor face up on the table."""
    laid = (group.cards for group in chain(*sets))
    seen = Counter(chain(hand, [offer], *laid, *discards))
    return {card: kinds.copies - seen[card] for card in kinds.all}
