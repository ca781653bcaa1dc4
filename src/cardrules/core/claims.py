"""Closing a claim window: which of the sealed answers takes the offered card."""

from collections.abc import Mapping

from cardrules.core.actions import A
from cardrules.core.refusals import Reason

NOT_OFFERED = Reason(
    "not_now",
    "The card on offer is {card}. Claim that one, or pass.",
    "现在可以要的是{card}，请要这张牌或者过。",
)
ANSWER_THE_OFFER = Reason(
    "not_now", "{card} is on offer. Claim it, or pass.", "{card}正在等待回应，请要牌或者过。"
)


def others(seat: int, seats: int) -> tuple[int, ...]:
    """Every seat but this one, ascending."""
    return (*range(seat), *range(seat + 1, seats))


def best_claims(
    asked: tuple[int, ...], answers: tuple[A, ...], ranks: Mapping[str, int], offerer: int
) -> list[tuple[int, A]]:
    """The claims of the highest rank, in order of play from the offerer. Empty if all passed.

    `ranks` gives each kind of claim its rank, and leaves out the pass.
    """
    claims = [claim for claim in zip(asked, answers, strict=True) if claim[1].kind in ranks]
    if len(claims) < 2:
        return claims
    top = max(ranks[action.kind] for _, action in claims)
    best = [(seat, action) for seat, action in claims if ranks[action.kind] == top]
    return sorted(best, key=lambda claim: (claim[0] < offerer, claim[0]))
