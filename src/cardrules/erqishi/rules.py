"""The house rules of Leshan Erqishi."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from attrs import frozen

from cardrules.core import options
from cardrules.core.errors import Error
from cardrules.core.values import Value

Preset = Literal["leshan"]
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
    """The keywords of `game`. `Rules` says what each means."""

    preset: Preset
    stakes: Sequence[tuple[int, int]]
    cap: int | None
    points: Mapping[ScoringKind, tuple[int, int]]
    win_on_discard: bool
    discard_bars_eat: bool
    pass_bars_pung: bool


@frozen
class Rules(Value):
    """Every house rule's value. The defaults are the `leshan` preset."""

    stakes: tuple[tuple[int, int], ...] = ((10, 1), (15, 2), (21, 4), (24, 6), (31, 10))
    """From that many hu, that stake. The first is the minimum that wins."""
    cap: int | None = None
    """The most stakes after doublings."""
    points: tuple[tuple[str, tuple[int, int]], ...] = ()
    """Each kind of group that can score, with its hu when small and when big."""
    win_on_discard: bool = True
    """Whether a discard can be won on, as a flipped card always can."""
    discard_bars_eat: bool = False
    """Whether a seat may not eat a kind of card that it has discarded."""
    pass_bars_pung: bool = False
    """Whether passing a legal pung bars a later pung of that kind."""

    def __attrs_post_init__(self) -> None:
        options.check_fields(self, _CHECKS)
        if not self.stakes:
            raise Error("stakes needs at least one step: its first is the minimum hu.")

    @property
    def minimum_hu(self) -> int:
        """The least hu that wins."""
        return self.stakes[0][0]

    def to_dict(self) -> dict[str, Any]:
        """The keywords that make these rules, ready for JSON."""
        return Value.to_dict(self) | {"points": {kind: list(hu) for kind, hu in self.points}}


def _small_and_big(name: str, value: object) -> tuple[int, ...]:
    return tuple(options.number(name, hu) for hu in options.listed(name, value, 2))


_CHECKS: dict[str, options.Check] = {
    "stakes": options.ladder,
    "cap": options.optional(options.between(1)),
    "points": options.overrides(_USUAL_POINTS, _small_and_big),
    "win_on_discard": options.flag,
    "discard_bars_eat": options.flag,
    "pass_bars_pung": options.flag,
}

PRESETS: dict[str, dict[str, Any]] = {"leshan": {}}

DEFAULT = Rules()
