"""Advice on a move, and the views that give it."""

from typing import Any, Generic, Protocol, TypeVar

from attrs import frozen

from cardrules.core.errors import Error
from cardrules.core.language import Lang, Phrase
from cardrules.core.protocols import Action, View
from cardrules.core.values import plain

A = TypeVar("A", bound=Action)
A_co = TypeVar("A_co", bound=Action, covariant=True)

WINS = Phrase("This wins the deal.", "这样就赢了。")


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

    def message(self, lang: Lang = "en") -> str:
        """The reason, worded for the player."""
        return self._reason().text(lang)

    def to_dict(self) -> dict[str, Any]:
        """The action, the facts and the message in both languages."""
        return {"action": plain(self.action), "facts": self.facts, "message": plain(self._reason())}

    def _reason(self) -> Phrase:
        filled = [sentence.fill(dict(self._facts)) for sentence in self._sentences]
        return Phrase(" ".join(each.en for each in filled), "".join(each.zh for each in filled))

    def __str__(self) -> str:
        return f"{self.action}: {self.message()}"

    def __repr__(self) -> str:
        return f"<Hint {self}>"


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
