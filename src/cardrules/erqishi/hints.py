"""Advice for Erqishi: keep the cards that the likeliest wins need, and claim what helps them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardrules.core.cards import Packed
from cardrules.core.hints import WINS, Hint, hint, mover
from cardrules.core.language import Phrase
from cardrules.core.splitting import packed
from cardrules.erqishi.actions import Action
from cardrules.erqishi.cards import DECK, Card
from cardrules.erqishi.combinations import Group, locked, loose, surplus
from cardrules.erqishi.judging import groups_of, swap_ban
from cardrules.erqishi.plans import GROUPS, RUNS, P, Plan, plans
from cardrules.erqishi.scoring import Finish, hu_of
from cardrules.erqishi.view import View

THEN_DISCARD = Phrase("Then discard {discard}.", "然后打{discard}。")
GROUPED = Phrase("Holds {groups} for {hu} hu.", "已成{groups}，共{hu}和。")
NO_GROUP = Phrase("Holds no group yet.", "还没有成组的牌。")
LEFT_OVER = Phrase("Left over: {rest}.", "散牌：{rest}。")
WAITS = Phrase("Waits for {waits}: {unseen} unseen.", "听{waits}，未见{unseen}张。")

_TWO_GROUPS_LEFT = GROUPS - 2


class _Hand(NamedTuple):
    """A hand between turns, as some move leaves it."""

    promise: float
    cards: Packed
    sets: tuple[Group, ...]
    discard: Card | None = None


def hints(view: View) -> tuple[Hint[Action], ...]:
    """Every legal action, the best first. Raises `Error` for a seat that has no move."""
    adviser = _Adviser(view, mover(view))
    ranked = sorted(map(adviser.weigh, view.legal_actions), key=lambda pair: pair[0], reverse=True)
    return tuple(advice for _, advice in ranked)


class _Adviser:
    def __init__(self, view: View, seat: int) -> None:
        self._view = view
        self._rules = view.rules
        self._hand = DECK.pack(view.hand)
        self._sets = view.sets[seat]
        self._passed = DECK.pack(view.passed_eats)
        seen = [*view.hand, *_on_the_table(view)]
        self._unseen = [DECK.copies - seen.count(card) for card in DECK.kinds]
        self._runs = [
            (cards, group, hu_of(group, view.rules))
            for cards, group in RUNS
            if DECK.holds(loose(self._hand), cards)
        ]
        self._plans = cache(self._find_plans)
        self._arranged = cache(self._arrange)

    def weigh(self, action: Action) -> tuple[tuple[float, ...], Hint[Action]]:
        """The action's hint, after a key that is higher for the better."""
        if action.kind == "win":
            return (float("inf"),), self._win(action)
        hand = self._after(action)
        _, _, runs = self._arranged(loose(hand.cards))
        groups = (*hand.sets, *locked(hand.cards), *runs)
        hu = sum([hu_of(group, self._rules) for group in groups])
        rest = DECK.unpack(loose(hand.cards) - packed(runs))
        waits = self._waits(hand) if len(groups) >= _TWO_GROUPS_LEFT else ()
        unseen = sum([self._unseen[card.index] for card in waits])
        sentences = [THEN_DISCARD] if hand.discard and action.kind != "discard" else []
        sentences.append(GROUPED if groups else NO_GROUP)
        sentences += [WAITS] if waits else [LEFT_OVER] if rest else []
        facts = {"groups": groups, "hu": hu, "rest": rest, "waits": waits, "unseen": unseen}
        key = (unseen, hand.promise, len(groups), hu)
        return key, hint(action, *sentences, **facts, discard=hand.discard)

    def _win(self, action: Action) -> Hint[Action]:
        score = Finish(self._rules, self._hand, self._sets, self._view.offer).score()
        assert score is not None
        groups = tuple(item.group for item in score.groups)
        facts = {"groups": groups, "hu": score.hu, "rest": (), "waits": (), "unseen": 0}
        return hint(action, WINS, GROUPED, **facts, discard=None)

    def _after(self, action: Action) -> _Hand:
        offer = self._view.offer
        if offer is None:
            return self._discarding(self._hand, self._sets, action.cards[0])
        if action.kind == "pass":
            could_eat = any(each.kind == "eat" for each in self._view.legal_actions)
            passed = self._passed | offer.unit * could_eat
            promise = sum(plan.promise for plan in self._plans(self._hand, self._sets, passed))
            return _Hand(promise * P["passing"], self._hand, self._sets)
        laid = groups_of(action)
        cards, sets = self._hand + offer.unit - packed(laid), self._sets + laid
        choices = DECK.unpack(DECK.held(loose(cards)) & ~swap_ban(laid, offer))
        if surplus(cards, sets) <= 0 or not choices:
            promise = sum(plan.promise for plan in self._plans(cards, sets, self._passed))
            return _Hand(promise, cards, sets)
        hands = [self._discarding(cards, sets, card) for card in choices]
        return max(hands, key=lambda hand: hand.promise)

    def _discarding(self, cards: Packed, sets: tuple[Group, ...], card: Card) -> _Hand:
        found = self._plans(cards, sets, self._passed)
        promise = sum([plan.promise for plan in found if DECK.count(plan.spare, card)])
        return _Hand(promise, cards - card.unit, sets, card)

    def _find_plans(self, cards: Packed, sets: tuple[Group, ...], passed: Packed) -> list[Plan]:
        return plans(cards, sets, self._unseen, passed, self._rules)

    def _arrange(self, free: Packed, start: int = 0) -> tuple[int, int, tuple[Group, ...]]:
        """The most groups that loose cards make, and then the most hu: how many, the hu, which."""
        best: tuple[int, int, tuple[Group, ...]] = (0, 0, ())
        for place, (cards, group, hu) in enumerate(self._runs[start:], start):
            if DECK.holds(free, cards):
                count, more, others = self._arranged(free - cards, place)
                if (count + 1, hu + more) > best[:2]:
                    best = (count + 1, hu + more, (group, *others))
        return best

    def _waits(self, hand: _Hand) -> tuple[Card, ...]:
        owned = hand.cards + packed(hand.sets)
        return tuple(
            card
            for card in DECK.kinds
            if DECK.count(owned, card) < DECK.copies
            and (score := Finish(self._rules, hand.cards, hand.sets, card).score())
            and score.stakes
        )


def _on_the_table(view: View) -> Iterator[Card]:
    for sets, discards in zip(view.sets, view.discards, strict=True):
        yield from (card for group in sets for card in group.cards)
        yield from discards
    if view.offer is not None:
        yield view.offer
