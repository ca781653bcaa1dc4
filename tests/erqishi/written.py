"""Snapshots in which only the cards that matter are written out."""

from collections import Counter

from cardrules import erqishi
from tests.erqishi.oracle import KINDS
from tests.erqishi.support import cards

NOTHING = dict.fromkeys(["offer", "flipped", "banned", "passed_eats", "passed_pungs"])
"""What a snapshot says where there is none of these."""


def table(hands, turn, *, sizes=(20, 20, 20), top="", **keys):
    """A snapshot in which the seats in `hands` hold those cards. The stock starts with `top`.

    The filling brings each seat to its size. It makes no kan, and is of no kind that its own hand
    names, that is on offer, or that is in `top`.
    """
    given = [hands.get(seat, "") for seat in range(3)]
    coming = cards(top + (keys.get("offer") or ""))
    left = Counter(KINDS * 4) - Counter(
        cards("".join([*given, *keys.get("discards", ())])) + coming
    )
    added = [[], [], []]
    for _ in range(max(sizes)):
        for hand, more, size in zip(map(cards, given), added, sizes, strict=True):
            if len(hand + more) < size:
                free = [
                    card for card in +left if card not in hand + coming and more.count(card) < 2
                ]
                more.append(max(free, key=left.get))
                left[more[-1]] -= 1
    return (
        NOTHING
        | {
            "hands": [" ".join([*more, hand]) for more, hand in zip(added, given, strict=True)],
            "turn": turn,
            "discards": ["", "", ""],
            "stock": [*cards(top), *left.elements()],
            "dealer": 0,
            "piao": [False] * 3,
        }
        | keys
    )


def resume(hands, turn, *, game=None, **keys):
    return (game or erqishi.game()).resume(table(hands, turn, **keys))
