"""What a picture shows of bonus tiles, bans, bars and payments."""

import pytest

from cardrules import mahjong, pictures
from tests.mahjong.support import run
from tests.mahjong.tables import dealt, hongkong, poised, singapore, table, tiles


def rows(area):
    """Each row's tiles by its label. A marked tile has a star."""
    return {
        row.label.en: [
            f"{each.notation}{'*' * each.marked}" for group in row.groups for each in group
        ]
        for row in area.rows
    }


def notes(area):
    return [note.en for note in area.notes]


def test_everyone_sees_each_seats_bonus_tiles_and_what_it_has_gained():
    layout = dealt(singapore(), {1: "3f12a"}).view(None).layout()
    assert layout.title.en == "Singapore mahjong"
    assert [rows(area).get("Bonus tiles") for area in layout.seats] == [
        None,
        ["3f", "1a", "2a"],
        None,
        None,
    ]
    assert [notes(area)[-1] for area in layout.seats] == [
        f"{gain} so far" for gain in ("-4", "+12", "-4", "-4")
    ]
    assert notes(layout.centre) == ["East round", f"{148 - 53 - 3 - 15} in the wall"]


def test_a_flower_win_shows_the_loose_tiles_and_no_running_total():
    hand = "147m258p369s1z [7777z] 12345678f"
    state = run(poised(singapore(), hand, "5z", "bonus_replacement"), "2 win")
    winner, alone = state.view(0).layout().seats[2], state.outcome.hands[2].layout()
    for area in (winner, alone.centre):
        assert rows(area)["Hand"] == [*tiles("147m258p369s1z"), "5z*"]
        assert rows(area)["Bonus tiles"] == tiles("12345678f")
    assert (notes(winner), alone.title.en) == (["West"], "Singapore mahjong")


def test_a_lone_hand_shows_its_bonus_tiles():
    assert rows(hongkong().parse("12m 85f").layout().centre) == {
        "Hand": ["1m", "2m"],
        "Bonus tiles": ["5f", "8f"],
    }


def test_a_seat_sees_what_it_may_not_discard():
    state = run(table(hongkong(), {2: "45m"}, drawn="3m"), "1 discard 3m > 2 chow 345m")
    assert rows(state.view(2).layout().seats[2])["Can't discard"] == ["3m", "6m"]


@pytest.mark.parametrize(
    ("bars", "label"), [("wins", "Can't win on"), ("wins_and_pungs", "Can't win on or pung")]
)
def test_a_seats_barred_tiles_are_labelled_by_the_rule(bars, label):
    state = table(mahjong.game(bars=bars), {}, passed_wins=["7z", "", "", ""])
    assert rows(state.view(0).layout().seats[0])[label] == ["7z"]


@pytest.mark.parametrize(
    ("tile", "carved", "colour"),
    [
        ("2f", ["蘭", "2"], "red"),
        ("4f", ["竹", "4"], "red"),
        ("5f", ["春", "1"], "blue"),
        ("1a", ["貓"], "green"),
        ("3a", ["公雞"], "green"),
    ],
)
def test_a_bonus_tile_bears_its_name_and_its_seats_number(tile, carved, colour):
    (((face,),),) = (row.groups for row in singapore().parse(tile).layout().centre.rows)
    assert face.colour == colour
    picture = pictures.card(singapore(), tile)
    assert [text.rpartition(">")[2] for text in picture.split("</text>")[:-1]] == carved
