"""The kinds of tile, and the ways to write them."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, get_args

from cardrules.core.cards import Card, Packed
from cardrules.core.tiles import TileKinds, whole
from cardrules.mahjong.messages import errors, refusals

Wind = Literal["east", "south", "west", "north"]
WINDS: tuple[Wind, ...] = get_args(Wind)

SEATS = 4
HAND_SIZE = 13

_NUMERALS = "一二三四五六七八九"
_SUITS = {"m": "万", "p": "筒", "s": "索"}
_HONOURS = ("东", "南", "西", "北", "白", "发", "中")

_BONUS = {"f": ("梅", "兰", "菊", "竹", "春", "夏", "秋", "冬"), "a": ("猫", "鼠", "公鸡", "蜈蚣")}
_BONUS_NAMES = [
    (f"{rank}{suit}", name) for suit, names in _BONUS.items() for rank, name in enumerate(names, 1)
]

_NAMES = [
    *(
        (f"{rank}{suit}", numeral + name)
        for suit, name in _SUITS.items()
        for rank, numeral in enumerate(_NUMERALS, 1)
    ),
    *((f"{rank}z", name) for rank, name in enumerate(_HONOURS, 1)),
    *_BONUS_NAMES,
]
_ENGLISH = {
    **{"m": "{} of characters", "p": "{} of dots", "s": "{} of bamboos"},
    **{f"{rank}z": f"{wind.title()} wind" for rank, wind in enumerate(WINDS, 1)},
    **{"5z": "White dragon", "6z": "Green dragon", "7z": "Red dragon"},
    **{"1f": "Plum", "2f": "Orchid", "3f": "Chrysanthemum", "4f": "Bamboo flower"},
    **{"5f": "Spring", "6f": "Summer", "7f": "Autumn", "8f": "Winter"},
    **{"1a": "Cat", "2a": "Mouse", "3a": "Rooster", "4a": "Centipede"},
}
_IN_UNICODE_ORDER = [
    *(f"{rank}z" for rank in "1234765"),
    *(f"{rank}{suit}" for suit in "msp" for rank in "123456789"),
    *(f"{rank}f" for rank in "12435678"),
]
_SUIT_SPELLINGS = {"m": "万 character", "p": "筒 饼 dot circle", "s": "索 条 bamboo"}
_SUIT_WORDS = {
    spelling: suit
    for suit, words in _SUIT_SPELLINGS.items()
    for word in words.split()
    for spelling in ([word, f"{word}s", f"of {word}s"] if word.isascii() else [word])
}
_SPELLINGS: dict[str, str] = {
    **_SUIT_WORDS,
    **{numeral: str(rank) for rank, numeral in enumerate(_NUMERALS, 1)},
    **{"伍": "5", "幺": "1", "幺鸡": "1s"},
    # Before anything but a suit, 两 counts tiles: 两五万 is two 5s.
    **{f"两{word}": whole(f"2{suit}") for word, suit in _SUIT_WORDS.items() if len(word) == 1},
    **{name: whole(tile) for tile, name in _NAMES if tile[1] not in _SUITS},
    **{name.lower(): whole(tile) for tile, name in _ENGLISH.items() if tile not in _SUITS},
    **{f"{name}风": whole(f"{rank}z") for rank, name in enumerate(_HONOURS[:4], 1)},
    **{wind: whole(f"{rank}z") for rank, wind in enumerate(WINDS, 1)},
    **{"白板": whole("5z"), "发财": whole("6z"), "红中": whole("7z")},
    **{f"{name}花": whole(f"{rank}f") for rank, name in enumerate(_BONUS["f"][:3], 1)},
    **{f"{name}天": whole(f"{rank}f") for rank, name in enumerate(_BONUS["f"][4:], 5)},
    **{"竹子": whole("4f"), "老鼠": whole("2a")},  # 鸡 alone could be the rooster or 幺鸡.
    **{chr(0x1F000 + place): whole(name) for place, name in enumerate(_IN_UNICODE_ORDER)},
}

_RANK = f"1-9{_NUMERALS}伍幺两"
_NUMBERS = f"(?<![{_RANK}])[{_RANK}][{_RANK} ,]*"
# Numbers before 幺鸡 could be bamboos like it, or share the suit of the next numbers.
_AMBIGUOUS = {f"{_NUMBERS}幺鸡(?=[^{_RANK}]*(?>{_NUMBERS})(?![索条s]))": refusals.SUIT_IS_AMBIGUOUS}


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


TILES = _Kinds(Tile, _NAMES, _SPELLINGS, _ENGLISH, _AMBIGUOUS)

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
