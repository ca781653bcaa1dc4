"""Which moves a hand may make. States, calculators and hints all decide here."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import define

from cardrules.core.cards import Packed, minus, plus, together
from cardrules.core.claims import NOTHING_OFFERED, not_held, off_the_point
from cardrules.core.hands import packed
from cardrules.core.refusals import Refusal
from cardrules.core.table import ClaimTable
from cardrules.erqishi import messages, search
from cardrules.erqishi.actions import DISCARDS, OPENS, PASS, PUNGS, WIN, Action, Eat
from cardrules.erqishi.cards import CARDS, SEATS, Card, shifted
from cardrules.erqishi.combinations import EDIBLE, Group, loose, surplus
from cardrules.erqishi.rules import DEFAULT, Rules
from cardrules.erqishi.scoring import Finish

RANKS = {"win": 4, "open": 3, "pung": 2, "eat": 1}
"""Which claim takes an offered card."""

_PAIR, _KAN = 2, 3
_discards = CARDS.picker(DISCARDS)


def rank(action: Action) -> int | None:
    """How high a move ranks as the answer to an offer, if it can be one. The pass is lowest."""
    if isinstance(action, Eat):
        eaten = set(action.cards).intersection(*action.groups)  # Each group holds a copy of it.
        if not eaten or not all(cards in EDIBLE for cards in action.groups):
            return None
    return 0 if action.kind == "pass" else RANKS.get(action.kind)


class Laying(NamedTuple):
    """What an eat, a pung or an open does."""

    groups: tuple[Group, ...]
    taken: Packed
    """What it takes from the hand."""
    banned: Packed
    """The cards that may not be discarded just after it (吃一打四)."""


@cache  # Only claims that a hand can make come here, and there are few.
def laying(claim: Action, card: Card, swap_ban: bool) -> Laying:
    """What this claim of `card` does, with or without the house rule `swap_ban`."""
    if isinstance(claim, Eat):
        groups = tuple(Group(EDIBLE[cards], cards, is_open=True) for cards in claim.groups)
    else:
        groups = (Group("pung" if claim.kind == "pung" else "open", _cards_of(claim), True),)
    runs = [each.cards for each in groups if swap_ban and each.kind in ("run", "123")]
    beyond = {shifted(card, 3) for run in runs if run[0] is card}
    beyond |= {shifted(card, -3) for run in runs if run[-1] is card}
    return Laying(groups, minus(packed(groups), card), together(filter(None, beyond)))


def is_discard_due(hand: Packed, sets: tuple[Group, ...]) -> bool:
    """A seat discards only if it has more than its due count (八块)."""
    return surplus(hand, sets) > 0


@define(repr=False, unsafe_hash=True)
class Table(ClaimTable[Action, Card, Group]):
    """All that bears on whether a move is allowed."""

    rules: Rules = DEFAULT
    flipped: bool = False
    """Whether the card on offer came from the stock."""
    banned: Packed = 0
    """What the seat whose turn it is may not discard."""
    passed_eats: tuple[Packed, ...] = (0,) * SEATS
    passed_pungs: tuple[Packed, ...] = (0,) * SEATS

    def judge(self, seat: int, action: Action) -> Refusal | None:
        """Why this move is refused, if it is."""
        hand, card = self.hands[seat], self.offer
        if action.kind == "win":
            return self._judge_win(seat)
        if card is None:
            if action.kind != "discard":
                return NOTHING_OFFERED()
            return _judge_discard(hand, self.banned, action.cards[0])
        has_kan = CARDS.count(hand, card) == _KAN
        if action.kind == "pass":
            return messages.MUST_OPEN(card=card) if has_kan else None
        if refusal := off_the_point(card, action):
            return refusal
        if refusal := not_held(CARDS, plus(hand, card), _cards_of(action)):
            return refusal
        if has_kan:
            return None if action.kind == "open" else messages.MUST_OPEN(card=card)
        refusal = self._judge_eat(seat, action, card) if isinstance(action, Eat) else None
        return refusal or self._judge_bars(seat, action, card)

    def candidates(self, seat: int) -> Iterable[Action]:
        """The win and the discards, or the answers from the highest claim to the pass."""
        hand, card = self.hands[seat], self.offer
        free = loose(hand)
        if card is None:
            return _discards(free) if self.sets[seat] else (WIN, *_discards(free))
        if (copies := CARDS.count(hand, card)) == _KAN:
            return WIN, OPENS[card]
        claims = _claims(free & search.NEAR[card], card) if self._may_eat(seat) else (PASS,)
        if copies == _PAIR:
            claims = (PUNGS[card], *claims)
        return (WIN, *claims) if search.can_group(plus(free, card)) else claims

    def default(self, seat: int) -> Action:
        """Win, else open, else pass, else discard the last card that may go."""
        legal = self.legal(seat)
        return WIN if WIN in legal else legal[-1]

    def _may_eat(self, seat: int) -> bool:
        return seat == self.turn or seat == (self.turn + 1) % SEATS

    def _judge_win(self, seat: int) -> Refusal | None:
        if self.offer is None and self.sets[seat]:  # Only the dealt hand wins with no card.
            return messages.ONLY_DISCARD()
        if self.offer and not self.flipped and not self.rules.win_on_discard:
            return messages.NO_WIN_ON_DISCARD()
        score = Finish(self.rules, self.hands[seat], self.sets[seat], self.offer).score()
        if score is None:
            return messages.NOT_A_WIN()
        if not score.stakes:
            return messages.TOO_FEW_POINTS(hu=score.hu, minimum=self.rules.minimum_hu)
        return None

    def _judge_eat(self, seat: int, eat: Eat, card: Card) -> Refusal | None:
        if locked := CARDS.missing(plus(loose(self.hands[seat]), card), eat.cards):
            return messages.LOCKED(card=locked[0])
        if not self._may_eat(seat):
            return messages.NOT_NEXT_SEAT()
        for cards in eat.groups:
            if cards not in EDIBLE:
                return messages.NOT_A_GROUP(cards=cards)
        if left := CARDS.count(self.hands[seat], card) + 1 - eat.cards.count(card):
            return messages.COPIES_LEFT(cards=(card,) * left)
        for cards in eat.groups:
            if card not in cards:
                return messages.EXTRA_GROUP(cards=cards, card=card)
        return None

    def _judge_bars(self, seat: int, claim: Action, card: Card) -> Refusal | None:
        """Judge an eat or a pung that the hand has the cards for."""
        if claim.kind == "eat" and CARDS.count(self.passed_eats[seat], card):
            return messages.PASSED_EAT(card=card)
        if claim.kind == "pung" and CARDS.count(self.passed_pungs[seat], card):
            return messages.PASSED_PUNG(card=card)
        groups, taken, banned = laying(claim, card, self.rules.swap_ban)
        left = self.hands[seat] - taken
        if any(discardable(left, banned)) or not is_discard_due(left, self.sets[seat] + groups):
            return None
        return messages.NO_DISCARD_LEFT()


def discardable(hand: Packed, banned: Packed) -> Iterator[Card]:
    """The kinds that a hand may discard, found only as far as they are asked for."""
    free = loose(hand)
    while free:
        card = CARDS.lowest(free)
        if _judge_discard(hand, banned, card) is None:
            yield card
        free = CARDS.without(free, card)


def _judge_discard(hand: Packed, banned: Packed, card: Card) -> Refusal | None:
    if not CARDS.count(loose(hand), card):
        return not_held(CARDS, hand, (card,)) or messages.LOCKED(card=card)
    return messages.SWAP_BAN(card=card) if banned and CARDS.count(banned, card) else None


def _cards_of(claim: Action) -> tuple[Card, ...]:
    return claim.cards * {"pung": 3, "open": 4}.get(claim.kind, 1)


@lru_cache(maxsize=32_768)
def _claims(near: Packed, card: Card) -> tuple[Action, ...]:
    """Each way to eat `card` with the loose cards near it, and then the pass."""
    return (*map(_eat, search.lay_downs(plus(near, card), card)), PASS)


@cache
def _eat(groups: tuple[tuple[Card, ...], ...]) -> Eat:
    return Eat._vetted(*groups)
