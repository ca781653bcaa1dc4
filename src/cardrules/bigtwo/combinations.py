"""What cards make, and how high it is."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, Literal, get_args

from attrs import field, frozen

from cardrules.bigtwo import messages, search
from cardrules.bigtwo.actions import Play
from cardrules.bigtwo.cards import CARDS, OF_RANK, RANKS, Card, ranks_of
from cardrules.bigtwo.rules import Flushes, Rules
from cardrules.core.cards import Packed, together
from cardrules.core.language import Named, Phrase
from cardrules.core.values import Value

Kind = Literal[
    "single",
    "pair",
    "triple",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
"""The five-card kinds are in order, low to high."""
BOMBS = ("four_of_a_kind", "straight_flush")

_STRENGTH = attrgetter("_strength")
_STRETCHES = [sum(map(OF_RANK.__getitem__, ranks)) for ranks in ("345", "678", "9TJ", "QK", "A2")]
"""The ranks, a few at a time. All told, their cards can be held in only 12,800 ways."""


@frozen
class Combination(Value, Named):
    """Cards that can be played together (牌型)."""

    kind: Kind
    cards: tuple[Card, ...]
    deciding: Card
    """The card that decides against another of its kind. Of a set, only its rank counts."""
    _strength: tuple[int, ...] = field(repr=False)
    _play: Play = field(eq=False, repr=False)
    _packed: Packed = field(eq=False, repr=False)

    def text(self, lang: str = "en") -> str:
        """Its name, such as "pair of Jacks"."""
        return self._called(self.deciding.text(lang)).text(lang)

    def _name(self) -> str:
        return self._called(self.deciding).en

    def _called(self, card: Card | str) -> Phrase:
        rank = messages.RANK_NAMES.get(self.deciding.rank, self.deciding.rank)
        return messages.COMBINATIONS[self.kind].fill({"card": card, "rank": rank})

    def __str__(self) -> str:
        return CARDS.write(self.cards)


class Ranking:
    """The order of cards and combinations under some house rules."""

    def __init__(self, suits: str, straights: tuple[str, ...], flushes: Flushes, triples: bool):
        self._rules = (suits, straights, flushes, triples)
        self._suits = suits
        self._flushes = flushes
        self._triples = triples
        self._runs = {
            ranks_of(sum(OF_RANK[rank] for rank in run)): (height, run[-1])
            for height, run in enumerate(straights)
        }
        self.height = {
            card: len(suits) * RANKS.index(card.rank) + suits.index(card.suit) for card in CARDS.all
        }
        # Only combinations are kept, so this never outgrows the twenty-odd thousand that exist.
        self._known: dict[Packed, Combination] = {}
        self.of_play = _Plays(self)
        # For each size, the singles, pairs or triples among any cards of one stretch of ranks.
        self._sets: dict[int, dict[Packed, tuple[Combination, ...]]] = {1: {}, 2: {}, 3: {}}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ranking) and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return _ranking, self._rules

    @cached_property
    def _kinds(self) -> dict[Packed, Kind]:
        """Every combination in the deck, and its kind. A later row outranks an earlier one."""
        deck = sum(OF_RANK.values())
        runs, suited = search.straights(deck, self._runs), search.suited(deck)
        shapes: list[tuple[Kind, Iterable[Packed]]] = [
            ("single", search.alike(deck, 1)),
            ("pair", search.alike(deck, 2)),
            ("triple", search.alike(deck, 3) if self._triples else ()),
            ("straight", runs),
            ("flush", () if self._flushes == "none" else suited),
            ("full_house", search.two_ranks(deck, 3)),
            ("four_of_a_kind", search.two_ranks(deck, 4)),
            ("straight_flush", set(runs).intersection(suited)),
        ]
        return {cards: kind for kind, found in shapes for cards in found}

    def sort(self, cards: Packed) -> tuple[Card, ...]:
        """The cards, low to high."""
        return tuple(sorted(CARDS.unpack(cards), key=self.height.__getitem__))

    def classify(self, cards: Packed) -> Combination | None:
        """The combination that these cards make, if any."""
        if cards not in self._kinds:
            return None
        return self._known.get(cards) or self._known.setdefault(cards, self._make(cards))

    def find(self, hand: Packed, size: int) -> tuple[Combination, ...]:
        """A hand's combinations of one size, low to high."""
        if size == 5:
            fives = search.fives(hand, self._runs) if hand.bit_count() >= 5 else None
            return self._in_order(sorted(fives)) if fives else ()
        sets = self._sets[size]
        found: tuple[Combination, ...] = ()
        for ranks in _STRETCHES:
            if held := hand & ranks:
                if held not in sets:
                    sets[held] = self._in_order(search.alike(held, size))
                found += sets[held]
        return found

    def _in_order(self, shapes: list[Packed]) -> tuple[Combination, ...]:
        return tuple(sorted(filter(None, map(self.classify, shapes)), key=_STRENGTH))

    def _make(self, packed: Packed) -> Combination:
        kind, play = self._kinds[packed], Play._vetted(*CARDS.unpack(packed))
        cards = tuple(sorted(play.cards, key=self.height.__getitem__))
        deciding = cards[-1]
        height: tuple[int, ...] = (self.height[deciding],)
        if kind in ("straight", "straight_flush"):
            place, rank = self._runs[ranks_of(packed)]
            (deciding,) = CARDS.unpack(packed & OF_RANK[rank])
            height = (place, self._suits.index(deciding.suit))
        elif kind in ("full_house", "four_of_a_kind"):
            rank = cards[2].rank  # The middle card is always in the larger set.
            deciding = self.sort(packed & OF_RANK[rank])[-1]
            height = (RANKS.index(rank),)
        elif kind == "flush" and self._flushes == "suit":
            height = (self._suits.index(deciding.suit), *height)
        strength = (KINDS.index(kind), *height)
        return Combination(kind, cards, deciding, strength, play, packed)


class _Plays(dict[tuple[Card, ...], Combination | None]):
    """The combination that a play's cards make, if any. It too keeps only combinations."""

    def __init__(self, ranking: Ranking) -> None:
        self._ranking = ranking

    def __missing__(self, cards: tuple[Card, ...]) -> Combination | None:
        made = self._ranking.classify(together(cards))
        return made and self.setdefault(cards, made)


@lru_cache(maxsize=8)
def _ranking(suits: str, straights: tuple[str, ...], flushes: Flushes, triples: bool) -> Ranking:
    return Ranking(suits, straights, flushes, triples)


def ranking_of(rules: Rules) -> Ranking:
    """The ranking under these rules. Rules that differ in other things share one."""
    return _ranking(rules.suits, rules.straights, rules.flushes, rules.triples)
