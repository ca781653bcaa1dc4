"""The house rule `straight_flushes`."""

import cardrules

LOW_SPADES, HIGH_DIAMONDS, HIGH_SPADES = "3s 4s 5s 6s 7s", "9d Td Jd Qd Kd", "8s 9s Ts Js Qs"


def test_the_run_decides_first_unless_the_house_says_the_suit():
    assert cardrules.game("bigtwo").compare(HIGH_DIAMONDS, LOW_SPADES) == 1
    by_suit = cardrules.game("bigtwo", straight_flushes="suit")
    assert by_suit.compare(HIGH_DIAMONDS, LOW_SPADES) == -1
    assert by_suit.compare(HIGH_SPADES, LOW_SPADES) == 1


def test_plain_straights_still_go_by_the_run():
    by_suit = cardrules.game("bigtwo", straight_flushes="suit")
    assert by_suit.compare("9c Td Jd Qd Kd", "3h 4s 5s 6s 7s") == 1


def test_the_refusal_names_the_suits_only_where_they_decided():
    by_suit = cardrules.game("bigtwo", straight_flushes="suit")
    assert (
        by_suit.check_play(HIGH_DIAMONDS, HIGH_DIAMONDS, LOW_SPADES).key == "bigtwo.lower_suit_here"
    )
    assert by_suit.check_play(LOW_SPADES, LOW_SPADES, HIGH_SPADES).key == "bigtwo.too_low"
