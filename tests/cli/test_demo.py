import re

import pytest

import cardrules
from cardrules import bots

PRESETS = [(name, preset) for name in cardrules.GAMES for preset in cardrules.game(name).presets]


def refusals(lines):
    return [
        line for line in lines if re.search(r"tries .*Refused \(\w+\): \w|被拒绝（\w+）：.", line)
    ]


@pytest.mark.parametrize("seed", [0, -1, 12])
@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_a_demo_shows_the_moves_a_refused_move_and_the_scores(cli, name, preset, seed):
    end = bots.play_out(cardrules.game(name, preset=preset).deal(seed))
    run = cli(f"demo {name} --preset {preset} --seed {seed}")
    assert (run.code, run.err) == (0, "")
    (refusal,) = refusals(run.lines)
    told = [line for line in run.lines[2:] if line != refusal]
    events = [end.events(each.seat)[each.number].message() for each in end.events(None)]
    assert told[: len(events)] == events
    assert run.lines.index(refusal) < run.lines.index("The deal ends")
    assert sum(" pays Seat " in line for line in run.lines) == len(end.outcome.payments)
    scores = re.findall(r"Seat \d ±?([-+]?\d+)", run.lines[-1])
    assert tuple(map(int, scores)) == end.outcome.scores


def test_the_default_demo_is_big_two_with_a_rule_broken_in_mid_trick(cli):
    lines = cli("demo").lines
    assert lines[0] == "Big Two, seed 7"
    assert " plays " in lines[lines.index(*refusals(lines)) - 1]


def test_even_a_deal_of_one_move_shows_a_refusal(cli):
    assert len(refusals(cli("demo --rule hand_size=1 --rule seats=2").lines)) == 1


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_chinese_demo_has_no_english_but_the_refusals_code(cli, name):
    lines = cli(f"demo {name} --lang zh").lines
    assert len(refusals(lines)) == 1
    assert re.findall("[a-z]{3}", re.sub(r"（\w+）", "", "\n".join(lines))) == []
