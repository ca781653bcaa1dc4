"""What each tile is called, and the other ways in which people write it."""

from cardrules.core.notation import NUMBER_WORDS
from cardrules.core.tile_words import TileWords, either_side, whole
from cardrules.mahjong.messages import refusals

_NUMERALS = "一二三四五六七八九"
_SUITS = {"m": "万", "p": "筒", "s": "索"}
_UNSUITED = {
    "z": "东 南 西 北 白 发 中",
    "f": "梅 兰 菊 竹 春 夏 秋 冬",
    "a": "猫 鼠 公鸡 蜈蚣",
}
_WINDS = {"1z": "east", "2z": "south", "3z": "west", "4z": "north"}
_DRAGONS = {"5z": "white", "6z": "green", "7z": "red"}

NAMES = [
    *(
        (f"{rank}{suit}", numeral + name)
        for suit, name in _SUITS.items()
        for rank, numeral in enumerate(_NUMERALS, 1)
    ),
    *(
        (f"{rank}{suit}", name)
        for suit, names in _UNSUITED.items()
        for rank, name in enumerate(names.split(), 1)
    ),
]
"""Each tile's notation and Chinese name, in order."""
ENGLISH = {
    **{"m": "{} of characters", "p": "{} of dots", "s": "{} of bamboos"},
    **{tile: f"{wind.title()} wind" for tile, wind in _WINDS.items()},
    **{tile: f"{colour.title()} dragon" for tile, colour in _DRAGONS.items()},
    **{"1f": "Plum", "2f": "Orchid", "3f": "Chrysanthemum", "4f": "Bamboo flower"},
    **{"5f": "Spring", "6f": "Summer", "7f": "Autumn", "8f": "Winter"},
    **{"1a": "Cat", "2a": "Mouse", "3a": "Rooster", "4a": "Centipede"},
}

_OTHER_NAMES = {
    **{"1z": "东风", "2z": "南风", "3z": "西风", "4z": "北风"},
    **{"5z": "白板 白版 白皮", "6z": "发财 发才 青发", "7z": "红中"},
    **{"1f": "梅花", "2f": "兰花", "3f": "菊花", "4f": "竹子 竹花"},
    **{"5f": "春天 春季", "6f": "夏天 夏季", "7f": "秋天 秋季", "8f": "冬天 冬季"},
    **{"1a": "猫咪", "2a": "老鼠", "3a": "鸡", "4a": "蜈 虫"},
}
_IN_UNICODE_ORDER = [
    *(f"{rank}z" for rank in "1234765"),
    *(f"{rank}{suit}" for suit in "msp" for rank in "123456789"),
    *(f"{rank}f" for rank in "12435678"),
]
_CHINESE_SUITS = {"万": "m", "筒": "p", "饼": "p", "索": "s", "条": "s"}
_ENGLISH_SUITS = {"character": "m", "dot": "p", "circle": "p", "bamboo": "s"}
_SPELLINGS = {
    **_CHINESE_SUITS,
    **{word + end: either_side(suit) for word, suit in _ENGLISH_SUITS.items() for end in ("", "s")},
    **{f"of {word}s": suit for word, suit in _ENGLISH_SUITS.items()},
    **{numeral: str(rank) for rank, numeral in enumerate(_NUMERALS, 1)},
    **{"伍": "5", "幺": "1", "幺鸡": "1s"},
    # Before anything but a suit, 两 counts tiles: 两五万 is two 5s.
    **{f"两{word}": whole(f"2{suit}") for word, suit in _CHINESE_SUITS.items()},
    **{name: whole(tile) for tile, name in NAMES if tile[1] not in _SUITS},
    **{name: whole(tile) for tile, names in _OTHER_NAMES.items() for name in names.split()},
    **{name.lower(): whole(tile) for tile, name in ENGLISH.items() if tile not in _SUITS},
    **{wind: whole(tile) for tile, wind in _WINDS.items()},
    **{chr(0x1F000 + place): whole(name) for place, name in enumerate(_IN_UNICODE_ORDER)},
}
_WORDS = {
    **{word: str(rank) for rank, word in enumerate(NUMBER_WORDS[:9], 1)},
    **{f"of {word}": suit for word, suit in _ENGLISH_SUITS.items()},
    **{
        spelling: whole(tile)
        for sort, names in (("wind", _WINDS), ("dragon", _DRAGONS))
        for tile, name in names.items()
        for spelling in (f"{name} {sort}s", f"{sort} {name}", f"{sort}s {name}")
    },
    **{"plum blossom": whole("1f"), "fall": whole("7f")},
    **{"rat": whole("2a"), "cockerel": whole("3a")},
}

_RANK = f"1-9{_NUMERALS}伍幺两"
_NUMBERS = f"(?<![{_RANK}])[{_RANK}][{_RANK} ,]*"
_BONUS = "[梅兰菊竹春夏秋冬花天季猫鼠老蜈蚣虫]"
_NUMBER = f"(?:[1-9]|{'|'.join(NUMBER_WORDS[:9])})"
_AFTER_NO_NUMBER = "".join([f"(?<!{number} )" for number in ("[1-9]", *NUMBER_WORDS)])
_SUIT = f"(?:of )?(?:{'|'.join(_ENGLISH_SUITS)}|[mps]\\b)"
_AMBIGUOUS = {
    # Numbers before 幺鸡 could be bamboos like it, or share the suit of the next numbers.
    f"{_NUMBERS}幺鸡(?=[^{_RANK}]*(?>{_NUMBERS})(?![索条s]))": refusals.SUIT_IS_AMBIGUOUS,
    # 鸡 is the rooster beside another bonus tile. Anywhere else it could be 幺鸡.
    f"(?<![幺公])(?<!{_BONUS})(?<!{_BONUS}[ ,])(?<!{_BONUS}, )鸡(?![ ,]*{_BONUS})": (
        refusals.BIRD_IS_AMBIGUOUS
    ),
    # "Two five dots" could be a pair. "One two three dots" could not.
    f"{_AFTER_NO_NUMBER}\\b(?:two|three|four) {_NUMBER} ?{_SUIT}": refusals.NUMBER_IS_AMBIGUOUS,
}

TILE_WORDS = TileWords(
    _SPELLINGS,
    _WORDS,
    ranks="123456789",
    suits="mpszfa",
    ambiguous=_AMBIGUOUS,
    lone_suit=refusals.LONE_SUIT,
)
