"""A game written on the public API alone gets records, audits, matches and the test kit."""

import ast
import json
from pathlib import Path

import pytest
from attrs import evolve

import cardrules
from cardrules import fair, testing
from examples import tiny_game
from examples.tiny_game import GAMES, game
from tests.support import play

HANDS = ["1 4 5 9", "2 3 6 7"]
STEPS = ["0 play 4", "1 play 6", "0 play 9", "1 pass", "0 play 1", "1 play 2", "0 play 5"]


def record(**changes):
    written = {"game": "climb", "options": {"stake": 5}, "deal": {"hands": HANDS}, "steps": STEPS}
    return json.dumps(written | changes)


def test_it_uses_the_public_api_alone():
    nodes = list(ast.walk(ast.parse(Path(tiny_game.__file__).read_text("utf-8"))))
    imports = [n for n in nodes if isinstance(n, ast.ImportFrom) and "cardrules" in n.module]
    assert [node.module for node in imports] == ["cardrules", "cardrules.referee"]
    assert {name.name for name in imports[0].names} <= set(cardrules.__all__)
    assert {name.name for name in imports[1].names} <= set(cardrules.referee.__all__)


def test_it_passes_the_conformance_suite():
    ends = testing.check_game(game(stake=3), range(6), games=GAMES)
    assert {end.outcome.winners for end in ends} == {(0,), (1,)}


def test_its_matches_pass_the_conformance_suite():
    match = testing.check_deal(cardrules.Match(game(), seed=1, deals=3), games=GAMES)
    assert len(match.results) == 3


def test_it_passes_the_leak_test_until_a_view_shows_the_other_hand(monkeypatch):
    testing.check_no_leaks(game())
    real = tiny_game.Position.view
    monkeypatch.setattr(
        tiny_game.Position, "view", lambda now, *seen: evolve(real(now, *seen), table=now.hands[0])
    )
    with pytest.raises(AssertionError, match="Leak"):
        testing.check_no_leaks(game())


def test_the_first_seat_out_wins_a_stake_for_each_card_left_and_the_loser_leads():
    opening = game(stake=5).deal(hands=HANDS)
    play(opening, "0 pass ! must_lead", "0 play 2 ! not_held", "0 play 4", "1 play 3 ! too_low")
    end = play(opening, *STEPS)
    assert end.outcome.scores == (10, -10)  # The 3 and the 7 are left.
    assert game().deal(1, after=end).to_act == (1,)


def test_an_audit_finds_a_wrong_step_and_a_wrong_score():
    assert cardrules.audit(record(scores=[10, -10]), games=GAMES).ok
    assert not cardrules.audit(record(scores=[5, -5]), games=GAMES).ok
    verdict = cardrules.audit(record(steps=["0 play 4", "1 play 3"]), games=GAMES)
    assert (verdict.step, verdict.refusal.code) == (2, "too_low")


@pytest.mark.parametrize(
    "changes",
    [
        {"options": {"stake": True}},
        {"options": {"steak": 1}},
        {"deal": {}},
        {"deal": {"hands": 7}},
        {"deal": {"hands": ["1 2 3 4", "4 5 6 7"]}},
        {"deal": {"hands": ["1 2 3", "4 5 6 7 8"]}},
        {"deal": {"seed": 1, "leader": 2}},
        {"deal": {"seed": 1, "stock": "5"}},
    ],
    ids=str,
)
def test_a_broken_record_is_an_error(changes):
    with pytest.raises(cardrules.Error):
        cardrules.audit(record(**changes), games=GAMES)


def test_its_shuffles_can_be_proved():
    match = cardrules.Match(game(), seed=1, deals=2).void()
    assert fair.verify(cardrules.dumps(match.deal), match.proof(), games=GAMES)
    assert not fair.verify(record(), match.proof(), games=GAMES)


def test_the_script_prints_three_records_and_their_totals(capsys):
    tiny_game.main()
    *deals, totals = capsys.readouterr().out.splitlines()
    scores = [json.loads(line)["scores"] for line in deals[::2]]
    assert deals[1::2] == ["The record is in order."] * 3
    assert totals == f"Totals: {tuple(map(sum, zip(*scores, strict=True)))}"
