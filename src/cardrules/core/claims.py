"""Claim windows: what answers an offered card, and which sealed answer takes it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from cardrules.core.actions import A, Action
from cardrules.core.cards import C, Card, Kinds, Packed
from cardrules.core.language import Phrase
from cardrules.core.refusals import NOT_HELD, TOO_FEW_HELD, Reason, Refusal

CLAIM_EVENTS = {
    "discard": Phrase("{who} discards {cards}", "{who}打 {cards}"),
    "unclaimed": Phrase("Nobody claims {cards}", "{cards} 没有人要"),
    "pung": Phrase("{who} pungs {cards}", "{who}碰 {cards}"),
    "win": Phrase("{who} wins", "{who}胡了"),
}
"""The kinds of event that every game with claims has."""

NOT_OFFERED = Reason(
    "not_now",
    "The card on offer is {card}. Claim that one, or pass.",
    "现在可以要的是{card}，请要这张牌或者过。",
    key="not_offered",
)
NOTHING_OFFERED = Reason(
    "not_now",
    "Nothing is on offer. It is your turn to discard.",
    "现在没有牌可以要，请打出一张牌。",
    key="nothing_offered",
)
ANSWER_THE_OFFER = Reason(
    "not_now",
    "The {card} is on offer. Claim it, or pass.",
    "{card}正在等待回应，请要牌或者过。",
    key="answer_the_offer",
)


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
    for place, action in enumerate(answers):
        if action.kind in ranks:
            claims.append((asked[place], action))
    if len(claims) < 2:
        return claims
    top = max(ranks[action.kind] for _, action in claims)
    best = [(seat, action) for seat, action in claims if ranks[action.kind] == top]
    return sorted(best, key=lambda claim: (claim[0] < offerer, claim[0]))


def off_the_point(card: Card, action: Action[Any]) -> Refusal | None:
    """Why this is no answer to an offer of `card`, if it isn't."""
    if action.kind == "discard":
        return ANSWER_THE_OFFER(card=card)
    return NOT_OFFERED(card=card) if action.cards and card not in action.cards else None


def not_held(kinds: Kinds[C], hand: Packed, cards: tuple[C, ...]) -> Refusal | None:
    """The refusal for a hand that can't supply these cards, if it can't."""
    missing = kinds.missing(hand, cards)
    if not missing:
        return None
    holds_some = any(kinds.count(hand, card) for card in missing)
    return (TOO_FEW_HELD if holds_some else NOT_HELD)(cards=missing)
