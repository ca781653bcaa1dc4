"""Every code sample in the README and the manual runs, and every example script."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

from cardrules.cli import main
from tests.support import PAGES, ROOT, blocks, first_table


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


def test_the_page_of_examples_links_every_script_and_folder_and_gives_its_command():
    folder = ROOT / "examples"
    found = {path.name for path in folder.glob("*.py")} - {"__init__.py"}
    found |= {f"{path.parent.name}/" for path in folder.glob("*/*.py")}
    rows = first_table("examples.md", "Examples")
    assert {re.search(r'href="\.\./examples/(.+?)"', link)[1] for link, _, _ in rows} == found
    for _, _, command in rows:
        name = re.fullmatch(r"`python (?:-m examples\.|examples/)(\w+).*`", command)[1]
        assert (folder / f"{name}.py").exists() or (folder / name / "__main__.py").exists()


def test_every_file_that_the_architecture_page_names_exists():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    paths = [path for top in ("src", "tests") for path in [ROOT / top, *(ROOT / top).rglob("*")]]
    ends = [path.as_posix() + "/" * path.is_dir() for path in paths]
    named = re.findall(r"`([\w/]+(?:\.py|/))`", page)
    assert named
    assert [name for name in named if not any(end.endswith(f"/{name}") for end in ends)] == []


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
