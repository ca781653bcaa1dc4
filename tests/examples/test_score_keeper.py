"""The terminal score keeper, and the lines that it reads."""

import json
import os
import subprocess
import sys

import pytest

import cardrules
from examples import score_keeper
from examples.score_lines import Unreadable, can_be_told_apart, enter
from tests.support import ROOT

NAMES = ["Ann", "张三", "Anna", "Li Wei"]
NEW = ["--game", "mahjong", "--preset", "singapore", "--names", *NAMES]
SHEETS = {
    "bigtwo": cardrules.game("bigtwo", last_card="liable").sheet(),
    "mahjong": cardrules.game("mahjong", preset="singapore").sheet(),
    "horses": cardrules.game("mahjong", horses=2).sheet(),
    "erqishi": cardrules.game("erqishi").sheet(),
}


def run(file, lines, *flags, program=(ROOT / "examples" / "score_keeper.py",)):
    system = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, *program, file, *flags]
    return subprocess.run(
        command, input=lines, env=system, capture_output=True, encoding="utf-8", cwd=ROOT
    )


def totals(file):
    return json.loads(file.read_text("utf-8"))["sheet"]["totals"]


@pytest.mark.parametrize(
    ("game", "lines", "call"),
    [
        (
            "bigtwo",
            "0 3 7 1|0,3,7,1|ann wins, 张三剩三张, Li Wei 1, Anna 7",
            lambda s: s.add([0, 3, 7, 1]),
        ),
        (
            "bigtwo",
            "0 3 9 1, nobody holds any|０ 3 9 1，沒人有",
            lambda s: s.add([0, 3, 9, 1], holding={}),
        ),
        (
            "bigtwo",
            "0 3 9 1, Anna holds 2s, out on 9d, Li Wei liable|"
            "0 3 9 1 Anna有黑桃2，最后出方块9，Li Wei包",
            lambda s: s.add([0, 3, 9, 1], holding={2: "2s"}, last_play="9d", liable=3),
        ),
        (
            "mahjong",
            "张三 3 tai from Anna|张三胡三台，Anna放炮|Anna出銃 张三三番",
            lambda s: s.add({1: 3}, source=2),
        ),
        ("mahjong", "Ann 2 self-drawn|Ann自摸两台", lambda s: s.add({0: 2}, by="self_draw")),
        ("mahjong", "Anna kong from Ann|Anna明槓，Ann放槓", lambda s: s.kong(2, "claimed", 0)),
        ("mahjong", "Ann bites as dealt 12a|Ann暗咬猫鼠", lambda s: s.bite(0, "12a", dealt=True)),
        (
            "mahjong",
            "Ann pays Anna 15 for 后，x|Ann付给Anna十五：后，x",
            lambda s: s.pay(0, 2, 15, "后，x"),
        ),
        (
            "horses",
            "Ann 1, 2 horses, Anna 3 from 张三|Ann一番中两马 Anna三番 张三点炮",
            lambda s: s.add({0: 1, 2: 3}, source=1, hits={0: 2}),
        ),
        (
            "erqishi",
            "张三 25 hu kun from Ann|张三胡二十五和，坤，Ann抬炮",
            lambda s: s.add(hu=25, kun=True, winner=1, discarder=0),
        ),
        ("mahjong", "Ann pays Anna 5|Ann付Anna五块", lambda s: s.pay(0, 2, 5, "")),
        ("mahjong", "Ann claimed kong", lambda s: s.kong(0, "claimed")),
        ("erqishi", "Ann 15 hu on a flip|Ann胡15和，起手", lambda s: s.add(hu=15, winner=0)),
        ("erqishi", "draw|流局", lambda s: s.draw()),
    ],
)
def test_a_line_is_entered_as_players_say_it(game, lines, call):
    sheet, expected = SHEETS[game], call(SHEETS[game])
    for line in lines.split("|"):
        entered = enter(sheet, line, NAMES[: sheet.game.seats])
        assert entered.entries[0].payments == expected.entries[0].payments, line
        assert entered.lines() == expected.lines(), line


@pytest.mark.parametrize(
    "line",
    [
        *("Ann", "3 from Ann", "Ann 3 4 from Anna", "Ann Anna 3 from 张三", "Annie 3 self-drawn"),
        *("Ann 3.5 self-drawn", "Ann 3 self-drawn kun", "Ann 3 from Anna from 张三", "draw Ann"),
        *("Ann pays Anna 1,000", "Ann pays Anna 5k", "Ann pays Anna 2.5", "Ann付给Anna一百二十"),
        *("Ann 3", "Ann 3 self-drawn from Anna", "Ann kong, Anna kong", "Ann added kong kong"),
    ],
)
def test_a_line_is_taken_whole_or_not_at_all(line):
    with pytest.raises((Unreadable, cardrules.Error)):
        enter(SHEETS["mahjong"], line, NAMES)


@pytest.mark.parametrize(
    ("game", "line"),
    [
        *[("mahjong", f"Ann pays Anna {more}") for more in ("3 fan", "5 hundred", "1/2", "5 each")],
        *[("mahjong", f"Ann付给Anna{more}") for more in ("三番", "两块五", "5十")],
        ("mahjong", "Ann pays Anna 5, 张三 pays Anna 3"),
        *[("mahjong", f"Ann {kong}") for kong in ("kong", "杠", "明杠", "杠，Anna被抢")],
        ("mahjong", "Ann自摸3番，Anna放杠"),
        ("horses", "Ann 1, Anna 3 from 张三, 2 horses"),
        ("bigtwo", "3 张三, 7 Anna, 1 Li Wei, Ann wins"),
        ("bigtwo", "3 0 7 1, Ann wins"),
        ("erqishi", "Ann 15 hu"),
        ("bigtwo", "Ann wins with 3, Anna 0, Li Wei 1, 张三 2"),
    ],
)
def test_a_line_that_could_mean_another_payment_is_not_entered(game, line):
    with pytest.raises(Unreadable):
        enter(SHEETS[game], line, NAMES)


@pytest.mark.parametrize(
    "line", ["Ann胡1番，Anna被抢", "Ann胡1番，Anna放杠", "Ann自摸1番，杠上开花，Anna放杠"]
)
def test_a_seat_that_was_robbed_or_fed_the_kong_pays_three_shares_at_the_floor(line):
    assert enter(cardrules.game("mahjong").sheet(), line, NAMES).totals == (24, 0, -24, 0)


@pytest.mark.parametrize("lang", ["en", "zh", "zh-Hant"])
@pytest.mark.parametrize("game", cardrules.GAMES)
def test_every_line_of_the_help_can_be_read(game, lang):
    sheet = SHEETS[game].pay(0, 1, 1, "")
    sayings = (score_keeper.HELP[game].text(lang) + score_keeper.ALWAYS.text(lang)).split(" | ")
    for saying in sayings:
        table = sheet
        if any(word in saying for word in ("horses", "马", "馬")):
            table = SHEETS["horses"]
        elif saying == "0 3 8 13":
            table = cardrules.game("bigtwo", preset="classic").sheet()
        assert enter(table, saying.format(*NAMES), NAMES[: sheet.game.seats]) != table


@pytest.mark.parametrize(
    "names",
    [["A", "a"], ["A", "A2"], ["A", "2B"], ["A", "B\n"], ["A", "Draw"], ["A", ""], ["A", "三"]],
)
def test_names_that_could_be_misread_are_refused(names):
    assert not can_be_told_apart(names)
    assert can_be_told_apart(["P1", "P2", *NAMES])


def test_it_saves_each_entry_undoes_and_picks_up_where_it_stopped(tmp_path):
    file = tmp_path / "evening.json"
    first = run(file, "张三自摸一台\nAnn 9 from Ann\nAnn added kong\n", *NEW, "--lang", "zh")
    assert first.stdout.count("没有记上") == 1
    assert totals(file) == [4, 4, -4, -4]
    assert "张三" in file.read_text("utf-8")
    assert "Next: 张三 deals" in run(file, "undo\n").stdout
    assert totals(file) == [-2, 6, -2, -2]
    assert "cap is 5 there" in run(file, "undo\n", *NEW, "--rule", "cap=6").stderr
    assert totals(file) == [-2, 6, -2, -2]


@pytest.mark.parametrize("content", ["", "[]", '{"names": [], "sheet": {}}', "[" * 5_000], ids=len)
def test_a_damaged_file_is_refused_and_left_alone(tmp_path, content):
    file = tmp_path / "evening.json"
    file.write_text(content, "utf-8")
    done = run(file, "draw\n", *NEW)
    assert (done.returncode, file.read_text("utf-8")) == (1, content)
    assert "Traceback" not in done.stderr


DIES_WHILE_SAVING = """
import os
from examples import score_keeper
os.fsync = lambda file: (os.ftruncate(file, 100), os._exit(9))
score_keeper.main()
"""


def test_a_kill_in_the_middle_of_a_save_loses_nothing_entered_before(tmp_path):
    file = tmp_path / "evening.json"
    run(file, "Ann added kong\n", *NEW)
    assert run(file, "Anna added kong\n", program=["-c", DIES_WHILE_SAVING]).returncode == 9
    assert run(file, "Ann added kong\n").returncode == 0
    assert totals(file) == [12, -4, -4, -4]
