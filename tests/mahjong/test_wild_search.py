"""Seeded hands with wilds, against the oracle that tries every tile for every wild.

For 500 hands with each number of wilds, and a tenth as many where the oracle is slowest:
python -m tests.mahjong.test_wild_search 500
"""

import sys
from collections import Counter
from itertools import chain
from random import Random
from typing import NamedTuple

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong import wild_oracle as oracle
from tests.mahjong.oracle import ORPHANS, USUAL_FAN
from tests.mahjong.support import KINDS, rules, split, texts

HANDS = [name for name in USUAL_FAN if name not in ("chicken", "all_chows", "nine_gates")]

# Narrow decks make the rare patterns, and fifth copies, common.
DECKS = [
    KINDS,
    sorted(ORPHANS),
    *map(split, ["123456789p", "123456789s567z", "1234567z", "1234z9m", "567z789m", "19m19p19s"]),
    *map(split, ["1234m", "2345p1z", "567z5s"]),
]


class Case(NamedTuple):
    concealed: list
    declared: list
    wild: str
    seven_pairs: bool

    def __str__(self):
        """A kong of an even rank is concealed."""
        brackets = ["[{}]" if len(g) == 4 and g[0][0] in "2468" else "({})" for g in self.declared]
        sets = [form.format("".join(g)) for form, g in zip(brackets, self.declared, strict=True)]
        return " ".join(self.concealed + sets)

    def table(self, **options):
        """The keywords for a calculator."""
        options = {"seven_pairs": 0 if self.seven_pairs else None} | options
        return {"rules": rules(preset="tuidaohu", wild="turned", **options), "wild": self.wild}

    def short(self):
        return self._replace(concealed=self.concealed[:-1])

    def is_possible(self):
        tiles = Counter(chain(self.concealed, *self.declared))
        return max(tiles.values()) <= 4 and self.wild not in chain(*self.declared)


def draw(rng, wilds, spoilt):
    """A winning hand, with wilds put in for some of its tiles, and `spoilt` others changed."""
    shape = rng.choice(["sets"] * 12 + ["pairs"] * 3 + ["orphans"])
    while True:
        deck = rng.choice(DECKS)
        wild, declared = rng.choice(rng.choice([deck, KINDS])), []
        if shape == "sets":
            runs = [run for run in oracle.RUNS if set(run) <= set(deck)]
            sets = rng.choices([[tile] * 3 for tile in deck] + runs, k=4)
            laid = rng.choice([0, 0, 0, 1, 1, 2, 3, 4])
            declared = [g + g[:1] * (g[0] == g[1] and rng.random() < 0.5) for g in sets[:laid]]
            tiles = [*chain(*sets[laid:]), *[rng.choice(deck)] * 2]
        elif shape == "pairs":
            tiles = rng.choices(deck, k=7) * 2
        else:
            tiles = [*sorted(ORPHANS), rng.choice(sorted(ORPHANS))]
        rng.shuffle(tiles)
        changes = [wild] * max(wilds - tiles.count(wild), 0) + rng.choices(deck, k=spoilt)
        tiles = (changes + tiles[len(changes) :])[: len(tiles)]
        rng.shuffle(tiles)
        case = Case(tiles, declared, wild, rng.random() < 0.6)
        if tiles.count(wild) == wilds and case.is_possible():
            return case


def cases(wilds, number, spoilt):
    rng = Random(f"{wilds} {spoilt}")
    return [draw(rng, wilds, rng.choice(spoilt)) for _ in range(number)]


def score(case, by="self_draw", **options):
    winds = {"seat_wind": "south", "round_wind": "east"}
    hand, tile = str(case.short()), case.concealed[-1]
    return mahjong.score(hand, tile, by=by, **winds, **case.table(**options))


def check_wins(wilds, number):
    seen = Counter()
    for case in cases(wilds, number, (0, 1, 3, 9)):
        wins = oracle.is_win(case.concealed, case.wild, case.seven_pairs)
        assert mahjong.is_win(str(case), **case.table()) == wins, case
        assert (mahjong.shanten(str(case), **case.table()) == -1) == wins, case
        if not wins:
            with pytest.raises(cardrules.Error, match=r"(don't make a|are no) winning hand"):
                score(case)
        seen[wins] += 1
    return seen


def check_waits(wilds, number):
    for case in map(Case.short, cases(wilds, number, (0, 0, 1))):
        assert texts(mahjong.waits(str(case), **case.table())) == oracle.waits(*case), case


def check_shanten(wilds, number):
    for place, whole in enumerate(cases(wilds, number, (1, 3, 6, 10))):
        case = whole.short() if place % 2 else whole
        assert mahjong.shanten(str(case), **case.table()) == oracle.shanten(*case), case


def check_fan(wilds, number):
    """Each hand is scored with each pattern on by itself, and then under a drawn table."""
    rng, seen = Random(wilds), set()
    for case in cases(wilds, number, (0,)):
        if not oracle.is_win(case.concealed, case.wild, case.seven_pairs):
            continue
        has = oracle.every_pattern(*case)
        found = {name for name in HANDS if score(case, fan={name: 1}).fan}
        assert found == has - {"seven_pairs"}, case
        fan = {name: rng.randrange(9) for name in [*HANDS, "replacement", "no_wilds"]}
        pairs, cap = rng.randrange(9) if case.seven_pairs else None, rng.choice([4, 9, 13])
        by = "replacement" if 4 in map(len, case.declared) and rng.random() < 0.5 else "self_draw"
        highest = max([(fan | {"seven_pairs": pairs})[name] for name in has], default=0)
        extras = fan["replacement"] * (by == "replacement") + fan["no_wilds"] * (wilds == 0)
        scored = score(case, by, fan=fan, seven_pairs=pairs, cap=cap)
        assert scored.fan == min(highest + extras, cap), (case, fan, pairs, cap)
        check_reading(case, scored)
        seen |= has
    return seen


def check_reading(case, scored):
    """The sets shown are the hand with its wilds replaced, and have the pattern that is named."""
    groups = [texts(each.cards) for each in scored.sets]
    naturals = [tile for tile in chain(case.concealed, *case.declared) if tile != case.wild]
    assert len(scored.wilds) == case.concealed.count(case.wild), case
    assert sorted(chain(*groups)) == sorted(naturals + texts(scored.wilds)), case
    shape = {1: "thirteen_orphans", 5: "sets", 7: "seven_pairs"}[len(groups)]
    assert shape == "thirteen_orphans" or all(len({*g}) == 1 or g in oracle.RUNS for g in groups)
    assert scored.patterns[0].code in {"chicken", *oracle.patterns(shape, groups)}, case


def check_steps(wilds, number):
    """The oracle counts no copies, so this checks that the tiles lacking can all be drawn."""
    for case in map(Case.short, cases(wilds, number, (0, 1, 3))):
        table = case.table()
        distance = mahjong.shanten(str(case), **table)
        assert (distance == 0) == bool(mahjong.waits(str(case), **table)), case
        drawn = [case._replace(concealed=[*case.concealed, tile]) for tile in KINDS]
        after = [mahjong.shanten(str(each), **table) for each in drawn if each.is_possible()]
        assert min(after) == distance - 1, case


def with_each(*numbers):
    """So many hands with none, one, two, three and four wilds."""
    return pytest.mark.parametrize(("wilds", "number"), list(enumerate(numbers)))


@with_each(40, 40, 40, 20, 16)
def test_the_oracle_agrees_on_wins(wilds, number):
    assert set(check_wins(wilds, number)) == {True, False}


@with_each(20, 20, 6, 2, 1)
def test_the_oracle_agrees_on_waits(wilds, number):
    check_waits(wilds, number)


@with_each(30, 10, 4, 1, 1)
def test_the_oracle_agrees_on_shanten(wilds, number):
    check_shanten(wilds, number)


@with_each(20, 20, 30, 15, 6)
def test_the_oracle_agrees_on_every_pattern_and_on_fan(wilds, number):
    assert len(check_fan(wilds, number)) >= 6


@with_each(15, 15, 15, 15, 15)
def test_some_tile_that_can_be_drawn_brings_a_hand_one_step_nearer(wilds, number):
    check_steps(wilds, number)


if __name__ == "__main__":
    shares = {check_wins: 1, check_fan: 1, check_steps: 1, check_waits: 10, check_shanten: 10}
    for check, share in shares.items():
        for held in range(5):
            print(check.__name__, held, check(held, int(sys.argv[1]) // share) or "", flush=True)
