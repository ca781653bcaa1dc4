"""What cards make, and how high it is."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple, get_args

from attrs import field, frozen

from cardrules.bigtwo import search
from cardrules.bigtwo.actions import Play
from cardrules.bigtwo.cards import CARDS, OF_RANK, RANKS, SUITS, Card, ranks_of
from cardrules.bigtwo.messages import results
from cardrules.core.actions import trusted
from cardrules.core.cards import Packed, together
from cardrules.core.language import Named, Phrase
from cardrules.core.serialise import NOT_IN_JSON, JsonObject, Value, notations

Kind = Literal[
    "single",
    "pair",
    "triple",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "two_pairs",
    "four",
    "dragon",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
"""Those of one size are in order, low to high."""
Flushes = Literal["rank", "suit", "none", "poker"]
FourCards = Literal["none", "four", "two_pairs"]
StraightFlushes = Literal["rank", "suit"]

BOMBS = ("four_of_a_kind", "straight_flush")

_STRENGTH = attrgetter("strength")
_RANK_RANGES = [sum(map(OF_RANK.__getitem__, ranks)) for ranks in ("345", "678", "9TJ", "QK", "A2")]
"""The ranks, a few at a time. All told, their cards can be held in only 12,800 ways."""


@frozen
class Combination(Value, Named):
    """Cards that can be played together (牌型)."""

    kind: Kind
    cards: tuple[Card, ...]
    deciding: Card
    """The card that decides against another of its kind. Of a set, only its rank counts."""
    strength: tuple[int, ...] = field(repr=False, metadata=NOT_IN_JSON)
    """Of two that can meet, the higher has the greater."""
    play: Play = field(eq=False, repr=False, metadata=NOT_IN_JSON)
    """The action that plays it."""
    packed: Packed = field(eq=False, repr=False, metadata=NOT_IN_JSON)

    def text(self, lang: str = "en") -> str:
        """Its name, such as "pair of Jacks"."""
        return self._called(self.deciding.written()).text(lang)

    def english_name(self) -> str:
        """Its name, with the deciding card as players call it."""
        return self._called(self.deciding).en

    def to_dict(self) -> JsonObject:
        """Its kind, its cards and its deciding card."""
        cards = notations(self.cards)
        return {"kind": self.kind, "cards": cards, "deciding": self.deciding.notation}

    def _called(self, card: Card | Phrase) -> Phrase:
        rank = results.RANK_NAMES.get(self.deciding.rank, self.deciding.rank)
        return results.COMBINATIONS[self.kind].fill({"card": card, "rank": rank})

    def __str__(self) -> str:
        return CARDS.write(self.cards)


class Order(NamedTuple):
    """The house rules that say what cards make, and how high it is."""

    suits: str
    straights: tuple[str, ...]
    flushes: Flushes
    triples: bool
    four_cards: FourCards
    dragon: bool
    straight_flushes: StraightFlushes


class Ranking:
    """The order of cards and combinations under some house rules."""

    def __init__(self, order: Order):
        self._order = order
        suits, straights = order.suits, order.straights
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
        # For each size, the singles, pairs or triples among any cards of one range of ranks.
        self._sets: dict[int, dict[Packed, tuple[Combination, ...]]] = {1: {}, 2: {}, 3: {}}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ranking) and self._order == other._order

    def __hash__(self) -> int:
        return hash(self._order)

    def __reduce__(self) -> tuple[object, ...]:
        return ranking_for, (self._order,)

    @cached_property
    def kinds(self) -> dict[Packed, Kind]:
        """Every combination in the deck, and its kind. Cards that fit two rows take the later."""
        deck = sum(OF_RANK.values())
        runs, suited = search.straights(deck, self._runs), search.suited(deck)
        shapes: list[tuple[Kind, Iterable[Packed]]] = [
            ("single", search.alike(deck, 1)),
            ("pair", search.alike(deck, 2)),
            ("triple", search.alike(deck, 3) if self._order.triples else ()),
            ("two_pairs", search.two_pairs(deck) if self._order.four_cards == "two_pairs" else ()),
            ("four", () if self._order.four_cards == "none" else search.alike(deck, 4)),
            ("straight", runs),
            ("flush", () if self._order.flushes == "none" else suited),
            ("full_house", search.two_ranks(deck, 3)),
            ("four_of_a_kind", search.two_ranks(deck, 4)),
            ("straight_flush", set(runs).intersection(suited)),
        ]
        return {cards: kind for kind, found in shapes for cards in found}

    @cached_property
    def straight_flushes(self) -> tuple[Packed, ...]:
        """Every one in the deck."""
        return tuple(cards for cards, kind in self.kinds.items() if kind == "straight_flush")

    def sort(self, cards: Packed) -> tuple[Card, ...]:
        """The cards, low to high."""
        unpacked = CARDS.unpack(cards)  # They come in the usual order of suits.
        return (
            unpacked
            if self._order.suits == SUITS
            else tuple(sorted(unpacked, key=self.height.__getitem__))
        )

    def lowest(self, cards: Packed) -> Card:
        """The lowest of the cards."""
        return self.sort(next(cards & rank for rank in OF_RANK.values() if cards & rank))[0]

    def classify(self, cards: Packed) -> Combination | None:
        """The combination that these cards make, if any."""
        if known := self._known.get(cards):
            return known
        if cards in self.kinds:
            return self._known.setdefault(cards, self._make(cards, self.kinds[cards]))
        # There are 67 million dragons, so they are in no table.
        is_dragon = self._order.dragon and search.is_dragon(cards)
        return self._make(cards, "dragon") if is_dragon else None

    def find(self, hand: Packed, size: int) -> tuple[Combination, ...]:
        """A hand's combinations of one size, low to high."""
        if size == 5:
            return self._fives(hand, self._runs)
        if size == 4:
            if self._order.four_cards == "none":
                return ()
            return self._in_order(search.two_pairs(hand) + search.alike(hand, 4))
        if size > 5:  # Nothing answers a dragon.
            return ()
        sets = self._sets[size]
        found: tuple[Combination, ...] = ()
        for ranks in _RANK_RANGES:
            if held := hand & ranks:
                if held not in sets:
                    sets[held] = self._in_order(search.alike(held, size))
                found += sets[held]
        return found

    def above_straights(self, hand: Packed) -> tuple[Combination, ...]:
        """The same for five cards, but without the plain straights, which take longest to find."""
        return self._fives(hand, ())

    def _fives(self, hand: Packed, runs: Iterable[Packed]) -> tuple[Combination, ...]:
        fives = search.fives(hand, runs) if hand.bit_count() >= 5 else None
        return self._in_order(sorted(fives)) if fives else ()

    def _in_order(self, shapes: list[Packed]) -> tuple[Combination, ...]:
        return tuple(sorted(filter(None, map(self.classify, shapes)), key=_STRENGTH))

    def _make(self, packed: Packed, kind: Kind) -> Combination:
        cards = self.sort(packed)
        play = trusted(Play(cards))
        deciding = cards[-1]
        height: tuple[int, ...] = (self.height[deciding],)
        if kind in ("straight", "straight_flush"):
            place, rank = self._runs[ranks_of(packed)]
            (deciding,) = CARDS.unpack(packed & OF_RANK[rank])
            suit = self._order.suits.index(deciding.suit)
            is_by_suit = kind == "straight_flush" and self._order.straight_flushes == "suit"
            height = (suit, place) if is_by_suit else (place, suit)
        elif kind in ("full_house", "four_of_a_kind"):
            rank = cards[2].rank  # The middle card is always in the larger set.
            deciding = self.sort(packed & OF_RANK[rank])[-1]
            height = (RANKS.index(rank),)
        elif kind == "flush" and self._order.flushes == "suit":
            height = (self._order.suits.index(deciding.suit), *height)
        elif kind == "flush" and self._order.flushes == "poker":
            height = (*(RANKS.index(card.rank) for card in reversed(cards)), *height)
        elif kind == "dragon":
            height = ()  # It goes out, so two never meet.
        strength = (KINDS.index(kind), *height)
        return Combination(kind, cards, deciding, strength, play, packed)


class _Plays(dict[tuple[Card, ...], Combination | None]):
    """The combination that a play's cards make, if any. It keeps what `Ranking` keeps."""

    def __init__(self, ranking: Ranking) -> None:
        self._ranking = ranking

    def __missing__(self, cards: tuple[Card, ...]) -> Combination | None:
        made = self._ranking.classify(together(cards))
        return self.setdefault(cards, made) if made and made.kind != "dragon" else made


@lru_cache(maxsize=8)
def ranking_for(order: Order) -> Ranking:
    """The one ranking for this order."""
    return Ranking(order)
