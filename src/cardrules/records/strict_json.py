"""Reading untrusted JSON: within limits, and refusing what two programs could read differently."""

import json
import re
from functools import partial
from typing import Any

from cardrules.core.errors import Error, quote
from cardrules.core.limits import RECORD_DEPTH, RECORD_DIGITS, RECORD_LENGTH
from cardrules.core.serialise import JsonObject
from cardrules.records.decoding import BAD_BYTES

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)


def read(text: object, what: str = "record") -> Any:
    """The value of one JSON text. Raises `Error` for anything doubtful, or past a limit."""
    if not isinstance(text, str):
        raise Error(f"A {what} is JSON text, not {quote(text)}.")
    start = text[:RECORD_LENGTH]
    if BAD_BYTES in start or "\0" in start:  # UTF-16 with no byte order mark is full of zero bytes.
        raise Error(
            f"The {what} holds bytes that don't fit the encoding that its file was read in. "
            "Save the file as UTF-8, or name its encoding, like --encoding gb18030, big5 or "
            "utf-16-le (encoding= in Python)."
        )
    if len(text) > RECORD_LENGTH:
        raise Error(f"The {what} is longer than the limit of {RECORD_LENGTH:,} characters.")
    _check_depth(what, text)
    try:
        return json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=partial(_without_repeats, what),
            parse_constant=partial(_no_constant, what),
            parse_int=partial(_short_int, what),
        )
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno} of the {what}"
        raise Error(f"The {what} is not valid JSON: {error.msg} ({where}).") from None


def whole_numbers(value: Any) -> Any:
    """The same value, with floats such as 1.0 turned into ints. JSON Schema treats them alike."""
    if isinstance(value, dict):
        return {key: whole_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [whole_numbers(item) for item in value]
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
    return int(value) if is_whole else value


def _check_depth(what: str, text: str) -> None:
    if text.count("[") + text.count("{") <= RECORD_DEPTH:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > RECORD_DEPTH:
            raise Error(f"The {what} is nested deeper than the limit of {RECORD_DEPTH} brackets.")


def _without_repeats(what: str, pairs: list[tuple[str, object]]) -> JsonObject:
    value: JsonObject = {}
    for key, item in pairs:
        if key in value:
            raise Error(f"The {what} has the key {quote(key)} twice in one object.")
        value[key] = item
    return value


def _no_constant(what: str, name: str) -> None:
    raise Error(f"The {what} holds {name}, which is not JSON.")


def _short_int(what: str, digits: str) -> int:
    if len(digits) > RECORD_DIGITS:
        raise Error(f"The {what} holds a number longer than the limit of {RECORD_DIGITS} digits.")
    return int(digits)
