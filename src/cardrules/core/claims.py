"""Claim windows: what answers an offered card, and which sealed answer takes it."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from cardrules.core import refusals
from cardrules.core.cards import C, Card, Kinds, Packed
from cardrules.core.protocols import Action
from cardrules.core.refusals import Refusal

A = TypeVar("A", bound=Action)


@cache
def others(seat: int, seats: int) -> tuple[int, ...]:
    """Every seat but this one, ascending."""
    return (*range(seat), *range(seat + 1, seats))


def best_claims(
    asked: tuple[int, ...], answers: tuple[A, ...], ranks: Mapping[str, int], offerer: int
) -> list[tuple[int, A]]:
    """The claims of the highest rank, in order of play from the offerer. Empty if all passed.

    `ranks` gives each kind of claim its rank, and leaves out the pass.
    """
    claims = []
    for action in answers:
        if action.kind in ranks:
            claims = [each for each in zip(asked, answers, strict=True) if each[1].kind in ranks]
            break
    if len(claims) < 2:
        return claims
    top = max(ranks[action.kind] for _, action in claims)
    best = [(seat, action) for seat, action in claims if ranks[action.kind] == top]
    return sorted(best, key=lambda claim: (claim[0] < offerer, claim[0]))


def compare_ranks(ranks: Iterable[int | None]) -> int | None:
    """1, 0 or -1 as the first of two ranks is higher, equal or lower. `None` if one has none."""
    one, other = ranks
    return None if one is None or other is None else (one > other) - (one < other)


def check_answers_offer(card: Card, action: Action) -> Refusal | None:
    """Why this is no answer to an offer of `card`, if it isn't."""
    if action.kind == "discard":
        return refusals.ANSWER_THE_OFFER(card=card)
    return refusals.NOT_OFFERED(card=card) if action.cards and card not in action.cards else None


def check_held(kinds: Kinds[C], hand: Packed, cards: tuple[C, ...]) -> Refusal | None:
    """The refusal for a hand that can't supply these cards, if it can't."""
    missing = kinds.missing(hand, cards)
    if not missing:
        return None
    holds_some = any(kinds.count(hand, card) for card in missing)
    return (refusals.TOO_FEW_HELD if holds_some else refusals.NOT_HELD)(cards=missing)
