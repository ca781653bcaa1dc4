"""The house rules of Leshan Erqishi."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from attrs import frozen

from cardrules.core import rules as core
from cardrules.core.errors import Error
from cardrules.core.language import Phrase
from cardrules.core.options import (
    FLAG,
    LADDER,
    Check,
    array,
    between,
    listed,
    optional,
    overrides,
    some_of,
)
from cardrules.core.rules import option

Preset = Literal["leshan"]
Doubling = Literal["kun", "piao"]
ScoringKind = Literal["pung", "kan", "open", "gun", "27T", "123"]

_USUAL_POINTS = {
    "pung": (1, 3),
    "kan": (3, 6),
    "open": (6, 9),
    "gun": (9, 12),
    "27T": (3, 6),
    "123": (0, 0),
}


class Options(TypedDict, total=False):
    """The keywords of `game`. `game.options` says what each means."""

    preset: Preset
    stakes: Sequence[tuple[int, int]]
    cap: int | None
    points: Mapping[ScoringKind, tuple[int, int]]
    win_on_discard: bool
    discard_bars_eat: bool
    pass_bars_pung: bool
    doublings: Sequence[Doubling]
    swap_ban: bool


_SMALL_AND_BIG = Check(
    lambda name, value: tuple(between(0)(name, hu) for hu in listed(name, value, 2)),
    array(between(0).schema, minItems=2, maxItems=2),
)


@frozen(cache_hash=True)
class Rules(core.Rules):
    """Every house rule's value. The defaults are the `leshan` preset."""

    stakes: tuple[tuple[int, int], ...] = option(
        ((10, 1), (15, 2), (21, 4), (24, 6), (31, 10)),
        Check(LADDER.read, LADDER.schema | {"minItems": 1}),
        Phrase("Stakes", "底分"),
        Phrase(
            "From that many hu, that stake. The first is the minimum.",
            "达到多少和算多少分，第一档是起胡的和数。",
        ),
    )
    cap: int | None = option(
        None,
        optional(between(1)),
        Phrase("Cap", "封顶"),
        Phrase("The most stakes after doublings.", "加倍之后最多算几分。"),
    )
    points: tuple[tuple[str, tuple[int, int]], ...] = option(
        (),
        overrides(_USUAL_POINTS, _SMALL_AND_BIG),
        Phrase("Hu", "和数"),
        Phrase(
            "Each kind of group's hu, when small and when big.", "每种牌组的和数，先小字后大字。"
        ),
    )
    win_on_discard: bool = option(
        True,
        FLAG,
        Phrase("Win on a discard", "抬炮"),
        Phrase(
            "A discard can be won on, as a flipped card always can.",
            "除了翻出的牌，也可以胡别人打出的牌。",
        ),
    )
    discard_bars_eat: bool = option(
        False,
        FLAG,
        Phrase("A discard bars eating", "打过的牌不能吃"),
        Phrase("A seat may not eat a kind that it has discarded.", "自己打过的牌，以后不能再吃。"),
    )
    pass_bars_pung: bool = option(
        False,
        FLAG,
        Phrase("A pass bars punging", "过碰不能再碰"),
        Phrase(
            "Passing a legal pung bars a later pung of that kind.", "能碰而不碰的牌，以后不能再碰。"
        ),
    )
    doublings: tuple[Doubling, ...] = option(
        ("kun", "piao"),
        some_of("doubling", Doubling),
        Phrase("Doublings", "加倍"),
        Phrase("Which of kun and piao double a win.", "坤和漂，哪些要加倍。"),
    )
    swap_ban: bool = option(
        True,
        FLAG,
        Phrase("No swapping", "禁止吃一打四"),
        Phrase(
            "After eating one end of a run, the card beyond its other end must wait.",
            "吃了顺子的一头，不能马上打出另一头外面的那张。",
        ),
    )

    def _check_mixture(self) -> None:
        if not self.stakes:
            raise Error("stakes needs at least one step: its first is the minimum hu.")

    @property
    def minimum_hu(self) -> int:
        """The least hu that wins."""
        return self.stakes[0][0]


PRESETS = {
    "leshan": core.Preset(
        Phrase("Leshan", "乐山"),
        Phrase(
            "Three seats and 80 cards. A win is seven groups and 10 hu.",
            "三人，八十张牌，七组牌十和起胡。",
        ),
        {},
    )
}

DEFAULT = Rules()
