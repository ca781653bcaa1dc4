"""Groups of cards, and what a hand holds: locked groups, loose cards and its due count."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from cardrules.core import hands
from cardrules.core.cards import Packed
from cardrules.core.dealing import Cards
from cardrules.core.errors import Error
from cardrules.erqishi.cards import CARDS, HAND_SIZE, RANKS, Card

Kind = Literal["pair", "pung", "kan", "open", "gun", "27T", "123", "run", "mixed"]

_ALIKE: dict[tuple[int, bool], Kind] = {
    (2, False): "pair",
    (3, False): "kan",
    (4, False): "gun",
    (3, True): "pung",
    (4, True): "open",
}


class Group(hands.Group[Kind, Card]):
    """Three or four cards that belong together, or the pair."""

    __slots__ = ()


def _edible() -> dict[tuple[Card, ...], Kind]:
    texts: dict[str, Kind] = {}
    for size in "sb":
        texts |= {RANKS[low : low + 3] + size: "run" for low in range(1, len(RANKS) - 2)}
        texts |= {f"123{size}": "123", f"27T{size}": "27T"}
    for rank in RANKS:
        texts |= {f"{rank}{rank}s{rank}b": "mixed", f"{rank}s{rank}{rank}b": "mixed"}
    return {tuple(CARDS.scan(text.lower())): kind for text, kind in texts.items()}


EDIBLE = _edible()
"""The cards of every group that can be eaten, and its kind."""


def group(cards: Sequence[Card], *, is_open: bool = False) -> Group | None:
    """The group that these cards make, on the table or in a hand, if any."""
    ordered = tuple(sorted(cards))
    kind = _ALIKE.get((len(cards), is_open)) if len(set(cards)) == 1 else EDIBLE.get(ordered)
    return None if kind is None else Group(kind, ordered, is_open)


loose = CARDS.under_three
"""Gives the cards that are in no kan or gun. No card enters a hand, so three alike were dealt."""


def locked(hand: Packed) -> tuple[Group, ...]:
    """The kans (坎) and guns (磙) of a hand."""
    return _locked(hand - loose(hand))


@lru_cache(maxsize=4_096)
def _locked(cards: Packed) -> tuple[Group, ...]:
    kans = [Group("kan", (card,) * 3) for card in CARDS.unpack(CARDS.threes(cards))]
    return (*kans, *(Group("gun", (card,) * 4) for card in CARDS.unpack(CARDS.fours(cards))))


def fours(hand: Packed, sets: Sequence[Group]) -> int:
    """How many guns and opens a seat has."""
    return CARDS.size(CARDS.fours(hand)) + sum([each.kind == "open" for each in sets])


def surplus(hand: Packed, sets: Sequence[Group]) -> int:
    """How many cards a seat has beyond its due count. Below 0, it is short (八块)."""
    count = CARDS.size(hand) + sum([len(each.cards) for each in sets])
    return count - HAND_SIZE - max(fours(hand, sets) - 1, 0)


def _bracketed(bracket: str, cards: list[Card]) -> Group:
    if bracket != "(":
        raise Error(
            "This game has only round brackets. Write a kan or a gun with none.",
            "只用圆括号，坎和磙不加括号。",
        )
    found = group(cards, is_open=True)
    if found is None:
        raise Error(
            f"The brackets around {CARDS.name(cards) or 'nothing'} hold no group.",
            "括号里的牌不成一组。",
        )
    return found


class Hand(hands.Hand[Card, Group]):
    """Concealed cards, and the groups on the table."""

    __slots__ = ()
    _kinds = CARDS
    _bracketed = staticmethod(_bracketed)


def parse(hand: Cards) -> Hand:
    """Read cards as people type them, with what lies on the table in round brackets."""
    return Hand._read(hand)


def waiting(hand: Cards) -> Hand:
    """Read a hand that is between turns: it has its due count, or was dealt short of it."""
    read = parse(hand)
    extra = surplus(*read._parts())
    opens = sum(each.kind == "open" for each in read.sets)
    # Only guns leave a seat short: each open brings the card that it adds to the due count.
    if extra > 0 or (extra < 0 and (read.size < HAND_SIZE + opens)):
        raise Error(
            f"The hand has {read.size} cards, and its due count is {read.size - extra} "
            "(leave out the card to come).",
            f"这手牌有{read.size}张，应当是{read.size - extra}张（要胡的那张另写）。",
        )
    return read
