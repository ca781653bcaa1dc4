"""Advice for Erqishi: keep the cards that the likeliest wins need, and claim what helps them."""

from collections.abc import Callable
from functools import lru_cache, partial
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from cardrules.core.cards import Packed
from cardrules.core.hands import packed
from cardrules.core.hints import (
    THEN_DISCARD,
    WINS,
    Hint,
    Rated,
    best_first,
    seat_to_move,
    unseen_copies,
)
from cardrules.core.language import Phrase
from cardrules.erqishi.actions import Action
from cardrules.erqishi.cards import CARDS, SEATS, Card
from cardrules.erqishi.combinations import Group, locked, loose
from cardrules.erqishi.hints.plans import GROUPS, plans
from cardrules.erqishi.judging import discardable, is_discard_due, laid_by
from cardrules.erqishi.position import Position
from cardrules.erqishi.scoring import Finish, hu_of, winning_cards
from cardrules.erqishi.search import whole_groups
from cardrules.erqishi.view import View

GROUPED = Phrase(
    "Holds {most_hu_groups} for {most_hu} hu.", "已成{most_hu_groups}，共{most_hu}和。"
)
NO_GROUP = Phrase("Holds no group yet.", "还没有成组的牌。")
LEFT_OVER = Phrase("Left over: {most_hu_rest}.", "散牌：{most_hu_rest}。")
WAITS = Phrase("Waits for {waits}: {unseen} unseen.", "听{waits}，未见{unseen}张。")


class Prospect(NamedTuple):
    """Where a hand stands between turns. The fields are a hint's facts."""

    groups: tuple[Group, ...]
    hu: int
    rest: tuple[Card, ...] = ()
    waits: tuple[Card, ...] = ()
    unseen: int = 0
    discard: Card | None = None
    most_hu: int = 0
    most_hu_groups: tuple[Group, ...] = ()
    most_hu_rest: tuple[Card, ...] = ()


class Arranged(NamedTuple):
    """A hand as groups, and the loose cards in none."""

    groups: tuple[Group, ...]
    hu: int
    rest: tuple[Card, ...]


Keyed: TypeAlias = tuple[tuple[int, float, int, int], Prospect]
"""A key that is lower for the better, and a prospect."""
Grouping: TypeAlias = tuple[int, int, tuple[Group, ...]]
"""Groups of loose cards: how many, their hu, and which."""
Order: TypeAlias = Callable[[Grouping], tuple[int, int]]

_MOST_GROUPS: Order = itemgetter(0, 1)
_MOST_HU: Order = itemgetter(1, 0)


def hints(view: View) -> tuple[Hint[Action], ...]:
    """Every legal action, the best first. Raises `Error` for a seat that has no move."""
    return best_first(map(_Adviser(view, seat_to_move(view)).weigh, view.legal_actions))


class _Adviser:
    def __init__(self, view: View, seat: int) -> None:
        self._view = view
        self._rules = view.rules
        self._hand = CARDS.pack(view.hand)
        self._sets = view.sets[seat]
        self._unseen = unseen_copies(CARDS, view.hand, view.offer, view.sets, view.discards)
        self._whole = [
            (cards, group, hu_of(group, view.rules))
            for cards, group in whole_groups(loose(self._hand))
        ]
        self._plans = lru_cache(8)(partial(plans, unseen=self._unseen, rules=view.rules))
        self._grouped = lru_cache(2048)(self._group)

    def weigh(self, action: Action) -> Rated[Action]:
        if action.kind == "win":
            return Rated(action, (1,), 0, [WINS, GROUPED], self._winning()._asdict())
        (_, minus_promise, *ties), prospect = self._after(action)
        sentences = [THEN_DISCARD] if prospect.discard and action.kind != "discard" else []
        sentences.append(GROUPED if prospect.most_hu_groups else NO_GROUP)
        if prospect.waits or prospect.most_hu_rest:
            sentences.append(WAITS if prospect.waits else LEFT_OVER)
        tier, tie_break = (0, prospect.unseen), (*ties, action.kind != "pass")
        return Rated(action, tier, -minus_promise, sentences, prospect._asdict(), tie_break)

    def _winning(self) -> Prospect:
        view = self._view
        score = Finish(self._rules, self._hand, self._sets, view.offer, view.piao).score()
        assert score is not None
        groups = tuple(item.group for item in score.groups)
        return Prospect(groups, score.hu, most_hu=score.hu, most_hu_groups=groups)

    def _after(self, action: Action) -> Keyed:
        offer, passed = self._view.offer, CARDS.pack(self._view.passed_eats)
        if offer is None:
            return self._rate(self._hand, self._sets, passed, action.cards[0])
        if action.kind == "pass":
            return self._rate(self._hand, self._sets, self._passed_after(offer, passed), None)
        laid, taken, banned = laid_by(action, offer, self._rules.swap_ban)
        hand, sets = self._hand - taken, self._sets + laid
        due = CARDS.unpack(discardable(hand, banned)) if is_discard_due(hand, sets) else ()
        rated = [self._rate(hand, sets, passed, discard) for discard in due]
        return min(rated, key=itemgetter(0)) if rated else self._rate(hand, sets, passed, None)

    def _passed_after(self, offer: Card, passed: Packed) -> Packed:
        """What the seat may no longer eat, once it has passed."""
        # This hand is seat 0, and the seat before it offers the card.
        position = Position(self._rules, (self._hand,), turn=SEATS - 1, sets=(self._sets,))
        position.offer, position.passed_eats = offer, (passed,)
        may_eat = any(each.kind == "eat" for each in self._view.legal_actions)
        position.bar_passed_card(0, offer, could_have_eaten=may_eat)
        return position.passed_eats[0]

    def _rate(
        self, hand: Packed, sets: tuple[Group, ...], passed: Packed, discard: Card | None
    ) -> Keyed:
        found = self._plans(hand, sets, passed)
        if discard is not None:
            found = [plan for plan in found if CARDS.count(plan.spare, discard)]
            hand = hand - discard.packed
        groups, hu, rest = self._arranged(hand, sets, _MOST_GROUPS)
        richest = self._arranged(hand, sets, _MOST_HU)
        # A ready hand lacks at most its pair and the group that the winning card completes.
        waits = winning_cards(self._rules, hand, sets) if len(groups) >= GROUPS - 2 else ()
        unseen = sum([self._unseen[card] for card in waits])
        key = (-unseen, -sum([plan.promise for plan in found]), -len(groups), -hu)
        most = richest.hu, richest.groups, richest.rest
        return key, Prospect(groups, hu, rest, waits, unseen, discard, *most)

    def _arranged(self, hand: Packed, sets: tuple[Group, ...], order: Order) -> Arranged:
        *_, made = self._grouped(loose(hand), order)
        groups = (*sets, *locked(hand), *made)
        hu = sum([hu_of(group, self._rules) for group in groups])
        return Arranged(groups, hu, CARDS.unpack(loose(hand) - packed(made)))

    def _group(self, free: Packed, order: Order, start: int = 0) -> Grouping:
        """The groups of these loose cards that come highest in this order."""
        best: Grouping = (0, 0, ())
        for place, (cards, group, hu) in enumerate(self._whole[start:], start):
            if CARDS.holds(free, cards):
                count, more, others = self._grouped(free - cards, order, place)
                best = max(best, (count + 1, hu + more, (group, *others)), key=order)
        return best
