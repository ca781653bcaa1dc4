"""How a deal of Big Two moves on: turns, tricks and the end."""

from itertools import chain
from typing import NamedTuple

from cardrules.bigtwo import scoring
from cardrules.bigtwo.actions import Action
from cardrules.bigtwo.cards import Card
from cardrules.bigtwo.combinations import ranking_of
from cardrules.bigtwo.judging import Turn
from cardrules.bigtwo.messages import JOURNAL
from cardrules.bigtwo.rules import Rules
from cardrules.bigtwo.scoring import Score
from cardrules.core.cards import Packed, together
from cardrules.core.events import Log
from cardrules.core.outcomes import Outcome
from cardrules.core.refusals import Refusal
from cardrules.core.values import put, quickly


class Position(NamedTuple):
    """The whole table at one turn, hidden cards and all."""

    hands: tuple[Packed, ...]
    asked: tuple[int, ...]
    log: Log
    turn: Turn
    """What the asked seat faces. At the end, its `table` is the winning play."""
    table_seat: int | None = None
    passed: tuple[int, ...] = ()
    """The seats that are skipped: those that passed since the last play, or in all this trick."""
    at_risk: int | None = None
    """The seat whose last move was careless. It pays if this move goes out."""
    outcome: Outcome[Score] | None = None

    def legal(self, seat: int) -> tuple[Action, ...]:
        """Every action that `judge` allows."""
        return self.turn.legal()

    def judge(self, seat: int, action: Action) -> Refusal | None:
        """Why the seat may not do this, if it may not."""
        return self.turn.judge(action)

    def default(self, seat: int) -> Action:
        """What the seat does when its time runs out."""
        return self.turn.default()

    def advance(self, answers: tuple[Action, ...]) -> "Position":
        """The position after a legal move."""
        hands, (seat,), log, turn, table_seat, passed, _, _ = self
        rules, ranking, hand, table, _, was_last = turn
        (action,) = answers
        log += JOURNAL.entry(action.kind, seat, action.cards)
        play = None
        if cards := action._packed:
            table = play = ranking.classify(cards)
            hands, table_seat = put(hands, seat, hand - cards), seat
            passed = passed if rules.pass_locks else ()
        else:
            passed += (seat,)
        if not hands[seat]:
            log += JOURNAL.entry("win", seat) + JOURNAL.entry("end")
            outcome = scoring.outcome(hands, play, self.at_risk, rules)
            last = turn._replace(table=play)
            return Position(hands, (), log, last, seat, passed, outcome=outcome)
        at_risk = seat if was_last and turn.risks_paying(play) else None
        seat = (seat + 1) % len(hands)
        while seat in passed:
            seat = (seat + 1) % len(hands)
        if seat == table_seat:
            log += JOURNAL.entry("trick", seat)
            table, table_seat, passed = None, None, ()
        is_last = _on_last_card(hands, seat, passed)
        turn = quickly(Turn, (rules, ranking, hands[seat], table, None, is_last))
        return quickly(Position, (hands, (seat,), log, turn, table_seat, passed, at_risk, None))

    def __repr__(self) -> str:
        return "<Position>"  # No hidden card may reach a log or a traceback.


def _on_last_card(hands: tuple[Packed, ...], seat: int, passed: tuple[int, ...]) -> bool:
    """Whether the very next seat holds one card, and is not locked out of the trick."""
    following = (seat + 1) % len(hands)
    return hands[following].bit_count() == 1 and following not in passed


def opening(rules: Rules, hands: list[list[Card]], leader: int | None) -> Position:
    """The first turn. With no leader, the lowest card dealt must open."""
    ranking = ranking_of(rules)
    packed = tuple(map(together, hands))
    lowest = None
    if leader is None:
        lowest = min(chain(*hands), key=ranking.height.__getitem__)
        leader = next(seat for seat, hand in enumerate(hands) if lowest in hand)
    # If the next seat is dealt one card, so is this one, and it can't be careless.
    turn = Turn(rules, ranking, packed[leader], None, lowest, next_on_last_card=False)
    return Position(packed, (leader,), JOURNAL.dealing(hands), turn)
