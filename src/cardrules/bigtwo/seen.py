"""The table as far as one seat can see it, which is all that it takes to judge that seat's move."""

from cardrules.bigtwo.judging import is_next_on_last_card
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.view import View
from cardrules.core.cards import together


def seen_position(view: View) -> Position:
    """The position of a view, with every other seat's hand left empty."""
    turn, sizes = view.turn or 0, view.hand_sizes
    is_watched = view.rules.last_card != "free"
    return Position(
        rules=view.rules,
        hands=tuple([together(view.hand) * (seat == view.seat) for seat in range(len(sizes))]),
        turn=turn,
        asked=() if view.turn is None else (turn,),
        played=view.played,
        table=view.table,
        table_seat=view.table_seat,
        passed=view.passed,
        must_include=view.must_include,
        next_on_last_card=is_watched and is_next_on_last_card(turn, sizes, view.passed),
        spare=(view.spare_seat, view.spare) if view.spare and view.spare_seat is not None else None,
    )
