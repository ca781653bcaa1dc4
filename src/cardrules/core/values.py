"""What frozen values have in common: a plain form for JSON, and changed copies."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, Final, TypeVar

from attrs import fields

T = TypeVar("T")

_AS_THEY_ARE = frozenset([type(None), bool, int, str])


class _Unset:
    def __repr__(self) -> str:
        return "..."


UNSET: Final[Any] = _Unset()
"""The default of a keyword for which `None` has a meaning. No client can send it."""


class Value:
    """An attrs value whose public fields are its JSON form."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """This value as dicts, lists, strings and numbers, ready for JSON."""
        kind: Any = type(self)
        form = {}
        for name in _public_fields(kind):
            value = getattr(self, name)
            form[name] = value if type(value) in _AS_THEY_ARE else plain(value)
        return form


def plain(value: Any) -> Any:
    """The JSON form of a field. A card, which has no `to_dict`, is its notation."""
    if type(value) is tuple:
        if not value:
            return []
        if hasattr(value[0], "_notation") and type(value[0]) is type(value[-1]):
            return [card._notation for card in value]  # The library's own cards: the usual case.
        return [each if type(each) in _AS_THEY_ARE else plain(each) for each in value]
    if hasattr(value, "to_dict"):
        return value.to_dict()
    return value if value is None or isinstance(value, (str, int)) else str(value)


@cache
def _public_fields(kind: Any) -> list[str]:
    return [each.name for each in fields(kind) if each.name[0] != "_"]


@cache
def field_reader(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    """Gives the arguments that copy an attrs value. `attrs.evolve` would slow a deal by a fifth."""
    return attrgetter(*[each.name for each in fields(kind) if each.init])


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one of them replaced."""
    copy = list(items)
    copy[index] = item
    return tuple(copy)
