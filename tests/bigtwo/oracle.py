"""The combinations and their order, slowly and obviously. It uses no code of ours.

Each function takes the house rules `four_cards`, `dragon`, `flushes`, `follow` and `bombs`.
"""

from itertools import combinations

RANKS = "3456789TJQKA2"
SUITS = "dchs"
RUNS = ["A2345", "23456", "34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA"]
STEPS = ["straight", "flush", "full_house", "four_of_a_kind", "straight_flush"]
LADDERS = {4: ["two_pairs", "four"], 5: STEPS}


def height(card):
    return RANKS.index(card[0]), SUITS.index(card[1])


def run_of(cards):
    ranks = sorted(rank for rank, _ in cards)
    return next((run for run in RUNS if sorted(run) == ranks), None)


def kind(cards, four_cards="none", dragon=False, **_):
    ranks = [rank for rank, _ in cards]
    shape = sorted(ranks.count(rank) for rank in set(ranks))
    if shape == [1] * 13 and dragon:
        return "dragon"
    if shape == [4] and four_cards != "none":
        return "four"
    if shape == [2, 2] and four_cards == "two_pairs":
        return "two_pairs"
    if len(cards) != 5:
        return {(1,): "single", (2,): "pair", (3,): "triple"}.get(tuple(shape))
    if len({suit for _, suit in cards}) == 1:
        return "straight_flush" if run_of(cards) else "flush"
    if shape == [1, 4]:
        return "four_of_a_kind"
    if shape == [2, 3]:
        return "full_house"
    return "straight" if run_of(cards) else None


def strength(cards, **house):
    """Of two plays of one size, the one with the greater strength wins."""
    name = kind(cards, **house)
    if name in ("straight", "straight_flush"):
        run = run_of(cards)
        (top,) = (card for card in cards if card[0] == run[-1])
        within = RUNS.index(run), SUITS.index(top[1])
    elif name in ("full_house", "four_of_a_kind"):
        ranks = [rank for rank, _ in cards]
        within = (RANKS.index(max(ranks, key=ranks.count)),)
    elif name == "flush" and house.get("flushes") == "poker":
        within = sorted((RANKS.index(rank) for rank, _ in cards), reverse=True), height(cards[0])[1]
    else:
        within = max(map(height, cards))
    return LADDERS.get(len(cards), [name]).index(name), within


def beats(play, table, **house):
    ours, theirs = kind(play, **house), kind(table, **house)
    bombs = STEPS[-2:] if house.get("bombs") else []
    if ours == "dragon" or (ours in bombs and theirs not in bombs):
        return True
    if house.get("follow") == "same_kind" and ours != theirs and ours not in bombs:
        return False
    return len(play) == len(table) and strength(play, **house) > strength(table, **house)


def plays(hand, **house):
    """Every combination in a hand, by trying every set of up to six of its cards, and the whole."""
    sizes = sorted({*range(1, 7), len(hand)})
    return [cards for size in sizes for cards in combinations(hand, size) if kind(cards, **house)]
