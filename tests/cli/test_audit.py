import io
import json
import sys
from pathlib import Path

import pytest

from tests.support import outside_data
from tests.test_records import record

GOOD = record(scores=[1, -1])
ILLEGAL = record(name="table 5", steps=["0 play 3d", "1 play 9d"])
MISCOUNTED = record(scores=[2, -2])
BROKEN = GOOD[:30]


def save(*records, name="deals.jsonl"):
    Path(name).write_text("".join(f"{each}\n" for each in records), "utf-8")
    return name


@pytest.mark.parametrize(
    ("records", "code"),
    [
        ([GOOD, GOOD], 0),
        ([ILLEGAL, GOOD], 1),
        ([GOOD, MISCOUNTED, ILLEGAL], 1),
        ([BROKEN, GOOD], 2),
        ([ILLEGAL, BROKEN], 2),
        ([], 2),
        (["[]"], 2),
    ],
    ids=range(7),
)
@pytest.mark.parametrize("flags", ["", "--json", "--lang zh"])
def test_the_exit_code_is_that_of_the_worst_record(cli, records, code, flags):
    run = cli(f"audit {save(*records)} {flags}")
    assert (run.code, run.err) == (code, "")


def test_each_fault_has_its_file_line_record_step_and_reason_and_a_count_follows(cli):
    lines = cli(f"audit {save(GOOD, '', BROKEN, ILLEGAL, MISCOUNTED, GOOD)}").lines
    assert lines[0].startswith("deals.jsonl:3: record 2: Can't be read. The record is not valid")
    assert lines[1:] == [
        "deals.jsonl:4: record 3 (table 5): Step 2 is refused (not_held): "
        "That needs 9♦, which you don't hold.",
        "deals.jsonl:5: record 4: The record's scores are [2, -2], but the rules give [1, -1].",
        "5 audited: 2 ok, 2 not ok, 1 unreadable",
    ]


def test_faults_can_be_told_in_chinese(cli):
    assert cli(f"audit {save(ILLEGAL)} --lang zh").lines == [
        "deals.jsonl:1: 第1条记录 (table 5): 第2步不合规则（not_held）：你手里缺少方块9。",
        "共1条记录：0条无误，1条有误，0条无法读取",
    ]


def test_json_has_a_line_with_the_same_keys_for_every_record_and_then_a_summary(cli):
    lines = cli(f"audit --json {save(GOOD, ILLEGAL, BROKEN)} absent").lines
    *found, last = map(json.loads, lines)
    keys = ["file", "line", "record", "name", "status", "ok", "step", "scores"]
    assert [[each[key] for key in keys] for each in found] == [
        ["deals.jsonl", 1, 1, None, "ok", True, None, [1, -1]],
        ["deals.jsonl", 2, 2, "table 5", "not_ok", False, 2, None],
        ["deals.jsonl", 3, 3, None, "unreadable", False, None, None],
        ["absent", None, None, None, "unreadable", False, None, None],
    ]
    assert all(set(each) == {*keys, "refusal", "message"} for each in found)
    assert found[1]["refusal"]["code"] == "not_held"
    counts = {"records": 3, "ok": 1, "not_ok": 1, "unreadable": 1, "unreadable_files": 1}
    assert last == {"summary": counts}


def test_a_file_that_is_missing_empty_or_a_folder_stops_no_other(cli):
    run = cli(f"audit absent . {save(name='empty')} {save(GOOD)}")
    assert [line.split(": Can't be read. ")[0] for line in run.lines[:3]] == [
        "absent",
        ".",
        "empty",
    ]
    count = "1 audited: 1 ok, 0 not ok, 0 unreadable; files that can't be read: 3"
    assert (run.code, run.lines[3:]) == (2, [count])


def test_a_dash_is_standard_input(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(ILLEGAL.encode("utf-16"))))
    run = cli(f"audit {save(GOOD)} -")
    assert run.lines[0].startswith("-:1: record 1 (table 5): Step 2")
    assert run.lines[1].startswith("2 audited")


def test_a_closed_standard_input_is_a_file_that_cannot_be_read(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    run = cli("audit -")
    assert (run.code, run.lines[0]) == (2, "-: Can't be read. Standard input is closed.")


def test_a_records_name_can_neither_drive_the_terminal_nor_fill_it(cli):
    hostile = record(name="\x1b[2J\n\ud800{0}" + "x" * 999, scores=[])
    line, _ = cli(f"audit {save(hostile)}").lines
    assert line.isprintable()
    assert len(line) < 200


@pytest.mark.parametrize(
    ("name", "count"), [("bigtwo_gamesofa.jsonl", 41), ("mahjong_botzone.jsonl", 16)]
)
def test_the_real_games_are_all_in_order(cli, name, count):
    run = cli(f"audit '{outside_data(name)}'")
    assert run == (0, [f"{count} audited: {count} ok, 0 not ok, 0 unreadable"], "")


def test_in_every_real_game_a_changed_card_is_caught_at_its_step_and_so_is_a_changed_score(cli):
    games = outside_data("bigtwo_gamesofa.jsonl").read_text("utf-8").splitlines()
    changed, due = [], []
    for number, game in enumerate(map(json.loads, games)):
        steps, hands = list(game["steps"]), game["deal"]["hands"]
        plays = [at for at, step in enumerate(steps) if "play" in step]
        at = plays[number % len(plays)]
        steps[at] = steps[at][:-2] + hands[int(steps[at][0]) - 1][:2]
        scores = [game["scores"][0] + 1, game["scores"][1] - 1, *game["scores"][2:]]
        changed += [json.dumps(game | {"steps": steps}), json.dumps(game | {"scores": scores})]
        due += [("not_ok", at + 1), ("not_ok", None)]
    run = cli(f"audit --json {save(*changed)}")
    assert [(each["status"], each["step"]) for each in map(json.loads, run.lines[:-1])] == due
    assert run.code == 1


def test_the_encoding_can_be_named(cli):
    Path("deals").write_text(ILLEGAL.replace("table 5", "第五桌"), "big5")
    assert "(第五桌): Step 2" in cli("audit deals --encoding big5").lines[0]
    assert "--encoding gb18030, big5" in cli("audit deals --encoding utf-8").lines[0]
    run = cli("audit deals deals --encoding utf-32")
    assert (run.code, run.lines[-1][-1]) == (2, "2")
    run = cli("audit deals --encoding big6")
    assert (run.code, run.lines) == (2, [])
    assert 'Unknown encoding: "big6"' in run.err


def test_a_lost_brace_in_a_long_array_hides_no_illegal_step_after_it(cli):
    padded = json.loads(GOOD) | {"meta": "x" * 10_000}
    text = json.dumps([padded] * 199 + [json.loads(ILLEGAL)], indent=2)
    first, second, rest = text.split("\n  },", 2)
    Path("deals").write_text(f"{first}\n  }},{second}\n  ,{rest}")
    damaged, illegal, count = cli("audit deals").lines
    assert "record 2: Can't be read. The record is not valid JSON" in damaged
    assert "record 200 (table 5): Step 2" in illegal
    assert count == "200 audited: 198 ok, 1 not ok, 1 unreadable"
