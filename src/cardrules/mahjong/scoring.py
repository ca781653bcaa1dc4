"""What a winning hand is worth."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve, field, frozen

from cardrules.core import scores
from cardrules.core.cards import Packed, together
from cardrules.core.hands import packed
from cardrules.core.language import Phrase, say
from cardrules.core.serialise import NOT_IN_JSON, JsonObject
from cardrules.mahjong.cards import BONUS, DRAGONS, TILES, WINDS, Tile, Wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.messages import results
from cardrules.mahjong.options import RedHorse, Rules
from cardrules.mahjong.shapes import Shapes
from cardrules.mahjong.systems.reading import Holding, Reading, Way, Win, gates_of, reading
from cardrules.mahjong.systems.system import Count, Item

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


_NOTHING_TO_NOTE = Holding()


@frozen(repr=False, slots=False)
class Score(scores.Score):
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
    """One share of payment, before any horses."""
    bonus: tuple[Tile, ...] = ()
    """The winner's flowers and animals."""
    rest: tuple[Tile, ...] = ()
    """The concealed tiles of a hand that wins by its flowers, with no winning shape."""
    wilds: tuple[Tile, ...] = ()
    """The tile that each wild stands for. `sets` has these in the wilds' places."""
    horses: tuple[Tile, ...] = ()
    """The tiles that were turned after the win."""
    hits: tuple[Tile, ...] = ()
    """Those of them that point at this winner."""
    finish: "Finish" = field(repr=False, kw_only=True, metadata=NOT_IN_JSON)
    """What it was scored from, so that it can be scored again. A wind there may be unknown."""
    is_tile_named: bool = field(default=True, repr=False, metadata=NOT_IN_JSON)
    """`False` where all 14 tiles were given, so that any of them may have been the winning one."""
    lacks_horses: bool = field(default=False, repr=False, metadata=NOT_IN_JSON)
    """Whether horses were turned, and nobody has said which."""

    @property
    def share(self) -> int:
        """One share of payment, with what the horses add."""
        return share(self.fan, len(self.hits), self.finish.rules)

    def to_dict(self) -> JsonObject:
        """Its fields, its `value` and `share`, and its `lines` in every language."""
        return super().to_dict() | {"share": self.share}

    @property
    def value(self) -> int:
        """Its worth, under the name that every game's score has."""
        return self.worth

    def rows(self) -> list[tuple[Phrase, Phrase | str]]:
        """Its `lines`, before a language is chosen."""
        sets = Phrase("; ", " ").between(Phrase.of(partial(say, each)) for each in self.sets)
        facts = {"sets": sets, "unit": self.finish.rules.system.unit}
        rows: list[tuple[Phrase, Phrase | str]] = (
            [(results.SETS.fill(facts), "")] if self.sets else []
        )
        rows += [(shape, "") for shape in self._unlisted_shape()]
        for label, tiles in {
            results.REST: self.rest,
            results.BONUS: self.bonus,
            results.WILDS: self.wilds,
        }.items():
            rows += [(label.fill({"cards": tiles}), "")] if tiles else []
        for item in self.patterns + self.adjustments:
            rows.append((item.name, results.FAN.fill(facts | {"fan": item.fan})))
        if self.horses:
            label = results.HORSES if self.hits else results.NO_HIT
            added = f"+{self.share - self.worth}"
            rows.append((label.fill({"cards": self.horses, "hits": self.hits}), added))
        total = results.TOTAL.fill({"worth": self.share})
        rows.append((total, results.FAN.fill(facts | {"fan": self.fan})))
        return rows

    def layout(self) -> "Layout":
        """The hand as it was read, and its fan, as labelled rows of cards."""
        from cardrules.mahjong.drawing import score_layout

        return score_layout(self)

    def _summary(self) -> str:
        unit, codes = self.finish.rules.system.unit.en, [each.code for each in self.patterns]
        return ", ".join([f"{self.fan} {unit} by {self.by}", *codes])

    def with_horses(self, horses: tuple[Tile, ...]) -> "Score":
        """The same score, once these horses have been turned."""
        red, wind = self.finish.rules.red_horse, self.finish.win.seat_wind
        hits = tuple(tile for tile in horses if wind and points_at(tile, red) == wind)
        return evolve(self, horses=horses, hits=hits)

    def _unlisted_shape(self) -> tuple[Phrase, ...]:
        """A special shape is why the hand wins, even where other patterns give it its fan."""
        is_orphans = any(each.kind == "orphans" for each in self.sets)
        shape = "thirteen_orphans" if is_orphans else "seven_pairs" if len(self.sets) == 7 else None
        if shape is None or any(shape in item.code for item in self.patterns):
            return ()
        return (results.SHAPES[shape],)


class Finish(NamedTuple):
    """A hand about to win, and all else that bears on its score."""

    rules: Rules
    hand: Packed
    """The concealed tiles, without the winning one."""
    sets: tuple[Group, ...]
    tile: Tile
    win: Win
    shapes: Shapes

    def tiles(self) -> list[Tile]:
        """Every tile of the hand, the winning one too. Bonus tiles are not among them."""
        declared = (tile for each in self.sets for tile in each.cards)
        return [*TILES.unpack(self.hand), self.tile, *declared]

    def score(self) -> Score | None:
        """The better of the best reading and a win by flowers. `None` if there is neither."""
        rules, win = self.rules, self.win
        concealed = self.hand + self.tile.packed
        groups, count = self._best_reading(concealed)
        flowers = rules.system.flower_win(win, rules.scoring_rules) if win.bonus else None
        if flowers and (count is None or flowers.fan > count.fan):
            count = flowers
        if count is None:
            return None
        return Score(
            sets=self.sets + groups,
            tile=self.tile,
            by=win.by,
            patterns=count.patterns,
            adjustments=count.adjustments,
            fan=count.fan,
            worth=worth(count.fan, rules),
            bonus=tuple(sorted(win.bonus)) if win.bonus else (),
            rest=() if groups else TILES.unpack(concealed),
            wilds=self._stood_for(groups) if self.shapes.wild else (),
            finish=self,
        )

    def _best_reading(self, concealed: Packed) -> tuple[tuple[Group, ...], Count | None]:
        best: tuple[tuple[Group, ...], Count | None] = (), None
        sets, holding, most = self.sets, self._holding(concealed), -1
        tiles = concealed + packed(sets) if sets else concealed
        for groups in self.shapes.readings(concealed):
            if holding.wilds:
                tiles = together({tile for each in sets + groups for tile in each.cards})
            fan, count = _count(
                reading(sets + groups, tiles, self.tile, self.win, holding), self.rules
            )
            if fan > most:
                best, most = (groups, count), fan
        return best

    def _holding(self, concealed: Packed) -> Holding:
        sets, wild = self.sets, self.shapes.wild
        counts_waits = self.rules.system.counts_waits and not self.win.is_drawn
        gates = gates_of(self.hand, self.tile, self.win.by)
        if not (sets or wild or gates or counts_waits):
            return _NOTHING_TO_NOTE
        return Holding(
            declared=len(sets),
            opened=sum([each.is_open for each in sets]),
            kongs=sum([each.kind == "kong" for each in sets]),
            gates=gates,
            has_two_waits=counts_waits and len(self.shapes.waits(self.hand, sets)) > 1,
            wilds=TILES.count(concealed, wild) if wild else None,
        )

    def _stood_for(self, groups: tuple[Group, ...]) -> tuple[Tile, ...]:
        assert self.shapes.wild is not None
        naturals = TILES.without(self.hand + self.tile.packed, self.shapes.wild)
        return TILES.missing(naturals, sorted(tile for each in groups for tile in each.cards))


@lru_cache(maxsize=8_192)
def _count(hand: Reading, rules: Rules) -> tuple[int, Count]:
    """A reading's own fan, by which the best is chosen, and its count with any floor."""
    count = rules.system.count(hand, rules.scoring_rules)
    return count.fan, rules.system.floored(
        count, hand.win.by, hand.win.winners, rules.scoring_rules
    )


def worth(fan: int, rules: Rules) -> int:
    """What one share of a hand of this many fan comes to."""
    return _looked_up(fan, rules.worth)


def share(fan: int, hits: int, rules: Rules) -> int:
    """One share of payment, with what this many horses add."""
    return price(rules.worth, fan, hits, rules)


def price(table: tuple[int, ...] | None, fan: int, hits: int, rules: Rules) -> int:
    """What a list such as `worth` asks for this many fan, with what this many horses add."""
    horse = _looked_up(fan if rules.horses_add == "hand" else 0, table)
    return _looked_up(fan, table) + hits * horse


def _looked_up(fan: int, table: tuple[int, ...] | None) -> int:
    """A list's last entry holds for more fan. With no list, each fan doubles."""
    return 1 << fan if table is None else table[min(fan, len(table) - 1)]


def horses_turned(stock_size: int, rules: Rules) -> int:
    """How many horses follow a win with this many tiles left to draw. The dead wall gives some."""
    return min(rules.horses, stock_size + rules.dead_wall)


def points_at(horse: Tile, red: RedHorse) -> Wind | None:
    """The seat that a horse (马) points at, counting from the dealer."""
    if horse in BONUS:
        return None
    if horse in DRAGONS:  # Red, Green and White are 7z, 6z and 5z.
        return WINDS[(red == "next") + 7 - int(horse.rank)]
    return WINDS[(int(horse.rank) - 1) % len(WINDS)]
