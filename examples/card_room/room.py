"""The room: it answers requests, runs the clocks, and wakes the connections at a changed table."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import assert_never

from pydantic import ValidationError

import cardrules
from examples.card_room import limits, messages
from examples.card_room.feed import Frame
from examples.card_room.store import Store
from examples.card_room.table import Table

_TICK_SECONDS = 0.025


class Full(Exception):
    """The room has its limit of tables, or a seat its limit of connections."""


class Room:
    """It holds only connections. All else is in the store, so it may be killed at any moment."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._bells: dict[str, dict[asyncio.Event, int | None]] = {}

    def open(self, opening: messages.Opening) -> Frame:
        """Open a table. Its tokens are told this once. Raises `cardrules.Error` or `Full`."""
        game = cardrules.game(opening.game, preset=opening.preset)
        table_id = secrets.token_urlsafe(16)
        tokens = [secrets.token_urlsafe(16) for _ in range(game.seats)]
        table = Table.new(game, opening.deals, secrets.token_hex(32), tokens)
        if not self.store.add(table_id, table):
            raise Full
        return {"id": table_id, "tokens": tokens}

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
        if seat is None:
            return _refused("spectator")
        try:
            return self._serve(table_id, seat, messages.REQUEST.validate_json(text))
        except ValidationError:
            return _refused("bad_message")
        except cardrules.IllegalAction as illegal:
            return {"type": "refused", **illegal.refusal.to_dict()}

    def resume(self) -> None:
        """Restart every clock, so that nobody is timed out for the time the room was down."""
        for table_id in self.store.due(by=math.inf):
            self._attend(table_id, lambda table: table.rewind(time.time()))

    async def keep_time(self) -> None:
        """Play for the bots, and for people whose time is up."""
        while True:
            for table_id in self.store.due(by=time.time()):
                self._attend(table_id, lambda table: table.tick(self.store.pace, time.time()))
                await asyncio.sleep(0)
            await asyncio.sleep(_TICK_SECONDS)

    def _serve(self, table_id: str, seat: int, request: messages.Request) -> Frame:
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
        self.store.change(table_id, step)
        for bell in self._bells.get(table_id, ()):
            bell.set()

    def _attend(self, table_id: str, step: Callable[[Table], Table]) -> None:
        """One broken table must not stop the clocks of the others."""
        try:
            self._change(table_id, step)
        except Exception:
            logging.exception("A table is stuck")


def _refused(code: str) -> Frame:
    return {"type": "refused", "code": code}
