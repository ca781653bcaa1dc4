"""The kinds of tile."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, get_args

from cardrules.core.cards import Card, Packed
from cardrules.core.tiles import TileKinds
from cardrules.mahjong.messages import errors
from cardrules.mahjong.spellings import ENGLISH, NAMES, TILE_WORDS

Wind = Literal["east", "south", "west", "north"]
WINDS: tuple[Wind, ...] = get_args(Wind)

SEATS = 4
HAND_SIZE = 13


class Tile(Card):
    """A kind of tile, such as `5m`."""

    __slots__ = ()


class _Kinds(TileKinds[Tile]):
    def deck(self, kinds: Iterable[Tile]) -> tuple[Tile, ...]:
        return tuple([tile for tile in kinds for _ in range(1 if tile in BONUS else self.copies)])

    def rest(self, deck: Sequence[Tile], taken: Sequence[Tile]) -> list[Tile]:
        check_bonus(taken, deck)
        return super().rest(deck, taken)

    def obtainable(self, owned: Packed) -> list[Tile]:
        return [tile for tile in PLAYABLE if self.count(owned, tile) < self.copies]


TILES = _Kinds(Tile, NAMES, ENGLISH, TILE_WORDS)

WIND_TILES = dict(zip(WINDS, TILES.scan("1234z"), strict=True))
DRAGONS = frozenset(TILES.scan("567z"))
HONOURS = DRAGONS.union(WIND_TILES.values())
TERMINALS = frozenset(TILES.scan("19m19p19s"))
ORPHANS = TERMINALS | HONOURS

FLOWERS = tuple(TILES.scan("12345678f"))
"""The four flowers and the four seasons. Each four belong to East, South, West and North."""
FLOWER_SETS = (frozenset(FLOWERS[:4]), frozenset(FLOWERS[4:]))
OWN_FLOWERS = {wind: frozenset(FLOWERS[seat::4]) for seat, wind in enumerate(WINDS)}
ANIMALS = tuple(TILES.scan("1234a"))
"""The cat, the mouse, the rooster and the centipede."""
BONUS = frozenset(FLOWERS + ANIMALS)
"""The tiles (花) that are laid out and replaced. There is one of each."""
PLAYABLE = tuple([tile for tile in TILES.all if tile not in BONUS])
"""The 34 kinds that hands are made of."""


def check_bonus(tiles: Iterable[Tile], in_play: Collection[Tile] = BONUS) -> None:
    """Raise `Error` for a bonus tile that is there twice, or is not in play."""
    bonus = [tile for tile in tiles if tile in BONUS]
    for tile in bonus:
        if bonus.count(tile) > 1:
            raise errors.REPEATED_BONUS_TILE(tile=tile.written())
        if tile not in in_play:
            raise errors.NOT_IN_THE_DECK(tile=tile.written())


def tile_after(tile: Tile) -> Tile:
    """The kind that a turned tile makes wild. Dragons go Red, Green, White. Each order wraps."""
    if tile in DRAGONS:
        order = sorted(DRAGONS, reverse=True)
    else:
        order = [each for each in PLAYABLE if each.suit == tile.suit and each not in DRAGONS]
    return order[(order.index(tile) + 1) % len(order)]


def seat_wind(seat: int, dealer: int) -> Wind:
    """A seat's wind. The dealer is East."""
    return WINDS[(seat - dealer) % SEATS]
