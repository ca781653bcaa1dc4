"""Seeded inputs: hands as indexes that each side turns into its own form, and random deals."""

import random

TILES = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] + [
    f"{n}z" for n in range(1, 8)
]
CARDS = [rank + suit for rank in "3456789TJQKA2" for suit in "dchs"]


def five_cards(count):
    rng = random.Random(1)
    return [rng.sample(CARDS, 5) for _ in range(count)]


def random_hands(count):
    rng = random.Random(2)
    wall = list(range(34)) * 4
    return [rng.sample(wall, 14) for _ in range(count)]


def winning_hands(count):
    rng = random.Random(3)
    sets = [[tile] * 3 for tile in range(34)]
    sets += [[low, low + 1, low + 2] for low in range(27) if low % 9 < 7] * 3
    hands = []
    while len(hands) < count:
        hand = [tile for each in rng.choices(sets, k=4) for tile in each] + [rng.randrange(34)] * 2
        if max(map(hand.count, hand)) <= 4:
            rng.shuffle(hand)
            hands.append(hand)
    return hands


def text(hand):
    return " ".join(TILES[tile] for tile in hand)


def counts(hand):
    return [hand.count(tile) for tile in range(34)]


def play(game, seed):
    """A random deal: its state one move before the end, and at the end."""
    state, pick = game.deal(seed), random.Random(seed).random
    late = state
    while state.to_act:
        seat = state.to_act[0]
        legal = state.legal_actions(seat)
        late, state = state, state.apply(seat, legal[int(pick() * len(legal))])
    return late, state
