"""Advice on a move, and the views that give it."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from operator import itemgetter
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from attrs import frozen

from cardrules.core.cards import C, Kinds
from cardrules.core.errors import Error
from cardrules.core.hands import Group
from cardrules.core.language import Phrase, say
from cardrules.core.protocols import Action, View
from cardrules.core.values import plain

A = TypeVar("A", bound=Action)
A_co = TypeVar("A_co", bound=Action, covariant=True)

WINS = Phrase("This wins the deal.", "这样就赢了。")
THEN_DISCARD = Phrase("Then discard {discard}.", "然后打{discard}。")


@frozen(repr=False)
class Hint(Generic[A_co]):
    """A legal action, and what it leads to. It holds only what the seat may know."""

    action: A_co
    _sentences: tuple[Phrase, ...]
    _facts: tuple[tuple[str, object], ...]

    @property
    def facts(self) -> dict[str, Any]:
        """The figures behind the reason, ready for JSON. Each game has its own keys."""
        return {name: plain(fact) for name, fact in self._facts}

    def message(self, lang: str = "en") -> str:
        """The move and the reason for it, worded for the player."""
        return self._message().text(lang)

    def to_dict(self) -> dict[str, Any]:
        """The action, the facts and the message in both languages."""
        message = plain(self._message())
        return {"action": plain(self.action), "facts": self.facts, "message": message}

    def _message(self) -> Phrase:
        return _joined([_named(self.action), self._reason()])

    def _reason(self) -> Phrase:
        return _joined([sentence.fill(dict(self._facts)) for sentence in self._sentences])

    def __str__(self) -> str:
        return f"{self.action}: {self._reason().en}"

    def __repr__(self) -> str:
        return f"<Hint {self}>"


def _named(action: Action) -> Phrase:
    """A move as a sentence. One that lays down several groups names each."""
    groups = getattr(action, "groups", [action.cards])
    english = f"{action.kind.title()} {'; '.join([say(cards, 'en') for cards in groups])}"
    chinese = action.text("zh").replace(", ", "，").replace(" ", "", 1)
    return Phrase(f"{english.rstrip()}.", f"{chinese}。")


def _joined(sentences: list[Phrase]) -> Phrase:
    return Phrase(" ".join(each.en for each in sentences), "".join(each.zh for each in sentences))


Weighed: TypeAlias = tuple[tuple[float, ...], Hint[A]]
"""A hint, after a key that is lower for the better move."""


class Advised(View[A_co], Protocol[A_co]):
    """A view that gives hints."""

    def hints(self) -> tuple[Hint[A_co], ...]:
        """Every legal action, the best first. Raises `Error` for a seat that has no move."""


def hint(action: A, *sentences: Phrase, **facts: object) -> Hint[A]:
    """A hint whose facts fill the `{slots}` of its sentences."""
    return Hint(action, sentences, tuple(facts.items()))


def mover(view: View[Any]) -> int:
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
    sets: Iterable[Iterable[Group[Any, C]]],
    discards: Iterable[Iterable[C]],
) -> dict[C, int]:
    """For each kind of card, the copies that are neither in this hand nor face up on the table."""
    laid = (group.cards for group in chain(*sets))
    seen = Counter(chain(hand, [offer], *laid, *discards))
    return {card: kinds.copies - seen[card] for card in kinds.all}
