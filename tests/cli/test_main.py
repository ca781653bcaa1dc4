"""What every command has in common, and what needs a process of its own to show."""

import contextlib
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

import cardrules
from cardrules.cli import main
from tests.test_records import record

PROGRAM = [sys.executable, "-m", "cardrules"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and terminals")


def test_the_version_is_the_packages(cli):
    assert cli("--version") == (0, [f"cardrules {cardrules.__version__}"], "")


@pytest.mark.parametrize(
    "command",
    [
        "",
        "demo",
        "audit",
        "compare",
        "score",
        "waits mahjong",
        *(f"score {name}" for name in cardrules.GAMES),
    ],
)
def test_every_command_has_help(cli, command):
    run = cli(f"{command} --help")
    assert run.code == 0
    assert run.lines[0].startswith(f"usage: cardrules {command}")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "demo,audit,compare,score,waits"),
        ("deal", "deal"),
        ("audit", "FILE"),
        ("score", "bigtwo,mahjong,erqishi"),
        ("waits bigtwo 3d", "mahjong"),
        ("demo --lang fr", "zh"),
        ("demo --seed x", "--seed"),
        (f"demo --seed {'9' * 2000}", "limit"),
        ("demo majong", 'Did you mean "mahjong"?'),
        ("demo --preset tiawan", 'Did you mean "taiwan"?'),
        ("demo --rule bombs", "NAME=VALUE"),
        ("demo --rule bomb=true", 'Did you mean "bombs"?'),
        ("demo --rule bombs=yes", "True or False"),
        ("demo --rule =", "Unknown option"),
        ("demo --rule seats=NaN", "seats"),
        (f"demo --rule tiers={'[' * 9999}", "tiers"),
        ("demo \udcff", "Unknown game"),
    ],
    ids=range(17),
)
def test_bad_input_exits_2_with_its_cause(cli, command, cause):
    run = cli(command)
    assert (run.code, run.lines) == (2, [])
    assert cause in run.err


def test_a_house_rule_is_json_or_python_or_a_bare_word(cli):
    plain = cli("demo --rule triples=false --rule suits=cdhs")
    assert plain == cli("""demo --rule triples=False --rule 'suits="cdhs"'""") != cli("demo")
    assert plain.code == 0


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("demo bigtwo", ["--seed 3", "--rule hand_size=3"]),
        ("audit a.json b.json", ["--json", "--encoding utf-8"]),
        ("compare bigtwo 3d 4d", ["--json", "--preset taiwan"]),
        ("score bigtwo 3d", ["--lang zh", "--last-play=2d"]),
        ("score mahjong 123m456p789p234s1z 1z", ["--by self_draw", "--json"]),
        ("score erqishi 111b555b27Ts456s678s99s9b24b 3b", ["--by discard", "--no-piao"]),
        ("waits mahjong 123m456p789p23s11z", ["--json", "--rule cap=4"]),
        ("waits erqishi 111b555b27Ts456s678s99s9b24b", ["--json", "--lang zh"]),
    ],
)
def test_flags_may_stand_anywhere(cli, words, flags):
    for name in ("a.json", "b.json"):
        Path(name).write_text(record())
    words, (first, second) = words.split(), flags
    expected = cli(" ".join([*words, *flags]))
    assert (expected.code, expected.err) == (0, "")
    for place in range(len(words) + 1):
        for line in ([first, *words[:place], second], [*words[:place], first, second]):
            assert cli(" ".join([*line, *words[place:]])) == expected


def test_a_file_may_have_the_name_of_a_command_or_a_flag(cli):
    for name in ("score", "--json"):
        Path(name).write_text(record())
    assert cli("audit score").code == cli("audit -- --json").code == 0
    assert cli("--lang en audit score -- --json").lines[0].startswith("2 audited")


def test_an_interruption_is_quiet(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(cardrules, "game", interrupt)
    assert cli("demo") == (130, [], "")


@pytest.mark.parametrize("encoding", ["cp1252", "cp936"])
def test_a_pipe_gets_utf8_whatever_the_systems_encoding(encoding):
    narrow = os.environ | {"PYTHONIOENCODING": encoding}
    run = subprocess.run([*PROGRAM, "demo", "--lang", "zh"], env=narrow, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    assert "得分" in run.stdout.decode()
    shown = subprocess.run([*PROGRAM, "demo"], env=narrow, capture_output=True).stdout.decode()
    assert ("♠" in shown, "\\" in shown) == (True, False)
    assert (
        "鋤"
        in subprocess.run([*PROGRAM, "demo", "鋤"], env=narrow, capture_output=True).stderr.decode()
    )


def test_a_terminal_keeps_its_own_encoding(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "gb18030")
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    assert main(["demo", "--lang", "zh"]) == 0
    assert "得分".encode("gb18030") in terminal.buffer.getvalue()


@posix
def test_a_reader_that_has_gone_is_no_error_to_shout_about():
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*PROGRAM, "demo"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (141, b"")


@posix
def test_output_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "out").touch()
    with (tmp_path / "out").open() as read_only:
        run = subprocess.run([*PROGRAM, "demo"], stdout=read_only, stderr=subprocess.PIPE)
    assert run.returncode == 2
    assert run.stderr.startswith(b"cardrules: Can't write the output")


@posix
def test_progress_shows_on_a_terminal_and_is_wiped_before_each_fault_and_the_count():
    records = [record()] * 250 + [record(scores=[])] + [record()] * 199
    screen, terminal = os.openpty()
    piped = "\n".join(records).encode()
    run = subprocess.run([*PROGRAM, "audit", "-"], input=piped, stdout=terminal, stderr=terminal)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # How Linux says that a terminal has no more.
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert run.returncode == 1
    assert shown.startswith(b"\r200 audited: 200 ok, 0 not ok, 0 unreadable\r\x1b[K-:251: record")
    assert shown.endswith(
        b"\r400 audited: 399 ok, 1 not ok, 0 unreadable"
        b"\r\x1b[K450 audited: 449 ok, 1 not ok, 0 unreadable\r\n"
    )


def test_no_progress_goes_into_a_log(cli):
    Path("deals.jsonl").write_text(f"{record()}\n" * 200)
    assert cli("audit deals.jsonl") == (0, ["200 audited: 200 ok, 0 not ok, 0 unreadable"], "")


@pytest.mark.parametrize("command", ["score singapore 123m 4m", "waits singapore 123m"])
def test_a_preset_given_as_the_game_is_pointed_to_its_flag(cli, command):
    code, lines, err = cli(command)
    assert (code, lines) == (2, [])
    assert '"mahjong"' in err
    assert "--preset singapore" in err
