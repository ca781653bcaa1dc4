"""The tables in the manual say what the code does, and its worked deal plays as written."""

import re
from ast import literal_eval
from inspect import signature
from typing import get_args

import pytest

from cardrules import erqishi
from cardrules.erqishi.combinations import Kind
from tests.erqishi.soak import soak
from tests.erqishi.support import deal, rules, texts
from tests.erqishi.test_judging import MESSAGES
from tests.support import first_table, names, play, quoted

ENGLISH, CHINESE = "erqishi.md", "zh/erqishi.md"


def table(heading, page=ENGLISH):
    return first_table(page, heading)


def test_each_card_has_its_numeral():
    for size, *numerals in table("The cards"):
        assert str(erqishi.parse(numerals)) == "123456789T" + quoted(size)[0]


@pytest.mark.parametrize(("heading", "page"), [("The groups", ENGLISH), ("牌组与和数", CHINESE)])
def test_each_kind_of_group_is_listed_with_a_true_example_and_its_hu(heading, page):
    kinds = names(table("The groups"))
    assert sorted(kinds) == sorted(get_args(Kind))
    for kind, (_, example, _, small, big) in zip(kinds, table(heading, page), strict=True):
        assert erqishi.classify(*quoted(example)).kind == kind
        assert dict(rules().points).get(kind, (0, 0)) == (int(small), int(big))


@pytest.mark.parametrize(("heading", "page"), [("Stakes", ENGLISH), ("底分", CHINESE)])
def test_the_stakes_are_the_defaults(heading, page):
    steps = [(int(hu.split()[0]), int(stake.strip("†"))) for hu, stake in table(heading, page)]
    assert tuple(steps) == rules().stakes


@pytest.mark.parametrize(
    ("hands", "moves", "page"),
    [("A deal, worked through", "The moves", ENGLISH), ("一局示例", "经过", CHINESE)],
)
def test_the_worked_deal_plays_and_scores_as_written(hands, moves, page):
    rows = table(hands, page)
    dealt = [quoted(locked + loose) for _, locked, loose in rows]
    states = [erqishi.game().deal(0, hands=dealt, stock="4sTb")]
    for seat, (_, locked, _) in enumerate(rows):
        assert states[0].view(seat).locked == tuple(map(erqishi.classify, quoted(locked)))
    for offer, steps, _ in table(moves, page):
        assert str(states[-1].view(None).offer or "") == str(erqishi.parse(quoted(offer)))
        states.append(play(states[-1], *quoted(steps)))
    play(states[2], "1 discard 4s ! swap_ban")
    play(states[3], "2 pass ! must_open")
    play(states[7], "2 eat 345s")
    play(states[8], "2 eat 345s ! passed_card")
    outcome = states[-1].outcome
    score = outcome.hands[1]
    listed = [[*quoted(group), int(hu)] for group, hu in table("The score")]
    assert [[str(item.group), item.hu] for item in score.groups] == listed
    assert (score.hu, score.doublings, outcome.scores) == (16, (), (-2, 4, -2))


def test_the_typed_examples_are_read_as_shown():
    for typed, meant in table("Notation"):
        assert texts(map(erqishi.game().parse_action, quoted(typed))) == quoted(meant)


@pytest.mark.parametrize(("heading", "page"), [("House rules", ENGLISH), ("可选规则", CHINESE)])
def test_every_option_is_listed_with_its_default(heading, page):
    rows = table(heading, page)
    assert names(rows) == list(rules().to_dict())
    defaults = {quoted(name)[0]: literal_eval(*quoted(default)) for name, default, _ in rows}
    assert rules(**defaults) == rules()


def test_every_refusal_is_listed_with_its_facts():
    found = {}
    for refuse, _ in MESSAGES.values():
        refusal = refuse()
        found[refusal.code] = found.get(refusal.code, {}) | refusal.facts
    listed = [(*quoted(code), quoted(facts)) for code, _, facts in table("Refusals")]
    del found["not_held"], found["not_now"]
    assert listed == [(code, list(facts)) for code, facts in found.items()]


def test_the_calculators_take_the_listed_arguments():
    calls = [re.findall(r"\w+", call) for call in names(table("Calculators"))]
    assert len(calls) == 7
    for name, *arguments in calls:
        assert list(signature(getattr(erqishi, name)).parameters) == [*arguments, "rules"]


def test_every_view_field_and_event_kind_is_listed():
    assert sorted(names(table("Views"))) == sorted(deal().view(0).to_dict())
    assert set(names(table("Events"))) == set(soak(12, refereed=0))
