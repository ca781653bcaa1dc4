"""What one seat may know of a deal of mahjong."""

from typing import TYPE_CHECKING

from attrs import frozen

from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.values import Value
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import DECK, SEATS, Tile, Wind, seat_wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.scoring import Score

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout

_HIDDEN_KONG = Group("kong", ())


@frozen(kw_only=True)
class View(Value, Pictured):
    """What one seat, or a spectator, may know."""

    game: str = "mahjong"
    rules: Rules
    seat: int | None
    prompt: int
    hand: tuple[Tile, ...]
    """The seat's concealed tiles, sorted, with the one just drawn among them."""
    legal_actions: tuple[Action, ...]
    outcome: Outcome[Score] | None
    """At the end. It shows the winning hands."""
    turn: int | None
    """The seat that is to discard, or whose tile is on offer. `None` at the end."""
    drawn: Tile | None
    """The tile that this seat has just drawn."""
    offer: Tile | None
    """The tile on offer."""
    robbing: bool
    """Whether the tile on offer is being added to a kong."""
    answer: Action | None
    """This seat's own sealed answer to the offer."""
    passed_wins: tuple[Tile, ...]
    """The tiles that this seat may not win on for now."""
    hand_sizes: tuple[int, ...]
    sets: tuple[tuple[Group, ...], ...]
    """Each seat's declared sets. Another's concealed kong has no cards until the end."""
    discards: tuple[tuple[Tile, ...], ...]
    """Each seat's unclaimed discards, in order."""
    stock_size: int
    dealer: int
    round_wind: Wind
    winds: tuple[Wind, ...]
    """Each seat's wind."""

    def hints(self) -> "tuple[Hint[Action], ...]":
        """The legal actions, best first, each with a reason. Raises `Error` if there are none."""
        from cardrules.mahjong.hints import hints  # A referee never loads this.

        return hints(self)

    def layout(self) -> "Layout":
        """The table as this seat sees it, in terms that need no knowledge of the game."""
        from cardrules.mahjong.layout import layout  # A referee never loads this.

        return layout(self)


def view_of(
    position: Position,
    seat: int | None,
    prompt: int,
    legal: tuple[Action, ...],
    answer: Action | None,
) -> View:
    """List what `seat` is shown."""
    is_over = not position.asked
    has_drawn = position.asked == (seat,) and position.way not in (None, "heavenly")
    return View(
        rules=position.rules,
        seat=seat,
        prompt=prompt,
        hand=() if seat is None else DECK.unpack(position.hands[seat]),
        legal_actions=legal,
        outcome=position.outcome,
        turn=None if is_over else position.turn,
        drawn=position.tile if has_drawn else None,
        offer=position.tile if position.is_offer and not is_over else None,
        robbing=position.way == "robbed_kong" and not is_over,
        answer=answer,
        passed_wins=() if seat is None else DECK.unpack(position.passed_wins[seat]),
        hand_sizes=tuple(DECK.size(hand) for hand in position.hands),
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
