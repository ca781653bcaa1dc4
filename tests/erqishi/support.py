"""Deals and hands in which only the cards that matter are written out."""

import re
from collections import Counter

from cardrules import erqishi
from tests.erqishi.oracle import KINDS

READY = "111b555b27Ts456s678s99s9b24b"
"""It wins on 3b, with 15 hu and 2 stakes."""
ALSO_READY = "111s333s666b777b888b44s4b24b"
"""It wins on 3b too, with 24 hu and 6 stakes."""


def rules(**options):
    return erqishi.game(**options).rules


def texts(values):
    return [str(value) for value in values]


def cards(text):
    """Each card of some notation, in the order written."""
    return [rank + size for ranks, size in re.findall(r"([1-9T]+)([sb])", text) for rank in ranks]


def deal(first="", second="", third="", *, stock="", dealer=0, **options):
    """A deal that starts with these cards.

    The filling makes no kan, adds no copy of a card that its hand names, and keeps away from the
    cards that the stock and the other short hands name, for as long as it can.
    """
    given = [cards(hand) for hand in (first, second, third)]
    left = Counter(KINDS * 4) - Counter(cards(first + second + third + stock))
    named = {card for pile in (*given, cards(stock)) if len(pile) < 20 for card in pile}
    hands = [list(hand) for hand in given]
    for _ in range(21):
        for seat, hand in enumerate(hands):
            if len(hand) < 20 + (seat == dealer):
                free = [card for card in +left if card not in given[seat] and hand.count(card) < 2]
                hand.append(max(free, key=lambda card: (card not in named, left[card])))
                left[hand[-1]] -= 1
    stock = [*cards(stock), *left.elements()]
    return erqishi.game(**options).deal(hands=hands, stock=stock, dealer=dealer)


def all_pass(state, offers=1):
    """Every seat passes, on this many offers in a row."""
    for _ in range(offers):
        for seat in state.to_act:
            state = state.apply(seat, "pass")
    return state


def padded(hand):
    """The hand, brought up to 20 cards by eaten runs that score nothing."""
    runs = ["(456b)", "(789b)"] * 3
    return " ".join([hand, *runs[: (20 - len(cards(hand))) // 3]])


def claims(hand, card, may_eat=True, **keywords):
    return texts(erqishi.claims(padded(hand), card, may_eat=may_eat, **keywords))
