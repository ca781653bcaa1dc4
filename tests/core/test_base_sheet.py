"""What every game's score sheet does: totals, undoing, showing, saving and loading."""

import copy
import json
import pickle
import tracemalloc

import pytest

import cardrules
from cardrules.core import base_sheet
from tests.sittings import sitting
from tests.support import outside_data

EACH_GAME = pytest.mark.parametrize("name", cardrules.GAMES)


def saved(name):
    return json.loads(json.dumps(sitting(name).to_dict()))


def test_every_deal_and_total_of_real_clubs_sheets_comes_out_right():
    lines = outside_data("score_sheets.jsonl").read_text("utf-8").splitlines()
    assert lines
    for real in map(json.loads, lines):
        sheet = cardrules.game(real["game"], **real["options"]).sheet()
        for deal in real["deals"]:
            if "left" in deal:
                sheet = sheet.add(deal["left"])
            elif "draw" in deal:
                sheet = sheet.draw()
            else:
                sheet = sheet.add({deal["winner"]: deal["fan"]}, source=deal.get("from"))
            if "scores" in deal:
                assert list(sheet.entries[-1].scores) == deal["scores"]
        if "totals" in real:
            assert list(sheet.totals) == real["totals"]


@EACH_GAME
def test_a_saved_sheet_opens_equal(name):
    sheet = sitting(name)
    again = sheet.game.sheet(saved(name))
    assert (again, hash(again), str(again)) == (sheet, hash(sheet), str(sheet))
    assert again != sheet.undo() != sheet.undo().undo()
    assert again != sheet.undo().pay(2, 0, 5, "another note")


@EACH_GAME
def test_undoing_every_entry_gives_the_empty_sheet_and_no_more(name):
    sheet = sitting(name)
    for _ in sitting(name).entries:
        sheet = sheet.undo()
    assert sheet == sheet.game.sheet()
    with pytest.raises(cardrules.Error, match="nothing to undo"):
        sheet.undo()


@EACH_GAME
def test_nothing_that_a_sheet_gives_out_can_change_it(name):
    sheet, before = sitting(name), saved(name)
    sheet.to_dict()["entries"][0]["told"].clear()
    sheet.entries[0].told.clear()
    with pytest.raises(AttributeError):
        sheet.totals = ()
    assert sheet.to_dict() == before


def test_ten_thousand_entries_take_room_in_line_and_nothing_recurses():
    sheets = [cardrules.game("erqishi").sheet()]
    tracemalloc.start()
    for _ in range(10_000):
        sheets.append(sheets[-1].pay(0, 1, 1, ""))
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used < 10_000 * 4_000  # A list of the entries in each would take 40,000 bytes a sheet.
    sheet = sheets[-1]
    assert sheet.totals == (-10_000, 10_000, 0)
    assert {sheet} == {pickle.loads(pickle.dumps(sheet)), copy.deepcopy(sheet)}
    assert repr(sheet) == "<erqishi sheet: 10000 entries, totals (-10000, 10000, 0)>"


def test_a_full_sheet_takes_no_more(monkeypatch):
    sheet = cardrules.game("erqishi").sheet().draw().draw()
    longer = sheet.draw().to_dict()
    monkeypatch.setattr(base_sheet, "SHEET_ENTRIES", 2)
    for call in (sheet.draw, lambda: sheet.game.sheet(longer)):
        with pytest.raises(cardrules.Error, match="limit of 2 entries"):
            call()


@pytest.mark.parametrize(
    "wrong",
    [
        (0, 0, 1, ""),
        (0, 3, 1, ""),
        (True, 0, 1, ""),
        (0, 1, 0, ""),
        (0, 1, 1.5, ""),
        (0, 1, 1, None),
        (0, 1, 1, "x" * 1_001),
    ],
)
def test_a_payment_is_a_whole_amount_between_two_seats(wrong):
    with pytest.raises(cardrules.Error):
        cardrules.game("erqishi").sheet().pay(*wrong)


@pytest.mark.parametrize(
    ("lang", "row", "total"),
    [
        ("en", "{who} pays 发: 后来 {0} %s", "Total"),
        ("zh", "{who}付给发：后来 {0} %s", "合计"),
        ("zh-Hant", "{who}付給发：后来 {0} %s", "合計"),
    ],
)
def test_names_and_notes_stay_as_they_were_given(lang, row, total):
    sheet = cardrules.game("erqishi").sheet().pay(0, 1, 5, "后来 {0} %s")
    assert sheet.lines(lang, ["{who}", "发", "007"]) == (
        ("", "{who}", "发", "007"),
        (row, "-5", "+5", "0"),
        (total, "-5", "+5", "0"),
    )
    assert sheet.entries[0].payments[0].message(lang) == "后来 {0} %s"


def test_a_printed_sheet_has_its_figures_in_columns_and_a_row_for_each_entry():
    sheet = cardrules.game("erqishi").sheet().pay(0, 1, 10, "a\nb")
    assert sheet.text(names=["Ann", "小明", "e\u0301"]).splitlines() == [
        "                     Ann  小明     e\u0301",
        "Ann pays 小明: a\ufffdb   -10   +10     0",
        "Total                -10   +10     0",
        "Next: Ann deals",
    ]


def damaged(value):
    """Copies of a JSON value, each with one part that is of no use."""
    yield from (odd for odd in (0.5, "?", [[]], {"?": 1}) if type(odd) is not type(value))
    if isinstance(value, (dict, list)):
        for key in value.keys() - {"options"} if isinstance(value, dict) else range(len(value)):
            for part in damaged(value[key]):
                changed = copy.copy(value)
                changed[key] = part
                yield changed
    if isinstance(value, dict):
        yield value | {"surprise": 1}


@EACH_GAME
def test_a_damaged_sheet_is_refused(name):
    whole = saved(name)
    for each in [*damaged(whole), *({k: whole[k] for k in whole.keys() - {key}} for key in whole)]:
        with pytest.raises(cardrules.Error, match="saved sheet can't be opened"):
            sitting(name).game.sheet(each)


@EACH_GAME
def test_an_edited_sheet_is_refused(name):
    game, totals, paid, fewer = sitting(name).game, saved(name), saved(name), saved(name)
    totals["totals"][0] += 1
    totals["totals"][1] -= 1
    paid["entries"][0]["payments"][0]["amount"] += 1
    fewer["entries"].pop()
    for edited, cause in [(totals, "totals"), (paid, "Entry 1: .*payments"), (fewer, "totals")]:
        with pytest.raises(cardrules.Error, match=cause):
            game.sheet(edited)


def test_a_sheet_of_another_game_format_or_rules_is_refused_by_name():
    kept = cardrules.game("mahjong").sheet().to_dict()
    with pytest.raises(cardrules.Error, match="cap is 3 there and 4 here") as raised:
        cardrules.game("mahjong", cap=4).sheet(kept)
    assert "封顶番数" in raised.value.message("zh")
    with pytest.raises(cardrules.Error, match='Its game is "mahjong"'):
        cardrules.game("bigtwo").sheet(kept)
    with pytest.raises(cardrules.Error, match="Its format is 2"):
        cardrules.game("mahjong").sheet(kept | {"format": 2})


def test_an_option_that_is_newer_than_a_saved_sheet_has_its_default():
    game = cardrules.game("mahjong", preset="singapore")
    kept = game.sheet().draw().to_dict()
    del kept["options"]["payment_table"]
    assert game.sheet(kept) == game.sheet().draw()
    with pytest.raises(cardrules.Error, match="payment_table is None there"):
        cardrules.game("mahjong", preset="singapore", payment_table={"self_draw": [9]}).sheet(kept)
