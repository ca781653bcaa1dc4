"""A play that is too low is told so by its suit, wherever a suit decided."""

import pytest

from cardrules import bigtwo
from tests.bigtwo.support import rules

HONG_KONG, POKER, BY_SUIT = {"preset": "hongkong"}, {"flushes": "poker"}, {"flushes": "suit"}


def refused(play, table, options):
    return bigtwo.check_play(play, play, table, rules=rules(**options))


def test_two_pairs_of_one_rank_are_told_apart_by_their_suits():
    refusal = refused("9d 9h", "9c 9s", {})
    assert refusal.message() == (
        "A pair of 9s doesn't beat the pair of 9s on the table: 9♥ has a lower suit than 9♠."
    )
    assert refusal.message("zh") == "一对9压不过桌上的一对9：红桃9的花色比黑桃9小。"


@pytest.mark.parametrize(
    ("play", "table", "options", "key", "cards"),
    [
        ("9d", "9c", {}, "lower_suit", "9d 9c"),
        ("9d 9s", "9c 9h", {"suits": "sdch"}, "lower_suit_here", "9d 9h"),
        ("4s 4h 9d 9h", "3d 3c 9c 9s", {"four_cards": "two_pairs"}, "lower_suit", "9h 9s"),
        ("5s 6s 7s 8s 9d", "5d 6d 7d 8d 9c", {}, "lower_suit", "9d 9c"),
        ("3s 4s 5s 6s 2d", "3d 4d 5d 6d 2c", HONG_KONG, "lower_suit_here", "2d 2c"),
        ("5d 6d 7d 8d 9d", "5c 6c 7c 8c 9c", {"bombs": True}, "lower_suit", "9d 9c"),
        ("3d 5d 7d Qd Kd", "3c 5c 7c 9c Kc", {}, "lower_suit", "Kd Kc"),
        ("3d 5d 7d 9d Ad", "3c 5c 7c 9c Kc", BY_SUIT, "lower_suit_here", "Ad Kc"),
        ("3d 5d 7d 9d Kd", "3c 5c 7c 9c Kc", POKER, "lower_suit", "Kd Kc"),
    ],
)
def test_the_suits_are_named_where_they_decide(play, table, options, key, cards):
    refusal = refused(play, table, options)
    assert (refusal.code, refusal.key) == ("too_low", f"bigtwo.{key}")
    assert [refusal.facts["card"], refusal.facts["table_card"]] == cards.split()


@pytest.mark.parametrize(
    ("play", "table", "options"),
    [
        ("8d", "9c", {}),
        ("5d 6c 7d 8d 9d", "3s 4s 5s 7s 9s", {}),  # The kind decides.
        ("3s 4s 5s 6s 2d", "Ad 3d 4d 5d 2c", HONG_KONG),  # The run decides.
        ("3d 5d 7d 9d Kd", "3c 5c 7c Qc Kc", POKER),  # The second card decides.
        ("3d 5d 7d 9d Kd", "4d 6d 8d Td Ad", BY_SUIT),
        ("5d 6d 7d 8d 9d", "6c 7c 8c 9c Tc", BY_SUIT),
    ],
)
def test_no_suit_is_blamed_where_something_else_decides(play, table, options):
    assert refused(play, table, options).key in ("bigtwo.too_low", "bigtwo.too_low_here")
