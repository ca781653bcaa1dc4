"""Dealing: the cards that the host names, and the seed's shuffle for the rest."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar

from cardrules.core.cards import C, Card, Deck
from cardrules.core.errors import Error, quote
from cardrules.core.options import listed, number
from cardrules.core.shuffling import Seed, shuffled
from cardrules.core.state import State
from cardrules.core.values import UNSET

Cards: TypeAlias = str | Iterable[Card | str]
"""Cards in notation, or a collection of them."""

_INDEX = attrgetter("index")

S = TypeVar("S", bound=State[Any, Any, Any, Any, Any])


def deal_cards(
    deck: Deck[C],
    sizes: Sequence[int],
    seed: Seed | None,
    hands: Sequence[Cards] | None,
    stock: Cards | None,
    *,
    uses_stock: bool = True,
) -> tuple[list[list[C]], list[C]]:
    """Hands of these sizes, each sorted, and the stock in drawing order."""
    if hands is None:
        piles: list[list[C]] = [[] for _ in sizes]
    else:
        piles = [deck.read(hand) for hand in listed("hands", hands, len(sizes))]
    piles.append([] if stock is None else deck.read(stock))
    rest = deck.rest([card for pile in piles for card in pile])
    if seed is not None:
        rest = shuffled(rest, seed)
    wanted = [*sizes, len(deck.kinds) * deck.copies - sum(sizes)]
    for place, (pile, size) in enumerate(zip(piles, wanted, strict=True)):
        is_stock = place == len(sizes)
        short = size - len(pile)
        if short < 0 or (short and seed is None and (uses_stock or not is_stock)):
            name = "The stock" if is_stock else f"Seat {place}'s hand"
            fault = "too many" if short < 0 else "too few, and no seed to fill in the rest"
            raise Error(f"{name} has {len(pile)} cards and takes {size}: {fault}.")
        pile += rest[:short]
        del rest[:short]
    return [sorted(hand, key=_INDEX) for hand in piles[:-1]], piles[-1]


def finished(after: object, kind: type[S], seats: int, *by_hand: object) -> S:
    """Check the `after=` of a deal. `by_hand` are the keywords that it sets."""
    if any(keyword is not UNSET for keyword in by_hand):
        raise Error("Give after=, or set by hand what it carries over, but not both.")
    if not isinstance(after, kind):
        raise Error(f"after must be a finished state of the same game, not {quote(after)}.")
    if not after.is_over:
        raise Error("after must be a finished state, but that deal is still being played.")
    if after.game.seats != seats:
        raise Error(f"after is a deal for {after.game.seats} seats, and this game has {seats}.")
    return after


def dealer_of(dealer: object, seats: int, hand_size: int) -> tuple[int, list[int]]:
    """Check the `dealer=` of a deal. Gives that seat, and the hands' sizes: it has one more."""
    seat = 0 if dealer is UNSET else number("dealer", dealer, 0, seats - 1)
    return seat, [hand_size + (player == seat) for player in range(seats)]
