"""One client's WebSocket: a greeting, then a reply to each request, and the table's news."""

import asyncio
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from examples.card_room import limits
from examples.card_room.feed import Feed
from examples.card_room.messages import Greeting
from examples.card_room.room import Full, Room
from examples.card_room.store import NoTable, Unavailable

NO_ENTRY, TOO_MUCH, UNAVAILABLE = 4403, 4429, 4503
"""Our codes for closing a socket."""


class _TooFast(Exception):
    pass


async def serve(room: Room, table_id: str, socket: WebSocket) -> None:
    """Serve a client until it goes, or is sent away."""
    await socket.accept()
    code = None
    try:
        seat = await _greet(room, table_id, socket)
        with room.listen(table_id, seat) as bell:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_tell(room, table_id, seat, socket, bell))
                tasks.create_task(_answer(room, table_id, seat, socket))
    except* WebSocketDisconnect:
        pass
    except* (NoTable, ValidationError, TimeoutError):
        code = NO_ENTRY
    except* (Full, _TooFast):
        code = TOO_MUCH
    except* Unavailable as errors:
        room.faults.note(table_id, errors.exceptions[0], time.time())
        code = UNAVAILABLE
    if code:
        with suppress(WebSocketDisconnect, RuntimeError):  # It may have gone already.
            await socket.close(code)


async def _greet(room: Room, table_id: str, socket: WebSocket) -> int | None:
    """The client's seat. Its token settles that, once, for the life of the socket."""
    async with asyncio.timeout(limits.SENDING_SECONDS):
        token = Greeting.model_validate_json(await _receive(socket)).token
    table = room.store.get(table_id)
    if token is None:
        return None
    if (seat := table.seat_of(token)) is None:
        raise NoTable
    return seat


async def _answer(room: Room, table_id: str, seat: int | None, socket: WebSocket) -> None:
    allowance = limits.Allowance(time.monotonic())
    while True:
        text = await _receive(socket)
        if not allowance.spend(time.monotonic()):
            raise _TooFast
        await socket.send_json(room.answer(table_id, seat, text))


async def _tell(
    room: Room, table_id: str, seat: int | None, socket: WebSocket, bell: asyncio.Event
) -> None:
    """There is no queue: a slow client holds up nobody, and skips to the table as it now is."""
    feed = Feed(seat, room.store.pace)
    while await bell.wait():
        bell.clear()
        if frame := feed.news(room.store.get(table_id), time.time()):
            await socket.send_json(frame)


async def _receive(socket: WebSocket) -> str:
    """The next message. A binary one is read as empty, and so is refused."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""
