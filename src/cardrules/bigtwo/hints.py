"""Advice for Big Two: shed what is hard to be rid of, and keep what wins the lead.

Each play has a *hold*, a rough chance that nobody beats it. A play that holds earns a lead, and
one that doesn't needs one. The best move leaves the hand that needs the fewest leads.
"""

from bisect import bisect
from math import prod

from cardrules.bigtwo.actions import Action, Play
from cardrules.bigtwo.cards import DECK, OF_RANK
from cardrules.bigtwo.combinations import Combination, ranking_of
from cardrules.bigtwo.judging import Turn
from cardrules.bigtwo.plans import Plans
from cardrules.bigtwo.view import View
from cardrules.core.hints import WINS, Hint, hint, mover
from cardrules.core.language import Phrase

LEADS = Phrase("Leads the {combination}.", "出{combination}。")
BEATS = Phrase("Beats the table with the {combination}.", "用{combination}压上。")
CHEAPEST = Phrase(
    "The {combination} is the lowest that you may play.", "{combination}是能出的最小的牌。"
)
PASSES = Phrase("Keeps the hand whole.", "不拆牌，先过。")
ONE_PLAY = Phrase("One more play empties the hand.", "再出一手就能出完。")
PLAYS = Phrase("{plays} more plays empty the hand.", "再出{plays}手就能出完。")
LIABLE = Phrase("You pay for everyone if the next seat goes out.", "下家要是出完，你要包赔。")

_HOLD_OF_FIVE = {
    "straight": 0.3,
    "flush": 0.5,
    "full_house": 0.7,
    "four_of_a_kind": 0.95,
    "straight_flush": 1.0,
}
P = dict(
    single=0.75,
    pair=0.75,
    triple=0.9,
    gain=1.6,
    tempo=0.0,
    hold=0.7,
    five=0.8,
    two=0.9,
    low=0.3,
    danger=1.0,
    lead=0.7,
)


def hints(view: View) -> tuple[Hint[Action], ...]:
    """Every legal action, the best first. Raises `Error` for a seat that has no move."""
    adviser = _Adviser(view, mover(view))
    ranked = sorted(map(adviser.weigh, view.legal_actions), key=lambda pair: pair[0])
    return tuple(advice for _, advice in ranked)


class _Adviser:
    def __init__(self, view: View, seat: int) -> None:
        self._view = view
        self._ranking = ranking = ranking_of(view.rules)
        hand = DECK.pack(view.hand)
        rivals = view.hand_sizes[seat + 1 :] + view.hand_sizes[:seat]
        self._rivals = rivals
        self._turn = Turn(view.rules, ranking, hand, view.table, view.must_include, rivals[0] == 1)
        gone = hand + sum([card.unit for cards in view.played for card in cards])
        unseen = [card for card in DECK.kinds if not card.unit & gone]
        self._heights = sorted([ranking.height[card] for card in unseen])
        self._counts = [(rank & ~gone).bit_count() for rank in OF_RANK.values()]
        self._plans = Plans(hand, ranking, self._burden)

    def weigh(self, action: Action) -> tuple[tuple[float, ...], Hint[Action]]:
        """The action's hint, after a key that sorts the better first."""
        cards = DECK.pack(action.cards)
        play = self._ranking.classify(cards) if isinstance(action, Play) else None
        plays, burden = self._plans.without(cards)
        liable = plays > 0 and self._turn.risks_paying(play)
        facts = {"combination": play, "plays": plays, "liable": liable}
        if not plays:
            return (-1,), hint(action, WINS, **facts)
        sentences = [self._opening(action), ONE_PLAY if plays == 1 else PLAYS, *[LIABLE] * liable]
        return (liable, burden + self._risk(play, plays)), hint(action, *sentences, **facts)

    def _opening(self, action: Action) -> Phrase:
        if not isinstance(action, Play):
            return PASSES
        if self._view.table is None:
            return LEADS
        return CHEAPEST if action == self._view.legal_actions[0] else BEATS

    def _risk(self, play: Combination | None, plays: int) -> float:
        """What the move itself adds to the burden of the cards that it leaves."""
        urgency = P["danger"] / min(self._rivals)
        if play is None:
            return P["tempo"] + urgency
        hold = self._hold(play)
        worth = P["lead"] if self._view.table is None else P["hold"]
        risk = -hold * P["gain"] * (1 + P["two"] if plays == 1 else worth)
        if len(play.cards) in self._rivals:
            risk += (1 - hold) * P["danger"] / len(play.cards) ** 2
        return risk

    def _burden(self, play: Combination) -> float:
        height = self._ranking.height[play.deciding] / len(DECK.kinds)
        base = P["five"] if len(play.cards) == 5 else 1
        return base - P["gain"] * self._hold(play) - P["low"] * height

    def _hold(self, play: Combination) -> float:
        size = len(play.cards)
        if size > max(self._rivals):
            return 1.0
        height = self._ranking.height[play.deciding]
        if size == 1:
            return P["single"] ** (len(self._heights) - bisect(self._heights, height))
        if size == 5:
            return _HOLD_OF_FIVE[play.kind]
        higher = self._counts[height // 4 + 1 :]
        return prod([P[play.kind] ** (count - size + 1) for count in higher if count >= size])
