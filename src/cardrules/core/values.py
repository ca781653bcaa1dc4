"""What frozen values have in common: a plain form for JSON, and changed copies."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, Final, TypeVar

from attrs import fields

T = TypeVar("T")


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
        names = (field.name for field in self.__attrs_attrs__)  # type: ignore[attr-defined]
        return {name: plain(getattr(self, name)) for name in names if name[0] != "_"}


def plain(value: object) -> Any:
    """The JSON form of a field. A card, which has no `to_dict`, is its notation."""
    if value is None or isinstance(value, (str, int)):
        return value
    if type(value) is tuple:
        return [plain(item) for item in value]
    to_dict = getattr(value, "to_dict", None)
    return to_dict() if to_dict else str(value)


@cache
def field_reader(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    """Gives the arguments that copy an attrs value. `attrs.evolve` would slow a deal by a fifth."""
    return attrgetter(*[each.name for each in fields(kind) if each.init])


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one of them replaced."""
    copy = list(items)
    copy[index] = item
    return tuple(copy)
