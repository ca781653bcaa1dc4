"""What a server pays for one call: early and late in a deal, and at worst."""

import statistics
import time

import cardrules
from tests.benchmarks.speed.inputs import play
from tests.benchmarks.speed.timing import figure, heading, timed

_SIX_RANKS = " ".join(rank + suit for rank in "456789" for suit in "dchs")
# For each game: options, a deal, and the move to the most costly `legal_actions` that we know of.
_WORST = {
    "bigtwo": ({"seats": 2, "hand_size": 26}, [_SIX_RANKS + " 3d 3c", ""], None),
    "mahjong": ({"minimum_fan": 1}, ["11112222333344m", "", "", ""], None),
    "erqishi": ({}, ["7s", "2255667788 99TTs 77b 1122b", ""], "discard 7s"),
}
_COLUMNS = "an early move", "a late move", "a refused `check`", "the slowest `legal_actions`"


def report(deals):
    print(heading("µs for", *_COLUMNS))
    for game in map(cardrules.game, cardrules.GAMES):
        seconds = [*_early_and_late(game, deals), _refusal(game, deals), _worst(game.name, deals)]
        cells = " | ".join(figure(each * 1e6) for each in seconds)
        print(f"| {game.name} | {cells} |", flush=True)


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


def _refusal(game, repeats):
    late = play(game, 1)[0]
    seat = late.to_act[0]
    unheld = next(card for card in late.census() if card not in late.view(seat).hand)
    refused = f"{late.steps[0][1].kind} {unheld}"
    assert late.check(seat, refused)
    return _mean(lambda: late.check(seat, refused), repeats)


def _worst(name, repeats):
    options, hands, move = _WORST[name]
    game = cardrules.game(name, **options)
    dealt = game.deal(1, hands=hands, **({"leader": 0} if name == "bigtwo" else {}))
    state = dealt.apply(0, move) if move else dealt
    return _mean(lambda: state.legal_actions(state.to_act[0]), repeats)


def _mean(call, repeats):
    call()
    return timed(lambda: [call() for _ in range(repeats)])[1] / repeats
