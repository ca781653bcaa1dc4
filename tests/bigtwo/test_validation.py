"""Each table that no deal of Big Two could show is refused, with its key and its cause."""

import pytest

from cardrules import bigtwo
from tests.bigtwo.support import DECK
from tests.bigtwo.written import LEAD
from tests.tables import refuses

TABLE = LEAD | {"hands": ["4c 2s", "5d", "6d 7d", "8d 9d Td"], "turn": 1, "passed": []}
TRICK = {"table": "3d", "table_seat": 0}
LIABLE, LOCKS = {"last_card": "liable"}, {"pass_locks": True}
SPARE = {"seats": 3, "hand_size": 17, "spare_card": True}
THREE = {"hands": ["3d 2s", "5d", "6d 7d"]}
DRAGON = " ".join(rank + "h" for rank in "3456789TJQKA2")

FAULTS = [
    ({}, {"hands": ["5d", "5d", "6d", "7d"]}, "hands", "5d is there twice"),
    ({}, {"table": "5d", "table_seat": 0}, "hands", "5d is there twice"),
    ({}, {"played": ["3d", "3d", "", ""]}, "played", "3d is there twice"),
    ({}, {"hands": ["", "5d", "6d", "7d"]}, "hands", "the deal is over"),
    ({"hand_size": 2}, {}, "hands", "Seat 3 has had 3 cards, and these rules deal 2"),
    ({"hand_size": 3}, {"played": ["3d 3c", "", "", ""]}, "hands", "Seat 0 has had 4 cards"),
    ({}, TRICK | {"table": "3d 4d"}, "table", "no combination"),
    ({"triples": False}, TRICK | {"table": "3d 3c 3h"}, "table", "no combination"),
    (
        SPARE | {"dragon": True},
        THREE | TRICK | {"table": DRAGON},
        "table",
        "A dragon goes out",
    ),
    ({}, TRICK | {"table_seat": None}, "table_seat", "both or neither"),
    ({}, {"table_seat": 0}, "table_seat", "both or neither"),
    ({}, TRICK | {"table_seat": 1}, "table_seat", "never follows its own play"),
    ({}, {"passed": [2]}, "passed", "no play on the table"),
    ({}, TRICK | {"turn": 2, "passed": [1, 1]}, "passed", "twice"),
    ({}, TRICK | {"turn": 2}, "passed", "are [1], and they have passed"),
    ({}, TRICK | {"passed": [3]}, "passed", "are [], and they have passed"),
    (LOCKS, TRICK | {"turn": 2, "passed": [3]}, "passed", "are [1], and they have passed"),
    (LOCKS, TRICK | {"passed": [1]}, "passed", "the seat to move"),
    (LOCKS, TRICK | {"passed": [0]}, "passed", "whose play is on the table"),
    ({}, TRICK | {"must_include": "5d"}, "must_include", "first play"),
    ({}, {"must_include": "5d"}, "must_include", "lowest card dealt"),
    ({}, {"must_include": "4c"}, "must_include", "the seat to move holds it"),
    ({}, TRICK | {"careless": 0}, "careless", 'only under last_card="liable"'),
    (LIABLE, TRICK | {"careless": 3}, "careless", "the seat just before"),
    (LIABLE, {"turn": 2, "careless": 1}, "careless", "on its last card"),
    (LIABLE, TRICK | {"table": "3d 3c", "careless": 0}, "careless", "beats a single"),
    (
        LIABLE,
        TRICK | {"hands": ["3c", "5d", "6d", "7d"], "table": "4d", "careless": 0},
        "careless",
        "holds no card that beats",
    ),
    ({}, {"spare": "5d"}, "spare", "that spare_card gave"),
    (SPARE, THREE | {"spare": "9h"}, "spare", 'in "hands" or "played"'),
    (SPARE, THREE | {"spare": "5d"}, "spare", "the seat that was dealt 3d"),
]


@pytest.mark.parametrize(("options", "keys", "key", "cause"), FAULTS)
def test_an_impossible_table_is_refused(options, keys, key, cause):
    refuses(bigtwo.game(**options), TABLE | keys, key, cause)


def test_only_the_seat_with_the_spare_card_has_had_one_more():
    game = bigtwo.game(**SPARE)

    def hands(*sizes):
        return [DECK[18 * seat :][:size] for seat, size in enumerate(sizes)]

    assert game.resume(LEAD | {"hands": hands(2, 18, 2), "turn": 0}).view(0).hand_sizes == (
        2,
        18,
        2,
    )
    refuses(game, LEAD | {"hands": hands(18, 18, 2), "turn": 0}, "hands", "has had 18 cards")
    elsewhere = LEAD | {"hands": hands(2, 18, 2), "turn": 0, "spare": "3c"}
    refuses(game, elsewhere, "hands", "Seat 1 has had 18 cards")


def test_a_careless_seat_is_just_before_the_turn_and_not_before_any_last_card():
    snapshot = LEAD | {"hands": ["4d 2s", "5d", "6d 7d", "8d"], "turn": 1, "careless": 2}
    refuses(bigtwo.game(last_card="liable"), snapshot, "careless", "the seat just before")
