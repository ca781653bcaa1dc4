"""Whole random deals beside RLCard and `riichienv`. Both sides deal, list moves and play them.

Both sides count alike. Engines ask for different numbers of answers after a discard, so a deal of
mahjong is counted by its discards.
"""

import itertools
import random

from riichienv import ActionType, RiichiEnv
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.mahjong.game import MahjongGame

import cardrules
from tests.benchmarks.speed.inputs import play
from tests.benchmarks.speed.timing import differing, race, timed

_SEEDS = itertools.count()


def _side(play_one, deals, counts=lambda action: True):
    """`play_one` gives a deal's actions. They are counted after the clock has stopped."""

    def side():
        played, seconds = timed(lambda: [play_one(next(_SEEDS)) for _ in range(deals)])
        return seconds / sum(map(counts, itertools.chain(*played)))

    return side


def _ours(name):
    game = cardrules.game(name)
    return lambda seed: (action for _, action in play(game, seed)[1].steps)


def _rlcard(game, legal_in):
    def play_one(seed):
        game.np_random.seed(seed)
        (state, _), pick, actions = game.init_game(), random.Random(seed).random, []
        while not game.is_over():
            legal = legal_in(state)
            actions.append(legal[int(pick() * len(legal))])
            state, _ = game.step(actions[-1])
        return actions

    return play_one


def _riichi(seed):
    table, pick, actions = RiichiEnv(seed=seed), random.Random(seed).random, []
    seen = table.reset()
    while not table.done():
        moves = {}
        for seat, view in seen.items():
            legal = view.legal_actions()
            moves[seat] = legal[int(pick() * len(legal))]
        actions += moves.values()
        seen = table.step(moves)
    return actions


def rows(deals, rounds):
    doudizhu = _rlcard(DoudizhuGame(), lambda state: state["actions"])
    times = race(rounds, _side(_ours("bigtwo"), 16 * deals), _side(doudizhu, 2 * deals))
    yield differing("Big Two, for each play or pass", "RLCard's Dou Dizhu", times, "another game")
    theirs = _rlcard(MahjongGame(), MahjongGame.get_legal_actions)
    ours, rlcard, riichi = race(
        rounds,
        _side(_ours("mahjong"), 4 * deals, lambda action: action.kind == "discard"),
        _side(theirs, deals, lambda action: not isinstance(action, str)),  # A claim is a word.
        _side(_riichi, 4 * deals, lambda action: action.action_type == ActionType.DISCARD),
    )
    work = "mahjong, for each discard"
    yield differing(work, "RLCard's mahjong", (ours, rlcard), "other rules")
    yield differing(work, "`riichienv`", (ours, riichi), "other rules")
