"""The house rules of mahjong: each option's default and check, and which can't be mixed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, TypedDict, get_args

from attrs import fields, frozen

from cardrules.core import options as core
from cardrules.core.checks import (
    FLAG,
    Check,
    array,
    between,
    listed,
    one_of,
    optional,
    table_of,
)
from cardrules.core.errors import Error
from cardrules.core.language import Phrase
from cardrules.core.options import option
from cardrules.mahjong.cards import ANIMALS, BONUS, FLOWERS, PLAYABLE, TILES, Tile
from cardrules.mahjong.messages import errors
from cardrules.mahjong.messages.house_rules import NO_HAND_COULD_WIN, OPTION_WORDS
from cardrules.mahjong.shapes import Shapes, shapes_of
from cardrules.mahjong.systems.guangdong import Guangdong
from cardrules.mahjong.systems.hongkong import HongKong
from cardrules.mahjong.systems.reading import Gates
from cardrules.mahjong.systems.singapore import Singapore
from cardrules.mahjong.systems.system import LIMIT, ScoringRules, System
from cardrules.mahjong.systems.tuidaohu import Tuidaohu

Scoring = Literal["guangdong", "hongkong", "singapore", "tuidaohu"]
Winners = Literal["all", "nearest"]
DiscardPayment = Literal["discarder", "shared", "shooter"]
BonusTiles = Literal["none", "flowers", "animals"]
Bars = Literal["wins", "wins_and_pungs"]
KongSort = Literal["claimed", "added", "concealed"]
HorsesAdd = Literal["plain", "hand"]
RedHorse = Literal["next", "dealer"]
NextDealer = Literal["win_or_draw", "win", "winner"]
Payer = Literal["discarder", "self_draw"]
PatternName = Literal[
    "chicken",
    "all_chows",
    "all_pungs",
    "half_flush",
    "full_flush",
    "half_flush_pungs",
    "full_flush_pungs",
    "terminals_and_honours",
    "small_dragons",
    "small_winds",
    "all_honours",
    "all_terminals",
    "big_dragons",
    "big_winds",
    "nine_gates",
    "thirteen_orphans",
    "self_draw",
    "dragon",
    "seat_wind",
    "round_wind",
    "no_bonus",
    "own_flower",
    "flower_set",
    "concealed",
    "robbed_kong",
    "replacement",
    "last_tile",
    "four_kongs",
    "concealed_pungs",
    "kong_on_kong",
    "heavenly",
    "humanly",
    "seven_flowers",
    "eight_flowers",
    "animal",
    "all_animals",
    "bonus_replacement",
    "lesser_chows",
    "earthly",
    "no_wilds",
]

SYSTEMS: dict[Scoring, System] = {
    "guangdong": Guangdong(),
    "hongkong": HongKong(),
    "singapore": Singapore(),
    "tuidaohu": Tuidaohu(),
}
_BONUS = {"none": (), "flowers": FLOWERS, "animals": FLOWERS + ANIMALS}
_KONGS: tuple[KongSort, ...] = get_args(KongSort)
_FAN = between(0, LIMIT)


class Options(TypedDict, total=False):
    """The keywords of `game`. `game.options` says what each means."""

    preset: Scoring
    cap: int
    floor: int
    minimum_fan: int
    patterns_add: bool
    nine_gates: Gates
    seven_pairs: int | None
    chows: bool
    winners: Winners
    discard_payment: DiscardPayment
    fan: Mapping[PatternName, int]
    scoring: Scoring
    bonus_tiles: BonusTiles
    dead_wall: int
    swap_ban: bool
    bars: Bars
    win_on_discard: bool
    wild: str | Tile | None
    kong_payments: Mapping[KongSort, int]
    kong_feeder_pays: bool
    bites: int
    worth: Sequence[int] | None
    horses: int
    horses_add: HorsesAdd
    red_horse: RedHorse
    next_dealer: NextDealer
    payment_table: Mapping[Payer, Sequence[int]] | None


def _wild(name: str, value: object) -> str | None:
    if value is None or (isinstance(value, str) and value == "turned"):
        return value
    try:
        tile = TILES.read_one(value)
    except Error as error:
        raise errors.WRONG_WILD(name=name, cause=Phrase.of(error.message)) from None
    if tile in BONUS:
        raise errors.BONUS_TILE_AS_WILD(name=name, tile=str(tile))
    return str(tile)


def _worth(name: str, value: object) -> tuple[int, ...]:
    if not listed(name, value):
        raise errors.NO_ENTRY(name=name)
    return tuple(between(1)(f"An entry of {name}", each) for each in listed(name, value))


_WORTH = Check(_worth, array(between(1).schema, minItems=1))


@frozen(cache_hash=True, slots=False)
class Rules(core.Rules):
    """Every house rule's value. The defaults are the `guangdong` preset."""

    words = OPTION_WORDS

    cap: int = option(3, _FAN)
    floor: int = option(3, _FAN)
    minimum_fan: int = option(0, _FAN)
    patterns_add: bool = option(True, FLAG)
    nine_gates: Gates = option("pure", one_of(get_args(Gates)))
    seven_pairs: int | None = option(None, optional(_FAN))
    chows: bool = option(True, FLAG)
    winners: Winners = option("all", one_of(get_args(Winners)))
    discard_payment: DiscardPayment = option("discarder", one_of(get_args(DiscardPayment)))
    fan: tuple[tuple[str, int], ...] = option((), table_of(get_args(PatternName), _FAN))
    scoring: Scoring = option("guangdong", one_of(get_args(Scoring)))
    bonus_tiles: BonusTiles = option("none", one_of(get_args(BonusTiles)))
    dead_wall: int = option(0, between(0, 20))
    swap_ban: bool = option(False, FLAG)
    bars: Bars = option("wins", one_of(get_args(Bars)))
    win_on_discard: bool = option(True, FLAG)
    wild: str | None = option(None, Check(_wild, {"enum": [None, "turned", *map(str, PLAYABLE)]}))
    kong_payments: tuple[tuple[str, int], ...] = option(
        (), table_of(_KONGS, between(0), dict.fromkeys(_KONGS, 0))
    )
    kong_feeder_pays: bool = option(False, FLAG)
    bites: int = option(0, between(0))
    worth: tuple[int, ...] | None = option(None, optional(_WORTH))
    horses: int = option(0, between(0, 8))
    horses_add: HorsesAdd = option("plain", one_of(get_args(HorsesAdd)))
    red_horse: RedHorse = option("next", one_of(get_args(RedHorse)))
    next_dealer: NextDealer = option("win_or_draw", one_of(get_args(NextDealer)))
    payment_table: tuple[tuple[str, tuple[int, ...]], ...] | None = option(
        None, optional(table_of(get_args(Payer), _WORTH))
    )

    @cached_property
    def kinds(self) -> tuple[Tile, ...]:
        """Every kind of tile in play."""
        return PLAYABLE + _BONUS[self.bonus_tiles]

    @cached_property
    def deck(self) -> tuple[Tile, ...]:
        """Every tile in play, before the shuffle."""
        return TILES.deck(self.kinds)

    @cached_property
    def shapes(self) -> Shapes:
        """The winning shapes. Raises `Error` where the wild is turned, and so differs by deal."""
        if self.wild == "turned":
            raise errors.ASK_FOR_WILD()
        return self.shapes_with(TILES.named[self.wild] if self.wild else None)

    def shapes_with(self, wild: Tile | None) -> Shapes:
        """The winning shapes of a deal in which this kind is wild."""
        return shapes_of(self.seven_pairs is not None, wild)

    @cached_property
    def system(self) -> System:
        """The scoring system."""
        return SYSTEMS[self.scoring]

    @cached_property
    def scoring_rules(self) -> ScoringRules:
        """The options that the scoring system reads."""
        return ScoringRules(
            fan=(*self.fan, ("seven_pairs", self.seven_pairs or 0)),
            cap=self.cap,
            floor=self.floor,
            patterns_add=self.patterns_add,
            nine_gates=self.nine_gates,
            discard_payment=self.discard_payment,
        )

    def _scorings_needed(self) -> Iterator[tuple[str, str, tuple[Scoring, ...]]]:
        """Each option whose value goes only with some scorings: its name, that value, and those."""
        if self.bonus_tiles == "flowers":
            yield "bonus_tiles", 'bonus_tiles="flowers"', ("hongkong", "singapore")
        if self.bonus_tiles == "animals":
            yield "bonus_tiles", 'bonus_tiles="animals"', ("singapore",)
        if self.wild is not None:
            yield "wild", "wild", ("tuidaohu",)
        if self.floor != fields(Rules).floor.default:
            yield "floor", "A changed floor", ("guangdong",)
        if not self.patterns_add:
            yield "patterns_add", "patterns_add=False", ("guangdong",)
        if self.nine_gates == "any":
            yield "nine_gates", 'nine_gates="any"', ("guangdong",)
        if self.minimum_fan > self.cap:
            yield "minimum_fan", "A minimum_fan above cap", ("guangdong",)

    def _check_mixture(self) -> None:
        names = OPTION_WORDS["scoring"].choices
        ours = {"scoring": self.scoring, "scoring_name": names[self.scoring]}
        for name, what, systems in self._scorings_needed():
            if self.scoring not in systems:
                raise errors.NEEDS_OTHER_SCORING(
                    what=what,
                    label=OPTION_WORDS[name].label,
                    systems=" or ".join(systems),
                    system_names=tuple(names[each] for each in systems),
                    **ours,
                )
        table = {name: row.fan for name, row in self.system.patterns.items()}
        for name, _ in self.fan:
            if name not in table:
                raise errors.UNKNOWN_PATTERN(name=name, names=", ".join(table), **ours)
        object.__setattr__(self, "fan", tuple((table | dict(self.fan)).items()))
        object.__setattr__(self, "payment_table", self.payment_table or None)  # {} is no table.

    def _idle_options(self) -> Iterator[str]:
        if self.scoring != "guangdong":
            yield from ("floor", "patterns_add", "nine_gates")
        if self.scoring != "tuidaohu":
            yield "wild"
        elif not any(fan for _, fan in self.scoring_rules.fan):
            yield "cap"
        if self.scoring not in ("hongkong", "singapore"):
            yield "bonus_tiles"
        if any(len(systems) == 1 for _, _, systems in self._scorings_needed()):
            yield "scoring"
        if self.bonus_tiles == "none":
            yield "bites"
        if not self.horses:
            yield from ("horses_add", "red_horse")
        if not dict(self.kong_payments)["claimed"]:
            yield "kong_feeder_pays"

    def _problems(self) -> Mapping[str, Phrase]:
        most = self.system.highest_possible(self.scoring_rules)
        facts = {"most": most, "minimum": self.minimum_fan, "unit": self.system.unit}
        return {"minimum_fan": NO_HAND_COULD_WIN.fill(facts)} if most < self.minimum_fan else {}

    def _choices(self, name: str) -> Mapping[str, Phrase]:
        if name == "fan":
            return {code: Phrase(row.en, row.zh) for code, row in self.system.patterns.items()}
        return super()._choices(name)


DEFAULT = Rules()
