"""Snapshots in which only the tiles that matter are written out."""

import re
from collections import Counter

from cardrules import mahjong

NOTHING = dict.fromkeys(
    [
        "offer",
        "drawn",
        "robbing",
        "replacement",
        "bonus_replacement",
        "kong_feeder",
        "second_kong",
        "passed_wins",
        "banned",
        "liabilities",
        "payments",
        "turned",
    ]
)
"""What a snapshot says where there is none of these."""


def tiles(text):
    return [rank + suit for ranks, suit in re.findall(r"(\d+)([a-z])", text) for rank in ranks]


def table(hands, turn, *, top="", left=None, game=None, **keys):
    """A snapshot in which the seats in `hands` hold those tiles, and the others 13 of no interest.

    Each seat has a discard, unless `discards` is given. The stock starts with `top`, and where
    `left` gives its length the rest has been discarded.
    """
    named = [*hands.values(), top, *keys.get("discards", ()), keys.get("offer"), keys.get("turned")]
    deck = Counter(map(str, (game or mahjong.game()).deal(0).census()))
    free = deck - Counter(tiles(" ".join(filter(None, named))))
    rest = [tile for copy in range(4) for tile in free if free[tile] > copy and deck[tile] > 1]
    rest += [tile for tile in free if deck[tile] == 1]

    def take(count):
        return " ".join([rest.pop(0) for _ in range(count)])

    held = [hands.get(seat) or take(13) for seat in range(4)]
    discards = keys.pop("discards", None) or [take(1) for _ in range(4)]
    if left is not None:
        discards[0] += " " + take(len(rest) + len(tiles(top)) - left)
    return (
        NOTHING
        | {
            "hands": held,
            "turn": turn,
            "discards": discards,
            "stock": " ".join([top, *rest]),
            "dealer": 0,
            "round_wind": "east",
        }
        | keys
    )


def resume(hands, turn, *, game=None, **keys):
    return (game or mahjong.game()).resume(table(hands, turn, game=game, **keys))
