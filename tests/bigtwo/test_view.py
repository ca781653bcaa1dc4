"""Views and events: what each seat is shown."""

import json

import pytest

import cardrules
from cardrules import bigtwo
from tests.bigtwo.support import deal, rules, texts
from tests.support import play

HANDS = ("3d 7d Jd", "4d 8d Qd", "5d 9d Kd")


def test_a_view_shows_the_seats_own_hand_and_the_table():
    state = play(deal(*HANDS), "0 7d", "1 8d", "2 pass")
    assert state.view(0).to_dict() == {
        "game": "bigtwo",
        "rules": rules(seats=3, hand_size=3).to_dict(),
        "seat": 0,
        "prompt": 3,
        "hand": ["3d", "Jd"],
        "legal_actions": [
            {"kind": "play", "cards": ["Jd"], "text": "play Jd"},
            {"kind": "pass", "cards": [], "text": "pass"},
        ],
        "outcome": None,
        "turn": 0,
        "hand_sizes": [2, 2, 3],
        "played": [["7d"], ["8d"], []],
        "table": {"kind": "single", "cards": ["8d"], "deciding": "8d"},
        "table_seat": 1,
        "passed": [2],
        "must_include": None,
        "spare": None,
        "spare_seat": None,
    }


def test_a_spectator_has_no_hand_and_only_the_seat_to_move_has_actions():
    state = deal(*HANDS)
    assert (state.view(None).hand, state.view(None).legal_actions) == ((), ())
    assert (texts(state.view(1).hand), state.view(1).legal_actions) == (HANDS[1].split(), ())


@pytest.mark.parametrize("seat", [3, -1, True, "0"], ids=repr)
def test_there_is_no_view_of_no_seat(seat):
    with pytest.raises(cardrules.Error, match="There is no seat"):
        deal(*HANDS).view(seat)


def test_the_hand_is_shown_in_the_house_suit_order():
    assert texts(deal("3d 3c", "4d 4c", suits="cdhs").view(0).hand) == ["3c", "3d"]


def test_only_the_opener_is_shown_the_card_that_must_open():
    state = deal("5d 9d", "4d 8d", leader=None)
    shown = [state.view(seat).to_dict()["must_include"] for seat in (0, 1, None)]
    assert shown == [None, "4d", None]


@pytest.mark.parametrize(("pass_locks", "passed"), [(False, ()), (True, (1,))])
def test_a_play_clears_the_passes_unless_they_lock(pass_locks, passed):
    state = play(deal(*HANDS, pass_locks=pass_locks), "0 3d", "1 pass", "2 5d")
    assert state.view(None).passed == passed


def test_a_new_trick_clears_the_table():
    view = play(deal(*HANDS), "0 Jd", "1 pass", "2 pass").view(None)
    assert (view.table, view.table_seat, view.passed, view.turn) == (None, None, (), 0)


def test_cards_played_are_shown_in_the_order_played():
    view = play(deal(*HANDS), "0 Jd", "1 pass", "2 pass", "0 3d").view(None)
    assert texts(view.played[0]) == ["Jd", "3d"]


@pytest.fixture
def over():
    return play(deal("3d 9d", "4d 2s"), "0 3d", "1 2s", "0 pass", "1 4d")


def test_the_last_view_shows_the_winning_play_and_the_outcome(over):
    view = over.view(None)
    assert (view.turn, str(view.table), view.table_seat) == (None, "4d", 1)
    assert (view.outcome.scores, texts(view.outcome.hands[0].cards)) == ((-1, 1), ["9d"])


def test_events_tell_the_deal_with_other_hands_hidden(over):
    assert [(e.number, e.kind, e.seat, texts(e.cards), e.size) for e in over.events(0)] == [
        (0, "deal", 0, ["3d", "9d"], 2),
        (1, "deal", 1, [], 2),
        (2, "play", 0, ["3d"], 1),
        (3, "play", 1, ["2s"], 1),
        (4, "pass", 0, [], 0),
        (5, "trick", 1, [], 0),
        (6, "play", 1, ["4d"], 1),
        (7, "win", 1, [], 0),
        (8, "end", None, [], 0),
    ]
    assert over.events(0, since=5) == over.events(None)[5:]


def test_every_pass_is_an_event_and_only_the_last_ends_the_trick():
    events = play(deal(*HANDS), "0 3d", "1 pass", "2 pass").events(None, since=4)
    assert [(event.kind, event.seat) for event in events] == [
        ("pass", 1),
        ("pass", 2),
        ("trick", 0),
    ]


def test_events_are_worded_in_both_languages(over):
    """A snapshot of the format."""
    events = over.events(None)[3:8]
    assert [event.message("en") for event in events] == [
        "Seat 1 plays 2♠",
        "Seat 0 passes",
        "Seat 1 takes the trick and leads",
        "Seat 1 plays 4♦",
        "Seat 1 goes out",
    ]
    assert [event.message("zh", ["东", "西"]) for event in events] == [
        "西出 黑桃2",
        "东过",
        "西获得出牌权",
        "西出 方块4",
        "西出完了",
    ]


@pytest.mark.parametrize("seat", [0, None])
def test_other_hands_and_undealt_cards_change_nothing_that_a_seat_is_shown(seat):
    def shown(state):
        state = play(state, "0 3d", "1 8d", "2 pass")
        refusals = [state.check(0, move).to_dict() for move in ("4d", "2s", "7d")]
        events = [event.to_dict() for event in state.events(seat)]
        return json.dumps([state.view(seat).to_dict(), events, refusals]), repr(state)

    assert shown(deal(*HANDS)) == shown(deal(HANDS[0], "Kd 8d 2s", "4c Ac 2h"))


def test_a_view_is_a_value():
    assert len({bigtwo.game().deal(1).view(0), bigtwo.game().deal(1).view(0)}) == 1


def test_at_the_end_a_view_still_shows_who_was_locked_out():
    state = deal("3d 9d", "4d 5d", "6d 7d", pass_locks=True)
    end = play(state, "0 play 3d", "1 pass", "2 play 6d", "0 play 9d")
    assert (end.is_over, end.view(None).passed) == (True, (1,))
