"""What a system of scoring decides: how fan are counted, and when one seat pays for all (包)."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, Literal, NamedTuple

from attrs import frozen

from cardrules.core.language import Phrase
from cardrules.core.values import Value
from cardrules.mahjong.cards import DRAGONS, WIND_TILES
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.systems.reading import Gates, Reading, Way

Feeding = Literal["twelve_tiles", "dragons", "winds"]

_CAP = Phrase("Cap", "爆胡")


@frozen
class Item(Value):
    """One line of a score."""

    code: str
    name: Phrase
    fan: int


class Pattern(NamedTuple):
    """A row of a system's table."""

    en: str
    zh: str
    fan: int
    """Its usual fan."""
    fits: Callable[[Reading], int]
    """How many times a reading has it."""


class Count(NamedTuple):
    """The fan of one reading."""

    patterns: tuple[Item, ...]
    adjustments: tuple[Item, ...]
    fan: int


class Liability(NamedTuple):
    """`payer` fed `seat` a set, and so pays for all if that seat self-draws."""

    seat: int
    payer: int
    reason: Feeding


class Ending(NamedTuple):
    """What decides who pays one winner."""

    by: Way
    source: int | None
    """The seat that gave up the winning tile, or that fed the kong that it replaces."""
    liabilities: tuple[Liability, ...]
    """Those for this winner, oldest first."""


class Bill(NamedTuple):
    """How a win is paid."""

    as_self_draw: bool
    liable: int | None = None
    """The seat that pays every share, if one does."""
    reason: str = ""


class Terms(NamedTuple):
    """The house rules that bear on a count."""

    fan: tuple[tuple[str, int], ...]
    """Each pattern's fan, with that of seven pairs where they win."""
    cap: int
    floor: int
    patterns_add: bool
    nine_gates: Gates


class System(ABC):
    """One way of scoring."""

    patterns: ClassVar[Mapping[str, Pattern]]
    """Those whose fan the option `fan` can change."""

    @abstractmethod
    def count(self, hand: Reading, rules: Terms) -> Count:
        """The fan of one reading."""

    def floored(self, count: Count, hand: Reading, rules: Terms) -> Count:
        """The best reading's count, once any floor has lifted it."""
        return count

    @abstractmethod
    def fed(
        self, earlier: tuple[Liability, ...], payer: int, sets: tuple[Group, ...]
    ) -> Iterable[Feeding]:
        """What `payer` becomes liable for, now that its discard has made the last of `sets`."""

    @abstractmethod
    def bill(self, ending: Ending) -> Bill:
        """How this win is paid."""


def items(table: Mapping[str, Pattern], hand: Reading, rules: Terms) -> tuple[Item, ...]:
    """The rows of a table that a reading has, each at the fan that these rules give it."""
    fan = dict(rules.fan)
    return tuple(
        Item(code, Phrase(row.en, row.zh), fan.get(code, row.fan))
        for code, row in table.items()
        for _ in range(row.fits(hand))
    )


def total(found: Iterable[Item]) -> int:
    """The fan of these lines."""
    return sum([item.fan for item in found])


def capped(found: tuple[Item, ...], cap: int) -> Count:
    """These lines, added up as far as the cap."""
    over = total(found) - cap
    return (
        Count(found, (Item("cap", _CAP, -over),), cap)
        if over > 0
        else Count(found, (), total(found))
    )


def completed(sets: tuple[Group, ...]) -> list[Feeding]:
    """What the last of a seat's sets completes among its open ones."""
    opened = [each.cards[0] for each in sets if each.is_open]
    found: dict[Feeding, bool] = {
        "twelve_tiles": len(opened) == 4,
        "dragons": opened[-1] in DRAGONS and DRAGONS.issubset(opened),
        "winds": set(WIND_TILES.values()).issubset(opened),
    }
    return [reason for reason, holds in found.items() if holds]
