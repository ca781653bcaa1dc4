"""What a match remembers apart from its current deal, and the saved form of that."""

import re
from functools import reduce
from operator import add
from typing import NamedTuple, TypeAlias

import attrs

from cardrules.core.checks import between, flag, listed, mapping, number, optional
from cardrules.core.commitments import as_texts
from cardrules.core.errors import Error
from cardrules.core.extras import HasRounds
from cardrules.core.language import Phrase
from cardrules.core.limits import MATCH_DEALS
from cardrules.core.outcomes import Outcome, Payment
from cardrules.core.protocols import Game, Score
from cardrules.core.serialise import JsonObject, Value

Results: TypeAlias = tuple[tuple[int, ...] | None, ...]
"""The scores of some deals, and `None` for each void one."""

_SETTLING = Phrase("settles the match", "整场结算")
_LARGEST = 10**18


class Tally(NamedTuple):
    """The sum of some deals. A match keeps it, so as not to add them all up at every move."""

    totals: tuple[int, ...]
    scored: int
    dealt: int
    """How many deals there were, void ones included."""

    @classmethod
    def of(cls, results: Results, seats: int) -> "Tally":
        """The tally of these deals."""
        return reduce(Tally.after, results, cls((0,) * seats, 0, 0))

    def after(self, scores: tuple[int, ...] | None) -> "Tally":
        """The tally with one more deal, which is void if it has no scores."""
        if scores is None:
            return Tally(self.totals, self.scored, self.dealt + 1)
        return Tally(tuple(map(add, self.totals, scores)), self.scored + 1, self.dealt + 1)


@attrs.frozen(repr=False, kw_only=True)
class Progress(Value):
    """When a match ends, and how far it had come before its current deal."""

    key: str
    """The match's seed, hashed. Every deal's secret comes from it."""
    deals: int | None
    score: int | None
    rounds: int | None
    earlier: Results = ()
    """The deals before the current one."""
    earlier_rounds: int = 0
    first_prompt: int = 0
    first_event: int = 0
    player_seeds: tuple[str, ...] = ()
    void: bool = False

    def is_ended_by(self, tally: Tally, rounds: int) -> bool:
        """Whether the match is over after these deals and this many whole rounds."""
        ends = (
            (tally.scored, self.deals),
            (max(tally.totals), self.score),
            (rounds, self.rounds),
            (tally.dealt, MATCH_DEALS),
        )
        return any(end is not None and reached >= end for reached, end in ends)


def check_end(game: Game, deals: object, score: object, rounds: object) -> JsonObject:
    """Check when a match is to end. With no end given, it is the game's full number of rounds."""
    full = (game.rounds or None) if isinstance(game, HasRounds) else None
    if deals is None and score is None and rounds is None:
        if full is None:
            raise Error(f"A match of {game.name} needs an end: give deals= or score=.")
        rounds = full
    if rounds is not None and full is None:
        raise Error(f"{game.name} has no rounds: give deals= or score=.")
    count = optional(between(1, MATCH_DEALS))
    return {
        "deals": count("deals", deals),
        "score": optional(between(1, _LARGEST))("score", score),
        "rounds": count("rounds", rounds),
    }


def read(saved: object, game: Game) -> Progress:
    """The progress that `to_dict` wrote. Raises `Error` for a broken one."""
    names = [field.name for field in attrs.fields(Progress)]
    fields = mapping("match", saved, names, optional=())
    if not isinstance(fields["key"], str) or not re.fullmatch("[0-9a-f]{64}", fields["key"]):
        raise Error("The match's key must be 64 hex digits.")
    earlier = fields["earlier"]
    if not isinstance(earlier, list) or len(earlier) >= MATCH_DEALS:
        raise Error(f"The match's earlier deals must be a list of fewer than {MATCH_DEALS}.")
    return Progress(
        key=fields["key"],
        **check_end(game, fields["deals"], fields["score"], fields["rounds"]),
        earlier=tuple(None if each is None else read_scores(each, game.seats) for each in earlier),
        earlier_rounds=number("earlier_rounds", fields["earlier_rounds"], 0, len(earlier)),
        first_prompt=number("first_prompt", fields["first_prompt"], len(earlier), _LARGEST),
        first_event=number("first_event", fields["first_event"], 0, _LARGEST),
        player_seeds=as_texts(fields["player_seeds"]),
        void=flag("void", fields["void"]),
    )


def read_scores(saved: object, seats: int) -> tuple[int, ...]:
    """The scores of one deal, from JSON."""
    listing = listed("An earlier deal's scores", saved, seats)
    scores = tuple(number("A score", score, -_LARGEST, _LARGEST) for score in listing)
    if sum(scores):
        raise Error("An earlier deal's scores must sum to 0.")
    return scores


def final_outcome(totals: tuple[int, ...]) -> Outcome[Score]:
    """The result of a match that ends with these totals. The highest win."""
    winners = tuple(seat for seat, total in enumerate(totals) if 0 < total == max(totals))
    return Outcome(winners, totals, settle_up(totals), (None,) * len(totals))


def settle_up(totals: tuple[int, ...]) -> tuple[Payment, ...]:
    """A few payments between seats that give each seat its total."""
    due = list(totals)
    payments = []
    while any(due):
        payer, payee = due.index(min(due)), due.index(max(due))
        amount = min(-due[payer], due[payee])
        payments.append(Payment(payer, payee, amount, "match", _SETTLING))
        due[payer] += amount
        due[payee] -= amount
    return tuple(payments)
