"""What one seat may know of a deal of mahjong."""

from typing import Any

from attrs import frozen

from cardrules.core.outcomes import Payment
from cardrules.core.view import ClaimView
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import SEATS, TILES, Tile, Wind, seat_wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import Liability

_HIDDEN_KONG = Group("kong", ())
_WINDS = [tuple(seat_wind(seat, dealer) for seat in range(SEATS)) for dealer in range(SEATS)]


@frozen(kw_only=True)
class View(ClaimView[Rules, Tile, Action, Score, Group]):
    """What one seat may know. Another's concealed kong has no cards until the end."""

    game: str = "mahjong"
    drawn: Tile | None
    """The tile that this seat has just drawn. It is in `hand` too."""
    robbing: bool
    """Whether the tile on offer is being added to a kong."""
    passed_wins: tuple[Tile, ...]
    """The tiles that this seat may not win on for now or, under some `bars`, pung."""
    round_wind: Wind
    winds: tuple[Wind, ...]
    """Each seat's wind."""
    way: Way | None = None
    """What a win on the tile in play would be. `None` after a chow or a pung, and at the end."""
    kong_feeder: int | None = None
    """Who discarded into the kong that the tile just drawn replaces."""
    second_kong: bool = False
    """Whether the kong in hand was declared straight after another's replacement."""
    liabilities: tuple[Liability, ...] = ()
    """Who pays for all if which seat self-draws, oldest first."""
    bonus: tuple[tuple[Tile, ...], ...] = ((),) * SEATS
    """The flowers and animals that each seat has laid out."""
    banned: tuple[Tile, ...] = ()
    """What this seat may not discard just now."""
    payments: tuple[Payment, ...] = ()
    """Those made during play, so far."""
    wild: Tile | None = None
    turned: Tile | None = None
    """The tile that was turned to choose the wild."""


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
        sets=position.sets
        if is_over
        else tuple(
            [
                own if owner == seat or not own else _shown(own)
                for owner, own in enumerate(position.sets)
            ]
        ),
        discards=position.discards,
        stock_size=position.stock_size,
        dealer=position.dealer,
        round_wind=position.round_wind,
        winds=_WINDS[position.dealer],
        way=None if is_over else position.way,
        kong_feeder=None if is_over else position.kong_feeder,
        second_kong=position.second_kong and not is_over,
        liabilities=position.liabilities,
        bonus=position.bonus,
        banned=TILES.unpack(position.banned) if seat == position.turn else (),
        payments=position.paid,
        wild=position.shapes.wild,
        turned=position.turned,
    )


def _shown(sets: tuple[Group, ...]) -> tuple[Group, ...]:
    return tuple([each if each.is_open else _HIDDEN_KONG for each in sets])
