"""Mahjong tiles: characters, dots, bamboos and honours."""

from collections.abc import Iterator
from functools import cache

from cardrules.core.art import Blank, Colour, Outline, Shape, Text
from cardrules.core.layout import Face
from cardrules.mahjong.cards import BONUS, Tile

BLANK = Blank(width=48, height=64, back="green", fan=48, small=0.62, thickness=5)

_INKS: dict[str, Colour] = {"r": "red", "g": "green", "b": "blue", "k": "black"}
_SUIT_INKS = {"m": "r", "p": "b", "s": "g"}
_HONOURS = dict(zip("1234567", zip("東南西北白發中", "kkkkbgr", strict=True), strict=True))
_BONUS_INKS: dict[str, tuple[Colour, ...]] = {"f": ("red", "blue"), "a": ("green",)}
"""Flowers are red, and seasons blue."""
_TRADITIONAL = str.maketrans("兰猫鸡", "蘭貓雞")
"""Tiles are carved in the old forms, as 萬 and 發 are."""

# Where each dot or stick stands, as (x, y) from the tile's centre, and its ink.
_DOTS = {
    "2": (10.5, [(0, -13, "g"), (0, 13, "b")]),
    "3": (8, [(-11, -18, "b"), (0, 0, "r"), (11, 18, "g")]),
    "4": (8.5, [(-10, -13, "b"), (10, -13, "g"), (-10, 13, "g"), (10, 13, "b")]),
    "5": (7.5, [(-11, -17, "b"), (11, -17, "g"), (0, 0, "r"), (-11, 17, "g"), (11, 17, "b")]),
    "6": (7, [(x, y, ink) for x in (-9, 9) for y, ink in ((-19, "g"), (3, "r"), (19, "r"))]),
    "7": (
        6,
        [(-13, -22, "g"), (0, -16, "g"), (13, -10, "g")]
        + [(x, y, "r") for x in (-8, 8) for y in (7, 21)],
    ),
    "8": (6.2, [(x, y, "b") for x in (-8, 8) for y in (-21, -7, 7, 21)]),
    "9": (6.2, [(x, y, ink) for x in (-13, 0, 13) for y, ink in ((-18, "b"), (0, "r"), (18, "g"))]),
}
"""For each rank, the dots' radius and their places."""
_STICKS = {
    "2": (23, [(0, -13, "g"), (0, 13, "g")]),
    "3": (23, [(0, -13, "g"), (-10, 13, "g"), (10, 13, "g")]),
    "4": (23, [(x, y, "g") for x in (-10, 10) for y in (-13, 13)]),
    "5": (23, [(0, 0, "r")] + [(x, y, "g") for x in (-13, 13) for y in (-13, 13)]),
    "6": (23, [(x, y, "g") for x in (-13, 0, 13) for y in (-13, 13)]),
    "7": (16, [(0, -19, "r")] + [(x, y, "g") for x in (-13, 0, 13) for y in (0, 19)]),
    "8": (22, [(x, y, "g") for x in (-15, 15) for y in (-14, 14)]),
    "9": (16, [(x, y, "g" if x else "r") for x in (-13, 0, 13) for y in (-19, 0, 19)]),
}
"""For each rank, the sticks' length and their places. The 8 has four leaning ones too."""
_LEANING = [(-6.5, -12, 35), (6.5, -12, -35), (-6.5, 12, -35), (6.5, 12, 35)]

_X, _Y = BLANK.width / 2, BLANK.height / 2
_DISC = "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0Z"


@cache
def face(tile: Tile) -> Face:
    """A tile, face up."""
    if tile in BONUS:
        name, ink = tile.text("zh"), _BONUS_INKS[tile.suit][int(tile.rank) > 4]
        return Face(str(tile), name, name, ink, art=tuple(_bonus(tile, ink)))
    colour = _INKS[_SUIT_INKS.get(tile.suit) or _HONOURS[tile.rank][1]]
    draw = {"m": _characters, "p": _dots, "s": _bamboos, "z": _honour}[tile.suit]
    return Face(str(tile), tile.text("zh"), tile.text("zh"), colour, art=tuple(draw(tile)))


def _characters(tile: Tile) -> Iterator[Shape]:
    yield Text(_X, 18, 23, tile.text("zh")[0].replace("五", "伍"), "black")
    yield Text(_X, 44, 26, "萬", "red")


def _bonus(tile: Tile, ink: Colour) -> Iterator[Shape]:
    """Its name, under a blossom and its seat's number, or under a paw print."""
    name = tile.text("zh").translate(_TRADITIONAL)
    yield Text(_X, 44, 30 if len(name) == 1 else 21, name, ink)
    if tile.suit == "f":
        yield Text(10, 13, 15, str((int(tile.rank) - 1) % 4 + 1), "black")
        for turn in range(0, 360, 72):
            yield Outline(_X + 9, 14, "M0-1C-6-5-3-10 0-10C3-10 6-5 0-1Z", ink, turn=turn)
    else:
        for x, y, size in (
            (0, 20, 5.5),
            (-9, 14, 2.6),
            (-3.5, 9, 2.6),
            (3.5, 9, 2.6),
            (9, 14, 2.6),
        ):
            yield Outline(_X + x, y, _DISC, ink, scale=size)


def _honour(tile: Tile) -> Iterator[Shape]:
    character, ink = _HONOURS[tile.rank]
    if character == "白":
        yield Outline(_X, _Y, "M-15-22H15V22H-15Z", "blue", line=3)
        yield Outline(_X, _Y, "M-10-17H10V17H-10Z", "blue", line=1)
    else:
        yield Text(_X, _Y, 36, character, _INKS[ink])


def _dots(tile: Tile) -> Iterator[Shape]:
    if tile.rank == "1":
        yield from _dot(0, 0, 19, "green")
        yield from _dot(0, 0, 9.5, "red")
        return
    radius, places = _DOTS[tile.rank]
    for x, y, ink in places:
        yield from _dot(x, y, radius, _INKS[ink])


def _dot(x: float, y: float, radius: float, colour: Colour) -> Iterator[Shape]:
    yield Outline(_X + x, _Y + y, _DISC, colour, scale=radius)
    yield Outline(_X + x, _Y + y, _DISC, "paper", scale=radius * 0.55, line=0.3)


def _bamboos(tile: Tile) -> Iterator[Shape]:
    if tile.rank == "1":
        yield from _bird()
        return
    length, places = _STICKS[tile.rank]
    for x, y, ink in places:
        yield _stick(x, y, length, _INKS[ink])
    if tile.rank == "8":
        for across, down, turn in _LEANING:
            yield _stick(across, down, 20, "green", turn)


def _stick(x: float, y: float, length: float, colour: Colour, turn: float = 0) -> Shape:
    end = length / 2 - 1.5
    knots = "".join(f"M-2 {knot:g}H2" for knot in (-end, 0, end))
    stalk = f"M-0.6 {-end:g}V{end:g}M0.6 {-end:g}V{end:g}"
    return Outline(_X + x, _Y + y, stalk + knots, colour, turn=turn, line=3)


def _bird() -> Iterator[Shape]:
    """The 1 of bamboos is a sparrow (幺鸡)."""
    yield Outline(_X, _Y, "M5 4Q15 12 16 25M3 6Q9 15 8 26", "blue", line=2.5)
    yield Outline(_X, _Y, "M7 2Q18 6 19 15M-4 9V19M-9 19H0M-7-21L-3-26M-8-21V-27", "red", line=2)
    yield Outline(_X, _Y, "M-13-17C-12-24-2-24-2-16C-2-10 10-8 11 5C0 14-16 8-12-10Z", "green")
    yield Outline(_X, _Y, "M-12-19L-20-16L-12-13Z", "red")
    yield Outline(_X, _Y, "M-6-6Q-6 4 5 3", "paper", line=1.5)
    yield Outline(_X - 8, _Y - 17, _DISC, "paper", scale=1.5)
