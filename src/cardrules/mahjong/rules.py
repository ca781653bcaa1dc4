"""The house rules of Guangdong mahjong."""

from collections.abc import Mapping
from typing import Any, Literal, TypedDict, get_args

from attrs import frozen

from cardrules.core import options
from cardrules.core.values import Value
from cardrules.mahjong.patterns import PATTERNS, PatternName

Preset = Literal["guangdong"]
NineGates = Literal["pure", "any"]
Winners = Literal["all", "nearest"]
DiscardPayment = Literal["discarder", "shared"]

MOST_FAN = 13

_USUAL_FAN = {name: pattern.fan for name, pattern in PATTERNS.items()}


class Options(TypedDict, total=False):
    """The keywords of `game`. `Rules` says what each means."""

    preset: Preset
    cap: int
    floor: int
    minimum_fan: int
    patterns_add: bool
    nine_gates: NineGates
    seven_pairs: int | None
    chows: bool
    winners: Winners
    discard_payment: DiscardPayment
    fan: Mapping[PatternName, int]


@frozen(cache_hash=True)
class Rules(Value):
    """Every house rule's value. The defaults are the `guangdong` preset."""

    cap: int = 3
    """The most fan that an ordinary hand scores (爆胡)."""
    floor: int = 3
    """The least fan for a replacement tile, the last tile, a robbed kong, or three winners."""
    minimum_fan: int = 0
    """The least fan that may win, judged without the floor for three winners."""
    patterns_add: bool = True
    """Whether a half flush adds to all chows."""
    nine_gates: NineGates = "pure"
    """Whether nine gates needs the nine-sided wait, or only the finished form."""
    seven_pairs: int | None = None
    """The fan of seven pairs, or `None` where it is no win."""
    chows: bool = True
    """Whether a discard can be claimed for a chow."""
    winners: Winners = "all"
    """Whether all who claim a win on one tile win, or only the first after the discarder."""
    discard_payment: DiscardPayment = "discarder"
    """Whether the discarder pays alone, or the other losers pay too."""
    fan: tuple[tuple[str, int], ...] = ()
    """Each pattern's name and fan."""

    def __attrs_post_init__(self) -> None:
        options.check_fields(self, _CHECKS)

    def to_dict(self) -> dict[str, Any]:
        """The keywords that make these rules, ready for JSON."""
        return Value.to_dict(self) | {"fan": dict(self.fan)}


_FAN = options.between(0, MOST_FAN)
_CHECKS: dict[str, options.Check] = {
    "cap": _FAN,
    "floor": _FAN,
    "minimum_fan": _FAN,
    "patterns_add": options.flag,
    "nine_gates": options.one_of(*get_args(NineGates)),
    "seven_pairs": options.optional(_FAN),
    "chows": options.flag,
    "winners": options.one_of(*get_args(Winners)),
    "discard_payment": options.one_of(*get_args(DiscardPayment)),
    "fan": options.overrides(_USUAL_FAN, _FAN),
}

PRESETS: dict[str, dict[str, Any]] = {"guangdong": {}}

DEFAULT = Rules()
