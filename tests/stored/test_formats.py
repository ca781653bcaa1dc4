"""What users have stored opens for ever. These are samples of formats, so the code wrote them.

No `.jsonl` file here may ever change: what is promised later goes in a new one.
"""

import json
from pathlib import Path

import pytest

import cardrules


def lines(file):
    return (Path(__file__).parent / file).read_text("utf-8").splitlines()


def stored(*files):
    return [
        pytest.param(line, id=f"{file}-{number}")
        for file in files
        for number, line in enumerate(lines(f"{file}.jsonl"), 1)
    ]


@pytest.mark.parametrize(
    "record", stored("records", "house_records", "house_matches", "resumed_records")
)
def test_a_stored_record_opens_whole(record):
    assert cardrules.audit(record).ok
    old, new = json.loads(record), json.loads(cardrules.dumps(cardrules.loads(record)))
    assert new["options"].items() >= old.pop("options").items()
    if "snapshot" in old["deal"]:  # It is written again in today's format, which has more keys.
        assert new["deal"]["snapshot"].items() >= old.pop("deal")["snapshot"].items()
    assert new.items() >= old.items()


@pytest.mark.parametrize("line", stored("tables"))
def test_a_stored_snapshot_opens_whole(line):
    case = json.loads(line)
    state = cardrules.game(case["game"], **case["options"]).resume(case["snapshot"])
    assert cardrules.snapshot(state).items() >= case["snapshot"].items()


def test_a_seed_keeps_dealing_the_same_cards():
    for case in map(json.loads, lines("deals.jsonl") + lines("house_deals.jsonl")):
        seed = bytes.fromhex(case["hex"]) if "hex" in case else case["seed"]
        game = cardrules.game(case["game"], **case.get("options", {}))
        assert game.deal(seed).dealt == case["deal"]
        match = cardrules.Match(game, seed, deals=2)
        second = match.void().next_deal(["a player's seed"])
        assert [list(match.seating), second.commitment, second.dealt["hands"][0]] == case["match"]
