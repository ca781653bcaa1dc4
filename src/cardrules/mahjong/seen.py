"""The table as far as one seat can see it, which is all that it takes to judge that seat's move."""

from cardrules.core.cards import Packed, together
from cardrules.mahjong.cards import PLAYABLE, SEATS, Tile
from cardrules.mahjong.position import Position
from cardrules.mahjong.snapshots import fill_in_the_rest
from cardrules.mahjong.view import View


def seen_position(view: View) -> Position:
    """The position of a view. Other seats hold nothing, and only the stock's length is true."""

    def own(tiles: tuple[Tile, ...]) -> tuple[Packed, ...]:
        return tuple([together(tiles) if seat == view.seat else 0 for seat in range(SEATS)])

    position = fill_in_the_rest(
        Position(
            rules=view.rules,
            hands=own(view.hand),
            sets=view.sets,
            bonus=view.bonus,
            discards=view.discards,
            stock=PLAYABLE[:1] * (view.stock_size + view.rules.dead_wall),
            dealer=view.dealer,
            round_wind=view.round_wind,
            turn=view.turn or 0,
            offer=view.offer,
            drawn=view.drawn,
            way=view.way,
            kong_feeder=view.kong_feeder,
            second_kong=view.second_kong,
            passed_wins=own(view.passed_wins),
            banned=together(view.banned),
            liabilities=view.liabilities,
            paid=view.payments,
            turned=view.turned,
        )
    )
    if view.turn is None:
        position.asked = ()
    return position
