"""The default combinations and their order, slowly and obviously. It uses no code of ours."""

from itertools import combinations

RANKS = "3456789TJQKA2"
SUITS = "dchs"
RUNS = ["A2345", "23456", "34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA"]
LADDER = ["straight", "flush", "full_house", "four_of_a_kind", "straight_flush"]


def height(card):
    return RANKS.index(card[0]), SUITS.index(card[1])


def run_of(cards):
    ranks = sorted(rank for rank, _ in cards)
    return next((run for run in RUNS if sorted(run) == ranks), None)


def kind(cards):
    ranks = [rank for rank, _ in cards]
    shape = sorted(ranks.count(rank) for rank in set(ranks))
    if len(cards) != 5:
        return {(1,): "single", (2,): "pair", (3,): "triple"}.get(tuple(shape))
    if len({suit for _, suit in cards}) == 1:
        return "straight_flush" if run_of(cards) else "flush"
    if shape == [1, 4]:
        return "four_of_a_kind"
    if shape == [2, 3]:
        return "full_house"
    return "straight" if run_of(cards) else None


def strength(cards):
    """Of two plays of one size, the one with the greater strength wins."""
    name = kind(cards)
    if name in ("straight", "straight_flush"):
        run = run_of(cards)
        (top,) = (card for card in cards if card[0] == run[-1])
        within = RUNS.index(run), SUITS.index(top[1])
    elif name in ("full_house", "four_of_a_kind"):
        ranks = [rank for rank, _ in cards]
        within = (RANKS.index(max(ranks, key=ranks.count)),)
    else:
        within = max(map(height, cards))
    return LADDER.index(name) if name in LADDER else 0, within


def beats(play, table):
    return len(play) == len(table) and strength(play) > strength(table)


def plays(hand):
    """Every combination in a hand, by trying every set of up to six of its cards."""
    return [cards for size in range(1, 7) for cards in combinations(hand, size) if kind(cards)]
