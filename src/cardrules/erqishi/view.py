"""What one seat may know of a deal of Erqishi."""

from typing import Any

from attrs import frozen

from cardrules.core.view import ClaimView
from cardrules.erqishi.actions import Action
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.combinations import Group, locked
from cardrules.erqishi.position import Position
from cardrules.erqishi.rules import Rules
from cardrules.erqishi.scoring import Score


@frozen(kw_only=True)
class View(ClaimView[Rules, Card, Action, Score, Group]):
    """What one seat, or a spectator, may know. Its `hand` has the locked cards too."""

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


def view_of(position: Position, seat: int | None, **common: Any) -> View:
    """List what `seat` is shown."""
    offer = position.offer if position.asked else None
    hand = 0 if seat is None else position.hands[seat]
    return View(
        **common,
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
