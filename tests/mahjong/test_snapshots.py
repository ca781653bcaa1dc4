"""Tables written by hand reach each ruling that depends on what came before."""

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong.support import CHICKEN, close, idle, items, paid, run, texts
from tests.mahjong.tables import codes, singapore
from tests.mahjong.written import resume
from tests.support import play

SINGAPORE = singapore()

WON = "1" + CHICKEN
WITH_A_KONG = "123m456789p99s [2222s]"
ROBBED = "(111m) 567s 1234567z"
"""With the fourth 1m on offer."""
OTHER_CHICKENS = "23m123p345678s11p", "23m567p333456s88p"
NO_DISCARDS = ["", "", "", ""]


def ending(state):
    """The fan of each winner, and who pays."""
    fans = [hand.fan for hand in state.outcome.hands if hand]
    return fans, paid(state.outcome.payments)


def each_pays(winner, amount):
    return [(seat, winner, amount, "self_draw") for seat in range(4) if seat != winner]


def test_a_passed_win_bars_that_tile_and_leaves_the_other_waits_open():
    state = close(resume({3: CHICKEN}, 0, offer="1m", top="14m"))
    assert texts(state.view(3).passed_wins) == ["1m"]
    state = close(play(state, "1 discard 1m", "3 win ! passed_win"))
    assert run(state, "2 discard 4m > 3 win").outcome.winners == (3,)


def test_a_claim_that_loses_is_a_passed_win_too():
    state = resume({1: CHICKEN, 2: "111m567s1234567z"}, 0, offer="1m")
    play(close(state, "1 chow 123m", "2 pung 1m"), "2 discard 1m", "1 win ! passed_win")


def test_a_win_passed_on_an_added_kong_bars_that_tile():
    state = close(resume({0: ROBBED, 3: CHICKEN}, 0, offer="1m", robbing=True))
    assert texts(state.view(3).passed_wins) == ["1m"]


def test_a_bar_that_the_snapshot_names_holds_until_that_seat_draws():
    state = resume({1: CHICKEN}, 0, offer="1m", top="7z1m", passed_wins=["", "1m", "", ""])
    state = idle(close(play(state, "1 win ! passed_win")))
    assert run(state, "2 discard 1m > 1 win").outcome.winners == (1,)


@pytest.mark.parametrize(
    ("offer", "claim"), [("3p", "chow 345p"), ("9s", "pung 9s"), ("2s", "kong 2s")]
)
def test_making_a_set_lifts_a_bar(offer, claim):
    state = resume({1: CHICKEN}, 0, offer=offer, passed_wins=["", "1m", "", ""])
    assert state.view(1).passed_wins
    assert not close(state, f"1 {claim}").view(1).passed_wins


def test_declining_a_self_draw_bars_nothing():
    state = run(resume({1: WON}, 1, drawn="1m", top="1m"), "1 discard 1m")
    assert run(state, "2 discard 1m > 1 win").outcome.winners == (1,)


@pytest.mark.parametrize(
    ("hand", "keys", "lines"),
    [
        (WITH_A_KONG, {}, []),
        (WITH_A_KONG, {"replacement": True}, [("replacement", 2)]),
        (WON, {"left": 1}, []),
        (WON, {"left": 0}, [("last_tile", 2)]),
    ],
)
def test_a_replacement_and_the_last_tile_count_three_fan(hand, keys, lines):
    end = play(resume({1: hand}, 1, drawn="1m", **keys), "1 win")
    assert items(end.outcome.hands[1]) == [("chicken", 0), ("self_draw", 1), *lines]
    assert paid(end.outcome.payments) == each_pays(1, 8 if lines else 2)


def test_the_last_discard_earns_nothing_and_can_only_be_won_on():
    state = play(resume({1: CHICKEN}, 0, offer="1m", left=0), "1 chow 123m ! stock_empty")
    assert ending(close(state, "1 win")) == ([0], [(0, 1, 1, "discard")])
    assert close(state).outcome.scores == (0, 0, 0, 0)


def test_a_robbed_kong_counts_three_fan_and_its_declarer_pays_all_to_each_robber():
    hands = {0: ROBBED, 1: CHICKEN, 2: OTHER_CHICKENS[1]}
    end = close(resume(hands, 0, offer="1m", robbing=True), "1 win", "2 win")
    assert ending(end) == ([3, 3], [(0, 1, 24, "robbed_kong"), (0, 2, 24, "robbed_kong")])


def test_three_winners_count_three_fan_and_two_get_nothing_extra():
    hands = {1: CHICKEN, 2: OTHER_CHICKENS[0], 3: OTHER_CHICKENS[1]}
    state = resume(hands, 0, offer="4m", answers=[None, "win", None, "win"])
    assert state.to_act == (2,)
    assert play(state, "2 win").outcome.scores == (-24, 8, 8, 8)
    assert play(state, "2 pass").outcome.scores == (-2, 1, 0, 1)


def test_the_dealt_fourteen_are_a_heavenly_win():
    end = play(resume({2: WON}, 2, dealer=2, discards=NO_DISCARDS), "2 win")
    assert ending(end) == ([6], each_pays(2, 64))
    assert end.outcome.hands[2].by == "heavenly"


def test_the_dealers_first_discard_is_a_humanly_win_and_no_other_is():
    first = resume({3: CHICKEN}, 0, offer="1m", discards=NO_DISCARDS)
    assert ending(close(first, "3 win")) == ([6], [(0, 3, 64, "discard")])
    second = resume({3: CHICKEN}, 1, offer="1m", discards=["7z", "", "", ""])
    assert ending(close(second, "3 win"))[0] == [0]
    assert ending(close(resume({3: CHICKEN}, 0, offer="1m"), "3 win"))[0] == [0]


@pytest.mark.parametrize(
    ("hand", "fan"),
    [
        ("345567s1234567z", 6),
        ("(345s) 567s1234567z", 1),
        ("(333s) 567s1234567z", 1),
        ("[3333s] 567s1234567z", 1),
    ],
)
def test_a_first_draw_is_an_earthly_win_unless_a_set_has_spoilt_it(hand, fan):
    state = resume({1: hand, 2: WON}, 2, drawn="1m", discards=["7z", "6z", "", ""])
    assert ending(play(state, "2 win")) == ([fan], each_pays(2, 2**fan))


def test_the_dealers_kong_spoils_the_heavenly_and_the_humanly_win():
    state = resume({0: "23m456789p222299s"}, 0, top="1m", discards=NO_DISCARDS)
    assert ending(play(state, "0 kong 2s", "0 win"))[0] == [3]
    state = resume({0: "[3333s] 567s1234567z", 3: CHICKEN}, 0, offer="1m", discards=NO_DISCARDS)
    assert ending(close(state, "3 win"))[0] == [0]


def test_a_kongs_feeder_pays_for_its_replacement_and_for_no_later_tile():
    hands = {1: "123m456789p99s (2222s)"}
    state = resume(hands, 1, drawn="1m", replacement=True, kong_feeder=3, top="567z1m")
    assert ending(play(state, "1 win")) == ([3], [(3, 1, 24, "fed_kong")])
    assert ending(play(idle(state, 4), "1 win")) == ([1], each_pays(1, 2))


TWELVE = "(123m) (456m) (789p) (555p)"
LIABLE = {"seat": 1, "payer": 2, "reason": "twelve_tiles"}


@pytest.mark.parametrize(
    ("hand", "offer", "fan", "reason"),
    [
        ("89s55p (123m) (456m) (789p)", "5p", 1, "twelve_tiles"),
        ("89s123m77z (555z) (666z)", "7z", 6, "dragons"),
        ("89s44z (111z) (222z) (333z)", "4z", 6, "twelve_tiles"),
    ],
)
def test_a_seat_that_feeds_the_dangerous_set_pays_for_the_self_draw(hand, offer, fan, reason):
    state = close(resume({1: hand}, 3, offer=offer, top="111p9s"), f"1 pung {offer}")
    end = play(idle(run(state, "1 discard 8s"), 3), "1 win")
    assert ending(end) == ([fan], [(3, 1, 3 * 2**fan, reason)])


def test_a_concealed_kong_is_no_open_set():
    state = resume({1: "89s55p (123m) (456m) [7777p]"}, 3, offer="5p")
    assert close(state, "1 pung 5p").view(1).liabilities == ()


def test_a_liability_changes_nothing_about_a_win_on_a_discard():
    state = resume({1: f"9s {TWELVE}"}, 0, offer="9s", liabilities=[LIABLE])
    assert ending(close(state, "1 win")) == ([0], [(0, 1, 1, "discard")])


def test_a_seat_is_liable_only_for_the_first_that_it_brings_to_twelve():
    hands = {1: f"9s {TWELVE}", 3: "89s44z (111z) (222z) (333z)"}
    state = close(resume(hands, 2, offer="4z", top="111p9s", liabilities=[LIABLE]), "3 pung 4z")
    end = play(idle(run(state, "3 discard 8s"), 3), "3 win")
    assert [each.reason for each in end.view(0).liabilities] == ["twelve_tiles", "winds"]
    assert ending(end) == ([6], [(2, 3, 192, "winds")])


@pytest.mark.parametrize(
    ("options", "keys", "payer"),
    [
        ({}, {}, 3),
        ({}, {"replacement": True, "kong_feeder": 2}, 2),
        ({"scoring": "hongkong"}, {}, 2),
    ],
)
def test_a_kongs_feeder_pays_first_and_then_the_earliest_or_in_hong_kong_the_latest(
    options, keys, payer
):
    hands = {1: "99s (555z) (666z) (777z) (2222p)"}
    liabilities = [{"seat": 1, "payer": 3, "reason": "dragons"}, LIABLE]
    game = mahjong.game(**options)
    state = resume(hands, 1, drawn="9s", liabilities=liabilities, game=game, **keys)
    assert [each.payer for each in play(state, "1 win").outcome.payments] == [payer]


def test_a_robbed_kong_comes_before_a_liability():
    hands = {0: "(111p) 567s1234567z", 1: "23p99s (555z) (666z) (777z)"}
    liable = [{"seat": 1, "payer": 3, "reason": "dragons"}]
    end = close(resume(hands, 0, offer="1p", robbing=True, liabilities=liable), "1 win")
    assert ending(end) == ([6], [(0, 1, 192, "robbed_kong")])


def test_after_a_claim_a_seat_may_only_discard_and_not_what_is_banned():
    game = mahjong.game(swap_ban=True)
    state = resume({1: "4m456789p2222s (123m)"}, 1, banned="14m", game=game)
    play(state, "1 kong 2s ! not_now", "1 win ! not_now", "1 discard 4m ! swap_ban", "1 discard 2s")


def test_payments_made_before_the_snapshot_stand_in_a_drawn_deal():
    game = mahjong.game(preset="tuidaohu")
    made = [{"payer": 3, "payee": 1, "amount": 3, "reason": "claimed_kong"}]
    state = resume({1: "23m456789p99s (2222s)"}, 0, offer="7z", left=0, payments=made, game=game)
    assert close(state).outcome.scores == (0, 3, 0, -3)


def test_the_turned_tile_chooses_the_wild():
    game = mahjong.game(preset="tuidaohu", wild="turned")
    state = resume({1: f"2z {CHICKEN}"}, 1, drawn="2z", turned="1z", game=game)
    assert play(state, "1 win").outcome.winners == (1,)


@pytest.mark.parametrize(
    ("hand", "keys", "code"),
    [
        (f"{WON} 1f", {"bonus_replacement": True}, "bonus_replacement"),
        ("123m456p99s [2222s] (7777p)", {"replacement": True, "second_kong": True}, "kong_on_kong"),
    ],
)
def test_singapore_scores_how_the_tile_came(hand, keys, code):
    state = resume({1: hand}, 1, drawn="1m", game=mahjong.game(preset="singapore"), **keys)
    assert code in dict(items(play(state, "1 win").outcome.hands[1]))


def test_a_sample_gives_a_concealed_kong_any_kind_of_which_none_is_seen():
    state = resume({0: CHICKEN, 1: "567s1234567z [3333s]"}, 2, offer="9m")
    view = state.view(0)
    seen = {*view.hand, view.offer, *sum(view.discards, ())}
    kongs = {state.game.sample(view, seed).view(1).sets[1][0].cards[0] for seed in range(150)}
    assert kongs == set(state.game.cards) - seen


def test_a_first_draw_that_replaces_a_flower_is_still_earthly_in_a_snapshot():
    keys = {"drawn": "1m", "bonus_replacement": True, "discards": ["7z", "", "", ""]}
    state = resume({1: f"{WON} 1f"}, 1, game=SINGAPORE, **keys)
    assert codes(play(state, "1 win").outcome.hands[1]).count("earthly") == 1


def test_a_views_payments_and_liabilities_can_be_copied_into_a_snapshot():
    game = mahjong.game(kong_payments={"added": 1})
    lists = {
        "payments": [{"payer": 0, "payee": 1, "amount": 1, "reason": "added_kong"}],
        "liabilities": [{"seat": 1, "payer": 2, "reason": "twelve_tiles"}],
    }
    state = resume({1: "9s (123m) (456m) (789p) (5555p)"}, 0, offer="9m", game=game, **lists)
    shown = state.view(0).to_dict()
    assert shown["liabilities"] == lists["liabilities"]
    assert game.resume(cardrules.snapshot(state) | {key: shown[key] for key in lists}) == state
