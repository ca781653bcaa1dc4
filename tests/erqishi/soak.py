"""Whole deals between players keen to claim.

For 20,000 deals, of which the oracle referees 2,000: python -m tests.erqishi.soak 20000 2000
"""

import random
import sys
from collections import Counter

from cardrules import erqishi
from tests.erqishi import oracle
from tests.erqishi.support import cards, texts

HOUSES = [
    {},
    {"discard_bars_eat": True, "pass_bars_pung": True},
    {"win_on_discard": False, "cap": 5},
    {"points": {"123": (3, 6), "pung": (0, 2)}, "stakes": [(6, 1), (12, 3), (18, 4)]},
    {"doublings": ["kun"], "swap_ban": False},
    {"doublings": ["piao"], "stakes": [(3, 1), (9, 2)]},
]


def as_move(action):
    """An action in the oracle's terms."""
    copies = {"pung": 3, "open": 4}.get(action.kind, 1)
    groups = action.groups if action.kind == "eat" else [action.cards * copies]
    return action.kind, tuple(sorted(tuple(texts(group)) for group in groups if group))


def start(seed):
    """A seeded deal and its house rules. Guns are rare, so every fifth deal plants up to four."""
    rng = random.Random(seed)
    options = HOUSES[seed % len(HOUSES)]
    guns = [] if seed % 5 else rng.sample(oracle.KINDS, rng.randint(1, 4))
    state = erqishi.game(**options).deal(seed, hands=[guns * 4, "", ""], dealer=seed % 3)
    return state, options


def keen(legal, rng):
    claims = [action for action in legal if action.kind != "pass"]
    return rng.choice(claims if claims and rng.random() < 0.85 else legal)


def check_counts(state, dealt):
    """Each seat has its due count, one more if it is to discard, or fewer if dealt several guns."""
    for seat in range(3):
        view = state.view(seat)
        table = [(group.kind, group.cards) for group in view.sets[seat]]
        extra = oracle.beyond_due_count(texts(view.hand), table)
        if view.offer is None and view.turn == seat:
            assert extra == 1
        elif extra:
            assert extra < 0
            assert list(Counter(dealt[seat]).values()).count(4) > 1


def check_judging(state, seat):
    """Of the moves that a seat might try, `check` allows just those in its list."""
    view = state.view(seat)
    tries = ["win", "pass"]
    if view.offer is None:
        tries += [f"discard {card}" for card in oracle.KINDS]
    else:
        card = str(view.offer)
        ways = oracle.lay_downs([*texts(view.hand), card], card)
        ways |= {way[:1] for way in ways}
        tries += [f"{verb} {card}" for verb in ("pung", "open")]
        tries += ["eat " + ",".join(map("".join, way)) for way in ways]
    allowed = {state.game.parse_action(move) for move in tries if state.check(seat, move) is None}
    assert allowed == set(view.legal_actions)


def play_out(seed, *, with_oracle):
    """Play a deal, and check every decision. Gives its end."""
    state, options = start(seed)
    rng = random.Random(seed)
    dealt = [cards(hand) for hand in state.dealt["hands"]]
    referee = oracle.referee(dealt, cards(state.dealt["stock"]), state.dealt["dealer"], options)
    chosen = None
    while not state.is_over:
        check_counts(state, dealt)
        legal = {seat: state.legal_actions(seat) for seat in state.to_act}
        assert all(legal.values()), seed
        if with_oracle:
            expected = {seat: sorted(moves) for seat, moves in referee.send(chosen).items()}
            assert {seat: sorted(map(as_move, legal[seat])) for seat in legal} == expected, seed
        chosen = {}
        for seat in legal:
            if with_oracle:
                check_judging(state, seat)
            action = keen(legal[seat], rng)
            chosen[seat] = as_move(action)
            state = state.apply(seat, action)
    if with_oracle:
        assert state.outcome.scores == referee.send(chosen), seed
    return state


def soak(deals, refereed):
    """How often each kind of event came up in this many deals. The oracle sees the first ones."""
    ends = (play_out(seed, with_oracle=seed < refereed) for seed in range(deals))
    return Counter(event.kind for state in ends for event in state.events(None))


if __name__ == "__main__":
    print(dict(soak(*map(int, sys.argv[1:]))))
