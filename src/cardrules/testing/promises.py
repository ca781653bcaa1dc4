"""What the protocols promise, one function for each subject."""

import json
import pickle
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, TypeGuard

from cardrules.catalogue import Makers
from cardrules.core.errors import Error
from cardrules.core.extras import HasCensus, HasNextDeal, has_members
from cardrules.core.language import LANGUAGES
from cardrules.core.outcomes import totals
from cardrules.core.protocols import Action, Plain, State
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.rulebook import Rulebook, TableState
from cardrules.core.serialise import JsonObject
from cardrules.records.format import audit, dumps, loads
from cardrules.testing.failures import require
from cardrules.testing.trial_moves import NO_ACTION, NO_INT

_LATER_MEMBERS = frozenset({"read_view", "sheet"})
"""A rule book written for 0.2.0 has none of these. Each is checked only where it is there."""


def is_rulebook(game: object) -> TypeGuard[Rulebook]:
    """Whether a game has all that a `Rulebook` adds, apart from the members that it may lack."""
    members = {name for name in vars(Rulebook) if not name.startswith("_")}
    return has_members(game, *members - _LATER_MEMBERS)


def is_table_state(state: State) -> TypeGuard[TableState]:
    """Whether this is one deal of a `Rulebook`, and not a match."""
    return is_rulebook(state.game) and not isinstance(state, HasNextDeal)


def census_of(state: State) -> Counter[object] | None:
    """Every card, from the state's own `census()`. A game needn't have one."""
    return Counter(state.census()) if isinstance(state, HasCensus) else None


def answered(state: State) -> set[int]:
    """The seats that have answered the open decision, as their refusals tell."""
    move = state.default_action(state.to_act[0])
    refusals = {seat: state.check(seat, move) for seat in range(state.game.seats)}
    return {seat for seat, each in refusals.items() if each and each.code == "already_answered"}


def is_a_value(value: object, what: str) -> None:
    """It compares, hashes and pickles."""
    copy = pickle.loads(pickle.dumps(value))
    require(copy == value, f"{what} equals its pickled copy")
    require(hash(copy) == hash(value), f"{what} hashes as its pickled copy does")


def is_json(value: Plain, what: str) -> None:
    """Its `to_dict()` comes back from JSON as it went in."""
    through_json(value.to_dict(), f"the to_dict() of {what}")


def through_json(form: JsonObject, what: str) -> JsonObject:
    """A copy that has been written as JSON and read back, and that still equals the original."""
    try:
        back: JsonObject = json.loads(json.dumps(form, allow_nan=False))
    except (TypeError, ValueError):
        raise AssertionError(f"Broken promise: {what} is JSON.") from None
    require(back == form, f"{what} is JSON")
    return back


def asks_in_order(state: State) -> None:
    """Who is asked, and when the deal is over."""
    asked = tuple(seat for seat in range(state.game.seats) if seat in state.to_act)
    require(state.to_act == asked, "to_act is a tuple of seats, ascending")
    require(not (state.is_over and asked), "nobody is asked after the end")
    require(state.is_over == (state.outcome is not None), "the outcome comes exactly at the end")


def lists_its_actions(state: State, seat: int) -> None:
    """The legal actions, their notation and the default."""
    legal = state.legal_actions(seat)
    require(legal == state.legal_actions(seat), "legal actions come in a stable order")
    require(len(set(legal)) == len(legal), "each legal action is listed once")
    require(bool(legal) == (seat in state.to_act), "exactly the asked seats have legal actions")
    is_a_value(legal, "an action")
    for action in legal:
        is_json(action, "an action")
        for text in (str(action), *map(action.text, LANGUAGES)):
            require(state.game.parse_action(text) == action, f'"{text}" reads back as its action')
    try:
        default = state.default_action(seat)
    except Error:
        require(not legal, "an asked seat has a default action")
    else:
        require(default in legal, "the default action is legal")


def judges_as_it_lists(state: State, seat: int, trials: Iterable[Action]) -> None:
    """`check`, `apply` and `legal_actions` are one rule book."""
    legal = state.legal_actions(seat)
    for action in dict.fromkeys([*legal, *trials]):
        refusal = state.check(seat, action)
        require(
            (refusal is None) == (action in legal),
            f'check is None exactly for the legal actions, but not for "{seat} {action}"',
        )
        as_sent = state.check(seat, str(action), prompt=state.prompt)
        require(as_sent == refusal, "an action and its text are judged alike")
        if refusal is not None:
            _is_refused(state, seat, action)
            if seat not in state.to_act and (state.to_act or state.is_over):
                codes = ["game_over"] if state.is_over else ["already_answered", "not_your_turn"]
                require(refusal.code in codes, f"a seat not asked is told {' or '.join(codes)}")


def expires(state: State) -> None:
    """Time-outs, and the order of sealed answers."""
    defaults = [(seat, state.default_action(seat)) for seat in state.to_act]
    for order, promise in (
        (defaults, "expire plays the default of every seat still asked"),
        (defaults[::-1], "sealed answers give an equal state in any order"),
    ):
        later = state
        for seat, action in order:
            later = later.apply(seat, action)
        require(later == state.expire(), promise)


def withstands_junk(state: State) -> None:
    """The common refusals, in their order, for whatever a client may send."""
    seat = state.to_act[0] if state.to_act else 0
    for junk in (*NO_INT, -1, state.game.seats):
        code = _is_refused(state, junk, "", prompt=None).code
        require(code == "unknown_seat", f"the seat {junk!r} is unknown_seat")
    for junk in NO_ACTION:
        code = _is_refused(state, seat, junk, prompt=None).code
        require(code == "unreadable", f"the action {junk!a} is unreadable")
    for action in state.legal_actions(seat)[:1]:
        for junk in (*NO_INT, state.prompt - 1, state.prompt + 1):
            code = _is_refused(state, seat, action, prompt=junk).code
            require(code == "stale", f"the prompt {junk!r} is stale at prompt {state.prompt}")


def _is_refused(state: State, seat: Any, action: object, **prompt: object) -> Refusal:
    """The refusal that `check` gives and `apply` raises. `seat` is whatever JSON a client sent."""
    sent = f"the seat {seat!a} and the action {action!a}, with {prompt or 'no prompt'}"
    try:
        refusal = state.check(seat, action, **prompt)
    except Exception as error:
        raise AssertionError(f"Broken promise: check never raises, but did for {sent}.") from error
    try:
        state.apply(seat, action, **prompt)
    except IllegalAction as illegal:
        require(illegal.refusal == refusal, "apply raises the refusal that check gives")
        is_json(illegal.refusal, "a refusal")
        messages = [illegal.refusal.message(lang) for lang in LANGUAGES]
        require(all(map(str.isprintable, messages)), "a message has no control characters")
        return illegal.refusal
    raise AssertionError(f"Broken promise: apply refuses {sent}.")


def shows_and_tells(state: State) -> None:
    """Views and events."""
    watched = state.events(None)
    public = [(event.number, event.kind, event.seat, event.size) for event in watched]
    numbers = [number for number, *_ in public]
    require(all(b == a + 1 for a, b in pairwise(numbers)), "event numbers rise one by one")
    require(not state.view(None).hand, "a spectator has no hand")
    for seat in (None, *range(state.game.seats)):
        view = state.view(seat)
        legal = () if seat is None else state.legal_actions(seat)
        require((view.seat, view.prompt) == (seat, state.prompt), "a view has its seat and prompt")
        require(view.legal_actions == legal, "a view has its seat's legal actions")
        require(view.outcome == state.outcome, "a view has the outcome")
        is_a_value(view, "a view")
        is_json(view, "a view")
        events = state.events(seat)
        told = [(event.number, event.kind, event.seat, event.size) for event in events]
        require(told == public, "every seat is told of the same events, cards apart")
        latest = events[-3:]
        since = latest[0].number if latest else 0
        require(state.events(seat, since) == latest, "since skips the earlier events")
        own = [one for one, other in zip(events, watched, strict=True) if one != other]
        for event in latest if state.to_act else watched if seat is None else own:
            is_json(event, "an event")
            require(all(map(event.message, LANGUAGES)), "an event has a message")


def accounts_for_its_cards(state: State) -> None:
    """What the seats are shown agrees with the census."""
    census = census_of(state)
    if census is not None:
        seats = range(state.game.seats)
        held = Counter(card for seat in seats for card in state.view(seat).hand)
        require(held <= census, "the hands in the views hold only cards of the census")
        named = {card for seat in seats for event in state.events(seat) for card in event.cards}
        require(named <= set(census), "events name only cards of the census")


def pays_fairly(state: State) -> None:
    """The outcome."""
    outcome, seats = state.outcome, range(state.game.seats)
    if outcome is None:
        return
    require(
        [type(score) for score in outcome.scores] == [int] * len(seats), "each seat has a score"
    )
    require(sum(outcome.scores) == 0, "scores sum to 0")
    for paid in outcome.payments:
        require(paid.payer in seats and paid.payee in seats, "payments are between seats")
        require(paid.payer != paid.payee and paid.amount >= 0, "a payment goes to another seat")
    require(totals(outcome.payments, len(seats)) == outcome.scores, "payments add up to the scores")
    winners = tuple(seat for seat in seats if seat in outcome.winners)
    require(outcome.winners == winners, "winners is a tuple of seats, ascending")
    require(len(outcome.hands) == len(seats), "hands has an entry for each seat")
    for score in outcome.hands:
        require(score is None or all(map(score.lines, LANGUAGES)), "a score is itemised")
    is_json(outcome, "an outcome")


def is_saved(state: State, games: Makers | None) -> None:
    """Records."""
    record = dumps(state)
    require(loads(record, games=games) == state, "a record loads as an equal state")
    if state.is_over:
        require(audit(record, games=games).ok, "the record of a finished deal passes its audit")


def follows(before: State, seat: int, action: Action, after: State) -> None:
    """What one move may change."""
    waiting = tuple(other for other in before.to_act if other != seat)
    if waiting:
        require(after.prompt == before.prompt, "the prompt stays while seats are still to answer")
        require(after.to_act == waiting, "the other seats are still asked after one answers")
    else:
        require(after.prompt == before.prompt + 1, "the prompt rises by one with each decision")
    again = after.check(seat, action, prompt=before.prompt)
    codes = ["already_answered"] if waiting else ["stale"] if after.to_act else ["game_over"]
    require(again and again.code in codes, f"a repeated request is refused as {codes[0]}")
    steps = after.steps
    require(
        len(steps) == len(before.steps) + 1 and (seat, action) in steps[-before.game.seats :],
        "each move is added to the steps",
    )
    require(census_of(before) == census_of(after), "no card appears or vanishes")
