"""Games that people played on Gamesofa, with the scores that the site paid."""

import json

import pytest

import cardrules
from tests.support import outside_data


@pytest.fixture
def records():
    lines = outside_data("bigtwo_gamesofa.jsonl").read_text("utf-8").splitlines()
    assert len(lines) == 41
    return [json.loads(line) for line in lines]


def test_every_game_is_legal_and_pays_what_the_site_paid(records):
    for record in records:
        verdict = cardrules.audit(json.dumps(record))
        assert verdict.ok, f"{record['name']}: {verdict.message()}"
        assert list(verdict.state.outcome.scores) == record["scores"]


def test_a_changed_card_is_caught_at_its_step(records):
    for place, record in enumerate(records):
        steps = record["steps"]
        plays = [at for at, step in enumerate(steps) if " play " in step]
        at = plays[place % len(plays)]
        seat, verb, _, *others = steps[at].split()
        neighbours_card = record["deal"]["hands"][int(seat) - 1].split()[0]
        steps[at] = " ".join([seat, verb, neighbours_card, *others])
        verdict = cardrules.audit(json.dumps(record))
        assert (verdict.ok, verdict.step, verdict.refusal.code) == (False, at + 1, "not_held")
        assert len(verdict.state.steps) == at


def test_a_changed_score_is_caught_even_if_the_sum_stays_zero(records):
    for record in records:
        record["scores"][0] += 1
        record["scores"][1] -= 1
        verdict = cardrules.audit(json.dumps(record))
        assert (verdict.ok, verdict.step, verdict.refusal) == (False, None, None)
