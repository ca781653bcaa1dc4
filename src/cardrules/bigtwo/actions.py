"""The moves of Big Two."""

from collections.abc import Sequence
from typing import TypeAlias

from cardrules.bigtwo.cards import CARDS, BareRanks, Card
from cardrules.bigtwo.messages import refusals
from cardrules.core import actions as core
from cardrules.core.actions import trusted
from cardrules.core.language import Phrase
from cardrules.core.refusals import IllegalAction


class Play(core.Action[Card]):
    """Put cards on the table (出)."""

    __slots__ = ()
    kind = "play"
    verb = Phrase(kind, "出")


class Pass(core.Action[Card]):
    """Play nothing (过)."""

    __slots__ = ()
    kind = "pass"
    verb = Phrase(kind, "过")


Action: TypeAlias = Play | Pass

PASS = trusted(Pass())


def _read_play(text: str) -> Play:
    try:
        cards = CARDS.scan(text)
    except BareRanks as bare:
        _check_different(bare.written.cards)
        raise
    if not cards:
        raise IllegalAction(refusals.NO_CARDS())
    _check_different(cards)
    return Play(tuple(cards))


def _check_different(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        raise IllegalAction(refusals.NAMED_TWICE(card=max(cards, key=cards.count)))


GRAMMAR = core.Grammar[Action, Card](
    CARDS, {Play: "出牌 打", Pass: "要不起"}, readers={"play": _read_play, "": _read_play}
)
