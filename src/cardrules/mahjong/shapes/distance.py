"""How many tiles a hand lacks of four sets and a pair.

A winning hand never needs a fifth copy, so a tile that the hand has all four of is no help.

Each suit is summed up as a `Reach`: an int with the bit `lacking * 16 + sets * 2 + pairs` set if
that many sets and pairs can be had with at most that many new tiles. So the better of two ways is
their `|`, and taking on more sets, a pair or more new tiles is a shift. The six bits above
`sets == 4` in each row catch overflow, and are masked away.
"""

from functools import lru_cache
from typing import TypeAlias

from cardrules.core.cards import Packed
from cardrules.core.hands import packed
from cardrules.mahjong.cards import HAND_SIZE, TILES
from cardrules.mahjong.combinations import Group, Kind
from cardrules.mahjong.shapes.sets import suits

Reach: TypeAlias = int

_TILE, _SET, _PAIR = 16, 2, 1
_NOTHING: Reach = sum(1 << lacking * _TILE for lacking in range(HAND_SIZE + 2))
_VALID = _NOTHING * 0b11_1111_1111
_PAIRLESS = _NOTHING * 0b01_0101_0101

_START = (_NOTHING, *[0] * 8)
"""Partway through a suit there is a `Reach` for each number (0-2) of chows that end at the next
rank, times each number that end at the rank after. Three like chows are as good as three pungs."""

_ALIKE = (
    (0, 0, _VALID),
    (2, _PAIR, _PAIRLESS),
    (3, _SET, _VALID),
    (5, _SET + _PAIR, _PAIRLESS),
    (6, 2 * _SET, _VALID),
)
"""Pungs and a pair of one kind: the copies that they take, their gain, and what they can join."""
_WITH_WILDS = 6
"""The most copies of a kind that are worth having: a pung, and another around the fourth."""


def lacking_with_any_copies(tiles: Packed, sets: int, without: Kind | None = None) -> int:
    """The same as `lacking` where wilds can supply a fifth copy. `sets` are declared.

    `without` is a sort of set, chow or pung, that the tiles are not to make.
    """
    first, second, third, honours = suits(tiles)
    one = _join(_suit(first, None, 9, without), _suit(second, None, 9, without))
    other = _join(_suit(third, None, 9, without), _suit(honours, None, 7, without))
    return _lacking_of_sets(one, other, 4 - sets)


def lacking(tiles: Packed, sets: tuple[Group, ...]) -> int:
    """The fewest new tiles that would complete a hand with these declared sets."""
    characters, dots, bamboos, honours = suits(tiles)
    used = suits(packed(sets)) if sets else (0, 0, 0, 0)
    first = _join(_suit(characters, used[0], 9), _suit(dots, used[1], 9))
    second = _join(_suit(bamboos, used[2], 9), _suit(honours, used[3], 7))
    return _lacking_of_sets(first, second, 4 - len(sets))


@lru_cache(maxsize=65_536)
def _lacking_of_sets(one: Reach, other: Reach, sets: int) -> int:
    return _fewest(_join(one, other), sets * _SET + _PAIR)


def _fewest(reach: Reach, goal: int) -> int:
    """The fewest new tiles that reach these sets and pairs."""
    return HAND_SIZE + 2 - (reach >> goal & _NOTHING).bit_count()


@lru_cache(maxsize=65_536)
def _join(one: Reach, other: Reach) -> Reach:
    """What two parts of a hand reach together."""
    joined = 0
    for sets in range(5):
        for pairs, partner in ((0, other), (_PAIR, other & _PAIRLESS)):
            goal = sets * _SET + pairs
            # Mask first: four sets on top of four would spill into the next row.
            room = _NOTHING * ((1 << (5 - sets) * _SET) - 1)
            joined |= (partner & room) << _fewest(one, goal) * _TILE + goal
    return joined & _VALID


@lru_cache(maxsize=65_536)
def _suit(held: Packed, used: Packed | None, ranks: int, without: Kind | None = None) -> Reach:
    """What one suit reaches. Honours have 7 ranks.

    `used` are its tiles in declared sets, or `None` where wilds can supply more copies.
    """
    partway: tuple[Reach, ...] = _START
    for rank, tile in enumerate(TILES.all[:ranks]):
        copies = _WITH_WILDS if used is None else TILES.copies - TILES.count(used, tile)
        may_chow = ranks == 9 and rank < 7 and without != "chow"
        partway = _rank(partway, TILES.count(held, tile), copies, may_chow, without != "pung")
    return partway[0]


@lru_cache(maxsize=32_768)
def _rank(
    partway: tuple[Reach, ...], held: int, copies: int, may_chow: bool, may_pung: bool
) -> tuple[Reach, ...]:
    """Go one rank further into a suit, trying every use of that rank's tiles."""
    further = [0] * 9
    for place, reach in enumerate(partway):
        if reach:
            for target, shift, keep in _uses(place, held, copies, may_chow, may_pung):
                further[target] |= (reach & keep) << shift
    return tuple([reach & _VALID for reach in further])


@lru_cache(maxsize=1024)
def _uses(
    place: int, held: int, copies: int, may_chow: bool, may_pung: bool
) -> list[tuple[int, int, Reach]]:
    ending, going_on = divmod(place, 3)
    uses = []
    for begun in range(3 if may_chow else 1):
        for alike, gain, keep in _ALIKE:
            needed = ending + going_on + begun + alike
            if needed <= copies and (may_pung or gain < _SET):
                shift = max(needed - held, 0) * _TILE + begun * _SET + gain
                uses.append((going_on * 3 + begun, shift, keep))
    return uses
