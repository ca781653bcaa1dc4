"""A match: driven, viewed, saved and loaded like the state of one deal."""

from collections.abc import Sequence
from typing import Generic, Self, overload

import attrs
from typing_extensions import TypeVar

from cardrules.core.commitments import Proof, as_texts, commit, mix
from cardrules.core.errors import Error, quote
from cardrules.core.events import Event, first_event
from cardrules.core.extras import EndsRounds, has_members
from cardrules.core.outcomes import Outcome
from cardrules.core.protocols import Action, Game, Score, State, View
from cardrules.core.redealing import DealtState, deal_again, is_dealt_by, replay
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed, derive, key_of, shuffled
from cardrules.core.values import UNSET
from cardrules.core.view_checking import once_void
from cardrules.match.progress import Progress, Results, Tally, check_end, final_outcome, read
from cardrules.match.validation import check_earlier_deals
from cardrules.match.view import MatchView

S_co = TypeVar("S_co", bound=DealtState, default=State, covariant=True)
A = TypeVar("A", bound=Action)
V = TypeVar("V", bound=View)
G = TypeVar("G", bound=Game)


@attrs.frozen(repr=False)
class _MatchFields(Generic[S_co]):
    """The fields of a `Match`, whose own constructor takes a game and a seed instead."""

    deal: S_co
    """The current deal, or between deals the last one. `dumps(match.deal)` is its record."""
    _progress: Progress
    _earlier: Tally


class Match(_MatchFields[S_co]):
    """Deals in a row, with seating and running totals.

    It ends after `deals` deals, when a total reaches `score`, or after `rounds` rounds, whichever
    comes first. With none of them, a game that has rounds plays a full match. The host starts each
    later deal with `next_deal`. Its prompts and event numbers rise across deals.
    """

    __slots__ = ()

    @overload
    def __init__(
        self,
        game: Game[S_co],
        seed: Seed,
        *,
        deals: int | None = None,
        score: int | None = None,
        rounds: int | None = None,
        player_seeds: Sequence[str | bytes] = (),
    ) -> None: ...
    @overload  # mypy can't infer the first where any `State` is expected, as in `dumps(Match(…))`.
    def __init__(
        self: "Match[State]",
        game: Game,
        seed: Seed,
        *,
        deals: int | None = None,
        score: int | None = None,
        rounds: int | None = None,
        player_seeds: Sequence[str | bytes] = (),
    ) -> None: ...
    def __init__(
        self: "Match[State]",
        game: Game,
        seed: Seed,
        *,
        deals: int | None = None,
        score: int | None = None,
        rounds: int | None = None,
        player_seeds: Sequence[str | bytes] = (),
    ) -> None:
        if not has_members(game, "deal", "seats"):
            raise Error(f"A match needs a game, as cardrules.game gives, not {quote(game)}.")
        progress = Progress(
            key=key_of(seed).hex(),
            player_seeds=as_texts(player_seeds),
            **check_end(game, deals, score, rounds),
        )
        _MatchFields.__init__(self, game.deal(_seed(progress)), progress, Tally.of((), game.seats))

    @staticmethod
    def restore(deal: State, saved: object) -> "Match":
        """A record's match, from its deal and its `match` key. `cardrules.loads` calls this."""
        progress = read(saved, deal.game)
        if "snapshot" in deal.dealt:
            raise Error("A deal resumed from a snapshot is never part of a match.")
        if not is_dealt_by(deal, _seed(progress)):
            raise Error("The record's cards are not the ones that its match deals.")
        check_earlier_deals(deal, progress, _seed(progress))
        if progress.void and deal.is_over:
            raise Error("The record's deal is both void and finished.")
        return _assemble(Match, deal, progress, Tally.of(progress.earlier, deal.game.seats))

    def saved(self) -> JsonObject:
        """The `match` key of its record. It gives away the deals to come, so it is for the host."""
        return self._progress.to_dict()

    def history(self) -> tuple[Self, ...]:
        """As `cardrules.history`: the match at each step of its current deal."""
        in_play = attrs.evolve(self._progress, void=False)
        steps = tuple(
            _assemble(type(self), deal, in_play, self._earlier) for deal in replay(self.deal)
        )
        return (*steps, self) if self._progress.void else steps

    @property
    def game(self: "Match[State[Action, View, G]]") -> G:
        """The game being played."""
        return self.deal.game

    @property
    def seating(self) -> tuple[int, ...]:
        """For each seat, the player drawn for it: an index into the host's own list of players."""
        return tuple(shuffled(range(self.game.seats), derive(self._progress.key, "seating")))

    @property
    def number(self) -> int:
        """The number of the current deal, from 0. Void deals have numbers too."""
        return len(self._progress.earlier)

    @property
    def deals(self) -> int | None:
        """The number of deals after which the match ends, if it has one."""
        return self._progress.deals

    @property
    def results(self) -> Results:
        """The scores of each deal that has ended, and `None` for each void one."""
        return self._progress.earlier + self._latest()

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's running total."""
        return self._tally().totals

    @property
    def is_over(self) -> bool:
        """Whether the whole match has ended."""
        return not self.to_act and self._progress.is_ended_by(self._tally(), self._rounds())

    @property
    def between_deals(self) -> bool:
        """Whether the match is waiting for the host to call `next_deal`."""
        return not self.to_act and not self.is_over

    @property
    def outcome(self) -> Outcome[Score] | None:
        """The result of the match, or `None` until its end. The highest totals win."""
        return final_outcome(self.totals) if self.is_over else None

    def next_deal(self, player_seeds: Sequence[str | bytes] = ()) -> Self:
        """Start the next deal. After a void deal, it opens in the same way as that one did."""
        if not self.between_deals:
            why = "the match is over" if self.is_over else "this one is still being played"
            raise Error(f"There is no next deal: {why}.")
        progress = attrs.evolve(
            self._progress,
            earlier=self.results,
            earlier_rounds=self._rounds(),
            first_prompt=self.prompt + 1,
            first_event=self._progress.first_event + len(self.deal.events(None)),
            player_seeds=as_texts(player_seeds),
            void=False,
        )
        seed, last = _seed(progress), self.deal
        deal = deal_again(last, seed) if self._progress.void else last.game.deal(seed, after=last)
        return _assemble(type(self), deal, progress, self._tally())

    def void(self) -> Self:
        """Stop the current deal. Nobody pays for it, and it doesn't count towards `deals`."""
        if not self.to_act:
            raise Error("There is no deal in play to void.")
        return _assemble(
            type(self), self.deal, attrs.evolve(self._progress, void=True), self._earlier
        )

    @property
    def commitment(self) -> str:
        """The commitment to the current deal's shuffle. Safe to publish."""
        return commit(_secret(self._progress, self.number))

    @property
    def next_commitment(self) -> str:
        """The next deal's commitment. Publish it before taking the players' seeds."""
        return commit(_secret(self._progress, self.number + 1))

    def proof(self) -> Proof:
        """The proof of the shuffle of the deal that has just ended. It shows no other deal."""
        if self.to_act:
            raise Error("The proof shows every card, so it must wait for the end of the deal.")
        return Proof(
            self.commitment, _secret(self._progress, self.number), self._progress.player_seeds
        )

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats still to answer. Empty between deals. For the host's eyes only."""
        return () if self._progress.void else self.deal.to_act

    @property
    def prompt(self) -> int:
        """The number of the open decision. It rises across deals, and when one is voided."""
        return self._progress.first_prompt + self.deal.prompt + self._progress.void

    @property
    def steps(self: "Match[State[A]]") -> tuple[tuple[int, A], ...]:
        """The steps of the current deal. For the host's eyes only."""
        return self.deal.steps

    @property
    def dealt(self) -> JsonObject:
        """The keywords that give the current deal. For the host's eyes only."""
        return self.deal.dealt

    def legal_actions(self: "Match[State[A]]", seat: int) -> tuple[A, ...]:
        """Every legal action once. Empty for a seat that isn't asked."""
        return self.deal.legal_actions(seat) if self.to_act else ()

    def default_action(self: "Match[State[A]]", seat: int) -> A:
        """What to play for an asked seat that ran out of time."""
        if not self.to_act:
            raise Error("No deal is in play, so no seat has a default action.")
        return self.deal.default_action(seat)

    def expire(self) -> Self:
        """The match once every seat still asked has played its default."""
        return (
            _assemble(type(self), self.deal.expire(), self._progress, self._earlier)
            if self.to_act
            else self
        )

    def check(self, seat: int, action: Action | str, *, prompt: object = UNSET) -> Refusal | None:
        """Why this move is refused, or `None`. Between deals the code is `game_over`."""
        refusal = self.deal.check(seat, action, **self._in_deal(prompt))
        return once_void(refusal) if self._progress.void else refusal

    def apply(self, seat: int, action: Action | str, *, prompt: object = UNSET) -> Self:
        """The match after this move. Raises `IllegalAction` for a move that `check` refuses."""
        if self._progress.void and (refusal := self.check(seat, action)):
            raise IllegalAction(refusal)
        deal = self.deal.apply(seat, action, **self._in_deal(prompt))
        return _assemble(type(self), deal, self._progress, self._earlier)

    def view(self: "Match[State[A, V]]", seat: int | None) -> MatchView[A, V]:
        """What that seat may know. `None` is a spectator."""
        view = self.deal.view(seat)
        # `V` is a `View[A]`, but the bound of a type variable can't say so.
        listed: tuple[A, ...] = view.legal_actions  # type: ignore[assignment]
        legal = () if self._progress.void else listed
        # The `View` protocol asks for an attrs class in words, which a checker can't read.
        shown = attrs.evolve(view, prompt=self.prompt, legal_actions=legal)  # type: ignore[misc]
        return MatchView(
            seat=seat,
            prompt=self.prompt,
            hand=view.hand,
            legal_actions=legal,
            outcome=self.outcome,
            deal=shown,
            number=self.number,
            deals=self.deals,
            seating=self.seating,
            results=self.results,
            totals=self.totals,
            between_deals=self.between_deals,
            commitment=self.commitment,
            next_commitment=self.next_commitment,
        )

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[object], ...]:
        """The current deal's events from number `since` on. Their numbers rise across deals."""
        first = self._progress.first_event
        events = self.deal.events(seat, max(first_event(since) - first, 0))
        return tuple(attrs.evolve(event, number=first + event.number) for event in events)

    def _latest(self) -> Results:
        """The result of the current deal, once it has one."""
        if (outcome := self.deal.outcome) is not None:
            return (outcome.scores,)
        return (None,) if self._progress.void else ()

    def _tally(self) -> Tally:
        latest = self._latest()
        return self._earlier.after(*latest) if latest else self._earlier

    def _rounds(self) -> int:
        ends_round = isinstance(self.deal, EndsRounds) and self.deal.ends_round
        return self._progress.earlier_rounds + bool(ends_round)

    def _in_deal(self, prompt: object) -> dict[str, object]:
        """A client's prompt, counted from the start of this deal. An old one may be below 0."""
        if prompt is UNSET:
            return {}
        return {"prompt": prompt - self._progress.first_prompt if type(prompt) is int else None}

    def __repr__(self) -> str:
        return f"<{self.game.name} match, deal {self.number}, prompt {self.prompt}>"


M = TypeVar("M", bound=Match)


def _assemble(kind: type[M], deal: State, progress: Progress, earlier: Tally) -> M:
    """A match from its parts. `Match(…)` would deal a first deal."""
    match = object.__new__(kind)
    _MatchFields.__init__(match, deal, progress, earlier)
    return match


def _secret(progress: Progress, number: int) -> str:
    return derive(progress.key, f"deal:{number}").hex()


def _seed(progress: Progress) -> bytes:
    return mix(_secret(progress, len(progress.earlier)), progress.player_seeds)
