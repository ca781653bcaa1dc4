"""What a winning hand is worth."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from attrs import frozen

from cardrules.core.cards import Packed
from cardrules.core.language import Lang, Phrase
from cardrules.core.pictured import Pictured
from cardrules.core.values import Value
from cardrules.mahjong import messages, search
from cardrules.mahjong.cards import DECK, DRAGONS, WIND_TILES, Tile, Wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.patterns import CHICKEN, ORDINARY, SPECIAL, Reading
from cardrules.mahjong.rules import Rules

if TYPE_CHECKING:
    from cardrules.core.drawing import Layout

Way = Literal[
    "discard",
    "self_draw",
    "replacement",
    "last_tile",
    "robbed_kong",
    "heavenly",
    "earthly",
    "humanly",
]
WAYS: tuple[Way, ...] = get_args(Way)

ON_A_DISCARD = ("discard", "humanly")
"""Every other way counts as a self-draw, a robbed kong too."""
FROM_ANOTHER_SEAT = (*ON_A_DISCARD, "robbed_kong")
OPENING = ("heavenly", "earthly", "humanly")

_FLOORED = ("replacement", "last_tile", "robbed_kong")
_OPENING_FAN = 6
_GATES = {suit: DECK.pack(DECK.scan(f"1112345678999{suit}")) for suit in "mps"}


@frozen
class Item(Value):
    """One line of a score."""

    code: str
    name: Phrase
    fan: int


@frozen
class Score(Value, Pictured):
    """A winning hand, read in the way that scores most."""

    sets: tuple[Group, ...]
    tile: Tile
    """The winning tile."""
    by: Way
    patterns: tuple[Item, ...]
    """Its patterns and extras."""
    adjustments: tuple[Item, ...]
    """What the cap took away, and what a floor added."""
    fan: int
    """The sum of the patterns and the adjustments."""
    worth: int
    """One share of payment: 2 to the power of the fan."""

    def lines(self, lang: Lang = "en") -> tuple[tuple[str, str], ...]:
        """Rows of (what, how much) for a player to read. The last is the total."""
        sets = " ".join(each.text(lang) for each in self.sets)
        rows = [(item.name, item.fan) for item in self.patterns + self.adjustments]
        rows.append((messages.TOTAL.fill({"worth": self.worth}), self.fan))
        return (
            (messages.SETS.fill({"sets": sets}).text(lang), ""),
            *((name.text(lang), messages.FAN.fill({"fan": fan}).text(lang)) for name, fan in rows),
        )

    def layout(self) -> "Layout":
        """Its cards and its lines, for a picture."""
        from cardrules.mahjong.layout import score_layout  # A referee never loads this.

        return score_layout(self)


class Finish(NamedTuple):
    """A hand about to win, and all else that bears on its score."""

    rules: Rules
    hand: Packed
    """The concealed tiles, without the winning one."""
    sets: tuple[Group, ...]
    tile: Tile
    by: Way
    seat_wind: Wind
    round_wind: Wind

    def is_complete(self) -> bool:
        """Whether the tiles have a winning shape."""
        return search.is_complete(self.hand + self.tile.unit, self.rules.seven_pairs is not None)

    def score(self, winners: int = 1) -> Score:
        """The best score of a complete hand, as one of this many winners on the tile."""
        tiles, is_gates = self.hand + self.tile.unit, self._is_gates()
        counts = (
            (reading.groups, patterns, adjustments)
            for concealed in search.readings(tiles, self.rules.seven_pairs is not None)
            for reading in [Reading(self.sets + concealed, is_gates)]
            for patterns, adjustments in self._counts(reading)
        )
        sets, patterns, adjustments = max(counts, key=lambda count: _sum(count[1] + count[2]))
        floor = "three_winners" if winners == 3 else None
        floor = self.by if self.by in _FLOORED else floor
        short = self.rules.floor - _sum(patterns + adjustments)
        if floor and short > 0:
            adjustments += (_item(floor, short),)
        fan = _sum(patterns + adjustments)
        return Score(sets, self.tile, self.by, patterns, adjustments, fan, worth(fan))

    def _counts(self, hand: Reading) -> Iterator[tuple[tuple[Item, ...], tuple[Item, ...]]]:
        """Each way to count a reading, as its patterns and adjustments. The first wins a tie."""
        fan = dict(self.rules.fan)
        if self.by in OPENING:
            yield (_item(self.by, _OPENING_FAN),), ()
        for code, pattern in reversed(SPECIAL.items()):
            if pattern.fits(hand):
                yield (Item(code, pattern.name, fan[code]),), ()
        if len(hand.pairs) == 7 and self.rules.seven_pairs is not None:
            yield (_item("seven_pairs", self.rules.seven_pairs),), ()
        items = (*self._ordinary(hand, fan), *self._extras(hand))
        excess = _sum(items) - self.rules.cap
        yield items, (_item("cap", -excess),) if excess > 0 else ()

    def _ordinary(self, hand: Reading, fan: dict[str, int]) -> tuple[Item, ...]:
        found = tuple(
            Item(code, pattern.name, fan[code])
            for code, pattern in ORDINARY.items()
            if pattern.fits(hand)
        )
        if hand.chows == 4 and not self.rules.patterns_add:
            found = (max(found, key=lambda item: item.fan),)
        # Any hand is a chicken hand, so it is the pattern wherever the others come to less.
        if not found or _sum(found) < fan["chicken"]:
            return (Item("chicken", CHICKEN.name, fan["chicken"]),)
        return found

    def _extras(self, hand: Reading) -> Iterator[Item]:
        if self.by not in ON_A_DISCARD:
            yield _item("self_draw", 1)
        if WIND_TILES[self.seat_wind] in hand.pungs:
            yield _item("seat_wind", 1)
        if WIND_TILES[self.round_wind] in hand.pungs:
            yield _item("round_wind", 1)
        for _ in hand.pungs & DRAGONS:
            yield _item("dragon", 1)

    def _is_gates(self) -> bool:
        gates = _GATES.get(self.tile.suit)
        if gates is None:
            return False
        # The dealt fourteen have no last tile, so any of them may be taken for it.
        if self.rules.nine_gates == "any" or self.by == "heavenly":
            return DECK.holds(self.hand + self.tile.unit, gates)
        return self.hand == gates


def worth(fan: int) -> int:
    """What a hand of this many fan is worth."""
    return 1 << fan


def _item(code: str, fan: int) -> Item:
    return Item(code, messages.ITEMS[code], fan)


def _sum(items: tuple[Item, ...]) -> int:
    return sum([item.fan for item in items])
