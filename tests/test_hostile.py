"""Whatever a client sends is answered: nothing raises, acts twice, or comes back unclean."""

import json
import random
from decimal import Decimal
from enum import IntEnum
from typing import get_args

import pytest
from attrs import astuple, evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import IllegalAction, Match, bigtwo, erqishi, mahjong, testing
from cardrules.core import limits
from cardrules.core.actions import trusted
from tests.fuzz import samples, targets

QUICK = settings(derandomize=True, deadline=None, max_examples=150)
PACKAGES = {"bigtwo": bigtwo, "mahjong": mahjong, "erqishi": erqishi}

DEALS = {name: cardrules.game(name).deal(seed=1) for name in cardrules.GAMES}
MATCHES = {
    # In its second deal, a match's prompts are no longer those of the deal.
    f"{name} match": Match(cardrules.game(name), seed=2, deals=2).void().next_deal()
    for name in cardrules.GAMES
}
TABLES = DEALS | MATCHES
at_every_table = pytest.mark.parametrize("state", TABLES.values(), ids=TABLES)


class Trap:
    """Raises if it is compared, hashed, shown or used as a number, a truth or a collection."""

    def _spring(self, *_):
        raise RuntimeError("A client's own code was run.")

    __eq__ = __lt__ = __hash__ = __repr__ = __str__ = __bool__ = __index__ = __len__ = _spring


class TrapText(str):
    __eq__ = __hash__ = __str__ = __len__ = __getitem__ = lower = split = isascii = Trap._spring


Seat = IntEnum("Seat", "A B C D", start=0)

WRONG_TYPES = [True, False, None, 0.0, 1.0, float("nan"), float("inf"), 1j, Decimal(0), b"0"]
WRONG_TYPES += [b"pass", bytearray(b"pass"), [], [0], ["pass"], (0,), {}, {"kind": "pass"}]
WRONG_TYPES += [int, object(), Trap(), *Seat]
NO_NUMBER = [*WRONG_TYPES, "0", "1", "", "\ud800", -1, 10**5000]
NO_TEXT = ["", " ", "\ud800", "pass\udfff", "pass\x00", "\x1b[2J", "{0.__class__}", "%s", "0 pass"]


def code(state, seat, action, **prompt):
    """The code of a refusal, which `check` gives, `apply` raises, and is fit to send."""
    refusal = state.check(seat, action, **prompt)
    with pytest.raises(IllegalAction) as raised:
        state.apply(seat, action, **prompt)
    assert raised.value.refusal == refusal
    json.dumps(refusal.to_dict(), ensure_ascii=False, allow_nan=False).encode()
    assert all(refusal.message(lang).isprintable() for lang in ("en", "zh"))
    return refusal.code


def a_move(state):
    seat = state.to_act[0]
    return seat, state.legal_actions(seat)[0]


def verbs(state):
    return get_args(PACKAGES[state.game.name].Action)


@at_every_table
def test_only_a_plain_int_in_range_is_a_seat(state):
    _, action = a_move(state)
    for seat in [*NO_NUMBER, state.game.seats]:
        assert code(state, seat, action) == "unknown_seat"
        assert state.legal_actions(seat) == ()


@at_every_table
def test_the_view_or_the_events_of_no_seat_are_an_error_and_show_nothing(state):
    for seat in [*NO_NUMBER, state.game.seats]:
        for ask in (state.view, state.events, state.default_action) if seat is not None else ():
            with pytest.raises(cardrules.Error):
                ask(seat)


@at_every_table
def test_only_the_open_prompt_as_a_plain_int_is_fresh(state):
    move = a_move(state)
    near = [state.prompt - 1, state.prompt + 1, float(state.prompt), str(state.prompt), ...]
    assert {code(state, *move, prompt=prompt) for prompt in NO_NUMBER + near} == {"stale"}
    assert state.check(*move, prompt=state.prompt) is None


@at_every_table
def test_whatever_is_no_action_is_unreadable(state):
    seat, action = a_move(state)
    sent = [*WRONG_TYPES, *NO_TEXT, 0, 10**5000, [action], action.to_dict(), type(action)]
    assert {code(state, seat, each) for each in sent} == {"unreadable"}


@at_every_table
def test_the_methods_of_a_subclass_of_str_never_run(state):
    seat, action = a_move(state)
    assert state.apply(seat, TrapText(str(action))) == state.apply(seat, action)


@at_every_table
def test_another_games_action_is_unreadable_even_with_the_same_notation(state):
    seat, _ = a_move(state)
    for name, other in DEALS.items():
        if name != state.game.name:
            foreign = [*other.legal_actions(other.to_act[0]), other.game.parse_action("pass")]
            assert {code(state, seat, action) for action in foreign} == {"unreadable"}


def twin_of(card):
    """A second object with the same fields, made without the constructor, which refuses."""
    twin = object.__new__(type(card))
    twin.__attrs_init__(*astuple(card))
    return twin


@at_every_table
def test_an_action_built_with_impossible_contents_is_unreadable(state):
    seat, action = a_move(state)
    card = action.cards[0]
    foreign = [a_move(deal)[1].cards for name, deal in DEALS.items() if name != state.game.name]
    contents = [
        *foreign,
        (card, *foreign[0]),
        (card,) * 5,
        (card,) * 10_000,
        (twin_of(card),),
    ]
    contents += [(str(card),), str(card), (None,), (card, 1), ((card,),), (Trap(),), b"\xff"]
    for verb in verbs(state):
        assert code(state, seat, object.__new__(verb)) == "unreadable"
        for cards in contents:
            built = verb([cards] if verb is erqishi.Eat else cards)
            assert code(state, seat, built) == "unreadable"


@at_every_table
def test_a_legal_action_changed_by_hand_is_judged_by_what_it_now_names(state):
    seat, action = a_move(state)
    held = state.view(seat).hand
    other = next(card for card in state.view((seat + 1) % 3).hand if card not in held)
    assert code(state, seat, evolve(action, cards=(other,))) == "not_held"
    assert state.apply(seat, type(action)(action.cards)) == state.apply(seat, action)


@at_every_table
def test_a_subclass_of_an_action_is_unreadable(state):
    seat, action = a_move(state)
    forged = trusted(type("Forged", (type(action),), {})(action.cards))
    assert code(state, seat, forged) == "unreadable"


@at_every_table
def test_a_whole_hand_is_not_one_move(state):
    seat, action = a_move(state)
    whole = " ".join([action.kind, *map(str, state.view(seat).hand)])
    assert code(state, seat, whole) in ("unreadable", "not_a_combination")


@at_every_table
def test_no_seat_can_make_anothers_move(state):
    seat, action = a_move(state)
    others = set(range(state.game.seats)) - {seat}
    assert {code(state, other, action, prompt=state.prompt) for other in others} == {
        "not_your_turn"
    }


@at_every_table
def test_a_repeated_or_late_request_never_acts_twice(state):
    chance, requests = random.Random(1), []
    while not state.is_over:
        if not state.to_act:
            state = state.next_deal()
        seat = chance.choice(state.to_act)
        requests.append((seat, str(state.default_action(seat)), state.prompt))
        state = state.apply(*requests[-1][:2], prompt=state.prompt)
        for seat, action, prompt in (requests[0], chance.choice(requests), requests[-1]):
            due = "already_answered" if prompt == state.prompt else "stale"
            refusal = state.check(seat, action, prompt=prompt)
            assert refusal.code == (due if state.to_act else "game_over")


@pytest.mark.parametrize("name", ["mahjong", "erqishi"])
def test_an_answer_cant_be_changed_even_with_no_prompt(name):
    offer = DEALS[name].expire()
    seat = offer.to_act[0]
    answered = offer.apply(seat, offer.default_action(seat))
    assert {code(answered, seat, action) for action in ("pass", "win")} == {"already_answered"}


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_request_for_a_void_deal_lands_neither_in_it_nor_in_the_next(name):
    match = Match(cardrules.game(name), seed=1, deals=2)
    assert code(match.void(), *a_move(match), prompt=match.prompt) == "game_over"
    following = match.void().next_deal()
    assert code(following, *a_move(following), prompt=match.prompt) == "stale"


@at_every_table
@pytest.mark.parametrize("verb", ["", "play ", "discard ", "eat "])
def test_a_message_quotes_little_of_the_clients_text_and_no_control_character(state, verb):
    seat, _ = a_move(state)
    for control in "\x00\x07\x1b\x7f\x9b\u202e\u2066\ud800":
        text = verb + control + "ж" * 150
        assert code(state, seat, text) == "unreadable"
        refusal = state.check(seat, text)
        for shown in (refusal.message("en"), refusal.message("zh"), *refusal.facts.values()):
            assert control not in str(shown)
            assert str(shown).count("ж") <= limits.QUOTE_LENGTH


@QUICK
@given(seat=testing.junk(), action=testing.junk(), prompt=testing.junk())
def test_check_answers_any_seat_action_and_prompt(seat, action, prompt):
    for state in TABLES.values():
        asked, legal = a_move(state)
        for request in ((seat, legal, state.prompt), (asked, legal, prompt), (asked, action, None)):
            is_sound = [type(each) for each in request] == [int, type(legal), int]
            if is_sound and request == (asked, legal, state.prompt):
                assert state.check(*request[:2], prompt=request[2]) is None
            else:
                refused = code(state, *request[:2], prompt=request[2])
                assert refused in ("unknown_seat", "unreadable", "stale", "not_your_turn")


@QUICK
@given(st.lists(st.sampled_from(samples.WORDS + [" "] * 20) | st.text(max_size=2), max_size=8))
def test_any_text_is_refused_or_reads_back_the_same(words):
    targets.read_notation("".join(words))


@pytest.mark.parametrize(("name", "table"), [("mahjong", "fan"), ("erqishi", "points")])
def test_a_wrong_key_in_a_table_of_options_is_not_echoed(name, table):
    options = {table: {"\x1b[2J\udcff" + "ж" * 1000: "wrong too"}}
    with pytest.raises(cardrules.Error) as raised:
        cardrules.audit(json.dumps({"game": name, "options": options, "deal": {}, "steps": []}))
    assert str(raised.value).isprintable()
    assert str(raised.value).count("ж") <= limits.QUOTE_LENGTH


RECORDS = list(samples.records())


def test_a_record_with_any_part_spoilt_is_refused_or_saves_and_loads_again():
    chance = random.Random(1)
    for _ in range(1000):
        targets.read_record(json.dumps(samples.spoil(json.loads(chance.choice(RECORDS)), chance)))


@QUICK
@given(st.sampled_from(RECORDS), st.integers(0, 900), st.integers(0, 9), st.text(max_size=3))
def test_a_record_with_any_text_spliced_in_is_refused_or_saves_and_loads_again(
    record, at, cut, text
):
    at %= len(record)
    targets.read_record(record[:at] + text + record[at + cut :])
