"""The card room's tables and their store, on a clock that the tests set."""

import sqlite3
from contextlib import closing

import pytest

import cardrules
from examples.card_room import limits
from examples.card_room.faults import Faults
from examples.card_room.feed import Feed
from examples.card_room.store import NoTable, Store, Unavailable
from examples.card_room.table import Pace, Table

PACE = Pace(turn_seconds=30, bot_seconds=1)


def seated(*people):
    table = Table.new(cardrules.game("mahjong"), 2, "seed", list("abcd"))
    for seat in people:
        table = table.sit(seat, f"Player {seat}")
    return table


def claim_window(*people):
    """Seat 0 has discarded, at 100 on the clock."""
    table = seated(*people)
    for seat in people:
        table = table.ready(seat, "1", 90)
    return table.move(0, str(table.match.default_action(0)), 0, 100)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "room.db", PACE)) as store:
        yield store


def test_a_person_who_can_only_pass_is_waited_for_like_any_other():
    table = claim_window(0, 1, 2, 3)
    assert any(len(table.match.legal_actions(seat)) == 1 for seat in (1, 2, 3))
    assert table.tick(PACE, 129.9) is table
    assert table.tick(PACE, 130).match == table.match.expire()


def test_bots_answer_together_after_a_pause_and_leave_the_clock_alone():
    table = claim_window(0, 2)
    assert table.tick(PACE, 100.49).match.to_act == (1, 2, 3)
    answered = table.tick(PACE, 101)
    assert (answered.match.to_act, answered.due(PACE)) == ((2,), 130)


def test_a_sealed_answer_brings_a_frame_only_to_the_seat_that_gave_it():
    table = claim_window(0, 1, 2, 3)
    feeds = [Feed(seat, PACE) for seat in (0, 1, 2, 3, None)]
    assert [feed.news(table, 110)["seconds"] for feed in feeds] == [20] * 5
    table = table.move(2, "pass", 1, 112)
    news = [feed.news(table, 112) for feed in feeds]
    assert [frame and frame["seconds"] for frame in news] == [None, None, 18, None, None]


def test_a_deal_starts_when_all_are_ready_or_a_turn_after_the_first():
    table = seated(0, 1)
    assert table.ready(2, "1", 50).due(PACE) is None, "nobody sits in seat 2"
    table = table.ready(0, "1", 100)
    assert table.ready(1, "2", 101).started
    assert [table.tick(PACE, now).started for now in (129, 130)] == [False, True]


def test_a_bot_plays_for_whoever_was_not_ready_and_the_next_deal_does_not_wait_for_them():
    table = seated(0, 1).ready(0, "1", 100).tick(PACE, 130)
    assert table.bots == [1, 2, 3]
    while not table.waiting:
        table = table.sit(0, "Still here").tick(PACE, table.due(PACE))
    table = table.sit(0, "Still here")
    assert table.ready(0, "1", 9000).match.number == 1
    assert table.ready(1, "1", 9000).bots == [2, 3], "being ready is being back"


def asked_again(table, seat):
    """The table once the bots have answered, and only this person is awaited."""
    while table.match.to_act != (seat,):
        table = table.tick(PACE, table.due(PACE))
    return table


def lapse(table, seat):
    table = asked_again(table, seat)
    return table.tick(PACE, table.due(PACE))


def test_after_two_time_outs_in_a_row_a_bot_stands_in_until_the_person_returns():
    once = lapse(claim_window(0), 0)
    assert once.bots == [1, 2, 3]
    away = lapse(once, 0)
    assert away.bots == [0, 1, 2, 3]
    assert Table.loads(away.dumps()) == away
    while 0 not in away.match.to_act:
        away = away.tick(PACE, away.due(PACE))
    assert away.due(PACE) <= away.since + PACE.bot_seconds
    answer = str(away.match.default_action(0))
    for back in [away.sit(0, "Player 0"), away.move(0, answer, away.match.prompt, away.since)]:
        assert back.bots == [1, 2, 3]


def test_a_move_between_two_time_outs_keeps_the_seat():
    table = asked_again(lapse(claim_window(0), 0), 0)
    table = table.move(0, str(table.match.default_action(0)), table.match.prompt, table.since)
    assert lapse(table, 0).bots == [1, 2, 3]


def test_an_answer_after_a_time_out_brings_no_frame_to_another_seat():
    table = claim_window(0, 1, 2, 3).tick(PACE, 130)
    table = table.move(1, str(table.match.default_action(1)), 2, 131)
    feeds = [Feed(seat, PACE) for seat in (0, 1, 2, 3, None)]
    assert [feed.news(table, 131)["missed"] for feed in feeds] == [0, 0, 1, 1, 0]
    table = table.move(2, "pass", 3, 132)
    assert [bool(feed.news(table, 132)) for feed in feeds] == [False, False, True, False, False]


def test_a_table_that_everyone_has_left_stops_at_the_end_of_the_deal():
    table = claim_window(0, 1, 2, 3)
    while due := table.due(PACE):
        table = table.tick(PACE, due)
    assert (table.match.number, table.match.between_deals) == (0, True)


def test_a_latecomer_takes_over_from_the_bot():
    table = claim_window(0).sit(3, "Late")
    assert table.tick(PACE, 101).match.to_act == (3,)


def test_a_restarted_room_gives_every_open_decision_its_full_time(store, monkeypatch):
    pytest.importorskip("pydantic", reason="the card room needs the extra `examples`")
    from examples.card_room.room import Room

    store.add("playing", claim_window(0, 1, 2, 3))
    store.add("waiting", seated(0))
    monkeypatch.setattr("time.time", lambda: 5000)
    Room(store).resume()
    assert (store.due(by=5029), store.due(by=5030)) == ([], ["playing"])


def test_nobody_is_timed_out_for_a_move_that_could_not_be_stored(store, tmp_path, monkeypatch):
    pytest.importorskip("pydantic", reason="the card room needs the extra `examples`")
    from examples.card_room.room import Room

    room, answer = Room(store), '{"type": "move", "action": "pass", "prompt": 1}'
    store.add("table", claim_window(0, 1, 2, 3))
    with closing(sqlite3.connect(tmp_path / "room.db")) as db:
        db.execute("CREATE TRIGGER t UPDATE ON tables BEGIN SELECT RAISE(FAIL, 'disk full'); END")
        assert room.answer("table", 1, answer)["code"] == "unavailable"
        db.execute("DROP TRIGGER t")
    monkeypatch.setattr("time.time", lambda: 5000)
    assert room.answer("table", 1, answer) == {"type": "done"}
    assert (store.get("table").match.to_act, store.get("table").due(PACE)) == ((2, 3), 5030)


def test_a_fault_is_logged_once_and_retried_ever_less_often(caplog):
    faults, tries = Faults(), []
    for now in range(100):
        if not faults.resting("table", now):
            tries.append(now)
        faults.note("table", Unavailable("disk full"), now)
    assert tries == [0, 1, 3, 7, 15, 31, 61, 91]
    assert [(line.message, line.exc_info) for line in caplog.records] == [
        ("'table': disk full", None)
    ]
    faults.clear("table")
    assert not faults.resting("table", 100)


def race(store, tmp_path, ours, theirs):
    """Another worker stores its pass between our reading the table and our writing it."""
    store.add("table", claim_window(0, 1, 2, 3))
    rivals = [theirs]

    def step(table):
        if rivals:
            with closing(Store(tmp_path / "room.db", PACE)) as rival:
                rival.change("table", lambda table: table.move(rivals.pop(), "pass", 1, 101))
        return table.move(ours, "pass", 1, 101)

    store.change("table", step)


def test_two_workers_with_different_answers_lose_neither(store, tmp_path):
    race(store, tmp_path, ours=1, theirs=2)
    assert store.get("table").match.to_act == (3,)


def test_two_workers_with_the_same_answer_count_it_once(store, tmp_path):
    with pytest.raises(cardrules.IllegalAction) as refused:
        race(store, tmp_path, ours=1, theirs=1)
    assert refused.value.refusal.code == "already_answered"
    assert store.get("table").match.to_act == (2, 3)


def test_a_full_room_takes_a_table_only_once_another_has_lain_idle(store, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    monkeypatch.setattr("time.time", lambda: 1000)
    assert [store.add(name, seated()) for name in "abc"] == [True, True, False]
    monkeypatch.setattr("time.time", lambda: 1001 + limits.IDLE_SECONDS)
    store.change("a", lambda table: table.sit(0, "Still here"))
    assert [store.add(name, seated()) for name in "cd"] == [True, False]
    with pytest.raises(NoTable):
        store.get("b")


def test_an_allowance_gives_a_burst_and_then_a_steady_rate():
    allowance = limits.Allowance(0)
    spent = [sum(allowance.spend(now) for _ in range(500)) for now in (0, 1, 1000)]
    assert spent == [limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE]
