"""What one seat may know of a deal of Big Two."""

from typing import TYPE_CHECKING

from attrs import frozen

from cardrules.bigtwo.actions import Action
from cardrules.bigtwo.cards import CARDS, Card
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.scoring import Score
from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.printing import view_repr
from cardrules.core.refusals import Refusal
from cardrules.core.serialise import JsonObject, Value, dicts, notations, rows_of_notations
from cardrules.core.values import with_fields

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout


@frozen(kw_only=True, repr=False, slots=False)
class View(Value, Pictured):
    """What one seat, or a spectator, may know."""

    rules: Rules
    seat: int | None
    prompt: int
    hand: tuple[Card, ...]
    """The seat's own concealed cards, low to high."""
    legal_actions: tuple[Action, ...]
    outcome: Outcome[Score] | None
    turn: int | None
    """The seat that is to move. `None` at the end."""
    hand_sizes: tuple[int, ...]
    """How many concealed cards each seat has."""
    game: str = "bigtwo"
    played: tuple[tuple[Card, ...], ...]
    """The cards that each seat has played, in the order played."""
    table: Combination | None
    """The play to beat, or `None` on a lead. At the end, the winning play."""
    table_seat: int | None
    """Who made that play."""
    passed: tuple[int, ...]
    """The seats that have passed since that play or, with `pass_locks`, in this trick."""
    must_include: Card | None
    """The card that this seat must open with."""
    spare: Card | None = None
    """The card that was left over and shown, under `spare_card`."""
    spare_seat: int | None = None
    """The seat that was given it."""

    def check(self, action: Action | str) -> Refusal | None:
        """What `state.check` says to this move from this seat. No typed text makes it raise."""
        from cardrules.bigtwo.view_checking import check

        return check(self, action)

    def hints(self) -> "tuple[Hint[Action], ...]":
        """The legal actions, best first, each with a reason. Raises `Error` if there are none."""
        from cardrules.bigtwo.hints.advice import hints

        return hints(self)

    def layout(self) -> "Layout":
        """The table, as labelled rows of cards."""
        from cardrules.bigtwo.drawing import table_layout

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
            "game": self.game,
            "played": rows_of_notations(self.played),
            "table": self.table and self.table.to_dict(),
            "table_seat": self.table_seat,
            "passed": list(self.passed),
            "must_include": self.must_include and self.must_include.notation,
            "spare": self.spare and self.spare.notation,
            "spare_seat": self.spare_seat,
        }

    def __str__(self) -> str:
        return self.layout().text()

    def __repr__(self) -> str:
        return view_repr(self.game, self.seat, self.prompt, CARDS.write(self.hand))


def view_of(position: Position, seat: int | None, prompt: int, legal: tuple[Action, ...]) -> View:
    """What `seat` is shown."""
    return own_view(public_view(position, prompt), position, seat, legal)


def public_view(position: Position, prompt: int) -> View:
    """List what everyone is shown. This is a spectator's view."""
    return View(
        rules=position.rules,
        seat=None,
        prompt=prompt,
        hand=(),
        legal_actions=(),
        outcome=position.outcome,
        turn=position.turn if position.asked else None,
        hand_sizes=tuple(map(CARDS.size, position.hands)),
        played=position.played,
        table=position.table,
        table_seat=position.table_seat,
        passed=tuple(sorted(position.passed)),
        must_include=None,
        spare=position.spare[1] if position.spare else None,
        spare_seat=position.spare[0] if position.spare else None,
    )


def own_view(public: View, position: Position, seat: int | None, legal: tuple[Action, ...]) -> View:
    """The public view, and what only `seat` is shown."""
    if seat is None:
        return public
    return with_fields(
        public,
        seat=seat,
        hand=position.rules.ranking.sort(position.hands[seat]),
        legal_actions=legal,
        must_include=position.must_include if seat in position.asked else None,
    )
