"""The facts of a win. They say what a hand is, and nothing of what it is worth."""

from typing import Literal, NamedTuple, get_args

from cardrules.core.cards import Packed
from cardrules.mahjong.cards import HONOURS, ORPHANS, PLAYABLE, TILES, Tile, Wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.shapes.sets import OF_SUIT

Way = Literal[
    "discard",
    "self_draw",
    "replacement",
    "last_tile",
    "robbed_kong",
    "heavenly",
    "earthly",
    "humanly",
    "bonus_replacement",
]
WAYS: tuple[Way, ...] = get_args(Way)

ON_A_DISCARD = ("discard", "humanly")
FROM_ANOTHER_SEAT = (*ON_A_DISCARD, "robbed_kong")
OPENING = ("heavenly", "earthly", "humanly")

Gates = Literal["pure", "any"]

_GATES = {suit: TILES.pack(TILES.scan(f"1112345678999{suit}")) for suit in "mps"}
_CHARACTERS, _DOTS, _BAMBOOS, _HONOURS = OF_SUIT
_SIMPLES = TILES.every(set(PLAYABLE) - ORPHANS)


class Win(NamedTuple):
    """How a hand is won, and by whom."""

    by: Way
    seat_wind: Wind | None
    """`None` is for a wind that is unknown, and so counts for nothing."""
    round_wind: Wind | None
    winners: int = 1
    """How many seats win on the tile."""
    bonus: frozenset[Tile] | None = None
    """The winner's bonus tiles, or `None` where they are not in play."""
    second_kong: bool = False
    """Whether its kong was declared straight after another kong's replacement."""

    @property
    def is_drawn(self) -> bool:
        """Whether the winner drew the tile, or was dealt it."""
        return self.by not in FROM_ANOTHER_SEAT


class Holding(NamedTuple):
    """The facts of a hand that are the same however it is read."""

    declared: int = 0
    """How many sets it has declared, concealed kongs too."""
    opened: int = 0
    kongs: int = 0
    gates: Gates | None = None
    """Whether it holds 1112345678999 of one suit: before the winning tile, or only with it."""
    has_two_waits: bool = False
    """Known only to a system that `counts_waits`."""
    wilds: int | None = None
    """How many wilds it holds, or `None` where they are not in play."""


class Reading(NamedTuple):
    """All that patterns ask about one way to arrange a winning hand. Many hands share one."""

    win: Win
    holding: Holding
    shape: Literal["sets", "seven_pairs", "thirteen_orphans"]
    chows: int
    pungs: int
    """Kongs count as pungs."""
    honour_pungs: frozenset[Tile]
    honour_pair: Tile | None
    suits: int
    has_honours: bool
    has_simples: bool
    """Whether any tile is a 2 to 8."""
    won_on_the_pair: bool
    """Whether it is four pungs, and the winning tile makes the pair."""


def reading(
    groups: tuple[Group, ...], tiles: Packed, tile: Tile, win: Win, holding: Holding
) -> Reading:
    """The facts of these groups. `tiles` are all of their tiles, and `tile` is the winning one."""
    pair = None
    chows = pungs = 0
    honour_pungs = []
    for each in groups:
        if each.kind == "chow":
            chows += 1
        elif each.kind == "pair":
            pair = each.cards[0]
        elif each.kind != "orphans":
            pungs += 1
            if each.cards[0] in HONOURS:
                honour_pungs.append(each.cards[0])
    is_orphans = len(groups) == 1
    honour_pair = pair if pair in HONOURS else None
    suits = (tiles & _CHARACTERS > 0) + (tiles & _DOTS > 0) + (tiles & _BAMBOOS > 0)
    has_honours, has_simples = tiles & _HONOURS > 0, tiles & _SIMPLES > 0
    won_on_the_pair = pungs == 4 and pair is tile
    return Reading(
        win,
        holding,
        "sets" if chows or pungs else "thirteen_orphans" if is_orphans else "seven_pairs",
        chows,
        pungs,
        frozenset(honour_pungs),
        honour_pair,
        suits,
        has_honours,
        has_simples,
        won_on_the_pair,
    )


def gates_of(hand: Packed, tile: Tile, by: Way) -> Gates | None:
    """Which nine gates (九莲宝灯) a concealed hand and its winning tile make, if any."""
    gates = _GATES.get(tile.suit)
    if gates is None or not TILES.holds(hand + tile.packed, gates):
        return None
    # The dealt fourteen have no last tile, so any of them may be taken for it.
    return "pure" if hand == gates or by == "heavenly" else "any"
