"""House rules: how a game declares an option, once, and how presets and keywords become rules."""

import marshal
from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from attrs import field, fields, frozen

from cardrules.core import messages
from cardrules.core.checks import Check, choose
from cardrules.core.errors import Error
from cardrules.core.language import Phrase
from cardrules.core.serialise import JsonObject, plain

T = TypeVar("T")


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
    schema: JsonObject = field(hash=False)
    """The JSON Schema of its values."""
    choices: Mapping[str, Phrase] = field(factory=dict, hash=False)
    """The label of each word that its value may hold, or of each key of its table."""
    applies: bool = True
    """False where the other rules leave it no effect, or refuse every change to it."""
    problem: Phrase | None = None
    """Why nobody could win with this value under the other rules, if that is so."""

    def to_dict(self) -> JsonObject:
        """The option, with its words in every language."""
        return {
            "name": self.name,
            "label": self.label.to_dict(),
            "help": self.help.to_dict(),
            **deepcopy({"default": self.default, "value": self.value, "schema": self.schema}),
            "choices": {word: label.to_dict() for word, label in self.choices.items()},
            "applies": self.applies,
            "problem": self.problem and self.problem.to_dict(),
        }


class OptionWords(NamedTuple):
    """What a player reads about an option. Each game's `messages` has these."""

    label: Phrase
    help: Phrase
    choices: Mapping[str, Phrase] = {}


def option(default: T, check: Check[T]) -> T:
    """Declare a field of a game's `Rules`. Schemas and settings screens are made from these."""
    return field(default=default, metadata={"check": check})


@frozen(slots=False)
class Rules:
    """A value whose fields are each an `option`. Making one checks them."""

    words: ClassVar[Mapping[str, OptionWords]]

    def __attrs_post_init__(self) -> None:
        for name, check in self.checks().items():
            try:
                object.__setattr__(self, name, check(name, getattr(self, name)))
            except Error as error:
                cause, label = Phrase.of(error.message), self.words[name].label
                raise messages.WRONG_OPTION_VALUE(cause=cause, label=label) from None
        self._check_mixture()

    @classmethod
    def checks(cls) -> dict[str, Check[object]]:
        """Each option's check, under its name."""
        return {each.name: each.metadata["check"] for each in fields(cls)}

    @classmethod
    def from_keywords(
        cls, presets: Mapping[str, Mapping[str, object]], keywords: Mapping[str, object]
    ) -> Self:
        """The rules that a game's keywords ask for. The first preset is the default."""
        names, changes = ["preset", *cls.checks()], dict(keywords)
        values = dict(
            presets[choose("preset", changes.pop("preset", next(iter(presets))), presets)]
        )
        for name, value in changes.items():
            usual = values.get(choose("option", name, names))
            if isinstance(usual, Mapping) and isinstance(value, Mapping):
                value = {**usual, **value}  # A host's table changes only what it names.
            values[name] = value
        return cls(**values)

    def describe_options(self) -> tuple[Option, ...]:
        """Every option, for a settings screen."""
        defaults, values, idle = type(self)().to_dict(), self.to_dict(), set(self._idle_options())
        options = []
        for name, check in self.checks().items():
            label, meaning, _ = self.words[name]
            choices, schema = dict(self._choices(name)), deepcopy(check.schema)
            if "propertyNames" in schema:  # A table's keys may turn on the other rules.
                schema["propertyNames"] = {"enum": list(choices)}
            default, value, applies = defaults[name], values[name], name not in idle
            problem = self._problems().get(name)
            options.append(
                Option(name, label, meaning, default, value, schema, choices, applies, problem)
            )
        return tuple(options)

    def in_brief(self, presets: Mapping[str, Mapping[str, object]]) -> str:
        """The nearest preset, and the options that differ from it."""
        ours, changes = self.to_dict(), {}
        for preset in presets:
            theirs = self.from_keywords(presets, {"preset": preset}).to_dict()
            changes[preset] = [f"{key}={ours[key]!r}" for key in ours if ours[key] != theirs[key]]
        nearest = min(presets, key=lambda preset: len(changes[preset]))
        return ", ".join([nearest, *changes[nearest]])

    def check_same_as(self, saved: Mapping[str, object]) -> None:
        """Raise `Error` unless a saved `to_dict` is of these rules.

        An option that it lacks is newer than it, and so has its default.
        """
        keywords = {choose("option", name, self.checks()): each for name, each in saved.items()}
        ours, theirs = self.to_dict(), type(self)(**keywords).to_dict()
        if changed := [name for name in ours if theirs[name] != ours[name]]:
            each = (f"{name} is {theirs[name]!r} there and {ours[name]!r} here" for name in changed)
            labels = tuple(self.words[name].label for name in changed)
            raise messages.OTHER_RULES(changes="; ".join(each), labels=labels)

    def to_dict(self) -> JsonObject:
        """The keywords that make these rules, ready for JSON."""
        written, flat, nested = self._written
        keywords = written.copy()
        for name in flat:
            keywords[name] = keywords[name].copy()
        for name in nested:
            keywords[name] = marshal.loads(keywords[name])
        return keywords

    def _check_mixture(self) -> None:
        """Raise `Error` if options that are each valid can't go together."""

    def _idle_options(self) -> Iterable[str]:
        """The options that the other rules leave no effect, or don't allow to change."""
        return ()

    def _problems(self) -> Mapping[str, Phrase]:
        """The options whose values let nobody win. Such rules still play: old records have them."""
        return {}

    def _choices(self, name: str) -> Mapping[str, Phrase]:
        return self.words[name].choices

    @cached_property
    def _written(self) -> tuple[JsonObject, list[str], list[str]]:
        """The JSON, the names of its flat lists and tables, and the names of its nested ones.

        Every view carries its own copy. `marshal` is the quickest way to copy a nested value.
        """
        keywords: JsonObject = {}
        flat: list[str] = []
        nested: list[str] = []
        for name, check in self.checks().items():
            keywords[name] = value = plain(getattr(self, name))
            if type(value) is list:
                if "propertyNames" in check.schema:
                    keywords[name] = dict(value)
                    value = dict(value).values()
                (nested if list in map(type, value) else flat).append(name)
        return keywords | {name: marshal.dumps(keywords[name]) for name in nested}, flat, nested

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """Only the options are pickled, and not the tables that were worked out from them."""
        return type(self), tuple(getattr(self, name) for name in self.checks())
