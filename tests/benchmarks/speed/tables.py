"""What a server pays for a table: its memory, and the calls that it makes for each move."""

import copy
import gc
import statistics
import time
import tracemalloc

import cardrules
from tests.benchmarks.speed import jobs
from tests.benchmarks.speed.inputs import play
from tests.benchmarks.speed.timing import timed

_SIX_RANKS = " ".join(rank + suit for rank in "456789" for suit in "dchs")
# For each game: options, a deal, and the move to the most costly `legal_actions` that we know of.
_WORST = {
    "bigtwo": ({"seats": 2, "hand_size": 26}, [_SIX_RANKS + " 3d 3c", ""], None),
    "mahjong": ({"minimum_fan": 1}, ["11112222333344m", "", "", ""], None),
    "erqishi": ({}, ["7s", "2255667788 99TTs 77b 1122b", ""], "discard 7s"),
}
_COLUMNS = (
    "game",
    "a late table, KB",
    "an early move, µs",
    "a late move, µs",
    "a refused `check`, µs",
    "`view().to_dict()`, µs",
    "a request by snapshot, µs",
    "slowest `legal_actions`, µs",
)


def report(deals):
    print(f"\n| {' | '.join(_COLUMNS)} |\n|---|{'--:|' * (len(_COLUMNS) - 1)}")
    for game in map(cardrules.game, cardrules.GAMES):
        seconds = [*_early_and_late(game, deals), *_calls(game, deals), _worst(game.name, deals)]
        cells = [_bytes_a_table(game, deals) / 1e3, *(each * 1e6 for each in seconds)]
        print(f"| {game.name} | {' | '.join(f'{cell:,.1f}' for cell in cells)} |", flush=True)


def _bytes_a_table(game, tables):
    """What is freed with each live table, one move from the end of its deal."""
    tracemalloc.start()
    live = [play(game, seed)[0] for seed in range(tables)]
    gc.collect()
    with_tables = tracemalloc.get_traced_memory()[0]
    live.clear()
    gc.collect()
    without = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return (with_tables - without) / tables


def _early_and_late(game, deals):
    """The mean time to list and apply a move, in the first and the last quarter of a deal."""
    early, late = [], []
    for seed in range(deals):
        state, times = game.deal(seed), []
        for seat, action in play(game, seed)[1].steps[:-1]:  # The last move also scores the deal.
            start = time.perf_counter()
            state.legal_actions(seat)
            state = state.apply(seat, action)
            times.append(time.perf_counter() - start)
        quarter = len(times) // 4
        early += times[:quarter]
        late += times[len(times) - quarter :]
    return statistics.mean(early), statistics.mean(late)


def _calls(game, repeats):
    late = play(game, 1)[0]
    seat = late.to_act[0]
    unheld = next(card for card in late.census() if card not in late.view(seat).hand)
    refused = f"{late.steps[0][1].kind} {unheld}"
    assert late.check(seat, refused)
    return (
        _mean(lambda: late.check(seat, refused), repeats),
        _mean(lambda: late.view(seat).to_dict(), repeats),
        _request(game, repeats),
    )


def _request(game, deals):
    played = [cardrules.bots.play_out(game.deal(seed)) for seed in range(-(-deals // 10))]
    requests, seconds = timed(jobs.requests(game.name, list(map(cardrules.dumps, played))))
    return seconds / requests


def _worst(name, repeats):
    """A state remembers its legal actions, so each listing is of a fresh copy."""
    options, hands, move = _WORST[name]
    game = cardrules.game(name, **options)
    dealt = game.deal(1, hands=hands, **({"leader": 0} if name == "bigtwo" else {}))
    state = dealt.apply(0, move) if move else dealt
    copies = [copy.deepcopy(state) for _ in range(repeats + 1)]
    return _mean(lambda: copies.pop().legal_actions(state.to_act[0]), repeats)


def _mean(call, repeats):
    call()
    return timed(lambda: [call() for _ in range(repeats)])[1] / repeats
