"""Turns annotations into schemas, and collects them in the `$defs` of a file."""

import re
from collections.abc import Mapping
from functools import reduce
from operator import or_
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from cardrules.core.actions import Action
from cardrules.core.cards import Card
from tests.schemas import source, tables
from tests.schemas.keywords import (
    ANYTHING,
    FLAG,
    INTEGER,
    NULL,
    TEXT,
    any_of,
    array,
    closed,
    described,
    enum,
    integer,
    or_null,
    ref,
)

PLAIN = {str: TEXT, bool: FLAG, float: {"type": "number"}, NoneType: NULL, Any: ANYTHING}


class Definitions:
    """The `$defs` of one file. A class that a field names gets its own, under its snake-case name.

    `special` maps a class to the keys that its annotations leave out, or state too loosely.
    `common` holds the definitions to refer to, and `seats` is the fewest and the most seats.
    """

    def __init__(self, special, common=None, seats=(None, None)):
        self.schemas, self.names = {}, {}
        self.special, self.common, self.seats = special, common, seats

    def name(self, name, kind, schema=None):
        """Define a type under this name. Every later use of the type refers to it."""
        assert name not in self.schemas, f"Two types are both called {name}: name one yourself."
        self.schemas[name] = ANYTHING  # This keeps a class above its parts.
        self.schemas[name] = schema or self.spell_out(kind, name)
        self.names[kind] = name

    def add(self, *classes):
        for kind in classes:
            self.name(re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower(), kind)

    def schema(self, kind, key="", variables=None):
        """The schema of an annotation. The field's `key` tells what its numbers are."""
        if isinstance(kind, dict):
            return kind
        kind = filled_in(kind, variables or {})
        if kind not in self.names:
            if self.common and kind in self.common.names:
                return ref(self.common.names[kind], "common")
            if not hasattr(kind, "to_dict"):
                return self.spell_out(kind, key)
            self.add(kind)
        return ref(self.names[kind])

    def spell_out(self, kind, key):
        origin, parts = get_origin(kind), get_args(kind)
        if kind in PLAIN:
            return PLAIN[kind]
        if kind is int:
            return (
                ref("seat")
                if key in tables.SEATS
                else integer(0)
                if key in tables.COUNTS
                else INTEGER
            )
        if origin is Literal:
            return enum(parts)
        if origin in (Union, UnionType) and NoneType in parts:
            return or_null(self.schema(reduce(or_, [x for x in parts if x is not NoneType]), key))
        if origin in (Union, UnionType):
            return any_of(*[self.schema(part, key) for part in parts])
        if origin is tuple:
            items = [self.schema(part, key) for part in parts if part is not ...]
            size = None if ... in parts else len(items)
            if all(item == items[0] for item in items):
                return array(items[0], size, size)
            return array(False, size, size) | {"prefixItems": items}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.schema(parts[1], key)}
        if issubclass(source.class_of(kind), Card):
            return enum(map(str, kind.kinds.all))
        return described(source.summary(source.class_of(kind).__doc__), self.fields(kind, key))

    def fields(self, kind, name):
        """The object that a class's `to_dict` gives."""
        own, keys = source.class_of(kind), source.field_types(kind)
        if issubclass(own, Action):
            count = own.card_count
            cards = array(ref("card"), count, count) if count else {"const": []}
            keys |= {"kind": {"const": own.kind}, "cards": cards}
        for base in reversed(own.__mro__):
            keys |= tables.SPECIAL.get(base, {}) | self.special.get(base, {})
        variables, docstrings = source.type_arguments(kind), source.field_docstrings(kind)
        properties = {}
        for key, annotation in keys.items():
            if annotation is not tables.LEFT_OUT:
                schema = self.schema(annotation, key, variables)
                if key in tables.ONE_FOR_EACH_SEAT.get(name, ()):
                    schema = array(schema["items"], *self.seats)
                properties[key] = described(docstrings.get(key), schema)
        return closed(properties)


def filled_in(kind, variables):
    """An annotation with each type variable replaced."""
    if isinstance(kind, TypeVar):
        return variables[kind]
    unknown = get_origin(kind) and getattr(kind, "__parameters__", ())
    return kind[tuple(variables[each] for each in unknown)] if unknown else kind
