"""The house rules of Erqishi: each option's default and check, and which can't be mixed."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict, get_args

from attrs import frozen

from cardrules.core import options as core
from cardrules.core.checks import (
    FLAG,
    STEPS,
    Check,
    array,
    between,
    listed,
    optional,
    some_of,
    table_of,
)
from cardrules.core.options import option
from cardrules.erqishi.messages import errors
from cardrules.erqishi.messages.house_rules import OPTION_WORDS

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


def _small_and_big(name: str, value: object) -> tuple[int, int]:
    small, big = (between(0)(name, hu) for hu in listed(name, value, 2))
    return small, big


_SMALL_AND_BIG = Check(_small_and_big, array(between(0).schema, minItems=2, maxItems=2))


@frozen(cache_hash=True, slots=False)
class Rules(core.Rules):
    """Every house rule's value. The defaults are the `leshan` preset."""

    words = OPTION_WORDS

    stakes: tuple[tuple[int, int], ...] = option(
        ((10, 1), (15, 2), (21, 4), (24, 6), (31, 10)),
        Check(STEPS.read, STEPS.schema | {"minItems": 1}),
    )
    cap: int | None = option(None, optional(between(1)))
    points: tuple[tuple[str, tuple[int, int]], ...] = option(
        (), table_of(get_args(ScoringKind), _SMALL_AND_BIG, _USUAL_POINTS)
    )
    win_on_discard: bool = option(True, FLAG)
    discard_bars_eat: bool = option(False, FLAG)
    pass_bars_pung: bool = option(False, FLAG)
    doublings: tuple[Doubling, ...] = option(
        ("kun", "piao"), some_of("doubling", get_args(Doubling))
    )
    swap_ban: bool = option(True, FLAG)

    def _check_mixture(self) -> None:
        if not self.stakes:
            raise errors.NO_STAKES()

    @property
    def minimum_hu(self) -> int:
        """The least hu that wins."""
        return self.stakes[0][0]


DEFAULT = Rules()
