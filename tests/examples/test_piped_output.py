"""The example scripts in a pipe, on a system whose own encoding is not UTF-8."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.mark.parametrize("encoding", ["cp1252", "cp936"])
@pytest.mark.parametrize(
    "script", ["bigtwo_deal", "bigtwo_hands", "erqishi_hands", "mahjong_hands", "validate_moves"]
)
def test_a_script_writes_utf8_to_a_pipe(script, encoding):
    def output(encoding):
        command = [sys.executable, ROOT / "examples" / f"{script}.py"]
        system = os.environ | {"PYTHONIOENCODING": encoding}
        return subprocess.run(command, env=system, capture_output=True, check=True).stdout

    assert output(encoding) == output("utf-8")
