"""What the scores of a deal tell about the next one."""

import pytest

from cardrules.mahjong.dealing import possible_endings
from tests.mahjong.support import rules

ONE_WINNER_OR_NONE = {((), None), *(((seat,), None) for seat in range(4))}


@pytest.mark.parametrize(
    ("options", "scores", "endings"),
    [
        ({}, (0, 0, 0, 0), {((), None)}),
        ({}, (-1, 1, 0, 0), {((1,), None)}),
        ({}, (-2, 1, 1, 0), {((1, 2), 0), ((1, 2), 3)}),
        ({}, (-3, 1, 1, 1), {((1, 2, 3), 0)}),
        ({"winners": "nearest"}, (-2, 1, 1, 0), set()),
        # Where others than the winners can gain, the scores rule nobody out.
        ({"winners": "nearest", "bites": 1}, (-1, 1, 0, 0), ONE_WINNER_OR_NONE),
        ({"winners": "nearest", "kong_payments": {"added": 1}}, (-1, 1, 0, 0), ONE_WINNER_OR_NONE),
        ({"winners": "nearest", "scoring": "singapore"}, (-1, 1, 0, 0), ONE_WINNER_OR_NONE),
    ],
)
def test_the_scores_of_a_deal_tell_who_can_have_won_it(options, scores, endings):
    assert set(possible_endings(rules(**options), scores)) == endings
