"""Every code sample in the README and the manual runs, and every example script."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

from cardrules.cli import main
from tests.support import PAGES, ROOT, blocks


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pages_with("python|pycon")
def test_a_pages_samples_run_and_print_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for sample in blocks(page, "python|pycon"):
        if sample.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(sample, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
            names.update(test.globs)
        else:
            exec(compile(sample, f"<a sample in {page.name}>", "exec"), names)


@pages_with("console")
def test_a_pages_commands_print_what_it_shows(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for sample in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", sample, re.M):
            program, *arguments = shlex.split(command)
            if program == "cat":
                (tmp_path / arguments[0]).write_text(shown, "utf-8")
            else:
                assert program == "cardrules"
                main(arguments)
                printed = capsys.readouterr()
                assert (printed.out + printed.err).strip() == shown.strip(), command


def test_the_commands_on_the_chinese_start_page_succeed():
    page = (ROOT / "docs" / "zh" / "index.md").read_text("utf-8")
    commands = re.findall(r"`cardrules ([^`]+)`", page)
    assert commands
    assert [main(shlex.split(command)) for command in commands] == [0] * len(commands)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_pages_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)[^)]*\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


# These take arguments, input or an extra, and have tests of their own in `examples/`.
TESTED_APART = {
    "__init__",
    "audit_archive",
    "pettingzoo_env",
    "play",
    "score_keeper",
    "score_lines",
}
SCRIPTS = sorted({path.stem for path in (ROOT / "examples").glob("*.py")} - TESTED_APART)


@pytest.mark.parametrize("script", SCRIPTS)
def test_an_example_script_runs_from_any_folder(script, tmp_path):
    command = [sys.executable, "-X", "utf8", ROOT / "examples" / f"{script}.py"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout
