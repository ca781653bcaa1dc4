from collections import Counter
from itertools import permutations

import pytest

from cardrules import Error
from cardrules.core import shuffling
from cardrules.core.shuffling import derive, key_of, shuffled


def chi_square(counts, cells):
    due = sum(counts.values()) / len(cells)
    return sum((counts[cell] - due) ** 2 / due for cell in cells)


# From shuffle.mjs, and so from the manual's description.
@pytest.mark.parametrize(
    ("seed", "order"),
    [
        (7, [7, 8, 3, 0, 9, 1, 2, 6, 4, 5]),
        (-7, [1, 2, 9, 7, 5, 3, 0, 6, 4, 8]),
        ("7", [8, 5, 1, 0, 6, 9, 2, 3, 4, 7]),
        ("锄大地", [2, 8, 7, 0, 9, 4, 5, 1, 6, 3]),
        (bytes([0, 255]), [3, 8, 7, 4, 2, 0, 9, 6, 1, 5]),
    ],
    ids=["int", "negative", "digits", "chinese", "bytes"],
)
def test_a_seed_gives_the_same_order_for_ever(seed, order):
    assert shuffled(range(10), seed) == order


def test_a_seed_with_a_draw_to_throw_away_gives_the_same_order_for_ever():
    assert shuffled(range(52), 1685)[:10] == [37, 26, 43, 0, 50, 22, 51, 21, 11, 47]


def test_every_order_is_equally_likely():
    counts = Counter(tuple(shuffled(range(4), seed)) for seed in range(12_000))
    assert chi_square(counts, list(permutations(range(4)))) < 49.7  # 23 degrees, p = 0.001


def test_every_card_is_equally_likely_in_every_place():
    counts = Counter(cell for seed in range(2_000) for cell in enumerate(shuffled(range(52), seed)))
    cells = [(place, card) for place in range(52) for card in range(52)]
    # The mean is 52 × 51, and the standard deviation is 74.
    assert abs(chi_square(counts, cells) - 52 * 51) < 3.5 * 74


def test_over_all_first_draws_each_item_is_picked_exactly_as_often(monkeypatch):
    def last_of_six(draw):
        monkeypatch.setattr(shuffling, "_draws", lambda _: iter([draw, 0, 0, 0, 0, 0, 0]))
        return shuffled(range(6), 0)[-1]

    # 65,536 is 4 more than a multiple of 6. Those four give way to the next draw, which is 0.
    assert [last_of_six(draw) for draw in range(65_526, 65_536)] == [0, 1, 2, 3, 4, 5, 0, 0, 0, 0]


def test_a_shuffle_keeps_every_item_and_leaves_its_input_alone():
    items = list(range(65_536))
    assert sorted(shuffled(items, 1)) == items == list(range(65_536))
    assert (shuffled([], 1), shuffled("a", 1)) == ([], ["a"])


def test_more_items_than_a_draw_can_reach_are_refused():
    with pytest.raises(Error, match="65536"):
        shuffled(range(65_537), 1)


def test_seeds_of_different_types_are_different_seeds():
    assert len({key_of(seed) for seed in (7, "7", b"7", "int:7", "", b"", 0)}) == 7


@pytest.mark.parametrize(
    ("seed", "named"), [(True, "True"), (1.0, "1.0"), (None, "None"), ([1], "list")]
)
def test_a_seed_is_an_int_a_str_or_bytes(seed, named):
    with pytest.raises(Error, match=named):
        key_of(seed)


def test_a_seed_must_be_valid_text():
    with pytest.raises(Error, match="surrogate"):
        key_of("\ud800")


def test_a_seed_holds_up_to_1024_bytes():
    assert len({key_of(seed) for seed in (b"x" * 1024, "x" * 1024, 10**1023)}) == 3
    for seed in (b"x" * 1025, "x" * 1025, "牌" * 342, 10**1024, 10**5000):
        with pytest.raises(Error, match="limit of 1024"):
            key_of(seed)


def test_each_purpose_gets_a_seed_of_its_own():
    assert len({derive(1, "a"), derive(1, "b"), derive(2, "a"), key_of(1)}) == 4
