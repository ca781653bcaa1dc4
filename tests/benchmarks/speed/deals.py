"""Whole random deals beside RLCard and `riichienv`. Both sides deal, list moves and play them."""

import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile

from riichienv import RiichiEnv
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.mahjong.game import MahjongGame

import cardrules
from tests.benchmarks.speed.inputs import play
from tests.benchmarks.speed.timing import Row, each, race, timed

_SEEDS = itertools.count()
_IMPORT = "import time; t = time.process_time(); {}; print(time.process_time() - t)"


def _ours(name, deals, kind=None, **options):
    game = cardrules.game(name, **options)

    def side():
        ends, seconds = timed(lambda: [play(game, next(_SEEDS))[1] for _ in range(deals)])
        return seconds / sum(kind in (None, action.kind) for end in ends for _, action in end.steps)

    return side


def _theirs(play_one, deals):
    def side():
        steps, seconds = timed(lambda: sum(play_one(next(_SEEDS)) for _ in range(deals)))
        return seconds / steps

    return side


def _rlcard(game, legal_in, deals):
    """Two sides: whole deals, and the calls of `step` alone."""

    def play_one(seed, step=game.step):
        game.np_random.seed(seed)
        (state, _), pick, steps = game.init_game(), random.Random(seed).random, 0
        while not game.is_over():
            legal = legal_in(state)
            state, _ = step(legal[int(pick() * len(legal))])
            steps += 1
        return steps

    def step_alone():
        times = []

        def step(action):
            result, seconds = timed(game.step, action)
            times.append(seconds - timed(int)[1])  # Less the cost of reading the clock.
            return result

        for _ in range(deals):
            play_one(next(_SEEDS), step)
        return statistics.mean(times)

    return _theirs(play_one, deals), step_alone


def _riichi_deal(seed):
    table, rng, steps = RiichiEnv(seed=seed), random.Random(seed), 0
    seen = table.reset()
    while not table.done():
        seen = table.step({seat: rng.choice(o.legal_actions()) for seat, o in seen.items()})
        steps += 1
    return steps


def rows(deals, rounds):
    # Many short rounds, so that a busy spell of the machine falls on both sides alike.
    turns, few = 5 * rounds, -(-deals // 20)
    doudizhu = _rlcard(DoudizhuGame(), lambda state: state["actions"], 2 * few)
    moves, whole, alone = race(turns, _ours("bigtwo", 16 * few), *doudizhu)
    yield Row("a Big Two move", "RLCard's Dou Dizhu", moves, whole)
    yield Row("a Big Two move", "its `step` alone", moves, alone)
    discards, moves, whole, alone, riichi = race(
        turns,
        _ours("mahjong", 4 * few, "discard"),
        _ours("erqishi", 8 * few),
        *_rlcard(MahjongGame(), MahjongGame.get_legal_actions, few),
        _theirs(_riichi_deal, few),
    )
    work = "a mahjong discard and its answers"
    yield Row(work, "RLCard's mahjong", discards, whole)
    yield Row(work, "its `step` alone", discards, alone)
    yield Row(work, "`riichienv`", discards, riichi)
    yield Row("an Erqishi move", "RLCard's mahjong", moves, whole)
    yield Row("an Erqishi move", "its `step` alone", moves, alone)
    presets = cardrules.game("mahjong").presets
    usual, *others = race(turns, *(_ours("mahjong", 2 * few, preset=each) for each in presets))
    for preset, times in zip(presets[1:], others, strict=True):
        yield Row(f"a move under `{preset}`", f"one under `{presets[0]}`", times, usual)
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
    with cache:
        times = race(4 * rounds, lambda: seconds(ours), lambda: seconds("import attrs"))
    return Row(f"import and a first deal, {name}", "`import attrs`", *times)


def _loads(name, deals, rounds):
    game = cardrules.game(name)
    ends = [play(game, seed)[1] for seed in range(deals)]
    records = list(map(cardrules.dumps, ends))
    scripts = [[(seat, str(action)) for seat, action in end.steps] for end in ends]

    def from_text(seed):
        state = game.deal(seed)
        for seat, action in scripts[seed]:
            state = state.apply(seat, action)

    times = race(rounds, each(cardrules.loads, records), each(from_text, range(deals)))
    return Row(f"`loads`, {name}", "its moves from text", *times)
