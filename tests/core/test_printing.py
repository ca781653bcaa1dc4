"""`print` gives what a player would read, and `repr` is short. Neither shows a hidden card."""

import doctest

import pytest

import cardrules
from cardrules import bots

GAMES = [
    cardrules.game(name, preset=preset)
    for name in cardrules.GAMES
    for preset in cardrules.game(name).presets
]


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_repr_fits_on_two_lines(game):
    end = bots.play_out(game.deal(1))
    outcome = end.outcome
    for value in (
        game,
        game.deal(1).view(0),
        end.view(None),
        outcome,
        *outcome.payments,
        *outcome.hands,
    ):
        assert len(repr(value)) <= 170
        assert "\n" not in repr(value)
        assert "Phrase" not in str(value)


def test_a_game_is_shown_as_its_preset_and_its_changes():
    assert (
        repr(cardrules.game("mahjong", preset="hongkong", cap=8))
        == "<mahjong game: hongkong, cap=8>"
    )


def test_a_score_prints_its_lines():
    score = cardrules.game("bigtwo").score("3d 4c 5h 7s 8d 9c Th 2s")  # 8 cards, ×2, and ×2 again.
    assert [line.split()[-1] for line in str(score).splitlines()] == ["8", "×2", "×2", "32"]


def test_an_outcome_prints_who_won_and_who_pays():
    table = {"hands": ["4d", "5d 6d"], "turn": 0, "table": None, "must_include": None}
    outcome = cardrules.game("bigtwo", seats=2).resume(table).apply(0, "4d").outcome
    payment = "Seat 1 pays Seat 0 2: the difference in points"
    assert str(outcome.payments[0]) == payment
    assert str(outcome).splitlines() == ["Won by Seat 0", payment, "Scores: Seat 0 +2, Seat 1 -2"]


def test_a_view_prints_its_own_hand_and_no_other():
    state = cardrules.game("bigtwo").deal(1)
    words = f"{state.view(1)} {state.view(1)!r}".replace(">", "").split()
    shown = {str(card) for card in state.game.cards}.intersection(words)
    assert shown == {str(card) for card in state.view(1).hand}


def test_the_packages_help_opens_with_an_example_that_runs():
    results = doctest.testmod(cardrules)
    assert results.attempted
    assert not results.failed


def test_a_seat_that_breaks_even_shows_a_sign_and_chinese_has_its_own_commas():
    outcome = cardrules.Outcome((0,), (2, 0, -2), (), (None,) * 3)
    assert str(outcome).endswith("Scores: Seat 0 +2, Seat 1 ±0, Seat 2 -2")
    assert outcome.text("zh-HK", ["阿发", "乙", "丙"]).endswith("得分：阿发 +2，乙 ±0，丙 -2")


def test_a_layout_prints_as_a_table_in_any_language():
    layout = cardrules.game("bigtwo").deal(1).view(None).layout()
    assert "  Hand: 13 face down" in str(layout).splitlines()
    assert "  手牌：13張暗牌" in layout.text("zh-TW").splitlines()


def test_an_event_prints_as_its_message():
    event = cardrules.game("bigtwo").deal(1).events(None)[1]
    assert str(event) == "Seat 1 is dealt 13 unseen"
    assert repr(event) == "<Event 1 deal: Seat 1 is dealt 13 unseen>"
