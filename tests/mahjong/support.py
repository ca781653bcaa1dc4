"""Stacked deals and short scripts for mahjong."""

import random
from collections import Counter

from cardrules import mahjong
from tests.support import play

KINDS = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] + [
    f"{rank}z" for rank in range(1, 8)
]
WINDS = ("east", "south", "west", "north")

CHICKEN = "23m456789p22299s"
"""Waits on 1m and 4m, for no fan."""


def deal(hands, stock="", *, last="", dealer=0, round_wind="east", **options):
    """A deal in which the seats in `hands` hold those tiles. `last` is the end of the stock."""
    game = mahjong.game(**options)
    table = {"dealer": dealer, "round_wind": round_wind}
    hands = [hands.get(seat, "") for seat in range(4)]
    dealt = game.deal(0, hands=hands, stock=f"{last} {stock}", **table).dealt
    tiles = split(dealt["stock"])
    moved = len(split(last))
    return game.deal(hands=dealt["hands"], stock=tiles[moved:] + tiles[:moved], **table)


def split(text):
    """`"12m5z"` as `["1m", "2m", "5z"]`, in the order written."""
    tiles, ranks = [], ""
    for char in text:
        if char.isdigit():
            ranks += char
        elif char in "mpsz":
            tiles += [rank + char for rank in ranks]
            ranks = ""
    return tiles


def run(state, *turns):
    """Play turns like "0 discard 5m > 2 pung 5m, 1 chow 345m". Seats that aren't named pass."""
    for turn in turns:
        move, _, answers = turn.partition(" > ")
        state = play(state, move)
        if len(state.to_act) == 3:
            state = close(state, *filter(None, answers.split(", ")))
    return state


def close(state, *answers):
    """Give these answers to the open offer, and pass for the other seats."""
    prompt = state.prompt
    state = play(state, *answers)
    while state.prompt == prompt:
        state = state.apply(state.to_act[0], "pass")
    return state


def idle(state, turns=1):
    """Turns in which each seat discards what it drew, or else its last tile, and all pass."""
    for _ in range(turns):
        (seat,) = state.to_act
        view = state.view(seat)
        state = run(state, f"{seat} discard {view.drawn or view.hand[-1]}")
    return state


def win_on_discard(hand, tile, **options):
    """The end of a deal in which seat 2, West, wins on seat 1's first discard."""
    return run(idle(deal({2: hand}, tile, **options)), f"1 discard {tile} > 2 win")


def win_by_self_draw(hand, tile, **options):
    """The end of a deal in which the dealer, seat 0, wins on its first draw."""
    spare = [kind for kind in KINDS[::-1] if kind not in [*split(hand), tile]]
    state = deal({0: hand + spare[0]}, "".join(spare[1:4]) + tile, **options)
    return run(idle(run(state, f"0 discard {spare[0]}"), 3), "0 win")


def rules(**options):
    return mahjong.game(**options).rules


def score(hand, tile, by="discard", *, seat="south", round="east", winners=1, **options):
    return mahjong.score(
        hand, tile, by=by, seat_wind=seat, round_wind=round, winners=winners, rules=rules(**options)
    )


def items(score):
    """A score's lines as (code, fan)."""
    return [(item.code, item.fan) for item in score.patterns + score.adjustments]


def paid(payments):
    return [(each.payer, each.payee, each.amount, each.reason) for each in payments]


def texts(values):
    return [str(value) for value in values]


def legal(state, seat):
    return texts(state.legal_actions(seat))


def random_win(rng: random.Random, kinds=KINDS):
    """Four sets and a pair, each a list of tiles, made of `kinds`."""
    runs = [[f"{low + step}{suit}" for step in range(3)] for suit in "mps" for low in range(1, 8)]
    sets = [[kind] * 3 for kind in kinds] + [run for run in runs if set(run) <= set(kinds)]
    while True:
        groups = [*rng.choices(sets, k=4), [rng.choice(kinds)] * 2]
        if max(Counter(tile for each in groups for tile in each).values()) <= 4:
            return groups
