"""Who deals next, and matches, records and fair deals under the regional rules."""

import json
import random

import pytest

import cardrules
from cardrules import Match, dumps, fair, loads, mahjong
from tests.mahjong.support import CHICKEN, idle, run
from tests.mahjong.tables import CHOWS, dealt, hongkong, refused, singapore, table

each_preset = pytest.mark.parametrize("game", [hongkong(), singapore()], ids=lambda g: g.title.en)


def ended(game, winners, dealer):
    """A deal of the South round that these seats have won on seat 1's discard, or a drawn one."""
    hands = dict(zip(winners, [CHICKEN, "2388m123p456789s"], strict=False))
    state = table(game, hands, drawn="1m", left=0, dealer=dealer, round_wind="south")
    return run(state, "1 discard 1m > " + ", ".join(f"{seat} win" for seat in winners))


@pytest.mark.parametrize(
    ("value", "winners", "dealer", "following", "wind"),
    [
        ("win_or_draw", (), 3, 3, "south"),
        ("win_or_draw", (2,), 3, 0, "west"),
        ("win", (), 2, 3, "south"),
        ("win", (), 3, 0, "west"),
        ("win", (3,), 3, 3, "south"),
        ("win", (0, 3), 3, 3, "south"),
        ("win", (3,), 0, 1, "south"),
        ("win", (2,), 3, 0, "west"),
        ("winner", (2,), 0, 2, "south"),
        ("winner", (0,), 3, 0, "south"),
        ("winner", (0, 2), 2, 1, "south"),
        ("winner", (), 3, 3, "south"),
    ],
)
def test_who_deals_next(value, winners, dealer, following, wind):
    game = mahjong.game(next_dealer=value)
    state = ended(game, winners, dealer)
    view = game.deal(1, after=state).view(None)
    assert (view.dealer, view.round_wind, state.ends_round) == (following, wind, wind == "west")


def test_after_a_self_draw_the_winner_deals():
    game = mahjong.game(next_dealer="winner")
    state = run(table(game, {3: CHICKEN}, turn=3, drawn="1m"), "3 win")
    assert game.deal(1, after=state).view(None).dealer == 3


def test_where_the_winner_deals_a_match_needs_an_end():
    game = mahjong.game(next_dealer="winner")
    assert (game.rounds, hongkong().rounds, singapore().rounds) == (0, 4, 4)
    with refused("needs an end: give deals= or score="):
        Match(game, 1)
    with refused("has no rounds"):
        Match(game, 1, rounds=1)


def dealers_after(game, scores, dealer=3):
    sequels = game.next_deals({"dealer": dealer, "round_wind": "east"}, scores)
    return {(setting["dealer"], setting["round_wind"], ends) for setting, ends in sequels}


STAYS, PASSES = (3, "east", False), (0, "south", True)


@pytest.mark.parametrize(
    ("game", "scores", "sequels"),
    [
        (hongkong(), (0, 0, 0, 0), {PASSES}),
        (hongkong(), (-32, 0, 0, 32), {STAYS}),
        (hongkong(), (32, 0, 0, -32), {PASSES}),
        (hongkong(), (32, -64, 0, 32), set()),
        (hongkong(winners="all"), (32, -96, 32, 32), {STAYS}),
        # Where a seat can gain without winning, or win and lose, the scores settle nothing.
        (hongkong(bites=1), (-32, 0, 0, 32), {STAYS, PASSES}),
        (hongkong(kong_payments={"added": 1}), (32, 0, 0, -32), {STAYS, PASSES}),
        (singapore(), (0, 0, 0, 0), {STAYS, PASSES}),
        (mahjong.game(scoring="singapore"), (32, 0, 0, -32), {STAYS, PASSES}),
        (mahjong.game(next_dealer="winner"), (0, 1, -1, 0), {(1, "east", False)}),
        (
            mahjong.game(next_dealer="winner"),
            (1, 1, -2, 0),
            {(2, "east", False), (3, "east", False)},
        ),
    ],
)
def test_what_may_follow_a_saved_deals_scores(game, scores, sequels):
    assert dealers_after(game, scores) == sequels


def played_out(state, rng):
    """Take the highest claim, and discard at random."""
    while state.to_act:
        seat = state.to_act[0]
        first, *_ = moves = state.legal_actions(seat)
        state = state.apply(seat, rng.choice(moves) if first.kind == "discard" else first)
    return state


@each_preset
def test_a_match_is_saved_and_proved_after_every_deal(game):
    match, rng, totals = Match(game, 2, deals=5, player_seeds=["a"]), random.Random(1), [0] * 4
    while True:
        match = played_out(match, rng)
        outcome, record = match.deal.outcome, dumps(match.deal)
        totals = [sum(pair) for pair in zip(totals, outcome.scores, strict=True)]
        assert list(match.totals) == totals
        assert loads(dumps(match)) == match
        assert loads(record).events(0) == match.deal.events(0)
        assert fair.verify(record, match.proof())
        if match.is_over:
            break
        match = match.next_deal()
    assert match.number == 4


def test_four_drawn_deals_are_a_round_in_hong_kong():
    match, dealers = Match(hongkong(), 1, rounds=1), []
    while not match.is_over:
        match = match.next_deal() if match.between_deals else match
        dealers.append(match.deal.view(None).dealer)
        while match.to_act:
            seat = match.to_act[0]
            match = match.apply(seat, match.legal_actions(seat)[-1])
    assert (dealers, match.totals) == ([0, 1, 2, 3], (0, 0, 0, 0))
    saved = json.loads(dumps(match))
    saved["match"]["earlier"][1] = [-32, 32, 0, 0]  # So the dealer of that deal would have stayed.
    with pytest.raises(cardrules.Error):
        loads(json.dumps(saved))


def test_a_voided_deal_pays_nothing():
    matches = (Match(singapore(), seed, deals=2) for seed in range(100))
    match = next(each for each in matches if each.deal.view(None).payments).void()
    for moment in (match, match.next_deal(), loads(dumps(match.next_deal()))):
        assert (moment.results, moment.totals) == ((None,), (0, 0, 0, 0))


@each_preset
def test_a_record_keeps_the_bonus_tiles_where_they_were_dealt(game):
    state = idle(dealt(game, {1: "26f", 2: CHOWS.replace("(234s)", "234s")}, "..3f."), 2)
    again = loads(dumps(state))
    assert (again, again.view(1), again.events(1)) == (state, state.view(1), state.events(1))
    assert "26f" in json.loads(dumps(state))["deal"]["hands"][1]
