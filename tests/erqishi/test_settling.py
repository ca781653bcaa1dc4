"""Who pays in Erqishi, from what a score keeper is told."""

import pytest

from cardrules import Error, erqishi

GAME = erqishi.game()


def test_more_hu_than_seven_groups_could_score_is_refused():
    assert GAME.sheet().add(hu=72, winner=0).totals == (20, -10, -10)
    with pytest.raises(Error, match="No hand has 150 hu"):
        GAME.settle(hu=150, winner=0)


def test_only_the_sheets_dealer_wins_on_the_dealt_hand():
    score = GAME.score("123s456s789s27Tb999b111b345b")  # 18 hu, for 2 stakes.
    assert GAME.sheet().add(score, winner=0).totals == (4, -2, -2)
    with pytest.raises(Error, match="seat 0 deals"):
        GAME.sheet().add(score, winner=1)
