"""Auditing files of records in parallel, on a process pool and on Dask."""

import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path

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


SCRIPT = [sys.executable, "-m", "examples.audit_archive", "--workers", "1"]


def run_script(*arguments, **keywords):
    keywords = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | keywords
    return subprocess.run([*SCRIPT, *arguments], cwd=ROOT, timeout=300, **keywords)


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


def local_cluster(workers):
    distributed = pytest.importorskip("distributed", reason="needs the extra `examples`")
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )


def test_a_dask_cluster_gives_the_same_report(archive):
    paths, _, pool = archive
    with local_cluster(2) as cluster:
        dask = run_script("--scheduler", cluster.scheduler_address, "--batch", "11", *paths)
        assert sum(worker.state.executed_count for worker in cluster.workers.values()) == 13
    assert (dask.returncode, dask.stdout) == (pool.returncode, pool.stdout)


SOUND = json.dumps(sound_record(1))
ILLEGAL = spoil(sound_record(1), "not_your_turn")


def test_the_audit_stops_when_the_last_dask_worker_is_lost(tmp_path):
    path = tmp_path / "deals"
    path.write_text(f"{ILLEGAL}\n" * 5_000, "utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with local_cluster(1) as cluster:
        options = ["--scheduler", cluster.scheduler_address, "--patience", "1", "--batch", "5"]
        with subprocess.Popen([*SCRIPT, *options, path], cwd=ROOT, **pipes) as script:
            try:
                script.stdout.readline()
                cluster.scale(0)
                out, err = script.communicate(timeout=60)
            finally:
                script.kill()
    assert (script.returncode, b"records:" in out) == (2, False)
    # Dask may log its own errors, for the results that it was fetching from that worker.
    assert re.search(rb"^The audit is unfinished.*no worker for 1 s", err, re.MULTILINE)


@pytest.mark.parametrize(
    ("platform", "cores", "workers"), [("win32", 128, 61), ("win32", 8, 8), ("linux", 128, 128)]
)
def test_there_is_a_worker_a_core_up_to_what_windows_allows(monkeypatch, platform, cores, workers):
    with monkeypatch.context() as machine:
        machine.setattr(sys, "platform", platform)
        machine.setattr(os, "cpu_count", lambda: cores)
        found = audit_archive.cores()
    assert found == workers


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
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
    workers = audit_archive.Workers(AtOnce(), lambda: 1)
    next(audit_archive.results(workers, work, ahead=4, patience=1))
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


def test_standard_input_in_a_named_encoding_is_reported_to_a_pipe_in_utf8():
    text = json.dumps(sound_record(1) | {"game": "鋤大地"}, ensure_ascii=False)
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = run_script("-", "--encoding", "big5", input=text.encode("big5"), text=False, env=narrow)
    assert (run.returncode, run.stderr) == (2, b"")
    assert run.stdout.decode().startswith('-:1: bad_record: Unknown game: "鋤大地"')


def test_a_files_name_cannot_drive_the_terminal(capsys):
    run_here("\x1b[2J\nabsent")
    assert capsys.readouterr().out.startswith("\ufffd[2J\ufffdabsent: bad_file")


linux = pytest.mark.skipif(sys.platform != "linux", reason="needs pipes, signals and /proc")


@linux
def test_a_reader_that_has_gone_is_no_error_to_shout_about():
    reading, writing = os.pipe()
    os.close(reading)
    run = run_script(os.devnull, stdout=writing)
    os.close(writing)
    assert (run.returncode, run.stderr) == (141, "")


@pytest.fixture
def busy(tmp_path):
    """The script, once a worker has answered, held up by output that nobody has read yet."""
    path = tmp_path / "deals"
    path.write_text(f"{ILLEGAL}\n" * 5_000, "utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*SCRIPT, "--batch", "5", path], cwd=ROOT, **pipes) as script:
        script.stdout.readline()
        yield script
        script.kill()


@linux
def test_a_killed_worker_is_not_taken_for_a_verdict(busy):
    children = Path(f"/proc/{busy.pid}/task/{busy.pid}/children")
    if not children.exists():
        pytest.skip("this kernel doesn't list a process's children")
    for child in children.read_text().split():
        if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
            os.kill(int(child), signal.SIGKILL)
    out, err = busy.communicate(timeout=60)
    assert busy.returncode == 2
    assert err.startswith(b"The audit is unfinished")
    assert b"records:" not in out


@linux
@pytest.mark.parametrize(("name", "code"), [("SIGTERM", 143), ("SIGKILL", -9)])
def test_no_worker_outlives_the_script(busy, name, code):
    busy.send_signal(getattr(signal, name))
    _, err = busy.communicate(timeout=60)  # The pipes stay open for as long as any worker lives.
    assert busy.returncode == code
    assert b"Traceback" not in err
