"""The suite fails, and names the promise, on a game that breaks one."""

from itertools import count

import pytest
from attrs import evolve

import cardrules
from cardrules import Error, IllegalAction, mahjong, testing
from cardrules.testing import players
from tests import game_with_no_referee as tiny_game
from tests.game_with_no_referee import ACTIONS, Action, Game, Rules, State, View, refusal

PASS = Action()
TICKS = count()


def changing(change):
    """A fault that changes what a member gives."""
    return lambda real, self, *args, **keywords: change(real(self, *args, **keywords), self)


def changed_outcome(**changes):
    return changing(lambda outcome, _: outcome and evolve(outcome, **changes))


def changed_view(**changes):
    return changing(lambda view, _: evolve(view, **changes))


def apply_in_place(real, self, *move, **prompt):
    object.__setattr__(self, "steps", real(self, *move, **prompt).steps)
    return self


def apply_unchecked(real, self, seat, action, **prompt):
    if action == PASS and not prompt:
        return evolve(self, steps=(*self.steps, (seat, PASS)))
    return real(self, seat, action, **prompt)


def apply_with_another_refusal(real, self, *move, **prompt):
    try:
        return real(self, *move, **prompt)
    except IllegalAction:
        raise IllegalAction(refusal("too_low")) from None


def check_that_trusts_text(real, self, seat, action, **prompt):
    return real(self, seat, action if isinstance(action, Action) else action.lower(), **prompt)


def check_that_takes_true(real, self, seat, action, **prompt):
    return real(self, int(seat) if seat is True else seat, action, **prompt)


def check_that_skips_none(real, self, seat, action, prompt=...):
    return real(self, seat, action, prompt=... if prompt is None else prompt)


def check_that_echoes(real, self, seat, action, **prompt):
    refused = real(self, seat, action, **prompt)
    if refused and refused.code == "unreadable" and isinstance(action, str):
        return cardrules.Refusal("unreadable", cardrules.Phrase(action, action))
    return refused


FAULTS = [
    ("no card appears or vanishes", State, "census", lambda _, s: s._held(0) + s._held(1)),
    ("no card appears or vanishes", State, "census", changing(lambda c, s: c + s._table())),
    ("only cards of the census", State, "view", changing(lambda v, _: evolve(v, hand=v.hand * 2))),
    ("scores sum to 0", State, "outcome", changed_outcome(scores=(1, 1))),
    ("each seat has a score", State, "outcome", changed_outcome(scores=(0.5, -0.5))),
    ("payments add up", State, "outcome", changed_outcome(payments=())),
    ("winners is a tuple of seats", State, "outcome", changed_outcome(winners=(1, 0))),
    ("an entry for each seat", State, "outcome", changed_outcome(hands=())),
    ("exactly at the end", State, "outcome", lambda *_: None),
    ("no deal is over before", State, "is_over", lambda *_: True),
    ("some seat is asked", State, "to_act", lambda *_: ()),
    ("has a legal action", State, "legal_actions", lambda *_: ()),
    ("listed once", State, "legal_actions", changing(lambda legal, _: legal * 2)),
    ("None exactly for", State, "legal_actions", changing(lambda legal, _: legal[:1])),
    (
        "stable order",
        State,
        "legal_actions",
        changing(lambda legal, _: legal[:: (-1) ** next(TICKS)]),
    ),
    ("default action is legal", State, "default_action", lambda *_: PASS),
    ("expire plays the default", State, "expire", lambda _, state: state),
    ("leaves its state unchanged", State, "apply", apply_in_place),
    ("apply refuses", State, "apply", apply_unchecked),
    ("raises the refusal that check gives", State, "apply", apply_with_another_refusal),
    ("check never raises", State, "check", check_that_trusts_text),
    ("True is unknown_seat", State, "check", check_that_takes_true),
    ("apply refuses", State, "check", check_that_skips_none),
    ("no control characters", State, "check", check_that_echoes),
    ("reads back as its action", Game, "parse_action", lambda *_: ACTIONS["play 1"]),
    ("always gives the same deal", Game, "deal", lambda real, g, *_, **k: real(g, next(TICKS))),
    ("dealt gives the same deal", State, "dealt", changing(lambda d, _: d | {"leader": 1})),
    ("loads as an equal state", Rules, "to_dict", lambda *_: {"stake": 2}),
    ("a view is JSON", View, "to_dict", lambda _, view: {"hand": set(view.hand)}),
    ("a view is JSON", View, "to_dict", lambda *_: {"odds": float("nan")}),
    ("an action is JSON", Action, "to_dict", lambda _, action: {"cards": action.cards}),
    ("its seat and prompt", State, "view", changed_view(prompt=0)),
    ("its seat's legal actions", State, "view", changed_view(legal_actions=())),
    ("a view has the outcome", State, "view", changed_view(outcome=None)),
    ("a spectator has no hand", State, "view", changed_view(hand=("1",))),
    ("since skips", State, "events", lambda real, state, seat, since=0: real(state, seat)),
    ("rise one by one", State, "events", changing(lambda events, _: events[::-1])),
    ("the same events", State, "events", lambda real, s, seat, n=0: real(s, seat, n + (seat == 1))),
    ("a state equals its pickled copy", State, "__eq__", lambda _, a, b: a.game is b.game),
]


def plant(monkeypatch, owner, name, fault):
    member = getattr(owner, name)
    real = member.fget if isinstance(member, property) else member

    def broken(*args, **keywords):
        return fault(real, *args, **keywords)

    monkeypatch.setattr(owner, name, property(broken) if real is not member else broken)


def check_climb():
    return testing.check_game(tiny_game.game(), games=tiny_game.GAMES)


@pytest.mark.parametrize(("promise", "owner", "name", "fault"), FAULTS, ids=[f[0] for f in FAULTS])
def test_a_broken_game_fails_on_the_promise_it_breaks(monkeypatch, promise, owner, name, fault):
    plant(monkeypatch, owner, name, fault)
    with pytest.raises(AssertionError) as failure:
        check_climb()
    assert promise in str(failure.value)


def test_a_deal_that_goes_on_too_long_fails(monkeypatch):
    monkeypatch.setattr(players, "MOST_MOVES", 6)  # Going out takes seven moves.
    with pytest.raises(AssertionError, match="every deal ends"):
        check_climb()


def test_a_prompt_that_rises_with_each_sealed_answer_fails(monkeypatch):
    monkeypatch.setattr(mahjong.State, "prompt", property(lambda state: len(state.steps)))
    with pytest.raises(AssertionError, match="the prompt stays"):
        testing.check_game(mahjong.game(), [1], every=100)


def test_a_state_that_depends_on_who_answered_first_fails(monkeypatch):
    def remember_the_first(real, state, seat, action, **prompt):
        after = real(state, seat, action, **prompt)
        if len(state.to_act) == 3 and seat != state.to_act[0]:
            return evolve(after, game=mahjong.game(cap=9))
        return after

    plant(monkeypatch, mahjong.State, "apply", remember_the_first)
    with pytest.raises(AssertionError, match="equal state in any order"):
        testing.check_game(mahjong.game())


def test_games_must_be_a_table_of_makers():
    with pytest.raises(Error, match="games must map"):
        testing.check_game(tiny_game.game(), games=3)


def test_a_failure_tells_the_deal_and_the_steps_that_led_to_it(monkeypatch):
    plant(monkeypatch, State, "outcome", changed_outcome(scores=(1, 1)))
    opening = tiny_game.game().deal(hands=["1 2 3 4", "6 7 8 9"])
    *_, end = testing.playthrough(opening)
    with pytest.raises(AssertionError) as failure:
        testing.check_deal(opening, games=tiny_game.GAMES)
    notes = "\n".join(failure.value.__notes__)
    assert "['1 2 3 4', '6 7 8 9']" in notes
    assert str([f"{seat} {action}" for seat, action in end.steps]) in notes


class StateWithNoCensus(State):
    census = None


def test_a_game_needs_no_census(monkeypatch):
    monkeypatch.setattr(tiny_game, "State", StateWithNoCensus)
    assert [(type(end), end.is_over) for end in check_climb()] == [(StateWithNoCensus, True)] * 3


def test_another_game_must_be_named_in_games():
    with pytest.raises(Error, match='Unknown game: "climb"'):
        testing.check_game(tiny_game.game())


def test_checking_no_deal_at_all_is_a_failure():
    with pytest.raises(AssertionError, match="at least one seed"):
        testing.check_game(tiny_game.game(), [])
