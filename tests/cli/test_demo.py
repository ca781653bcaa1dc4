import re
from itertools import count

import pytest

import cardrules
from cardrules import bots

PRESETS = [(name, preset) for name in cardrules.GAMES for preset in cardrules.game(name).presets]


def refusals(lines):
    return [
        line for line in lines if re.search(r"tries .*Refused \(\w+\): \w|被拒绝（\w+）：.", line)
    ]


@pytest.mark.parametrize("seed", [-1, 12])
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
    listed = [line for line in run.lines if re.match(r"Seat \d pa(ys|id) Seat \d .*: ", line)]
    assert len(listed) == len(end.outcome.payments)
    scores = re.findall(r"Seat \d ±?([-+]?\d+)", run.lines[-1])
    assert tuple(map(int, scores)) == end.outcome.scores


def test_a_payment_during_play_is_told_as_it_is_made_and_is_not_due_again(cli):
    """Seat 0 is dealt the cat and the mouse, which is 2 × 2 from each."""
    game = cardrules.game("mahjong", preset="singapore")

    def is_bitten(seed):
        dealt = game.deal(seed).events(0)[0].cards
        return [str(tile) for tile in dealt if tile.suit in "fa"] == ["1a", "2a"]

    lines = cli(f"demo mahjong --preset singapore --seed {next(filter(is_bitten, count()))}").lines
    laid = lines.index("Seat 0 lays out Cat, Mouse")
    for seat in (1, 2, 3):
        assert lines[laid + seat].startswith(f"Seat {seat} pays Seat 0 4 for ")
        listed = [line for line in lines if line.endswith(": a bite in the dealt hand")]
        assert listed[seat - 1].startswith(f"Seat {seat} paid Seat 0 4 during play")


def test_the_default_demo_is_big_two_with_a_rule_broken_in_mid_trick(cli):
    lines = cli("demo").lines
    assert lines[0] == "Big Two, seed 7"
    assert " plays " in lines[lines.index(*refusals(lines)) - 1]


def test_even_a_deal_of_one_move_shows_a_refusal(cli):
    assert len(refusals(cli("demo --rule hand_size=1 --rule seats=2").lines)) == 1


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_a_chinese_demo_has_no_english_but_the_refusals_code(cli, name, preset):
    lines = cli(f"demo {name} --preset {preset} --lang zh").lines
    assert len(refusals(lines)) == 1
    assert re.findall("[a-z]{3}", re.sub(r"（\w+）", "", "\n".join(lines))) == []
