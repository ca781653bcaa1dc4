"""Code that is written out by hand to be quick must do what the general code does."""

import copy
import pickle
import random

import attrs
import pytest

import cardrules
from cardrules import bigtwo, erqishi, mahjong
from cardrules.core.serialise import Value

GAMES = [
    cardrules.game("bigtwo"),
    cardrules.game("bigtwo", seats=3, hand_size=17, spare_card=True, pass_locks=True),
    cardrules.game("mahjong", swap_ban=True, bars="wins_and_pungs"),
    cardrules.game("mahjong", preset="singapore"),
    cardrules.game("mahjong", preset="tuidaohu", wild="turned"),
    cardrules.game("erqishi", swap_ban=True, pass_bars_pung=True),
]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def states(game, seed):
    state, rng = game.deal(seed), random.Random(seed)
    while state.to_act:
        yield state
        seat = rng.choice(state.to_act)
        state = state.apply(seat, rng.choice(state.legal_actions(seat)))
    yield state


def empty(data):
    for each in data.values() if isinstance(data, dict) else data:
        if isinstance(each, (dict, list)):
            empty(each)
    data.clear()


@pytest.mark.parametrize("kind", [bigtwo.position, mahjong.position, erqishi.position])
def test_a_copy_of_a_position_has_every_field_in_its_place(kind):
    position = kind.Position(**{name: name for name in attrs.fields_dict(kind.Position)})
    assert position.copy() == position


@each_game
def test_a_views_json_is_its_fields_in_their_order(game):
    for state in states(game, 3):
        for view in map(state.view, [None, *range(game.seats)]):
            assert list(view.to_dict().items()) == list(Value.to_dict(view).items())
            if game.name == "bigtwo" and view.table:
                assert view.table.to_dict() == Value.to_dict(view.table)


@each_game
def test_a_seats_view_holds_nothing_but_its_fields(game):
    view = game.deal(1).view(0)
    assert vars(view).keys() == attrs.fields_dict(type(view)).keys()


@each_game
def test_a_subclass_of_a_view_shows_its_own_fields_too(game):
    view = game.deal(1).view(0)

    @attrs.frozen(kw_only=True, slots=False)
    class Timed(type(view)):
        seconds: int

    timed = Timed(**attrs.asdict(view, recurse=False), seconds=9)
    assert timed.to_dict() == view.to_dict() | {"seconds": 9}


@each_game
def test_editing_one_callers_json_changes_nobody_elses(game):
    *earlier, end = states(game, 4)
    for state in (*earlier[::15], end):
        seats = [None, *range(game.seats)]
        before = copy.deepcopy([state.view(seat).to_dict() for seat in seats])
        for seat in seats:
            empty(state.view(seat).to_dict())
        assert [state.view(seat).to_dict() for seat in seats] == before


@each_game
def test_what_a_state_remembers_of_its_views_is_no_part_of_its_value(game):
    seen, unseen = game.deal(1), game.deal(1)
    pickled = pickle.dumps(seen)
    for seat in range(game.seats):
        seen.view(seat)
    assert (seen, hash(seen), pickle.dumps(seen)) == (unseen, hash(unseen), pickled)
