"""House rules: how a game declares an option, once, and how presets and keywords become rules."""

import marshal
from collections.abc import Mapping
from copy import deepcopy
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self

from attrs import asdict, field, frozen

from cardrules.core.language import Phrase
from cardrules.core.options import Check, choose
from cardrules.core.values import plain


@frozen
class Option:
    """One house rule, for a settings screen. Its values are as JSON has them."""

    name: str
    label: Phrase
    help: Phrase
    default: Any = field(hash=False)
    """Its value in the first preset."""
    value: Any = field(hash=False)
    """Its value in this game."""
    schema: dict[str, Any] = field(hash=False)
    """The JSON Schema of its values."""

    def to_dict(self) -> dict[str, Any]:
        """The option, with its words in both languages."""
        words = {"label": self.label.to_dict(), "help": self.help.to_dict()}
        return asdict(self) | words


class Preset(NamedTuple):
    """A named row of options."""

    title: Phrase
    description: Phrase
    options: Mapping[str, Any]


def option(default: object, check: Check, label: Phrase, meaning: Phrase) -> Any:
    """Declare a field of a game's `Rules`. Schemas and settings screens are made from these."""
    return field(default=default, metadata={"check": check, "label": label, "help": meaning})


class Rules:
    """An attrs value whose fields are each an `option`. Making one checks them."""

    __slots__ = ()
    __attrs_attrs__: ClassVar[Any]

    def __attrs_post_init__(self) -> None:
        for each in self.__attrs_attrs__:
            value = each.metadata["check"](each.name, getattr(self, each.name))
            object.__setattr__(self, each.name, value)
        self._check_mixture()

    def _check_mixture(self) -> None:
        """Raise `Error` if options that are each valid can't go together."""

    @classmethod
    def _of(cls, presets: Mapping[str, Preset], options: Mapping[str, Any]) -> Self:
        """The rules that these keywords ask for. The first preset is the default."""
        names = ["preset", *(each.name for each in cls.__attrs_attrs__)]
        changes = dict(options)
        preset = choose("preset", changes.pop("preset", next(iter(presets))), presets)
        row = dict(presets[preset].options)
        for name, value in changes.items():
            choose("option", name, names)
            if isinstance(row.get(name), Mapping) and isinstance(value, Mapping):
                value = {**row[name], **value}  # A host's table changes only what it names.
            row[name] = value
        return cls(**row)

    def _options(self) -> tuple[Option, ...]:
        defaults, values = type(self)().to_dict(), self.to_dict()
        return tuple(
            Option(
                name=each.name,
                label=each.metadata["label"],
                help=each.metadata["help"],
                default=defaults[each.name],
                value=values[each.name],
                schema=deepcopy(each.metadata["check"].schema),
            )
            for each in self.__attrs_attrs__
        )

    def to_dict(self) -> dict[str, Any]:
        """The keywords that make these rules, ready for JSON."""
        written, flat, nested = _written(self)
        keywords = written.copy()
        for name in flat:
            keywords[name] = keywords[name].copy()
        for name in nested:
            keywords[name] = marshal.loads(keywords[name])
        return keywords


@lru_cache(maxsize=256)
def _written(rules: Rules) -> tuple[dict[str, Any], list[str], list[str]]:
    """The JSON of some rules, and which values to copy how. Every view carries a copy."""
    keywords: dict[str, Any] = {}
    flat: list[str] = []
    nested: list[str] = []
    for each in rules.__attrs_attrs__:
        value = plain(getattr(rules, each.name))
        is_table = each.metadata["check"].schema.get("type") == "object"
        keywords[each.name] = dict(value) if is_table else value
        if type(value) is list:
            entries = keywords[each.name].values() if is_table else value
            (nested if list in map(type, entries) else flat).append(each.name)
    return keywords | {name: marshal.dumps(keywords[name]) for name in nested}, flat, nested
