"""A saved match opens unless its own results rule it out."""

import json
from itertools import product

import pytest

import cardrules
from cardrules import Error, Match, audit, bigtwo, dumps, erqishi, fair, loads, mahjong
from cardrules.core.shuffling import derive
from cardrules.testing import playthrough
from examples import tiny_game
from tests.match.support import deal_ends
from tests.support import ROOT, cases, play

WINDS = ("east", "south", "west", "north")
DRAW = [0, 0, 0, 0]


def edited(game, earlier=(), setting=None, **changes):
    """A save with this past and this setting, and with the cards that its key deals."""
    record = json.loads(dumps(Match(game, 1, deals=100)))
    record["match"] |= {"earlier": list(earlier), "first_prompt": 2 * len(earlier)} | changes
    secret = derive(record["match"]["key"], f"deal:{len(earlier)}")
    return json.dumps(record | {"deal": game.deal(fair.mix(secret), **setting or {}).dealt})


def opens(text, **games):
    try:
        return audit(text, games=games).ok
    except Error as error:
        if "rule out" not in str(error):
            raise
        return False


def win(seat, seats=4):
    return [seats - 1 if each == seat else -1 for each in range(seats)]


@pytest.mark.parametrize(
    ("options", "earlier", "due"),
    [
        ({}, [], None),
        ({}, [None, None], None),
        ({}, [win(2)], 2),
        ({}, [win(2), win(1), None], 1),
        ({}, [[5, -15, 9, 1]], 2),
        ({"winner_leads": False}, [win(2)], None),
    ],
)
def test_in_big_two_only_the_last_winner_can_have_the_lead(options, earlier, due):
    game = bigtwo.game(**options)
    leaders = [None, 0, 1, 2, 3]
    assert [each for each in leaders if opens(edited(game, earlier, {"leader": each}))] == [due]


@pytest.mark.parametrize(
    ("earlier", "due"),
    [([], 0), ([None], 0), ([win(2, 3)], 2), ([[0, 3, -3], [0, 0, 0], None], 1)],
)
def test_in_erqishi_only_the_last_winner_can_deal(earlier, due):
    game = erqishi.game()
    assert [each for each in range(3) if opens(edited(game, earlier, {"dealer": each}))] == [due]


ROUND = [win(1), win(2), win(3), win(0)]
"""In each of these the dealer loses."""


@pytest.mark.parametrize(
    ("earlier", "due"),
    [
        ([], (0, "east", 0)),
        ([None, DRAW, win(0), [1, 1, -2, 0]], (0, "east", 0)),
        ([[0, 1, 1, -2]], (1, "east", 0)),
        ([*ROUND[:3], win(3)], (3, "east", 0)),
        ([*ROUND, None], (0, "south", 1)),
        ([*ROUND * 4, win(2)], (1, "east", 4)),
    ],
)
def test_in_mahjong_the_results_fix_the_dealer_the_wind_and_the_rounds(earlier, due):
    game = mahjong.game()
    assert [
        (dealer, wind, rounds)
        for dealer, wind, rounds in product(range(4), WINDS, range(min(len(earlier), 4) + 1))
        if opens(
            edited(game, earlier, {"dealer": dealer, "round_wind": wind}, earlier_rounds=rounds)
        )
    ] == [due]


@pytest.mark.parametrize("game", [bigtwo.game(), erqishi.game(), tiny_game.game()], ids=range(3))
def test_a_game_without_rounds_has_no_earlier_ones(game):
    earlier, games = [win(0, game.seats)], {tiny_game.game().name: tiny_game.game}
    setting = {"leader": 0} if game.name == "bigtwo" else {}
    assert opens(edited(game, earlier, setting), **games)
    assert not opens(edited(game, earlier, setting, earlier_rounds=1), **games)


@pytest.mark.parametrize(
    ("game", "scores"),
    [
        (bigtwo.game(), DRAW),
        (bigtwo.game(), [1, 1, -1, -1]),
        (erqishi.game(), [1, 1, -2]),
        (mahjong.game(winners="nearest"), [1, 1, -2, 0]),
    ],
    ids=range(4),
)
def test_scores_that_no_winner_fits_are_refused(game, scores):
    with pytest.raises(Error, match="deal 1 has scores that no deal can end with"):
        loads(edited(game, [None, scores]))


def test_a_match_whose_totals_reached_its_score_is_over_though_they_fell_back():
    earlier = [[10, -10, 0, 0], [-9, 9, 0, 0]]
    assert opens(edited(bigtwo.game(), earlier, {"leader": 1}, score=11))
    with pytest.raises(Error, match="over before this deal"):
        loads(edited(bigtwo.game(), earlier, {"leader": 1}, score=10))


@pytest.mark.parametrize("key", ["first_prompt", "first_event"])
def test_a_first_deal_counts_from_zero(key):
    with pytest.raises(Error, match="must be 0"):
        loads(edited(bigtwo.game(), **{key: 5}))


class Secretive(mahjong.Game):
    """Mahjong as if its scores never told whether the dealer won."""

    def next_deals(self, setting, scores):
        return [
            each
            for seat in range(4)
            for each in super(Secretive, self).next_deals(setting, win(seat))
        ]


def test_where_scores_do_not_tell_the_winners_every_possible_opening_is_allowed():
    game = Secretive(mahjong.game().rules)
    allowed = [
        (dealer, wind, rounds)
        for dealer, wind, rounds in product(range(4), WINDS[:3], range(3))
        if opens(
            edited(game, [DRAW] * 5, {"dealer": dealer, "round_wind": wind}, earlier_rounds=rounds),
            mahjong=lambda **_: game,
        )
    ]
    # The deal has passed from none to five times.
    assert set(allowed) == {(passed % 4, WINDS[passed // 4], passed // 4) for passed in range(6)}


class SameLeader(bigtwo.Game):
    """Someone's own Big Two, in which seat 3 leads every later deal."""

    def deal(self, seed=None, *, after=None, hands=None, leader=None):
        return super().deal(seed, hands=hands, leader=3 if after else leader)


@pytest.mark.parametrize("game", [SameLeader(bigtwo.game(hand_size=2).rules), tiny_game.game()])
def test_other_peoples_games_carry_over_in_their_own_way(game):
    games = {game.name: lambda **_: game}
    for end in deal_ends(Match(game, 1, deals=5)):
        assert loads(dumps(end), games=games) == end
    assert not opens(edited(game, [], {"leader": 1}), **games)


def follows(end):
    """Whether a match would let the deal that really comes next follow these scores."""

    def setting(state):
        return {key: value for key, value in state.dealt.items() if key not in ("hands", "stock")}

    real = setting(end.game.deal(1, after=end)), getattr(end, "ends_round", False)
    return real in end.game.next_deals(setting(end), end.outcome.scores)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_no_presets_real_results_rule_out_the_deal_that_follows(name):
    for preset, seed in product(cardrules.game(name).presets, range(3)):
        *_, end = playthrough(cardrules.game(name, preset=preset).deal(seed), seed)
        assert follows(end), (preset, seed)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_no_scripted_deals_results_rule_out_the_deal_that_follows(name):
    ends = []
    for (case,) in (each.values for each in cases(f"{name}_playthroughs")):
        start = cardrules.game(name, **case.get("options", {})).deal(**case["deal"])
        ends.append(play(start, *case["steps"]))
    finished = [end for end in ends if end.is_over]
    assert finished
    assert all(map(follows, finished))


def test_matches_that_the_first_release_saved_open_whole():
    """`matches.jsonl` is a snapshot that release 0.1.0 wrote, and must never change."""
    for line in (ROOT / "tests/stored/matches.jsonl").read_text("utf-8").splitlines():
        saved, again = json.loads(line), json.loads(dumps(loads(line)))
        assert (again["match"], again["deal"]) == (saved["match"], saved["deal"])
