"""How a deal of Big Two moves on: turns, tricks and the end."""

from attrs import field, frozen

from cardrules.bigtwo import scoring
from cardrules.bigtwo.actions import Action, Pass
from cardrules.bigtwo.cards import Card
from cardrules.bigtwo.combinations import Combination, Ranking, ranking_of
from cardrules.bigtwo.judging import Turn
from cardrules.bigtwo.messages import JOURNAL
from cardrules.bigtwo.rules import Rules
from cardrules.bigtwo.scoring import Score
from cardrules.core.cards import Packed
from cardrules.core.events import Log
from cardrules.core.outcomes import Outcome
from cardrules.core.refusals import Refusal
from cardrules.core.values import evolve, put


@frozen(slots=False, repr=False)
class Position:
    """The whole table at one turn, hidden cards and all."""

    rules: Rules
    ranking: Ranking = field(eq=False)
    hands: tuple[Packed, ...]
    asked: tuple[int, ...]
    log: Log
    must_include: Card | None
    table: Combination | None = None
    table_seat: int | None = None
    passed: tuple[int, ...] = ()
    """The seats that are skipped: those that passed since the last play, or in all this trick."""
    at_risk: int | None = None
    """The seat whose last move was careless. It pays if this move goes out."""
    outcome: Outcome[Score] | None = None

    def legal(self, seat: int) -> tuple[Action, ...]:
        """Every action that `judge` allows."""
        return self._turn(seat).legal()

    def judge(self, seat: int, action: Action) -> Refusal | None:
        """Why the seat may not do this, if it may not."""
        return self._turn(seat).judge(action)

    def default(self, seat: int) -> Action:
        """What the seat does when its time runs out."""
        return self._turn(seat).default()

    def advance(self, answers: tuple[Action, ...]) -> "Position":
        """The position after a legal move."""
        (seat,), (action,) = self.asked, answers
        if isinstance(action, Pass):
            return self._pass(seat)
        cards = action._packed or 0
        play = self.ranking.classify(cards)
        hands = put(self.hands, seat, self.hands[seat] - cards)
        passed = self.passed if self.rules.pass_locks else ()
        played = evolve(
            self,
            hands=hands,
            asked=(self._after(seat, passed),),
            log=self.log + JOURNAL.entry("play", seat, action.cards),
            must_include=None,
            table=play,
            table_seat=seat,
            passed=passed,
            at_risk=self._at_risk(seat, play),
        )
        if hands[seat]:
            return played
        return evolve(
            played,
            asked=(),
            log=played.log + JOURNAL.entry("win", seat) + JOURNAL.entry("end"),
            outcome=scoring.outcome(hands, play, self.at_risk, self.rules),
        )

    def _pass(self, seat: int) -> "Position":
        passed = (*self.passed, seat)
        following = self._after(seat, passed)
        log = self.log + JOURNAL.entry("pass", seat)
        at_risk = self._at_risk(seat, None)
        if following != self.table_seat:
            return evolve(self, asked=(following,), log=log, passed=passed, at_risk=at_risk)
        return evolve(
            self,
            asked=(following,),
            log=log + JOURNAL.entry("trick", following),
            table=None,
            table_seat=None,
            passed=(),
            at_risk=at_risk,
        )

    def _after(self, seat: int, skipped: tuple[int, ...]) -> int:
        seat = (seat + 1) % self.rules.seats
        return self._after(seat, skipped) if seat in skipped else seat

    def _at_risk(self, seat: int, play: Combination | None) -> int | None:
        return seat if self._turn(seat).risks_paying(play) else None

    def _turn(self, seat: int) -> Turn:
        following = (seat + 1) % self.rules.seats
        on_last_card = self.hands[following].bit_count() == 1 and following not in self.passed
        hand = self.hands[seat]
        return Turn(self.rules, self.ranking, hand, self.table, self.must_include, on_last_card)


def opening(rules: Rules, hands: list[list[Card]], leader: int | None) -> Position:
    """The first turn. With no leader, the lowest card dealt must open."""
    ranking = ranking_of(rules)
    packed = tuple([sum([card.unit for card in hand]) for hand in hands])
    lowest = None
    if leader is None:
        lowest = ranking.sort(sum(packed))[0]
        leader = next(seat for seat, hand in enumerate(hands) if lowest in hand)
    return Position(rules, ranking, packed, (leader,), JOURNAL.dealing(hands), lowest)
