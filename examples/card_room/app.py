"""The routes."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError

import cardrules
from cardrules import pictures
from examples.card_room import connection, limits, rules
from examples.card_room.feed import Frame
from examples.card_room.messages import Opening
from examples.card_room.room import Full, Room
from examples.card_room.store import Unavailable


def make_app(room: Room) -> FastAPI:
    """The room's web application. Its handlers are all async, so they share one thread."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        room.resume()
        clocks = asyncio.create_task(room.keep_time())
        yield
        clocks.cancel()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    catalogue = rules.catalogue()
    openings = limits.Allowance(time.monotonic())

    @app.get("/games")
    async def games() -> list[Frame]:
        return catalogue

    @app.get("/cards/{game}/{notation}.svg")
    async def card(game: str, notation: str) -> Response:
        try:
            svg = pictures.card(cardrules.game(game), None if notation == "back" else notation)
        except cardrules.Error as error:
            raise HTTPException(404, str(error)) from None
        return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"})

    @app.post("/tables")
    async def open_table(request: Request) -> Frame:
        body = await _json_body(request)
        if not openings.spend(time.monotonic()):
            raise HTTPException(429, "Tables are being opened too fast.")
        try:
            return room.open(Opening.model_validate_json(body))
        except (ValidationError, cardrules.Error) as error:
            raise HTTPException(422, str(error)) from None
        except Full:
            raise HTTPException(503, "The room is full.") from None
        except Unavailable:
            raise HTTPException(503, "The room can't store a table just now.") from None

    @app.websocket("/tables/{table_id}")
    async def join(socket: WebSocket, table_id: str) -> None:
        await connection.serve(room, table_id, socket)

    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    return app


async def _json_body(request: Request) -> bytes:
    # Another site's page can't send this type without a permission that we never give.
    if request.headers.get("content-type", "").split(";")[0] != "application/json":
        raise HTTPException(415, "Send application/json.")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.MESSAGE_BYTES:
            raise HTTPException(413, f"Send at most {limits.MESSAGE_BYTES} bytes.")
    return body
