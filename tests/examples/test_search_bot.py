"""The search bot: it looks further than the hints, keeps to its budget, and is seeded."""

import pytest

import cardrules
from cardrules import bigtwo, bots
from examples import search_bot
from examples.search_bot import SearchBot


def last_choice(game, seed):
    """The last view of a deal among basic bots that has a choice. Its play-outs are short."""
    seen = []

    def bot(view):
        seen.extend([view] * (len(view.legal_actions) > 1))
        return bots.basic(view)

    bots.play_out(game.deal(seed), bot)
    return seen[-1]


@pytest.fixture
def played_out(monkeypatch):
    """The state and the move of each play-out, noted as it is really played."""
    noted, score_after = [], search_bot.score_after

    def noting(state, seat, move):
        noted.append((state, move))
        return score_after(state, seat, move)

    monkeypatch.setattr(search_bot, "score_after", noting)
    return noted


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_it_tries_its_best_hints_on_the_same_guesses_within_its_budget(name, played_out):
    game = cardrules.game(name)
    view = last_choice(game, 1)
    best = [hint.action for hint in view.hints()[:2]]
    assert SearchBot(game, 0, playouts=5, width=2)(view) in best
    states, moves = zip(*played_out, strict=True)
    assert list(moves) == best * 2
    assert states[0] == states[1] != states[2] == states[3]
    assert all(state.view(view.seat) == view for state in states)


def test_its_guesses_depend_on_its_seed_and_the_view_alone(played_out):
    game = bigtwo.game()
    view = last_choice(game, 1)
    for seed in ("one", "one", "two"):
        SearchBot(game, seed, playouts=2, width=2)(view)
    first, again, other = played_out[::2]
    assert first == again != other


def test_with_no_card_hidden_it_finds_the_hint_that_scores_most():
    game, gains = bigtwo.game(seats=2, hand_size=26), []
    for state in cardrules.history(bots.play_out(game.deal(8)))[-16:-1]:
        view = state.view(state.to_act[0])
        scores = {
            hint.action: bots.play_out(state.apply(view.seat, hint.action)).outcome.scores[
                view.seat
            ]
            for hint in view.hints()[:4]
        }
        assert scores[SearchBot(game, 0, playouts=8)(view)] == max(scores.values())
        gains.append(max(scores.values()) - scores[bots.basic(view)])
    assert any(gains), "The first hint was always best, so this deal shows nothing."


def test_a_move_that_keeps_losing_is_given_up_early(played_out):
    game = bigtwo.game(seats=2, hand_size=2)
    view = game.deal(0, hands=["3d 3c", ""]).view(0)
    assert str(SearchBot(game, 0, playouts=1000)(view)) == "play 3d 3c"
    assert len(played_out) == 2 * search_bot.FAIR_TRIAL


def test_a_forced_move_costs_no_play_out(played_out):
    game = bigtwo.game(seats=2, hand_size=1)
    view = game.deal(0, hands=["3d", ""]).view(0)
    assert (str(SearchBot(game, 0)(view)), played_out) == ("play 3d", [])


def test_in_a_match_it_plays_from_the_view_of_the_deal():
    game = bigtwo.game(seats=2, hand_size=3)
    searcher = SearchBot(game, 0, playouts=4)
    match = bots.play_out(cardrules.Match(game, 1, deals=3), lambda view: searcher(view.deal))
    assert len(match.results) == 3


def test_a_seat_with_no_move_is_an_error():
    game = bigtwo.game()
    with pytest.raises(cardrules.Error, match="no move"):
        SearchBot(game, 0)(game.deal(0).view(None))


@pytest.mark.parametrize(("playouts", "width"), [(3, 4), (10, 0)])
def test_a_budget_that_cannot_try_each_move_once_is_refused(playouts, width):
    with pytest.raises(ValueError, match="width"):
        SearchBot(bigtwo.game(), 0, playouts, width)
