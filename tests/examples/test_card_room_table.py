"""The card room's tables and their store, on a clock that the tests set."""

from contextlib import closing

import pytest

import cardrules
from examples.card_room import limits
from examples.card_room.feed import Feed
from examples.card_room.store import NoTable, Store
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
