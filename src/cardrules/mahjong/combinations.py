"""Sets of tiles, and a hand with the sets that it has declared."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Literal

from attrs import evolve, frozen

from cardrules.core import hands
from cardrules.core.cards import BY_INDEX, Packed, check_packed, together
from cardrules.core.pictured import Pictured
from cardrules.core.rulebook import Cards
from cardrules.mahjong.cards import BONUS, HAND_SIZE, HONOURS, PLAYABLE, TILES, Tile, check_bonus
from cardrules.mahjong.messages import errors

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


Kind = Literal["pair", "chow", "pung", "kong", "orphans"]

_ALIKE: dict[int, Kind] = {2: "pair", 3: "pung", 4: "kong"}

RUNS = tuple(
    (low, middle, high)
    for low, middle, high in zip(PLAYABLE, PLAYABLE[1:], PLAYABLE[2:], strict=False)
    if low.suit == high.suit and low not in HONOURS
)
"""The tiles of every chow."""


class Group(hands.Group[Kind, Tile]):
    """A set (面子), the pair, or the fourteen tiles of thirteen orphans."""

    __slots__ = ()


def group(tiles: Sequence[Tile], *, is_open: bool = False) -> Group | None:
    """The set or pair that these tiles make, if any."""
    cards = tuple(sorted(tiles, key=BY_INDEX))
    if len(cards) in _ALIKE and cards[0] is cards[-1] and cards[0] not in BONUS:
        return Group(_ALIKE[len(cards)], cards, is_open)
    return Group("chow", cards, is_open) if cards in RUNS else None


@frozen(repr=False)
class Hand(Pictured):
    """Concealed tiles and declared sets, read once so that questions need not read them again."""

    packed: Packed
    sets: tuple[Group, ...] = ()
    size: int = 0
    """How many tiles it counts as. A kong counts as three."""
    bonus: tuple[Tile, ...] = ()
    """Its flowers and animals, which don't count towards its size."""

    def __attrs_post_init__(self) -> None:
        check_packed(self.packed)

    @property
    def cards(self) -> tuple[Tile, ...]:
        """The concealed tiles, sorted."""
        return TILES.unpack(self.packed)

    def text(self, lang: str = "en") -> str:
        """Its notation, or the same in Chinese."""
        tiles = hands.write_hand(TILES, self.packed, self.sets, lang)
        return f"{tiles} {TILES.write(self.bonus, lang)}".strip()

    def layout(self) -> "Layout":
        """The hand, as labelled rows of cards."""
        from cardrules.mahjong.drawing import hand_layout

        return hand_layout(self)

    def __iter__(self) -> Iterator[Tile]:
        """Every tile: the concealed ones, those of the sets, and then the bonus tiles."""
        return chain(self.cards, *(each.cards for each in self.sets), self.bonus)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Hand {self}>"


def parse(hand: Cards) -> Hand:
    """Read tiles as people type them: open sets in round brackets, concealed kongs in square."""
    if isinstance(hand, Hand):
        return hand
    read = parse_in_order(hand)
    if len(read.sets) < 2:
        return read
    return evolve(read, sets=tuple(sorted(read.sets, key=lambda each: each.cards)))


def parse_in_order(hand: object) -> Hand:
    """The same, but the sets stay in the order written."""
    tiles, sets = hands.read_hand(TILES, hand, _read_set, Hand)
    bonus: tuple[Tile, ...] = ()
    if not BONUS.isdisjoint(tiles):
        check_bonus(tiles)
        bonus = tuple(sorted(BONUS.intersection(tiles)))
        tiles = [tile for tile in tiles if tile not in BONUS]
    return Hand(together(tiles), sets, len(tiles) + 3 * len(sets), bonus)


def waiting(hand: Cards) -> Hand:
    """Read a hand that is one tile short of winning size."""
    read = parse(hand)
    if read.size != HAND_SIZE:
        wanted = f"{HAND_SIZE} (leave out the tile to come)"
        raise errors.WRONG_COUNT(size=read.size, wanted=wanted)
    return read


@cache  # Only what is a set is kept.
def _read_set(bracket: str, tiles: tuple[Tile, ...]) -> Group:
    found = group(tiles, is_open=bracket == "(")
    if found is None or found.kind == "pair":
        raise errors.NO_SET_IN_BRACKETS(tiles=TILES.name(tiles) or "nothing")
    if not found.is_open and found.kind != "kong":
        raise errors.SQUARE_BRACKETS(tiles=str(found), kind=found.kind)
    return found
