"""Tables written by hand reach each ruling that depends on what came before."""

from collections import Counter

import pytest

import cardrules
from cardrules import erqishi
from tests.erqishi import samples
from tests.erqishi.support import READY, all_pass, texts
from tests.erqishi.written import resume, table
from tests.support import play
from tests.tables import refuses

GAME = erqishi.game()

TWO_GUNS, THREE_GUNS = "8888b9999b", "6666b8888b9999b"


def answer(state, *answers):
    """Give these answers to the open offer, and pass for the other seats."""
    prompt, state = state.prompt, play(state, *answers)
    return all_pass(state) if state.prompt == prompt else state


def flips(state):
    """The seat that has just flipped, if one has."""
    return state.view(None).turn if state.view(None).flipped else None


@pytest.mark.parametrize("flipped", [False, True])
def test_a_card_that_a_seat_could_have_eaten_and_passed_is_barred(flipped):
    state = all_pass(resume({1: "23s"}, 0, offer="1s", flipped=flipped, top="1s"))
    play(state, "1 eat 123s ! passed_card")


def test_a_pass_does_not_count_where_a_claim_ahead_took_the_card():
    punged = answer(resume({1: "23s", 2: "11s"}, 0, offer="1s"), "2 pung 1s")
    eaten = answer(resume({0: "23s", 1: "23s"}, 0, offer="1s", flipped=True), "0 eat 123s")
    assert punged.view(1).passed_eats == eaten.view(1).passed_eats == ()


def test_a_flippers_pass_counts_where_the_next_seat_eats():
    state = answer(resume({0: "23s", 1: "23s"}, 0, offer="1s", flipped=True), "1 eat 123s")
    assert texts(state.view(0).passed_eats) == ["1s"]


def test_a_barred_card_can_still_be_punged_or_won_on():
    state = resume({1: "11s1b"}, 0, offer="1s", passed_eats=["", "1s", ""])
    play(state, "1 pung 1s")
    state = resume({1: READY}, 0, offer="3b", passed_eats=["", "3b", ""])
    assert answer(state, "1 eat 234b ! passed_card", "1 win").outcome.winners == (1,)


def test_a_passed_pung_is_barred_under_its_house_rule():
    game = erqishi.game(pass_bars_pung=True)
    state = resume({1: "11s"}, 0, offer="1s", passed_pungs=["", "1s", ""], game=game)
    play(state, "1 pung 1s ! passed_card")


@pytest.mark.parametrize(
    ("hand", "offer", "eat", "banned"),
    [
        ("234s", "1s", "123s", ["4s"]),
        ("123s", "4s", "234s", ["1s"]),
        ("2345678s", "5s", "345s, 567s", ["2s", "8s"]),
        ("134s", "2s", "123s", []),
    ],
)
def test_an_eat_bans_the_card_beyond_each_run_for_one_discard(hand, offer, eat, banned):
    state = answer(resume({1: f"{hand} 9b"}, 0, offer=offer), f"1 eat {eat}")
    assert texts(state.view(1).banned) == banned
    state = play(state, *(f"1 discard {card} ! swap_ban" for card in banned), "1 discard 9b")
    assert state.view(1).banned == ()


def test_a_ban_that_the_snapshot_names_holds_and_only_in_that_size():
    state = resume({1: "4s4b (123s)"}, 1, sizes=(20, 21, 20), banned="4s")
    play(state, "1 discard 4s ! swap_ban", "1 discard 4b")


def test_a_short_seat_skips_its_discard_and_the_ban_lapses():
    state = answer(resume({1: f"234s {TWO_GUNS}"}, 0, offer="1s"), "1 eat 123s")
    assert (flips(state), state.view(1).banned) == (2, ())


@pytest.mark.parametrize(
    ("hand", "size", "flipper"),
    [
        ("111s", 20, None),
        ("111s (9999b)", 20, 2),
        ("111s 9999b", 20, 2),
        ("111s (8888b) (9999b)", 21, 2),
    ],
)
def test_a_seat_discards_after_its_first_four_and_after_no_later_one(hand, size, flipper):
    state = resume({1: hand}, 0, offer="1s", sizes=(20, size, 20))
    state = answer(state, "1 pass ! must_open", "1 open 1s")
    assert (flips(state), state.to_act) == (flipper, (1,) if flipper is None else (0, 1, 2))


@pytest.mark.parametrize(
    ("hand", "size", "flipper"),
    [("11s", 20, 2), ("11s (222s)", 21, 2), ("11s (222s) (333s)", 22, None)],
)
def test_a_seat_with_three_guns_skips_discards_until_it_has_22(hand, size, flipper):
    state = resume({1: f"{THREE_GUNS} {hand}"}, 0, offer="1s", sizes=(20, size, 20))
    assert flips(answer(state, "1 pung 1s")) == flipper


def test_a_seat_cannot_win_until_it_has_its_count():
    short = f"{TWO_GUNS} 123s456s789s 11b 5b"
    play(resume({1: short}, 0, offer="5b"), "1 win ! not_a_win")
    whole = f"{TWO_GUNS} 123s456s789s (111b) 5b"
    play(resume({1: whole}, 0, offer="5b", sizes=(20, 21, 20)), "1 win")


def test_a_dealer_with_two_guns_starts_with_a_flip():
    state = resume({0: TWO_GUNS}, 1, offer="1s", flipped=True, sizes=(21, 20, 20))
    assert state.view(None).stock_size == 18
    with pytest.raises(cardrules.Error, match="Seat 0 has 21 cards, and should have 22"):
        resume({0: TWO_GUNS}, 0, sizes=(21, 20, 20))


@pytest.mark.parametrize(
    ("group", "piao", "doublings"),
    [
        ("(789s)", False, ()),
        ("(666s)", False, ("kun",)),
        ("(789s)", True, ("piao",)),
        ("(666s)", True, ("kun", "piao")),
    ],
)
def test_kun_and_piao_each_double_the_stakes(group, piao, doublings):
    hands = {1: f"27b (111b) (333b) (555b) (444s) (27Ts) {group}"}  # 19 or 20 hu, so 2 stakes.
    end = answer(resume(hands, 2, offer="Tb", flipped=True, piao=[False, piao, False]), "1 win")
    stakes = 2 * 2 ** len(doublings)
    assert end.outcome.hands[1].doublings == doublings
    assert end.outcome.scores == (-stakes, 2 * stakes, -stakes)


def test_the_dealer_wins_on_the_dealt_hand_and_a_discarder_pays_three_times():
    assert play(resume({0: f"{READY}3b"}, 0), "0 win").outcome.scores == (4, -2, -2)
    assert answer(resume({1: READY}, 0, offer="3b"), "1 win").outcome.scores == (-6, 6, 0)


@pytest.mark.parametrize(
    ("hand", "size", "guns"),
    [(TWO_GUNS, 21, 2), (f"{THREE_GUNS} (111s)", 22, 3), ("8888b (9999b)", 21, 1)],
)
def test_a_sample_gives_a_seat_the_guns_that_its_skipped_discards_show(hand, size, guns):
    state = resume({0: hand}, 1, offer="5s", flipped=True, sizes=(size, 20, 20))
    for seat in (None, 1, 2):
        for seed in range(10):
            sample = state.game.sample(state.view(seat), seed)
            samples.check(sample)
            assert [*Counter(sample.view(0).hand).values()].count(4) >= guns


def test_a_sample_has_no_kan_of_a_dead_card_and_no_pungs_fourth_in_the_same_hand():
    dead = ["123456s", "789Ts12b", "345b"]
    state = resume({1: "(666b) (777b)"}, 1, offer="6s", discards=dead)
    for seed in range(40):
        samples.check(state.game.sample(state.view(None), seed))


def test_a_sample_leaves_the_seat_that_must_discard_a_loose_card():
    hands = {
        0: "1123456s12233778899TTb",
        1: "112b (222s) (333s) (444s) (555s) (666s) (777s)",
        2: "13b (888s) (999s) (TTTs) (444b) (555b) (666b)",
    }
    state = resume(hands, 1, discards=["11789Ts", "23456b", "778899TTb"])
    # Seat 0 can't see 11123b. One way in ten to deal them would give seat 1 nothing but a kan.
    held = {"".join(texts(state.game.sample(state.view(0), n).view(1).hand)) for n in range(50)}
    assert held == {"1b1b2b", "1b1b3b", "1b2b3b"}


def test_a_piao_that_is_null_is_not_taken_for_false():
    refuses(GAME, table({}, 0, offer="1s", piao=[False, None, False]), "piao", "can't be null")
