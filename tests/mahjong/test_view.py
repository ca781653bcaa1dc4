"""Views and events: what each seat is shown."""

import json

from attrs import evolve

from tests.mahjong.support import CHICKEN, close, deal, idle, run, split, texts
from tests.mahjong.written import resume
from tests.support import play

TWO_KONGS = "123m456p99s [2222s] (7777p)"
REPLACED = {"drawn": "1m", "replacement": True}


def told(state, seat, since=4):
    """Events as (kind, seat, tiles), from the end of the dealing."""
    return [(each.kind, each.seat, texts(each.cards)) for each in state.events(seat, since)]


def test_a_view_shows_the_seats_own_hand_and_the_open_table():
    state = deal(
        {1: "5m7z", 2: "55m12345678p1z99s", 3: CHICKEN}, "2z", dealer=1, round_wind="south"
    )
    state = run(state, "1 discard 5m > 2 pung 5m", "2 discard 1z")
    view = state.view(3).to_dict()
    assert json.loads(json.dumps(view)) == view
    assert view.pop("rules") == state.game.rules.to_dict()
    assert [action["text"] for action in view.pop("legal_actions")] == texts(state.legal_actions(3))
    assert view == {
        "game": "mahjong",
        "seat": 3,
        "prompt": 4,
        "hand": split(CHICKEN + "2z"),
        "outcome": None,
        "turn": 3,
        "drawn": "2z",
        "offer": None,
        "robbing": False,
        "answer": None,
        "passed_wins": [],
        "hand_sizes": [13, 13, 10, 14],
        "sets": [[], [], [{"kind": "pung", "cards": ["5m"] * 3, "is_open": True}], []],
        "discards": [[], [], ["1z"], []],
        "stock_size": 82,
        "dealer": 1,
        "round_wind": "south",
        "winds": ["north", "east", "south", "west"],
        "way": "self_draw",
        "kong_feeder": None,
        "second_kong": False,
        "liabilities": [],
        "bonus": [[], [], [], []],
        "banned": [],
        "payments": [],
        "wild": None,
        "turned": None,
    }


def test_discards_are_listed_in_order():
    state = idle(run(deal({0: "7z"}, "9s2z5p1m3z"), "0 discard 7z"), 5)
    assert [texts(pile) for pile in state.view(None).discards] == [
        ["7z", "1m"],
        ["9s", "3z"],
        ["2z"],
        ["5p"],
    ]


def test_only_the_seat_that_drew_sees_the_tile():
    state = idle(deal({}, "7z"))
    assert [state.view(seat).drawn for seat in (0, 2, 3, None)] == [None] * 4
    assert (state.view(None).hand, state.view(None).legal_actions) == ((), ())


def test_nothing_is_drawn_in_the_dealt_hand_or_after_a_pung():
    state = deal({0: "5m", 1: "55m"})
    assert state.view(0).drawn is None
    assert run(state, "0 discard 5m > 1 pung 5m").view(1).drawn is None


def test_a_sealed_answer_is_shown_only_to_its_own_seat():
    state = play(deal({0: "5m", 1: "55m"}), "0 discard 5m")
    answered = play(state, "1 pung 5m")
    assert (str(answered.view(1).answer), answered.view(1).legal_actions) == ("pung 5m", ())
    for seat in (0, 2, 3, None):
        assert (str(state.view(seat).offer), state.view(seat).turn) == ("5m", 0)
        assert (answered.view(seat), answered.events(seat)) == (
            state.view(seat),
            state.events(seat),
        )


def test_a_claim_that_lost_and_the_bar_it_brings_leave_no_trace_for_others():
    state = play(deal({0: "1m", 1: CHICKEN, 2: "11m"}), "0 discard 1m")
    lost, passed = close(state, "1 chow 123m", "2 pung 1m"), close(state, "2 pung 1m")
    for seat in (0, 2, 3, None):
        assert (lost.view(seat), lost.events(seat)) == (passed.view(seat), passed.events(seat))
        assert lost.view(seat).passed_wins == ()


def test_a_concealed_kong_is_hidden_from_the_others_until_the_end():
    state = run(deal({0: "1111z4m", 1: CHICKEN}, "7z"), "0 kong 1z")
    assert told(state, 0) == [("concealed_kong", 0, ["1z"] * 4), ("draw", 0, ["7z"])]
    end = run(state, "0 discard 4m > 1 win")
    for seat in (1, 2, 3, None):
        assert texts(state.view(seat).sets[0]) == ["[????]"]
        assert told(state, seat) == [("concealed_kong", 0, []), ("draw", 0, [])]
        assert texts(end.view(seat).sets[0]) == ["[1111z]"]


def test_the_end_shows_the_winning_hand_and_no_offer():
    state = run(deal({0: "1m", 1: CHICKEN}), "0 discard 1m > 1 win")
    view = state.view(None)
    assert texts(view.outcome.hands[1].sets) == ["123m", "456p", "789p", "222s", "99s"]
    assert (view.turn, view.offer, view.robbing) == (None, None, False)
    assert told(state, None) == [("discard", 0, ["1m"]), ("win", 1, ["1m"]), ("end", None, [])]


def test_each_seat_sees_only_its_own_dealt_hand():
    events = deal({1: CHICKEN}).events(1)
    assert [(each.kind, each.seat, each.size) for each in events] == [
        ("deal", seat, 14 if seat == 0 else 13) for seat in range(4)
    ]
    assert [texts(each.cards) for each in events] == [[], split(CHICKEN), [], []]


def test_events_tell_how_each_offer_came_out():
    state = deal({0: "3m", 1: "12m1z", 2: "112z", 3: "2223z"}, "45z")
    state = run(state, "0 discard 3m > 1 chow 123m", "1 discard 1z > 2 pung 1z")
    state = run(state, "2 discard 2z > 3 kong 2z", "3 discard 3z")
    assert told(state, 0) == [
        ("discard", 0, ["3m"]),
        ("chow", 1, split("123m")),
        ("discard", 1, ["1z"]),
        ("pung", 2, split("111z")),
        ("discard", 2, ["2z"]),
        ("kong", 3, split("2222z")),
        ("draw", 3, []),
        ("discard", 3, ["3z"]),
        ("unclaimed", 3, ["3z"]),
        ("draw", 0, ["5z"]),
    ]
    assert [state.events(0)[5].message(lang) for lang in ("en", "zh")] == [
        "Seat 1 chows 1 2 3 of characters",
        "1号吃 一万二万三万",
    ]


def test_an_added_kong_is_offered_and_then_made_or_robbed():
    state = deal({0: "1m", 1: "111m7z", 2: CHICKEN, 3: "2388m123p456789s"})
    state = idle(run(state, "0 discard 1m > 1 pung 1m", "1 discard 7z"), 3)
    since, offered = len(state.events(0)), play(state, "1 kong 1m")
    assert (offered.view(0).robbing, str(offered.view(0).offer)) == (True, "1m")
    assert told(close(offered), 0, since) == [
        ("offer_kong", 1, ["1m"]),
        ("added_kong", 1, split("1111m")),
        ("draw", 1, []),
    ]
    robbed = close(offered, "3 win", "2 win")
    assert told(robbed, 0, since + 1) == [("win", 2, ["1m"]), ("win", 3, ["1m"]), ("end", None, [])]
    assert not robbed.view(0).robbing


def test_a_drawn_deal_ends_after_its_last_discard():
    state = idle(deal({}, last="7z"), 84)
    assert told(state, None)[-2:] == [("unclaimed", 3, ["7z"]), ("end", None, [])]


def test_a_finished_deal_shows_of_the_kong_only_what_its_score_needs():
    for keys in ({"kong_feeder": 0}, {"second_kong": True}):
        state = resume({1: TWO_KONGS}, 1, **REPLACED, **keys)
        before, after = state.view(2), play(state, "1 win").view(2)
        assert before == evolve(before, way="replacement", **keys)
        assert (after.way, after.kong_feeder, after.second_kong) == (None, None, before.second_kong)
