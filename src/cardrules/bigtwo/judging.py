"""Which moves a hand may make. States and calculators both decide here."""

from operator import attrgetter
from typing import NamedTuple

from cardrules.bigtwo import messages
from cardrules.bigtwo.actions import PASS, Action
from cardrules.bigtwo.cards import DECK, FROM_RANK, Card
from cardrules.bigtwo.combinations import BOMBS, Combination, Ranking
from cardrules.bigtwo.rules import Rules
from cardrules.core.cards import Packed
from cardrules.core.refusals import NOT_HELD, Reason, Refusal

_ACTION = attrgetter("_play")
_ONLY_PASS = (PASS,)


def falls_short(play: Combination, table: Combination, rules: Rules) -> Reason | None:
    """Why `play` doesn't beat `table`, if it doesn't."""
    if rules.bombs and play.kind in BOMBS:
        if table.kind not in BOMBS:
            return None
    elif len(play.cards) != len(table.cards):
        return messages.WRONG_SIZE
    elif rules.follow == "same_kind" and play.kind != table.kind:
        return messages.WRONG_KIND
    return None if play._strength > table._strength else messages.TOO_LOW


class Turn(NamedTuple):
    """All that bears on one seat's move."""

    rules: Rules
    ranking: Ranking
    hand: Packed
    table: Combination | None
    must_include: Card | None
    next_on_last_card: bool

    def judge(self, action: Action) -> Refusal | None:
        """Why this move is refused, if it is."""
        play = None
        if cards := action._packed:
            if cards & self.hand != cards:
                return NOT_HELD(cards=DECK.unpack(cards & ~self.hand))
            play = self.ranking.classify(cards)
            if play is None:
                return messages.NOT_A_COMBINATION(cards=action.cards)
        elif self.table is None:
            return messages.MUST_LEAD()
        reason = self._objection(play)
        return None if reason is None else self._explain(reason, play)

    def legal(self) -> tuple[Action, ...]:
        """The plays that are allowed, smaller and lower first, and then the pass."""
        rules, ranking, hand, table, must_include, next_on_last_card = self
        is_free = must_include is None and not next_on_last_card
        find = ranking.find
        if table is None:
            plays = find(hand, 1) + find(hand, 2) + find(hand, 3) + find(hand, 5)
            if is_free:  # Nothing is left to object to.
                return tuple(map(_ACTION, plays))
        elif (size := len(table.cards)) == 5:
            plays = find(hand, 5)
        else:
            plays = find(hand & FROM_RANK[table.deciding.rank], size)
            if rules.bombs:
                plays += find(hand, 5)
            elif is_free:  # Once one of them beats the table, so do the rest.
                while plays and falls_short(plays[0], table, rules):
                    plays = plays[1:]
                return (*map(_ACTION, plays), PASS) if plays else _ONLY_PASS
        objection = self._objection
        legal: list[Action] = [play._play for play in plays if objection(play) is None]
        if table is not None and objection(None) is None:
            legal.append(PASS)
        return tuple(legal)

    def default(self) -> Action:
        """The pass, or else the lowest single, of those that are legal and make nobody liable."""
        singles = self.ranking.find(self.hand, 1)
        moves = singles if self.table is None else (None, *singles)
        play = next(
            play for play in moves if not self._objection(play) and not self.risks_paying(play)
        )
        return play._play if play else PASS

    def risks_paying(self, play: Combination | None) -> bool:
        """Whether this play (`None` is the pass) makes the seat pay if the next one goes out."""
        return self.rules.last_card == "liable" and self._is_careless(play)

    def _objection(self, play: Combination | None) -> Reason | None:
        if play is not None:
            if self.must_include is not None and self.must_include not in play.cards:
                return messages.MUST_INCLUDE_LOWEST
            if self.table is not None and (reason := falls_short(play, self.table, self.rules)):
                return reason
        if self.rules.last_card == "enforced" and self._is_careless(play):
            return messages.MUST_PLAY_HIGHEST
        return None

    def _is_careless(self, play: Combination | None) -> bool:
        """Whether the move fails to block (顶大) a next seat that is on its last card."""
        if not self.next_on_last_card:
            return False
        single = play or self.table
        if single is None or single.kind != "single":
            return False
        height = self.ranking.height
        return height[self._highest()] > height[single.deciding]

    def _highest(self) -> Card:
        return self.ranking.sort(self.hand)[-1]

    def _explain(self, reason: Reason, play: Combination | None) -> Refusal:
        if reason is messages.MUST_PLAY_HIGHEST:
            return reason(card=self._highest())
        if reason is messages.MUST_INCLUDE_LOWEST or self.table is None:
            return reason(card=self.must_include)
        return reason(play=play, table=self.table, size=len(self.table.cards))
