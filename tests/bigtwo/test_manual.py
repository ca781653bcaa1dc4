"""The tables in the manual say what the code does."""

import re
from ast import literal_eval
from inspect import signature
from typing import get_args

import pytest

from cardrules import bigtwo
from cardrules.bigtwo.combinations import KINDS
from cardrules.bigtwo.options import Doubling, Flushes, Follow, FourCards, LastCard, Settlement
from tests.bigtwo.support import DECK, deal, kind, rules
from tests.support import first_table, names, play, quoted


def table(heading, page="bigtwo.md"):
    return first_table(page, heading)


def test_each_kind_is_listed_in_order_with_a_true_example():
    english = table("What you can play") + table("More to play")
    chinese = table("牌型", "zh/bigtwo.md") + table("可选牌型", "zh/bigtwo.md")
    every = {"four_cards": "two_pairs", "dragon": True}
    assert names(english) == list(KINDS)
    for rows in (english, chinese):
        assert [kind(*quoted(row[2]), **every) for row in rows] == list(KINDS)


@pytest.mark.parametrize(
    ("heading", "page"), [("Scoring†", "bigtwo.md"), ("计分†", "zh/bigtwo.md")]
)
def test_the_points_for_each_card_are_the_default_tiers(heading, page):
    for cards_left, each in table(heading, page):
        for left in map(int, re.findall(r"\d+", cards_left)):
            (payment,) = bigtwo.settle(["", DECK[:left]], rules=rules(seats=2))
            assert payment.amount == left * int(each)


def test_the_typed_examples_are_read_as_shown():
    for typed, meant in table("Notation"):
        assert [str(bigtwo.game().parse_action(*quoted(typed)))] == quoted(meant)


def test_every_option_is_listed_with_its_default_and_its_choices():
    rows = table("House rules")
    assert names(rows) == names(table("可选规则", "zh/bigtwo.md")) == list(rules().to_dict())
    options = dict(zip(names(rows), rows, strict=True))
    defaults = {name: literal_eval(*quoted(row[1])) for name, row in options.items()}
    assert rules(**defaults) == rules()
    choices = {
        "flushes": Flushes,
        "follow": Follow,
        "four_cards": FourCards,
        "last_card": LastCard,
        "settlement": Settlement,
    }
    for name, values in choices.items():
        assert tuple(map(literal_eval, quoted(options[name][2]))) == get_args(values)


def test_every_doubling_is_listed():
    listed = names(table("Doublings"))
    assert listed == names(table("翻倍", "zh/bigtwo.md")) == list(get_args(Doubling))


def test_every_preset_is_listed_with_its_changes():
    rows = table("Presets")
    assert names(rows) == names(table("预设玩法", "zh/bigtwo.md")) == list(bigtwo.Game.presets)
    for preset, row in zip(names(rows), rows, strict=True):
        changes = (change.split("=") for change in quoted(row[2]))
        assert rules(**{name: literal_eval(value) for name, value in changes}) == rules(
            preset=preset
        )


def test_every_refusal_is_listed_with_its_facts():
    hand, house = "3d 4d 5d 6d 7c 9d 2s", rules(preset="taiwan")
    refusals = [
        bigtwo.check_play(hand, "pass"),
        bigtwo.check_play(hand, "3d 4d"),
        bigtwo.check_play(hand, "4d", must_include="3d"),
        bigtwo.check_play(hand, "4d", "Kd Kc"),
        bigtwo.check_play(hand, "3d 4d 5d 6d 7c", "Kd Kc Kh Qd Qc", rules=house),
        bigtwo.check_play(hand, "4d", "Kd"),
        bigtwo.check_play(hand, "4d", next_on_last_card=True, rules=house),
    ]
    listed = [(*quoted(code), quoted(facts)) for code, _, facts in table("Refusals")]
    assert listed == [(refusal.code, list(refusal.facts)) for refusal in refusals]


def test_the_calculators_take_the_listed_arguments():
    calls = [re.findall(r"\w+", call) for call in names(table("Calculators"))]
    assert len(calls) == 7
    for name, *arguments in calls:
        assert list(signature(getattr(bigtwo, name)).parameters) == [*arguments, "rules"]


def test_every_view_field_and_event_kind_is_listed():
    over = play(deal("3d 9d", "4d 2s"), "0 3d", "1 2s", "0 pass", "1 4d")
    assert sorted(names(table("Views"))) == sorted(over.view(0).to_dict())
    events = bigtwo.game(seats=3, hand_size=17, spare_card=True).deal(1).events(0) + over.events(0)
    assert names(table("Events")) == list(dict.fromkeys(event.kind for event in events))
