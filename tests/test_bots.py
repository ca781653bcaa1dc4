"""The bots, and playing a deal or a match out with them."""

import pickle
import subprocess
import sys
from collections import Counter

import pytest

import cardrules
from cardrules import bots
from tests.benchmarks.bots import deals_won, mean, scores, share, student


@pytest.fixture(params=list(cardrules.GAMES))
def game(request):
    return cardrules.game(request.param)


def test_the_basic_bot_plays_the_first_hint_and_takes_every_win(game):
    wins = []

    def watched(view):
        action = bots.basic(view)
        assert action == view.hints()[0].action
        for legal in view.legal_actions:
            if legal.kind == "win" or (len(legal.cards) == len(view.hand) and legal.kind == "play"):
                wins.append(action == legal)
        return action

    for seed in range(2):
        bots.play_out(game.deal(seed), watched)
    assert wins
    assert all(wins)


def test_the_basic_bot_takes_points_from_random_ones(game):
    # The full measurement is `python -m tests.benchmarks.bots`.
    assert sum(score > 0 for score in scores(game, range(4), bots.basic, bots.Random(0))) >= 3


def test_basic_bots_seldom_draw(game):
    assert deals_won(game, range(4)) >= 3


def test_the_interval_of_a_mean_is_students():
    # Student's sleep data (1908): the paired differences give 0.70 to 2.46.
    assert mean([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]) == "+1.58 ± 0.88"


@pytest.mark.parametrize(("free", "t"), [(1, 12.706), (2, 4.303), (30, 2.042), (1000, 1.962)])
def test_t_is_that_of_the_printed_tables_however_few_the_deals(free, t):
    assert student(free) == pytest.approx(t, rel=1e-3)


def test_the_interval_of_a_share_is_wilsons():
    # Newcombe, "Two-sided confidence intervals for the single proportion" (1998): 81 of 263.
    assert share(81, 263) == "30.8% (25.5–36.6)"


@pytest.mark.parametrize("bot", [bots.basic, bots.Random(1)], ids=["basic", "random"])
def test_a_bot_with_no_move_raises_an_error(game, bot):
    for state in (game.deal(1), cardrules.Match(game, 1, deals=1)):
        waiting = (state.to_act[0] + 1) % game.seats
        for seat in (waiting, None):
            with pytest.raises(cardrules.Error, match="no move"):
                bot(state.view(seat))


def test_the_basic_bot_given_a_state_says_that_it_needs_a_view():
    with pytest.raises(cardrules.Error, match="needs a view that has hints"):
        bots.basic(cardrules.game("bigtwo").deal(0))


def test_a_random_bot_depends_on_its_seed_and_the_view_alone(game):
    state, bot = game.deal(1), bots.Random("one")
    first = bots.play_out(state, bot)
    assert (
        first == bots.play_out(state, bot) == bots.play_out(state, pickle.loads(pickle.dumps(bot)))
    )
    assert first != bots.play_out(state, bots.Random("two"))


def test_a_random_bot_picks_evenly():
    view = cardrules.game("mahjong").deal(0, hands=["11122233344m567z", "", "", ""]).view(0)
    picks = Counter(bots.Random(seed)(view) for seed in range(1400))
    assert set(picks) == set(view.legal_actions)
    assert len(picks) == 7
    # Each is expected 200 times, with a standard deviation of 13.
    assert all(150 < count < 250 for count in picks.values())


@pytest.mark.parametrize("seed", [None, True, 1.5])
def test_a_random_bot_needs_a_seed(seed):
    with pytest.raises(cardrules.Error, match="seed"):
        bots.Random(seed)


def test_each_bot_is_shown_its_own_seat_alone(game):
    shown = [set() for _ in range(game.seats)]

    def bot_for(seat):
        def bot(view):
            shown[seat].add(view.seat)
            return str(view.legal_actions[0])

        return bot

    assert bots.play_out(game.deal(3), [bot_for(seat) for seat in range(game.seats)]).is_over
    assert shown == [{seat} for seat in range(game.seats)]


def test_a_match_is_played_to_its_end(game):
    table = [bots.basic, *[bots.Random(0)] * (game.seats - 1)]
    match = bots.play_out(cardrules.Match(game, 5, deals=2), table)
    assert match.is_over
    assert len(match.results) == 2
    assert bots.play_out(match) == match


@pytest.mark.parametrize(
    ("table", "cause"),
    [([bots.basic] * 3, "needs 4 bots, not 3"), ("basic", "A bot is"), ([None] * 4, "A bot is")],
)
def test_wrong_bots_are_an_error(table, cause):
    with pytest.raises(cardrules.Error, match=cause):
        bots.play_out(cardrules.game("bigtwo").deal(0), table)


def test_a_bots_illegal_move_is_refused_like_any_other():
    with pytest.raises(cardrules.IllegalAction) as raised:
        bots.play_out(cardrules.game("bigtwo").deal(0), lambda view: "pass")
    assert raised.value.refusal.code == "must_lead"


def test_a_referee_loads_neither_bots_nor_hints():
    code = (
        "import cardrules, sys\n"
        "for name in cardrules.GAMES: cardrules.game(name).deal(0).expire().view(0).to_dict()\n"
        "print(*sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = {name.split(".")[-1] for name in ran.stdout.split() if name.startswith("cardrules")}
    assert "view" in loaded
    assert not loaded & {"bots", "plans"}
    assert not any(f"{name}.hints" in ran.stdout for name in cardrules.GAMES)
