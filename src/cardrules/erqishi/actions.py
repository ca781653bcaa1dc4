"""The moves of Erqishi."""

import re
from itertools import chain
from typing import Self, TypeAlias

from attrs import field, frozen

from cardrules.core import actions as core
from cardrules.core.actions import trusted
from cardrules.core.language import Phrase
from cardrules.core.notation import Unreadable
from cardrules.core.refusals import IllegalAction
from cardrules.core.serialise import JsonObject, rows_of_notations
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.messages import refusals


class Discard(core.OneCard[Card]):
    """Discard a loose card (打)."""

    __slots__ = ()
    kind = "discard"
    verb = Phrase(kind, "打")


@frozen(repr=False, cache_hash=True)
class Eat(core.Action[Card]):
    """Eat the offered card (吃), laying down every copy of it in these groups (摆火)."""

    kind = "eat"
    verb = Phrase(kind, "吃")

    groups: tuple[tuple[Card, ...], ...] = ()
    cards: tuple[Card, ...] = field(default=(), init=False)

    def __attrs_post_init__(self) -> None:
        try:
            groups = tuple(sorted(map(core.in_order, self.groups)))
        except (TypeError, AttributeError):  # Nonsense stays as it is, for `check` to refuse.
            object.__setattr__(self, "cards", (self.groups,))
            return
        object.__setattr__(self, "groups", groups)
        object.__setattr__(self, "cards", core.in_order(chain.from_iterable(groups)))

    def _groups(self) -> tuple[tuple[Card, ...], ...]:
        return self.groups

    def to_dict(self) -> JsonObject:
        """Its kind, its cards, its notation and its groups."""
        return core.Action.to_dict(self) | {"groups": rows_of_notations(self.groups)}

    def __reduce__(self) -> tuple[type[Self], tuple[object]]:
        return type(self), (self.groups,)


class Pung(core.OneCard[Card]):
    """Claim the offered card with a loose pair (碰)."""

    __slots__ = ()
    kind = "pung"
    verb = Phrase(kind, "碰")


class Open(core.OneCard[Card]):
    """Claim the offered card with a kan (开)."""

    __slots__ = ()
    kind = "open"
    verb = Phrase(kind, "开")


class Win(core.Action[Card]):
    """Declare a win (胡)."""

    __slots__ = ()
    kind = "win"
    verb = Phrase(kind, "胡")


class Pass(core.Action[Card]):
    """Let the offered card go (过)."""

    __slots__ = ()
    kind = "pass"
    verb = Phrase(kind, "过")


Action: TypeAlias = Discard | Eat | Pung | Open | Win | Pass

WIN = trusted(Win())
PASS = trusted(Pass())
DISCARDS = {card: trusted(Discard((card,))) for card in CARDS.all}
PUNGS = {card: trusted(Pung((card,))) for card in CARDS.all}
OPENS = {card: trusted(Open((card,))) for card in CARDS.all}


def _read_eat(text: str) -> Eat:
    """Three cards are one group however they are spaced. More must be set apart in threes."""
    parted = re.sub(r"[()]", ",", text)
    cards = CARDS.scan(parted)
    if len(cards) == 3:
        return Eat((tuple(cards),))
    for parts in (parted.split(","), re.split(r"[ ,]", parted)):
        try:
            groups = [CARDS.scan(part) for part in parts if part.strip()]
        except Unreadable:
            continue
        if re.search("small|big", text):
            groups = _joined(groups)
        if groups and all(len(cards) == 3 for cards in groups):
            return Eat(tuple(map(tuple, groups)))
    raise IllegalAction(refusals.GROUPS_OF_THREE())


def _joined(parts: list[list[Card]]) -> list[list[Card]]:
    """In English a group can have a comma inside it: "Small 1, Big 1 ×2"."""
    groups: list[list[Card]] = []
    for cards in parts:
        if groups and len(groups[-1]) < 3:
            groups[-1] += cards
        else:
            groups.append(cards)
    return groups


def _read_kan(text: str) -> Open:
    raise IllegalAction(refusals.KAN_IS_AMBIGUOUS())


GRAMMAR = core.Grammar[Action, Card](
    CARDS,
    {Discard: "", Eat: "chi", Pung: "对", Open: "开杠 杠", Win: "", Pass: ""},
    readers={"eat": _read_eat, "kan": _read_kan},
)
