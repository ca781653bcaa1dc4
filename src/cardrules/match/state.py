"""A match: driven, viewed, saved and loaded like the state of one deal."""

from collections.abc import Sequence
from typing import Any, Self

import attrs

from cardrules.core.commitments import Proof, as_texts, commit, deal_again, is_dealt_by, mix
from cardrules.core.errors import Error, quote
from cardrules.core.events import Event, first_event
from cardrules.core.outcomes import Outcome
from cardrules.core.protocols import Action, Game, Score, State
from cardrules.core.refusals import GAME_OVER, IllegalAction, Refusal
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed, derive, key_of, shuffled
from cardrules.core.values import UNSET
from cardrules.match.ledger import Ledger, Results, Tally, check_terms, read, settle_up
from cardrules.match.past import check_past
from cardrules.match.view import MatchView


@attrs.frozen(init=False, repr=False)
class Match:
    """Deals in a row, with seating and running totals.

    It ends after `deals` deals, when a total reaches `score`, or after `rounds` rounds, whichever
    comes first. With none of them, a game that has rounds plays a full match. The host starts each
    later deal with `next_deal`. Its prompts and event numbers rise across deals.
    """

    deal: State
    """The current deal, or between deals the last one. `dumps(match.deal)` is its record."""
    _ledger: Ledger
    _earlier: Tally

    def __init__(
        self,
        game: Game,
        seed: Seed,
        *,
        deals: int | None = None,
        score: int | None = None,
        rounds: int | None = None,
        player_seeds: Sequence[str | bytes] = (),
    ) -> None:
        if isinstance(game, type) or not hasattr(game, "deal") or not hasattr(game, "seats"):
            raise Error(f"A match needs a game, as cardrules.game gives, not {quote(game)}.")
        ledger = Ledger(
            key=key_of(seed).hex(),
            player_seeds=as_texts(player_seeds),
            **check_terms(game, deals, score, rounds),
        )
        self.__attrs_init__(game.deal(_seed(ledger)), ledger, Tally.of((), game.seats))

    @classmethod
    def _restore(cls, deal: State, saved: object) -> Self:
        ledger = read(saved, deal.game)
        if "snapshot" in deal.dealt:
            raise Error("A deal resumed from a snapshot is never part of a match.")
        if not is_dealt_by(deal, _seed(ledger)):
            raise Error("The record's cards are not the ones that its match deals.")
        check_past(deal, ledger, _seed(ledger))
        if ledger.void and deal.is_over:
            raise Error("The record's deal is both void and finished.")
        return cls._of(deal, ledger, Tally.of(ledger.earlier, deal.game.seats))

    @classmethod
    def _of(cls, deal: State, ledger: Ledger, earlier: Tally) -> Self:
        match = object.__new__(cls)
        match.__attrs_init__(deal, ledger, earlier)
        return match

    @property
    def game(self) -> Game:
        """The game being played."""
        return self.deal.game

    @property
    def seating(self) -> tuple[int, ...]:
        """For each seat, the player drawn for it: an index into the host's own list of players."""
        return tuple(shuffled(range(self.game.seats), derive(self._ledger.key, "seating")))

    @property
    def number(self) -> int:
        """The number of the current deal, from 0. Void deals have numbers too."""
        return len(self._ledger.earlier)

    @property
    def deals(self) -> int | None:
        """The number of deals after which the match ends, if it has one."""
        return self._ledger.deals

    @property
    def results(self) -> Results:
        """The scores of each deal that has ended, and `None` for each void one."""
        return self._ledger.earlier + self._latest()

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's running total."""
        return self._tally().totals

    @property
    def is_over(self) -> bool:
        """Whether the whole match has ended."""
        return not self.to_act and self._ledger.is_ended_by(self._tally(), self._rounds())

    @property
    def between_deals(self) -> bool:
        """Whether the match is waiting for the host to call `next_deal`."""
        return not self.to_act and not self.is_over

    @property
    def outcome(self) -> Outcome[Score] | None:
        """The result of the match, or `None` until its end. The highest totals win."""
        if not self.is_over:
            return None
        totals = self.totals
        winners = tuple(seat for seat, total in enumerate(totals) if 0 < total == max(totals))
        return Outcome(winners, totals, settle_up(totals), (None,) * len(totals))

    def next_deal(self, player_seeds: Sequence[str | bytes] = ()) -> Self:
        """Start the next deal. After a void deal, it opens in the same way as that one did."""
        if not self.between_deals:
            why = "the match is over" if self.is_over else "this one is still being played"
            raise Error(f"There is no next deal: {why}.")
        ledger = attrs.evolve(
            self._ledger,
            earlier=self.results,
            earlier_rounds=self._rounds(),
            first_prompt=self.prompt + 1,
            first_event=self._ledger.first_event + len(self.deal.events(None)),
            player_seeds=as_texts(player_seeds),
            void=False,
        )
        seed, last = _seed(ledger), self.deal
        deal = deal_again(last, seed) if self._ledger.void else self.game.deal(seed, after=last)
        return self._of(deal, ledger, self._tally())

    def void(self) -> Self:
        """Stop the current deal. Nobody pays for it, and it doesn't count towards `deals`."""
        if not self.to_act:
            raise Error("There is no deal in play to void.")
        return self._of(self.deal, attrs.evolve(self._ledger, void=True), self._earlier)

    @property
    def commitment(self) -> str:
        """The commitment to the current deal's shuffle. Safe to publish."""
        return commit(_secret(self._ledger, self.number))

    @property
    def next_commitment(self) -> str:
        """The next deal's commitment. Publish it before taking the players' seeds."""
        return commit(_secret(self._ledger, self.number + 1))

    def proof(self) -> Proof:
        """The proof of the shuffle of the deal that has just ended. It tells of no other deal."""
        if self.to_act:
            raise Error("The proof shows every card, so it must wait for the end of the deal.")
        return Proof(self.commitment, _secret(self._ledger, self.number), self._ledger.player_seeds)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats still to answer. Empty between deals. For the host's eyes only."""
        return () if self._ledger.void else self.deal.to_act

    @property
    def prompt(self) -> int:
        """The number of the open decision. It rises across deals, and when one is voided."""
        return self._ledger.first_prompt + self.deal.prompt + self._ledger.void

    @property
    def steps(self) -> tuple[tuple[int, Any], ...]:
        """The steps of the current deal. For the host's eyes only."""
        return self.deal.steps

    @property
    def dealt(self) -> JsonObject:
        """The keywords that give the current deal. For the host's eyes only."""
        return self.deal.dealt

    def legal_actions(self, seat: int) -> tuple[Any, ...]:
        """Every legal action once. Empty for a seat that isn't asked."""
        return self.deal.legal_actions(seat) if self.to_act else ()

    def default_action(self, seat: int) -> Any:
        """What to play for an asked seat that ran out of time."""
        if not self.to_act:
            raise Error("No deal is in play, so no seat has a default action.")
        return self.deal.default_action(seat)

    def expire(self) -> Self:
        """The match once every seat still asked has played its default."""
        return self._with(self.deal.expire()) if self.to_act else self

    def check(self, seat: int, action: Action | str, *, prompt: object = UNSET) -> Refusal | None:
        """Why this move is refused, or `None`. Between deals the code is `game_over`."""
        refusal = self.deal.check(seat, action, **self._in_deal(prompt))
        if self._ledger.void and not (refusal and refusal.code in ("unknown_seat", "unreadable")):
            return GAME_OVER()
        return refusal

    def apply(self, seat: int, action: Action | str, *, prompt: object = UNSET) -> Self:
        """The match after this move. Raises `IllegalAction` for a move that `check` refuses."""
        if self._ledger.void and (refusal := self.check(seat, action)):
            raise IllegalAction(refusal)
        return self._with(self.deal.apply(seat, action, **self._in_deal(prompt)))

    def view(self, seat: int | None) -> MatchView:
        """What that seat may know. `None` is a spectator."""
        view: Any = self.deal.view(seat)
        legal = view.legal_actions if self.to_act else ()
        return MatchView(
            seat=seat,
            prompt=self.prompt,
            hand=view.hand,
            legal_actions=legal,
            outcome=self.outcome,
            deal=attrs.evolve(view, prompt=self.prompt, legal_actions=legal),
            number=self.number,
            deals=self.deals,
            seating=self.seating,
            results=self.results,
            totals=self.totals,
            between_deals=self.between_deals,
            commitment=self.commitment,
            next_commitment=self.next_commitment,
        )

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[Any], ...]:
        """The current deal's events from number `since` on. Their numbers rise across deals."""
        first = self._ledger.first_event
        events = self.deal.events(seat, max(first_event(since) - first, 0))
        return tuple(attrs.evolve(event, number=first + event.number) for event in events)

    def _with(self, deal: State) -> Self:
        return self._of(deal, self._ledger, self._earlier)

    def _latest(self) -> Results:
        """The result of the current deal, once it has one."""
        if (outcome := self.deal.outcome) is not None:
            return (outcome.scores,)
        return (None,) if self._ledger.void else ()

    def _tally(self) -> Tally:
        latest = self._latest()
        return self._earlier.after(*latest) if latest else self._earlier

    def _rounds(self) -> int:
        return self._ledger.earlier_rounds + bool(getattr(self.deal, "ends_round", False))

    def _in_deal(self, prompt: object) -> dict[str, object]:
        """A client's prompt as the current deal counts them. An earlier deal's goes below 0."""
        if prompt is UNSET:
            return {}
        return {"prompt": prompt - self._ledger.first_prompt if type(prompt) is int else None}

    def __repr__(self) -> str:
        return f"<{self.game.name} match, deal {self.number}, prompt {self.prompt}>"


def _secret(ledger: Ledger, number: int) -> str:
    return derive(ledger.key, f"deal:{number}").hex()


def _seed(ledger: Ledger) -> bytes:
    return mix(_secret(ledger, len(ledger.earlier)), ledger.player_seeds)
