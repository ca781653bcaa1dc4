"""Values as dicts, lists, strings and numbers, ready for JSON."""

from collections.abc import Callable
from functools import cache
from operator import methodcaller
from typing import Any, Protocol, TypeAlias, runtime_checkable

import attrs

JsonObject: TypeAlias = dict[str, Any]

NOT_IN_JSON = {"in_json": False}
"""The `metadata` of a field that only the library reads. A `_private` field is left out too."""


@runtime_checkable
class Plain(Protocol):
    """A value with a JSON form."""

    def to_dict(self) -> JsonObject:
        """The value as dicts, lists, strings and numbers."""


class Value:
    """An attrs value whose public fields are its JSON form."""

    __slots__ = ()

    def to_dict(self) -> JsonObject:
        """This value as dicts, lists, strings and numbers, ready for JSON."""
        kind: type = type(self)
        return {name: plain(getattr(self, name)) for name in json_fields(kind)}


@cache
def json_fields(kind: type) -> tuple[str, ...]:
    """The names of the fields that an attrs class writes."""
    fields = attrs.fields(kind) if attrs.has(kind) else ()
    shown = [each.name for each in fields if each.metadata.get("in_json", True)]
    return tuple(name for name in shown if not name.startswith("_"))


def plain(value: object) -> Any:
    """The JSON form of a field. A card, which has no `to_dict`, is its notation."""
    kind: type = type(value)
    write = _writer(kind)
    return write(value) if write else value


@cache
def _writer(kind: type) -> Callable[[Any], object] | None:
    """How to write values of this type. `None` is for those that are JSON already."""
    if issubclass(kind, Plain):
        return methodcaller("to_dict")
    if kind is tuple:
        return lambda items: list(map(plain, items))
    return None if issubclass(kind, (str, int, type(None))) else str
