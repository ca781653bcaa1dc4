"""Every game, preset and mixture of house rules keeps the promises of the protocols."""

from collections import Counter

import pytest

import cardrules
from cardrules import testing
from tests.testing.mixtures import MIXTURES, PRESETS, SEEDS, mixture


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_every_preset_conforms(name, preset):
    testing.check_game(cardrules.game(name, preset=preset), [1], every=61)


@pytest.mark.parametrize(
    ("name", "options", "moves"),
    [("bigtwo", {}, 20), ("mahjong", {"preset": "singapore"}, 8), ("erqishi", {}, 10)],
)
def test_every_state_of_the_end_of_a_resumed_deal_conforms(name, options, moves):
    game = cardrules.game(name, **options)
    state = game.deal(0)
    while not state.is_over:
        state = state.expire()
    late = cardrules.history(state)[-moves]
    testing.check_deal(game.resume(cardrules.snapshot(late)))


@pytest.mark.parametrize(
    ("name", "options", "hands"),
    [
        ("bigtwo", {"dragon": True}, ["3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh As 2d", "", "", ""]),
        ("mahjong", {}, ["5m1112223334455z", "1112346789999m", "", ""]),
        ("mahjong", {"preset": "hongkong"}, ["12345678f", "", "", ""]),
        ("mahjong", {"preset": "tuidaohu", "wild": "7z"}, ["1111p234567s7777z", "", "", ""]),
    ],
)
def test_a_deal_that_is_soon_won_conforms(name, options, hands):
    opening = cardrules.game(name, **options).deal(0, hands=hands)
    assert testing.check_deal(opening, every=5).outcome.winners


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_the_mixtures_change_every_option(name):
    games = [mixture(name, seed) for seed in SEEDS[name]]
    for place, option in enumerate(games[0].options):
        assert any(game.options[place].value != option.default for game in games), option.name


@pytest.mark.parametrize(("name", "seed"), MIXTURES)
def test_any_mixture_of_house_rules_conforms(name, seed):
    testing.check_game(mixture(name, seed), [seed], every=199)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_match_conforms(name):
    match = cardrules.Match(cardrules.game(name), seed=1, deals=2)
    assert len(testing.check_deal(match, every=97).results) == 2


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_match_conforms_after_a_void_deal(name):
    match = cardrules.Match(cardrules.game(name), seed=2, deals=1).expire().void()
    assert testing.check_deal(match, every=199).results[0] is None


def on_the_table(view):
    """The cards outside the hands and the stock, from a spectator's JSON."""
    piles = [*view.get("played", []), *view.get("discards", [])]
    piles += [group["cards"] for groups in view.get("sets", []) for group in groups]
    return Counter([card for pile in piles for card in pile] + [view.get("offer")]) - Counter(
        [None]
    )


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_the_views_together_show_each_card_of_the_census_once(name):
    game = cardrules.game(name)
    for state in [*testing.playthrough(game.deal(3), 3)][:-1:3]:
        public = state.view(None).to_dict()
        hands = [state.view(seat).hand for seat in range(game.seats)]
        assert [len(hand) for hand in hands] == public["hand_sizes"]
        face_down = 4 * sum(not group["cards"] for own in public.get("sets", []) for group in own)
        shown = on_the_table(public) + Counter(str(card) for hand in hands for card in hand)
        census = Counter(map(str, state.census()))
        assert shown <= census
        assert (census - shown).total() == public.get("stock_size", 0) + face_down
