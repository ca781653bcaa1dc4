"""What release 0.2.0 stored opens with the same views.

These are samples of a stored format, so the code wrote them: `0.2.0.jsonl` is that release's own
output, and never changes. A line has `views`, the digest of the state that was stored, and either a
`record` from `dumps`, or a `snapshot` with the `game` and `options` that made its table.
"""

import json
from pathlib import Path

import pytest

import cardrules
from tests.stored.views import digest

LINES = (Path(__file__).parent / "0.2.0.jsonl").read_text("utf-8").splitlines()


def samples(kind):
    cases = [case for case in map(json.loads, LINES) if kind in case]
    return pytest.mark.parametrize("case", cases, ids=[case["name"] for case in cases])


@samples("snapshot")
def test_an_old_snapshot_opens_with_the_same_views(case):
    game = cardrules.game(case["game"], **case["options"])
    state = game.resume(case["snapshot"])
    assert digest(state) == case["views"]
    assert game.resume(cardrules.snapshot(state)) == state


@samples("record")
def test_an_old_record_opens_with_the_same_views(case):
    verdict = cardrules.audit(json.dumps(case["record"]))
    assert verdict.ok
    assert digest(verdict.state) == case["views"]
    assert cardrules.loads(cardrules.dumps(verdict.state)) == verdict.state
