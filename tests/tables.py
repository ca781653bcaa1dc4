"""Seeded deals under mixed house rules, for the tests of snapshots and samples."""

import json
from contextlib import suppress
from functools import cache
from itertools import groupby
from random import Random

import pytest

import cardrules
from cardrules import testing

PRESETS = [(name, preset) for name in cardrules.GAMES for preset in cardrules.game(name).presets]

OTHER_VALUES = {
    "bigtwo": {"seats": [2, 3], "hand_size": [3, 7, 17], "doublings": [["any_two", "finish_two"]]},
    "mahjong": {
        "wild": ["turned", "5z"],
        "dead_wall": [20],
        "minimum_fan": [0],
        "cap": [1, 2],
        "payment_table": [
            {"discarder": [3, 5, 11]},
            {"discarder": [2, 9], "self_draw": [4, 7, 13]},
        ],
    },
    "erqishi": {"points": [{"123": [3, 6], "kan": [0, 0]}], "doublings": [[]], "cap": [5]},
}
"""Worth trying, beside those that a schema lists or a preset has."""


@cache
def values(name):
    found = {option.name: [] for option in cardrules.game(name).options}
    for preset in cardrules.game(name).presets:
        for option in cardrules.game(name, preset=preset).options:
            is_flag = option.schema.get("type") == "boolean"
            found[option.name] += [True, False] if is_flag else option.schema.get("enum", [])
            found[option.name].append(option.value)
    return found | OTHER_VALUES[name]


def mixture(name, seed):
    """Each preset in turn: first as it is, and then with other house rules on top."""
    chance, presets = Random(seed), cardrules.game(name).presets
    options = {"preset": presets[seed % len(presets)]}
    if name == "bigtwo" and seed % 7 == 6:
        options |= {"seats": 3, "hand_size": 17, "spare_card": True}
    for option, choices in values(name).items() if seed >= len(presets) else ():
        if chance.random() < 0.4:
            with suppress(cardrules.Error):  # Some options don't go together.
                tried = {option: chance.choice(choices)} | options
                cardrules.game(name, **tried)
                options = tried
    return cardrules.game(name, **options)


def opening(name, seed):
    """A deal of a mixture. Kongs and guns are rare, so one deal in three is stacked with them."""
    game, chance = mixture(name, seed), Random(seed)
    if name == "bigtwo":
        return game.deal(seed, leader=chance.choice([None, 1]))
    hands = [[] for _ in range(game.seats)]
    if chance.random() < 1 / 3:
        for card in chance.sample(game.cards[:34], 6 if name == "erqishi" else 9):
            hand, copies = chance.choice(hands), chance.choice([3, 4, 4])
            hand += [card] * copies * (len(hand) + copies <= 13)
    return game.deal(seed, hands=hands, dealer=chance.randrange(game.seats))


@cache
def deal(name, seed):
    """Every state of that deal, the end too."""
    return tuple(testing.playthrough(opening(name, seed), seed))


def decisions(states, seed=0):
    """One open state for each decision. Where several seats are asked, some may have answered."""
    chance = Random(seed)
    return [chance.choice([*same]) for _, same in groupby(states[:-1], lambda state: state.prompt)]


def viewers(state):
    return (None, *range(state.game.seats))


def views(state):
    return [state.view(seat) for seat in viewers(state)]


def through_json(state):
    return state.game.resume(json.loads(json.dumps(cardrules.snapshot(state))))


def finish_like(end, middle, resumed):
    """Make in `resumed` the moves that led from `middle` to `end`."""
    rest = list(end.steps)
    for step in middle.steps:
        rest.remove(step)
    for seat, action in rest:
        resumed = resumed.apply(seat, action)
    return resumed


def play_out(state, chance):
    """The end of a deal under random legal moves."""
    while not state.is_over:
        state = state.apply(state.to_act[0], chance.choice(state.legal_actions(state.to_act[0])))
    return state


def refuses(game, snapshot, key, cause, seed=0):
    """Check that the snapshot is refused because of this key, with these words in the cause."""
    with pytest.raises(cardrules.Error) as raised:
        game.resume(snapshot, seed)
    assert f'because of "{key}": ' in str(raised.value)
    assert cause in str(raised.value)
