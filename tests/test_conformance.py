"""Every game, preset and mixture of house rules keeps the promises of the protocols."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import testing

PRESETS = [(name, preset) for name in cardrules.GAMES for preset in cardrules.game(name).presets]

FLAG = st.booleans()
FAN = st.integers(0, 13)
RUNS = ["A2345", "34562", "34567", "45678", "56789", "6789T", "9TJQK", "TJQKA", "JQKA2"]
LADDER = st.dictionaries(st.integers(0, 30), st.integers(1, 9), min_size=1, max_size=4).map(
    lambda steps: sorted(steps.items())
)


def one_of(words):
    return st.sampled_from(words.split())


def changes(name, table, values):
    keys = list(cardrules.game(name).rules.to_dict()[table])
    return st.dictionaries(st.sampled_from(keys), values, max_size=4)


OPTIONS = {
    "bigtwo": {
        "suits": st.sampled_from(["".join(order) for order in permutations("dchs")]),
        "straights": st.lists(st.sampled_from(RUNS), unique=True),
        "flushes": one_of("rank suit none"),
        "triples": FLAG,
        "follow": one_of("ladder same_kind"),
        "bombs": FLAG,
        "pass_locks": FLAG,
        "last_card": one_of("free enforced liable"),
        "winner_leads": FLAG,
        "tiers": LADDER,
        "doublings": st.lists(one_of("spade_two each_two held_bombs finish"), unique=True),
        "settlement": one_of("pairwise winner"),
        "seats": st.integers(2, 4),
        "hand_size": st.integers(1, 17),
    },
    "mahjong": {
        "cap": FAN,
        "floor": FAN,
        "minimum_fan": st.integers(0, 3),
        "patterns_add": FLAG,
        "nine_gates": one_of("pure any"),
        "seven_pairs": st.none() | FAN,
        "chows": FLAG,
        "winners": one_of("all nearest"),
        "discard_payment": one_of("discarder shared"),
        "fan": changes("mahjong", "fan", FAN),
    },
    "erqishi": {
        "stakes": LADDER,
        "cap": st.none() | st.integers(1, 20),
        "points": changes("erqishi", "points", st.tuples(st.integers(0, 12), st.integers(0, 12))),
        "win_on_discard": FLAG,
        "discard_bars_eat": FLAG,
        "pass_bars_pung": FLAG,
    },
}


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_every_preset_conforms_over_deals_in_a_row(name, preset):
    testing.check_game(cardrules.game(name, preset=preset), range(3), every=47)


@pytest.mark.parametrize(
    ("name", "hands"),
    [
        ("bigtwo", None),
        # Checking a state replays its deal, so these hands are close to a win.
        ("mahjong", ["1111p234567s1155z", "1112345678999m", "", ""]),
        ("erqishi", None),
    ],
)
def test_every_state_of_a_deal_conforms(name, hands):
    assert testing.check_deal(cardrules.game(name).deal(0, hands=hands)).outcome.winners


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_the_mixtures_draw_on_every_option(name):
    assert set(OPTIONS[name]) == set(cardrules.game(name).rules.to_dict())


@pytest.mark.parametrize("name", cardrules.GAMES)
@settings(derandomize=True, deadline=None, max_examples=8, suppress_health_check=list(HealthCheck))
@given(data=st.data(), seed=st.integers(0, 1000))
def test_any_mixture_of_house_rules_conforms(name, data, seed):
    game = data.draw(testing.house_rules(getattr(cardrules, name).game, **OPTIONS[name]))
    testing.check_game(game, [seed], every=199)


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
