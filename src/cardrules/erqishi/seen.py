"""The table as far as one seat can see it, which is all that it takes to judge that seat's move."""

from cardrules.core.cards import Packed, together
from cardrules.erqishi.cards import Card
from cardrules.erqishi.position import EVERYONE, Position
from cardrules.erqishi.snapshots import fill_in_the_rest
from cardrules.erqishi.view import View


def seen_position(view: View) -> Position:
    """The position of a view, with no stock, and no hand but the viewer's."""

    def own(cards: tuple[Card, ...]) -> tuple[Packed, ...]:
        return tuple([together(cards) if seat == view.seat else 0 for seat in EVERYONE])

    position = Position(
        rules=view.rules,
        hands=own(view.hand),
        sets=view.sets,
        discards=view.discards,
        dealer=view.dealer,
        piao=tuple([view.piao and seat == view.seat for seat in EVERYONE]),
        turn=view.turn or 0,
        offer=view.offer,
        flipped=view.flipped,
        banned=together(view.banned),
        passed_eats=own(view.passed_eats),
        passed_pungs=own(view.passed_pungs),
    )
    return position if view.turn is None else fill_in_the_rest(position)
