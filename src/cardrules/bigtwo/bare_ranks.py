"""Choosing suits for a play that was written without them. `judging` says which are legal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, islice, product
from typing import TYPE_CHECKING

from cardrules.bigtwo import judging
from cardrules.bigtwo.actions import Play
from cardrules.bigtwo.cards import CARDS, OF_RANK, Card, RanksAndCards
from cardrules.bigtwo.combinations import Ranking
from cardrules.bigtwo.messages import refusals
from cardrules.core.actions import trusted
from cardrules.core.cards import Packed, together
from cardrules.core.claims import check_held
from cardrules.core.language import Named
from cardrules.core.refusals import IllegalAction

if TYPE_CHECKING:
    from cardrules.bigtwo.position import Position

_MOST_LISTED = 6
"""Enough for every pair of one rank."""


def choose_suits(position: Position, seat: int, written: RanksAndCards) -> Play:
    """The one legal play that fits. Raises `IllegalAction` if there are several, or none."""
    hand, ranking = position.hands[seat], position.rules.ranking
    if refusal := check_held(CARDS, hand, written.cards):
        raise IllegalAction(refusal)
    if lacking := lacking_ranks(written, hand):
        raise IllegalAction(refusals.RANKS_NOT_HELD(ranks=" ".join(lacking).replace("T", "10")))
    plays = [Play(cards) for cards in fitting(written, hand, ranking)]
    refused = [judging.judge(position, seat, play) for play in plays]
    legal = [play for play, refusal in zip(plays, refused, strict=True) if refusal is None]
    if len(legal) > 1:
        choices = tuple([_Choice(play.cards) for play in legal[::-1][:_MOST_LISTED]])
        raise IllegalAction(refusals.NEEDS_SUITS(count=len(legal), choices=choices))
    if refused[0] is not None and not legal:
        raise IllegalAction(refused[0])
    return trusted(legal[0])


def lacking_ranks(written: RanksAndCards, among: Packed) -> list[str]:
    """The bare ranks that these cards can't supply, once the whole cards are taken out."""
    held = Counter(card.rank for card in CARDS.unpack(among & ~together(written.cards)))
    return list((Counter(written.ranks) - held).elements())


def fitting(written: RanksAndCards, among: Packed, ranking: Ranking) -> Iterator[tuple[Card, ...]]:
    """The ways to take what is written from these cards. The first has the highest suits."""
    free = among & ~together(written.cards)
    of_each_rank = [
        combinations(ranking.sort(free & OF_RANK[rank])[::-1], count)
        for rank, count in Counter(written.ranks).items()
    ]
    ways = (tuple(chain(written.cards, *chosen)) for chosen in product(*of_each_rank))
    # Five cards fit in at most 1,024 ways. More can fit in millions, but there one way is enough:
    # they can only be a dragon, which is a whole hand, and whose suits don't count.
    return ways if len(written.cards) + len(written.ranks) <= 5 else islice(ways, 1)


class _Choice(Named):
    """One of the plays that `needs_suits` lists."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards

    def text(self, lang: str = "en") -> str:
        return CARDS.write(self.cards, lang)

    def english_name(self) -> str:
        return CARDS.name(self.cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Choice) and self.cards == other.cards

    def __hash__(self) -> int:
        return hash(self.cards)

    def __str__(self) -> str:
        return self.text()
