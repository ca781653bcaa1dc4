"""The words of a refusal whose cause is a house rule or a suit. Nothing here decides a move."""

from cardrules.bigtwo import search
from cardrules.bigtwo.cards import OF_RANK, RANKS, Card, ranks_of
from cardrules.bigtwo.combinations import BOMBS, Combination
from cardrules.bigtwo.messages import house_rules, refusals
from cardrules.bigtwo.options import DEFAULT, Rules
from cardrules.core.cards import together
from cardrules.core.refusals import Reason, Refusal

_ANY_RUN = {
    ranks_of(sum(OF_RANK[rank] for rank in (RANKS * 2)[low : low + 5])) for low in range(len(RANKS))
}


def no_combination(cards: tuple[Card, ...]) -> Refusal:
    """The refusal of cards that make nothing at this table."""
    return _why_no_combination(cards)(cards=cards)


def _why_no_combination(cards: tuple[Card, ...]) -> Reason:
    packed = together(cards)
    if len(cards) == 3 and packed in search.alike(packed, 3):
        return house_rules.NO_TRIPLES
    if len(cards) == 4 and packed in search.two_pairs(packed):
        return house_rules.NO_TWO_PAIRS
    if len(cards) == 4 and packed in search.alike(packed, 4):
        return house_rules.NO_BARE_FOUR
    if search.is_dragon(packed):
        return house_rules.NO_DRAGONS
    if len(cards) == 5 and packed in search.suited(packed):
        return house_rules.NO_FLUSHES
    if len(cards) == 5 and ranks_of(packed) in _ANY_RUN:
        return house_rules.NO_SUCH_STRAIGHT
    return refusals.NOT_A_COMBINATION


def does_not_beat(reason: Reason, play: Combination, table: Combination, rules: Rules) -> Refusal:
    """The refusal, in words that name the house rule or the suits if they are behind it."""
    facts = {"play": play, "table": table, "size": len(table.cards)}
    if reason is refusals.WRONG_SIZE and play.kind in BOMBS and table.kind != "dragon":
        return house_rules.NO_BOMBS(**facts)
    if reason is not refusals.TOO_LOW:
        return reason(**facts)
    usual = DEFAULT.ranking
    ours, theirs = usual.of_play[play.play.cards], usual.of_play[table.play.cards]
    usually_beats = ours and theirs and ours.strength > theirs.strength
    if _suit_decides(play, table, rules):
        reason = house_rules.LOWER_SUIT_HERE if usually_beats else refusals.LOWER_SUIT
        return reason(**facts, card=play.deciding, table_card=table.deciding)
    return (house_rules.TOO_LOW_HERE if usually_beats else reason)(**facts)


def _suit_decides(play: Combination, table: Combination, rules: Rules) -> bool:
    if play.kind != table.kind:
        return False
    order = {"flush": rules.flushes, "straight_flush": rules.straight_flushes}.get(play.kind)
    if order == "suit":
        return play.deciding.suit != table.deciding.suit
    if "straight" in play.kind or order == "poker":
        return ranks_of(play.packed) == ranks_of(table.packed)
    return play.deciding.rank == table.deciding.rank
