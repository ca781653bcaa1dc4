"""Wild tiles: `is_win` beside the package `mahjong`, and the slowest `score`.

To search for the slowest hands, trying 10,000: python -m tests.benchmarks.speed.wilds 10000
"""

import random
import sys
from statistics import median

from mahjong.agari import Agari

from cardrules import mahjong
from cardrules.mahjong import scoring
from cardrules.mahjong.shapes import sets, wilds
from tests.benchmarks.speed import inputs
from tests.benchmarks.speed.timing import differing, each, figure, heading, race

SLOWEST = (
    "2224455666m5555z",
    "3334445566m5555z",
    "1122333444m5555z",
    "22233444m335555z",
    "22233444555566z",
)
"""What `search` found."""

_WILD = inputs.TILES.index("5z")
_NAMES = dict(mahjong.game(preset="tuidaohu").rules.fan)
_EVERY_PATTERN = mahjong.game(
    preset="tuidaohu", wild="5z", seven_pairs=1, fan=dict.fromkeys(_NAMES, 1)
)
_CACHES = (wilds._splits, wilds._needs, sets._splits, scoring._count)
"""All that `is_win` and `score` remember of earlier hands."""


def rows(size, rounds):
    """No hand comes twice, though what is known of each suit is remembered."""
    hands = [hand for hand in inputs.winning_hands(size) if _WILD not in hand]
    ours = [_with_wilds(hand, 1 + at % 4) for at, hand in enumerate(hands)]
    theirs = each(Agari.is_agari, list(map(inputs.counts, hands)), rounds + 1)
    times = race(rounds, each(_EVERY_PATTERN.is_win, ours, rounds + 1), theirs)
    assert all(map(_EVERY_PATTERN.is_win, ours))
    yield differing("`is_win`, one to four wilds", "`mahjong`", times, "it has no wilds")


def _with_wilds(hand, count):
    return mahjong.parse(inputs.text([_WILD] * count + hand[count:]))


def report(rounds):
    """The slowest score. Warm, its hand has been seen before, and cold, nothing has."""
    print(heading("the slowest `score` with wilds", "µs"))
    for name, side in _SIDES.items():
        slowest = max(map(median, race(rounds, *map(side, SLOWEST))))
        print(f"| {name} | {figure(slowest * 1e6)} |")


def _read(text):
    *hand, tile = mahjong.parse(text).cards
    return mahjong.parse(hand), tile


def _score(hand):
    _EVERY_PATTERN.score(*hand, by="self_draw", seat_wind="south", round_wind="east")


def _from_cold(side):
    def cold():
        for cache in _CACHES:
            cache.cache_clear()
        return side()

    return cold


def _scoring(text, times):
    return each(_score, [_read(text)] * times)


_SIDES = {
    "caches warm": lambda text: _scoring(text, 3),
    "caches cold": lambda text: _from_cold(_scoring(text, 1)),
}


def search(tries, side):
    """Climb from drawn hands of four wilds, changing a tile or two at a time. Gives the slowest."""
    rng, seconds = random.Random(4), {}
    kinds = [tile for tile in range(34) if tile != _WILD]

    def cost(naturals):
        text = inputs.text([*sorted(naturals), *[_WILD] * 4])
        if max(map(naturals.count, naturals)) > 4:
            return 0
        if text not in seconds and _EVERY_PATTERN.is_win(text):
            seconds[text] = min(race(3, side(text))[0])
        return seconds.get(text, 0)

    while len(seconds) < tries:
        deck = rng.choice([range(9), range(9), [0, 1, 2, 3, 27, 28, 29, 30], kinds[-6:], kinds])
        best = rng.choices(deck, k=10)
        for _ in range(300):
            changed = rng.randint(1, 2)
            near = rng.sample(best, 10 - changed) + rng.choices(
                rng.choice([deck, kinds]), k=changed
            )
            best = max(near, best, key=cost)
    return sorted(seconds.items(), key=lambda found: found[1])[-3:]


if __name__ == "__main__":
    for caches, timing in _SIDES.items():
        for found, took in search(int(sys.argv[1]), timing):
            print(f"{caches}: {mahjong.parse(found)} takes {took * 1e6:,.0f} µs", flush=True)
