"""The shipped JSON Schemas accept all that the library writes, and nothing of another shape."""

import inspect
import json
import pkgutil
import random
import re
import shutil
import subprocess
from collections.abc import Mapping
from functools import cache
from importlib import import_module, resources
from typing import Generic, Literal, TypeVar

import attrs
import pytest

import cardrules
from cardrules.core import actions, base_sheet, dealing, hands, options, scores, sheets
from cardrules.core.language import LANGUAGES
from cardrules.core.serialise import NOT_IN_JSON, Plain, Value, json_fields
from tests.fuzz.samples import ODD_VALUES
from tests.schemas.annotations import Definitions
from tests.schemas.files import every_file
from tests.sittings import sitting
from tests.support import ROOT, cases, every_reason, outside_data

jsonschema = pytest.importorskip("jsonschema", reason="needs the extra `test`")
referencing = pytest.importorskip("referencing", reason="needs the extra `test`")

FILES = {
    file.name.removesuffix(".json"): json.loads(file.read_text("utf-8"))
    for file in (resources.files("cardrules") / "schemas").iterdir()
}
REGISTRY = [*map(referencing.Resource.from_contents, FILES.values())] @ referencing.Registry()
RECORD = "record.json"
DRAGON = "3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh As 2d"
ONLY_BASES = {Value, actions.Action, actions.OneCard, hands.Group, options.Rules, scores.Score}
ONLY_BASES |= {dealing.Deal, cardrules.referee.Move, cardrules.referee.View}
ONLY_BASES |= {base_sheet.BaseSheet, sheets.Sheet}
PRESETS = [(name, each) for name in cardrules.GAMES for each in cardrules.game(name).presets]

HOUSE_RULES = {
    "bigtwo": [
        {
            "options": {"seats": 3, "hand_size": 17, "spare_card": True, "four_cards": "two_pairs"},
            "deal": {"seed": 1, "hands": ["3d 3c 4d 4c", "", ""]},
            "steps": ["0 play 3d 3c 4d 4c", "1 pass"],
        },
        {
            "options": {"dragon": True, "doublings": ["any_two", "finish_two"]},
            "deal": {"seed": 1, "hands": [DRAGON, "", "", ""]},
            "steps": [f"0 play {DRAGON}"],
        },
    ]
}
"""Deals that write what the case tables don't."""


Mark = TypeVar("Mark")


@attrs.frozen
class ScorePad(Value, Generic[Mark]):
    """A made-up class."""

    marks: tuple[Mark | None, ...]
    """`None` where there is none."""
    ink: Literal["red", "blue"]
    debts: Mapping[str, int]
    _private: int
    hidden: int = attrs.field(metadata=NOT_IN_JSON)


@cache
def validator(address):
    return jsonschema.Draft202012Validator({"$ref": address}, registry=REGISTRY)


def address_of(value, home):
    """A class's schema is under its name in snake case: in its home's file, or a shared one."""
    name = re.sub(r"\B(?=[A-Z])", "_", type(value).__name__).lower()
    name = "ledger" if name == "progress" else name  # The manual promises this name.
    file = next((file for file in (home, "common", "match") if name in FILES[file]["$defs"]), None)
    assert file, f"{type(value)} has no schema"
    return f"{file}.json#/$defs/{name}"


@cache
def members():
    """Everything named in the package's modules, the command line and the test kit apart."""
    found = pkgutil.walk_packages(cardrules.__path__, "cardrules.", onerror=lambda name: None)
    names = [each.name for each in found if not re.search(r"\.(__main__|cli|testing)", each.name)]
    return [member for name in names for member in vars(import_module(name)).values()]


@cache
def scripts(name):
    """The scripted and the whole deals of a game's case tables."""
    found = [case.values[0] for case in (*cases(f"{name}_deals"), *cases(f"{name}_playthroughs"))]
    reached = set()
    for case in [each.values[0] for each in cases("regional_playthroughs")][::-1]:
        if case["game"] == name and not reached.issuperset(case["reaches"]):
            reached.update(case["reaches"])
            found.append(case)
    return found + [{"game": name, **case} for case in HOUSE_RULES.get(name, ())]


def output_of_deals(name):
    """Values from the cases, which reach the rare rules. Views are dear, so only some are taken."""
    for number, case in enumerate(scripts(name)):
        state = cardrules.game(name, **case.get("options", {})).deal(**case["deal"])
        for place, step in enumerate(case["steps"]):
            seat, action = step.partition(" ! ")[0].split(" ", 1)
            if refusal := state.check(int(seat), action):
                yield refusal
                continue
            if action.startswith(("win", "kong", "chow", "open")) or place == number % 9:
                view = state.view(int(seat))
                yield from (view, *view.hints())
            state = state.apply(int(seat), action)
        yield from (state.view(0), *(action for _, action in state.steps))
        yield from {(each.kind, not each.cards): each for each in state.events(0)}.values()
        if number % 9 == 0:
            yield from (state.view(None), state.view(None).layout(), state.view(0).layout())
    yield from state.game.options
    yield from (sitting(name), *sitting(name).entries)
    for sent in (None, "", "play", "discard", "discard x", "eat 1s", "kan 1s", "x" * 999):
        yield state.check(0, sent)
    for change in ({}, {"scores": [1]}, {"steps": ["9 pass"]}):
        yield cardrules.audit(json.dumps(json.loads(cardrules.dumps(state)) | change))


@cache
def moments_of_a_match(name):
    """At the start, void, in play, and over."""
    start = cardrules.Match(cardrules.game(name), 1, deals=1, player_seeds=["a"])
    match = second = start.void().next_deal()
    while not match.is_over:
        match = match.expire()
    return start, start.void(), second.expire(), match


def output_of_matches():
    for name in cardrules.GAMES:
        for match in moments_of_a_match(name):
            yield match.view(1)
        yield from (match.outcome, match.proof(), match._progress)


def parts(value):
    """A value and all inside it that have a JSON form of their own."""
    if hasattr(value, "to_dict"):
        yield value
    if isinstance(value, tuple):
        for item in value:
            yield from parts(item)
    elif hasattr(value, "to_dict") and not isinstance(value, cardrules.MatchView):
        for field in attrs.fields(type(value)):
            if field.name == "_facts" or field.name in json_fields(type(value)):
                yield from parts(getattr(value, field.name))


def shape(form, depth=2):
    """What tells samples apart: their keys, types and enumerated names, near the top."""
    if isinstance(form, list):
        return frozenset(shape(item, depth - 1) for item in form)
    if not isinstance(form, dict) or depth < 1:
        return type(form)
    named = ("kind", "code", "reason", "by", "colour")
    return tuple((key, x if key in named else shape(x, depth - 1)) for key, x in form.items())


@pytest.fixture(scope="module")
def samples():
    """For each schema's address, its class, and one JSON form of each shape that was met."""
    found = {}
    sources = {name: output_of_deals(name) for name in cardrules.GAMES}
    for home, output in (sources | {"match": output_of_matches()}).items():
        for value in dict.fromkeys(part for whole in output for part in parts(whole)):
            form = json.loads(json.dumps(value.to_dict()))
            _, forms = found.setdefault(address_of(value, home), (type(value), {}))
            forms.setdefault(shape(form), form)
    return {address: (kind, [*forms.values()]) for address, (kind, forms) in found.items()}


def spoilt(form, path=""):
    """Copies of a JSON value, each with one key added or dropped, or one value of a wrong type."""
    yield f"{path} retyped", "0.5" if isinstance(form, float) else 0.5
    if isinstance(form, list) and form:
        for change, item in spoilt(form[0], f"{path}/0"):
            yield change, [item, *form[1:]]
    if isinstance(form, dict):
        yield f"{path} added", form | {"surprise": 1}
        for key, value in form.items():
            yield f"{path}/{key} dropped", {other: form[other] for other in form if other != key}
            for change, item in spoilt(value, f"{path}/{key}"):
                yield change, form | {key: item}


@pytest.mark.parametrize("name", FILES)
def test_each_file_is_a_valid_schema_under_its_own_name(name):
    jsonschema.Draft202012Validator.check_schema(FILES[name])
    assert FILES[name]["$id"] == f"{name}.json"


def test_no_class_with_a_json_form_is_left_out(samples):
    classes = {each for each in members() if inspect.isclass(each) and hasattr(each, "to_dict")}
    concrete = {each for each in classes - ONLY_BASES if Plain not in each.__mro__}
    concrete -= set(cardrules.Phrase.__subclasses__())  # They have a phrase's form.
    assert {kind for kind, _ in samples.values()} == concrete


def test_real_output_fits_its_schema(samples):
    for address, (_, forms) in samples.items():
        for form in forms:
            validator(address).validate(form)


def test_a_key_too_many_or_too_few_or_a_wrong_type_is_rejected(samples):
    accepted = [
        f"{address} {change}"
        for address, (_, forms) in samples.items()
        for change, form in spoilt(forms[-1])
        # What lies deeper is a class of its own, with its own turn in this loop.
        if change.count("/") <= 2 and validator(address).is_valid(form)
    ]
    optional = r"(refusal /facts|option /choices|useful |rules /fan)/\w+ dropped"
    optional += r"|(sheet /options|entry /told)/\w+ dropped"
    open_ended = r"option /(default|value|schema[/ ](?!retyped))"
    assert [each for each in accepted if not re.search(f"{optional}|{open_ended}", each)] == []


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("bigtwo", {"hand": ["10s"]}),
        ("bigtwo", {"seat": 4}),
        ("bigtwo", {"prompt": True}),
        ("bigtwo", {"game": "mahjong"}),
        ("mahjong", {"hand": ["8z"]}),
        ("mahjong", {"hand_sizes": [13, 13, 13]}),
        ("mahjong", {"answer": {"kind": "chow", "cards": ["1m"], "text": "chow 1m"}}),
        ("erqishi", {"seat": 3}),
        ("erqishi", {"offer": "1m"}),
        ("erqishi", {"answer": {"kind": "kong", "cards": ["1s"], "text": "kong 1s"}}),
    ],
)
def test_a_value_that_the_game_does_not_have_is_rejected(name, change):
    view = cardrules.game(name).deal(1).view(0).to_dict()
    schema = validator(f"{name}.json#/$defs/view")
    assert schema.is_valid(view)
    assert not schema.is_valid(view | change)


def test_the_files_are_up_to_date():
    generated = {name.removesuffix(".json"): file for name, file in every_file().items()}
    is_up_to_date = generated == FILES  # A comparison of the two would fill the screen.
    assert is_up_to_date, "run: python -m tests.schemas"


def test_the_definitions_that_the_manual_names_are_there():
    of_a_game = "view event action hint outcome payment score rules snapshot"
    named = dict.fromkeys(cardrules.GAMES, of_a_game)
    named |= {"match": "match_view outcome ledger", "common": "refusal verdict proof option layout"}
    assert set(FILES) == {"record", *named}
    for file, names in named.items():
        assert set(FILES[file]["$defs"]) >= set(names.split())


def test_a_new_class_needs_only_its_annotations():
    file = Definitions({})
    file.add(ScorePad[bool])
    assert file.schemas["score_pad"] == {
        "description": "A made-up class.",
        "type": "object",
        "properties": {
            "marks": {
                "description": "`null` where there is none.",
                "type": "array",
                "items": {"type": ["boolean", "null"]},
            },
            "ink": {"enum": ["red", "blue"]},
            "debts": {"type": "object", "additionalProperties": {"type": "integer"}},
        },
        "required": ["marks", "ink", "debts"],
        "additionalProperties": False,
    }


def test_a_phrase_needs_every_language():
    phrase, schema = dict.fromkeys(LANGUAGES, ""), validator("common.json#/$defs/phrase")
    assert schema.is_valid(phrase)
    assert not any(schema.is_valid(form) for _, form in spoilt(phrase))


def test_the_manual_names_every_refusal():
    manual = (ROOT / "docs" / "refusals.md").read_text("utf-8")
    assert {each.code for each in every_reason()} <= set(re.findall(r"`(\w+)`", manual))


@cache
def output_of_a_seeded_deal(name, preset):
    """Pairs of an address and JSON, from a deal in which most moves are the best hint."""
    state, chance, values = cardrules.game(name, preset=preset).deal(1), random.Random(1), []
    found = []
    while not state.is_over:
        seat = state.to_act[0]
        view = state.view(seat)
        hint = view.hints()[0]
        if chance.random() < 0.05:
            values += [view, hint, state.check(seat, "pass")]
            found.append((f"{name}.json#/$defs/snapshot", cardrules.snapshot(state)))
        follows = chance.random() < 0.9
        state = state.apply(seat, hint.action if follows else chance.choice(view.legal_actions))
    values += [state.view(None), *{each.kind: each for each in state.events(0)}.values()]
    found += [(address_of(each, name), each.to_dict()) for each in values if each is not None]
    return json.loads(json.dumps([*found, (RECORD, json.loads(cardrules.dumps(state)))]))


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_a_seeded_deal_fits_under_every_preset(name, preset):
    for address, form in output_of_a_seeded_deal(name, preset):
        validator(address).validate(form)


def with_step(step):
    return RECORD, {"game": "bigtwo", "deal": {"seed": 1}, "steps": [step]}


TEXTS = [
    (*with_step("1 pass"), True),
    (*with_step("１\u3000过"), True),
    (*with_step("\x1c1\x85pass"), True),  # These are spaces in Python, and not in JavaScript.
    (*with_step("\ufeff1 pass"), False),  # And this is one only in JavaScript.
    (*with_step("1pass"), False),
    ("bigtwo.json#/$defs/card", "3d\n", False),
    ("bigtwo.json#/$defs/options", {"suits": "dchs\n"}, False),
    ("bigtwo.json#/$defs/options", {"suits": "dddd"}, False),
    ("bigtwo.json#/$defs/options", {"suits": "shcd"}, True),
    ("common.json#/$defs/digest", "a" * 64, True),
    ("common.json#/$defs/digest", "a" * 64 + "\n", False),
]
"""An address, a value, and whether it fits: where the two languages' patterns could differ."""


@pytest.mark.parametrize(("address", "value", "fits"), TEXTS)
def test_patterns_take_only_the_right_texts(address, value, fits):
    assert validator(address).is_valid(value) == fits


def test_no_pattern_has_a_class_that_differs_between_python_and_javascript():
    patterns = re.findall(r'"pattern": "(.*?)"', json.dumps(FILES))
    assert patterns
    assert [each for each in patterns if re.search(r"\\[dswbAZ]|\(\?[Pi]", each, re.I)] == []


def test_ajv_in_strict_mode_takes_the_schemas_and_judges_as_python_does(samples):
    probe = ["node", "-e", "require('ajv/dist/2020')"]
    if not shutil.which("node") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("needs Node.js, and Ajv 8 on NODE_PATH: see .ci/run")
    real = [(address, form) for address, (_, forms) in samples.items() for form in forms]
    real += [pair for each in PRESETS for pair in output_of_a_seeded_deal(*each)]
    judged = [(address, form, True) for address, form in real] + TEXTS
    judged += [(at, forms[0] | {"surprise": 1}, False) for at, (_, forms) in samples.items()]
    games = [cardrules.game(name, preset=preset) for name, preset in PRESETS]
    own = {json.dumps(each.schema): each.schema for game in games for each in game.options}
    sent = {"files": [*FILES.values()], "options": [*own.values()]}
    sent["cases"] = [(address, form) for address, form, _ in judged]
    script = ROOT / "tests" / "schemas" / "ajv.cjs"
    fits = json.loads(subprocess.check_output(["node", script], input=json.dumps(sent), text=True))
    assert [case for case, fit in zip(judged, fits, strict=True) if fit != case[2]] == []


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_saved_and_handwritten_records_fit(name):
    matches = moments_of_a_match(name)
    presets = [cardrules.game(name, preset=each).deal(1) for each in cardrules.game(name).presets]
    for state in (*matches, matches[-1].deal, *presets):
        validator(RECORD).validate(json.loads(cardrules.dumps(state)))
    for case in scripts(name):
        written = {key: case[key] for key in ("name", "game", "options", "deal") if key in case}
        validator(RECORD).validate(written | {"steps": case["steps"][:3], "meta": [None]})


@cache
def snapshots(name):
    """States from the scripts, one for each set of keys in use in their snapshots."""
    found = {}
    for case in scripts(name):
        state = cardrules.game(name, **case.get("options", {})).deal(**case["deal"])
        for place, step in enumerate(each for each in case["steps"][:80] if " ! " not in each):
            if place < 9 or not step.endswith("pass"):
                keys = frozenset(key for key, value in cardrules.snapshot(state).items() if value)
                found.setdefault(keys, state)
            state = state.apply(int(step[0]), step[2:])
    return [*found.values()]


def resumes(game, snapshot):
    try:
        game.resume(snapshot, seed=1)
    except cardrules.Error:
        return False
    return True


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_snapshot_fits_and_so_does_the_record_of_a_resumed_state(name):
    for state in snapshots(name):
        snapshot = json.loads(json.dumps(cardrules.snapshot(state)))
        validator(f"{name}.json#/$defs/snapshot").validate(snapshot)
        validator(RECORD).validate(json.loads(cardrules.dumps(state.game.resume(snapshot))))


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_the_schema_of_a_snapshot_has_the_keys_that_resume_reads(name):
    module, schema = import_module(f"cardrules.{name}.snapshots"), FILES[name]["$defs"]["snapshot"]
    assert set(schema["required"]) == {"hands", "turn", *module.REQUIRED}
    assert set(schema["properties"]) == set(module.KEYS)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_the_schema_and_resume_agree_on_the_shape_of_a_snapshot(name):
    """The schema can't count cards, so `resume` refuses more. It must never take more."""
    schema = validator(f"{name}.json#/$defs/snapshot")
    empty = dict.fromkeys(FILES[name]["$defs"]["snapshot"]["properties"])
    fullest = {
        key: state for state in snapshots(name) for key, x in cardrules.snapshot(state).items() if x
    }
    for key in empty.keys() - {"options"}:  # Those have a test of their own.
        state = fullest.get(key, snapshots(name)[0])
        whole = empty | cardrules.snapshot(state)
        assert schema.is_valid(whole)
        assert resumes(state.game, whole)
        for change, part in spoilt({key: whole[key]}):
            broken = (
                part if change == " retyped" else {k: whole[k] for k in whole if k != key} | part
            )
            if change != f"/{key} dropped" or key in FILES[name]["$defs"]["snapshot"]["required"]:
                assert not schema.is_valid(broken), change
                assert not resumes(state.game, broken), change
        for value in others_like(whole[key]):
            changed = whole | {key: value}
            assert schema.is_valid(changed) or not resumes(state.game, changed), (key, value)


def others_like(value):
    """Values to put in this one's place, and in that of its first entry."""
    yield from (*ODD_VALUES, False, [value], [[value]])
    if isinstance(value, list) and value:
        yield from (value[1:], value + value[:1])
        yield from ([entry, *value[1:]] for entry in others_like(value[0]))
    if isinstance(value, dict):
        yield from (value | {key: odd} for key in (*value, "message") for odd in ODD_VALUES)


@pytest.mark.parametrize("name", cardrules.GAMES)
@pytest.mark.parametrize("beside", [{"seed": 1}, {"hands": None}, {"stock": ""}, {"dealer": 0}])
def test_the_schema_and_the_library_take_only_a_seed_beside_a_snapshot(name, beside):
    snapshot = cardrules.snapshot(cardrules.game(name).deal(1))
    record = {"game": name, "deal": {"snapshot": snapshot, **beside}, "steps": []}
    if beside.keys() <= {"seed", "hands"}:
        validator(RECORD).validate(record)
        assert cardrules.audit(json.dumps(record)).ok
    else:
        assert not validator(RECORD).is_valid(record)
        with pytest.raises(cardrules.Error):
            cardrules.audit(json.dumps(record))


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_each_options_schema_is_valid_and_takes_its_value(name):
    """A default is the first preset's value. Under another preset, `fan` has other keys."""
    for preset in cardrules.game(name).presets:
        for option in cardrules.game(name, preset=preset).options:
            jsonschema.Draft202012Validator.check_schema(option.schema)
            jsonschema.Draft202012Validator(option.schema).validate(option.value)


@pytest.mark.parametrize(
    "file", ["records", "matches", "house_records", "house_matches", "resumed_records"]
)
def test_the_records_of_earlier_releases_fit(file):
    for line in (ROOT / "tests" / "stored" / f"{file}.jsonl").read_text("utf-8").splitlines():
        validator(RECORD).validate(json.loads(line))


@pytest.mark.parametrize("file", ["bigtwo_gamesofa.jsonl", "mahjong_botzone.jsonl"])
def test_records_of_real_games_fit(file):
    for line in outside_data(file).read_text("utf-8").splitlines():
        validator(RECORD).validate(json.loads(line))


@pytest.mark.parametrize(
    "change",
    [
        {"score": [0, 0, 0, 0]},
        {"format": 2},
        {"game": "chess"},
        {"options": {"bomb": True}},
        {"options": {"bombs": 1}},
        {"options": {"chows": False}},
        {"options": {"preset": "guangdong"}},
        {"options": {"tiers": [[8, 0]]}},
        {"deal": {"seed": 1, "dealer": 0}},
        {"deal": {"seed": 1.5}},
        {"steps": ["pass"]},
        {"steps": [[0, "pass"]]},
        {"scores": ["0"]},
        {"match": {"deals": 4}},
    ],
    ids=json.dumps,
)
def test_the_schema_and_the_library_reject_the_same_broken_record(change):
    record = {"game": "bigtwo", "deal": {"seed": 1}, "steps": []}
    assert validator(RECORD).is_valid(record)
    assert not validator(RECORD).is_valid(record | change)
    with pytest.raises(cardrules.Error):
        cardrules.audit(json.dumps(record | change))
