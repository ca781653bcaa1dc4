"""The room: it answers requests, runs the clocks, and wakes the connections at a changed table."""

import asyncio
import math
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import assert_never

from pydantic import ValidationError

import cardrules
from examples.card_room import limits, messages, rules
from examples.card_room.faults import Faults
from examples.card_room.feed import Frame, scene
from examples.card_room.store import NoTable, Store, Unavailable
from examples.card_room.table import Table

_TICK_SECONDS = 0.025
_CLOCKS, _LOBBY = "the clocks", "the lobby"
"""What can fail, apart from a table."""


class Full(Exception):
    """The room has its limit of tables, or a seat its limit of connections."""


class Room:
    """It holds only connections. All else is in the store, so it may be killed at any moment."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.faults = Faults()
        self._bells: dict[str, dict[asyncio.Event, int | None]] = {}

    def open(self, opening: messages.Opening) -> Frame:
        """Open a table. Its tokens are told this once.

        Raises `cardrules.Error`, `Full` or `Unavailable`.
        """
        game = opening.rulebook()
        if problem := rules.problem(game):
            raise cardrules.Error(problem.en, problem.to_dict())
        table_id = secrets.token_urlsafe(16)
        tokens = [secrets.token_urlsafe(16) for _ in range(game.seats)]
        table = Table.new(game, opening.deals, secrets.token_hex(32), tokens, opening.preset)
        try:
            added = self.store.add(table_id, table)
        except Unavailable as error:
            self.faults.note(_LOBBY, error, time.time())
            raise
        self.faults.clear(_LOBBY)
        if not added:
            raise Full
        return {"id": table_id, "tokens": tokens, "rules": rules.named(game, opening.preset)}

    @contextmanager
    def listen(self, table_id: str, seat: int | None) -> Iterator[asyncio.Event]:
        """A bell that rings now, and whenever the table changes. Raises `Full`."""
        bells = self._bells.setdefault(table_id, {})
        most = limits.SPECTATORS if seat is None else limits.SOCKETS_A_SEAT
        if list(bells.values()).count(seat) >= most:
            raise Full
        bell = asyncio.Event()
        bell.set()
        bells[bell] = seat
        try:
            yield bell
        finally:
            del bells[bell]
            if not bells:
                del self._bells[table_id]

    def answer(self, table_id: str, seat: int | None, text: str) -> Frame:
        """The one reply to a client's message. `done` means that the change is on disk."""
        try:
            match messages.REQUEST.validate_json(text):
                case messages.Ping():
                    return {"type": "pong"}
                case messages.Result(number=number):
                    return self._result(table_id, seat, number)
                case request if seat is not None:
                    return self._serve(table_id, seat, request)
            return _refused("spectator")
        except ValidationError:
            return _refused("spectator" if seat is None else "bad_message")
        except Unavailable as error:
            self.faults.note(table_id, error, time.time())
            return _refused("unavailable")
        except cardrules.IllegalAction as illegal:
            return {"type": "refused", **illegal.refusal.to_dict()}

    def resume(self) -> None:
        """Restart every clock, so that nobody is timed out for the time the room was down."""
        for table_id in self._due(by=math.inf):
            self._attend(table_id, lambda table: table.rewind(time.time()))

    async def keep_time(self) -> None:
        """Play for the bots, and for people whose time is up."""
        while True:
            for table_id in self._due(by=time.time()):
                self._attend(table_id, lambda table: table.tick(self.store.pace, time.time()))
                # A write that failed may have blocked for a second, so let the sockets catch up.
                await asyncio.sleep(_TICK_SECONDS if self.faults.is_outage(table_id) else 0)
            await asyncio.sleep(_TICK_SECONDS)

    def _due(self, by: float) -> list[str]:
        """The tables to attend to, apart from those that failed a moment ago."""
        now = time.time()
        if self.faults.resting(_CLOCKS, now):
            return []
        try:
            due = self.store.due(by)
        except Unavailable as error:
            self.faults.note(_CLOCKS, error, now)
            return []
        self.faults.clear(_CLOCKS)
        return [table_id for table_id in due if not self.faults.resting(table_id, now)]

    def _result(self, table_id: str, seat: int | None, number: int) -> Frame:
        if deal := self.store.deal(table_id, number):
            return {"type": "result", "number": number, **scene(deal.view(seat))}
        return _refused("not_yet")

    def _serve(self, table_id: str, seat: int, request: messages.PlayerRequest) -> Frame:
        now = time.time()
        match request:
            case messages.Sit(name=name):
                self._change(table_id, lambda table: table.sit(seat, name))
            case messages.Ready(seed=seed):
                self._change(table_id, lambda table: table.ready(seat, seed, now))
            case messages.Move() | messages.Hint() if not self.store.get(table_id).started:
                return _refused("not_yet")
            case messages.Move(action=action, prompt=prompt):
                self._change(table_id, lambda table: table.move(seat, action, prompt, now))
            case messages.Hint():
                view = self.store.get(table_id).match.view(seat)
                if not view.legal_actions:
                    return _refused("not_yet")
                return {"type": "hint", "prompt": view.prompt, **view.hints()[0].to_dict()}
            case messages.Record(number=number):
                if record := self.store.record(table_id, number):
                    return {"type": "record", "number": number, "record": record}
                return _refused("not_yet")
            case _:
                assert_never(request)
        return {"type": "done"}

    def _change(self, table_id: str, step: Callable[[Table], Table]) -> None:
        if self.faults.is_outage(table_id):  # Nobody is timed out for a move that we refused.
            self.store.change(table_id, lambda table: step(table.rewind(time.time())))
        else:
            self.store.change(table_id, step)
        self.faults.clear(table_id)
        for bell in self._bells.get(table_id, ()):
            bell.set()

    def _attend(self, table_id: str, step: Callable[[Table], Table]) -> None:
        """One broken table must not stop the clocks of the others."""
        try:
            self._change(table_id, step)
        except NoTable:
            pass  # It was cleared away while the others were attended to.
        except Exception as error:
            self.faults.note(table_id, error, time.time())


def _refused(code: str) -> Frame:
    return {"type": "refused", "code": code}
