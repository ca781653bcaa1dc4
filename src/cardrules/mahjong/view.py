"""What one seat may know of a deal of mahjong."""

from typing import TYPE_CHECKING

from attrs import frozen

from cardrules.core.outcomes import Outcome, Payment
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
from cardrules.core.values import put, with_fields
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import SEATS, TILES, Tile, Wind, seat_wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.options import Rules
from cardrules.mahjong.position import Position
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import Liability

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout


HIDDEN_KONG = Group("kong", ())
_WINDS = [tuple(seat_wind(seat, dealer) for seat in range(SEATS)) for dealer in range(SEATS)]


@frozen(kw_only=True, repr=False, slots=False)
class View(Value, Pictured):
    """What one seat may know. Another's concealed kong has no cards until the end."""

    rules: Rules
    seat: int | None
    prompt: int
    hand: tuple[Tile, ...]
    """The seat's own concealed cards, low to high."""
    legal_actions: tuple[Action, ...]
    outcome: Outcome[Score] | None
    turn: int | None
    """The seat that is to move, or whose card is on offer. `None` at the end."""
    hand_sizes: tuple[int, ...]
    """How many concealed cards each seat has."""
    offer: Tile | None
    """The card on offer."""
    answer: Action | None
    """This seat's own sealed answer to the offer."""
    sets: tuple[tuple[Group, ...], ...]
    """Each seat's declared sets."""
    discards: tuple[tuple[Tile, ...], ...]
    """The cards that nobody claimed, oldest first, under the seat that offered each."""
    stock_size: int
    dealer: int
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
    """Whether the kong in hand, or won by, was declared straight after another's replacement."""
    liabilities: tuple[Liability, ...] = ()
    """In each, `payer` pays for all if `seat` self-draws. The oldest is first."""
    bonus: tuple[tuple[Tile, ...], ...] = ((),) * SEATS
    """The flowers and animals that each seat has laid out."""
    banned: tuple[Tile, ...] = ()
    """What this seat may not discard just now."""
    payments: tuple[Payment, ...] = ()
    """Those made during play, so far."""
    wild: Tile | None = None
    turned: Tile | None = None
    """The tile that was turned to choose the wild."""

    def check(self, action: Action | str) -> Refusal | None:
        """What `state.check` says to this move from this seat. No typed text makes it raise."""
        from cardrules.mahjong.view_checking import check

        return check(self, action)

    def hints(self) -> "tuple[Hint[Action], ...]":
        """The legal actions, best first, each with a reason. Raises `Error` if there are none."""
        from cardrules.mahjong.hints.advice import hints

        return hints(self)

    def layout(self) -> "Layout":
        """The table, as labelled rows of cards."""
        from cardrules.mahjong.drawing import table_layout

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
            "drawn": self.drawn and self.drawn.notation,
            "robbing": self.robbing,
            "passed_wins": notations(self.passed_wins),
            "round_wind": self.round_wind,
            "winds": list(self.winds),
            "way": self.way,
            "kong_feeder": self.kong_feeder,
            "second_kong": self.second_kong,
            "liabilities": dicts(self.liabilities),
            "bonus": rows_of_notations(self.bonus),
            "banned": notations(self.banned),
            "payments": dicts(self.payments),
            "wild": self.wild and self.wild.notation,
            "turned": self.turned and self.turned.notation,
        }

    def __str__(self) -> str:
        return self.layout().text()

    def __repr__(self) -> str:
        return view_repr(self.game, self.seat, self.prompt, TILES.write(self.hand))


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
    is_over, won = not position.asked, position.outcome and position.outcome.winners
    return View(
        rules=position.rules,
        seat=None,
        prompt=prompt,
        hand=(),
        legal_actions=(),
        outcome=position.outcome,
        turn=position.turn if position.asked else None,
        hand_sizes=tuple(map(TILES.size, position.hands)),
        offer=None if is_over else position.offer,
        answer=None,
        sets=position.sets if is_over else tuple(map(_face_down, position.sets)),
        discards=position.discards,
        stock_size=position.stock_size,
        dealer=position.dealer,
        drawn=None,
        robbing=position.way == "robbed_kong" and not is_over,
        passed_wins=(),
        round_wind=position.round_wind,
        winds=_WINDS[position.dealer],
        way=None if is_over else position.way,
        kong_feeder=None if is_over else position.kong_feeder,
        second_kong=position.second_kong and bool(position.asked or won),
        liabilities=position.liabilities,
        bonus=position.bonus,
        payments=position.paid,
        wild=position.shapes.wild,
        turned=position.turned,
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
        hand=TILES.unpack(position.hands[seat]),
        legal_actions=legal,
        answer=answer,
        sets=put(public.sets, seat, position.sets[seat]),
        drawn=position.drawn if position.asked == (seat,) and position.way != "heavenly" else None,
        passed_wins=TILES.unpack(position.passed_wins[seat]),
        banned=TILES.unpack(position.banned) if seat == position.turn else (),
    )


def _face_down(sets: tuple[Group, ...]) -> tuple[Group, ...]:
    """One seat's sets, as the others see them."""
    return sets and tuple([each if each.is_open else HIDDEN_KONG for each in sets])
