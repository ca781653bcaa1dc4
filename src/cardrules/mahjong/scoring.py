"""What a winning hand is worth."""

from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from cardrules.core.cards import Packed, plus
from cardrules.core.hands import packed
from cardrules.core.language import Phrase, say
from cardrules.core.seam import Pictured
from cardrules.core.values import Value
from cardrules.mahjong import messages
from cardrules.mahjong.cards import Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.systems.reading import Reading, Way, Win, gates_of, reading
from cardrules.mahjong.systems.system import Count, Item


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

    def lines(self, lang: str = "en") -> tuple[tuple[str, str], ...]:
        """Rows of (what, how much) for a player to read. The last is the total."""
        sets = Phrase(say(self.sets, "en"), " ".join(each.text("zh") for each in self.sets))
        rows = [(item.name, item.fan) for item in self.patterns + self.adjustments]
        rows.append((messages.TOTAL.fill({"worth": self.worth}), self.fan))
        return (
            (messages.SETS.fill({"sets": sets}).text(lang), ""),
            *((shape.text(lang), "") for shape in self._unlisted_shape()),
            *((name.text(lang), messages.FAN.fill({"fan": fan}).text(lang)) for name, fan in rows),
        )

    def _unlisted_shape(self) -> tuple[Phrase, ...]:
        """A special shape is why the hand wins, even where other patterns give it its fan."""
        is_orphans = self.sets[0].kind == "orphans"
        shape = "thirteen_orphans" if is_orphans else "seven_pairs" if len(self.sets) == 7 else None
        if shape is None or any(shape in item.code for item in self.patterns):
            return ()
        return (messages.SHAPES[shape],)


class Finish(NamedTuple):
    """A hand about to win, and all else that bears on its score."""

    rules: Rules
    hand: Packed
    """The concealed tiles, without the winning one."""
    sets: tuple[Group, ...]
    tile: Tile
    win: Win

    def score(self) -> Score | None:
        """The score of the best reading. `None` if the tiles have no winning shape."""
        rules, hand, sets, tile, win = self
        concealed, gates = plus(hand, tile), gates_of(hand, tile, win.by)
        tiles = concealed + packed(sets) if sets else concealed
        best, most = None, -1
        for groups in rules._shapes.readings(concealed):
            fan, count = _count(reading(sets + groups, tiles, win, gates), rules)
            if fan > most:
                best, most = (sets + groups, count), fan
        if best is None:
            return None
        groups, (patterns, adjustments, fan) = best
        return Score(groups, tile, win.by, patterns, adjustments, fan, worth(fan))

    def falls_short(self) -> int | None:
        """The fan of a complete hand that lacks the minimum. Fellow winners are no help."""
        if not self.rules.minimum_fan:
            return None
        score = self._replace(win=self.win._replace(winners=1)).score()
        return score.fan if score and score.fan < self.rules.minimum_fan else None


@lru_cache(maxsize=8_192)
def _count(hand: Reading, rules: Rules) -> tuple[int, Count]:
    """A reading's own fan, by which the best is chosen, and its count with any floor."""
    count = rules._system.count(hand, rules._terms)
    return count.fan, rules._system.floored(count, hand, rules._terms)


def worth(fan: int) -> int:
    """What a hand of this many fan is worth."""
    return int(2**fan)
