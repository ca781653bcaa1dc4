"""The moves of Erqishi."""

import re
from itertools import chain
from typing import Any, TypeAlias

from attrs import field, frozen

from cardrules.core import actions as core
from cardrules.core.notation import Unreadable
from cardrules.core.refusals import IllegalAction
from cardrules.erqishi import messages
from cardrules.erqishi.cards import CARDS, Card


class Discard(core.OneCard[Card]):
    """Discard a loose card (打)."""

    __slots__ = ()
    kind = "discard"
    _chinese = "打"


@frozen(repr=False, cache_hash=True)
class Eat(core.Action[Card]):
    """Eat the offered card (吃), laying down every copy of it in these groups (摆火)."""

    kind = "eat"
    _chinese = "吃"

    groups: tuple[tuple[Card, ...], ...] = ()
    cards: tuple[Card, ...] = field(default=(), init=False)

    def __attrs_post_init__(self) -> None:
        groups = core.in_order(map(core.in_order, core.in_order(self.groups)))
        object.__setattr__(self, "groups", groups)
        object.__setattr__(self, "cards", core.in_order(chain.from_iterable(groups)))

    def _write_cards(self, lang: str) -> str:
        return ", ".join([CARDS.write(cards, lang) for cards in self.groups])

    def to_dict(self) -> dict[str, Any]:
        """Its kind, its cards, its notation and its groups."""
        groups = [[str(card) for card in cards] for cards in self.groups]
        return core.Action.to_dict(self) | {"groups": groups}

    def __reduce__(self) -> tuple[Any, ...]:
        return Eat, (self.groups,)


class Pung(core.OneCard[Card]):
    """Claim the offered card with a loose pair (碰)."""

    __slots__ = ()
    kind = "pung"
    _chinese = "碰"


class Open(core.OneCard[Card]):
    """Claim the offered card with a kan (开)."""

    __slots__ = ()
    kind = "open"
    _chinese = "开"


class Win(core.Action[Card]):
    """Declare a win (胡)."""

    __slots__ = ()
    kind = "win"
    _chinese = "胡"


class Pass(core.Action[Card]):
    """Let the offered card go (过)."""

    __slots__ = ()
    kind = "pass"
    _chinese = "过"


Action: TypeAlias = Discard | Eat | Pung | Open | Win | Pass

WIN = Win._vetted()
PASS = Pass._vetted()
DISCARDS = Discard._for_each(CARDS)
PUNGS = Pung._for_each(CARDS)
OPENS = Open._for_each(CARDS)


def _read_eat(text: str) -> Eat:
    """Three cards are one group however they are spaced. More must be set apart in threes."""
    parted = re.sub(r"[()]", ",", text)
    cards = CARDS.scan(parted)
    if len(cards) == 3:
        return Eat._vetted(cards)
    for parts in (parted.split(","), re.split(r"[ ,]", parted)):
        try:
            groups = [CARDS.scan(part) for part in parts if part.strip()]
        except Unreadable:
            continue
        if groups and all(len(cards) == 3 for cards in groups):
            return Eat._vetted(*groups)
    raise IllegalAction(messages.GROUPS_OF_THREE())


def _read_kan(text: str) -> Open:
    raise IllegalAction(messages.KAN_IS_AMBIGUOUS())


GRAMMAR = core.Grammar[Action](
    CARDS,
    {Discard: "", Eat: "chi", Pung: "对", Open: "开杠 杠", Win: "", Pass: ""},
    readers={"eat": _read_eat, "kan": _read_kan},
)
