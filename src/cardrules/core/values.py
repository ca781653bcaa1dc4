"""Small tools for frozen values."""

from enum import Enum
from typing import Final, TypeVar

T = TypeVar("T")


class Unset(Enum):
    """The type of `UNSET`."""

    UNSET = "unset"

    def __repr__(self) -> str:
        return "..."


UNSET: Final = Unset.UNSET
"""The default of a keyword for which `None` has a meaning. No client can send it."""


def with_fields(value: T, **changes: object) -> T:
    """As `attrs.evolve`, for a value with a `__dict__`. It is quicker, as it runs no `__init__`."""
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", value.__dict__ | changes)
    return copy


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one of them replaced."""
    copy = list(items)
    copy[index] = item
    return tuple(copy)
