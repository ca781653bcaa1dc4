"""The points against a seat, for the cards that it has left."""

from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING

from attrs import frozen

from cardrules.bigtwo.cards import CARDS, OF_RANK, Card
from cardrules.bigtwo.combinations import BOMBS, Combination
from cardrules.bigtwo.messages import results
from cardrules.bigtwo.options import Rules
from cardrules.core import scores
from cardrules.core.cards import Packed
from cardrules.core.checks import step_reached
from cardrules.core.language import Phrase
from cardrules.core.serialise import Value

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


_SPADE_TWO = CARDS.named["2s"]
_SPADE_TWO_FROM = 8
"""The 2 of spades doubles from this many cards left, whatever the tiers."""


@frozen
class Factor(Value):
    """One thing that multiplies a hand's points."""

    code: str
    name: Phrase
    times: int


@frozen(repr=False)
class Score(scores.Score):
    """The points against one seat: its cards left, times each factor."""

    cards: tuple[Card, ...]
    factors: tuple[Factor, ...]
    points: int

    @property
    def value(self) -> int:
        """Its points, under the name that every game's score has."""
        return self.points

    def rows(self) -> list[tuple[Phrase, Phrase | str]]:
        """Its `lines`, before a language is chosen."""
        left = Phrase.of(
            lambda lang: f"{results.CARDS_LEFT.text(lang)} {CARDS.say(self.cards, lang)}".strip()
        )
        factors = [(factor.name, f"×{factor.times}") for factor in self.factors]
        return [(left, str(len(self.cards))), *factors, (results.POINTS, str(self.points))]

    def layout(self) -> "Layout":
        """The cards left and their points, as labelled rows of cards."""
        from cardrules.bigtwo.drawing import score_layout

        return score_layout(self)

    def _summary(self) -> str:
        factors = [f"{each.code} ×{each.times}" for each in self.factors]
        return ", ".join([CARDS.write(self.cards) or "no cards", *factors])


def score(hand: Packed, last_play: Combination | None, rules: Rules) -> Score:
    """The points for a hand left at the end."""
    factors = tuple(
        Factor(code, results.FACTORS[code], times)
        for code, times in _factors(CARDS.size(hand), hand, last_play, rules)
        if hand and times > 1
    )
    points = CARDS.size(hand) * prod([factor.times for factor in factors])
    return Score(rules.ranking.sort(hand), factors, points)


def points_for(hand: Packed, rules: Rules) -> int:
    """Only the points of that score, before the winning play is known."""
    return points_of_a_count(CARDS.size(hand), hand, None, rules)


def points_of_a_count(left: int, known: Packed, last_play: Combination | None, rules: Rules) -> int:
    """The points for this many cards, of which only the `known` ones can double."""
    return left * prod([times for _, times in _factors(left, known, last_play, rules)])


def _factors(
    left: int, hand: Packed, last: Combination | None, rules: Rules
) -> Iterator[tuple[str, int]]:
    if last and last.kind == "dragon":  # It doubles nothing.
        last = None
    yield "tier", step_reached(rules.tiers, left, below=1)
    if "spade_two" in rules.doublings and left >= _SPADE_TWO_FROM and CARDS.count(hand, _SPADE_TWO):
        yield "spade_two", 2
    if "each_two" in rules.doublings:
        yield "each_two", 2 ** CARDS.size(hand & OF_RANK["2"])
    if "held_bombs" in rules.doublings:
        if any(hand & four == four for four in OF_RANK.values()):
            yield "held_four", 2
        if any(hand & five == five for five in rules.ranking.straight_flushes):
            yield "held_straight_flush", 2
    if "finish" in rules.doublings and last is not None:
        if last.kind in BOMBS:
            yield "finish_bomb", 2
        if last.deciding.rank == "2":
            yield "finish_two", 2
    if "any_two" in rules.doublings and hand & OF_RANK["2"]:
        yield "any_two", 2
    if "finish_two" in rules.doublings and last and any(card.rank == "2" for card in last.cards):
        yield "finish_with_two", 2
