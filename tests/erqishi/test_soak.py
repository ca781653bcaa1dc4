"""Whole deals, refereed twice: by the library, and by the oracle."""

from tests.erqishi.soak import soak


def test_keen_players_always_have_a_move_and_their_due_count_and_the_oracle_agrees():
    seen = soak(60, refereed=40)
    assert seen["end"] == 60
    assert min(seen[kind] for kind in ("eat", "pung", "open", "skip", "win", "unclaimed")) >= 5
