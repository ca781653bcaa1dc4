"""Groups of cards, and what a hand holds: locked groups, loose cards and its due count."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from attrs import frozen

from cardrules.core import hands
from cardrules.core.cards import BY_INDEX, Packed, check_packed, together
from cardrules.core.pictured import Pictured
from cardrules.core.rulebook import Cards
from cardrules.erqishi.cards import CARDS, HAND_SIZE, RANKS, Card
from cardrules.erqishi.messages import errors

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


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
    ordered = tuple(sorted(cards, key=BY_INDEX))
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


@frozen(repr=False)
class Hand(Pictured):
    """Concealed cards and the groups on the table, read once so that questions need not again."""

    packed: Packed
    sets: tuple[Group, ...] = ()
    size: int = 0
    """How many cards it has in all."""

    def __attrs_post_init__(self) -> None:
        check_packed(self.packed)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The concealed cards, sorted."""
        return CARDS.unpack(self.packed)

    def text(self, lang: str = "en") -> str:
        """Its notation, or the same in Chinese."""
        return hands.write_hand(CARDS, self.packed, self.sets, lang)

    def layout(self) -> "Layout":
        """The hand, as labelled rows of cards."""
        from cardrules.erqishi.drawing import hand_layout

        return hand_layout(self)

    def __iter__(self) -> Iterator[Card]:
        """Every card: the concealed ones, and then those of the sets."""
        return iter((*self.cards, *(card for each in self.sets for card in each.cards)))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Hand {self}>"


def parse(hand: Cards) -> Hand:
    """Read cards as people type them, with what lies on the table in round brackets."""
    if isinstance(hand, Hand):
        return hand
    read = parse_in_order(hand)
    return Hand(read.packed, tuple(sorted(read.sets, key=lambda each: each.cards)), read.size)


def parse_in_order(hand: object) -> Hand:
    """The same, but the sets stay in the order written."""
    cards, sets = hands.read_hand(CARDS, hand, _read_set, Hand)
    return Hand(together(cards), sets, len(cards) + sum([len(each.cards) for each in sets]))


@cache  # Only what is a group is kept.
def _read_set(bracket: str, cards: tuple[Card, ...]) -> Group:
    if bracket != "(":
        raise errors.SQUARE_BRACKETS()
    found = group(cards, is_open=True)
    if found is None:
        raise errors.NO_GROUP_IN_BRACKETS(cards=CARDS.name(cards) or "nothing")
    return found


def waiting(hand: Cards) -> Hand:
    """Read a hand that is between turns: it has its due count, or was dealt short of it."""
    read = parse(hand)
    extra = surplus(read.packed, read.sets)
    opens = sum(each.kind == "open" for each in read.sets)
    # Only guns leave a seat short: each open brings the card that it adds to the due count.
    if extra > 0 or (extra < 0 and (read.size < HAND_SIZE + opens)):
        raise errors.NOT_THE_DUE_COUNT(size=read.size, due=read.size - extra)
    return read
