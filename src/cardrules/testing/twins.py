"""Twin deals: two deals that differ only in cards which one viewer hasn't seen."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cardrules.core.protocols import Action, Game, State
from cardrules.core.serialise import JsonObject
from cardrules.testing.promises import census_of, is_rulebook

T = TypeVar("T")
S = TypeVar("S", bound=State)

Piles = list[list[str]]
"""Each seat's hand, and last the stock, with each card in notation."""

Place = tuple[int, int]
"""A pile, and an index in it."""

_STOCK = -1


class Twin(NamedTuple, Generic[S]):
    """Another deal that a viewer can't tell from the real one."""

    opening: S
    hands: Piles
    """As dealt. The rules may have turned up some of their cards by the opening."""
    showable: set[str]
    """The moved cards that play may yet show to the viewer, as a flip or a draw does."""
    renamed: Mapping[str, str]
    """The cards that moves name differently here."""


def hand_of(state: State, seat: int) -> list[str]:
    """A seat's cards, in notation."""
    return [str(card) for card in state.view(seat).hand]


def names(action: Action) -> list[str]:
    """An action's cards, in notation."""
    return [str(card) for card in action.cards]


def _shown(state: State, viewer: int | None) -> set[str]:
    return {str(card) for event in state.events(viewer) for card in event.cards}


class TwinDealer(Generic[S]):
    """Deals the real deal and its twins."""

    def __init__(self, game: Game[S], seed: int, hands: Sequence[str] | None) -> None:
        model = game.deal(seed, hands=hands)
        self._game, self._keywords, self._chance = game, model.dealt, Random(seed)
        self._piles = held = [hand_of(model, seat) for seat in range(game.seats)]
        if is_rulebook(game):
            self._piles = [list(map(str, game.sort(hand))) for hand in self._keywords["hands"]]
        # In a game with no stock, a spare card that the rules add to a hand is never swapped.
        self._piles = [*self._piles, self._stock(model, self._piles if self._draws else held)]
        self.real = self._twin(self._piles, set(), {})

    @property
    def _draws(self) -> bool:
        return "stock" in self._keywords

    def _stock(self, model: State, hands: Piles) -> list[str]:
        """The cards in no hand. The protocols can't read a pile, so they are found by counting."""
        deck: Counter[str] = Counter()
        if not self._draws:  # Nothing is drawn, but some cards may be left undealt.
            for other in map(self._game.deal, range(8)):
                seats = range(self._game.seats)
                deck |= Counter(card for seat in seats for card in hand_of(other, seat))
        elif census := census_of(model):
            deck.update(map(str, census.elements()))
        else:
            return str(self._keywords["stock"]).split()
        stock = sorted((deck - Counter(card for hand in hands for card in hand)).elements())
        self._chance.shuffle(stock)
        return stock

    def _twin(self, piles: Piles, showable: set[str], renamed: Mapping[str, str]) -> Twin[S]:
        *hands, stock = (" ".join(pile) for pile in piles)
        cards: JsonObject = {"hands": hands}
        if self._draws:
            cards["stock"] = stock
        return Twin(self._game.deal(**self._keywords | cards), piles[:_STOCK], showable, renamed)

    def swaps(self, viewer: int | None, deal: Sequence[State], twins: int) -> Iterator[Twin[S]]:
        """Twins with cards swapped among the other hands. Every second one swaps the stock too.

        The first two move every card that they can, so the real moves soon become illegal in them.
        The others move a few cards that are still held later on, so they can be played further.
        If a twin's opening turns up other cards, it isn't counted, and those cards stay in place
        in the later twins.
        """
        shown, pinned = _shown(self.real.opening, viewer), set[str]()
        number = 0
        while number < twins:
            places = self._places(viewer, deal, number)
            twin = self._rotated([(n, at) for n, at in places if self._piles[n][at] not in pinned])
            yield twin
            turned_up = shown ^ _shown(twin.opening, viewer)
            number += turned_up <= pinned
            pinned |= turned_up

    def _places(self, viewer: int | None, deal: Sequence[State], number: int) -> list[Place]:
        is_total = number < 2
        later = deal[0] if is_total else self._chance.choice(deal)
        others = [seat for seat in range(self._game.seats) if seat != viewer]
        held = [place for seat in others for place in self._kept(later, seat)]
        stock = [(_STOCK, index) for index in range(len(self._piles[_STOCK]))]
        if not is_total:
            size = self._chance.choice((2, 4, 8, 16))
            held, stock = self._some(held, size), self._some(stock, size // 2)
        return held + stock if number % 2 else held

    def _rotated(self, places: list[Place]) -> Twin[S]:
        """The twin in which each of these places has the card of another."""
        self._chance.shuffle(places)
        piles = [list(pile) for pile in self._piles]
        for (pile, index), (source, at) in zip(places, places[1:] + places[:1], strict=True):
            piles[pile][index] = self._piles[source][at]
        moved = [index for pile, index in places if pile == _STOCK]
        showable = {each[_STOCK][index] for each in (self._piles, piles) for index in moved}
        return self._twin(piles, showable, {})

    def _some(self, items: list[T], most: int) -> list[T]:
        return self._chance.sample(items, min(most, len(items)))

    def _kept(self, later: State, seat: int) -> Iterator[Place]:
        held = Counter(hand_of(later, seat))
        for index, card in enumerate(self._piles[seat]):
            held[card] -= 1
            if held[card] >= 0:
                yield seat, index

    def face_down_swaps(self, viewer: int | None, deal: Sequence[State]) -> Iterator[Twin[S]]:
        """Twins in which a card played face down, as in a concealed kong, is a different card."""
        seen: set[str] = set()
        told = 0
        copies = Counter(card for pile in self._piles for card in pile)
        for state in deal:
            events = state.events(viewer, told)
            told += len(events)
            seen.update(str(card) for event in events for card in event.cards)
            if not any(event.size and not event.cards for event in events) or not state.steps:
                continue
            for card in sorted(set(names(state.steps[-1][1])) - seen):
                alike = {other for other in copies if copies[other] == copies[card]}
                for other in self._some(sorted(alike - seen - {card}), 2):
                    renamed = {card: other, other: card}
                    piles = [[renamed.get(each, each) for each in pile] for pile in self._piles]
                    yield self._twin(piles, set(renamed), renamed)
