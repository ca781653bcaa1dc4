"""Sets of tiles, and a hand with the sets that it has declared."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal, Self

from attrs import evolve, frozen

from cardrules.core import hands
from cardrules.core.cards import together
from cardrules.core.dealing import Cards
from cardrules.core.errors import Error
from cardrules.mahjong.cards import BONUS, HAND_SIZE, HONOURS, PLAYABLE, TILES, Tile, check_bonus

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
    cards = tuple(sorted(tiles))
    if len(cards) in _ALIKE and cards[0] is cards[-1] and cards[0] not in BONUS:
        return Group(_ALIKE[len(cards)], cards, is_open)
    return Group("chow", cards, is_open) if cards in RUNS else None


def _bracketed(bracket: str, cards: list[Tile]) -> Group:
    found = group(cards, is_open=bracket == "(")
    if found is None or found.kind == "pair":
        raise Error(
            f"The brackets around {TILES.name(cards) or 'nothing'} hold no set.",
            "括号里的牌不是顺子、刻子或杠。",
        )
    if not found.is_open and found.kind != "kong":
        raise Error(
            f"Square brackets are for a concealed kong, and {found} is a {found.kind}.",
            "方括号只用于暗杠。",
        )
    return found


@frozen(repr=False)
class Hand(hands.Hand[Tile, Group]):
    """Concealed tiles and declared sets. In its `size`, a kong counts as three."""

    _kinds = TILES
    _bracketed = staticmethod(_bracketed)

    bonus: tuple[Tile, ...] = ()
    """Its flowers and animals, which don't count towards its size."""

    @classmethod
    def _of(cls, cards: list[Tile], sets: tuple[Group, ...]) -> Self:
        if BONUS.isdisjoint(cards):
            return cls(together(cards), sets, len(cards) + 3 * len(sets))
        check_bonus(cards)
        bare = cls._of([tile for tile in cards if tile not in BONUS], sets)
        return evolve(bare, bonus=tuple(sorted(BONUS.intersection(cards))))

    def text(self, lang: str = "en") -> str:
        """Its notation, or the same in Chinese."""
        return f"{hands.Hand.text(self, lang)} {TILES.write(self.bonus, lang)}".strip()

    def __iter__(self) -> Iterator[Tile]:
        """Every tile: the concealed ones, those of the sets, and then the bonus tiles."""
        return chain(hands.Hand.__iter__(self), self.bonus)


def parse(hand: Cards) -> Hand:
    """Read tiles as people type them: open sets in round brackets, concealed kongs in square."""
    return Hand._read(hand)


def wrong_count(hand: Hand, wanted: str) -> Error:
    """The error for a hand of the wrong size."""
    return Error(
        f"The hand has {hand.size} tiles, counting a kong as three, and needs {wanted}.",
        f"这手牌有{hand.size}张（杠算三张），张数不对：听牌是13张，要胡的那张另写。",
    )


def waiting(hand: Cards) -> Hand:
    """Read a hand that is one tile short of winning size."""
    read = parse(hand)
    if read.size != HAND_SIZE:
        raise wrong_count(read, f"{HAND_SIZE} (leave out the tile to come)")
    return read
