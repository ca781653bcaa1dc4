"""Keeps other sites' pages away from the room."""

import re
from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_PORT = re.compile(r":\d+$")
# Another site can point its own name at this machine, but it can't use any of these as its name.
_ADDRESS = re.compile(r"localhost|[\d.]+|\[[\da-f:.]+\]")
_REFUSAL = "This room doesn't serve that site. If the name is yours, start it with --public-name."


def gate(app: ASGIApp, public_names: Collection[str]) -> ASGIApp:
    """The same application, which now refuses a foreign `Host` or `Origin` with 403."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_ours(Headers(scope=scope), public_names):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse(_REFUSAL, 403)(scope, receive, send)

    return guarded


def _is_ours(headers: Headers, public_names: Collection[str]) -> bool:
    host = headers.get("host", "").lower()
    name = _PORT.sub("", host)
    if name not in public_names and not _ADDRESS.fullmatch(name):
        return False
    if "origin" not in headers:  # A browser sends it with every socket and POST. A script needn't.
        return True
    page = headers["origin"].lower().partition("://")[2]
    return page == host or _PORT.sub("", page) in public_names
