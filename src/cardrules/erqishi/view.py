"""What one seat may know of a deal of Erqishi."""

from typing import TYPE_CHECKING

from attrs import frozen

from cardrules.core.outcomes import Outcome
from cardrules.core.pictured import Pictured
from cardrules.core.values import Value
from cardrules.erqishi.actions import Action
from cardrules.erqishi.cards import DECK, Card
from cardrules.erqishi.combinations import Group, locked
from cardrules.erqishi.position import Position
from cardrules.erqishi.rules import Rules
from cardrules.erqishi.scoring import Score

if TYPE_CHECKING:
    from cardrules.core.hints import Hint
    from cardrules.core.layout import Layout


@frozen(kw_only=True)
class View(Value, Pictured):
    """What one seat, or a spectator, may know."""

    game: str = "erqishi"
    rules: Rules
    seat: int | None
    prompt: int
    hand: tuple[Card, ...]
    """The seat's concealed cards, sorted, the locked ones among them."""
    legal_actions: tuple[Action, ...]
    outcome: Outcome[Score] | None
    """At the end. It shows the winning hand."""
    turn: int | None
    """The seat that is to discard, or that offered the card. `None` at the end."""
    offer: Card | None
    """The card on offer."""
    flipped: bool
    """Whether the card on offer was flipped from the stock."""
    answer: Action | None
    """This seat's own sealed answer to the offer."""
    locked: tuple[Group, ...]
    """This seat's kans and guns."""
    banned: tuple[Card, ...]
    """What this seat may not discard just now."""
    passed_eats: tuple[Card, ...]
    """What this seat may not eat for the rest of the deal."""
    passed_pungs: tuple[Card, ...]
    """What this seat may not pung, under `pass_bars_pung`."""
    hand_sizes: tuple[int, ...]
    """Each seat's concealed cards, loose and locked together."""
    sets: tuple[tuple[Group, ...], ...]
    """What each seat has eaten, punged or opened."""
    discards: tuple[tuple[Card, ...], ...]
    """The dead cards, under the seat that discarded or flipped each."""
    stock_size: int
    dealer: int

    def hints(self) -> "tuple[Hint[Action], ...]":
        """The legal actions, best first, each with a reason. Raises `Error` if there are none."""
        from cardrules.erqishi.hints import hints  # A referee never loads this.

        return hints(self)

    def layout(self) -> "Layout":
        """The table as this seat sees it, in terms that need no knowledge of the game."""
        from cardrules.erqishi.layout import layout  # A referee never loads this.

        return layout(self)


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
        rules=position.rules,
        seat=seat,
        prompt=prompt,
        hand=DECK.unpack(hand),
        legal_actions=legal,
        outcome=position.outcome,
        turn=position.turn if position.asked else None,
        offer=offer,
        flipped=offer is not None and position.flipped,
        answer=answer,
        locked=locked(hand),
        banned=DECK.unpack(position.banned) if seat == position.turn else (),
        passed_eats=() if seat is None else DECK.unpack(position.passed_eats[seat]),
        passed_pungs=() if seat is None else DECK.unpack(position.passed_pungs[seat]),
        hand_sizes=tuple(DECK.size(each) for each in position.hands),
        sets=position.sets,
        discards=position.discards,
        stock_size=len(position.stock) - position.flips,
        dealer=position.dealer,
    )
