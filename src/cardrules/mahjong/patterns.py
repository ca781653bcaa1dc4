"""The patterns that score (番种), as tables."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from cardrules.core.cards import Packed
from cardrules.core.language import Phrase
from cardrules.mahjong.cards import DECK, DRAGONS, HONOURS, ORPHANS, WIND_TILES, Tile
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
_CHARACTERS, _DOTS, _BAMBOOS = (DECK.mask(DECK.scan(f"123456789{suit}")) for suit in "mps")
_HONOURS = DECK.mask(HONOURS)
_MIDDLE = DECK.mask(set(DECK.kinds) - ORPHANS)


class Reading(NamedTuple):
    """All that patterns ask about one way to arrange a winning hand. Many hands share one."""

    chows: int
    pungs: int
    """Kongs count as pungs."""
    pairs: int
    honour_pungs: frozenset[Tile]
    honour_pair: Tile | None
    suits: int
    has_honours: bool
    only_orphans: bool
    """Whether every tile is a terminal or an honour."""
    is_gates: bool


def reading(groups: tuple[Group, ...], tiles: Packed, is_gates: bool) -> Reading:
    """The facts of these groups. `tiles` are all of their tiles."""
    chows = pungs = pairs = 0
    honour_pungs, honour_pair = [], None
    for each in groups:
        if each.kind == "chow":
            chows += 1
        elif each.kind == "pair":
            pairs += 1
            honour_pair = each.cards[0] if each.cards[0] in HONOURS else None
        elif each.kind != "orphans":
            pungs += 1
            if each.cards[0] in HONOURS:
                honour_pungs.append(each.cards[0])
    suits = (tiles & _CHARACTERS > 0) + (tiles & _DOTS > 0) + (tiles & _BAMBOOS > 0)
    honours, orphans = tiles & _HONOURS > 0, not tiles & _MIDDLE
    return Reading(
        chows, pungs, pairs, frozenset(honour_pungs), honour_pair, suits, honours, orphans, is_gates
    )


class Pattern(NamedTuple):
    """A row of the table: its name, its usual fan, and whether a reading has it."""

    name: Phrase
    fan: int
    fits: Callable[[Reading], bool]


def _all_pungs(hand: Reading) -> bool:
    return hand.pungs == 4


def _half_flush(hand: Reading) -> bool:
    return hand.suits == 1 and hand.has_honours


def _full_flush(hand: Reading) -> bool:
    return hand.suits == 1 and not hand.has_honours


def _all_but_the_pair(family: frozenset[Tile]) -> Callable[[Reading], bool]:
    return lambda hand: family - hand.honour_pungs == {hand.honour_pair}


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
        lambda hand: hand.only_orphans and hand.has_honours and hand.suits > 0,
    ),
    "small_dragons": Pattern(
        Phrase("Small three dragons", "小三元"), 5, _all_but_the_pair(DRAGONS)
    ),
    "small_winds": Pattern(Phrase("Small four winds", "小四喜"), 5, _all_but_the_pair(_WINDS)),
    "all_honours": Pattern(Phrase("All honours", "字一色"), 6, lambda hand: hand.suits == 0),
    "all_terminals": Pattern(
        Phrase("All terminals", "清幺九"),
        6,
        lambda hand: hand.only_orphans and not hand.has_honours,
    ),
    "big_dragons": Pattern(
        Phrase("Big three dragons", "大三元"), 6, lambda hand: hand.honour_pungs >= DRAGONS
    ),
    "big_winds": Pattern(
        Phrase("Big four winds", "大四喜"), 6, lambda hand: hand.honour_pungs >= _WINDS
    ),
    "nine_gates": Pattern(Phrase("Nine gates", "九莲宝灯"), 6, lambda hand: hand.is_gates),
    "thirteen_orphans": Pattern(
        Phrase("Thirteen orphans", "十三幺"), 6, lambda hand: hand.pairs == 0
    ),
}
"""These pass the cap. Only the highest counts, and nothing is added to it."""

PATTERNS = {"chicken": CHICKEN, **ORDINARY, **SPECIAL}
"""Every pattern whose fan the `fan` option can change."""
