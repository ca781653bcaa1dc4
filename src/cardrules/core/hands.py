"""Sets, and reading a hand that has some, in a game where sets are laid on the table."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Generic, TypeVar

from attrs import frozen

from cardrules.core import messages
from cardrules.core.cards import C, Card, Packed, entries
from cardrules.core.language import Named, say
from cardrules.core.serialise import JsonObject, Value, notations
from cardrules.core.tiles import TileKinds

K_co = TypeVar("K_co", bound=str, covariant=True)
C_co = TypeVar("C_co", bound=Card, covariant=True)


@frozen
class Group(Value, Named, Generic[K_co, C_co]):
    """Cards that belong together."""

    kind: K_co
    cards: tuple[C_co, ...]
    """Sorted. Empty where they are face down to the viewer."""
    is_open: bool = False
    """Whether it was made with a claimed card, and so lies on the table."""

    def text(self, lang: str = "en") -> str:
        """Its notation, brackets included, or the same in Chinese."""
        return self._bracket(self.cards[0].kinds.write(self.cards, lang) if self.cards else "????")

    def english_name(self) -> str:
        """Its cards as a player names them."""
        return self._bracket(say(self.cards, "en") or "????")

    def _bracket(self, cards: str) -> str:
        return f"({cards})" if self.is_open else f"[{cards}]" if self.kind == "kong" else cards

    def to_dict(self) -> JsonObject:
        """Its kind, its cards, and whether it is open."""
        return {"kind": self.kind, "cards": notations(self.cards), "is_open": self.is_open}

    def __str__(self) -> str:
        return self.text()


G = TypeVar("G", bound=Group[str, Card])


def packed(groups: Iterable[Group[str, Card]]) -> Packed:
    """The cards of these groups, packed."""
    return sum([card.packed for group in groups for card in group.cards])


def read_hand(
    kinds: TileKinds[C], hand: object, read_set: Callable[[str, tuple[C, ...]], G], own_class: type
) -> tuple[list[C], tuple[G, ...]]:
    """The bare cards of text, or of any mixture of texts, cards and sets; and its sets in order.

    `read_set` is given each opening bracket and the cards inside. `own_class` is the game's `Hand`.
    """
    items = entries(hand)
    pieces: list[object] = [hand]
    if not isinstance(hand, str) and any(isinstance(x, (str, Group, own_class)) for x in items):
        pieces = [
            each
            if isinstance(each, str)
            else str(each)
            if isinstance(each, (Group, own_class))
            else [each]
            for each in items
        ]
    cards: list[C] = []
    laid: list[C] = []
    sets: list[G] = []
    for piece in pieces:
        bare, brackets = kinds.read_with_brackets(piece)
        cards += bare
        for _, inside in brackets:
            laid += inside
        kinds.pack(chain(cards, laid))  # It refuses a fifth copy.
        sets += [read_set(bracket, tuple(inside)) for bracket, inside in brackets]
    return cards, tuple(sets)


def write_hand(
    kinds: TileKinds[C], concealed: Packed, sets: Iterable[Group[str, C]], lang: str = "en"
) -> str:
    """A hand's notation, or the same in Chinese."""
    text = kinds.write(kinds.unpack(concealed), lang)
    for each in sets:
        text += " " + each.text(lang)
    return text.strip()


def read_last_card(
    kinds: TileKinds[C], card: object, concealed: Packed, sets: tuple[Group[str, C], ...]
) -> C:
    """Read the one card that comes to a hand. It can't be a fifth copy."""
    last = kinds.read_one(card)
    if kinds.count(concealed + packed(sets) if sets else concealed, last) == kinds.copies:
        raise messages.FIFTH_COPY(card=last.written(), copies=kinds.copies)
    return last
