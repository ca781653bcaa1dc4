"""Advice on a move."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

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
    value: float
    """The number that it is ranked by. Higher is better. Compare it only within one list."""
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
        """The action, its value, the facts, and the message in every language."""
        message = Phrase.of(self.message).to_dict()
        return {
            "action": self.action.to_dict(),
            "value": self.value,
            "facts": self.facts,
            "message": message,
        }

    def _reason(self, lang: str) -> str:
        return _BETWEEN_SENTENCES.between(self._sentences).filled(dict(self._facts), lang)

    def __str__(self) -> str:
        return f"{self.action}: {self._reason('en')}"

    def __repr__(self) -> str:
        return f"<Hint {self}>"


class Rated(NamedTuple, Generic[A]):
    """A legal action, how good it is, and why. `best_first` makes hints of these."""

    action: A
    tier: tuple[int, ...]
    """What counts before all else, such as winning. Higher is better."""
    merit: float
    """Within a tier, higher is better."""
    sentences: Sequence[Phrase]
    facts: Mapping[str, object]
    """They fill the `{slots}` of the sentences."""
    tie_break: tuple[int, ...] = ()
    """Between moves of equal value, the lower is listed first."""


def seat_to_move(view: View) -> int:
    """The seat that is to move in this view. Raises `Error` if it has no move."""
    if view.seat is None:
        raise Error("A spectator has no move.")
    if not view.legal_actions:
        why = "it isn't asked just now" if view.outcome is None else "play is over"
        raise Error(f"Seat {view.seat} has no move: {why}.")
    return view.seat


def best_first(moves: Iterable[Rated[A]]) -> tuple[Hint[A], ...]:
    """The hints, by value. A move's value is its merit, lifted above those of all lower tiers."""
    rated = list(moves)
    tiers, merits = sorted({each.tier for each in rated}), [each.merit for each in rated]
    step = max(merits) - min(merits) + 1
    rated.sort(key=lambda each: each.tie_break)
    rated.sort(key=lambda each: (each.tier, _rounded(each.merit)), reverse=True)
    return tuple(
        Hint(action, _rounded(merit) + step * tiers.index(tier), (*sentences,), (*facts.items(),))
        for action, tier, merit, sentences, facts, _ in rated
    )


def _rounded(merit: float) -> float:
    """Equal moves must be equal, whatever the order in which their parts were added up."""
    return float(f"{merit:.10g}")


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
