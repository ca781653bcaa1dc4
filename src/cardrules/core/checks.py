"""Checking what a host asks for: the values of house rules, seats and other arguments."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from cardrules.core import messages
from cardrules.core.errors import Error, quote, unknown
from cardrules.core.limits import OPTION_ITEMS, OPTION_NUMBER
from cardrules.core.serialise import JsonObject

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Word = TypeVar("Word", bound=str)


class Check(NamedTuple, Generic[T_co]):
    """The values that something may take."""

    read: Callable[[str, object], T_co]
    """Takes a name and a value. Gives the value in its frozen form, or raises `Error`."""
    schema: JsonObject

    def __call__(self, name: str, value: object) -> T_co:
        """The value in its frozen form."""
        return self.read(name, value)


def flag(name: str, value: object) -> bool:
    """`True` or `False`, and nothing that merely looks like one."""
    if type(value) is not bool:
        raise Error(f"{name} must be True or False, not {quote(value)}.")
    return value


def number(name: str, value: object, low: int = 0, high: int = OPTION_NUMBER) -> int:
    """A whole number within bounds."""
    if type(value) is not int or not low <= value <= high:
        raise Error(f"{name} must be a whole number from {low} to {high}, not {quote(value)}.")
    return value


def told_number(name: str, value: object, low: int = 0, high: int = OPTION_NUMBER) -> int:
    """The same, for a number that a player types. Its error is in every language."""
    try:
        return number(name, value, low, high)
    except Error as error:
        facts = {"low": low, "high": high, "given": quote(value)}
        raise messages.WRONG_NUMBER(cause=str(error), **facts) from None


def choose(name: str, value: object, choices: Collection[Word]) -> Word:
    """One of a few names."""
    if isinstance(value, str):
        for choice in choices:
            if choice == value:
                return choice
    raise unknown(name, value, choices)


def listed(name: str, value: object, length: int | None = None) -> Sequence[object]:
    """A list or a tuple, of this length if one is given."""
    if not isinstance(value, (list, tuple)):
        raise Error(f"{name} must be a list, not {quote(value)}.")
    if length is not None and len(value) != length:
        raise messages.WRONG_LENGTH(name=name, length=length, given=len(value))
    if len(value) > OPTION_ITEMS:
        raise messages.LONG_LIST(name=name, limit=OPTION_ITEMS)
    return value


def mapping(
    what: str,
    value: object,
    required: Collection[str] = (),
    optional: Collection[str] | None = None,
) -> dict[str, Any]:
    """A JSON object with the required keys. Where `optional` is given, no other key is allowed."""
    if not isinstance(value, dict):
        raise Error(f"The {what} must be a JSON object, not {quote(value)}.")
    for key in value:
        if optional is not None and key not in required and key not in optional:
            raise unknown(f"key in the {what}", key, [*required, *optional])
    for key in required:
        if key not in value:
            raise Error(f'The {what} has no "{key}".')
    return value


def own_rules(rules: object, kind: type[T]) -> T:
    """The `rules=` of a function, which must be those of its own game."""
    if not isinstance(rules, kind):
        raise Error(f"rules must be the .rules of a game of this kind, not {quote(rules)}.")
    return rules


def array(items: object, **more: object) -> JsonObject:
    """The schema of a list."""
    return {"type": "array", "items": items, "maxItems": OPTION_ITEMS, **more}


def between(low: int, high: int = OPTION_NUMBER) -> Check[int]:
    """The check for a whole number within bounds. As in JSON Schema, 2.0 is one."""

    def read(name: str, value: object) -> int:
        whole = int(value) if type(value) is float and value.is_integer() else value
        return told_number(name, whole, low, high)

    return Check(read, {"type": "integer", "minimum": low, "maximum": high})


def optional(check: Check[T]) -> Check[T | None]:
    """The same check, but `None` passes too."""
    schema = check.schema | {"type": [check.schema["type"], "null"]}
    return Check(lambda name, value: None if value is None else check(name, value), schema)


def one_of(words: Sequence[Word]) -> Check[Word]:
    """The check for one of these words."""
    return Check(lambda name, value: choose(f"value for {name}", value, words), {"enum": [*words]})


def some_of(what: str, words: Sequence[Word]) -> Check[tuple[Word, ...]]:
    """The check for any of these words, each once. It gives them in this order."""

    def read(name: str, value: object) -> tuple[Word, ...]:
        chosen = [choose(what, item, words) for item in listed(name, value)]
        if len(set(chosen)) < len(chosen):
            raise messages.LISTED_TWICE(name=name, what=what)
        return tuple(each for each in words if each in chosen)

    return Check(read, array({"enum": [*words]}, uniqueItems=True))


def table_of(
    keys: Sequence[str], check: Check[T], usual: Mapping[str, T] | None = None
) -> Check[tuple[tuple[str, T], ...]]:
    """The check for a table, as (key, value) pairs. Keys that are left out are as in `usual`."""

    def read(name: str, value: object) -> tuple[tuple[str, T], ...]:
        if type(value) is tuple and all(type(row) is tuple and len(row) == 2 for row in value):
            value = {choose(f"name in {name}", key, keys): entry for key, entry in value}
        if not isinstance(value, Mapping):
            raise Error(f"{name} must map names to values, not be {quote(value)}.")
        table = dict(usual or {})
        for key, entry in value.items():
            known = choose(f"name in {name}", key, keys)
            table[known] = check(f"{name}[{known}]", entry)
        return tuple((key, table[key]) for key in keys if key in table)

    names = {"propertyNames": {"enum": [*keys]}, "additionalProperties": check.schema}
    return Check(read, {"type": "object", **names})


def _read_steps(name: str, value: object) -> tuple[tuple[int, int], ...]:
    steps = tuple(
        (between(0)(f"A threshold in {name}", start), between(1)(f"A value in {name}", worth))
        for start, worth in (listed(f"A step of {name}", step, 2) for step in listed(name, value))
    )
    if any(low[0] >= high[0] for low, high in pairwise(steps)):
        raise messages.STEPS_MUST_RISE(name=name)
    return steps


FLAG = Check(flag, {"type": "boolean"})
_STEP = array(False, prefixItems=[between(0).schema, between(1).schema], minItems=2, maxItems=2)
STEPS = Check(_read_steps, array(_STEP))
"""Steps of (from this many, that much), in rising order."""


def step_reached(steps: Iterable[tuple[int, int]], count: int, below: int) -> int:
    """The worth of the highest step that `count` reaches, or else `below`."""
    return [below, *(worth for start, worth in steps if count >= start)][-1]
