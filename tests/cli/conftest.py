import shlex
from typing import NamedTuple

import pytest

from cardrules.cli import main


class Run(NamedTuple):
    code: int
    lines: list[str]
    err: str


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(command):
        try:
            code = main(shlex.split(command))
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        return Run(code, out.splitlines(), err)

    return run
