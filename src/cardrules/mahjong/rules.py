"""The house rules of mahjong."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, TypedDict, get_args

from attrs import fields, frozen

from cardrules.core import rules as core
from cardrules.core.errors import Error
from cardrules.core.language import Phrase
from cardrules.core.options import (
    FLAG,
    Check,
    array,
    between,
    listed,
    one_of,
    optional,
    overrides,
)
from cardrules.core.rules import option
from cardrules.mahjong.cards import ANIMALS, BONUS, FLOWERS, PLAYABLE, TILES, Tile
from cardrules.mahjong.shapes import Shapes, shapes_of
from cardrules.mahjong.systems.guangdong import Guangdong
from cardrules.mahjong.systems.hongkong import HongKong
from cardrules.mahjong.systems.reading import Gates
from cardrules.mahjong.systems.singapore import Singapore
from cardrules.mahjong.systems.system import LIMIT, System, Terms
from cardrules.mahjong.systems.tuidaohu import Tuidaohu

Scoring = Literal["guangdong", "hongkong", "singapore", "tuidaohu"]
Winners = Literal["all", "nearest"]
DiscardPayment = Literal["discarder", "shared", "shooter"]
BonusTiles = Literal["none", "flowers", "animals"]
Bars = Literal["wins", "wins_and_pungs"]
KongSort = Literal["claimed", "added", "concealed"]
HorsesAdd = Literal["plain", "hand"]
RedHorse = Literal["next", "dealer"]
NextDealer = Literal["win_or_draw", "win", "winner"]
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
    "self_draw",
    "dragon",
    "seat_wind",
    "round_wind",
    "no_bonus",
    "own_flower",
    "flower_set",
    "concealed",
    "robbed_kong",
    "replacement",
    "last_tile",
    "four_kongs",
    "concealed_pungs",
    "kong_on_kong",
    "heavenly",
    "humanly",
    "seven_flowers",
    "eight_flowers",
    "animal",
    "all_animals",
    "bonus_replacement",
    "lesser_chows",
    "earthly",
    "no_wilds",
]

SYSTEMS: dict[Scoring, System] = {
    "guangdong": Guangdong(),
    "hongkong": HongKong(),
    "singapore": Singapore(),
    "tuidaohu": Tuidaohu(),
}
_BONUS = {"none": (), "flowers": FLOWERS, "animals": FLOWERS + ANIMALS}
_FAN = between(0, LIMIT)


class Options(TypedDict, total=False):
    """The keywords of `game`. `game.options` says what each means."""

    preset: Scoring
    cap: int
    floor: int
    minimum_fan: int
    patterns_add: bool
    nine_gates: Gates
    seven_pairs: int | None
    chows: bool
    winners: Winners
    discard_payment: DiscardPayment
    fan: Mapping[PatternName, int]
    scoring: Scoring
    bonus_tiles: BonusTiles
    dead_wall: int
    swap_ban: bool
    bars: Bars
    win_on_discard: bool
    wild: str | Tile | None
    kong_payments: Mapping[KongSort, int]
    kong_feeder_pays: bool
    bites: int
    worth: Sequence[int] | None
    horses: int
    horses_add: HorsesAdd
    red_horse: RedHorse
    next_dealer: NextDealer


def _wild(name: str, value: object) -> str | None:
    if value is None or (isinstance(value, str) and value == "turned"):
        return value
    try:
        tile = TILES.read_one(value)
    except Error as error:
        raise Error(f'{name} must be None, "turned" or one tile. {error}') from None
    if tile in BONUS:
        raise Error(f"{name} can't be a bonus tile, and {tile} is one.")
    return str(tile)


def _worth(name: str, value: object) -> tuple[int, ...]:
    if not listed(name, value):
        raise Error(f"{name} needs at least one entry: that of a hand of 0 fan.")
    return tuple(between(1)(f"An entry of {name}", each) for each in listed(name, value))


@frozen(cache_hash=True, slots=False)
class Rules(core.Rules):
    """Every house rule's value. The defaults are the `guangdong` preset."""

    cap: int = option(
        3,
        _FAN,
        Phrase("Cap", "封顶番数"),
        Phrase("The most fan that patterns add up to.", "番种相加最多算几番。"),
    )
    floor: int = option(
        3,
        _FAN,
        Phrase("Floor", "保底番数"),
        Phrase(
            "The least fan for a replacement, the last tile, a robbed kong or three winners.",
            "杠上开花、海底捞月、抢杠胡和一炮三响至少算几番。",
        ),
    )
    minimum_fan: int = option(
        0,
        _FAN,
        Phrase("Minimum", "起胡番数"),
        Phrase("The least fan that may win.", "至少几番才能胡。"),
    )
    patterns_add: bool = option(
        True,
        FLAG,
        Phrase("Patterns add", "番种相加"),
        Phrase("A half flush adds to all chows.", "混一色可以与平胡相加。"),
    )
    nine_gates: Gates = option(
        "pure",
        one_of(Gates),
        Phrase("Nine gates", "九莲宝灯"),
        Phrase(
            "Whether it needs the nine-sided wait, or only the finished form.",
            "必须听九面，还是成形即可。",
        ),
    )
    seven_pairs: int | None = option(
        None,
        optional(_FAN),
        Phrase("Seven pairs", "七对"),
        Phrase("Its fan, or nothing where it is no win.", "七对算几番；不填则七对不能胡。"),
    )
    chows: bool = option(
        True,
        FLAG,
        Phrase("Chows", "吃牌"),
        Phrase("A discard can be claimed for a chow.", "可以吃上家打出的牌。"),
    )
    winners: Winners = option(
        "all",
        one_of(Winners),
        Phrase("Winners", "一炮多响"),
        Phrase(
            "Whether all who claim one tile win, or only the nearest.",
            "几家同时要胡，是都算胡，还是只算最近的一家。",
        ),
    )
    discard_payment: DiscardPayment = option(
        "discarder",
        one_of(DiscardPayment),
        Phrase("Paying for a discard", "点炮付分"),
        Phrase(
            "Who pays for a win on a discard, and how many shares.", "点炮时由谁付分，各付几份。"
        ),
    )
    fan: tuple[tuple[str, int], ...] = option(
        (),
        overrides(dict.fromkeys(get_args(PatternName)), _FAN),
        Phrase("Fan", "番数"),
        Phrase("Each pattern's fan.", "每个番种算几番。"),
    )
    scoring: Scoring = option(
        "guangdong",
        one_of(Scoring),
        Phrase("Scoring", "计番"),
        Phrase("Whose patterns and liabilities count.", "按哪里的番种和包赔规则来算。"),
    )
    bonus_tiles: BonusTiles = option(
        "none",
        one_of(BonusTiles),
        Phrase("Bonus tiles", "花牌"),
        Phrase(
            "None, the eight flowers, or those and the four animals.",
            "不用花牌、用八张花，或者再加四只动物。",
        ),
    )
    dead_wall: int = option(
        0,
        between(0, 20),
        Phrase("Dead wall", "留牌"),
        Phrase("How many tiles are never drawn.", "牌墙最后留几张不摸。"),
    )
    swap_ban: bool = option(
        False,
        FLAG,
        Phrase("No swapping", "禁止食换"),
        Phrase(
            "After a claim, a tile that would make the same set must wait.",
            "吃碰之后，不能马上打出能换进那副牌的牌。",
        ),
    )
    bars: Bars = option(
        "wins",
        one_of(Bars),
        Phrase("Missed tiles", "过水"),
        Phrase(
            "Whether letting a tile go bars only a win on it, or a pung too.",
            "放过的牌只是不能胡，还是也不能碰。",
        ),
    )
    win_on_discard: bool = option(
        True,
        FLAG,
        Phrase("Win on a discard", "点炮胡"),
        Phrase(
            "A discard can be won on. A kong can always be robbed.",
            "可以胡别人打出的牌；抢杠总是可以的。",
        ),
    )
    wild: str | None = option(
        None,
        Check(_wild, {"enum": [None, "turned", *map(str, PLAYABLE)]}),
        Phrase("Wild tile", "鬼牌"),
        Phrase(
            "The kind that stands for any tile, or the one after a turned tile.",
            "哪种牌可以当任何牌用，或者翻一张牌，以它的下一张为鬼。",
        ),
    )
    kong_payments: tuple[tuple[str, int], ...] = option(
        (),
        overrides(dict.fromkeys(get_args(KongSort), 0), between(0)),
        Phrase("Kongs pay", "杠分"),
        Phrase(
            "What each opponent pays for a claimed, an added and a concealed kong.",
            "明杠、加杠、暗杠时每家各付几分。",
        ),
    )
    kong_feeder_pays: bool = option(
        False,
        FLAG,
        Phrase("A kong's feeder pays", "放杠包杠分"),
        Phrase(
            "The discarder pays all three shares of a claimed kong.",
            "明杠的三份杠分都由放杠的一家付。",
        ),
    )
    bites: int = option(
        0,
        between(0),
        Phrase("Bites", "咬"),
        Phrase(
            "What each opponent pays for a matching pair of bonus tiles.",
            "花牌或动物配成一对时，每家各付几分。",
        ),
    )
    worth: tuple[int, ...] | None = option(
        None,
        optional(Check(_worth, array(between(1).schema, minItems=1))),
        Phrase("Worth", "番数对应的分"),
        Phrase(
            "One share for 0, 1, 2… fan. With none, each fan doubles it.",
            "0番、1番、2番……每份各是几分；不填则每番翻一倍。",
        ),
    )
    horses: int = option(
        0,
        between(0, 8),
        Phrase("Horses", "买马"),
        Phrase("How many tiles are turned after a win.", "胡牌之后翻几张马。"),
    )
    horses_add: HorsesAdd = option(
        "plain",
        one_of(HorsesAdd),
        Phrase("A horse adds", "中马加分"),
        Phrase(
            "The worth of a plain hand, or of the winning one.",
            "每中一匹马，加一份底分，还是加一份这手牌的分。",
        ),
    )
    red_horse: RedHorse = option(
        "next",
        one_of(RedHorse),
        Phrase("The Red horse", "红中马"),
        Phrase(
            "Whether Red points at the seat after the dealer, or at the dealer.",
            "红中算庄家的下家，还是算庄家。",
        ),
    )
    next_dealer: NextDealer = option(
        "win_or_draw",
        one_of(NextDealer),
        Phrase("The next dealer", "连庄"),
        Phrase(
            "The dealer stays on a win or a draw, or only on a win; or the winner deals.",
            "庄家胡牌或流局连庄、只有胡牌才连庄，或者谁胡谁坐庄。",
        ),
    )

    def _check_mixture(self) -> None:
        scoring, usual = self.scoring, fields(Rules)
        needs: dict[str, tuple[bool, tuple[Scoring, ...]]] = {
            'bonus_tiles="flowers"': (self.bonus_tiles == "flowers", ("hongkong", "singapore")),
            'bonus_tiles="animals"': (self.bonus_tiles == "animals", ("singapore",)),
            "wild": (self.wild is not None, ("tuidaohu",)),
            "A changed floor": (self.floor != usual.floor.default, ("guangdong",)),
            "patterns_add=False": (not self.patterns_add, ("guangdong",)),
            'nine_gates="any"': (self.nine_gates == "any", ("guangdong",)),
            "A minimum_fan above cap": (self.minimum_fan > self.cap, ("guangdong",)),
        }
        for what, (is_chosen, systems) in needs.items():
            if is_chosen and scoring not in systems:
                raise Error(
                    f"{what} goes only with {' or '.join(systems)} scoring, "
                    f'and not with scoring="{scoring}".'
                )
        table = {name: row.fan for name, row in self._system.patterns.items()}
        changes = {name: fan for name, fan in self.fan if fan is not None}
        if strangers := [name for name in changes if name not in table]:
            raise Error(
                f'fan names "{strangers[0]}", which scoring="{scoring}" lacks. '
                f"It has: {', '.join(table)}."
            )
        object.__setattr__(self, "fan", tuple((table | changes).items()))

    @cached_property
    def _kinds(self) -> tuple[Tile, ...]:
        return PLAYABLE + _BONUS[self.bonus_tiles]

    @cached_property
    def _deck(self) -> tuple[Tile, ...]:
        return TILES.deck(self._kinds)

    @cached_property
    def _shapes(self) -> Shapes:
        if self.wild == "turned":
            raise Error(
                'Under wild="turned", give wild=, the kind that is wild in this deal.',
                "本桌翻鬼，请写明这一局的鬼牌。",
            )
        return self._shapes_with(TILES.named[self.wild] if self.wild else None)

    def _shapes_with(self, wild: Tile | None) -> Shapes:
        return shapes_of(self.seven_pairs is not None, wild)

    @cached_property
    def _system(self) -> System:
        return SYSTEMS[self.scoring]

    @cached_property
    def _terms(self) -> Terms:
        return Terms(
            fan=(*self.fan, ("seven_pairs", self.seven_pairs or 0)),
            cap=self.cap,
            floor=self.floor,
            patterns_add=self.patterns_add,
            nine_gates=self.nine_gates,
            discard_payment=self.discard_payment,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, tuple(getattr(self, each.name) for each in fields(Rules))


DEFAULT = Rules()
