"""What one seat may know of a deal of Big Two."""

from typing import TYPE_CHECKING

from attrs import frozen

from cardrules.bigtwo.actions import Action
from cardrules.bigtwo.cards import Card
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.messages import JOURNAL
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import Rules
from cardrules.bigtwo.scoring import Score
from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.values import Value

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout


@frozen(kw_only=True)
class View(Value, Pictured):
    """What one seat, or a spectator, may know."""

    game: str = "bigtwo"
    rules: Rules
    seat: int | None
    prompt: int
    hand: tuple[Card, ...]
    """Low to high, in the rules' suit order."""
    legal_actions: tuple[Action, ...]
    outcome: Outcome[Score] | None
    turn: int | None
    """Whose turn it is, or `None` at the end."""
    hand_sizes: tuple[int, ...]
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

    def hints(self) -> "tuple[Hint[Action], ...]":
        """The legal actions, best first, each with a reason. Raises `Error` if there are none."""
        from cardrules.bigtwo.hints import hints  # A referee never loads this.

        return hints(self)

    def layout(self) -> "Layout":
        """The table as this seat sees it, in terms that need no knowledge of the game."""
        from cardrules.bigtwo.layout import layout  # A referee never loads this.

        return layout(self)


def view_of(position: Position, seat: int | None, prompt: int, legal: tuple[Action, ...]) -> View:
    """List what `seat` is shown."""
    plays = [event for event in JOURNAL.events(position.log, None, 0) if event.kind == "play"]
    return View(
        rules=position.turn.rules,
        seat=seat,
        prompt=prompt,
        hand=() if seat is None else position.turn.ranking.sort(position.hands[seat]),
        legal_actions=legal,
        outcome=position.outcome,
        turn=position.asked[0] if position.asked else None,
        hand_sizes=tuple(hand.bit_count() for hand in position.hands),
        played=tuple(
            tuple(card for play in plays if play.seat == player for card in play.cards)
            for player in range(position.turn.rules.seats)
        ),
        table=position.turn.table,
        table_seat=position.table_seat,
        passed=tuple(sorted(position.passed)),
        must_include=position.turn.must_include if seat in position.asked else None,
    )
