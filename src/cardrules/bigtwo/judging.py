"""Which moves a seat may make. States, questions about cards and hints all decide here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from cardrules.bigtwo import explanations
from cardrules.bigtwo.actions import PASS, Action
from cardrules.bigtwo.cards import CARDS, FROM_RANK, Card
from cardrules.bigtwo.combinations import BOMBS, Combination, Ranking
from cardrules.bigtwo.messages import house_rules, refusals
from cardrules.bigtwo.options import Rules
from cardrules.core.cards import Packed
from cardrules.core.claims import check_held
from cardrules.core.refusals import Reason, Refusal

if TYPE_CHECKING:
    from cardrules.bigtwo.position import Position

_ACTION = attrgetter("play")


def judge(position: Position, seat: int, action: Action) -> Refusal | None:
    """Why the seat to move may not make this move, or `None` if it may."""
    hand = position.hands[seat]
    if not action.cards:
        reason, play = _why_not_pass(position), None
    else:
        play = position.rules.ranking.of_play[action.cards]
        if play is None or play.packed & ~hand:
            refusal = check_held(CARDS, hand, action.cards)
            return refusal or explanations.no_combination(action.cards)
        _, reason = _allowed_plays(position, hand, (play,))
    return None if reason is None else _refusal(reason, play, position)


def legal(position: Position, seat: int) -> tuple[Action, ...]:
    """The plays, smaller and lower first, and then the pass."""
    hand = position.hands[seat]
    held = _held_plays(position, hand)
    moves: list[Action] = []
    if held:
        moves += map(_ACTION, _allowed_plays(position, hand, held)[0])
    if _why_not_pass(position) is None:
        moves.append(PASS)
    return tuple(moves)


def _allowed_plays(
    position: Position, hand: Packed, plays: Sequence[Combination]
) -> tuple[Sequence[Combination], Reason | None]:
    """Each rule in turn drops the plays that it forbids. One that leaves none gives its reason."""
    rules, table, lowest = position.rules, position.table, position.must_include
    if rules.dragon:
        plays = [each for each in plays if each.kind != "dragon" or each.packed == hand]
        if not plays:
            return (), house_rules.NOT_A_WHOLE_HAND
    if lowest is not None:
        plays = [each for each in plays if lowest in each.cards]
        if not plays:
            return (), refusals.MUST_INCLUDE_LOWEST
    if table is not None:
        higher = [each for each in plays if why_not_beats(each, table, rules) is None]
        if not higher:
            return (), why_not_beats(plays[0], table, rules)
        plays = higher
    if position.next_on_last_card and rules.last_card == "enforced":
        plays = [each for each in plays if not _is_careless(position, each)]
        if not plays:
            return (), house_rules.MUST_PLAY_HIGHEST
    return plays, None


def _why_not_pass(position: Position) -> Reason | None:
    if position.table is None:
        return refusals.MUST_LEAD
    is_enforced = position.next_on_last_card and position.rules.last_card == "enforced"
    if is_enforced and _is_careless(position, position.table):
        return house_rules.MUST_PLAY_HIGHEST
    return None


def _refusal(reason: Reason, play: Combination | None, position: Position) -> Refusal:
    """The reason, with the facts that its words need."""
    if reason is house_rules.MUST_PLAY_HIGHEST:
        return reason(card=position.rules.ranking.sort(position.hands[position.turn])[-1])
    if reason is refusals.MUST_INCLUDE_LOWEST:
        return reason(card=position.must_include)
    if play and reason is house_rules.NOT_A_WHOLE_HAND:
        return reason(cards=play.play.cards)
    if play and position.table:
        return explanations.does_not_beat(reason, play, position.table, position.rules)
    return reason()


def default(position: Position, seat: int) -> Action:
    """The pass, or else the lowest single, of those that are legal and make nobody liable."""
    singles = [each.play for each in position.rules.ranking.find(position.hands[seat], 1)]
    moves: list[Action] = [PASS, *singles]
    allowed = (move for move in moves if judge(position, seat, move) is None)
    return next(move for move in allowed if not risks_paying(position, move))


def why_not_beats(play: Combination, table: Combination, rules: Rules) -> Reason | None:
    """Why `play` doesn't beat `table`, or `None` if it does."""
    if play.kind == "dragon":
        if table.kind != "dragon":
            return None
    elif rules.bombs and play.kind in BOMBS and table.kind != "dragon":
        if table.kind not in BOMBS:
            return None
    elif len(play.cards) != len(table.cards):
        return refusals.WRONG_SIZE
    elif rules.follow == "same_kind" and play.kind != table.kind:
        return house_rules.WRONG_KIND
    return None if play.strength > table.strength else refusals.TOO_LOW


def compare_plays(one: Combination, other: Combination, rules: Rules) -> int | None:
    """1 if `one` beats `other`, -1 if it is beaten, 0 for equals, and `None` if they can't meet."""
    under, over = why_not_beats(one, other, rules), why_not_beats(other, one, rules)
    if under and over:
        return 0 if under is over is refusals.TOO_LOW else None
    return -1 if under else 1


def is_next_on_last_card(seat: int, hand_sizes: tuple[int, ...], passed: tuple[int, ...]) -> bool:
    """Whether the very next seat holds one card, and is not locked out of the trick."""
    following = (seat + 1) % len(hand_sizes)
    return hand_sizes[following] == 1 and following not in passed


def blocking_cards(cards: Iterable[Card], single: Combination, ranking: Ranking) -> list[Card]:
    """Those that would block a last card (顶大) better than this single does."""
    return [card for card in cards if ranking.height[card] > ranking.height[single.deciding]]


def risks_paying(position: Position, action: Action) -> bool:
    """Whether this legal move makes its seat pay, should the next seat go out."""
    if not position.next_on_last_card or position.rules.last_card != "liable":
        return False
    return _is_careless(position, position.rules.ranking.of_play[action.cards] or position.table)


def _is_careless(position: Position, left: Combination | None) -> bool:
    """Whether a move that leaves this on the table fails to block the next seat's last card."""
    if left is None or left.kind != "single":
        return False
    return bool(
        blocking_cards(CARDS.unpack(position.hands[position.turn]), left, position.rules.ranking)
    )


def _held_plays(position: Position, hand: Packed) -> Sequence[Combination]:
    """The hand's combinations that are worth trying: all of them, or those that may follow."""
    rules, table, ranking = position.rules, position.table, position.rules.ranking
    plays: tuple[Combination, ...] = ()
    if table is None:
        for size in range(1, 6):
            plays += ranking.find(hand, size)
    elif (size := len(table.cards)) == 5 and table.kind != "straight":
        plays = ranking.above_straights(hand)
    else:
        plays = ranking.find(hand if size > 3 else hand & FROM_RANK[table.deciding.rank], size)
        if rules.bombs and size < 5:
            plays += tuple([each for each in ranking.above_straights(hand) if each.kind in BOMBS])
    if rules.dragon and (whole := ranking.classify(hand)) and whole.kind == "dragon":
        plays += (whole,)
    return plays
