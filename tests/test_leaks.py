"""No game shows a seat what it may not know, and the leak test would notice if one did."""

import json
import re

import pytest
from attrs import evolve

import cardrules
from cardrules import Phrase, Refusal, bigtwo, erqishi, mahjong, testing
from tests.testing.mixtures import MIXTURES, PRESETS, mixture

KONG = ["1111m", "", "", ""]
"""The dealer can declare a concealed kong at once."""

NINE_WAITS = ["222444666888m37m", "", "", "1112345678999m"]
"""Seat 3 can win on whatever the dealer discards, so it has a win to pass up."""

TWO_CLAIMS = ["5m1112223334455z", "46m", "55m", ""]
"""The dealer's one spare tile makes a chow for seat 1 and a pung for seat 2."""


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_nothing_shown_depends_on_an_unseen_card_or_a_sealed_answer(name, preset):
    testing.check_no_leaks(cardrules.game(name, preset=preset), [1], twins=4)


@pytest.mark.parametrize(("name", "seed"), MIXTURES)
def test_no_mixture_of_house_rules_leaks(name, seed):
    testing.check_no_leaks(mixture(name, seed), [seed], twins=2)


@pytest.mark.parametrize(("hands", "seed"), [(KONG, 0), (NINE_WAITS, 2), (TWO_CLAIMS, 0)])
def test_a_concealed_kong_a_passed_win_and_a_lost_claim_stay_hidden(hands, seed):
    testing.check_no_leaks(mahjong.game(), [seed], hands=hands, twins=3)


def plant_in_view(monkeypatch, package, leak):
    """Make views carry `leak(state, seat, views)`, in a field that nothing reads."""
    real = package.State.view

    def view(state, seat):
        views = [real(state, each) for each in range(state.game.seats)]
        return evolve(real(state, seat), game=repr(leak(state, seat, views)))

    monkeypatch.setattr(package.State, "view", view)


def next_hand(state, seat, views):
    return seat is not None and views[(seat + 1) % len(views)].hand


def next_hand_late(state, seat, views):
    return state.prompt > 12 and next_hand(state, seat, views)


def a_hand_to_spectators(state, seat, views):
    return seat is None and views[0].hand


def number_of_choices(state, seat, views):
    is_turn = getattr(views[0], "offer", None) is None
    return is_turn and [len(view.legal_actions) for view in views]


def top_of_the_stock(state, seat, views):
    runs = re.findall(r"([\dT]+)([a-z])", state.dealt["stock"])
    return [rank + suit for ranks, suit in runs for rank in ranks][-views[0].stock_size]


def foot_of_the_stock(state, seat, views):
    return state.dealt["stock"][-2:]


def everyones(field):
    return lambda state, seat, views: [getattr(view, field) for view in views]


def who_has_answered(state, seat, views):
    return state.to_act


def claims_of_closed_decisions(state, seat, views):
    claims = [action for _, action in state.steps if action.kind in ("chow", "eat", "pung")]
    return views[0].offer is None and claims


AT_RANDOM = range(2, 30, 3)
"""The seeds whose players move at random, and so pass up claims."""

IN_EVERY_GAME = [next_hand, next_hand_late, a_hand_to_spectators, number_of_choices]
UNSEEN, SEALED, LOST = "cards that it can't see", "sealed answer", "a claim that lost"


@pytest.mark.parametrize("leak", IN_EVERY_GAME)
@pytest.mark.parametrize("package", [bigtwo, mahjong, erqishi])
def test_a_view_that_tells_of_another_hand_is_caught(monkeypatch, package, leak):
    plant_in_view(monkeypatch, package, leak)
    with pytest.raises(AssertionError, match=f"{UNSEEN} from the view"):
        testing.check_no_leaks(package.game())


@pytest.mark.parametrize(
    ("package", "leak"),
    [
        (mahjong, top_of_the_stock),
        (mahjong, foot_of_the_stock),
        (erqishi, top_of_the_stock),
        (erqishi, foot_of_the_stock),
        pytest.param(mahjong, everyones("drawn"), id="another's draw"),
        pytest.param(erqishi, everyones("locked"), id="another's locked cards"),
        pytest.param(erqishi, everyones("passed_eats"), id="another's passed eats"),
        pytest.param(erqishi, everyones("passed_pungs"), id="another's passed pungs"),
        pytest.param(bigtwo, everyones("must_include"), id="the lowest card dealt"),
    ],
)
def test_a_view_that_shows_a_hidden_part_of_the_table_is_caught(monkeypatch, package, leak):
    plant_in_view(monkeypatch, package, leak)
    options = {bigtwo: {"seats": 2}, mahjong: {}, erqishi: {"pass_bars_pung": True}}[package]
    with pytest.raises(AssertionError, match=f"{UNSEEN} from the view"):
        testing.check_no_leaks(package.game(**options), AT_RANDOM)


def test_a_view_that_shows_anothers_concealed_kong_is_caught(monkeypatch):
    plant_in_view(monkeypatch, mahjong, everyones("sets"))
    with pytest.raises(AssertionError, match=f"{UNSEEN} from the view"):
        testing.check_no_leaks(mahjong.game(), hands=KONG, twins=0)


def test_a_view_that_shows_anothers_passed_wins_is_caught(monkeypatch):
    plant_in_view(monkeypatch, mahjong, everyones("passed_wins"))
    with pytest.raises(AssertionError, match=f"{UNSEEN} from the view"):
        testing.check_no_leaks(mahjong.game(), AT_RANDOM, hands=NINE_WAITS)


@pytest.mark.parametrize(
    ("leak", "secret"), [(who_has_answered, SEALED), (claims_of_closed_decisions, LOST)]
)
@pytest.mark.parametrize(("package", "hands"), [(mahjong, TWO_CLAIMS), (erqishi, None)])
def test_a_view_that_tells_of_anothers_answer_is_caught(monkeypatch, package, hands, leak, secret):
    plant_in_view(monkeypatch, package, leak)
    with pytest.raises(AssertionError, match=f"{secret} from the view"):
        testing.check_no_leaks(package.game(), range(30), hands=hands, twins=0)


def plant_in_events(monkeypatch, package, kind, is_shown=lambda state: True):
    """Show everyone the cards of each event of this kind."""
    real = package.State.events

    def events(state, seat, since=0):
        return tuple(
            real(state, event.seat, event.number)[0]
            if event.kind == kind and is_shown(state)
            else event
            for event in real(state, seat, since)
        )

    monkeypatch.setattr(package.State, "events", events)


@pytest.mark.parametrize(
    ("package", "options", "kind"),
    [
        (bigtwo, {}, "deal"),
        (bigtwo, {"seats": 3, "hand_size": 17, "spare_card": True}, "deal"),
        (mahjong, {}, "deal"),
        (mahjong, {"preset": "hongkong"}, "deal"),
        (mahjong, {"preset": "tuidaohu", "wild": "turned"}, "deal"),
        (erqishi, {}, "deal"),
        (mahjong, {}, "draw"),
        (mahjong, {"preset": "singapore"}, "draw"),
    ],
)
def test_an_event_that_shows_anothers_cards_is_caught(monkeypatch, package, options, kind):
    plant_in_events(monkeypatch, package, kind)
    with pytest.raises(AssertionError, match="from the events"):
        testing.check_no_leaks(package.game(**options))


@pytest.mark.parametrize("in_play", [False, True])
def test_an_event_that_shows_what_replaced_anothers_flower_is_caught(monkeypatch, in_play):
    plant_in_events(monkeypatch, mahjong, "replace", lambda state: bool(state.steps) == in_play)
    with pytest.raises(AssertionError, match=UNSEEN):
        testing.check_no_leaks(mahjong.game(preset="singapore"), [1])


@pytest.mark.parametrize(
    ("options", "leak"),
    [
        pytest.param({"preset": "singapore"}, foot_of_the_stock, id="the dead wall"),
        pytest.param({"preset": "singapore"}, next_hand_late, id="a hand, among flowers"),
        pytest.param({"preset": "singapore"}, everyones("passed_wins"), id="another's passed pung"),
    ],
)
def test_cards_that_the_rules_turn_up_hide_no_leak(monkeypatch, options, leak):
    plant_in_view(monkeypatch, mahjong, leak)
    with pytest.raises(AssertionError, match=f"{UNSEEN} from the view"):
        testing.check_no_leaks(mahjong.game(**options), AT_RANDOM)


def test_the_stock_is_still_swapped_where_its_first_tile_is_turned_up(monkeypatch):
    plant_in_view(monkeypatch, mahjong, foot_of_the_stock)
    with pytest.raises(AssertionError, match=f"{UNSEEN} from the view"):
        testing.check_no_leaks(mahjong.game(preset="tuidaohu", wild="turned"), [0], twins=2)


@pytest.mark.parametrize("package", [bigtwo, mahjong, erqishi])
def test_a_refusal_that_says_who_holds_a_card_is_caught(monkeypatch, package):
    real = package.State.check

    def check(state, seat, action):
        refusal = real(state, seat, action)
        if refusal is None or refusal.code != "not_held":
            return refusal
        hands = [state.view(other).hand for other in range(state.game.seats)]
        holders = tuple(action.cards[0] in hand for hand in hands)
        return Refusal("not_held", Phrase("", ""), (("holders", holders),))

    monkeypatch.setattr(package.State, "check", check)
    with pytest.raises(AssertionError, match="from a refusal"):
        testing.check_no_leaks(package.game())


@pytest.mark.parametrize("package", [bigtwo, mahjong, erqishi])
def test_a_repr_that_shows_the_deal_is_caught(monkeypatch, package):
    monkeypatch.setattr(package.State, "__repr__", lambda state: f"<{state.dealt}>")
    with pytest.raises(AssertionError, match="from a repr"):
        testing.check_no_leaks(package.game())


def test_asking_only_the_seats_that_can_claim_is_caught(monkeypatch):
    real = mahjong.State.apply

    def apply(state, seat, action):
        after = real(state, seat, action)
        for other in after.to_act[1:]:
            if len(after.legal_actions(other)) == 1:
                after = real(after, other, "pass")
        return after

    monkeypatch.setattr(mahjong.State, "apply", apply)
    with pytest.raises(AssertionError, match="who is asked"):
        testing.check_no_leaks(mahjong.game())


class Array(list):
    """Like numpy's, it won't say whether it equals another."""

    def __eq__(self, other):
        raise ValueError("The truth value of an array is ambiguous.")


def encode(cards):
    return {"observation": Array(card.index for card in cards)}


def test_an_observation_made_from_the_view_passes_and_one_that_peeks_is_caught():
    game = bigtwo.game(seats=2, hand_size=5)
    testing.check_no_leaks(game, observe=lambda state, seat: encode(state.view(seat).hand))
    with pytest.raises(AssertionError, match=r"seat 0 can learn .* from the observation"):
        testing.check_no_leaks(game, observe=lambda state, seat: encode(state.view(1 - seat).hand))


def test_a_run_that_compares_nothing_is_a_failure():
    with pytest.raises(AssertionError, match="a twin deal to compare"):
        testing.check_no_leaks(bigtwo.game(), twins=0)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_match_adds_nothing_hidden_to_the_view_of_its_deal(name):
    game = cardrules.game(name)
    match = cardrules.Match(game, seed=1, deals=2).void().next_deal()
    secrets = [json.loads(cardrules.dumps(match))["match"]["key"], match.void().proof().secret]
    for seat in (None, *range(game.seats)):
        beside_the_deal = set()
        for now in [*testing.playthrough(match)][:12]:
            view = now.view(seat)
            assert view.deal == evolve(now.deal.view(seat), prompt=now.prompt)
            assert (view.hand, view.legal_actions) == (view.deal.hand, view.deal.legal_actions)
            assert [e.cards for e in now.events(seat)] == [e.cards for e in now.deal.events(seat)]
            assert not any(secret in f"{now!r}{view!r}{view.to_dict()}" for secret in secrets)
            beside_the_deal.add(evolve(view, deal=None, hand=(), legal_actions=(), prompt=0))
        assert len(beside_the_deal) == 1
