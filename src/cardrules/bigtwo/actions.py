"""The moves of Big Two."""

from typing import TypeAlias

from cardrules.bigtwo import messages
from cardrules.bigtwo.cards import CARDS, Card
from cardrules.core import actions as core
from cardrules.core.refusals import IllegalAction


class Play(core.Action[Card]):
    """Put cards on the table (出)."""

    __slots__ = ()
    kind = "play"
    _chinese = "出"


class Pass(core.Action[Card]):
    """Play nothing (过)."""

    __slots__ = ()
    kind = "pass"
    _chinese = "过"


Action: TypeAlias = Play | Pass

PASS = Pass._vetted()


def _read_play(text: str) -> Play:
    cards = CARDS.scan(text)
    if not cards:
        raise IllegalAction(messages.NO_CARDS())
    if len(set(cards)) < len(cards):
        raise IllegalAction(messages.NAMED_TWICE(card=max(cards, key=cards.count)))
    return Play._vetted(*cards)


GRAMMAR = core.Grammar[Action](
    CARDS, {Play: "出牌 打", Pass: "要不起"}, readers={"play": _read_play, "": _read_play}
)
