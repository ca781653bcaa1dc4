"""What a sample keeps of the view, and what it may not deal."""

import pytest

from cardrules import bigtwo
from tests.bigtwo.support import DECK, texts
from tests.bigtwo.written import LEAD

SPARE = bigtwo.game(seats=3, hand_size=17, spare_card=True)
ENFORCED = {"last_card": "enforced"}
LOCKS = {"pass_locks": True}
PASSED = {"table_seat": 2, "passed": [3]}


def samples(options, last="2d", table="4d", **keys):
    """Seat 0's samples, where it is to move with `last`, and seat 3 keeps two cards."""
    game = bigtwo.game(**options)
    snapshot = LEAD | {
        "passed": [],
        "hands": [last, "2h 2s", "Ad Ac", "3d 3c"],
        "turn": 0,
        "table": table,
    }
    view = game.resume(snapshot | {"table_seat": 3} | keys).view(0)
    return [game.sample(view, seed) for seed in range(12)]


@pytest.mark.parametrize(
    ("options", "keys", "had_to_block"),
    [
        (ENFORCED, {}, True),
        (ENFORCED, PASSED, True),
        (ENFORCED | LOCKS, {}, True),
        (ENFORCED | LOCKS, PASSED, False),  # It may have passed earlier in the trick.
        (ENFORCED, {"table": "4d 4c"}, False),
        (ENFORCED, {"last": "2d 2c"}, False),
        ({"last_card": "liable"}, {}, False),
        ({}, {}, False),
    ],
)
def test_a_sample_keeps_high_cards_from_a_seat_only_where_it_had_to_block(
    options, keys, had_to_block
):
    ranks = {card.rank for each in samples(options, **keys) for card in each.view(3).hand}
    assert ranks <= {"3"} if had_to_block else len(ranks) > 4


def test_in_a_sample_the_last_seat_pays_for_letting_the_first_out():
    for sample in samples({"last_card": "liable"}, table="3h"):
        assert {each.payer for each in sample.apply(0, "play 2d").outcome.payments} == {3}


def test_a_sample_gives_the_spare_card_to_no_other_seat_once_its_own_is_full():
    """Its seat has one card left, and the table doesn't say whether it played the spare or 3d."""
    state = SPARE.resume(
        LEAD | {"hands": [DECK[4:20], "9h", DECK[30:46]], "turn": 0, "spare": "9h"}
    )
    for seed in range(10):
        assert "3d" not in texts(SPARE.sample(state.view(0), seed).census())
