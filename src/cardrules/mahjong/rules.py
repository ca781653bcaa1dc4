"""The house rules of Guangdong mahjong."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, TypedDict

from attrs import frozen

from cardrules.core import rules as core
from cardrules.core.language import Phrase
from cardrules.core.options import FLAG, between, one_of, optional, overrides
from cardrules.core.rules import option
from cardrules.mahjong.cards import PLAYABLE, TILES, Tile
from cardrules.mahjong.shapes import Shapes
from cardrules.mahjong.systems.guangdong import Guangdong
from cardrules.mahjong.systems.reading import Gates
from cardrules.mahjong.systems.system import System, Terms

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
Preset = Literal["guangdong"]
Winners = Literal["all", "nearest"]
DiscardPayment = Literal["discarder", "shared"]

MOST_FAN = 13

_FAN = between(0, MOST_FAN)


class Options(TypedDict, total=False):
    """The keywords of `game`. `Rules` says what each means."""

    preset: Preset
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
        overrides({name: row.fan for name, row in Guangdong.patterns.items()}, _FAN),
        Phrase("Fan", "番数"),
        Phrase("Each pattern's fan.", "每个番种算几番。"),
    )

    @cached_property
    def _shapes(self) -> Shapes:
        return Shapes(seven_pairs=self.seven_pairs is not None)

    @cached_property
    def _deck(self) -> tuple[Tile, ...]:
        return TILES.deck(PLAYABLE)

    @property
    def _system(self) -> System:
        return _GUANGDONG

    @cached_property
    def _terms(self) -> Terms:
        fan = (*self.fan, ("seven_pairs", self.seven_pairs or 0))
        return Terms(fan, self.cap, self.floor, self.patterns_add, self.nine_gates)


_GUANGDONG = Guangdong()

PRESETS: dict[str, dict[str, Any]] = {"guangdong": {}}

DEFAULT = Rules()
