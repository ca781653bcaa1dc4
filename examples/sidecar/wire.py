"""The wire format: one JSON object a line, and one reply to each line, in order."""

import json
import traceback
from collections.abc import Iterator
from inspect import signature
from typing import Any, BinaryIO

import cardrules
from examples.sidecar import rulings
from examples.sidecar.fields import BadRequest, Reply
from examples.sidecar.tables import OPERATIONS, Tables

LINE_BYTES = 4_000_000
"""Room for the longest record, once it is quoted as a JSON string."""


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer every line of `requests`, until it ends."""
    tables = Tables()
    for line in _lines(requests):
        if line.strip() or len(line) > LINE_BYTES:
            replies.write(json.dumps(answer(tables, line)).encode("ascii") + b"\n")
            replies.flush()


def answer(tables: Tables, line: bytes) -> Reply:
    """The reply to one line, whatever it holds."""
    request_id = None
    try:
        request = _read(line)
        request_id = request.pop("id", None)
        return {"id": request_id, "ok": True, **_perform(tables, request)}
    except cardrules.IllegalAction as illegal:
        return {"id": request_id, "ok": False, "refusal": illegal.refusal.to_dict()}
    except cardrules.Error as error:
        code, message = "invalid", str(error)
    except BadRequest as error:
        code, message = error.code, str(error)
    except Exception:  # A bug met at one table must not take the others down with it.
        traceback.print_exc()
        code, message = "internal", "The sidecar failed. Its standard error says how."
    return {"id": request_id, "ok": False, "error": {"code": code, "message": message}}


def _perform(tables: Tables, request: dict[str, Any]) -> Reply:
    name = request.pop("op", None)
    if name not in (known := OPERATIONS + rulings.OPERATIONS):
        raise BadRequest(f"op must be one of: {', '.join(known)}.")
    operation = getattr(tables if name in OPERATIONS else rulings, name)
    fields = signature(operation).parameters
    if not request.keys() <= fields.keys():
        raise BadRequest(f"{name} takes only: {', '.join(fields)}.")
    for field in fields.values():
        if field.default is field.empty and field.name not in request:
            raise BadRequest(f"{name} needs {field.name}.")
    reply: Reply = operation(**request)
    return reply


def _read(line: bytes) -> dict[str, Any]:
    if len(line) > LINE_BYTES:
        raise BadRequest(f"The line is longer than the limit of {LINE_BYTES:,} bytes.", "bad_line")
    try:
        request = json.loads(line.decode("utf-8-sig"), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        raise BadRequest("The line can't be read as JSON in UTF-8.", "bad_line") from None
    if not isinstance(request, dict):
        raise BadRequest("A request is a JSON object.", "bad_line")
    if type(request.get("id")) not in (str, int, type(None)):
        raise BadRequest("id must be a string or a whole number.")
    return request


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON's habit is that the last key wins, so a second "seat" would overrule the host's."""
    value = dict(pairs)
    if len(value) < len(pairs):
        raise BadRequest("An object has the same key twice.", "bad_line")
    return value


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line. Of one that is too long, only enough is kept to show that it is."""
    while line := stream.readline(LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LINE_BYTES)
        yield line
