"""How likely a hand is to reach each of its aims in time, for hints.

Each tile that it lacks is a race: the unseen tiles that would help, against the other seats and the
end of the stock. A plan's *promise* is its chance of winning them all, times what the win is worth.
"""

from collections.abc import Mapping
from heapq import nlargest
from math import prod, sqrt
from operator import itemgetter
from typing import NamedTuple

from cardrules.core.cards import Packed, together
from cardrules.mahjong.cards import PLAYABLE, SEATS, TILES, Tile
from cardrules.mahjong.combinations import RUNS, Group
from cardrules.mahjong.hints.target_hands import CHOW, PUNG, Aim, Appraiser, Prize, gain

_KEPT, _OUT_OF_THE_RUNNING = 4, 0.15
"""How many plans a hand is weighed by, and the least share of the best one's promise."""
_FALLBACK = 0.1
"""What a plan counts for beside a better one."""
_STEP_BACK = 0.4
"""What is left of a plan's promise once a tile that it needs is discarded."""
_RIVALS = 0.32
"""The chance that another seat wins in any one lap, at a table with no minimum."""
_HASTE = 0.8
"""How heavily the end of the stock weighs."""
_USUAL_OUTS = 2.0
"""A hand's outs for each tile that it lacks, as a multiple of those of its last wait."""
_HEAD_START = 1.5
"""An honour's pung has longer to come than one step has, since it can come at any step."""

_PARTNERS = {
    tile: [together(run) - tile.packed for run in RUNS if tile in run] for tile in PLAYABLE
}


class Plan(NamedTuple):
    """How a hand stands towards an aim."""

    aim: Aim
    lacking: int
    outs: Mapping[Tile, int]
    """The unseen copies of each tile that brings it nearer, times the seats it can come from."""
    promise: float

    def wanted(self, hand: Packed) -> tuple[Tile, ...]:
        """Its outs, and the honours that it has yet to pung. None are known after a step back."""
        honours = [tile for tile in self.aim.honours if TILES.count(hand, tile) < 3]
        return tuple(sorted([*self.outs, *honours])) if self.outs else ()


class Outlook(NamedTuple):
    """How a hand of thirteen stands in all."""

    promise: float
    waits: Mapping[Tile, Prize]
    """The unseen tiles that it can win on."""
    best: Plan | None
    """The most promising of its plans that are not ready."""


class Planner:
    """Weighs one seat's possible hands at one moment."""

    def __init__(self, appraiser: Appraiser, unseen: Mapping[Tile, int], stock_size: int) -> None:
        rules = appraiser.rules
        self._appraiser, self._unseen, self._wild = appraiser, unseen, appraiser.shapes.wild
        self._left = [tile for tile in PLAYABLE if unseen[tile]]
        self._pool = sum([unseen[tile] for tile in self._left])
        self._laps = (stock_size + 1) / SEATS
        self._rivals = _RIVALS / (1 + rules.minimum_fan)
        self._saved = gain("self_draw", rules.minimum_fan, rules) / (SEATS - 1)
        """What a winner is spared from paying to another."""

    def plans(self, hand: Packed, sets: tuple[Group, ...]) -> list[Plan]:
        """The most promising plans of a hand, before or after its discard."""
        rated = [
            (self._at_a_glance(aim, hand, sets), aim) for aim in self._appraiser.aims(hand, sets)
        ]
        best = nlargest(_KEPT, rated, key=itemgetter(0))
        likely = [aim for promise, aim in best if promise > best[0][0] * _OUT_OF_THE_RUNNING]
        return [self._plan(aim, hand, sets, self._claimable(aim, hand)) for aim in likely]

    def outlook(self, plans: list[Plan], hand: Packed, sets: tuple[Group, ...]) -> Outlook:
        """The same hand once it has discarded. A ready one is scored tile by tile."""
        kept = [self._followed(plan, hand, sets) for plan in plans]
        distant = [plan for plan in kept if plan.lacking > 1]
        waits = self._waits(hand, sets)
        outs = {tile: self._unseen[tile] * prize.chances for tile, prize in waits.items()}
        paid = sum([outs[tile] * (prize.gain + self._saved) for tile, prize in waits.items()])
        promises = [paid / (sum(outs.values()) + self._against(1))]
        promises += [plan.promise for plan in distant]
        promise = _FALLBACK * sum(promises) + (1 - _FALLBACK) * max(promises)
        return Outlook(promise, waits, max(distant, key=lambda plan: plan.promise, default=None))

    def _waits(self, hand: Packed, sets: tuple[Group, ...]) -> dict[Tile, Prize]:
        appraiser = self._appraiser
        if appraiser.shapes.shanten(hand, sets):
            return {}
        left = [tile for tile in appraiser.shapes.waits(hand, sets) if self._unseen[tile]]
        return {tile: prize for tile in left if (prize := appraiser.prize(hand, sets, tile))}

    def _followed(self, plan: Plan, hand: Packed, sets: tuple[Group, ...]) -> Plan:
        lacking = self._lacking(plan.aim, hand, sets)
        if lacking > plan.lacking:
            return Plan(plan.aim, lacking, {}, plan.promise * _STEP_BACK)
        return self._plan(plan.aim, hand, sets, plan.outs)  # A discard adds no out.

    def _plan(
        self, aim: Aim, hand: Packed, sets: tuple[Group, ...], among: Mapping[Tile, int]
    ) -> Plan:
        measure, tiles, made = aim.form.lacking, self._free(aim, hand), len(sets) + len(aim.honours)
        now = measure(tiles, made)
        outs = {
            tile: count
            for tile, count in among.items()
            if tile is self._wild or measure(tiles + tile.packed, made) < now
        }
        lacking = self._lacking(aim, hand, sets)
        return Plan(aim, lacking, outs, self._promise(aim, hand, lacking, sum(outs.values())))

    def _at_a_glance(self, aim: Aim, hand: Packed, sets: tuple[Group, ...]) -> float:
        lacking = self._lacking(aim, hand, sets)
        breadth = sqrt(TILES.held(aim.kinds).bit_count() / len(PLAYABLE))
        return self._promise(aim, hand, lacking, _USUAL_OUTS * aim.form.wait * breadth * lacking)

    def _promise(self, aim: Aim, hand: Packed, lacking: int, outs: float) -> float:
        races: list[float] = []
        for tile in aim.honours:
            held, unseen = TILES.count(hand, tile), self._unseen[tile]
            left = [unseen, max(unseen - 1, 0) * SEATS] if held == 1 else [unseen * SEATS]
            races += [_HEAD_START * each for each in left if held < 3]
        steps = lacking - len(races)
        if steps > 1:  # The outs narrow evenly, from today's to those of a usual wait.
            wait = aim.form.wait * (1 + self._wilds(hand))
            last = _USUAL_OUTS * wait
            races += [last + (outs - last) * step / (steps - 1) for step in range(1, steps)]
            races.append(wait * aim.prize.chances)
        elif steps == 1:
            races.append(outs)
        against = self._against(max(lacking, 1))
        return (aim.prize.gain + self._saved) * prod([each / (each + against) for each in races])

    def _against(self, lacking: int) -> float:
        """How many outs give an even chance of one step before the deal ends."""
        return self._pool * (self._rivals + _HASTE * sqrt(lacking) / self._laps)

    def _lacking(self, aim: Aim, hand: Packed, sets: tuple[Group, ...]) -> int:
        lacking = aim.form.lacking(self._free(aim, hand), len(sets) + len(aim.honours))
        for tile in aim.honours:
            lacking += max(3 - TILES.count(hand, tile), 0)
        return lacking - self._wilds(hand)

    def _free(self, aim: Aim, hand: Packed) -> Packed:
        """The tiles that an aim can use, apart from its honours and the wilds."""
        for tile in (*aim.honours, self._wild) if self._wild else aim.honours:
            hand = TILES.without(hand, tile)
        return hand & aim.kinds

    def _wilds(self, hand: Packed) -> int:
        return TILES.count(hand, self._wild) if self._wild else 0

    def _claimable(self, aim: Aim, hand: Packed) -> dict[Tile, int]:
        """Each unseen tile that an aim can use: its copies, times the seats it can come from."""
        tiles, usable = self._free(aim, hand), self._free(aim, aim.kinds)
        may_pung, may_chow = (
            PUNG in aim.form.sets,
            CHOW in aim.form.sets and self._appraiser.rules.chows,
        )

        def seats(tile: Tile) -> int:
            if may_pung and TILES.count(tiles, tile) >= 2:
                return SEATS
            return 1 + (may_chow and any(TILES.holds(tiles, two) for two in _PARTNERS[tile]))

        left = [tile for tile in self._left if TILES.count(usable, tile) or tile is self._wild]
        return {tile: self._unseen[tile] * seats(tile) for tile in left}
