"""Work that any release can be asked to do, a line at a time: `python -m …jobs < requests`.

It uses the public API alone, so `targets.py` can run it on another checkout's library. A job gets
its inputs ready, and gives a function that does the work and counts it. Only that is timed.
"""

import json
import sys
from functools import partial

import cardrules
from cardrules import bigtwo, mahjong
from tests.benchmarks.speed import inputs
from tests.benchmarks.speed.timing import timed


def moves(name, seeds):
    game = cardrules.game(name)
    return lambda: sum(len(inputs.play(game, seed)[1].steps) for seed in seeds)


def replays(name, seeds):
    ends = _ends(name, seeds)
    records, steps = list(map(cardrules.dumps, ends)), sum(len(end.steps) for end in ends)

    def work():
        for record in records:
            cardrules.loads(record)
        return steps

    return work


def views(name, seeds):
    states = [state for end in _ends(name, seeds) for state in cardrules.history(end)[1:]]
    seats = range(states[0].game.seats)

    def work():
        for state in states:
            for seat in seats:
                state.view(seat).to_dict()
        return len(states)

    return work


def requests(name, seeds):
    """JSON in, `resume`, one move, and JSON out."""
    game, sent = cardrules.game(name), []
    for end in _ends(name, seeds):
        moments = list(zip(cardrules.history(end)[:-2], end.steps[:-1], strict=True))
        for state, (seat, action) in moments[::5]:
            sent.append((json.dumps(cardrules.snapshot(state)), seat, str(action)))

    def work():
        for text, seat, move in sent:
            json.dumps(cardrules.snapshot(game.resume(json.loads(text)).apply(seat, move)))
        return len(sent)

    return work


def _ends(name, seeds):
    game = cardrules.game(name)
    return [inputs.play(game, seed)[1] for seed in seeds]


def _classify(count, seed):
    plays = inputs.five_card_plays(count // 10, seed) * 10
    return bigtwo.game().classify, [list(bigtwo.parse(play)) for play in plays]


def _is_win(make, count, seed):
    game = mahjong.game()
    hands = [mahjong.parse(inputs.text(hand)) for hand in make(count, seed)]
    # Release 0.2.0 has only the function, which is as quick as it gets with no `rules=`.
    return game.is_win if hasattr(game, "is_win") else mahjong.is_win, hands * 5


def _score(count, seed):
    score, hands = mahjong.game().score, inputs.winning_hands(count, seed)
    return (
        lambda hand: score(*hand, by="discard", seat_wind="south", round_wind="east"),
        [inputs.with_last_tile(hand) for hand in hands],
    )


_QUESTIONS = {
    "`classify`, five cards that combine": _classify,
    "`is_win`, winning hands": partial(_is_win, inputs.winning_hands),
    "`is_win`, random hands": partial(_is_win, inputs.random_hands),
    "`score`": _score,
}


def questions(name, seeds):
    function, arguments = _QUESTIONS[name](len(seeds), seeds[0])

    def work():
        for argument in arguments:
            function(argument)
        return len(arguments)

    return work


if __name__ == "__main__":
    JOBS = {job.__name__: job for job in (moves, replays, views, requests, questions)}
    for line in sys.stdin:
        job, *arguments = json.loads(line)
        units, seconds = timed(JOBS[job](*arguments))
        print(seconds / units, flush=True)
