"""What one seat may know of a deal of Erqishi."""

from typing import TYPE_CHECKING

from attrs import frozen

from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.printing import view_repr
from cardrules.core.refusals import Refusal
from cardrules.core.serialise import Value
from cardrules.erqishi.actions import Action
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.combinations import Group, locked
from cardrules.erqishi.options import Rules
from cardrules.erqishi.position import Position
from cardrules.erqishi.scoring import Score

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout


@frozen(kw_only=True, repr=False, slots=False)
class View(Value, Pictured):
    """What one seat, or a spectator, may know. Its `hand` has the locked cards too."""

    rules: Rules
    seat: int | None
    prompt: int
    hand: tuple[Card, ...]
    """The seat's own concealed cards, low to high."""
    legal_actions: tuple[Action, ...]
    outcome: Outcome[Score] | None
    turn: int | None
    """The seat that is to move, or whose card is on offer. `None` at the end."""
    hand_sizes: tuple[int, ...]
    """How many concealed cards each seat has."""
    offer: Card | None
    """The card on offer."""
    answer: Action | None
    """This seat's own sealed answer to the offer."""
    sets: tuple[tuple[Group, ...], ...]
    """Each seat's declared sets."""
    discards: tuple[tuple[Card, ...], ...]
    """The cards that nobody claimed, oldest first, under the seat that offered each."""
    stock_size: int
    dealer: int
    game: str = "erqishi"
    flipped: bool
    """Whether the card on offer was flipped from the stock."""
    locked: tuple[Group, ...]
    """This seat's kans and guns."""
    banned: tuple[Card, ...]
    """What this seat may not discard just now."""
    passed_eats: tuple[Card, ...]
    """What this seat may not eat for the rest of the deal."""
    passed_pungs: tuple[Card, ...]
    """What this seat may not pung, under `pass_bars_pung`."""
    piao: bool = False
    """Whether this seat was dealt no hu."""

    def check(self, action: Action | str) -> Refusal | None:
        """What `state.check` says to this move from this seat. No typed text makes it raise."""
        from cardrules.erqishi.view_checking import check

        return check(self, action)

    def hints(self) -> "tuple[Hint[Action], ...]":
        """The legal actions, best first, each with a reason. Raises `Error` if there are none."""
        from cardrules.erqishi.hints.advice import hints

        return hints(self)

    def layout(self) -> "Layout":
        """The table, as labelled rows of cards."""
        from cardrules.erqishi.drawing import table_layout

        return table_layout(self)

    def __str__(self) -> str:
        return self.layout().text()

    def __repr__(self) -> str:
        return view_repr(self.game, self.seat, self.prompt, CARDS.write(self.hand))


def view_of(
    position: Position,
    seat: int | None,
    prompt: int,
    legal: tuple[Action, ...],
    answer: Action | None,
) -> View:
    """List what `seat` is shown."""
    offer = position.offer if position.asked else None
    hand = 0 if seat is None else position.hands[seat]
    return View(
        prompt=prompt,
        legal_actions=legal,
        outcome=position.outcome,
        turn=position.turn if position.asked else None,
        hand_sizes=tuple(map(CARDS.size, position.hands)),
        answer=answer,
        rules=position.rules,
        seat=seat,
        hand=CARDS.unpack(hand),
        offer=offer,
        flipped=offer is not None and position.flipped,
        locked=locked(hand),
        banned=CARDS.unpack(position.banned) if seat == position.turn else (),
        passed_eats=() if seat is None else CARDS.unpack(position.passed_eats[seat]),
        passed_pungs=() if seat is None else CARDS.unpack(position.passed_pungs[seat]),
        piao=seat is not None and position.piao[seat],
        sets=position.sets,
        discards=position.discards,
        stock_size=len(position.stock),
        dealer=position.dealer,
    )
