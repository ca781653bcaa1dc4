"""Whole random deals beside RLCard and `riichienv`. Both sides deal, list moves and play them."""

import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

from riichienv import RiichiEnv
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.mahjong.game import MahjongGame

import cardrules
from tests.benchmarks.speed.timing import Row, race

_SEEDS = itertools.count()
_IMPORT = "import time; t = time.process_time(); {}; print(time.process_time() - t)"


def play(game, seed, stop=None):
    """A random deal, played to its end or to the prompt `stop`."""
    state, pick = game.deal(seed), random.Random(seed).random
    while state.to_act and state.prompt != stop:
        seat = state.to_act[0]
        legal = state.legal_actions(seat)
        state = state.apply(seat, legal[int(pick() * len(legal))])
    return state


def _ours(name, deals, kind=None):
    game = cardrules.game(name)

    def run():
        ends = [play(game, next(_SEEDS)) for _ in range(deals)]
        return sum(kind in (None, action.kind) for end in ends for _, action in end.steps)

    return run


def _rlcard(game, legal_in, deals):
    def run():
        steps = 0
        for _ in range(deals):
            seed = next(_SEEDS)
            game.np_random.seed(seed)
            (state, _), pick = game.init_game(), random.Random(seed).random
            while not game.is_over():
                legal = legal_in(state)
                state, _ = game.step(legal[int(pick() * len(legal))])
                steps += 1
        return steps

    return run


def _riichi(deals):
    def run():
        steps = 0
        for _ in range(deals):
            seed = next(_SEEDS)
            table, rng = RiichiEnv(seed=seed), random.Random(seed)
            seen = table.reset()
            while not table.done():
                seen = table.step({seat: rng.choice(o.legal_actions()) for seat, o in seen.items()})
                steps += 1
        return steps

    return run


def rows(deals, rounds):
    doudizhu = _rlcard(DoudizhuGame(), lambda state: state["actions"], deals)
    mahjong = _rlcard(MahjongGame(), MahjongGame.get_legal_actions, deals // 4)
    discards = _ours("mahjong", deals // 4, "discard")
    moves = race(_ours("bigtwo", 4 * deals), doudizhu, rounds)
    yield Row("a Big Two move", "RLCard's Dou Dizhu", *moves, "10×")
    work = "a mahjong discard, with its answers"
    yield Row(work, "RLCard's mahjong", *race(discards, mahjong, rounds), "5×")
    yield Row(work, "`riichienv`", *race(discards, _riichi(deals // 4), rounds))
    moves = race(_ours("erqishi", deals), mahjong, rounds)
    yield Row("an Erqishi move", "RLCard's mahjong", *moves, "10×")
    for name in cardrules.GAMES:
        yield _start(name, rounds)
    for name in cardrules.GAMES:
        yield _loads(name, deals // 4, rounds)


def _start(name, rounds):
    # An installed package has its bytecode, so give both sides theirs.
    cache = tempfile.TemporaryDirectory()
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache.name}

    def seconds(code):
        command = [sys.executable, "-c", _IMPORT.format(code)]
        return float(subprocess.run(command, capture_output=True, check=True, env=env).stdout)

    ours = f"import cardrules; cardrules.game({name!r}).deal(1)"
    times = [(seconds(ours), seconds("import attrs")) for _ in range(2 * rounds + 1)][1:]
    cache.cleanup()
    return Row(
        f"import and a first deal, {name}", "`import attrs`", *zip(*times, strict=True), "0.5×"
    )


def _loads(name, deals, rounds):
    game = cardrules.game(name)
    ends = [play(game, seed) for seed in range(deals)]
    records = list(map(cardrules.dumps, ends))
    scripts = [[(seat, str(action)) for seat, action in end.steps] for end in ends]

    def from_text():
        for seed, script in enumerate(scripts):
            state = game.deal(seed)
            for seat, action in script:
                state = state.apply(seat, action)
        return deals

    times = race(lambda: len(list(map(cardrules.loads, records))), from_text, rounds)
    return Row(f"`loads`, {name}", "its moves from text", *times, "0.67×")


def early_and_late(name, deals):
    """The mean microseconds for a move in the first quarter of a deal, and in the last."""
    game, early, late = cardrules.game(name), [], []
    for seed in range(deals):
        state, times = game.deal(seed), []
        for seat, action in play(game, seed).steps:
            start = time.perf_counter()
            state.legal_actions(seat)
            state = state.apply(seat, action)
            times.append(time.perf_counter() - start)
        quarter = len(times) // 4 or 1
        early.append(statistics.mean(times[:quarter]))
        late.append(statistics.mean(times[-quarter:]))
    return statistics.median(early) * 1e6, statistics.median(late) * 1e6
