"""Snapshots and samples at every decision of many deals.

For 300 deals of mahjong, playing one sample in 10 to its end: python -m tests.soak mahjong 300 10
"""

import sys
from collections import Counter
from random import Random

from cardrules import testing
from tests import tables
from tests.erqishi import samples


def check_resuming(states, opened):
    """A resumed state has the same views. From one of them, the same moves give the same end."""
    for state in opened:
        assert tables.views(tables.through_json(state)) == tables.views(state)
    middle, end = opened[len(opened) // 2], states[-1]
    resumed = tables.finish_like(end, middle, tables.through_json(middle))
    assert tables.views(resumed) == tables.views(end)


def soak(name, seeds, play_one_in=1):
    """Check these deals, and count what was checked."""
    counts = Counter()
    for seed in seeds:
        states = tuple(testing.playthrough(tables.opening(name, seed), seed))
        opened, chance = tables.decisions(states, seed), Random(seed)
        check_resuming(states, opened)
        counts.update(deals=1, decisions=len(opened))
        for state in opened:
            for view in tables.views(state):
                sample = state.game.sample(view, counts["samples"])
                assert sample.view(view.seat) == view, seed
                assert {*sample.to_act} >= {*state.to_act}, seed
                if name == "erqishi":
                    samples.check(sample)
                counts["samples"] += 1
                if chance.randrange(play_one_in) == 0:
                    end = tables.play_out(sample, chance)
                    assert end.census() == sample.census(), seed
                    assert sum(end.outcome.scores) == 0, seed
                    counts["played"] += 1
    return counts


if __name__ == "__main__":
    print(dict(soak(sys.argv[1], range(int(sys.argv[2])), int(sys.argv[3]))))
