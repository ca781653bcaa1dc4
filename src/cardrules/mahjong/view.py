"""What one seat may know of a deal of mahjong."""

from typing import Any

from attrs import frozen

from cardrules.core.view import ClaimView
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import SEATS, TILES, Tile, Wind, seat_wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.scoring import Score

_HIDDEN_KONG = Group("kong", ())


@frozen(kw_only=True)
class View(ClaimView[Rules, Tile, Action, Score, Group]):
    """What one seat may know. Another's concealed kong has no cards until the end."""

    game: str = "mahjong"
    drawn: Tile | None
    """The tile that this seat has just drawn. It is in `hand` too."""
    robbing: bool
    """Whether the tile on offer is being added to a kong."""
    passed_wins: tuple[Tile, ...]
    """The tiles that this seat may not win on for now."""
    round_wind: Wind
    winds: tuple[Wind, ...]
    """Each seat's wind."""


def view_of(position: Position, seat: int | None, **common: Any) -> View:
    """List what `seat` is shown."""
    is_over = not position.asked
    return View(
        **common,
        rules=position.rules,
        seat=seat,
        hand=() if seat is None else TILES.unpack(position.hands[seat]),
        drawn=position.drawn if position.asked == (seat,) and position.way != "heavenly" else None,
        offer=None if is_over else position.offer,
        robbing=position.way == "robbed_kong" and not is_over,
        passed_wins=() if seat is None else TILES.unpack(position.passed_wins[seat]),
        sets=tuple(
            tuple(
                each if each.is_open or is_over or owner == seat else _HIDDEN_KONG for each in own
            )
            for owner, own in enumerate(position.sets)
        ),
        discards=position.discards,
        stock_size=len(position.stock),
        dealer=position.dealer,
        round_wind=position.round_wind,
        winds=tuple(seat_wind(player, position.dealer) for player in range(SEATS)),
    )
