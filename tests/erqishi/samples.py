"""What any real table of Erqishi obeys, written from the rules and read from a snapshot's text."""

import re
from collections import Counter

import cardrules
from tests.erqishi.oracle import KINDS
from tests.erqishi.support import cards


def check(state):
    table = cardrules.snapshot(state)
    hands = [Counter(cards(hand.partition("(")[0])) for hand in table["hands"]]
    laid = [[cards(group) for group in re.findall(r"\((.*?)\)", hand)] for hand in table["hands"]]
    dead, offer = cards("".join(table["discards"])), table["offer"]
    assert Counter(
        cards("".join([*table["hands"], table["stock"], offer or ""])) + dead
    ) == Counter(KINDS * 4)
    kans = {card for hand in hands for card in hand if hand[card] == 3}
    assert kans.isdisjoint(dead), "an open is compulsory"
    for seat, (hand, groups) in enumerate(zip(hands, laid, strict=True)):
        fours = [*hand.values(), *map(len, groups)].count(4)
        count, due = hand.total() + sum(map(len, groups)), 20 + max(fours - 1, 0)
        has_turn = seat == table["turn"] and not table["flipped"]
        if has_turn:
            assert count == due + (offer is None), "a seat discards down to its due count"
        elif count != due:
            assert count < due, "a seat that is over its due count discards"
            assert [*hand.values()].count(4) > 1, "only a seat that was dealt guns is short"
            claims = count - 20 - (seat == table["dealer"])
            assert bool(groups) <= claims <= len(groups), "a short seat keeps every claim"
        if has_turn and offer:
            assert hand[offer] < 2, "a locked card is never discarded"
        for group in groups:
            claimable = [card for card in group if not hand[card] and card not in kans]
            assert claimable, "a claim takes every copy, and no claim beats an open but a win"
        for card, copies in Counter(card for group in groups for card in group).items():
            assert not hand[card] or hand[card] + copies < 3, "a kan is never split"
