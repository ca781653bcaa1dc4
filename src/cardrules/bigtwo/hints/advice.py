"""Advice for Big Two: shed what is hard to be rid of, and keep what wins the lead.

A play's *hold* is a rough chance that nobody beats it. A play that holds earns a lead, and one that
doesn't needs one: that is its *burden*. The best move leaves the lightest hand. The nearer a rival
is to going out, the more it also counts what the cards left would cost at this table.
"""

from bisect import bisect

from cardrules.bigtwo.actions import Action
from cardrules.bigtwo.cards import CARDS, DECK, RANKS
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.hints.plans import Plans
from cardrules.bigtwo.judging import is_next_on_last_card, risks_paying
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.scoring import points_for
from cardrules.bigtwo.view import View
from cardrules.core.hints import WINS, Hint, Rated, best_first, seat_to_move
from cardrules.core.language import Phrase

LEADS = Phrase("Leads the {combination}.", "出{combination}。")
BEATS = Phrase("Beats the table with the {combination}.", "用{combination}压上。")
CHEAPEST = Phrase("The {combination} is the cheapest answer.", "{combination}是能压上的最小的牌。")
PASSES = Phrase("Keeps the hand whole.", "不拆牌，先过。")
CANNOT_BEAT = Phrase("Nothing in the hand beats the table.", "手里没有能压上的牌。")
ONE_PLAY = Phrase("One more play empties the hand.", "再出一手就能出完。")
PLAYS = Phrase("{plays} more plays empty the hand.", "再出{plays}手就能出完。")
COSTS = Phrase("The cards left would count {points} against you.", "剩下的牌要算{points}分。")
LIABLE = Phrase("You pay for everyone if the next seat goes out.", "下家要是出完，你要包赔。")

_NEARLY_OUT = 3
"""A rival with no more cards than this is reason to say what the cards left would cost."""

# The weights below were chosen by playing, for the score rather than the share of deals won.
_SURVIVES = {"single": 0.35, "pair": 0.8, "triple": 0.85}
"""The chance that one higher play of the kind, among the rivals' cards, isn't made."""
_HOLD_OF_KIND = {
    "straight": 0.2,
    "flush": 0.4,
    "full_house": 0.9,
    "four_of_a_kind": 0.95,
    "straight_flush": 1.0,
    "two_pairs": 0.6,
    "four": 0.95,
    "dragon": 1.0,
}
# What a sure hold is worth: kept in the hand, played now, and played last but one.
_KEPT, _PLAYED, _GOING_OUT = 2.5, 1.6, 8.6
_HEIGHT = 0.8
"""How much lighter the highest card is than the lowest, since it has more chances to follow."""
# The burden of a play; of each card in it; of a pass; and of letting a rival go out.
_A_PLAY, _A_CARD, _PASSING, _LETTING_OUT = 0.55, 0.45, 0.7, 3.0
# What a point left, a play and a pass add when a rival has one card. With n, they add an nth.
_LATE_POINT, _LATE_PLAY, _LATE_PASS = 0.25, 1.8, 5.0


def hints(view: View) -> tuple[Hint[Action], ...]:
    """Every legal action, the best first. Raises `Error` for a seat that has no move."""
    return best_first(map(_Adviser(view, seat_to_move(view)).weigh, view.legal_actions))


class _Adviser:
    def __init__(self, view: View, seat: int) -> None:
        self._view = view
        self._ranking = ranking = view.rules.ranking
        self._rivals = view.hand_sizes[seat + 1 :] + view.hand_sizes[:seat]
        self._nearest, self._largest = min(self._rivals), max(self._rivals)
        self._hand = hand = CARDS.pack(view.hand)
        self._turn = Position(
            rules=view.rules,
            hands=(hand,),
            turn=0,
            table=view.table,
            next_on_last_card=is_next_on_last_card(seat, view.hand_sizes, view.passed),
        )
        unseen = CARDS.rest(DECK, [*view.hand, *(card for cards in view.played for card in cards)])
        self._unseen_heights = sorted([ranking.height[card] for card in unseen])
        ranks = [card.rank for card in unseen]
        self._unseen_by_rank = [ranks.count(rank) for rank in RANKS]
        self._share_dealt = sum(self._rivals) / len(unseen)
        self._plans = Plans(hand, ranking, self._burden)

    def weigh(self, action: Action) -> Rated[Action]:
        view, play = self._view, self._ranking.of_play[action.cards]
        left = self._hand - play.packed if play else self._hand
        plays, burden = self._plans.cost(left)
        points = points_for(left, view.rules)
        cheapest = bool(play and view.table) and action == view.legal_actions[0]
        liable = risks_paying(self._turn, action)
        sentences = [WINS]
        if left:
            sentences = [CHEAPEST if cheapest else self._opening(play)]
            sentences += [ONE_PLAY if plays == 1 else PLAYS]
            sentences += [COSTS] * (self._nearest <= _NEARLY_OUT) + [LIABLE] * liable
        burden += _LATE_POINT * points / self._nearest + self._risk(play, plays)
        is_sure = plays == 1 and play is not None and self._hold(play) == 1
        facts = {"combination": play, "plays": plays, "cheapest": cheapest}
        facts |= {"liable": liable, "points": points}
        return Rated(action, (not left, not liable, is_sure), -burden, sentences, facts)

    def _opening(self, play: Combination | None) -> Phrase:
        if play is None:
            return PASSES if len(self._view.legal_actions) > 1 else CANNOT_BEAT
        return LEADS if self._view.table is None else BEATS

    def _risk(self, play: Combination | None, plays_left: int) -> float:
        """What the move itself adds to the burden of the cards that it leaves."""
        if play is None:
            return _PASSING + _LATE_PASS / self._nearest
        hold, size = self._hold(play), len(play.cards)
        lets_a_rival_out = (1 - hold) / size**2 if size in self._rivals else 0
        worth = _GOING_OUT if plays_left == 1 else _PLAYED
        return _LETTING_OUT * lets_a_rival_out - worth * hold

    def _burden(self, play: Combination) -> float:
        height = self._ranking.height[play.deciding] / len(CARDS.all)
        weight = _A_PLAY + _LATE_PLAY / self._nearest + _A_CARD * len(play.cards)
        return weight - _KEPT * self._hold(play) - _HEIGHT * height

    def _hold(self, play: Combination) -> float:
        size = len(play.cards)
        if size > self._largest:
            return 1
        if play.kind in _HOLD_OF_KIND:
            return _HOLD_OF_KIND[play.kind]
        if play.kind == "single":
            heights = self._unseen_heights
            threats = len(heights) - bisect(heights, self._ranking.height[play.deciding])
        else:
            higher = self._unseen_by_rank[RANKS.index(play.deciding.rank) + 1 :]
            threats = sum([count - size + 1 for count in higher if count >= size])
        return float(_SURVIVES[play.kind] ** (threats * self._share_dealt))
