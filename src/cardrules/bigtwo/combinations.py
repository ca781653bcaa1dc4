"""What cards make, and how high it is."""

from functools import lru_cache
from typing import Any, Literal, get_args

from attrs import field, frozen

from cardrules.bigtwo import messages
from cardrules.bigtwo.actions import Play
from cardrules.bigtwo.cards import DECK, OF_RANK, OF_SUIT, RANKS, Card, ranks_of
from cardrules.bigtwo.rules import Flushes, Rules
from cardrules.core.cards import Packed
from cardrules.core.language import Lang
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


@frozen
class Combination(Value):
    """Cards that can be played together (牌型)."""

    kind: Kind
    cards: tuple[Card, ...]
    deciding: Card
    """The card that decides against another of its kind. Of a set, only its rank counts."""
    _strength: tuple[int, ...] = field(repr=False)
    _play: Play = field(eq=False, repr=False)

    def text(self, lang: Lang = "en") -> str:
        """Its name, such as "pair of Jacks"."""
        rank = messages.RANK_NAMES.get(self.deciding.rank, self.deciding.rank)
        name = messages.COMBINATIONS[self.kind]
        return name.fill({"card": self.deciding, "rank": rank}).text(lang)

    def __str__(self) -> str:
        return DECK.write(self.cards)


class Ranking:
    """The order of cards and combinations under some house rules."""

    def __init__(self, suits: str, straights: tuple[str, ...], flushes: Flushes, triples: bool):
        self._rules = (suits, straights, flushes, triples)
        self._suits = suits
        self._flushes = flushes
        self._alike: dict[int, Kind] = {1: "single", 2: "pair"}
        if triples:
            self._alike[3] = "triple"
        self.runs = {
            ranks_of(sum(OF_RANK[rank] for rank in run)): (height, run)
            for height, run in enumerate(straights)
        }
        self.height = {
            card: len(suits) * RANKS.index(card.rank) + suits.index(card.suit)
            for card in DECK.kinds
        }
        # Only combinations are kept, so this never outgrows the twenty-odd thousand that exist.
        self._known: dict[Packed, Combination] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _ranking, self._rules

    def sort(self, cards: Packed) -> tuple[Card, ...]:
        """The cards, low to high."""
        return tuple(sorted(DECK.unpack(cards), key=self.height.__getitem__))

    def classify(self, cards: Packed) -> Combination | None:
        """The combination that these cards make, if any."""
        known = self._known.get(cards)
        if known is not None:
            return known
        size, ranks = cards.bit_count(), ranks_of(cards)
        if size == 5 and ranks.bit_count() == 5:
            return self._run_or_flush(cards, ranks)
        if size == 5 and ranks.bit_count() == 2:
            return self._full_house_or_four(cards)
        if size in self._alike and ranks.bit_count() == 1:
            highest = self.sort(cards)[-1]
            return self._make(self._alike[size], cards, highest, self.height[highest])
        return None

    def _run_or_flush(self, cards: Packed, ranks: Packed) -> Combination | None:
        suited = any(cards & suit == cards for suit in OF_SUIT.values())
        if ranks in self.runs:
            height, run = self.runs[ranks]
            (top,) = DECK.unpack(cards & OF_RANK[run[-1]])
            kind: Kind = "straight_flush" if suited else "straight"
            return self._make(kind, cards, top, height, self._suits.index(top.suit))
        if not suited or self._flushes == "none":
            return None
        top = DECK.unpack(cards)[-1]
        suit_first = self._suits.index(top.suit) if self._flushes == "suit" else 0
        return self._make("flush", cards, top, suit_first, self.height[top])

    def _full_house_or_four(self, cards: Packed) -> Combination:
        rank = DECK.unpack(cards)[2].rank  # The middle card is always in the larger set.
        alike = self.sort(cards & OF_RANK[rank])
        kind: Kind = "full_house" if len(alike) == 3 else "four_of_a_kind"
        return self._make(kind, cards, alike[-1], RANKS.index(rank))

    def _make(self, kind: Kind, cards: Packed, deciding: Card, *height: int) -> Combination:
        play = Play._vetted(*DECK.unpack(cards))
        made = Combination(kind, self.sort(cards), deciding, (KINDS.index(kind), *height), play)
        return self._known.setdefault(cards, made)


@lru_cache(maxsize=8)
def _ranking(suits: str, straights: tuple[str, ...], flushes: Flushes, triples: bool) -> Ranking:
    return Ranking(suits, straights, flushes, triples)


def ranking_of(rules: Rules) -> Ranking:
    """The ranking under these rules. Rules that differ in other things share one."""
    return _ranking(rules.suits, rules.straights, rules.flushes, rules.triples)
