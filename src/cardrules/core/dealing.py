"""Dealing: the cards that the host names, and the seed's shuffle for the rest."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from cardrules.core.cards import BY_INDEX, C, Kinds, entries
from cardrules.core.checks import listed, number
from cardrules.core.errors import Error, quote
from cardrules.core.hands import Group
from cardrules.core.protocols import State
from cardrules.core.rulebook import Cards
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed, shuffled
from cardrules.core.values import UNSET

NextDeals: TypeAlias = list[tuple[JsonObject, bool]]
"""Each way that a deal with some scores can have ended: the next setting, and if a round ended."""

S = TypeVar("S", bound=State)

_BRACKETS = frozenset("()[]（）［］【】")
_A_SEED = "such as seed=secrets.token_bytes(32)"


class Deal(NamedTuple, Generic[C]):
    """The cards as they were dealt, and who leads or deals."""

    hands: tuple[tuple[C, ...], ...]
    stock: tuple[C, ...]
    """In drawing order. Empty in a game that draws nothing."""
    setting: tuple[tuple[str, object], ...] = ()

    def to_dict(self) -> JsonObject:
        """The keywords that deal this again."""
        write = self.hands[0][0].kinds.write
        stock = {"stock": write(self.stock)} if self.stock else {}
        return {"hands": [write(hand) for hand in self.hands], **stock, **dict(self.setting)}


def deal_cards(
    deck: Sequence[C],
    sizes: Sequence[int],
    seed: Seed | None,
    hands: Sequence[Cards] | None,
    stock: Cards | None,
    *,
    uses_stock: bool = True,
    **setting: object,
) -> Deal[C]:
    """Hands of these sizes, each sorted, and the stock in drawing order."""
    kinds = deck[0].kinds
    if hands is None:
        piles: list[list[C]] = [[] for _ in sizes]
    else:
        piles = [_hand(kinds, hand) for hand in listed("hands", hands, len(sizes))]
    piles.append([] if stock is None else kinds.read(stock))
    rest = kinds.rest(deck, [card for pile in piles for card in pile])
    if seed is not None:
        rest = shuffled(rest, seed)
    elif not any(piles):
        raise Error(f"There is no seed to shuffle with. Give one, {_A_SEED}, or name the cards.")
    wanted = [*sizes, len(deck) - sum(sizes)]
    for place, (pile, size) in enumerate(zip(piles, wanted, strict=True)):
        is_stock = place == len(sizes)
        short = size - len(pile)
        if short < 0 or (short and seed is None and (uses_stock or not is_stock)):
            name = "The stock" if is_stock else f"Seat {place}'s hand"
            fault = (
                "too many" if short < 0 else f"too few, and no seed to fill in the rest, {_A_SEED}"
            )
            raise Error(f"{name} has {len(pile)} cards and takes {size}: {fault}.")
        pile += rest[:short]
        del rest[:short]
    dealt = tuple([tuple(sorted(hand, key=BY_INDEX)) for hand in piles[:-1]])
    return Deal(dealt, tuple(piles[-1]) if uses_stock else (), tuple(setting.items()))


def _hand(kinds: Kinds[C], hand: object) -> list[C]:
    for part in entries(hand):
        if isinstance(part, Group) or (isinstance(part, str) and not _BRACKETS.isdisjoint(part)):
            raise Error("Sets can't be dealt. To start from the middle of a deal, use game.resume.")
    return kinds.read(hand)


def hand_sizes(dealer: object, seats: int, size: int) -> list[int]:
    """Each seat's number of cards, where the dealer has one more. Checks `dealer` too."""
    sizes = [size] * seats
    sizes[number("dealer", dealer, 0, seats - 1)] += 1
    return sizes


def check_after(after: object, state_class: type[S], seats: int, *set_by_hand: object) -> S:
    """The `after=` of a deal, once it is clear that the next deal can follow it."""
    if any(value is not UNSET for value in set_by_hand):
        raise Error("Give after=, or set by hand what it carries over, but not both.")
    if not isinstance(after, state_class):
        raise Error(f"after must be a finished state of the same game, not {quote(after)}.")
    if after.outcome is None:
        raise Error("after must be a finished state, but that deal is still being played.")
    if after.game.seats != seats:
        raise Error(f"after is a deal for {after.game.seats} seats, and this game has {seats}.")
    return after


def check_only_a_seed(*others: object) -> None:
    """Check the other arguments of `deal(snapshot=…)`, which is how a record names its snapshot."""
    if any(other is not None and other is not UNSET for other in others):
        raise Error("A snapshot is a whole table, so only a seed can go with it.")
