"""A game written against the bare protocols. The built-in games and the example share a referee.

Climb: two seats hold four cards each, from a deck of 1 to 9. Play a higher card than the one on the
table, or pass and let the other seat lead. The first seat out wins a stake for each card that the
other still holds, and the loser leads the next deal.
"""

import re
from collections.abc import Sequence
from typing import Any, Self

from attrs import evolve, frozen

import cardrules
from cardrules import Error, Event, IllegalAction, Lang, Outcome, Payment, Phrase, Refusal, fair

TITLE = Phrase("Climb", "争上")
DECK = "123456789"
HAND_SIZE = 4

WORDS = {
    # The refusals that every game has, in the order that they are tried.
    "unknown_seat": Phrase("There is no such seat.", "没有这个座位。"),
    "unreadable": Phrase('Say "pass", or a card like "play 7".', "请写 pass 或者 play 7 这样。"),
    "game_over": Phrase("The deal is over.", "这一局已经结束。"),
    "stale": Phrase("That answers another moment of the game.", "这个操作已经过期。"),
    "not_your_turn": Phrase("It isn't your turn.", "还没轮到你。"),
    "not_held": Phrase("You don't hold that card.", "你没有这张牌。"),
    # This game's own refusals.
    "must_lead": Phrase("The table is empty, so you must play.", "轮到你先出，不能过。"),
    "too_low": Phrase("That doesn't beat the card on the table.", "这张牌不够大。"),
    # Its events and its payment.
    "deal": Phrase("{who} is dealt {cards}", "{who}起手 {cards}"),
    "play": Phrase("{who} plays {cards}", "{who}出 {cards}"),
    "pass": Phrase("{who} passes", "{who}过"),
    "cards_left": Phrase("was left with cards", "手里还有牌"),
}


def refusal(code: str) -> Refusal:
    """The refusal with this code."""
    return Refusal(code, WORDS[code])


@frozen
class Action:
    """A play of one card, or with no card a pass."""

    cards: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        """Its verb."""
        return "play" if self.cards else "pass"

    def text(self, lang: Lang = "en") -> str:
        """Its notation, which is the same in both languages."""
        return " ".join([self.kind, *self.cards])

    def to_dict(self) -> dict[str, Any]:
        """Its JSON form."""
        return {"kind": self.kind, "cards": list(self.cards), "text": self.text()}

    def __str__(self) -> str:
        return self.text()


ACTIONS = {str(action): action for action in [*(Action((card,)) for card in DECK), Action()]}


@frozen
class View:
    """What one seat may know. It lists what is shown, so nothing else can leak."""

    seat: int | None
    prompt: int
    hand: tuple[str, ...]
    legal_actions: tuple[Action, ...]
    outcome: Outcome[cardrules.Score] | None
    table: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """Its JSON form."""
        return {
            "seat": self.seat,
            "prompt": self.prompt,
            "hand": list(self.hand),
            "legal_actions": [action.to_dict() for action in self.legal_actions],
            "outcome": self.outcome.to_dict() if self.outcome else None,
            "table": list(self.table),
        }


@frozen(repr=False)
class State:
    """The cards as dealt and the steps so far. Everything else follows from those."""

    game: "Game"
    hands: tuple[tuple[str, ...], ...]
    leader: int
    steps: tuple[tuple[int, Action], ...] = ()

    @property
    def dealt(self) -> dict[str, Any]:
        """The keywords that deal this again. A record holds them."""
        return {"hands": [" ".join(hand) for hand in self.hands], "leader": self.leader}

    @property
    def prompt(self) -> int:
        """The number of the open decision."""
        return len(self.steps)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats take turns."""
        return () if self.is_over else ((self.leader + self.prompt) % 2,)

    @property
    def is_over(self) -> bool:
        """Whether a seat is out."""
        return not (self._held(0) and self._held(1))

    @property
    def outcome(self) -> Outcome[cardrules.Score] | None:
        """The result, or `None` until the end."""
        if not self.is_over:
            return None
        winner = self.steps[-1][0]
        due = self.game.rules.stake * len(self._held(1 - winner))
        payment = Payment(1 - winner, winner, due, "cards_left", WORDS["cards_left"])
        return Outcome((winner,), (-due, due) if winner else (due, -due), (payment,), (None, None))

    def check(self, seat: int, action: Action | str, *, prompt: object = ...) -> Refusal | None:
        """The rule book. Each argument may be anything at all, so types are checked first."""
        if type(seat) is not int or seat not in (0, 1):
            return refusal("unknown_seat")
        if action not in [*ACTIONS, *ACTIONS.values()]:
            return refusal("unreadable")
        if self.is_over:
            return refusal("game_over")
        if prompt is not ... and (type(prompt) is not int or prompt != self.prompt):
            return refusal("stale")
        if seat not in self.to_act:
            return refusal("not_your_turn")
        cards = ACTIONS[str(action)].cards
        if not cards:
            return None if self._table() else refusal("must_lead")
        if cards[0] not in self._held(seat):
            return refusal("not_held")
        return None if cards > self._table() else refusal("too_low")

    def apply(self, seat: int, action: Action | str, *, prompt: object = ...) -> Self:
        """The state after a move that `check` allows."""
        if refused := self.check(seat, action, prompt=prompt):
            raise IllegalAction(refused)
        return evolve(self, steps=(*self.steps, (seat, ACTIONS[str(action)])))

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """Whatever `check` allows: the plays from the lowest, and then the pass."""
        return tuple(action for action in ACTIONS.values() if self.check(seat, action) is None)

    def default_action(self, seat: int) -> Action:
        """The lowest play, or else the pass."""
        if seat not in self.to_act:
            raise Error("That seat isn't asked, so it has no default action.")
        return self.legal_actions(seat)[0]

    def expire(self) -> Self:
        """The state once the asked seat has run out of time."""
        if self.is_over:
            return self
        (seat,) = self.to_act
        return self.apply(seat, self.default_action(seat))

    def view(self, seat: int | None) -> View:
        """What that seat may know. `None` is a spectator."""
        if seat not in (0, 1, None):
            raise Error("There is no such seat: use 0 or 1, or None to watch.")
        hand, legal = ((), ()) if seat is None else (self._held(seat), self.legal_actions(seat))
        return View(seat, self.prompt, hand, legal, self.outcome, self._table())

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[Any], ...]:
        """The deal and the moves. The other seat's hand is there without its cards."""
        told = [("deal", who, self.hands[who] if who == seat else (), HAND_SIZE) for who in (0, 1)]
        told += [(move.kind, who, move.cards, len(move.cards)) for who, move in self.steps]
        return tuple(Event(at, *each, WORDS[each[0]]) for at, each in enumerate(told))[since:]

    def census(self) -> tuple[str, ...]:
        """Every dealt card, counted where it now lies. Only the test kit asks for this."""
        played = [card for _, action in self.steps for card in action.cards]
        return (*self._held(0), *self._held(1), *played)

    def _held(self, seat: int) -> tuple[str, ...]:
        played = {card for _, action in self.steps for card in action.cards}
        return tuple(card for card in self.hands[seat] if card not in played)

    def _table(self) -> tuple[str, ...]:
        return self.steps[-1][1].cards if self.steps else ()

    def __repr__(self) -> str:
        return f"<climb state, prompt {self.prompt}>"


@frozen
class Rules:
    """The one house rule."""

    stake: int

    def to_dict(self) -> dict[str, Any]:
        """The keywords of `game`. A record holds them."""
        return {"stake": self.stake}


@frozen
class Game:
    """Climb, with its house rule settled."""

    rules: Rules
    name: str = "climb"
    title: Phrase = TITLE
    seats: int = 2
    presets: tuple[str, ...] = ()

    def deal(
        self,
        seed: int | str | bytes | None = None,
        *,
        hands: Sequence[str] | None = None,
        stock: str | None = None,
        after: State | None = None,
        leader: int = 0,
    ) -> State:
        """Deal from a seed, or the given hands. A record's values come here unchecked."""
        if after is not None:
            if not after.is_over:
                raise Error("after must be a finished deal.")
            leader = 1 - after.steps[-1][0]
        if type(leader) is not int or leader not in (0, 1) or stock is not None:
            raise Error("The leader is seat 0 or 1, and this game has no stock.")
        if hands is None and seed is not None:
            order = fair.shuffled(DECK, seed)
            hands = [" ".join(order[:HAND_SIZE]), " ".join(order[-HAND_SIZE:])]
        match hands:
            case [str(first), str(second)] if _are_hands(first, second):
                return State(self, (_sorted(first), _sorted(second)), leader)
        raise Error('Give a seed, or two hands like "1 4 5 9" with no card repeated.')

    def parse_action(self, text: str) -> Action:
        """Read an action."""
        if text not in ACTIONS:
            raise IllegalAction(refusal("unreadable"))
        return ACTIONS[text]


def _are_hands(*hands: str) -> bool:
    is_written = all(re.fullmatch(" ".join([f"[{DECK}]"] * HAND_SIZE), hand) for hand in hands)
    return is_written and len(set(" ".join(hands).split())) == len(hands) * HAND_SIZE


def _sorted(hand: str) -> tuple[str, ...]:
    return tuple(sorted(hand.split()))


def game(*, stake: int = 1) -> Game:
    """Climb, for this much a card."""
    if type(stake) is not int or not 1 <= stake <= 1000:
        raise Error("stake must be a whole number from 1 to 1000.")
    return Game(Rules(stake))


GAMES = {"climb": game}
"""For the `games=` of `loads`, `audit` and the test kit."""


def main() -> None:
    """Play a match, saving and loading it after every move, and audit each deal."""
    match = cardrules.Match(game(stake=5), seed=7, deals=3)
    while not match.is_over:
        match = match.next_deal() if match.between_deals else match.expire()
        assert cardrules.loads(cardrules.dumps(match), games=GAMES) == match
        if match.deal.is_over:
            record = cardrules.dumps(match.deal)
            print(record, cardrules.audit(record, games=GAMES).message(), sep="\n")
    print("Totals:", match.totals)


if __name__ == "__main__":
    main()
