"""Seeded inputs: hands as indexes that each side turns into its own form, and random deals."""

import random

from cardrules import bigtwo, mahjong

TILES = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] + [
    f"{n}z" for n in range(1, 8)
]
CARDS = [rank + suit for rank in "3456789TJQKA2" for suit in "dchs"]


def five_cards(count):
    rng = random.Random(1)
    return [rng.sample(CARDS, 5) for _ in range(count)]


def five_card_plays(count, seed=0):
    """Five cards that make a combination, as they turn up in dealt hands."""
    rng, plays = random.Random(seed), []
    while len(plays) < count:
        legal = bigtwo.legal_plays(rng.sample(CARDS, 13))
        plays += [list(map(str, play.cards)) for play in legal if len(play.cards) == 5]
    return plays[:count]


def random_hands(count, seed=2):
    rng = random.Random(seed)
    wall = list(range(34)) * 4
    return [rng.sample(wall, 14) for _ in range(count)]


def winning_hands(count, seed=3):
    rng = random.Random(seed)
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


def with_last_tile(hand):
    """The arguments of `score`. The first tile is the one that wins."""
    return mahjong.parse(text(hand[1:])), mahjong.parse(text(hand[:1])).cards[0]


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
