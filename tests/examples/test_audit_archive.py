"""Auditing files of records in parallel, on a process pool and on Dask."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import Future

import pytest

import cardrules
from cardrules import cli
from examples import audit_archive
from tests.support import ROOT

SMALL_GAME = cardrules.game("bigtwo", seats=2, hand_size=3)


def sound_record(number):
    """A finished deal of short Big Two or, now and then, the opening of another game."""
    if number % 5:
        state = SMALL_GAME.deal(number)
        while not state.is_over:
            state = state.expire()
    else:
        state = cardrules.game(("mahjong", "erqishi")[number % 2]).deal(number)
        for _ in range(3):
            state = state if state.is_over else state.expire()
    return json.loads(cardrules.dumps(state))


def spoil(record, code):
    """The text of a record, with a fault of this code planted in it."""
    seat, action = record["steps"][0].split(" ", 1)
    change = {
        "unknown_seat": {"steps": [f"7 {action}"]},
        "unreadable": {"steps": [f"{seat} shuffle"]},
        "not_your_turn": {"steps": [f"{int(seat == '0')} {action}"]},
        "wrong_scores": {"scores": [999, -999]},
        "bad_record": {"stpes": []},
    }
    return json.dumps(record | change[code])


CODES = ("unknown_seat", "unreadable", "not_your_turn", "wrong_scores", "bad_record")


def write_archive(folder, files, records, every):
    """Write files of `records` lines. Gives their paths, and each planted (place, code)."""
    paths, planted = [], []
    for number in range(files):
        path = folder / f"day{number}.jsonl"
        lines = []
        for line in range(1, records + 1):
            record = sound_record(number * records + line)
            if line % every:
                lines.append(json.dumps(record))
            else:
                code = CODES[len(planted) % len(CODES)]
                lines.append(spoil(record, code))
                planted.append((f"{path}:{line}", code))
        path.write_text("\n".join(lines) + "\n", "utf-8")
        paths.append(str(path))
    return paths, planted


def faults_in(report):
    return re.findall(r"^(\S+): (\w+): ", report, re.MULTILINE)


def run_script(*arguments):
    command = [sys.executable, "-m", "examples.audit_archive", "--workers", "1", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)


def run_here(*paths):
    """The exit code, with the batches audited in this process."""
    work = audit_archive.batches(map(str, paths), 2)
    return audit_archive.report(map(audit_archive.audit_batch, work))


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    paths, planted = write_archive(tmp_path_factory.mktemp("archive"), 2, 70, every=7)
    return paths, planted, run_script("--batch", "9", *paths)


def test_the_process_pool_finds_every_planted_fault_and_no_other(archive):
    _, planted, pool = archive
    assert faults_in(pool.stdout) == planted
    summary = [line.strip() for line in pool.stdout.splitlines()[len(planted) :]]
    assert summary == ["records: 140, faults: 20", *(f"4 {code}" for code in sorted(CODES))]
    assert (pool.returncode, pool.stderr) == (2, "")


def test_a_dask_cluster_gives_the_same_report(archive):
    distributed = pytest.importorskip("distributed", reason="needs the extra `examples`")
    paths, _, pool = archive
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        dask = run_script("--scheduler", cluster.scheduler_address, "--batch", "11", *paths)
        assert sum(worker.state.executed_count for worker in cluster.workers.values()) == 13
    assert (dask.returncode, dask.stdout) == (pool.returncode, pool.stdout)


SOUND = json.dumps(sound_record(1))
ILLEGAL = spoil(sound_record(1), "not_your_turn")


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        ([SOUND], 0),
        ([SOUND, ILLEGAL], 1),
        ([spoil(sound_record(1), "wrong_scores")], 1),
        ([spoil(sound_record(1), "unreadable")], 1),
        ([ILLEGAL, "{"], 2),
        ([""], 2),
        ([SOUND, ""], 2),
        ([SOUND, None], 2),
    ],
    ids=["sound", "illegal", "scores", "bad move", "broken", "empty", "one empty", "missing"],
)
def test_the_exit_code_is_that_of_cardrules_audit(tmp_path, contents, expected):
    paths = [tmp_path / str(number) for number in range(len(contents))]
    for path, text in zip(paths, contents, strict=True):
        if text is not None:
            path.write_text(text, "utf-8")
    assert run_here(*paths) == cli.main(["audit", *map(str, paths)]) == expected


def test_the_rest_go_on_after_a_missing_file_and_a_record_cut_short(tmp_path, capsys):
    path = tmp_path / "deals"
    path.write_text(f"{SOUND[:50]}\n\n{ILLEGAL}\n", "utf-8")
    run_here(tmp_path / "missing", path)
    assert faults_in(capsys.readouterr().out) == [
        (str(tmp_path / "missing"), "bad_file"),
        (f"{path}:1", "bad_record"),
        (f"{path}:3", "not_your_turn"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_pretty_printed_record_is_placed_at_its_first_line(tmp_path, capsys, encoding):
    first, second = (
        json.dumps(json.loads(text) | {"name": "锄大地"}, indent=2, ensure_ascii=False) + "\n"
        for text in (SOUND, ILLEGAL)
    )
    path = tmp_path / "deals"
    path.write_text(first + second, encoding, newline="\r\n")
    assert run_here(path) == 1
    line = first.count("\n") + 1
    assert faults_in(capsys.readouterr().out) == [(f"{path}:{line}", "not_your_turn")]


def test_files_are_read_only_a_few_batches_ahead_of_the_report():
    class AtOnce:
        def submit(self, function, batch):
            future = Future()
            future.set_result(function(batch))
            return future

    work = iter([[]] * 100)
    next(audit_archive.results(AtOnce(), work, ahead=4))
    assert len(list(work)) == 96


def test_long_records_make_short_batches(tmp_path, monkeypatch):
    monkeypatch.setattr(audit_archive, "BATCH_CHARACTERS", 2 * len(SOUND))
    path = tmp_path / "deals"
    path.write_text(f"{SOUND}\n" * 5, "utf-8")
    assert [*map(len, audit_archive.batches([str(path)], 100))] == [2, 2, 1]


def test_progress_shows_on_a_terminal_and_stays_out_of_the_report(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    path = tmp_path / "deals"
    path.write_text(f"{SOUND}\n" * 3, "utf-8")
    run_here(path)
    shown = capsys.readouterr()
    assert re.findall(r"(\d) records", shown.err) == ["2", "3"]
    assert shown.out == "records: 3, faults: 0\n"


def test_a_scheduler_without_dask_installed_names_the_extra(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(SystemExit, match="2"):
        audit_archive.main(["--scheduler", "unused", os.devnull])
    assert "the extra `examples`" in capsys.readouterr().err
