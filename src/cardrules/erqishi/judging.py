"""Which moves a seat may make. States, questions about cards and hints all decide here."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardrules.core.actions import trusted
from cardrules.core.cards import Packed, together
from cardrules.core.claims import check_answers_offer, check_held
from cardrules.core.hands import packed
from cardrules.core.refusals import NOTHING_OFFERED, Refusal
from cardrules.erqishi import search
from cardrules.erqishi.actions import DISCARDS, OPENS, PASS, PUNGS, WIN, Action, Eat
from cardrules.erqishi.cards import CARDS, SEATS, Card, shifted
from cardrules.erqishi.combinations import EDIBLE, Group, locked, loose, surplus
from cardrules.erqishi.messages import house_rules, refusals
from cardrules.erqishi.scoring import Finish, Score

if TYPE_CHECKING:
    from cardrules.erqishi.position import Position

RANKS = {"win": 4, "open": 3, "pung": 2, "eat": 1}
"""Which claim takes an offered card."""

_PAIR, _KAN = 2, 3
_COPIES = {"eat": 1, "pung": 3, "open": 4}
"""How many copies of its cards each claim lays down."""
_ONLY_PASS = (PASS,)
_discards = CARDS.picker(DISCARDS)


def judge(position: Position, seat: int, action: Action) -> Refusal | None:
    """Why an asked seat may not make this move, or `None` if it may."""
    hand, card, kind = position.hands[seat], position.offer, action.kind
    if kind == "win":
        return _check_win(position, seat)
    if card is None:
        if kind != "discard":
            return NOTHING_OFFERED()
        return _check_discard(hand, position.banned, action.cards[0])
    has_kan = CARDS.count(hand, card) == _KAN
    if kind == "pass":
        return refusals.MUST_OPEN(card=card) if has_kan else None
    if refusal := check_answers_offer(card, action):
        return refusal
    if refusal := check_held(CARDS, hand + card.packed, action.cards * _COPIES[kind]):
        return refusal
    if has_kan:
        return None if kind == "open" else refusals.MUST_OPEN(card=card)
    refusal = _check_eat(position, seat, action, card) if isinstance(action, Eat) else None
    return refusal or _check_bars(position, seat, action, card)


def legal(position: Position, seat: int) -> tuple[Action, ...]:
    """The win and the discards, or the answers from the highest claim to the pass.

    It finds the moves that the hand has the cards for, and keeps those that `judge` allows.
    """
    hand, card = position.hands[seat], position.offer
    if card is None:
        discards = _discards(discardable(hand, position.banned))
        may_win = not position.sets[seat] and search.can_group(loose(hand))
        return _allowed(position, seat, (WIN,)) + discards if may_win else discards
    free = loose(hand)
    if (copies := CARDS.count(hand, card)) == _KAN:
        may_win = search.can_group(free) or search.can_group(free + card.packed)
        return _allowed(position, seat, (WIN, OPENS[card]) if may_win else (OPENS[card],))
    moves = _eats_to_try(position, seat, free, card)
    if copies == _PAIR:
        moves = (PUNGS[card], *moves)
    if search.can_group(free + card.packed):
        moves = (WIN, *moves)
    # An asked seat always has a legal move, so a lone one needs no judging.
    return moves if len(moves) == 1 else _allowed(position, seat, moves)


def default(position: Position, seat: int) -> Action:
    """Win, else open, else pass, else discard the last card that may go."""
    moves = legal(position, seat)
    return WIN if WIN in moves else moves[-1]


def may_eat(position: Position, seat: int) -> bool:
    """Whether this seat flipped the card on offer, or follows the seat that offered it."""
    return seat == position.turn or seat == (position.turn + 1) % SEATS


def has_a_legal_eat(position: Position, seat: int, card: Card) -> bool:
    """Whether this seat may eat `card`, which is on offer, in any way."""
    for eat in _eats_to_try(position, seat, loose(position.hands[seat]), card)[:-1]:
        if judge(position, seat, eat) is None:
            return True
    return False


def discardable(hand: Packed, banned: Packed) -> Packed:
    """One of each kind that may be discarded: it is loose, and not banned."""
    return CARDS.held(loose(hand)) & ~banned


def is_discard_due(hand: Packed, sets: tuple[Group, ...]) -> bool:
    """A seat discards only if it has more than its due count (八块)."""
    return surplus(hand, sets) > 0


def verdict(finish: Finish) -> Score | Refusal:
    """The score of a win, or else why the hand is none, and how far off it is."""
    score = finish.score()
    if score is None:
        groups, rest = search.nearest(finish.hand, finish.sets, finish.card)
        kept = locked(finish.hand)
        return refusals.NOT_A_WIN(groups=groups, left_over=CARDS.unpack(rest), locked=kept)
    if not score.stakes:
        return refusals.TOO_FEW_POINTS(hu=score.hu, minimum=finish.rules.minimum_hu)
    return score


def _check_discard(hand: Packed, banned: Packed, card: Card) -> Refusal | None:
    if discardable(hand, banned) & card.packed:
        return None
    if CARDS.count(loose(hand), card):
        return house_rules.SWAP_BAN(card=card)
    return check_held(CARDS, hand, (card,)) or refusals.LOCKED(card=card)


def _check_win(position: Position, seat: int) -> Refusal | None:
    rules, card, sets = position.rules, position.offer, position.sets[seat]
    if card is None and sets:  # Only the dealt hand wins with no card.
        return refusals.ONLY_DISCARD()
    if card and not position.flipped and not rules.win_on_discard:
        return house_rules.NO_WIN_ON_DISCARD()
    found = verdict(Finish(rules, position.hands[seat], sets, card))
    return found if isinstance(found, Refusal) else None


def _check_eat(position: Position, seat: int, eat: Eat, card: Card) -> Refusal | None:
    hand = position.hands[seat]
    if kept := CARDS.missing(loose(hand) + card.packed, eat.cards):
        return refusals.LOCKED(card=kept[0])
    if not may_eat(position, seat):
        return refusals.NOT_NEXT_SEAT()
    for cards in eat.groups:
        if cards not in EDIBLE:
            return refusals.NOT_A_GROUP(cards=cards)
    if left := CARDS.count(hand, card) + 1 - eat.cards.count(card):
        return refusals.COPIES_LEFT(cards=(card,) * left)
    for cards in eat.groups:
        if card not in cards:
            return refusals.EXTRA_GROUP(cards=cards, card=card)
    return None


def _check_bars(position: Position, seat: int, claim: Action, card: Card) -> Refusal | None:
    """Judge an eat or a pung that the hand has the cards for."""
    if claim.kind == "eat" and position.passed_eats[seat] & card.packed:
        return refusals.PASSED_EAT(card=card)
    if claim.kind == "pung" and position.passed_pungs[seat] & card.packed:
        return house_rules.PASSED_PUNG(card=card)
    groups, taken, banned = laid_by(claim, card, position.rules.swap_ban)
    left = position.hands[seat] - taken
    if discardable(left, banned) or not is_discard_due(left, position.sets[seat] + groups):
        return None
    return refusals.NO_DISCARD_LEFT()


def rank(action: Action) -> int | None:
    """How high a move ranks as the answer to an offer, if it can be one. The pass is lowest."""
    if isinstance(action, Eat):
        eaten = set(action.cards).intersection(*action.groups)  # Each group holds a copy of it.
        if not eaten or not all(cards in EDIBLE for cards in action.groups):
            return None
    return 0 if action.kind == "pass" else RANKS.get(action.kind)


class Laid(NamedTuple):
    """What an eat, a pung or an open does."""

    groups: tuple[Group, ...]
    taken: Packed
    """What it takes from the hand."""
    banned: Packed
    """The cards that may not be discarded just after it (吃一打四)."""


@cache  # Only claims that a hand can make come here, and there are few.
def laid_by(claim: Action, card: Card, swap_ban: bool) -> Laid:
    """What this claim of `card` does, with or without the house rule `swap_ban`."""
    if isinstance(claim, Eat):
        groups = tuple(Group(EDIBLE[cards], cards, is_open=True) for cards in claim.groups)
    else:
        cards = claim.cards * _COPIES[claim.kind]
        groups = (Group("pung" if claim.kind == "pung" else "open", cards, is_open=True),)
    runs = [each.cards for each in groups if swap_ban and each.kind in ("run", "123")]
    beyond = {shifted(card, 3) for run in runs if run[0] is card}
    beyond |= {shifted(card, -3) for run in runs if run[-1] is card}
    return Laid(groups, packed(groups) - card.packed, together(filter(None, beyond)))


def _allowed(position: Position, seat: int, moves: tuple[Action, ...]) -> tuple[Action, ...]:
    return tuple([move for move in moves if judge(position, seat, move) is None])


def _eats_to_try(position: Position, seat: int, free: Packed, card: Card) -> tuple[Action, ...]:
    """The eats that are worth judging, and then the pass. A refusal is slow to build."""
    if position.passed_eats[seat] & card.packed or not may_eat(position, seat):
        return _ONLY_PASS
    return _eats_and_pass(free & search.NEAR[card], card)


@lru_cache(maxsize=32_768)
def _eats_and_pass(near: Packed, card: Card) -> tuple[Action, ...]:
    """Each way to eat `card` with the loose cards near it, and then the pass."""
    return (*map(_eat, search.lay_downs(near + card.packed, card)), PASS)


@cache
def _eat(groups: tuple[tuple[Card, ...], ...]) -> Eat:
    return trusted(Eat(groups))
