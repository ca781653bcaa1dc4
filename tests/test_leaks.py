"""No game shows a seat what it may not know, and the leak test would notice if one did."""

import json

import pytest
from attrs import evolve

import cardrules
from cardrules import Phrase, Refusal, bigtwo, erqishi, mahjong, testing

KONG = ["1111m", "", "", ""]
"""The dealer can declare a concealed kong at once."""

NINE_WAITS = ["2345678m", "1112345678999m", "", ""]
"""Seat 1 can win on any of the characters, so it has wins to pass up."""


@pytest.mark.parametrize(
    ("name", "options", "seeds"),
    [
        ("bigtwo", {}, [0]),
        ("bigtwo", {"preset": "taiwan"}, [1]),
        ("bigtwo", {"preset": "hongkong", "seats": 3}, [2]),
        ("bigtwo", {"preset": "classic", "seats": 2}, [3]),
        ("mahjong", {}, [1]),
        ("erqishi", {}, [0, 2]),
        ("erqishi", {"discard_bars_eat": True, "pass_bars_pung": True}, [5]),
    ],
)
def test_nothing_shown_depends_on_an_unseen_card_or_a_sealed_answer(name, options, seeds):
    testing.check_no_leaks(cardrules.game(name, **options), seeds, twins=4)


def test_a_concealed_kong_and_a_passed_win_stay_hidden():
    hands = ["1111p2345678m", "1112345678999m", "", ""]
    testing.check_no_leaks(mahjong.game(), [0, 2], hands=hands, twins=4)


def next_seat(view):
    return ((view.seat or 0) + 1) % len(view.hand_sizes)


def plant_in_view(monkeypatch, package, leak):
    """Make views carry `leak(state, view)`, in a field that nothing reads."""
    real = package.State.view

    def view(state, seat):
        shown = real(state, seat)
        return evolve(shown, game=repr(leak(state, shown)))

    monkeypatch.setattr(package.State, "view", view)


def next_hand(state, view):
    return state._position.hands[next_seat(view)]


def next_hand_late(state, view):
    return state.prompt > 12 and next_hand(state, view)


def next_hand_to_spectators(state, view):
    return view.seat is None and next_hand(state, view)


def number_of_choices(state, view):
    return [len(state._position.legal(seat)) for seat in state._position.asked]


def who_has_answered(state, view):
    return state.to_act


def losing_claims(state, view):
    return [action for action in state._actions if action.kind in ("chow", "eat", "pung")]


IN_EVERY_GAME = [next_hand, next_hand_late, next_hand_to_spectators, number_of_choices]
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
        pytest.param(mahjong, lambda now: now.stock[:1], id="the next draw"),
        pytest.param(mahjong, lambda now: now.stock[-1:], id="the last tile"),
        pytest.param(mahjong, lambda now: now.way != "heavenly" and now.tile, id="another's draw"),
        pytest.param(erqishi, lambda now: now.stock[now.flips :][:1], id="the next flip"),
        pytest.param(erqishi, lambda now: now.passed_eats, id="another's passed eats"),
        pytest.param(erqishi, lambda now: now.passed_pungs, id="another's passed pungs"),
        pytest.param(bigtwo, lambda now: now.must_include, id="the lowest card dealt"),
    ],
)
def test_a_view_that_shows_a_hidden_part_of_the_position_is_caught(monkeypatch, package, leak):
    plant_in_view(monkeypatch, package, lambda state, _: leak(state._position))
    options = {bigtwo: {"seats": 2}, mahjong: {}, erqishi: {"pass_bars_pung": True}}[package]
    with pytest.raises(AssertionError, match="from the view"):
        testing.check_no_leaks(package.game(**options), range(2, 30, 3))


def test_a_view_that_shows_anothers_concealed_kong_is_caught(monkeypatch):
    plant_in_view(monkeypatch, mahjong, lambda state, _: state._position.sets)
    with pytest.raises(AssertionError, match=f"{UNSEEN} from the view"):
        testing.check_no_leaks(mahjong.game(), hands=KONG, twins=0)


def test_a_view_that_shows_anothers_passed_wins_is_caught(monkeypatch):
    plant_in_view(monkeypatch, mahjong, lambda state, _: state._position.passed_wins)
    with pytest.raises(AssertionError, match=f"{UNSEEN} from the view"):
        testing.check_no_leaks(mahjong.game(), range(2, 30, 3), hands=NINE_WAITS)


@pytest.mark.parametrize(("leak", "secret"), [(who_has_answered, SEALED), (losing_claims, LOST)])
@pytest.mark.parametrize("package", [mahjong, erqishi])
def test_a_view_that_tells_of_anothers_answer_is_caught(monkeypatch, package, leak, secret):
    plant_in_view(monkeypatch, package, leak)
    with pytest.raises(AssertionError, match=f"{secret} from the view"):
        testing.check_no_leaks(package.game(), range(30), twins=0)


@pytest.mark.parametrize(
    ("package", "kind"),
    [(bigtwo, "deal"), (mahjong, "deal"), (erqishi, "deal"), (mahjong, "draw")],
)
def test_an_event_that_shows_anothers_cards_is_caught(monkeypatch, package, kind):
    real = package.State.events

    def events(state, seat, since=0):
        return tuple(
            real(state, event.seat, event.number)[0] if event.kind == kind else event
            for event in real(state, seat, since)
        )

    monkeypatch.setattr(package.State, "events", events)
    with pytest.raises(AssertionError, match="from the events"):
        testing.check_no_leaks(package.game())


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
    real = mahjong.position.Position._offer

    def offer(position, *what):
        offered = real(position, *what)
        able = tuple(seat for seat in offered.asked if len(offered.legal(seat)) > 1)
        return evolve(offered, asked=able or offered.asked[:1])

    monkeypatch.setattr(mahjong.position.Position, "_offer", offer)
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
