"""What one seat may know of a deal of Big Two."""

from typing import Any

from attrs import frozen

from cardrules.bigtwo.actions import Action
from cardrules.bigtwo.cards import Card
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import Rules
from cardrules.bigtwo.scoring import Score
from cardrules.core import view as core


@frozen(kw_only=True)
class View(core.View[Rules, Card, Action, Score]):
    """What one seat, or a spectator, may know."""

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


def view_of(position: Position, seat: int | None, **common: Any) -> View:
    """List what `seat` is shown."""
    return View(
        **common,
        rules=position.rules,
        seat=seat,
        hand=() if seat is None else position.ranking.sort(position.hands[seat]),
        played=position.played,
        table=position.table,
        table_seat=position.table_seat,
        passed=tuple(sorted(position.passed)),
        must_include=position.must_include if seat in position.asked else None,
        spare=position.spare[1] if position.spare else None,
        spare_seat=position.spare[0] if position.spare else None,
    )
