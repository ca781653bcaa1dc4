"""Type checkers accept users' correct code with no cast, and report their mistakes."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import PAGES, ROOT, blocks

SAMPLES = ROOT / "tests" / "typing_samples"
CHECKERS = {
    "mypy": (["--strict", "."], r"^(\w+\.py):(\d+): error: (.*)"),
    "pyright": (["--pythonpath", sys.executable], r"(\w+\.py):(\d+):\d+ - error: (.*)"),
}


@pytest.fixture(scope="module", params=CHECKERS)
def errors(request, tmp_path_factory):
    """Each (file, line, message) that a checker reports in the samples and the manual's code."""
    pytest.importorskip(request.param, reason="needs the extra `dev`")
    folder, (arguments, error) = tmp_path_factory.mktemp(request.param), CHECKERS[request.param]
    for sample in SAMPLES.glob("*.py"):
        shutil.copy(sample, folder)
    for page in PAGES:
        name = re.sub(r"\W", "_", str(page.relative_to(ROOT)))
        (folder / f"{name}.py").write_text("\n".join(blocks(page, "python")), "utf-8")
    (folder / "mypy.ini").write_text(f"[mypy]\nmypy_path = {ROOT}\nfollow_imports = silent\n")
    (folder / "pyrightconfig.json").write_text(json.dumps({"extraPaths": [str(ROOT)]}))
    command = [sys.executable, "-m", request.param, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 1, done.stdout + done.stderr  # It ran to the end, and found errors.
    return re.findall(error, done.stdout, re.M)


def test_each_mistake_is_reported(errors):
    lines = (SAMPLES / "mistakes.py").read_text("utf-8").splitlines()
    planted = {number for number, line in enumerate(lines, 1) if line.endswith("# wrong")}
    assert len(planted) >= 25
    assert {int(line) for file, line, _ in errors if file == "mistakes.py"} == planted


def test_correct_programs_pass_with_no_cast_and_no_ignore(errors):
    assert not re.search(r"\b(cast|ignore|Any)\b", (SAMPLES / "correct.py").read_text("utf-8"))
    assert [each for each in errors if each[0] == "correct.py"] == []


def test_the_manuals_samples_pass(errors):
    assert [each for each in errors if not (SAMPLES / each[0]).exists()] == []
