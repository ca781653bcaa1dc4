"""The tables in the manual say what the code does, and its example deal plays as written."""

import re
from ast import literal_eval
from typing import get_args

import pytest

from cardrules import erqishi
from cardrules.erqishi.combinations import Kind
from tests.erqishi.soak import soak
from tests.erqishi.support import deal, rules, texts
from tests.erqishi.test_judging import MESSAGES
from tests.support import ROOT, blocks, first_table, names, play, quoted

PAGES = {"en": "erqishi.md", "zh": "zh/erqishi.md"}
CHINESE_HEADINGS = {
    "The cards": "牌",
    "The groups": "牌组与和数",
    "Stakes": "底分",
    "An example deal": "一局示例",
    "The moves": "经过",
    "Notation": "怎样写牌",
    "House rules": "可选规则",
    "Refusals": "拒绝代码",
    "Views": "视图",
    "Events": "事件",
}

in_both_languages = pytest.mark.parametrize("lang", PAGES)


def table(heading, lang):
    return first_table(PAGES[lang], CHINESE_HEADINGS[heading] if lang == "zh" else heading)


def test_both_pages_have_the_same_sections_and_mark_the_same_points():
    english, chinese = (
        re.findall(r"^#+ |†", (ROOT / "docs" / page).read_text("utf-8"), re.M)
        for page in PAGES.values()
    )
    assert english == chinese


@in_both_languages
def test_each_card_has_its_numeral(lang):
    for size, *numerals in table("The cards", lang):
        assert str(erqishi.parse(numerals)) == "123456789T" + quoted(size)[0]


@in_both_languages
def test_each_kind_of_group_is_listed_with_a_true_example_and_its_hu(lang):
    rows = table("The groups", lang)
    assert sorted(names(rows)) == sorted(get_args(Kind))
    for kind, (_, example, _, small, big) in zip(names(rows), rows, strict=True):
        assert erqishi.classify(*quoted(example)).kind == kind
        assert dict(rules().points).get(kind, (0, 0)) == (int(small), int(big))


@in_both_languages
def test_the_stakes_are_the_defaults(lang):
    steps = [(int(hu.split()[0]), int(stake.strip("†"))) for hu, stake in table("Stakes", lang)]
    assert tuple(steps) == rules().stakes


@in_both_languages
def test_the_example_deal_plays_and_scores_as_written(lang):
    rows = table("An example deal", lang)
    dealt = [quoted(locked + loose) for _, locked, loose in rows]
    states = [erqishi.game().deal(0, hands=dealt, stock="4sTb")]
    for seat, (_, locked, _) in enumerate(rows):
        assert states[0].view(seat).locked == tuple(map(erqishi.classify, quoted(locked)))
    for offer, steps, _ in table("The moves", lang):
        assert str(states[-1].view(None).offer or "") == str(erqishi.parse(quoted(offer)))
        states.append(play(states[-1], *quoted(steps)))
    play(states[2], "1 discard 4s ! swap_ban")
    play(states[3], "2 pass ! must_open")
    play(states[7], "2 eat 345s")
    play(states[8], "2 eat 345s ! passed_card")
    outcome = states[-1].outcome
    score = outcome.hands[1]
    (shown,) = blocks(ROOT / "docs" / PAGES[lang], "console")
    assert tuple(re.findall(r"^  (.+?)  +(.+)$", shown, re.M)) == score.lines(lang)
    assert (score.hu, score.doublings, outcome.scores) == (16, (), (-2, 4, -2))


@in_both_languages
def test_the_typed_examples_are_read_as_shown(lang):
    for typed, meant in table("Notation", lang):
        assert set(texts(map(erqishi.game().parse_action, quoted(typed)))) == set(quoted(meant))


@in_both_languages
def test_every_option_is_listed_with_its_default(lang):
    rows = table("House rules", lang)
    assert names(rows) == list(rules().to_dict())
    defaults = {quoted(name)[0]: literal_eval(*quoted(default)) for name, default, _ in rows}
    assert rules(**defaults) == rules()


@in_both_languages
def test_every_refusal_is_listed_with_its_facts(lang):
    found = {}
    for refuse, _ in MESSAGES.values():
        refusal = refuse()
        found[refusal.code] = found.get(refusal.code, {}) | refusal.facts
    listed = [(*quoted(code), quoted(facts)) for code, _, facts in table("Refusals", lang)]
    del found["not_held"], found["not_now"]
    assert listed == [(code, list(facts)) for code, facts in found.items()]


@in_both_languages
def test_every_view_field_and_event_kind_is_listed(lang):
    fields = [field for row in table("Views", lang) for field in quoted(row[0])]
    assert sorted(fields) == sorted(deal().view(0).to_dict())
    assert set(names(table("Events", lang))) == set(soak(12, refereed=0))
