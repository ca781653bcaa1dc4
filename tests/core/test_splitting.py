from collections import Counter
from itertools import combinations_with_replacement
from typing import NamedTuple

from cardrules.core.splitting import Splitter
from cardrules.mahjong.cards import TILES


class Group(NamedTuple):
    kind: str
    cards: tuple


def test_the_splits_are_those_found_by_trying_every_choice_of_groups():
    def group(kind, text):
        return Group(kind, tuple(TILES.scan(text)))

    sets = [group("set", text) for text in ("111m", "123m", "222m", "333m")]
    pairs = [group("pair", text) for text in ("11m", "22m", "33m")]
    splitter = Splitter(TILES, [*pairs, *sets])
    choices = [c for size in range(4) for c in combinations_with_replacement(sets, size)]
    due = {False: choices, True: [*choices, *((*c, pair) for c in choices for pair in pairs)]}
    for with_pair, splits in due.items():
        by_cards = {}
        for split in splits:
            cards = tuple(sorted(card for each in split for card in each.cards))
            by_cards.setdefault(cards, set()).add(frozenset(Counter(split).items()))
        for size in range(12):
            for cards in combinations_with_replacement(TILES.all[:3], size):
                if max(Counter(cards).values(), default=0) <= 4:
                    found = list(splitter.splits(TILES.pack(cards), with_pair))
                    expected = by_cards.get(cards, set())
                    assert {frozenset(Counter(split).items()) for split in found} == expected
                    assert all(each.kind == "set" for split in found for each in split[:-1])
                    assert splitter.can_split(TILES.pack(cards), with_pair) == bool(expected)
