"""What a winning hand is worth."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from attrs import frozen

from cardrules.core.cards import Packed
from cardrules.core.language import Lang, Phrase
from cardrules.core.pictured import Pictured
from cardrules.core.splitting import packed
from cardrules.core.values import Value
from cardrules.mahjong import messages, search
from cardrules.mahjong.cards import DECK, DRAGONS, WIND_TILES, Tile, Wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.patterns import CHICKEN, ORDINARY, SPECIAL, Pattern, Reading, reading
from cardrules.mahjong.rules import Rules

if TYPE_CHECKING:
    from cardrules.core.layout import Layout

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


@frozen(slots=False)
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
        return search.is_complete(self.hand + self.tile._unit, self.rules.seven_pairs is not None)

    def score(self, winners: int = 1) -> Score:
        """The best score of a complete hand, as one of this many winners on the tile."""
        rules, hand, sets, tile, by, seat_wind, round_wind = self
        concealed, is_gates = hand + tile._unit, self._is_gates()
        tiles = concealed + packed(sets) if sets else concealed
        best = None
        for groups in search.readings(concealed, rules.seven_pairs is not None):
            facts = reading(sets + groups, tiles, is_gates)
            count = _count(facts, by, seat_wind, round_wind, winners, rules)
            if best is None or count.unfloored > best.unfloored:
                best, chosen = count, groups
        assert best is not None
        patterns, adjustments, _, fan = best
        return Score(sets + chosen, tile, by, patterns, adjustments, fan, worth(fan))

    def _is_gates(self) -> bool:
        gates = _GATES.get(self.tile.suit)
        if gates is None:
            return False
        # The dealt fourteen have no last tile, so any of them may be taken for it.
        if self.rules.nine_gates == "any" or self.by == "heavenly":
            return DECK.holds(self.hand + self.tile._unit, gates)
        return self.hand == gates


class _Count(NamedTuple):
    patterns: tuple[Item, ...]
    adjustments: tuple[Item, ...]
    unfloored: int
    fan: int


@lru_cache(maxsize=8_192)
def _count(
    hand: Reading, by: Way, seat: Wind, round_wind: Wind, winners: int, rules: Rules
) -> _Count:
    """Count a reading as its best special hand or as an ordinary one, whichever scores more."""
    patterns = (*_ordinary(hand, rules), *_extras(hand, by, seat, round_wind))
    fan = min(_sum(patterns), rules.cap)
    adjustments = (_item("cap", fan - _sum(patterns)),) if fan < _sum(patterns) else ()
    for special in _specials(hand, by, rules):
        if special.fan >= fan:
            patterns, adjustments, fan = (special,), (), special.fan
    floor = by if by in _FLOORED else "three_winners" if winners == 3 else None
    if floor and fan < rules.floor:
        return _Count(patterns, (*adjustments, _item(floor, rules.floor - fan)), fan, rules.floor)
    return _Count(patterns, adjustments, fan, fan)


def _specials(hand: Reading, by: Way, rules: Rules) -> Iterator[Item]:
    """Each special hand that a reading is. Between equals, the last gives the score its name."""
    if hand.pairs == 7 and rules.seven_pairs is not None:
        yield _item("seven_pairs", rules.seven_pairs)
    yield from _fitting(SPECIAL, hand, rules)
    if by in OPENING:
        yield _item(by, _OPENING_FAN)


def _ordinary(hand: Reading, rules: Rules) -> tuple[Item, ...]:
    found = _fitting(ORDINARY, hand, rules)
    if hand.chows == 4 and not rules.patterns_add:
        found = (max(found, key=lambda item: item.fan),)
    # Any hand is a chicken hand, so it is the pattern wherever the others come to less.
    chicken = _fitting({"chicken": CHICKEN}, hand, rules)
    return found if found and _sum(found) >= _sum(chicken) else chicken


def _extras(hand: Reading, by: Way, seat: Wind, round_wind: Wind) -> Iterator[Item]:
    if by not in ON_A_DISCARD:
        yield _item("self_draw", 1)
    if WIND_TILES[seat] in hand.honour_pungs:
        yield _item("seat_wind", 1)
    if WIND_TILES[round_wind] in hand.honour_pungs:
        yield _item("round_wind", 1)
    for _ in hand.honour_pungs & DRAGONS:
        yield _item("dragon", 1)


def _fitting(table: dict[str, Pattern], hand: Reading, rules: Rules) -> tuple[Item, ...]:
    fan = dict(rules.fan)
    return tuple(Item(code, row.name, fan[code]) for code, row in table.items() if row.fits(hand))


def worth(fan: int) -> int:
    """What a hand of this many fan is worth."""
    return 1 << fan


def _item(code: str, fan: int) -> Item:
    return Item(code, messages.ITEMS[code], fan)


def _sum(items: tuple[Item, ...]) -> int:
    return sum([item.fan for item in items])
