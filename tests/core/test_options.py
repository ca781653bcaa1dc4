"""House rules: presets and keywords, and what a settings screen is told about each option."""

import json
from contextlib import suppress
from functools import cache
from itertools import zip_longest
from typing import get_args

import pytest
from attrs import frozen
from jsonschema import Draft202012Validator

import cardrules
from cardrules import Error, Phrase, bots
from cardrules.core import checks, options
from cardrules.mahjong.options import PatternName
from tests import tables

every_preset = pytest.mark.parametrize(("name", "preset"), tables.PRESETS)

WORDS = options.OptionWords(Phrase("Label", "名称"), Phrase("Help", "说明"))
PRESETS = {"plain": {}, "high": {"stake": 5, "cap": 9, "odds": {"a": 7}}}


@frozen(slots=False)
class Rules(options.Rules):
    words = dict.fromkeys(["stake", "cap", "odds"], WORDS)

    stake: int = options.option(1, checks.between(1, 10))
    cap: int | None = options.option(None, checks.optional(checks.between(1, 10)))
    odds: tuple = options.option((), checks.table_of("ab", checks.between(0), {"a": 1, "b": 2}))


def test_house_rules_go_on_top_of_a_preset_and_the_first_preset_is_the_default():
    assert Rules.from_keywords(PRESETS, {}) == Rules(1, None)
    assert Rules.from_keywords(PRESETS, {"preset": "high", "cap": 7}) == Rules(5, 7, {"a": 7})


def test_a_hosts_table_changes_the_presets_table_and_keeps_its_other_entries():
    odds = Rules.from_keywords(PRESETS, {"preset": "high", "odds": {"b": 3}}).to_dict()["odds"]
    assert odds == {"a": 7, "b": 3}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (
            {"steak": 1},
            r'option: "steak". Did you mean "stake"\? Choose from: preset, stake, cap, odds\.',
        ),
        ({"preset": "hi"}, 'preset: "hi".*plain, high'),
        ({"cap": 11}, "cap must be"),
    ],
    ids=["misspelt", "preset", "value"],
)
def test_a_wrong_option_names_the_valid_ones(given, cause):
    with pytest.raises(Error, match=cause):
        Rules.from_keywords(PRESETS, given)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_every_whole_number_in_an_option_may_be_a_float_and_is_kept_as_an_int(name):
    for preset in cardrules.game(name).presets:
        written = json.dumps(cardrules.game(name, preset=preset).rules.to_dict())
        rules = cardrules.game(name, **json.loads(written, parse_int=float)).rules
        assert json.dumps(rules.to_dict()) == written
        assert ".0" not in repr(rules)


@pytest.mark.parametrize("value", [True, 2.5, float("nan"), float("inf"), 1e300, "2"])
def test_nothing_else_passes_for_a_whole_number_in_an_option(value):
    for name, house in [
        ("bigtwo", {"hand_size": value}),
        ("bigtwo", {"tiers": [[value, 2]]}),
        ("mahjong", {"worth": [value]}),
        ("mahjong", {"fan": {"all_pungs": value}}),
        ("erqishi", {"cap": value}),
        ("erqishi", {"points": {"pung": [1, value]}}),
    ]:
        with pytest.raises(Error, match="whole number"):
            cardrules.game(name, **house)


@pytest.mark.parametrize(
    ("name", "option", "allowed", "wrong"),
    [
        ("mahjong", "horses", 8, 9),
        ("mahjong", "worth", [1], []),
        ("mahjong", "worth", [1], [0]),
        ("mahjong", "wild", "turned", "1f"),
        ("mahjong", "horses_add", "hand", "all"),
        ("mahjong", "red_horse", "dealer", "east"),
        ("erqishi", "cap", 1, 0),
        ("erqishi", "stakes", [[10, 1]], []),
        ("erqishi", "points", {"123": [0, 0]}, {"123": [0]}),
        ("erqishi", "points", {"123": [3, 6]}, {"123": [3, 6, 9]}),
    ],
)
def test_an_option_and_its_schema_end_at_the_same_value(name, option, allowed, wrong):
    preset = cardrules.game(name).presets[-1]
    game = cardrules.game(name, preset=preset, **{option: allowed})
    (schema,) = (Draft202012Validator(each.schema) for each in game.options if each.name == option)
    assert (schema.is_valid(allowed), schema.is_valid(wrong)) == (True, False)
    with pytest.raises(Error, match=option):
        cardrules.game(name, preset=preset, **{option: wrong})


def test_an_error_about_an_option_gives_its_label_in_chinese():
    with pytest.raises(Error, match="cap must be") as raised:
        Rules(cap=11)
    assert "名称" in raised.value.message("zh")


@pytest.mark.parametrize(
    ("name", "wrong", "cause"),
    [
        ("bigtwo", {"seats": 9}, "2到4"),
        ("bigtwo", {"tiers": [[10, 2], [8, 3]]}, "比上一档高"),
        ("bigtwo", {"suits": "♦♦♦♦"}, "四种花色"),
        ("bigtwo", {"straights": ["33333"]}, "五个相连"),
        ("bigtwo", {"straights": ["34567", "34567"]}, "两次"),
        ("mahjong", {"worth": []}, "至少要写一项"),
        ("mahjong", {"worth": [1] * 65}, "64项"),
        ("mahjong", {"wild": "1f"}, "花牌"),
        ("erqishi", {"points": {"123": [3]}}, "2项"),
    ],
)
def test_an_error_about_an_option_gives_its_cause_in_chinese(name, wrong, cause):
    with pytest.raises(Error) as raised:
        cardrules.game(name, **wrong)
    assert cause in raised.value.message("zh")


@every_preset
def test_options_are_enough_to_build_a_settings_screen_and_the_game_from_it(name, preset):
    game, usual = cardrules.game(name, preset=preset), cardrules.game(name)
    options = json.loads(json.dumps([option.to_dict() for option in game.options]))
    assert cardrules.game(name, **{each["name"]: each["value"] for each in options}) == game
    assert cardrules.game(name, **{each["name"]: each["default"] for each in options}) == usual
    for each in options:
        assert all([*each["label"].values(), *each["help"].values()])
        validator = Draft202012Validator(each["schema"])
        assert validator.is_valid(each["value"])
        assert not validator.is_valid(0.5)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_changing_what_options_gave_changes_no_game(name):
    game = cardrules.game(name)
    before = json.dumps([option.to_dict() for option in game.options])
    for option in game.options:
        for part in (option.schema, option.value, option.default):
            if isinstance(part, (dict, list)):
                part.clear()
    assert json.dumps([option.to_dict() for option in game.options]) == before


def words_in(schema):
    """The words of every `enum` in a schema, at any depth."""
    if isinstance(schema, dict):
        yield from (word for word in schema.get("enum", []) if isinstance(word, str))
        for part in schema.values():
            yield from words_in(part)


def is_chinese(text):
    return any("一" <= char <= "鿿" for char in text)


@every_preset
def test_every_word_that_an_option_may_hold_has_a_label_in_both_languages(name, preset):
    for option in cardrules.game(name, preset=preset).options:
        if option.name == "straights":  # Its schema is a pattern, and its labels are ranks.
            assert set(option.value) <= set(option.choices)
            assert all(cardrules.game(name, straights=[run]) for run in option.choices)
            continue
        words = option.value if option.name == "suits" else words_in(option.schema)
        assert set(option.choices) == set(words), option.name
        labels = [(each.text("en"), each.text("zh")) for each in option.choices.values()]
        assert all(en and not is_chinese(en) and is_chinese(zh) for en, zh in labels), labels
        assert len(dict(labels)) == len({zh for _, zh in labels}) == len(labels), labels


@pytest.mark.parametrize("scoring", cardrules.game("mahjong").presets)
def test_the_choices_of_fan_are_the_patterns_that_its_scoring_takes(scoring):
    (fan,) = (
        each for each in cardrules.game("mahjong", preset=scoring).options if each.name == "fan"
    )
    taken = set()
    for pattern in get_args(PatternName):
        with suppress(Error):
            cardrules.game("mahjong", scoring=scoring, fan={pattern: 1})
            taken.add(pattern)
    assert set(fan.choices) == taken


def other_games(game, option):
    """The game with this option changed, in each of several ways that the rules allow."""
    schema = option.schema
    values = [
        *schema.get("enum", [True, False, 0, 1, 2, 3, 4, 13]),
        *tables.values(game.name)[option.name],
    ]
    found = set()
    for value in values:
        with suppress(Error):
            found.add(cardrules.game(game.name, **game.rules.to_dict() | {option.name: value}))
    return found - {game}


def rulings(state):
    """All that a deal decides at one moment."""
    payments = state.outcome.payments if state.is_over else ()
    legal = [(seat, state.legal_actions(seat), state.default_action(seat)) for seat in state.to_act]
    return legal, [(each.payer, each.payee, each.amount) for each in payments]


@cache
def deals(game):
    """Seeded deals that bots have played, since random play seldom wins at mahjong."""
    seeds = range(12 if game.name == "bigtwo" else 3)
    return {seed: cardrules.history(bots.play_out(game.deal(seed))) for seed in seeds}


def changes_a_deal(game, other):
    for seed, states in deals(game).items():
        state = other.deal(seed)
        for before, step in zip_longest(states, states[-1].steps):
            if rulings(state) != rulings(before):
                return True
            state = state.apply(*step) if step else state
    return False


@pytest.mark.parametrize(
    ("name", "house"),
    [
        *((name, {"preset": preset}) for name, preset in tables.PRESETS),
        *(("bigtwo", {"hand_size": size}) for size in (1, 2, 3, 4, 5, 12)),
        ("bigtwo", {"hand_size": 3, "four_cards": "two_pairs"}),
        ("bigtwo", {"hand_size": 4, "four_cards": "four", "preset": "taiwan"}),
        ("bigtwo", {"seats": 2, "hand_size": 18}),
        ("bigtwo", {"seats": 2, "preset": "hongkong"}),
        ("bigtwo", {"seats": 2, "preset": "taiwan"}),
        ("bigtwo", {"seats": 3, "hand_size": 17}),
        ("mahjong", {"nine_gates": "any", "kong_payments": {"added": 1, "concealed": 2}}),
        ("mahjong", {"preset": "tuidaohu", "wild": "5z", "fan": {"all_pungs": 2}}),
        ("mahjong", {"preset": "singapore", "bonus_tiles": "none"}),
    ],
    ids=str,
)
def test_an_option_that_does_not_apply_cannot_be_changed_or_changes_no_deal(name, house):
    game = cardrules.game(name, **house)
    for option in game.options:
        if not option.applies:
            for other in other_games(game, option):
                assert not changes_a_deal(game, other), option.name


@pytest.mark.parametrize(
    ("name", "option", "idle", "in_use"),
    [
        ("bigtwo", "triples", {"hand_size": 2}, {}),
        ("bigtwo", "pass_locks", {"seats": 2}, {}),
        ("bigtwo", "settlement", {"seats": 2}, {"seats": 3}),
        ("bigtwo", "spare_card", {}, {"seats": 3, "hand_size": 17}),
        ("mahjong", "wild", {}, {"preset": "tuidaohu"}),
        ("mahjong", "bites", {}, {"preset": "singapore"}),
    ],
)
def test_an_option_starts_to_apply_once_it_can_change_a_deal(name, option, idle, in_use):
    before, game = cardrules.game(name, **idle), cardrules.game(name, **in_use)
    was, now = (next(each for each in one.options if each.name == option) for one in (before, game))
    assert (was.applies, now.applies) == (False, True)
    assert any(changes_a_deal(game, other) for other in other_games(game, now))
