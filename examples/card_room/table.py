"""One table, as a frozen value: who sits where, the match, and the clock. It does no I/O."""

import json
from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import Self, TypeVar

from attrs import asdict, evolve, frozen

import cardrules
from cardrules import Match
from cardrules.bots import basic

T = TypeVar("T")

_AWAY = 2
"""A person who lets the clock run out this many times in a row is taken to be away."""


@frozen
class Pace:
    """The longest that a person, and that a bot, takes over a decision."""

    turn_seconds: float = 30
    bot_seconds: float = 1.2


@frozen(kw_only=True, repr=False)
class Table:
    """Each method gives the next table, as `Match.apply` gives the next match."""

    match: Match
    seed: str
    locks: tuple[str, ...]
    """The hash of each seat's token."""
    names: tuple[str | None, ...]
    """`None` where nobody has sat down, and so a bot plays."""
    seeds: tuple[str | None, ...]
    """What each person who is ready for the next deal adds to its shuffle."""
    missed: tuple[int, ...]
    """How many times in a row each seat has let the clock run out."""
    started: bool = False
    since: float | None = None
    """When the clock started, if it is running."""
    preset: str | None = None
    """The preset that the host chose. A game keeps only its options."""

    @classmethod
    def new(
        cls,
        game: cardrules.Game,
        deals: int,
        seed: str,
        tokens: list[str],
        preset: str | None = None,
    ) -> Self:
        """An empty table. Its match shows only its commitment until the players are ready."""
        nobody = (None,) * game.seats
        return cls(
            match=Match(game, seed, deals=deals),
            seed=seed,
            locks=tuple(map(_lock, tokens)),
            names=nobody,
            seeds=nobody,
            missed=(0,) * game.seats,
            preset=preset,
        )

    def seat_of(self, token: str) -> int | None:
        """The seat that this token opens, if any."""
        lock = _lock(token)
        return self.locks.index(lock) if lock in self.locks else None

    @property
    def waiting(self) -> bool:
        """Whether a deal is to come, once the players are ready."""
        return not self.started or self.match.between_deals

    @property
    def bots(self) -> list[int]:
        """The seats that a bot plays: the empty ones, and those of people who are away."""
        return [s for s, name in enumerate(self.names) if not name or self.missed[s] >= _AWAY]

    def sit(self, seat: int, name: str) -> Self:
        """A person takes the seat, or takes it back, from its bot."""
        return evolve(self._heard(seat), names=_put(self.names, seat, name))

    def ready(self, seat: int, seed: str, now: float) -> Self:
        """The first person to be ready starts the clock, and the last starts the deal."""
        if not self.waiting or not self.names[seat] or self.seeds[seat]:
            return self
        seeds = _put(self.seeds, seat, seed)
        table = evolve(self._heard(seat), seeds=seeds, since=self.since or now)
        return table if table._unready() else table._deal(now)

    def move(self, seat: int, action: str, prompt: object, now: float) -> Self:
        """Play a client's move. Raises `cardrules.IllegalAction` if it is refused."""
        return self._heard(seat)._with(self.match.apply(seat, action, prompt=prompt), now)

    def due(self, pace: Pace) -> float | None:
        """When `tick` next has something to do. For the host's eyes only."""
        if self.since is None:
            return None
        if not self._bots_asked():
            return self.since + pace.turn_seconds
        # The chance in a bot's pause drowns the milliseconds that it spends weighing a claim.
        share = Random(f"{self.seed} {self.match.prompt}").uniform(0.5, 1)
        return self.since + pace.bot_seconds * share

    def tick(self, pace: Pace, now: float) -> Self:
        """Let the bots answer, or time the people out.

        A person who can only pass is waited for like any other, and a bot's pause doesn't depend
        on its hand. Otherwise a slow claim would tell the table that someone can claim.
        """
        due = self.due(pace)
        if due is None or now < due:
            return self
        if self.waiting:
            return self._missed_by(self._unready(), times=_AWAY)._deal(now)
        match = self.match
        if not (asked := self._bots_asked()):
            return self._missed_by(match.to_act)._with(match.expire(), now)
        for seat in asked:
            match = match.apply(seat, basic(match.view(seat)))
        return self._with(match, now)

    def rewind(self, now: float) -> Self:
        """Start a running clock again."""
        return self if self.since is None else evolve(self, since=now)

    def record(self) -> str | None:
        """The record of the deal that has just ended, with the proof of its shuffle."""
        if not self.match.deal.is_over:
            return None
        meta = {"names": self.names, "proof": self.match.proof().to_dict()}
        return json.dumps(json.loads(cardrules.dumps(self.match.deal)) | {"meta": meta})

    def dumps(self) -> str:
        """The table as JSON. It shows every card."""
        return json.dumps(asdict(self, recurse=False) | {"match": cardrules.dumps(self.match)})

    @classmethod
    def loads(cls, text: str) -> Self:
        """The table that `dumps` wrote, in this release or an earlier one."""
        saved = json.loads(text)
        saved.setdefault("missed", [0] * len(saved["names"]))
        tuples = {name: tuple(saved[name]) for name in ("locks", "names", "seeds", "missed")}
        return cls(**saved | tuples | {"match": cardrules.loads(saved["match"])})

    def _bots_asked(self) -> list[int]:
        return [] if self.waiting else [seat for seat in self.match.to_act if seat in self.bots]

    def _unready(self) -> list[int]:
        return [seat for seat, seed in enumerate(self.seeds) if not seed and seat not in self.bots]

    def _heard(self, seat: int) -> Self:
        return evolve(self, missed=_put(self.missed, seat, 0))

    def _missed_by(self, seats: Sequence[int], times: int = 1) -> Self:
        missed = (count + times * (seat in seats) for seat, count in enumerate(self.missed))
        return evolve(self, missed=tuple(missed))

    def _deal(self, now: float) -> Self:
        seeds = [seed for seed in self.seeds if seed]
        if self.started:
            match = self.match.next_deal(seeds)
        else:
            match = Match(self.match.game, self.seed, deals=self.match.deals, player_seeds=seeds)
        return evolve(self, match=match, started=True, seeds=(None,) * len(self.seeds), since=now)

    def _with(self, match: Match, now: float) -> Self:
        """The clock belongs to the prompt: restarting it at each answer would show the answers."""
        since = self.since if match.prompt == self.match.prompt else now
        return evolve(self, match=match, since=since if match.to_act else None)


def _lock(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _put(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])
