"""One table, as a frozen value: who sits where, the match, and the clock. It does no I/O."""

import json
from hashlib import sha256
from random import Random
from typing import Self, TypeVar

from attrs import asdict, evolve, frozen

import cardrules
from cardrules import Match, bots

T = TypeVar("T")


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
    started: bool = False
    since: float | None = None
    """When the clock started, if it is running."""

    @classmethod
    def new(cls, game: cardrules.Game, deals: int, seed: str, tokens: list[str]) -> Self:
        """An empty table. Its match shows only its commitment until the players are ready."""
        nobody = (None,) * game.seats
        match = Match(game, seed, deals=deals)
        locks = tuple(map(_lock, tokens))
        return cls(match=match, seed=seed, locks=locks, names=nobody, seeds=nobody)

    def seat_of(self, token: str) -> int | None:
        """The seat that this token opens, if any."""
        lock = _lock(token)
        return self.locks.index(lock) if lock in self.locks else None

    @property
    def waiting(self) -> bool:
        """Whether a deal is to come, once the players are ready."""
        return not self.started or self.match.between_deals

    def sit(self, seat: int, name: str) -> Self:
        """A person takes the seat, from its bot if play has begun."""
        return evolve(self, names=_put(self.names, seat, name))

    def ready(self, seat: int, seed: str, now: float) -> Self:
        """The first person to be ready starts the clock, and the last starts the deal."""
        if not self.waiting or not self.names[seat] or self.seeds[seat]:
            return self
        table = evolve(self, seeds=_put(self.seeds, seat, seed), since=self.since or now)
        if all(given for name, given in zip(table.names, table.seeds, strict=True) if name):
            return table._deal(now)
        return table

    def move(self, seat: int, action: str, prompt: object, now: float) -> Self:
        """Play a client's move. Raises `cardrules.IllegalAction` if it is refused."""
        return self._with(self.match.apply(seat, action, prompt=prompt), now)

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
            return self._deal(now)
        match = self.match
        for seat in (asked := self._bots_asked()):
            match = match.apply(seat, bots.basic(match.view(seat)))
        return self._with(match if asked else match.expire(), now)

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
        """The table that `dumps` wrote."""
        saved = json.loads(text)
        tuples = {name: tuple(saved[name]) for name in ("locks", "names", "seeds")}
        return cls(**saved | tuples | {"match": cardrules.loads(saved["match"])})

    def _bots_asked(self) -> list[int]:
        return [] if self.waiting else [seat for seat in self.match.to_act if not self.names[seat]]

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
