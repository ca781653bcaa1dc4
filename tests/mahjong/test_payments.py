"""Who pays, and when one seat pays for all."""

from itertools import pairwise

import pytest

from cardrules import mahjong
from tests.mahjong.support import (
    CHICKEN,
    deal,
    idle,
    paid,
    rules,
    run,
    split,
    win_by_self_draw,
    win_on_discard,
)

SHARED = rules(discard_payment="shared")


def payers(state):
    """Each payment as (payer, shares, reason), in a deal with one winner."""
    (winner,) = state.outcome.winners
    worth = state.outcome.hands[winner].worth
    return [(each.payer, each.amount / worth, each.reason) for each in state.outcome.payments]


def fed(feeds, rest, stock="", **options):
    """Seat 0 deals, and then pungs each (seat, tile) of `feeds`. It is left holding `rest`.

    It discards a spare tile after each, and the stock opens with as many as the others draw.
    """
    spares = [f"{rank}s" for rank in range(1, len(feeds) + 2)]
    hands = {0: "".join([*(tile * 2 for _, tile in feeds), *spares, rest])}
    hands |= {seat: "".join(tile for by, tile in feeds if by == seat) for seat in (1, 2, 3)}
    draws = sum(seat for seat, _ in feeds) + 3
    filler = ["6s", "7s", "8s", "9s"] * 4
    state = deal(hands, "".join(filler[:draws]) + stock, **options)
    for spare, (seat, tile) in zip(spares, feeds, strict=False):
        state = idle(run(state, f"0 discard {spare}"), seat - 1)
        state = run(state, f"{seat} discard {tile} > 0 pung {tile}")
    return idle(run(state, f"0 discard {spares[-1]}"), 3)


TWELVE = [(1, "1m"), (1, "3m"), (3, "5p"), (2, "7p")]
DRAGONS = [(1, "5z"), (1, "6z"), (3, "7z")]
EVERYONE = [(1, 1, "self_draw"), (2, 1, "self_draw"), (3, 1, "self_draw")]


def test_on_a_discard_the_discarder_alone_pays_once():
    assert paid(win_on_discard("2388m123p456789s", "1m").outcome.payments) == [(1, 2, 2, "discard")]


def test_on_a_self_draw_each_other_seat_pays_and_the_dealer_gets_no_more():
    assert win_by_self_draw(CHICKEN, "1m").outcome.scores == (6, -2, -2, -2)


def test_the_dealer_pays_no_more():
    state = run(idle(deal({1: CHICKEN}, "1234z1m"), 5), "1 win")
    assert state.outcome.scores == (-2, 6, -2, -2)


def test_shared_payment_costs_the_discarder_two_shares_and_the_others_one():
    outcome = win_on_discard(CHICKEN, "1m", discard_payment="shared").outcome
    assert paid(outcome.payments) == [(0, 2, 1, "share"), (1, 2, 2, "discard"), (3, 2, 1, "share")]


def test_under_shared_payment_a_winner_pays_no_share():
    assert paid(mahjong.settle({3: 0, 1: 2}, by="discard", source=2, rules=SHARED)) == [
        (0, 1, 4, "share"),
        (2, 1, 8, "discard"),
        (0, 3, 1, "share"),
        (2, 3, 2, "discard"),
    ]


def test_under_shared_payment_a_self_draw_costs_two_shares_each():
    outcome = win_by_self_draw(CHICKEN, "1m", discard_payment="shared").outcome
    assert outcome.scores == (12, -4, -4, -4)


def test_under_shared_payment_one_pays_all_six():
    state = run(fed(TWELVE, "9m", "9m", discard_payment="shared"), "0 win")
    assert payers(state) == [(2, 6, "twelve_tiles")]
    for by in ("robbed_kong", "replacement"):
        assert [each.amount for each in mahjong.settle({1: 3}, by=by, source=0, rules=SHARED)] == [
            48
        ]


def test_the_declarer_of_a_robbed_kong_pays_three_shares_to_each_robber():
    state = deal({0: "1m", 1: "111m7z", 2: CHICKEN, 3: "23456789m88m555m"})
    state = idle(run(state, "0 discard 1m > 1 pung 1m", "1 discard 7z"), 3)
    assert paid(run(state, "1 kong 1m > 2 win, 3 win").outcome.payments) == [
        (1, 2, 24, "robbed_kong"),
        (1, 3, 48, "robbed_kong"),
    ]


class TestFedKong:
    def fed_a_kong(self, stock):
        return run(deal({0: "5m", 2: "555m123456p1119s"}, stock), "0 discard 5m > 2 kong 5m")

    def test_the_feeder_pays_for_a_win_on_the_replacement(self):
        assert payers(run(self.fed_a_kong("9s"), "2 win")) == [(0, 3, "fed_kong")]

    def test_the_feeder_is_free_after_a_second_kong(self):
        state = run(self.fed_a_kong("19s"), "2 kong 1s", "2 win")
        assert state.outcome.scores == (-8, -8, 24, -8)

    def test_the_feeder_is_free_at_a_later_draw(self):
        state = run(idle(self.fed_a_kong("1234z9s"), 4), "2 win")
        assert state.outcome.scores == (-2, -2, 6, -2)

    def test_the_feeder_is_free_when_the_replacement_is_discarded_into_a_win(self):
        state = deal({0: "5m", 2: "555m", 3: CHICKEN}, "1m")
        state = run(state, "0 discard 5m > 2 kong 5m", "2 discard 1m > 3 win")
        assert state.outcome.scores == (0, 0, -1, 1)


class TestTwelveTiles:
    def test_the_feeder_of_the_fourth_open_set_pays_for_a_self_draw(self):
        assert payers(run(fed(TWELVE, "9m", "9m"), "0 win")) == [(2, 3, "twelve_tiles")]

    def test_three_open_sets_make_nobody_liable(self):
        assert payers(run(fed(TWELVE[:3], "1119p", "9p"), "0 win")) == EVERYONE

    def test_a_concealed_kong_is_not_an_open_set(self):
        state = deal({0: "1111z113355m9p123s", 1: "135m"}, "4s6789s67s9p")
        state = run(state, "0 kong 1z", "0 discard 4s", "1 discard 1m > 0 pung 1m")
        state = run(state, "0 discard 1s", "1 discard 3m > 0 pung 3m")
        state = run(state, "0 discard 2s", "1 discard 5m > 0 pung 5m", "0 discard 3s")
        assert payers(run(idle(state, 3), "0 win")) == EVERYONE

    def test_a_win_on_a_discard_is_paid_as_ever(self):
        state = idle(fed(TWELVE, "9m", "1z9m"))
        assert payers(run(state, "1 discard 9m > 0 win")) == [(1, 1, "discard")]

    def test_the_feeder_pays_for_a_win_on_the_replacement_of_an_added_kong(self):
        state = run(fed(TWELVE, "9m", "1m9m"), "0 kong 1m", "0 win")
        assert payers(state) == [(2, 3, "twelve_tiles")]

    def test_a_chow_can_be_the_fourth_set(self):
        state = deal({0: "113355m789p12345s", 1: "135m", 3: "6p"}, "112223334z9p")
        state = run(state, "0 discard 1s", "1 discard 1m > 0 pung 1m", "0 discard 2s")
        state = run(state, "1 discard 3m > 0 pung 3m", "0 discard 3s", "1 discard 5m > 0 pung 5m")
        state = run(idle(run(state, "0 discard 4s"), 2), "3 discard 6p > 0 chow 678p")
        state = idle(run(state, "0 discard 5s"), 3)
        assert payers(run(state, "0 win")) == [(3, 3, "twelve_tiles")]


def two_at_twelve(first, second, winner):
    """Seat 2 pungs the four (feeder, tile)s of `first`, then seat 3 those of `second`.

    Then `winner` self-draws. Only seats 0 and 1 feed.
    """
    feeds = [(2, *feed) for feed in first] + [(3, *feed) for feed in second]
    hands = {0: "1s", 1: "", 2: "1234s9m", 3: "1234s9p"}
    draws = 0
    for (last, *_), (seat, feeder, tile) in pairwise([(0,), *feeds]):
        hands[seat] += tile * 2
        hands[feeder] += tile
        draws += (feeder - last) % 4
    filler = split("56789s2468m") * 4
    stock = [*filler[: draws + winner], "9m" if winner == 2 else "9p"]
    state = run(deal(hands, "".join(stock)), "0 discard 1s")
    for place, (seat, feeder, tile) in enumerate(feeds):
        state = idle(state, (feeder - state.to_act[0]) % 4)
        state = run(state, f"{feeder} discard {tile} > {seat} pung {tile}")
        state = run(state, f"{seat} discard {place % 4 + 1}s")
    return payers(run(idle(state, winner), f"{winner} win"))


class TestOnlyTheFirstSeatBroughtToTwelve:
    FIRST = ((1, "1m"), (1, "3m"), (1, "5m"), (0, "7m"))
    SECOND = ((1, "1p"), (1, "3p"), (1, "5p"), (0, "7p"))
    UNCOVERED = ((0, 1, "self_draw"), (1, 1, "self_draw"), (2, 1, "self_draw"))

    def test_the_feeder_pays_for_the_first(self):
        assert two_at_twelve(self.FIRST, self.SECOND, 2) == [(0, 3, "twelve_tiles")]

    def test_the_feeder_does_not_pay_for_the_second(self):
        assert two_at_twelve(self.FIRST, self.SECOND, 3) == [*self.UNCOVERED]

    def test_another_feeder_pays_for_the_second(self):
        second = (*self.SECOND[:3], (1, "7p"))
        assert two_at_twelve(self.FIRST, second, 3) == [(1, 3, "twelve_tiles")]

    def test_the_first_counts_even_where_an_earlier_liability_takes_its_place(self):
        first = ((1, "5z"), (1, "6z"), (1, "7z"), (0, "7m"))
        assert two_at_twelve(first, self.SECOND, 2) == [(1, 3, "dragons")]
        assert two_at_twelve(first, self.SECOND, 3) == [*self.UNCOVERED]

    def test_being_liable_for_dragons_does_not_use_it_up(self):
        first = ((1, "5z"), (1, "6z"), (0, "7z"), (1, "7m"))
        assert two_at_twelve(first, self.SECOND, 3) == [(0, 3, "twelve_tiles")]

    @pytest.mark.parametrize(
        ("tiles", "reason"), [("1p 5z 6z 7z", "dragons"), ("1z 2z 3z 4z", "winds")]
    )
    def test_it_does_not_free_the_feeder_of_dragons_or_winds(self, tiles, reason):
        second = zip((1, 1, 1, 0), tiles.split(), strict=True)
        assert two_at_twelve(self.FIRST, second, 3) == [(0, 3, reason)]


class TestDragonsAndWinds:
    def test_the_feeder_of_the_third_open_dragon_set_pays_for_a_self_draw(self):
        assert payers(run(fed(DRAGONS, "1239m", "9m"), "0 win")) == [(3, 3, "dragons")]

    def test_the_order_of_the_sets_does_not_matter(self):
        feeds = [(1, "7z"), (1, "1m"), (1, "5z"), (2, "6z")]
        assert [payer for payer, *_ in payers(run(fed(feeds, "9m", "9m"), "0 win"))] == [2]

    def test_a_concealed_dragon_pung_is_not_an_open_set(self):
        assert payers(run(fed(DRAGONS[:2], "1239m777z", "9m"), "0 win")) == EVERYONE

    def test_the_feeder_of_the_fourth_open_wind_set_pays_for_a_self_draw(self):
        feeds = [(1, "1z"), (1, "2z"), (3, "3z"), (2, "4z")]
        assert payers(run(fed(feeds, "9m", "9m"), "0 win")) == [(2, 3, "twelve_tiles")]

    def test_three_open_wind_sets_make_nobody_liable(self):
        feeds = [(1, "1z"), (1, "2z"), (3, "3z")]
        assert payers(run(fed(feeds, "9m444z", "9m"), "0 win")) == EVERYONE

    def test_a_win_on_a_discard_is_paid_as_ever(self):
        state = idle(fed(DRAGONS, "1239m", "1z9m"))
        assert payers(run(state, "1 discard 9m > 0 win")) == [(1, 1, "discard")]


class TestSeveralAtOnce:
    def test_the_earliest_liability_pays(self):
        assert payers(run(fed([*DRAGONS, (2, "1m")], "9m", "9m"), "0 win")) == [(3, 3, "dragons")]

    def test_a_fed_kong_comes_before_an_earlier_liability(self):
        state = idle(fed(DRAGONS, "1119m", "1z1m9m"))
        assert payers(run(state, "1 discard 1m > 0 kong 1m", "0 win")) == [(1, 3, "fed_kong")]

    def test_a_robbed_kong_comes_before_an_earlier_liability(self):
        state = deal({0: "2399m556677z1234s", 1: "111m56z5s", 2: "1m", 3: "7z"}, "66667777888s")
        state = run(state, "0 discard 1s", "1 discard 5z > 0 pung 5z", "0 discard 2s")
        state = run(state, "1 discard 6z > 0 pung 6z", "0 discard 3s")
        state = run(idle(state), "2 discard 1m > 1 pung 1m", "1 discard 5s")
        state = run(idle(state), "3 discard 7z > 0 pung 7z", "0 discard 4s", "1 kong 1m > 0 win")
        assert payers(state) == [(1, 3, "robbed_kong")]


@pytest.mark.parametrize(
    ("by", "keywords", "expected"),
    [
        ("discard", {"source": 0}, [(0, 1, 8, "discard")]),
        ("humanly", {"source": 3}, [(3, 1, 64, "discard")]),
        ("discard", {"source": 0, "liable": 2}, [(0, 1, 8, "discard")]),
        ("robbed_kong", {"source": 0, "liable": 2}, [(0, 1, 24, "robbed_kong")]),
        ("replacement", {"source": 0, "liable": 2}, [(0, 1, 24, "fed_kong")]),
        ("replacement", {"liable": 0}, [(0, 1, 24, "liable")]),
        ("self_draw", {"liable": 3, "liable_for": "dragons"}, [(3, 1, 24, "dragons")]),
        ("last_tile", {"liable": 2, "liable_for": "winds"}, [(2, 1, 24, "winds")]),
        *(
            (by, {}, [(seat, 1, 8, "self_draw") for seat in (0, 2, 3)])
            for by in ("self_draw", "replacement", "last_tile")
        ),
        *(
            (by, {}, [(seat, 1, 64, "self_draw") for seat in (0, 2, 3)])
            for by in ("heavenly", "earthly")
        ),
    ],
)
def test_settle_needs_no_game(by, keywords, expected):
    assert paid(mahjong.settle({1: 3}, by=by, **keywords)) == expected


def test_settle_takes_every_seat_and_every_fan():
    assert paid(mahjong.settle({0: 0, 2: 4, 3: 13}, by="discard", source=1)) == [
        (1, 0, 8, "discard"),  # The floor for three winners.
        (1, 2, 16, "discard"),
        (1, 3, 64, "discard"),
    ]


def test_a_payment_says_why_in_both_languages():
    (payment,) = mahjong.settle({1: 3}, by="self_draw", liable=0, liable_for="twelve_tiles")
    assert "fourth open set" in payment.message("en")
    assert "十二张落地" in payment.message("zh")
