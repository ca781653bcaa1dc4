"""Which of two plays is the higher, however they are written."""

from cardrules.bigtwo import judging
from cardrules.bigtwo.actions import GRAMMAR, Pass
from cardrules.bigtwo.cards import read
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.options import Rules
from cardrules.core.rulebook import Cards


def compare(a: Cards, b: Cards, rules: Rules) -> int | None:
    """As `Game.compare`."""
    moves = [GRAMMAR.parse(each) if isinstance(each, str) else each for each in (a, b)]
    match [rules.ranking.classify(read(each)) for each in moves if not isinstance(each, Pass)]:
        case [Combination() as one, Combination() as other]:
            return judging.compare_plays(one, other, rules)
        case [] | [Combination()]:
            return isinstance(moves[1], Pass) - isinstance(moves[0], Pass)
        case _:
            return None


def beats(play: Cards, table: Cards, rules: Rules) -> bool:
    """As `Game.beats`."""
    high, low = rules.ranking.classify(read(play)), rules.ranking.classify(read(table))
    return bool(high and low and judging.why_not_beats(high, low, rules) is None)
