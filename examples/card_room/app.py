"""The routes."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

import cardrules
from cardrules import pictures
from examples.card_room import connection, limits, rules
from examples.card_room.feed import Frame
from examples.card_room.messages import Choice, Opening
from examples.card_room.room import Full, Room
from examples.card_room.store import Unavailable
from examples.card_room.words import WORDS, translated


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
    reviews, openings = limits.Allowance(time.monotonic()), limits.Allowance(time.monotonic())

    @app.exception_handler(ValidationError)
    @app.exception_handler(cardrules.Error)
    async def refuse(request: Request, error: Exception) -> Response:
        message = translated(error.message) if isinstance(error, cardrules.Error) else None
        return JSONResponse({"detail": str(error), "message": message}, 422)

    @app.get("/words")
    async def words() -> Frame:
        return {key: phrase.to_dict() for key, phrase in WORDS.items()}

    @app.get("/games")
    async def games() -> list[Frame]:
        return catalogue

    @app.get("/cards/{game}/{notation}.svg")
    async def card(game: str, notation: str, lang: str = "en", wild: bool = False) -> Response:
        face = None if notation == "back" else notation
        try:
            svg = pictures.card(cardrules.game(game), face, lang=lang, wild=wild)
        except cardrules.Error as error:
            raise HTTPException(404, str(error)) from None
        return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"})

    @app.post("/rules")
    async def review(request: Request) -> Frame:
        choice = Choice.model_validate_json(await _json_body(request, reviews))
        return rules.about(choice.rulebook(), choice.preset)

    @app.post("/tables")
    async def open_table(request: Request) -> Response:
        opening = Opening.model_validate_json(await _json_body(request, openings))
        try:
            return JSONResponse(room.open(opening))
        except (Full, Unavailable) as error:
            why = WORDS["full" if isinstance(error, Full) else "unavailable"]
            return JSONResponse({"detail": why.en, "message": why.to_dict()}, 503)

    @app.websocket("/tables/{table_id}")
    async def join(socket: WebSocket, table_id: str) -> None:
        await connection.serve(room, table_id, socket)

    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    return app


async def _json_body(request: Request, allowance: limits.Allowance) -> bytes:
    kind = request.headers.get("content-type", "").partition(";")[0]
    if kind.strip().lower() != "application/json":
        raise HTTPException(415, "Send application/json.")
    body = b""
    try:
        async with asyncio.timeout(limits.SENDING_SECONDS):  # Else the room could never stop.
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.BODY_BYTES:
                    raise HTTPException(413, f"Send at most {limits.BODY_BYTES} bytes.")
    except (ClientDisconnect, TimeoutError):
        raise HTTPException(408, "The request was not finished.") from None
    if not allowance.spend(time.monotonic()):
        raise HTTPException(429, "Requests are coming too fast.")
    return body
