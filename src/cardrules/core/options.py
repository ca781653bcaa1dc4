"""Checking what a host asks for: house rules, seats and other arguments."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from attrs import fields

from cardrules.core.errors import Error, quote, unknown
from cardrules.core.limits import OPTION_ITEMS, OPTION_NUMBER

T = TypeVar("T")
Check = Callable[[str, Any], Any]
"""Takes a name and a value. Gives the value in its frozen form, or raises `Error`."""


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


def between(low: int, high: int = OPTION_NUMBER) -> Check:
    """The check for a whole number within bounds."""
    return lambda name, value: number(name, value, low, high)


def optional(check: Check) -> Check:
    """The same check, but `None` passes too."""
    return lambda name, value: None if value is None else check(name, value)


def choose(name: str, value: Any, choices: Collection[T]) -> T:
    """One of a few names."""
    if isinstance(value, str):
        for choice in choices:
            if choice == value:
                return choice
    raise unknown(name, value, map(str, choices))


def one_of(*choices: str) -> Check:
    """The check for one of a few names."""
    return lambda name, value: choose(f"value for {name}", value, choices)


def listed(name: str, value: object, length: int | None = None) -> Sequence[Any]:
    """A list or a tuple, of this length if one is given."""
    if not isinstance(value, (list, tuple)):
        raise Error(f"{name} must be a list, not {quote(value)}.")
    if length is not None and len(value) != length:
        raise Error(f"{name} must have {length} entries, not {len(value)}.")
    if len(value) > OPTION_ITEMS:
        raise Error(f"{name} has more than the limit of {OPTION_ITEMS} entries.")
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


def ladder(name: str, value: object) -> tuple[tuple[int, int], ...]:
    """Steps of (from this many, that much), in rising order."""
    steps = tuple(
        (number(f"A threshold in {name}", start), number(f"A value in {name}", worth, 1))
        for start, worth in (listed(f"A step of {name}", step, 2) for step in listed(name, value))
    )
    if any(low[0] >= high[0] for low, high in pairwise(steps)):
        raise Error(f"The thresholds in {name} must rise.")
    return steps


def climb(steps: Iterable[tuple[int, int]], count: int, below: int) -> int:
    """The worth of the highest step of a ladder that `count` reaches, or else `below`."""
    return [below, *(worth for start, worth in steps if count >= start)][-1]


def overrides(defaults: Mapping[str, Any], check: Check) -> Check:
    """The check for changes to a table. It gives the whole table, as (name, value) pairs."""

    def merge(name: str, value: Any) -> tuple[tuple[str, Any], ...]:
        if type(value) is tuple and all(type(row) is tuple and len(row) == 2 for row in value):
            value = {choose(f"name in {name}", key, defaults): entry for key, entry in value}
        if not isinstance(value, Mapping):
            raise Error(f"{name} must map names to values, not be {quote(value)}.")
        table = dict(defaults)
        for key, entry in value.items():
            known = choose(f"name in {name}", key, defaults)
            table[known] = check(f"{name}[{known}]", entry)
        return tuple(table.items())

    return merge


def check_fields(rules: object, checks: Mapping[str, Check]) -> None:
    """Check each field of freshly made rules, and put it in its frozen form."""
    for name, check in checks.items():
        object.__setattr__(rules, name, check(name, getattr(rules, name)))


def make_rules(
    rules: type[T], presets: Mapping[str, Mapping[str, Any]], options: Mapping[str, Any]
) -> T:
    """The rules that these keywords ask for. The first preset is the default."""
    names = ["preset", *(field.name for field in fields(rules) if field.init)]  # type: ignore[arg-type]
    for name in options:
        choose("option", name, names)
    changes = dict(options)
    preset = choose("preset", changes.pop("preset", next(iter(presets))), presets)
    return rules(**{**presets[preset], **changes})


def own_rules(rules: object, kind: type[T]) -> T:
    """The `rules=` of a calculator, which must be those of its own game."""
    if not isinstance(rules, kind):
        raise Error(f"rules must be the .rules of a game of this kind, not {quote(rules)}.")
    return rules
