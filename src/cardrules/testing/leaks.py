"""The leak test: what a seat is shown must not depend on what it may not know.

A deal is played, and then played again with the same moves on twins of it. A viewer must be shown
the same in both, until the rules themselves tell them apart. They do that when a move is legal in
only one, when an event turns up a swapped card of a hand or the stock, when the opening or an event
shows that another seat is to move, and at the end.
"""

import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, zip_longest
from typing import Generic, TypeVar

from cardrules.core.events import Event
from cardrules.core.protocols import Action, Game, State
from cardrules.testing.failures import at, require
from cardrules.testing.players import StateAndMove, states_and_moves
from cardrules.testing.twins import Piles, Twin, TwinDealer, hand_of, names

S = TypeVar("S", bound=State)

_UNSEEN = "cards that it can't see"


def check_no_leaks(
    game: Game[S],
    seeds: Iterable[int] = range(3),
    *,
    observe: Callable[[S, int], object] | None = None,
    hands: Sequence[str] | None = None,
    twins: int = 6,
) -> None:
    """Check that nothing shown to a seat or a spectator gives away a card or a sealed answer.

    It compares views, events, legal actions, refusals and reprs, in one deal for each seed and
    `twins` twins of it for each viewer. `observe(state, seat)` adds something of your own, such as
    an encoded observation; it is called for seats alone. `hands` is as in `deal`, and sets up
    positions that are rare by chance.
    """
    compared = 0
    for seed in seeds:
        dealer = TwinDealer(game, seed, hands)
        deal = list(states_and_moves(dealer.real.opening, seed))
        states = [state for state, _ in deal]
        for seat in (None, *range(game.seats)):
            viewer = _Viewer(seat, observe, deal, dealer.real.hands)
            viewer.check_answers()
            viewer.check_draws()
            for twin in chain(
                dealer.swaps(seat, states, twins), dealer.face_down_swaps(seat, states)
            ):
                compared += viewer.check_twin(twin)
    require(compared, "some cards are hidden, so that there is a twin deal to compare")


class _Viewer(Generic[S]):
    """A seat or a spectator, who watches one deal for anything that it shouldn't see."""

    def __init__(
        self,
        seat: int | None,
        observe: Callable[[S, int], object] | None,
        deal: list[StateAndMove[S]],
        hands: Piles,
    ) -> None:
        self._seat, self._observe, self._deal, self._hands = seat, observe, deal, hands
        self._shown: dict[int, dict[str, object]] = {}
        self._events_before = [0]
        """For each step, how many events came before it."""
        self._new_events: list[tuple[Event[object], ...]] = []
        """For each step, the events that came with it."""
        for state, _ in deal:
            self._new_events.append(state.events(seat, self._events_before[-1]))
            self._events_before.append(self._events_before[-1] + len(self._new_events[-1]))

    def check_draws(self) -> None:
        """No event shows a card that another seat draws. Twins alone would miss rare draws."""
        seen: set[str] = set()
        for step, events in enumerate(self._new_events):
            for event in events:
                fresh = _cards(event).keys() - seen
                seen |= fresh
                if event.seat is None or event.seat == self._seat:
                    continue
                if step and fresh and not fresh.isdisjoint(self._drawn(step, event.seat)):
                    self._fail(step, _UNSEEN, "the events", repr(event))

    def _drawn(self, step: int, seat: int) -> Counter[str]:
        """The cards that a seat has just drawn. None count at the end, when all may be shown."""
        if self._deal[step].state.is_over:
            return Counter()
        held, holds = (_hands(state) for state, _ in self._deal[step - 1 : step + 1])
        in_all = Counter(chain(*holds)) - Counter(chain(*held))
        return in_all & (Counter(holds[seat]) - Counter(held[seat]))

    def check_answers(self) -> None:
        """Another seat's answer shows neither while the claim is open, nor if it lost."""
        opened = 0
        for step, (state, move) in enumerate(self._deal):
            if state.prompt != self._deal[opened].state.prompt:
                self._check_lost_claims(opened, step)
                opened = step
            if move and move[0] != self._seat and len(state.to_act) > 1:
                self._compare(step, self._deal[step + 1].state, "another seat's sealed answer")

    def _check_lost_claims(self, opened: int, closed: int) -> None:
        start, real = self._deal[opened].state, self._deal[closed].state
        answers = dict(move for _, move in self._deal[opened:closed] if move)
        claimers = [seat for seat, answer in answers.items() if answer.kind != "pass"]
        for loser in claimers if len(claimers) > 1 else ():
            passes = [each for each in start.legal_actions(loser) if each.kind == "pass"]
            if loser == self._seat or not passes:
                continue
            other = start
            for seat, answer in (answers | {loser: passes[0]}).items():
                other = other.apply(seat, answer)
            if _effects_of_claims(other) == _effects_of_claims(real):
                self._compare(closed, other, "a claim that lost")

    def check_twin(self, twin: Twin[S]) -> int:
        """Play the deal's moves on a twin, for as long as the rules allow. Counts the states."""
        before = other = twin.opening
        if other == self._deal[0].state:
            return 0
        for step, (_, move) in enumerate(self._deal):
            if move is None or other.is_over or self._rules_reveal(step, before, other, twin):
                return step
            if not self._is_as_before(step):
                self._compare(step, other, _UNSEEN)
            seat, action = move
            same = _translated(action, other.legal_actions(seat), twin)
            if same is None:
                return step + 1
            before, other = other, other.apply(seat, same)
        return len(self._deal)

    def _rules_reveal(self, step: int, before: State, other: State, twin: Twin[S]) -> bool:
        state = self._deal[step].state
        ours, theirs = self._new_events[step], other.events(self._seat, self._events_before[step])
        if state.to_act != other.to_act:
            with at(state):
                require(step == 0 or ours != theirs, "who is asked gives away no hidden card")
            return True
        if ours == theirs:
            return False
        # Only the first difference counts, since it may cause all the later ones.
        one, two = next((_cards(a), _cards(b)) for a, b in zip_longest(ours, theirs) if a != b)
        ours_held = _hands(self._deal[step - 1].state) if step else self._hands
        theirs_held = _hands(before) if step else twin.hands
        return self._turns_up(one - two, ours_held, state, twin) or self._turns_up(
            two - one, theirs_held, other, twin
        )

    def _turns_up(self, shown: Counter[str], held: Piles, now: State, twin: Twin[S]) -> bool:
        """Whether these cards just left a hand, or left the stock but not for another seat."""
        left, own, drawn = Counter[str](), Counter[str](), Counter[str]()
        for seat, (before, after) in enumerate(zip(held, _hands(now), strict=True)):
            left += Counter(before) - Counter(after)
            (own if seat == self._seat else drawn).update(Counter(after) - Counter(before))
        face_up = twin.showable.difference(drawn.keys() - own.keys()).union(left)
        return bool(shown) and face_up.issuperset(shown)

    def _is_as_before(self, step: int) -> bool:
        """Whether the last move was another seat's sealed answer, which shows nothing new."""
        state, move = self._deal[step - 1]
        return move is not None and move[0] != self._seat and len(state.to_act) > 1

    def _compare(self, step: int, other: S, secret: str) -> None:
        state = self._deal[step].state
        if step not in self._shown:
            self._shown[step] = self._all_shown(state, step)
        ours, theirs = self._shown[step], self._all_shown(other, step)
        for what in ours:
            if not _alike(ours[what], theirs[what]):
                self._fail(step, secret, what, f"one:   {ours[what]!r}\nother: {theirs[what]!r}")

    def _fail(self, step: int, secret: str, what: str, evidence: str) -> None:
        who = "a spectator" if self._seat is None else f"seat {self._seat}"
        with at(self._deal[step].state):
            raise AssertionError(f"Leak: {who} can learn about {secret} from {what}.\n{evidence}")

    def _all_shown(self, state: S, step: int) -> dict[str, object]:
        """All that the viewer is shown of a state that stands in for this step of the deal."""
        seat = self._seat
        view, events = state.view(seat), state.events(seat, self._events_before[step])
        shown: dict[str, object] = {
            "the view": (view, view.to_dict()),
            "the events": [(event, event.to_dict()) for event in events],
            "a repr": (repr(state), str(state), repr(view), repr(events)),
        }
        if seat is not None:
            shown["the legal actions"] = state.legal_actions(seat)
            shown["a refusal"] = [state.check(seat, action) for action in self._trial_moves(step)]
            if self._observe is not None:
                shown["the observation"] = self._observe(state, seat)
        return shown

    def _trial_moves(self, step: int) -> list[Action]:
        """Moves whose refusals might leak. Later moves name cards that are still hidden now."""
        moves = (move for _, move in self._deal[max(step - 4, 0) : step + 24])
        return list(dict.fromkeys(move[1] for move in moves if move))


def _translated(action: Action, legal: Iterable[Action], twin: Twin[S]) -> Action | None:
    """The twin's legal form of a move, if it has one."""
    cards = sorted(twin.renamed.get(card, card) for card in names(action))
    if cards == sorted(names(action)):
        return action if action in legal else None
    alike = (each for each in legal if each.kind == action.kind and sorted(names(each)) == cards)
    return next(alike, None)


def _effects_of_claims(state: State) -> object:
    """What a claim changes if it wins."""
    return state.to_act, _hands(state), state.outcome


def _hands(state: State) -> Piles:
    return [hand_of(state, seat) for seat in range(state.game.seats)]


def _cards(event: Event[object] | None) -> Counter[str]:
    return Counter(map(str, event.cards if event else ()))


def _alike(one: object, other: object) -> bool:
    """Equality, for arrays too, whose `==` is neither true nor false."""
    if isinstance(one, dict) and isinstance(other, dict):
        return list(one) == list(other) and all(_alike(one[key], other[key]) for key in one)
    try:
        return bool(one == other)
    except ValueError:
        return pickle.dumps(one) == pickle.dumps(other)
