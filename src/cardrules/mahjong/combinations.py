"""Sets of tiles, and a hand with the sets that it has declared."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from attrs import frozen

from cardrules.core import hands
from cardrules.core.dealing import Cards
from cardrules.core.errors import Error, quote
from cardrules.core.language import Lang
from cardrules.core.pictured import Pictured
from cardrules.core.values import Value
from cardrules.mahjong.cards import DECK, HAND_SIZE, HONOURS, Tile

if TYPE_CHECKING:
    from cardrules.core.layout import Layout

Kind = Literal["pair", "chow", "pung", "kong", "orphans"]

_ALIKE: dict[int, Kind] = {2: "pair", 3: "pung", 4: "kong"}

RUNS = tuple(
    (low, middle, high)
    for low, middle, high in zip(DECK.kinds, DECK.kinds[1:], DECK.kinds[2:], strict=False)
    if low.suit == high.suit and low not in HONOURS
)
"""The tiles of every chow."""


@frozen
class Group(Value):
    """A set (面子), the pair, or the fourteen tiles of thirteen orphans."""

    kind: Kind
    cards: tuple[Tile, ...]
    """Empty in the view of another seat's concealed kong."""
    is_open: bool = False
    """Whether it was made with a claimed tile."""

    def text(self, lang: Lang = "en") -> str:
        """Its notation, brackets included, or the same in Chinese."""
        tiles = DECK.write(self.cards, lang) or "????"
        if self.is_open:
            return f"({tiles})"
        return f"[{tiles}]" if self.kind == "kong" else tiles

    def __str__(self) -> str:
        return self.text()


def group(tiles: Sequence[Tile], *, is_open: bool = False) -> Group | None:
    """The set or pair that these tiles make, if any."""
    cards = tuple(sorted(tiles))
    if len(cards) in _ALIKE and cards[0] is cards[-1]:
        return Group(_ALIKE[len(cards)], cards, is_open)
    return Group("chow", cards, is_open) if cards in RUNS else None


class Hand(hands.Hand[Tile, Group], Pictured):
    """Concealed tiles and declared sets. In its `size`, a kong counts as three."""

    __slots__ = ()
    _deck = DECK

    def layout(self) -> "Layout":
        """Its cards, for a picture."""
        from cardrules.mahjong.layout import hand_layout  # A referee never loads this.

        return hand_layout(self)


def parse(hand: Cards) -> Hand:
    """Read tiles as people type them: open sets in round brackets, concealed kongs in square."""
    return Hand._read(hand, _bracketed, lambda each: 3)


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


def _bracketed(bracket: str, tiles: list[Tile]) -> Group:
    found = group(tiles, is_open=bracket == "(")
    if found is None or found.kind == "pair":
        raise Error(
            f"The brackets around {quote(DECK.write(tiles))} hold no set.",
            "括号里的牌不是顺子、刻子或杠。",
        )
    if not found.is_open and found.kind != "kong":
        raise Error(
            f"Square brackets are for a concealed kong, and {found} is a {found.kind}.",
            "方括号只用于暗杠。",
        )
    return found
