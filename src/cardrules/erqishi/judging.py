"""Which moves a hand may make. States and calculators both decide here."""

from functools import cache, lru_cache
from typing import NamedTuple

from cardrules.core.cards import Packed
from cardrules.core.claims import NOTHING_OFFERED, not_held, off_the_point
from cardrules.core.refusals import Refusal
from cardrules.core.splitting import packed
from cardrules.erqishi import messages, search
from cardrules.erqishi.actions import DISCARDS, OPENS, PASS, PUNGS, WIN, Action, Eat
from cardrules.erqishi.cards import DECK, Card, shifted
from cardrules.erqishi.combinations import EDIBLE, Group, loose, surplus
from cardrules.erqishi.rules import Rules
from cardrules.erqishi.scoring import Finish

_PAIR, _KAN = 2, 3
_ONLY_PASS = (PASS,)
_discards = DECK.picker(DISCARDS)


@lru_cache(maxsize=32_768)
def _eats(near: Packed, card: Card) -> tuple[Eat, ...]:
    """Each way to eat `card` and lay down every copy, given the loose cards near it."""
    return tuple([_eat(groups) for groups in search.lay_downs(near + card._unit, card)])


@cache
def _eat(groups: tuple[tuple[Card, ...], ...]) -> Eat:
    return Eat._vetted(*groups)


class Laying(NamedTuple):
    """What a legal eat, pung or open does."""

    groups: tuple[Group, ...]
    taken: Packed
    """What it takes from the hand."""
    banned: Packed


@cache  # Only claims that a hand can make come here, and there are few.
def laying(claim: Action, card: Card) -> Laying:
    """What this claim of `card` does."""
    groups = _groups_of(claim)
    return Laying(groups, packed(groups) - card._unit, _swap_ban(groups, card))


def _groups_of(claim: Action) -> tuple[Group, ...]:
    """What a legal eat, pung or open lays on the table."""
    if isinstance(claim, Eat):
        return tuple(Group(EDIBLE[cards], cards, is_open=True) for cards in claim.groups)
    if claim.kind == "pung":
        return (Group("pung", claim.cards * 3, is_open=True),)
    return (Group("open", claim.cards * 4, is_open=True),)


def _swap_ban(laid: tuple[Group, ...], card: Card) -> Packed:
    """The cards that may not be discarded just after `card` is laid in these groups (吃一打四)."""
    runs = [each.cards for each in laid if each.kind in ("run", "123")]
    beyond = {shifted(card, 3) for run in runs if run[0] is card}
    beyond |= {shifted(card, -3) for run in runs if run[-1] is card}
    return sum(banned._unit for banned in beyond if banned)


def _judge_win(finish: Finish) -> Refusal | None:
    score = finish.score()
    if score is None:
        return messages.NOT_A_WIN()
    if not score.stakes:
        return messages.TOO_FEW_POINTS(hu=score.hu, minimum=finish.rules.minimum_hu)
    return None


def _judge_loose(hand: Packed, cards: tuple[Card, ...], offered: Packed = 0) -> Refusal | None:
    locked = DECK.missing(loose(hand) + offered, cards)
    return messages.LOCKED(card=locked[0]) if locked else None


def _discardable(hand: Packed, banned: Packed) -> Packed:
    return DECK.held(loose(hand)) & ~banned


class Turn(NamedTuple):
    """A seat that is to discard."""

    hand: Packed
    banned: Packed
    finish: Finish | None
    """The dealer's dealt hand. `None` after a claim."""

    def judge(self, action: Action) -> Refusal | None:
        """Why this move is refused, if it is."""
        if action.kind == "discard":
            (card,) = action.cards
            if DECK.count(_discardable(self.hand, self.banned), card):
                return None
            refusal = not_held(DECK, self.hand, (card,)) or _judge_loose(self.hand, (card,))
            return refusal or messages.SWAP_BAN(card=card)
        if action.kind != "win":
            return NOTHING_OFFERED()
        return messages.ONLY_DISCARD() if self.finish is None else _judge_win(self.finish)

    def legal(self) -> tuple[Action, ...]:
        """The win, if it is allowed, and the discards."""
        discards = _discards(_discardable(self.hand, self.banned))
        return (WIN, *discards) if self.finish and self.judge(WIN) is None else discards

    def default(self) -> Action:
        """Win if that is legal, and else discard the last card that may go."""
        legal = self.legal()
        return WIN if WIN in legal else legal[-1]


class Offer(NamedTuple):
    """A seat that is offered a discard or a flipped card."""

    rules: Rules
    hand: Packed
    sets: tuple[Group, ...]
    card: Card
    flipped: bool
    may_eat: bool
    """Whether it sits where it could eat: it flipped the card, or is the next seat."""
    passed_eats: Packed
    passed_pungs: Packed

    def judge(self, action: Action) -> Refusal | None:
        """Why this answer is refused, if it is."""
        if action.kind == "win":
            if not self.flipped and not self.rules.win_on_discard:
                return messages.NO_WIN_ON_DISCARD()
            return _judge_win(Finish(self.rules, self.hand, self.sets, self.card))
        if action.kind != "pass":
            cards = action.cards * {"pung": 3, "open": 4}.get(action.kind, 1)
            with_offer = self.hand + self.card._unit
            if refusal := off_the_point(self.card, action) or not_held(DECK, with_offer, cards):
                return refusal
        if DECK.count(self.hand, self.card) == _KAN:
            return None if action.kind == "open" else messages.MUST_OPEN(card=self.card)
        if action.kind == "pass":
            return None
        refusal = self._judge_eat(action) if isinstance(action, Eat) else None
        return refusal or self._judge_bars(action)

    def legal(self) -> tuple[Action, ...]:
        """The answers that are allowed, from the highest claim to the pass."""
        card = self.card
        free, copies = loose(self.hand), DECK.count(self.hand, card)
        may_win = copies == _KAN or search.can_group(free + card._unit)
        legal: list[Action] = [WIN] if may_win and self.judge(WIN) is None else []
        if copies == _KAN:
            return (*legal, OPENS[card.index])
        if copies == _PAIR and self._judge_bars(PUNGS[card.index]) is None:
            legal.append(PUNGS[card.index])
        if self.may_eat:
            for eat in _eats(free & search.NEAR[card], card):
                if self._judge_bars(eat) is None:
                    legal.append(eat)
        return (*legal, PASS) if legal else _ONLY_PASS

    def default(self) -> Action:
        """Win if that is legal. Else open if that is due, and else pass."""
        return next(each for each in self.legal() if each.kind in ("win", "open", "pass"))

    def _judge_eat(self, eat: Eat) -> Refusal | None:
        card = self.card
        if refusal := _judge_loose(self.hand, eat.cards, card._unit):
            return refusal
        if not self.may_eat:
            return messages.NOT_NEXT_SEAT()
        for cards in eat.groups:
            if cards not in EDIBLE:
                return messages.NOT_A_GROUP(cards=cards)
        if left := DECK.count(self.hand, card) + 1 - eat.cards.count(card):
            return messages.COPIES_LEFT(cards=(card,) * left)
        for cards in eat.groups:
            if card not in cards:
                return messages.EXTRA_GROUP(cards=cards, card=card)
        return None

    def _judge_bars(self, claim: Action) -> Refusal | None:
        """Judge an eat or a pung that the hand has the cards for."""
        if claim.kind == "eat" and self.passed_eats & self.card._unit:
            return messages.PASSED_EAT(card=self.card)
        if claim.kind == "pung" and self.passed_pungs & self.card._unit:
            return messages.PASSED_PUNG(card=self.card)
        groups, taken, banned = laying(claim, self.card)
        left = self.hand - taken
        if _discardable(left, banned) or surplus(left, self.sets + groups) <= 0:
            return None
        return messages.NO_DISCARD_LEFT()
