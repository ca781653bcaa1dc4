"""Work that any release can be asked to do, a line at a time: `python -m …jobs < requests`.

It uses the public API alone, so `checkouts.py` can run it on another checkout's library.
"""

import json
import random
import sys
from functools import cache

import cardrules
from cardrules import bigtwo, erqishi, mahjong
from tests.benchmarks.speed import inputs
from tests.benchmarks.speed.timing import timed


def moves(name, seeds):
    game = cardrules.game(name)
    return lambda: sum(len(inputs.play(game, seed)[1].steps) for seed in seeds)


def forced(name, seeds):
    game = cardrules.game(name)

    def deal(seed):
        state, pick = cardrules.pass_forced(game.deal(seed)), random.Random(seed).random
        while state.to_act:
            legal = state.legal_actions(state.to_act[0])
            state = state.apply(state.to_act[0], legal[int(pick() * len(legal))])
            state = cardrules.pass_forced(state)

    return lambda: len(list(map(deal, seeds)))


def views(name, seeds):
    game = cardrules.game(name)
    states = [state for seed in seeds for state, _ in replayed(inputs.play(game, seed)[1])]
    return lambda: len([state.view(state.to_act[0]).to_dict()["prompt"] for state in states])


def requests(name, records):
    """JSON in, one move, JSON out: by snapshot where the release has them, and else by record."""
    game = cardrules.game(name)
    moments = [each for record in records for each in replayed(cardrules.loads(record))][::5]
    if hasattr(game, "resume"):

        def store(state):
            return json.dumps(
                state.outcome.to_dict() if state.is_over else cardrules.snapshot(state)
            )

        def load(text):
            return game.resume(json.loads(text))
    else:
        store, load = cardrules.dumps, cardrules.loads
    sent = [(store(state), seat, str(action)) for state, (seat, action) in moments]
    return lambda: len([store(load(text).apply(seat, move)) for text, seat, move in sent])


def replayed(end):
    """Each open state of a finished deal, afresh, with the step that was taken in it."""
    state = end.game.deal(**end.dealt)
    for step in end.steps:
        yield state, step
        state = state.apply(*step)


def _score(hand):
    return mahjong.score(*hand, by="discard", seat_wind="south", round_wind="east")


def _tiles(hands):
    return [mahjong.parse(inputs.text(hand)) for hand in hands]


def _dealt(count):
    game = erqishi.game()
    return [erqishi.parse(game.deal(seed).view(1).hand) for seed in range(count)]


CALCULATORS = {
    "classify": (bigtwo.classify, lambda: [*map(bigtwo.parse, inputs.five_cards(5000))]),
    "is_win, winning hands": (mahjong.is_win, lambda: _tiles(inputs.winning_hands(5000))),
    "is_win, random hands": (mahjong.is_win, lambda: _tiles(inputs.random_hands(5000))),
    "shanten": (mahjong.shanten, lambda: _tiles(inputs.random_hands(3000))),
    "score": (
        _score,
        lambda: [
            (*_tiles([hand[1:]]), _tiles([hand[:1]])[0].cards[0])
            for hand in inputs.winning_hands(1000)
        ],
    ),
    "Erqishi's waits": (erqishi.waits, lambda: _dealt(100)),
}


@cache
def calculator(name):
    function, make = CALCULATORS[name]
    arguments = make()
    return lambda: len(list(map(function, arguments)))


if __name__ == "__main__":
    JOBS = {job.__name__: job for job in (moves, forced, views, requests, calculator)}
    for line in sys.stdin:
        job, *arguments = json.loads(line)
        units, seconds = timed(JOBS[job](*arguments))
        print(seconds / units, flush=True)
