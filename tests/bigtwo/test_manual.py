"""The tables in the manual say what the code does, in English and in Chinese."""

import re
from ast import literal_eval
from typing import get_args

import pytest

from cardrules import bigtwo
from cardrules.bigtwo.combinations import KINDS, StraightFlushes
from cardrules.bigtwo.options import Doubling, Flushes, Follow, FourCards, LastCard, Settlement
from tests.bigtwo.support import DECK, deal, kind, rules
from tests.support import ROOT, first_table, names, play, quoted

ENGLISH, CHINESE = "bigtwo.md", "zh/bigtwo.md"
CHINESE_HEADINGS = {
    "What you can play": "牌型",
    "Scoring†": "计分†",
    "Notation": "怎样写牌",
    "House rules": "可选规则",
    "More to play": "可选牌型",
    "Doublings": "翻倍",
    "Presets": "预设玩法",
    "Refusals": "拒绝代码",
    "Views": "视图",
    "Events": "事件",
}


@pytest.fixture(params=[ENGLISH, CHINESE])
def table(request):
    """Gives the table under a heading, from each page in turn."""
    page = request.param
    return lambda heading: first_table(
        page, CHINESE_HEADINGS[heading] if page == CHINESE else heading
    )


def test_both_pages_have_the_same_sections_and_mark_the_same_points():
    def outline(page):
        return re.findall(r"^#+ |†", (ROOT / "docs" / page).read_text("utf-8"), re.M)

    assert outline(ENGLISH) == outline(CHINESE)


def test_each_kind_is_listed_in_order_with_a_true_example(table):
    rows = table("What you can play") + table("More to play")
    every = {"four_cards": "two_pairs", "dragon": True}
    assert names(rows) == [kind(*quoted(row[2]), **every) for row in rows] == list(KINDS)


def test_the_points_for_each_card_are_the_default_tiers(table):
    for cards_left, each in table("Scoring†"):
        for left in map(int, re.findall(r"\d+", cards_left)):
            (payment,) = bigtwo.game(seats=2).settle(["", DECK[:left]])
            assert payment.amount == left * int(each)


def test_the_typed_examples_are_read_as_shown(table):
    for typed, meant in table("Notation"):
        assert {str(bigtwo.game().parse_action(text)) for text in quoted(typed)} == {*quoted(meant)}


def test_every_option_is_listed_with_its_default_and_its_choices(table):
    rows = table("House rules")
    assert names(rows) == list(rules().to_dict())
    options = dict(zip(names(rows), rows, strict=True))
    defaults = {name: literal_eval(*quoted(row[1])) for name, row in options.items()}
    assert rules(**defaults) == rules()
    choices = {
        "flushes": Flushes,
        "follow": Follow,
        "four_cards": FourCards,
        "last_card": LastCard,
        "settlement": Settlement,
        "straight_flushes": StraightFlushes,
    }
    for name, values in choices.items():
        assert tuple(map(literal_eval, quoted(options[name][2]))) == get_args(values)


def test_every_doubling_is_listed(table):
    assert names(table("Doublings")) == list(get_args(Doubling))


def test_every_preset_is_listed_with_its_changes(table):
    rows = table("Presets")
    assert names(rows) == list(bigtwo.Game.presets)
    for preset, row in zip(names(rows), rows, strict=True):
        changes = (change.split("=") for change in quoted(row[2]))
        assert rules(**{name: literal_eval(value) for name, value in changes}) == rules(
            preset=preset
        )


def test_every_refusal_is_listed_with_its_facts(table):
    hand, game, taiwan = "3d 4d 5d 6d 7c 9d 2s", bigtwo.game(), bigtwo.game(preset="taiwan")
    refusals = [
        game.check_play("3d 3c", "3"),
        game.check_play(hand, "pass"),
        game.check_play(hand, "3d 4d"),
        game.check_play(hand, "4d", must_include="3d"),
        game.check_play(hand, "4d", "Kd Kc"),
        taiwan.check_play(hand, "3d 4d 5d 6d 7c", "Kd Kc Kh Qd Qc"),
        game.check_play(hand, "4d", "Kd"),
        taiwan.check_play(hand, "4d", next_on_last_card=True),
    ]
    listed = [(*quoted(code), quoted(facts)) for code, _, facts in table("Refusals")]
    assert listed == [(refusal.code, list(refusal.facts)) for refusal in refusals]


def test_every_view_field_and_event_kind_is_listed(table):
    over = play(deal("3d 9d", "4d 2s"), "0 3d", "1 2s", "0 pass", "1 4d")
    fields = [field for row in table("Views") for field in quoted(row[0])]
    assert sorted(fields) == sorted(over.view(0).to_dict())
    events = bigtwo.game(seats=3, hand_size=17, spare_card=True).deal(1).events(0) + over.events(0)
    assert names(table("Events")) == list(dict.fromkeys(event.kind for event in events))
