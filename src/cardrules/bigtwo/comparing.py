"""Which of two plays is the higher, however they are written."""

from collections.abc import Collection
from typing import TypeAlias, TypeVar

from cardrules.bigtwo import bare_ranks, judging
from cardrules.bigtwo.actions import GRAMMAR, Pass
from cardrules.bigtwo.arguments import as_sent
from cardrules.bigtwo.cards import DECK, RanksAndCards, SuitsMissing, read
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.messages import refusals
from cardrules.bigtwo.options import Rules
from cardrules.core.cards import together
from cardrules.core.errors import Error
from cardrules.core.refusals import IllegalAction
from cardrules.core.rulebook import Cards

T = TypeVar("T")

_Meanings: TypeAlias = Collection[Combination | None]
"""What some cards can make. Only bare ranks have more than one meaning."""

_ALL_CARDS = together(DECK)


def compare(a: Cards, b: Cards, rules: Rules) -> int | None:
    """As `Game.compare`."""
    ours, theirs = _read_move(a, rules), _read_move(b, rules)
    return _agreed({_compare(one, other, rules) for one in ours for other in theirs})


def beats(play: Cards, table: Cards, rules: Rules) -> bool:
    """As `Game.beats`."""
    ours, theirs = _read_cards(play, rules), _read_cards(table, rules)
    if len(ours) == len(theirs) == 1:  # The usual case is quicker.
        (high,), (low,) = ours, theirs
        return _beats(high, low, rules)
    return _agreed({_beats(high, low, rules) for high in ours for low in theirs})


def _compare(
    one: Combination | Pass | None, other: Combination | Pass | None, rules: Rules
) -> int | None:
    if one is None or other is None:
        return None
    if isinstance(one, Pass) or isinstance(other, Pass):
        return isinstance(other, Pass) - isinstance(one, Pass)
    return judging.compare_plays(one, other, rules)


def _beats(high: Combination | None, low: Combination | None, rules: Rules) -> bool:
    return bool(high and low and judging.why_not_beats(high, low, rules) is None)


def _agreed(answers: set[T]) -> T:
    if len(answers) > 1:
        raise refusals.SUITS_DECIDE()
    return answers.pop()


def _read_move(move: Cards, rules: Rules) -> _Meanings | Collection[Pass]:
    try:
        action = GRAMMAR.parse(move) if isinstance(move, str) else move
    except SuitsMissing as missing:
        return _meanings(missing.written, rules)
    return (action,) if isinstance(action, Pass) else _read_cards(action, rules)


def _read_cards(cards: object, rules: Rules) -> _Meanings:
    try:
        return (rules.ranking.classify(read(cards)),)
    except Error:
        if (written := _with_bare_ranks(cards)) is None:
            raise
    return _meanings(written, rules)


def _with_bare_ranks(cards: object) -> RanksAndCards | None:
    try:
        GRAMMAR.read(as_sent(cards))
    except IllegalAction as illegal:
        return illegal.written if isinstance(illegal, SuitsMissing) else None
    return None


def _meanings(written: RanksAndCards, rules: Rules) -> _Meanings:
    """One combination for each strength that some choice of suits gives."""
    if lacking := bare_ranks.lacking_ranks(written, _ALL_CARDS):
        raise refusals.FIFTH_OF_A_RANK(rank=lacking[0].replace("T", "10"))
    ways = bare_ranks.fitting(written, _ALL_CARDS, rules.ranking)
    if len(written.ranks) == 5 and not written.cards:  # Nobody writes a flush without its suit.
        ways = (cards for cards in ways if len({card.suit for card in cards}) > 1)
    made = [rules.ranking.classify(together(cards)) for cards in ways]
    return {each and each.strength: each for each in made}.values()
