"""Values as dicts, lists, strings and numbers, ready for JSON."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter, methodcaller
from types import NoneType, UnionType
from typing import Any, Literal, Protocol, TypeAlias, Union, get_args, get_origin, runtime_checkable

import attrs

JsonObject: TypeAlias = dict[str, Any]
Writer: TypeAlias = Callable[[Any], object]
"""Gives the JSON form of values of one type."""

NOT_IN_JSON = {"in_json": False}
"""The `metadata` of a field that only the library reads. A `_private` field is left out too."""


@runtime_checkable
class Plain(Protocol):
    """A value with a JSON form."""

    def to_dict(self) -> JsonObject:
        """The value as dicts, lists, strings and numbers."""


class Notated:
    """A card, whose JSON form is its notation."""

    __slots__ = ()
    notation: str


class Value:
    """An attrs value whose public fields are its JSON form."""

    __slots__ = ()

    def to_dict(self) -> JsonObject:
        """This value as dicts, lists, strings and numbers, ready for JSON."""
        kind: type = type(self)
        form = {}
        for name, write in _field_writers(kind):
            value = getattr(self, name)
            form[name] = value if write is None or value is None else write(value)
        return form


def json_fields(kind: type) -> list[str]:
    """The names of the fields that an attrs class writes."""
    return [name for name, _ in _field_writers(kind)]


def plain(value: object) -> Any:
    """The JSON form of any value. One that has no `to_dict`, such as a card, is its `str`."""
    kind: type = type(value)
    write = _writer_for_class(kind)
    return write(value) if write else value


@cache
def _field_writers(kind: type) -> list[tuple[str, Writer | None]]:
    """A server writes every seat's view after each move, so the writers are chosen only once."""
    fields = attrs.fields(kind) if attrs.has(kind) else ()
    shown = [each for each in fields if each.metadata.get("in_json", True) and each.name[0] != "_"]
    return [(each.name, _writer_for_annotation(each.type)) for each in shown]


def _writer_for_annotation(annotation: object) -> Writer | None:
    """How to write a field, where it isn't `None`. There is no writer for what is JSON already."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Literal or annotation in (int, str, bool):
        return None
    if origin in (Union, UnionType) and len(parts) == 2 and parts[1] is NoneType:
        return _writer_for_annotation(parts[0])
    if origin is tuple and parts[1:] == (...,):
        each = _writer_for_annotation(parts[0])
        if each is None:
            return list
        if each is _NOTATION:
            return notations
        return rows_of_notations if each is notations else _plain_items
    return _NOTATION if isinstance(annotation, type) and issubclass(annotation, Notated) else plain


@cache
def _writer_for_class(kind: type) -> Writer | None:
    if issubclass(kind, Plain):
        return methodcaller("to_dict")
    if kind is tuple:
        return _plain_items
    return None if issubclass(kind, (str, int, NoneType)) else str


_NOTATION: Writer = attrgetter("notation")


# A server calls the next four for every view. On Python 3.11 each comprehension costs a call, which
# is more than the work of a short row, so they use loops.


def notations(cards: Iterable[Notated]) -> list[str]:
    """The JSON form of some cards."""
    written = []
    for card in cards:
        written.append(card.notation)
    return written


def rows_of_notations(rows: Iterable[Iterable[Notated]]) -> list[list[str]]:
    """The JSON form of each seat's cards."""
    written = []
    for cards in rows:
        row = []
        for card in cards:
            row.append(card.notation)
        written.append(row)
    return written


def dicts(values: Iterable[Plain]) -> list[JsonObject]:
    """The JSON form of values that each have a `to_dict`."""
    written = []
    for each in values:
        written.append(each.to_dict())
    return written


def rows_of_dicts(rows: Iterable[Iterable[Plain]]) -> list[list[JsonObject]]:
    """The same, for each seat."""
    written = []
    for values in rows:
        written.append(dicts(values))
    return written


def _plain_items(items: Iterable[object]) -> list[object]:
    return [plain(each) for each in items]
