"""The patterns that score (番种), as tables."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from cardrules.core.language import Phrase
from cardrules.mahjong.cards import DRAGONS, HONOURS, ORPHANS, TERMINALS, WIND_TILES, Tile
from cardrules.mahjong.combinations import Group

PatternName = Literal[
    "chicken",
    "all_chows",
    "all_pungs",
    "half_flush",
    "full_flush",
    "half_flush_pungs",
    "full_flush_pungs",
    "terminals_and_honours",
    "small_dragons",
    "small_winds",
    "all_honours",
    "all_terminals",
    "big_dragons",
    "big_winds",
    "nine_gates",
    "thirteen_orphans",
]

_WINDS = frozenset(WIND_TILES.values())


class Reading:
    """One way to arrange a winning hand, with the facts that patterns ask about."""

    __slots__ = ("chows", "groups", "has_honours", "is_gates", "pairs", "pungs", "suits", "tiles")

    def __init__(self, groups: tuple[Group, ...], is_gates: bool) -> None:
        self.groups = groups
        self.is_gates = is_gates
        self.tiles: set[Tile] = {tile for each in groups for tile in each.cards}
        self.suits = len({tile.suit for tile in self.tiles - HONOURS})
        self.has_honours = not self.tiles.isdisjoint(HONOURS)
        self.chows = sum([each.kind == "chow" for each in groups])
        self.pungs = {each.cards[0] for each in groups if each.kind in ("pung", "kong")}
        self.pairs = [each.cards[0] for each in groups if each.kind == "pair"]


class Pattern(NamedTuple):
    """A row of the table: its name, its usual fan, and whether a reading has it."""

    name: Phrase
    fan: int
    fits: Callable[[Reading], bool]


def _all_pungs(hand: Reading) -> bool:
    return len(hand.pungs) == 4


def _half_flush(hand: Reading) -> bool:
    return hand.suits == 1 and hand.has_honours


def _full_flush(hand: Reading) -> bool:
    return hand.suits == 1 and not hand.has_honours


def _all_but_the_pair(family: frozenset[Tile]) -> Callable[[Reading], bool]:
    return lambda hand: len(family - hand.pungs) == 1 and hand.pairs[0] in family


CHICKEN = Pattern(Phrase("Chicken hand", "鸡胡"), 0, lambda hand: True)

ORDINARY = {
    "all_chows": Pattern(Phrase("All chows", "平胡"), 1, lambda hand: hand.chows == 4),
    "all_pungs": Pattern(Phrase("All pungs", "碰碰胡"), 2, _all_pungs),
    "half_flush": Pattern(Phrase("Half flush", "混一色"), 2, _half_flush),
}
"""These add up with the extras, to the cap."""

SPECIAL = {
    "full_flush": Pattern(Phrase("Full flush", "清一色"), 4, _full_flush),
    "half_flush_pungs": Pattern(
        Phrase("Half flush with all pungs", "混碰"),
        4,
        lambda hand: _half_flush(hand) and _all_pungs(hand),
    ),
    "full_flush_pungs": Pattern(
        Phrase("Full flush with all pungs", "清碰"),
        5,
        lambda hand: _full_flush(hand) and _all_pungs(hand),
    ),
    "terminals_and_honours": Pattern(
        Phrase("Terminals and honours", "混幺九"),
        5,
        lambda hand: hand.tiles <= ORPHANS and hand.has_honours and hand.suits > 0,
    ),
    "small_dragons": Pattern(
        Phrase("Small three dragons", "小三元"), 5, _all_but_the_pair(DRAGONS)
    ),
    "small_winds": Pattern(Phrase("Small four winds", "小四喜"), 5, _all_but_the_pair(_WINDS)),
    "all_honours": Pattern(Phrase("All honours", "字一色"), 6, lambda hand: hand.tiles <= HONOURS),
    "all_terminals": Pattern(
        Phrase("All terminals", "清幺九"), 6, lambda hand: hand.tiles <= TERMINALS
    ),
    "big_dragons": Pattern(
        Phrase("Big three dragons", "大三元"), 6, lambda hand: hand.pungs >= DRAGONS
    ),
    "big_winds": Pattern(Phrase("Big four winds", "大四喜"), 6, lambda hand: hand.pungs >= _WINDS),
    "nine_gates": Pattern(Phrase("Nine gates", "九莲宝灯"), 6, lambda hand: hand.is_gates),
    "thirteen_orphans": Pattern(
        Phrase("Thirteen orphans", "十三幺"), 6, lambda hand: hand.groups[0].kind == "orphans"
    ),
}
"""These pass the cap. Only the highest counts, and nothing is added to it."""

PATTERNS = {"chicken": CHICKEN, **ORDINARY, **SPECIAL}
"""Every pattern whose fan the `fan` option can change."""
