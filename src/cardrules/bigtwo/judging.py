"""Which moves a hand may make. States, calculators and hints all decide here."""

from collections.abc import Iterable
from operator import attrgetter

from attrs import define

from cardrules.bigtwo import causes, messages
from cardrules.bigtwo.actions import PASS, Action, Play
from cardrules.bigtwo.cards import CARDS, FROM_RANK, Card
from cardrules.bigtwo.combinations import BOMBS, Combination, Ranking, ranking_of
from cardrules.bigtwo.rules import DEFAULT, Rules
from cardrules.core import table as core
from cardrules.core.claims import not_held
from cardrules.core.refusals import Reason, Refusal

_ACTION = attrgetter("_play")


def falls_short(play: Combination, table: Combination, rules: Rules) -> Reason | None:
    """Why `play` doesn't beat `table`, if it doesn't."""
    if play.kind == "dragon":
        if table.kind != "dragon":
            return None
    elif rules.bombs and play.kind in BOMBS and table.kind != "dragon":
        if table.kind not in BOMBS:
            return None
    elif len(play.cards) != len(table.cards):
        return messages.WRONG_SIZE
    elif rules.follow == "same_kind" and play.kind != table.kind:
        return messages.WRONG_KIND
    return None if play._strength > table._strength else messages.TOO_LOW


def is_next_on_last_card(seat: int, hand_sizes: tuple[int, ...], passed: tuple[int, ...]) -> bool:
    """Whether the very next seat holds one card, and is not locked out of the trick."""
    following = (seat + 1) % len(hand_sizes)
    return hand_sizes[following] == 1 and following not in passed


def blocking_cards(cards: Iterable[Card], single: Combination, ranking: Ranking) -> list[Card]:
    """Those that would block a last card (顶大) better than this single does."""
    return [card for card in cards if ranking.height[card] > ranking.height[single.deciding]]


@define(repr=False, unsafe_hash=True)
class Table(core.Table[Action, Card]):
    """All that bears on whether a move is allowed."""

    rules: Rules = DEFAULT
    ranking: Ranking = ranking_of(DEFAULT)
    table: Combination | None = None
    """The play to beat. At the end, the winning play."""
    must_include: Card | None = None
    next_on_last_card: bool = False

    def judge(self, seat: int, action: Action) -> Refusal | None:
        """Why this move is refused, if it is."""
        table, play = self.table, None
        if type(action) is Play:
            play = self.ranking.of_play[action.cards]
            if play is None or play._packed & ~self.hands[seat]:
                refusal = not_held(CARDS, self.hands[seat], action.cards)
                return refusal or causes.of_no_combination(action.cards)(cards=action.cards)
            if play.kind == "dragon" and play._packed != self.hands[seat]:
                return messages.NOT_A_WHOLE_HAND(cards=action.cards)
            if self.must_include is not None and self.must_include not in play.cards:
                return messages.MUST_INCLUDE_LOWEST(card=self.must_include)
            if table is not None and (reason := falls_short(play, table, self.rules)):
                return causes.of_falling_short(reason, play, table, self.rules)
        elif table is None:
            return messages.MUST_LEAD()
        if self.next_on_last_card and self._is_careless(play, "enforced"):
            return messages.MUST_PLAY_HIGHEST(card=self._highest())
        return None

    def candidates(self, seat: int) -> Iterable[Action]:
        """The plays worth trying, smaller and lower first, and then the pass."""
        hand, table, find = self.hands[seat], self.table, self.ranking.find
        rules = self.rules
        if table is None:
            plays = find(hand, 1) + find(hand, 2) + find(hand, 3)
            plays += find(hand, 5) if rules.four_cards == "none" else find(hand, 4) + find(hand, 5)
        else:
            size = len(table.cards)
            plays = find(hand if size > 3 else hand & FROM_RANK[table.deciding.rank], size)
            while plays and plays[0]._strength <= table._strength:
                plays = plays[1:]
            if rules.bombs and size < 5:
                plays += tuple([each for each in find(hand, 5) if each.kind in BOMBS])
        if rules.dragon and (whole := self.ranking.classify(hand)) and whole.kind == "dragon":
            plays += (whole,)
        if table is None:
            return map(_ACTION, plays)
        return (*map(_ACTION, plays), PASS) if plays else (PASS,)

    def default(self, seat: int) -> Action:
        """The pass, or else the lowest single, of those that are legal and make nobody liable."""
        moves = (PASS, *map(_ACTION, self.ranking.find(self.hands[seat], 1)))
        legal = (move for move in moves if self.judge(seat, move) is None)
        return next(move for move in legal if not self.risks_paying(move))

    def risks_paying(self, action: Action) -> bool:
        """Whether this legal move makes its seat pay, should the next seat go out."""
        if not self.next_on_last_card:
            return False
        play = self.ranking.of_play[action.cards]
        return self._is_careless(play, "liable")

    def _is_careless(self, play: Combination | None, under: str) -> bool:
        """Whether a play, or the pass, fails to block (顶大) `under` this `last_card` rule."""
        single = play or self.table
        if self.rules.last_card != under or single is None or single.kind != "single":
            return False
        return bool(blocking_cards(CARDS.unpack(self.hands[self.turn]), single, self.ranking))

    def _highest(self) -> Card:
        return self.ranking.sort(self.hands[self.turn])[-1]
