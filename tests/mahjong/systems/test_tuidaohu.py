"""推倒胡: self-draw only, its fan, its kongs, who pays for all, and who deals next."""

import json

import pytest

import cardrules
from cardrules import bots, mahjong
from tests.mahjong import support
from tests.mahjong.support import CHICKEN, idle, items, legal, paid, run, texts
from tests.mahjong.test_wild_search import HANDS
from tests.support import play

NO_HORSES = {"preset": "tuidaohu", "horses": 0}


def rules(**options):
    return support.rules(**NO_HORSES | options)


def deal(hands, stock="", **options):
    return support.deal(hands, stock, **NO_HORSES | options)


def score(hand, tile, by="self_draw", **options):
    return support.score(hand, tile, by, **NO_HORSES | options)


def robbed(*robbers, last="", **options):
    """Seat 1 pungs 1m and adds the fourth. Seats 2 and 3 wait for it. `last` is then to come."""
    hands = {0: "1m", 1: "11m7z", 2: CHICKEN, 3: "23m456789s33344p"}
    state = deal(hands, f"234z1m{last}", **options)
    state = idle(run(state, "0 discard 1m > 1 pung 1m", "1 discard 7z"), 3)
    return run(state, "1 kong 1m > " + ", ".join(f"{seat} win" for seat in robbers))


def on_a_fed_kong(last="", **options):
    """Seat 2 claims seat 0's discard for a kong, and draws its winning tile."""
    state = deal({0: "2s", 2: CHICKEN}, f"1m{last}", **options)
    return run(state, "0 discard 2s > 2 kong 2s")


def test_the_preset_is_its_row_of_options():
    row = {
        "scoring": "tuidaohu",
        "win_on_discard": False,
        "kong_payments": {"claimed": 1, "added": 1, "concealed": 2},
        "kong_feeder_pays": True,
        "worth": [2 * 2**fan for fan in range(14)],
        "horses": 4,
        "next_dealer": "winner",
        "cap": 13,
        "chows": False,
        "seven_pairs": 0,
    }
    preset = mahjong.game(preset="tuidaohu").rules.to_dict()
    fan = dict.fromkeys([*HANDS, "replacement", "no_wilds"], 0)
    assert preset == mahjong.game().rules.to_dict() | row | {"fan": fan}


@pytest.mark.parametrize("preset", mahjong.Game.presets)
@pytest.mark.parametrize("is_first", [True, False])
def test_a_discard_wins_only_where_the_table_lets_it(preset, is_first):
    def offered(wins):
        options = {"preset": preset, "minimum_fan": 0, "bonus_tiles": "none", "chows": False}
        state = deal({0: "1m7z", 2: CHICKEN}, "1m", win_on_discard=wins, **options)
        if is_first:
            return play(state, "0 discard 1m")
        return play(run(state, "0 discard 7z"), "1 discard 1m")

    assert legal(offered(True), 2) == ["win", "pass"]
    assert legal(offered(False), 2) == ["pass"]
    play(offered(False), "2 win ! not_now", "3 win ! not_now")
    assert str(offered(False).default_action(2)) == "pass"


def test_the_calculators_know_that_no_discard_wins():
    def answers(by):
        return texts(mahjong.claims(CHICKEN, "1m", next_seat=True, by=by, rules=rules()))

    assert answers("discard") == answers("humanly") == ["pass"]
    assert answers("robbed_kong") == ["win", "pass"]
    with pytest.raises(cardrules.Error, match="draw"):
        score(CHICKEN, "1m", "discard")
    with pytest.raises(cardrules.Error, match="win_on_discard"):
        mahjong.settle({1: 0}, by="discard", source=0, rules=rules())
    assert mahjong.game(**NO_HORSES).score(CHICKEN, "1m").by == "self_draw"


def test_a_discard_that_could_not_be_won_on_is_no_passed_win():
    state = run(deal({0: "1m", 2: CHICKEN}), "0 discard 1m")
    assert state.view(2).passed_wins == ()


@pytest.mark.parametrize(
    ("hand", "tile", "by"),
    [
        (CHICKEN, "1m", "self_draw"),
        (CHICKEN, "1m", "last_tile"),
        (CHICKEN, "1m", "robbed_kong"),
        (CHICKEN, "1m", "earthly"),
        ("23m456789p99s [2222s]", "1m", "replacement"),
        ("1112345678999m", "5m", "self_draw"),
        ("222555666777z1m", "1m", "self_draw"),
    ],
)
def test_any_win_is_no_fan_and_worth_two(hand, tile, by):
    found = score(hand, tile, by)
    assert (items(found), found.worth) == ([("chicken", 0)], 2)
    assert found.lines("zh")[1] == ("推倒胡", "0番")


def test_an_opening_win_earns_nothing():
    end = run(deal({0: CHICKEN + "1m"}), "0 win")
    assert (end.outcome.hands[0].by, end.outcome.scores) == ("heavenly", (6, -2, -2, -2))


def test_only_the_highest_pattern_counts():
    hand, fan = "111333555m777m9m", {"all_pungs": 1, "full_flush": 3, "full_flush_pungs": 2}
    assert items(score(hand, "9m", fan=fan)) == [("full_flush", 3)]
    assert items(score(hand, "9m", fan=fan | {"all_pungs": 4})) == [("all_pungs", 4)]
    assert items(score(hand, "9m", fan=fan | {"full_flush_pungs": 3})) == [("full_flush_pungs", 3)]
    assert score(hand, "9m", fan=fan).worth == 16


def test_seven_pairs_is_one_of_the_patterns_at_its_own_options_value():
    hand, flush = "1122445577889m", {"full_flush": 2}
    assert items(score(hand, "9m")) == [("seven_pairs", 0)]
    assert items(score(hand, "9m", seven_pairs=1, fan=flush)) == [("full_flush", 2)]
    assert items(score(hand, "9m", seven_pairs=3, fan=flush)) == [("seven_pairs", 3)]
    with pytest.raises(cardrules.Error, match="seven pairs are no winning hand"):
        score(hand, "9m", seven_pairs=None)


@pytest.mark.parametrize(
    ("hand", "tile", "fan"),
    [
        ("555666z77z 123m 11p", "9s", 2),
        ("555666z7z 123m456p", "9s", 1),
        ("5555666z 123m456p", "9s", 0),
        ("55556666z 123m 99s", "9s", 0),
        ("1111222333z 123m", "9s", 0),
        ("111222333z4z 123m", "9s", 3),
    ],
)
def test_the_dragon_and_wind_hands_need_different_kinds(hand, tile, fan):
    table = {"small_dragons": 1, "big_dragons": 2, "small_winds": 3, "big_winds": 4}
    assert score(hand, tile, wild="9s", fan=table).fan == fan


@pytest.mark.parametrize(("cap", "fan"), [(13, 7), (7, 7), (6, 6), (1, 1)])
def test_a_replacement_and_no_wilds_add_up_to_the_cap(cap, fan):
    table = {"all_pungs": 4, "replacement": 2, "no_wilds": 1}
    hand = "111m333p777s9s [2222s]"
    found = score(hand, "9s", "replacement", wild="5z", fan=table, cap=cap)
    assert items(found) == [*table.items(), *[("cap", cap - 7)] * (cap < 7)]
    assert (found.fan, found.worth) == (fan, 2 * 2**fan)
    assert score(hand, "9s", "self_draw", wild="5z", fan=table).fan == 5


@pytest.mark.parametrize("name", ["chicken", "all_chows", "nine_gates", "self_draw", "heavenly"])
def test_a_name_that_this_scoring_lacks_is_refused(name):
    with pytest.raises(cardrules.Error, match=f'fan names "{name}"'):
        rules(fan={name: 1})


def test_a_minimum_is_met_only_by_the_clubs_own_fan():
    state = on_a_fed_kong(minimum_fan=1)
    play(state, "2 win ! too_few_points")
    play(on_a_fed_kong(minimum_fan=1, fan={"replacement": 1}), "2 win")


@pytest.mark.parametrize("preset", mahjong.Game.presets)
def test_kongs_pay_at_once_under_any_scoring(preset):
    amounts = {"claimed": 3, "added": 5, "concealed": 7}
    options = {"preset": preset, "kong_payments": amounts, "bonus_tiles": "none"}
    for feeder_pays, expected in ((True, [(0, 9)]), (False, [(0, 3), (1, 3), (3, 3)])):
        state = on_a_fed_kong(kong_feeder_pays=feeder_pays, **options)
        assert sorted(paid(state.view(None).payments)) == [
            (payer, 2, amount, "claimed_kong") for payer, amount in expected
        ]
    added = robbed(kong_feeder_pays=True, **options).view(0).payments
    assert sorted(paid(added)) == [(payer, 1, 5, "added_kong") for payer in (0, 2, 3)]
    concealed = run(deal({0: "1111z"}, kong_feeder_pays=True, **options), "0 kong 1z")
    assert paid(concealed.view(1).payments) == [(s, 0, 7, "concealed_kong") for s in (1, 2, 3)]
    events = [event for event in concealed.events(1) if event.kind == "payment"]
    assert tuple(event.payment for event in events) == concealed.view(1).payments


def test_a_kongs_payments_stand_in_a_drawn_deal():
    state = run(deal({0: "1111z"}), "0 kong 1z")
    outcome = idle(state, state.view(0).stock_size + 1).outcome
    assert (outcome.winners, outcome.scores) == ((), (6, -2, -2, -2))


def test_a_robbed_kong_pays_nothing_and_its_declarer_pays_each_robber_three_shares():
    assert paid(robbed(2).outcome.payments) == [(1, 2, 6, "robbed_kong")]
    assert paid(robbed(2, 3).outcome.payments) == [(1, seat, 6, "robbed_kong") for seat in (2, 3)]


def test_the_feeder_of_a_kong_pays_for_a_win_on_its_replacement():
    end = run(on_a_fed_kong(), "2 win")
    assert paid(end.outcome.payments) == [(0, 2, 3, "claimed_kong"), (0, 2, 6, "fed_kong")]


def test_one_who_pays_for_all_pays_the_horses_too():
    assert robbed(2, last="37p12s", horses=4).outcome.scores == (0, -18, 18, 0)
    assert run(on_a_fed_kong("3p", horses=1), "2 win").outcome.scores == (-15, 0, 15, 0)


def test_a_feeder_answers_for_the_replacement_alone():
    state = deal({0: "2s", 2: CHICKEN}, "1234z1m")
    end = run(idle(run(state, "0 discard 2s > 2 kong 2s"), 4), "2 win")
    assert end.outcome.scores == (-5, -2, 9, -2)


def test_all_share_a_win_on_the_replacement_of_a_kong_that_nobody_fed():
    end = run(deal({0: CHICKEN + "2s"}, "1m"), "0 kong 2s", "0 win")
    assert end.outcome.scores == (12, -4, -4, -4)


@pytest.mark.parametrize("kinds", [("5z", "6z", "7z", "1m"), ("1z", "2z", "3z", "4z")])
def test_no_set_makes_its_feeder_liable(kinds):
    hands = {0: "".join(kinds), 1: "".join(kinds) * 2 + "2468p9s"}
    state = deal(hands, "3p3p3p 5p5p5p 7p7p7p 2s2s2s9s")
    for kind, spare in zip(kinds, ("2p", "4p", "6p", "8p"), strict=True):
        state = run(state, f"0 discard {kind} > 1 pung {kind}", f"1 discard {spare}")
        state = idle(state, 2)
    assert state.view(1).liabilities == ()
    assert run(idle(state), "1 win").outcome.scores == (-2, 6, -2, -2)
    with pytest.raises(cardrules.Error, match="No set makes its feeder liable"):
        mahjong.settle({1: 0}, by="self_draw", liable=0, rules=rules())


def following(end):
    view = end.game.deal(1, after=end).view(None)
    return view.dealer, view.round_wind, end.ends_round


@pytest.mark.parametrize("winner", range(4))
def test_the_winner_deals_next_and_the_round_wind_stays(winner):
    turns = (winner - 3) % 4
    hand = CHICKEN if turns else CHICKEN + "1m"
    state = deal({winner: hand}, "1z" * (turns - 1) + "1m", dealer=3, round_wind="south")
    assert following(run(idle(state, turns), f"{winner} win")) == (winner, "south", False)


def test_after_several_winners_the_seat_that_gave_up_the_tile_deals():
    assert following(robbed(2, 3))[0] == 1
    assert following(robbed(3))[0] == 3
    assert following(robbed(2, 3, winners="nearest"))[0] == 2
    state = deal({2: CHICKEN, 3: "23m456789s33344p"}, "1m", win_on_discard=True)
    assert following(run(idle(state), "1 discard 1m > 2 win, 3 win"))[0] == 1


def test_after_a_draw_the_same_seat_deals():
    assert following(idle(deal({}, dealer=3), 84)) == (3, "east", False)


@pytest.mark.parametrize("preset", mahjong.Game.presets)
def test_where_the_winner_deals_a_match_needs_deals_or_a_score(preset):
    game = mahjong.game(preset=preset, next_dealer="winner")
    assert game.rounds == 0
    for ending in ({}, {"rounds": 1}, {"rounds": 1, "deals": 2}):
        with pytest.raises(cardrules.Error, match="give deals= or score="):
            cardrules.Match(game, 1, **ending)
    assert mahjong.game(preset=preset, next_dealer="win").rounds == 4


def finished(match):
    while match.to_act:
        seat = match.to_act[0]
        moves = match.legal_actions(seat)
        match = match.apply(
            seat, moves[0] if len(moves) == 1 else bots.basic(match.deal.view(seat))
        )
    return match


@pytest.mark.parametrize(
    "options", [{"wild": "turned"}, {"kong_payments": {"claimed": 0, "added": 0, "concealed": 0}}]
)
def test_a_match_passes_the_deal_to_each_winner_and_opens_wherever_it_is_saved(options):
    match, dealers = cardrules.Match(mahjong.game(preset="tuidaohu", **options), 5, deals=4), [0]
    while True:
        assert match.deal.view(None).dealer == dealers[-1]
        assert cardrules.loads(cardrules.dumps(match)) == match
        match = finished(match.void().next_deal())
        assert cardrules.loads(cardrules.dumps(match)) == match
        dealers += match.deal.outcome.winners
        if match.is_over:
            break
        match = match.next_deal()
    assert len(set(dealers)) > 1
    assert match.totals == tuple(map(sum, zip(*filter(None, match.results), strict=True)))


def test_a_saved_match_is_refused_if_its_winner_is_not_dealing():
    game = mahjong.game(
        preset="tuidaohu", kong_payments=dict.fromkeys(("claimed", "added", "concealed"), 0)
    )
    saved = json.loads(cardrules.dumps(finished(cardrules.Match(game, 5, deals=2)).next_deal()))
    (scores,) = saved["match"]["earlier"]
    assert any(scores)
    saved["match"]["earlier"] = [scores[1:] + scores[:1]]
    with pytest.raises(cardrules.Error, match="rule out a deal with"):
        cardrules.loads(json.dumps(saved))
