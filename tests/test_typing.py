"""Type checkers accept users' code with no cast, and reject their mistakes."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import PAGES, ROOT, blocks

SAMPLES = sorted((ROOT / "tests" / "typing_samples").glob("*.py"))
MISTAKES = {
    (sample.name, number)
    for sample in SAMPLES
    for number, line in enumerate(sample.read_text("utf-8").splitlines(), 1)
    if line.endswith("# wrong")
}


@pytest.fixture
def check(tmp_path):
    """Runs a checker on the samples and on the manual's code, and gives what it prints."""
    for program in SAMPLES:
        shutil.copy(program, tmp_path)
    for page in PAGES:
        name = re.sub(r"\W", "_", str(page.relative_to(ROOT)))
        (tmp_path / f"{name}.py").write_text("\n".join(blocks(page, "python")), "utf-8")
    (tmp_path / "mypy.ini").write_text(f"[mypy]\nmypy_path = {ROOT}\nfollow_imports = silent\n")
    (tmp_path / "pyrightconfig.json").write_text(json.dumps({"extraPaths": [str(ROOT)]}))
    return lambda *command: (
        subprocess.run(
            [sys.executable, "-m", *command], cwd=tmp_path, capture_output=True, encoding="utf-8"
        ).stdout
    )


def test_mypy_rejects_the_mistakes_and_nothing_else(check):
    report = check("mypy", "--strict", ".")
    errors = re.findall(r"^(\S+?):(\d+): error", report, re.M)
    assert {(file, int(line)) for file, line in errors} == MISTAKES, report


def test_pyright_rejects_the_mistakes_and_nothing_else(check):
    pytest.importorskip("pyright", reason="needs the extra `dev`")
    report = check("pyright", "--pythonpath", sys.executable)
    errors = re.findall(r"(\w+\.py):(\d+):\d+ - error", report)
    assert {(file, int(line)) for file, line in errors} == MISTAKES, report
