"""What a sample keeps of the view, and what it may not deal."""

import cardrules
from cardrules import mahjong
from tests.mahjong.support import CHICKEN, texts
from tests.mahjong.tables import hongkong
from tests.mahjong.written import resume
from tests.tables import through_json

GUANGDONG = mahjong.game()
HONGKONG = hongkong()
WON = "1" + CHICKEN


def test_a_sample_never_makes_a_concealed_kong_of_wilds():
    game = mahjong.game(preset="tuidaohu", wild="7z")
    hands = {0: "123456789m1234p", 1: "[6666z] 56789p12345s"}
    dead = ["56789p", "123456789s", "12z", "345z"]  # Of 6z and 7z alone, no copy is seen.
    view = resume(hands, 0, offer="1m", discards=dead, game=game).view(0)
    for seed in range(8):
        assert texts(game.sample(view, seed).view(1).sets[1]) == ["[6666z]"]


def test_in_a_sample_the_seat_to_move_has_drawn_and_the_viewer_keeps_its_own_draw():
    state = resume({1: WON}, 1, drawn="9s")
    assert str(GUANGDONG.sample(state.view(1), 0).view(1).drawn) == "9s"
    assert through_json(GUANGDONG.sample(state.view(0), 0)).view(1).drawn


def test_a_sample_shuffles_the_unseen_flowers_into_the_stock():
    view = resume({1: WON}, 1, drawn="9s", game=HONGKONG).view(0)
    stock = cardrules.snapshot(HONGKONG.sample(view, 0))["stock"]
    assert "f" in stock[: len(stock) // 2]
