"""What one seat may know of a deal of Erqishi."""

from typing import TYPE_CHECKING

from attrs import frozen

from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.printing import view_repr
from cardrules.core.refusals import Refusal
from cardrules.core.serialise import (
    JsonObject,
    Value,
    dicts,
    notations,
    rows_of_dicts,
    rows_of_notations,
)
from cardrules.core.values import with_fields
from cardrules.erqishi.actions import Action
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.combinations import Group, locked
from cardrules.erqishi.options import Rules
from cardrules.erqishi.position import Position
from cardrules.erqishi.scoring import Score

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout


@frozen(kw_only=True, repr=False, slots=False)
class View(Value, Pictured):
    """What one seat, or a spectator, may know. Its `hand` has the locked cards too."""

    rules: Rules
    seat: int | None
    prompt: int
    hand: tuple[Card, ...]
    """The seat's own concealed cards, low to high."""
    legal_actions: tuple[Action, ...]
    outcome: Outcome[Score] | None
    turn: int | None
    """The seat that is to move, or whose card is on offer. `None` at the end."""
    hand_sizes: tuple[int, ...]
    """How many concealed cards each seat has."""
    offer: Card | None
    """The card on offer."""
    answer: Action | None
    """This seat's own sealed answer to the offer."""
    sets: tuple[tuple[Group, ...], ...]
    """Each seat's declared sets."""
    discards: tuple[tuple[Card, ...], ...]
    """The cards that nobody claimed, oldest first, under the seat that offered each."""
    stock_size: int
    dealer: int
    game: str = "erqishi"
    flipped: bool
    """Whether the card on offer was flipped from the stock."""
    locked: tuple[Group, ...]
    """This seat's kans and guns."""
    banned: tuple[Card, ...]
    """What this seat may not discard just now."""
    passed_eats: tuple[Card, ...]
    """What this seat may not eat for the rest of the deal."""
    passed_pungs: tuple[Card, ...]
    """What this seat may not pung, under `pass_bars_pung`."""
    piao: bool = False
    """Whether this seat was dealt no hu."""

    def check(self, action: Action | str) -> Refusal | None:
        """What `state.check` says to this move from this seat. No typed text makes it raise."""
        from cardrules.erqishi.view_checking import check

        return check(self, action)

    def hints(self) -> "tuple[Hint[Action], ...]":
        """The legal actions, best first, each with a reason. Raises `Error` if there are none."""
        from cardrules.erqishi.hints.advice import hints

        return hints(self)

    def layout(self) -> "Layout":
        """The table, as labelled rows of cards."""
        from cardrules.erqishi.drawing import table_layout

        return table_layout(self)

    def to_dict(self) -> JsonObject:
        """This value as dicts, lists, strings and numbers, ready for JSON."""
        if type(self) is not View:  # A subclass may have more fields.
            return Value.to_dict(self)
        return {  # The same as `Value.to_dict`, but quicker. A server asks after every move.
            "rules": self.rules.to_dict(),
            "seat": self.seat,
            "prompt": self.prompt,
            "hand": notations(self.hand),
            "legal_actions": dicts(self.legal_actions),
            "outcome": self.outcome and self.outcome.to_dict(),
            "turn": self.turn,
            "hand_sizes": list(self.hand_sizes),
            "offer": self.offer and self.offer.notation,
            "answer": self.answer and self.answer.to_dict(),
            "sets": rows_of_dicts(self.sets),
            "discards": rows_of_notations(self.discards),
            "stock_size": self.stock_size,
            "dealer": self.dealer,
            "game": self.game,
            "flipped": self.flipped,
            "locked": dicts(self.locked),
            "banned": notations(self.banned),
            "passed_eats": notations(self.passed_eats),
            "passed_pungs": notations(self.passed_pungs),
            "piao": self.piao,
        }

    def __str__(self) -> str:
        return self.layout().text()

    def __repr__(self) -> str:
        return view_repr(self.game, self.seat, self.prompt, CARDS.write(self.hand))


def view_of(
    position: Position,
    seat: int | None,
    prompt: int,
    legal: tuple[Action, ...],
    answer: Action | None,
) -> View:
    """What `seat` is shown."""
    return own_view(public_view(position, prompt), position, seat, legal, answer)


def public_view(position: Position, prompt: int) -> View:
    """List what everyone is shown. This is a spectator's view."""
    offer = position.offer if position.asked else None
    return View(
        rules=position.rules,
        seat=None,
        prompt=prompt,
        hand=(),
        legal_actions=(),
        outcome=position.outcome,
        turn=position.turn if position.asked else None,
        hand_sizes=tuple(map(CARDS.size, position.hands)),
        offer=offer,
        answer=None,
        sets=position.sets,
        discards=position.discards,
        stock_size=len(position.stock),
        dealer=position.dealer,
        flipped=offer is not None and position.flipped,
        locked=(),
        banned=(),
        passed_eats=(),
        passed_pungs=(),
    )


def own_view(
    public: View,
    position: Position,
    seat: int | None,
    legal: tuple[Action, ...],
    answer: Action | None,
) -> View:
    """The public view, and what only `seat` is shown."""
    if seat is None:
        return public
    return with_fields(
        public,
        seat=seat,
        hand=CARDS.unpack(position.hands[seat]),
        legal_actions=legal,
        answer=answer,
        locked=locked(position.hands[seat]),
        banned=CARDS.unpack(position.banned) if seat == position.turn else (),
        passed_eats=CARDS.unpack(position.passed_eats[seat]),
        passed_pungs=CARDS.unpack(position.passed_pungs[seat]),
        piao=position.piao[seat],
    )
