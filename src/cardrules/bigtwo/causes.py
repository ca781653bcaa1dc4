"""Which words a refusal gets where a house rule is its cause. Nothing here decides a move."""

from cardrules.bigtwo import messages, search
from cardrules.bigtwo.cards import OF_RANK, RANKS, Card, ranks_of
from cardrules.bigtwo.combinations import BOMBS, Combination, Ranking, ranking_of
from cardrules.bigtwo.rules import DEFAULT
from cardrules.core.cards import together
from cardrules.core.refusals import Reason

_ANY_RUN = {
    ranks_of(sum(OF_RANK[rank] for rank in (RANKS * 2)[low : low + 5])) for low in range(len(RANKS))
}


def of_no_combination(cards: tuple[Card, ...]) -> Reason:
    """Why cards that make nothing at this table don't."""
    packed = together(cards)
    if len(cards) == 3 and packed in search.alike(packed, 3):
        return messages.NO_TRIPLES
    if len(cards) == 4 and packed in search.two_pairs(packed):
        return messages.NO_TWO_PAIRS
    if len(cards) == 4 and packed in search.alike(packed, 4):
        return messages.NO_BARE_FOUR
    if search.is_dragon(packed):
        return messages.NO_DRAGONS
    if len(cards) == 5 and packed in search.suited(packed):
        return messages.NO_FLUSHES
    if len(cards) == 5 and ranks_of(packed) in _ANY_RUN:
        return messages.NO_SUCH_STRAIGHT
    return messages.NOT_A_COMBINATION


def of_falling_short(
    reason: Reason, play: Combination, table: Combination, ranking: Ranking
) -> Reason:
    """The same reason, in words that name the house rule if one is behind it."""
    if reason is messages.WRONG_SIZE and play.kind in BOMBS and table.kind != "dragon":
        return messages.NO_BOMBS
    if reason is messages.TOO_LOW and ranking != (usual := ranking_of(DEFAULT)):
        ours, theirs = usual.of_play[play._play.cards], usual.of_play[table._play.cards]
        if ours and theirs and ours._strength > theirs._strength:
            return messages.TOO_LOW_HERE
    return reason
