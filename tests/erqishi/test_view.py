"""What each seat is shown, in views and in events."""

import json

from cardrules import erqishi
from tests.erqishi.support import READY, all_pass, deal, texts
from tests.erqishi.written import resume
from tests.support import play

GAME = erqishi.game()


def story(state, seat=None, since=3):
    return [event.message() for event in state.events(seat, since)]


def test_a_seat_sees_its_own_hand_and_locked_groups():
    view = deal("", "111s2222b34567899s34567b").view(1)
    assert "".join(texts(view.hand)) == "1s1s1s3s4s5s6s7s8s9s9s2b2b2b2b3b4b5b6b7b"
    assert [(each.kind, str(each)) for each in view.locked] == [("kan", "111s"), ("gun", "2222b")]
    assert (view.seat, view.dealer, view.turn, view.stock_size) == (1, 0, 0, 19)


def test_a_view_shows_the_house_rules():
    assert deal(cap=10).view(None).rules.cap == 10


def test_nobody_else_can_tell_how_many_cards_of_a_hand_are_locked():
    dealer = "123456789Ts123456789TTb"
    locked = deal(dealer, "111222333444555666s77s", "88899s111222333444555b", stock="7s")
    loose = deal(dealer, "112233445566778899s11b", "123456s22334455667788b", stock="7s")
    for state, twin in [
        (locked, loose),
        (play(locked, "0 discard Ts"), play(loose, "0 discard Ts")),
    ]:
        for seat in (0, None):
            assert state.view(seat) == twin.view(seat)
            assert state.events(seat) == twin.events(seat)
    assert locked.view(None).hand_sizes == (21, 20, 20)


def test_only_its_own_seat_sees_a_ban_or_a_passed_card():
    state = all_pass(play(deal("5s", "34s234b", stock="1b"), "0 discard 5s"))
    state = play(state, "0 pass", "1 eat 123b", "2 pass")
    assert (texts(state.view(1).banned), texts(state.view(1).passed_eats)) == (["4b"], ["5s"])
    for seat in (0, None):
        assert state.view(seat).banned == state.view(seat).passed_eats == ()


def test_an_answer_is_sealed_from_the_others_and_shown_to_its_own_seat():
    before = play(deal("5s", "55s"), "0 discard 5s")
    after = play(before, "1 pung 5s")
    assert (str(after.view(1).answer), after.view(1).legal_actions) == ("pung 5s", ())
    assert before.view(1).flipped is False
    assert before.view(1).legal_actions == before.legal_actions(1)
    for seat in (0, 2, None):
        assert (after.view(seat), after.events(seat)) == (before.view(seat), before.events(seat))


def test_a_claim_that_lost_leaves_no_trace_for_the_others():
    state = play(deal("5s", "34s", "55s"), "0 discard 5s", "2 pung 5s")
    tried, passed = play(state, "1 eat 345s"), play(state, "1 pass")
    for seat in (0, 2, None):
        assert (tried.view(seat), tried.events(seat)) == (passed.view(seat), passed.events(seat))


def test_a_deal_event_shows_its_cards_only_to_their_seat():
    state = deal()
    assert [(each.kind, each.seat, each.size, each.cards) for each in state.events(1)] == [
        ("deal", 0, 21, ()),
        ("deal", 1, 20, state.view(1).hand),
        ("deal", 2, 20, ()),
    ]


def test_events_tell_how_each_offer_came_out():
    state = deal("1s", "123s11b9b", "4444s555s88b", stock="5s8b")
    state = all_pass(play(state, "0 discard 1s", "1 eat 123s, 1s11b", "2 pass", "1 discard 9b"))
    state = play(state, "0 pass", "1 pass", "2 open 5s", "0 pass", "1 pass", "2 pung 8b")
    assert story(state) == [
        "Seat 0 discards Small 1",
        "Seat 1 lays down Small 1 2 3",
        "Seat 1 lays down Small 1, Big 1 ×2",
        "Seat 1 discards Big 9",
        "Nobody claims Big 9",
        "Seat 2 flips Small 5",
        "Seat 2 opens Small 5 ×4",
        "Seat 2 has no discard due",
        "Seat 0 flips Big 8",
        "Seat 2 pungs Big 8 ×3",
    ]
    assert state.events(None)[7].seat == 1
    assert story(state, 0) == story(state, 2) == story(state)


def test_the_end_shows_the_winning_hand_and_no_offer():
    state = play(deal("3b", READY), "0 discard 3b", "1 win", "2 pass")
    assert [(each.kind, each.seat, texts(each.cards)) for each in state.events(2, 4)] == [
        ("win", 1, ["3b"]),
        ("end", None, []),
    ]
    shown = json.loads(json.dumps(state.view(None).to_dict()))
    assert (shown["turn"], shown["offer"], shown["hand"], shown["prompt"]) == (None, None, [], 2)
    assert len(shown["outcome"]["hands"][1]["groups"]) == 7


def test_a_win_on_the_dealt_hand_names_no_card_and_a_draw_no_winner():
    assert play(deal(READY + "3b"), "0 win").events(None)[3].cards == ()
    drawn = all_pass(play(deal("5s"), "0 discard 5s"), 20)
    assert [event.kind for event in drawn.events(None)[-3:]] == ["flip", "unclaimed", "end"]


def test_the_last_flip_of_a_drawn_deal_lies_among_the_dead_cards():
    state = deal("5s")
    while not state.is_over:
        state = state.expire()
    view = state.view(None)
    assert view.outcome.winners == ()
    assert sum(map(len, view.discards)) == 1 + 19  # The dealer's discard, and the whole stock.
    assert len(state.census()) == 80


def test_once_a_flipped_card_is_won_on_no_view_shows_a_flip():
    view = all_pass(resume({1: READY}, 0, offer="3b", flipped=True).apply(1, "win")).view(0)
    assert (view.outcome.winners, view.offer, view.flipped) == ((1,), None, False)


def test_a_view_names_its_game():
    assert GAME.deal(0).view(None).game == "erqishi"
