"""Finding a game by its name."""

import json

import pytest

import cardrules
from cardrules import bigtwo
from cardrules.cli import main
from tests.tables import PRESETS


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_a_presets_name_points_to_its_game(name, preset):
    advice = f'a preset: .*"{name}".*preset="{preset}"'
    for typed in (preset, preset.title()):
        with pytest.raises(cardrules.Error, match=advice):
            cardrules.game(typed)
    with pytest.raises(cardrules.Error, match=advice):
        cardrules.loads(json.dumps({"game": preset, "deal": {"seed": 1}, "steps": []}))


def test_a_preset_of_two_games_points_to_both():
    with pytest.raises(cardrules.Error, match='"bigtwo" or "mahjong"'):
        cardrules.game("hongkong")


def test_someone_elses_game_may_have_a_presets_name():
    record = json.dumps({"game": "taiwan", "deal": {"seed": 1}, "steps": []})
    assert cardrules.loads(record, games={"taiwan": bigtwo.game}) == bigtwo.game().deal(1)


@pytest.mark.parametrize("command", ["demo singapore", "compare singapore win pass"])
def test_the_command_line_points_to_the_preset_too(command, capsys):
    assert main(command.split()) == 2
    assert "--preset singapore" in capsys.readouterr().err


def test_a_game_is_found_by_its_name():
    assert [cardrules.game(name).name for name in cardrules.GAMES] == list(cardrules.GAMES)
    assert cardrules.game("bigtwo", seats=2) == cardrules.bigtwo.game(seats=2)
    with pytest.raises(cardrules.Error, match=r'game: "majong". Did you mean "mahjong"\?'):
        cardrules.game("majong")
    with pytest.raises(cardrules.Error, match='option: "name"'):
        cardrules.game("bigtwo", name="mahjong")
