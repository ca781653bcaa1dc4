"""Damaged snapshots: each is refused with its key and a cause, or plays to its end.

For 3,000 of them in mahjong: python -m tests.damage mahjong 3000
"""

import re
import sys
from collections import Counter
from copy import deepcopy
from random import Random

import cardrules
from cardrules import testing
from tests import tables

JUNK = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    3,
    4,
    1.0,
    10**30,
    "",
    "?",
    "(",
    "1f",
    "pass",
    "win",
    "east",
]
JUNK += [[], {}, [[]], [None] * 3, [None] * 4, [0], {"seat": 0}, "1" * 3_000]
CARD = re.compile(r"[1-9TJQKA](?=[1-9T]*([a-z])(?![a-z]))")
NAMES_A_KEY = re.compile(r'because of "(\w+)": .{9}|says none\)\. "(\w+)": .{9}')


def places(value):
    """Each (container, key) inside a snapshot."""
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def lift(pile, chance):
    """Take a card out of a (container, key) that holds notation."""
    holder, key = pile
    found = chance.choice([*CARD.finditer(holder[key])])
    text = holder[key][: found.start()] + holder[key][found.end() :]
    holder[key] = re.sub(r"(?<![1-9TJQKA])[a-z]", "", text)
    return found[0] + found[1]


def damage(snapshot, donor, chance):
    """Make one change. Most keep the shape of a snapshot, so as to get past its reader."""
    holder, key = chance.choice([*places(snapshot)])
    texts = [(each, key) for each, key in places(snapshot) if isinstance(each[key], str)]
    piles = [(each, key) for each, key in texts if CARD.search(each[key])]
    match chance.randrange(7):
        case 0:
            holder[key] = deepcopy(chance.choice(JUNK))
        case 1:
            del holder[key]
        case 2:
            snapshot.update(deepcopy([chance.choice([*donor.items()])]))
        case 3 if isinstance(holder[key], list):
            chance.shuffle(holder[key])
        case 3 | 4 if holder[key] is None or isinstance(holder[key], int):
            is_flag = isinstance(holder[key], bool)
            holder[key] = not holder[key] if is_flag else chance.randrange(4)
        case 5 if piles:
            card, (holder, key) = lift(chance.choice(piles), chance), chance.choice(texts)
            holder[key] += f" {card}"
        case _ if len(piles) > 1:
            pair = chance.sample(piles, 2)
            cards = [lift(pile, chance) for pile in pair]
            for (holder, key), card in zip(pair, reversed(cards), strict=True):
                holder[key] += f" {card}"


def check(state, seed):
    """It can be sampled, plays to its end with every card, and can be resumed all the way."""
    for view in tables.views(state):
        state.game.sample(view, seed)
    for later in tables.decisions([*testing.playthrough(state, seed)]):
        assert tables.through_json(later).view(0) == later.view(0)
    testing.check_deal(state, seed, every=1_000)


def run(name, seeds, deals):
    """Damage a snapshot for each seed. Counts the keys that were blamed, and `None` for no key."""
    counts = Counter()
    for seed in seeds:
        chance, states = Random(seed), tables.deal(name, seed % deals)[:-1]
        # The first moves have rules of their own, and the last are quick to play out.
        state = chance.choice(chance.choice([states, states[:9], *[states[-30:]] * 4]))
        snapshot, donor = cardrules.snapshot(state), cardrules.snapshot(chance.choice(states))
        for _ in range(chance.randint(1, 3)):
            damage(snapshot, donor, chance)
        try:
            resumed, refusal = state.game.resume(snapshot), ""
        except cardrules.Error as error:
            refusal = str(error)
        if refusal:
            named = NAMES_A_KEY.search(refusal)
            assert named, (seed, refusal)
            counts[named[1] or named[2]] += 1
        elif resumed != tables.through_json(state):
            check(resumed, seed)
            counts[None] += 1
    return counts


if __name__ == "__main__":
    print(dict(run(sys.argv[1], range(int(sys.argv[2])), deals=60)))
