"""What a system of scoring decides: how fan are counted, and when one seat pays for all (包)."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, Literal, NamedTuple

from attrs import frozen

from cardrules.core.language import Phrase
from cardrules.core.serialise import Value
from cardrules.mahjong.cards import DRAGONS, FLOWERS, WIND_TILES, Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.systems.reading import Gates, Reading, Way, Win

LiableFor = Literal["twelve_tiles", "dragons", "winds", "limit"]

LIMIT = 13
"""The fan of a limit hand, and the most that any option gives."""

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
    fits: Callable[[Reading], int] = lambda hand: False
    """How many times a reading has it. A win by flowers is no reading."""


class Count(NamedTuple):
    """The fan of one reading."""

    patterns: tuple[Item, ...]
    adjustments: tuple[Item, ...]
    fan: int


@frozen
class Liability(Value):
    """`payer` fed `seat` a set, and so pays for all if that seat self-draws."""

    seat: int
    payer: int
    reason: LiableFor


class Winner(NamedTuple):
    """What the table can see of a winning hand."""

    sets: tuple[Group, ...]
    """As it was read. A win by flowers alone has only its declared ones."""
    tile: Tile
    win: Win
    fan: int
    is_complete: bool


class Ending(NamedTuple):
    """What decides who pays one winner."""

    by: Way
    source: int | None
    """The seat that gave up the winning tile, or that fed the kong that it replaces."""
    liabilities: tuple[Liability, ...]
    """Oldest first. A system is given only those for the winner that it bills."""
    hand: Winner | None = None
    """`None` where only the fan are known."""
    stock_size: int | None = None
    is_fresh: bool = False
    """Whether no copy of the winning tile is among the discards, or in an open pung or kong."""
    orphans: tuple[int, ...] = ()
    """The winners with thirteen orphans. A system is given only the one that it bills."""
    source_pays_all: bool = False
    """Whether the table says that the source pays every share, whatever the system finds."""

    @property
    def earliest(self) -> Liability | None:
        """The liability that arose first (包先不包后)."""
        return self.liabilities[0] if self.liabilities else None

    @property
    def latest(self) -> Liability | None:
        """The liability that arose last (包后不包先)."""
        return self.liabilities[-1] if self.liabilities else None


class ClaimedSet(NamedTuple):
    """A seat that has just made a set with another's discard."""

    sets: tuple[Group, ...]
    """That set is the last."""
    win: Win
    """The seat's winds and bonus tiles."""
    payer: int
    earlier: tuple[Liability, ...] = ()


class Bill(NamedTuple):
    """How a win is paid."""

    as_self_draw: bool
    liable: int | None = None
    """The seat that pays every share, if one does."""
    reason: str = ""


class ScoringRules(NamedTuple):
    """The house rules that bear on a count, or on who pays."""

    fan: tuple[tuple[str, int], ...]
    """Each pattern's fan, and that of seven pairs."""
    cap: int
    floor: int
    patterns_add: bool
    nine_gates: Gates
    discard_payment: str


class Words(NamedTuple):
    """What a place calls the lines of a score that are no pattern."""

    chicken: Phrase
    """A hand with no fan."""
    cap: Phrase


class System(ABC):
    """One way of scoring."""

    title: ClassVar[Phrase]
    unit: ClassVar[Phrase] = Phrase("fan", "番")
    patterns: ClassVar[Mapping[str, Pattern]]
    """Those whose fan the option `fan` can change."""
    liable_for: ClassVar[tuple[LiableFor, ...]] = ()
    """What a seat can be liable for."""
    counts_waits: ClassVar[bool] = False
    winners_may_pay: ClassVar[bool] = False
    """Whether one winner can have to pay another."""

    @abstractmethod
    def count(self, hand: Reading, rules: ScoringRules) -> Count:
        """The fan of one reading."""

    def floored(self, count: Count, by: Way, winners: int, rules: ScoringRules) -> Count:
        """A hand's count, once any floor has lifted it."""
        return count

    def most_fan(self, rules: ScoringRules) -> int:
        """The most fan that a hand's tiles can score."""
        return rules.cap

    def highest_possible(self, rules: ScoringRules) -> int:
        """No hand scores more than this, however it is won. No pattern counts over four times."""
        return min(rules.cap, 4 * sum(fan for _, fan in rules.fan))

    def opening_fan(self, by: Way, rules: ScoringRules) -> int:
        """The fan that this opening win gives to any hand."""
        return min(dict(rules.fan).get(by, 0), rules.cap)

    def flower_win(self, win: Win, rules: ScoringRules) -> Count | None:
        """The count of a win by flowers alone (花糊), if this is one."""
        return None

    def liabilities_for(self, seat: ClaimedSet, rules: ScoringRules) -> list[LiableFor]:
        """What the discarder becomes liable for."""
        return [each for each in completed(seat.sets) if each in self.liable_for]

    def feeder_pays_kong(self, stock_size: int) -> bool:
        """Whether a discard that is claimed for a kong at this point costs all three shares."""
        return False

    @abstractmethod
    def bill(self, ending: Ending, rules: ScoringRules) -> Bill:
        """How this win is paid."""


def items(table: Mapping[str, Pattern], hand: Reading, rules: ScoringRules) -> tuple[Item, ...]:
    """The rows of a table that a reading has, each at the fan that these rules give it."""
    fan = dict(rules.fan)
    return tuple(
        Item(code, Phrase(row.en, row.zh), fan.get(code, row.fan))
        for code, row in table.items()
        for _ in range(row.fits(hand))
    )


def added_up(
    table: Mapping[str, Pattern], hand: Reading, rules: ScoringRules, words: Words
) -> Count:
    """All that fits, to the cap."""
    shapes = ("seven_pairs", "thirteen_orphans")  # These say why the hand wins at all.
    found = tuple(each for each in items(table, hand, rules) if each.fan or each.code in shapes)
    return capped(found or (Item("chicken", words.chicken, 0),), rules.cap, words.cap)


def by_flowers(table: Mapping[str, Pattern], code: str, rules: ScoringRules, words: Words) -> Count:
    """A win by flowers, to which nothing is added."""
    row = table[code]
    line = Item(code, Phrase(row.en, row.zh), dict(rules.fan)[code])
    return capped((line,), rules.cap, words.cap)


def flowers_of(win: Win) -> int:
    """How many of the eight flowers the winner has."""
    return sum([flower in (win.bonus or ()) for flower in FLOWERS])


def self_draw(liability: Liability | None) -> Bill:
    """A self-draw, which falls on the liable seat if there is one."""
    return Bill(True, liability.payer, liability.reason) if liability else Bill(as_self_draw=True)


def total(found: Iterable[Item]) -> int:
    """The fan of these lines."""
    return sum([item.fan for item in found])


def capped(found: tuple[Item, ...], cap: int, name: Phrase = _CAP) -> Count:
    """These lines, added up as far as the cap."""
    over = total(found) - cap
    return (
        Count(found, (Item("cap", name, -over),), cap)
        if over > 0
        else Count(found, (), total(found))
    )


def completed(sets: tuple[Group, ...]) -> list[LiableFor]:
    """What the last of a seat's sets completes among its open ones."""
    opened = [each.cards[0] for each in sets if each.is_open]
    found: dict[LiableFor, bool] = {
        "twelve_tiles": len(opened) == 4,
        "dragons": opened[-1] in DRAGONS and DRAGONS.issubset(opened),
        "winds": set(WIND_TILES.values()).issubset(opened),
    }
    return [reason for reason, holds in found.items() if holds]
