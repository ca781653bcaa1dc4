"""What a release promises for ever. These are snapshots of formats, so the code wrote them.

No `.jsonl` file may ever change: what is promised later goes in a new one. `surface.txt` may only
grow: after adding a public name, run `python -m tests.test_snapshots`, which adds the new lines and
removes none.
"""

import argparse
import inspect
import json
from importlib import import_module, resources
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import attrs
import pytest

import cardrules
from cardrules.cli.arguments import parser
from cardrules.core.actions import Action
from cardrules.core.refusals import Reason
from tests.support import every_reason

FOLDER = Path(__file__).parent / "snapshots"
MODULES = ["", *cardrules.GAMES, "bots", "fair", "pictures", "referee", "testing"]
MADE_BY_USERS = {"Event", "Match", "Outcome", "Payment", "Phrase", "Refusal", "IllegalAction"}
MADE_BY_USERS |= {"Rules", "Proof", "Random", "Move", "Happening"}


def parameters(name, function):
    """A line for each parameter, so that adding an optional one takes no line away."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name != "self":
            position = "" if each.kind is each.KEYWORD_ONLY else f"{place}:"
            yield f"{name}({position}{each.name}{'' if each.default is each.empty else '=…'})"


def members(name, kind):
    fields = [field.name for field in attrs.fields(kind)] if attrs.has(kind) else []
    ours = [base for base in kind.__mro__ if base.__module__.startswith("cardrules")]
    for member in {*fields, *(member for base in ours for member in vars(base))}:
        if not member.startswith("_"):
            yield f"{name}.{member}", inspect.getattr_static(kind, member, None)


def public():
    """Every public name, and what it names."""
    for module in (import_module(f"cardrules.{name}".rstrip(".")) for name in MODULES):
        for short in module.__all__:
            name, value = f"{module.__name__}.{short}", getattr(module, short)
            yield name, value
            if inspect.isclass(value):
                yield from members(name, value)


def literals(name, annotation):
    """The values of each `Literal` in a type."""
    for part in get_args(annotation):
        if get_origin(annotation) is Literal:
            yield f"{name} = {part!r}"
        else:
            yield from literals(name, part)


def is_made_by_users(name, kind):
    return name.rpartition(".")[2] in MADE_BY_USERS or issubclass(kind, Action)


def names():
    for name, value in public():
        yield name
        yield from literals(name, value)
        if inspect.isfunction(value):
            yield from parameters(name, value)
        if inspect.isclass(value) and is_made_by_users(name, value):
            yield from parameters(name, value)
        if name.endswith(".Group"):
            yield from literals(f"{name}: kind", value.__orig_bases__[0])
        if inspect.isfunction(value) or inspect.isclass(value):
            for part, annotation in get_type_hints(value).items():
                if not part.startswith("_") and part != "lang":
                    yield from literals(f"{name}: {part}", annotation)
    error = cardrules.IllegalAction(cardrules.Refusal("code", cardrules.Phrase("", "")))
    yield from (f"cardrules.IllegalAction.{name}" for name in vars(error) if name[0] != "_")


def options_and_codes():
    for name in cardrules.GAMES:
        game, messages = cardrules.game(name), import_module(f"cardrules.{name}.messages")
        yield from (f"option {name} {option}" for option in game.rules.to_dict())
        yield from (f"preset {name} {preset}" for preset in game.presets)
        yield from (f"event {name} {kind}" for kind in messages.JOURNAL._codes)
        reasons = [each for each in vars(messages).values() if isinstance(each, Reason)]
        yield from (f"refusal {name} {reason().code}" for reason in reasons)
    yield from (f"refusal key {reason._key} {reason._code}" for reason in every_reason())
    for module in ("cardrules.core.refusals", "cardrules.core.claims", "cardrules.core.notation"):
        values = vars(import_module(module)).values()
        yield from (f"refusal {each().code}" for each in values if isinstance(each, Reason))


def json_keys():
    """The keys of every `to_dict()`, from the schemas that `test_schemas` holds it to."""

    def keys(schema, path):
        if isinstance(schema, dict):
            for word, inner in schema.items():
                if word in ("properties", "$defs"):
                    for key, part in inner.items():
                        yield f"{path}.{key}"
                        yield from keys(part, f"{path}.{key}")
                else:
                    yield from keys(inner, path)
        elif isinstance(schema, list):
            for part in schema:
                yield from keys(part, path)

    for file in (resources.files("cardrules") / "schemas").iterdir():
        yield from keys(json.loads(file.read_text("utf-8")), f"json {Path(file.name).stem}")


def commands(command, name):
    yield name
    for action in command._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, inner in action.choices.items():
                yield from commands(inner, f"{name} {word}")
        else:
            yield from (f"{name} {flag}" for flag in action.option_strings or [action.dest.upper()])


def surface():
    return {*names(), *options_and_codes(), *json_keys(), *commands(parser(), "$ cardrules")}


def lines(file):
    return (FOLDER / file).read_text("utf-8").splitlines()


def test_no_public_name_signature_code_key_or_command_is_lost():
    assert set(lines("surface.txt")) - surface() == set()


def test_nothing_becomes_public_by_accident():
    assert surface() - set(lines("surface.txt")) == set()


def test_the_annotations_of_every_public_function_can_be_read_at_run_time():
    functions = [getattr(value, "fget", value) for _, value in public()]
    for function in filter(inspect.isfunction, functions):
        assert "return" in get_type_hints(function)


def stored(*files):
    return [
        pytest.param(line, id=f"{file}-{number}")
        for file in files
        for number, line in enumerate(lines(f"{file}.jsonl"), 1)
    ]


@pytest.mark.parametrize(
    "record", stored("records", "house_records", "house_matches", "resumed_records")
)
def test_a_stored_record_opens_whole(record):
    assert cardrules.audit(record).ok
    old, new = json.loads(record), json.loads(cardrules.dumps(cardrules.loads(record)))
    assert new["options"].items() >= old.pop("options").items()
    if "snapshot" in old["deal"]:  # It is written again in today's format, which has more keys.
        assert new["deal"]["snapshot"].items() >= old.pop("deal")["snapshot"].items()
    assert new.items() >= old.items()


@pytest.mark.parametrize("line", stored("tables"))
def test_a_stored_snapshot_opens_whole(line):
    case = json.loads(line)
    state = cardrules.game(case["game"], **case["options"]).resume(case["snapshot"])
    assert cardrules.snapshot(state).items() >= case["snapshot"].items()


def test_a_seed_keeps_dealing_the_same_cards():
    for case in map(json.loads, lines("deals.jsonl") + lines("house_deals.jsonl")):
        seed = bytes.fromhex(case["hex"]) if "hex" in case else case["seed"]
        game = cardrules.game(case["game"], **case.get("options", {}))
        assert game.deal(seed).dealt == case["deal"]
        match = cardrules.Match(game, seed, deals=2)
        second = match.void().next_deal(["a player's seed"])
        assert [list(match.seating), second.commitment, second.dealt["hands"][0]] == case["match"]


if __name__ == "__main__":
    grown = sorted(surface().union(lines("surface.txt")))
    (FOLDER / "surface.txt").write_text("".join(f"{line}\n" for line in grown), "utf-8")
