"""A whole new game in one file, which gets records, audits, matches and the test kit for free.

Climb: two seats hold four cards each, from a deck of 1 to 9. Play a higher card than the one on the
table, or pass and let the other seat lead. The first seat out wins a stake for each card that the
other still holds, and the loser leads the next deal.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import Self

from attrs import evolve, frozen

import cardrules
from cardrules import Error, IllegalAction, Outcome, Payment, Phrase, Refusal, fair, referee
from cardrules.referee import Happening, Move

TITLE = Phrase("Climb", "争上")
DECK = "123456789"
HAND_SIZE = 4
MOVES = {str(move): move for move in [*(Move("play", (card,)) for card in DECK), Move("pass")]}

UNREADABLE = Refusal("unreadable", Phrase('Say "pass" or "play 7".', "请写 pass 或者 play 7。"))
NOT_HELD = Refusal("not_held", Phrase("You don't hold that card.", "你没有这张牌。"))
MUST_LEAD = Refusal("must_lead", Phrase("You lead, so you must play.", "轮到你先出，不能过。"))
TOO_LOW = Refusal("too_low", Phrase("That doesn't beat the card on the table.", "这张牌不够大。"))
WORDS = {
    "deal": Phrase("{who} is dealt {cards}", "{who}起手 {cards}"),
    "play": Phrase("{who} plays {cards}", "{who}出 {cards}"),
    "pass": Phrase("{who} passes", "{who}过"),
    "cards_left": Phrase("was left with cards", "手里还有牌"),
}


@frozen
class View(referee.View[Move]):
    """What one seat may know. It lists what is shown, so nothing else can leak."""

    table: tuple[str, ...]


@frozen(repr=False)
class Position(referee.Position[Move]):
    """The rules of play."""

    stake: int
    hands: tuple[tuple[str, ...], ...]
    asked: tuple[int, ...]
    log: tuple[Happening, ...]
    table: tuple[str, ...] = ()
    outcome: Outcome[cardrules.Score] | None = None

    def judge(self, seat: int, action: Move) -> Refusal | None:
        """The rule book."""
        if action.kind == "pass":
            return None if self.table else MUST_LEAD
        if action.cards[0] not in self.hands[seat]:
            return NOT_HELD
        return None if action.cards > self.table else TOO_LOW

    def candidates(self, seat: int) -> Iterable[Move]:
        """There are so few moves that all can be tried."""
        return MOVES.values()

    def default(self, seat: int) -> Move:
        """The lowest play, or else the pass."""
        return self.legal(seat)[0]

    def advance(self, answers: tuple[Move, ...]) -> Self:
        """The other seat's turn, or the end."""
        (seat,), (move,) = self.asked, answers
        hands = tuple(tuple(card for card in hand if card not in move.cards) for hand in self.hands)
        log = (*self.log, Happening(move.kind, seat, move.cards, WORDS[move.kind]))
        later = evolve(self, hands=hands, asked=(1 - seat,), log=log, table=move.cards)
        if hands[seat]:
            return later
        due = self.stake * len(hands[1 - seat])
        paid = Payment(1 - seat, seat, due, "cards_left", WORDS["cards_left"])
        scores = (-due, due) if seat else (due, -due)
        return evolve(later, asked=(), outcome=Outcome((seat,), scores, (paid,), (None, None)))

    def view(self, seat: int | None, prompt: int, legal_actions: tuple[Move, ...]) -> View:
        """One's own hand, and the table."""
        hand = () if seat is None else self.hands[seat]
        return View(seat, prompt, hand, legal_actions, self.outcome, self.table)

    def dealt(self) -> dict[str, object]:
        """The keywords that deal this again. A record holds them."""
        return {"hands": [" ".join(hand) for hand in self.hands], "leader": self.asked[0]}

    def census(self) -> Iterable[Hashable]:
        """Every dealt card, for the test kit."""
        played = [each.cards for each in self.log if each.kind == "play"]
        return [card for cards in (*self.hands, *played) for card in cards]


@frozen
class Rules:
    """The one house rule."""

    stake: int

    def to_dict(self) -> dict[str, object]:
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
        after: referee.State[Move] | None = None,
        leader: int = 0,
    ) -> referee.State[Move]:
        """Deal from a seed, or the given hands. A record's values come here unchecked."""
        if after is not None:
            if after.outcome is None:
                raise Error("after must be a finished deal.")
            leader = 1 - after.outcome.winners[0]
        if type(leader) is not int or leader not in (0, 1) or stock is not None:
            raise Error("The leader is seat 0 or 1, and this game has no stock.")
        if hands is None and seed is not None:
            order = fair.shuffled(DECK, seed)
            hands = [" ".join(order[:HAND_SIZE]), " ".join(order[-HAND_SIZE:])]
        held = _read(hands)
        log = tuple(Happening("deal", seat, held[seat], WORDS["deal"], True) for seat in (0, 1))
        return referee.start(self, Position(self.rules.stake, held, (leader,), log))

    def parse_action(self, text: str) -> Move:
        """Read an action."""
        if text not in MOVES:
            raise IllegalAction(UNREADABLE)
        return MOVES[text]


def _read(hands: object) -> tuple[tuple[str, ...], ...]:
    match hands:
        case [str(first), str(second)]:
            one, other = sorted(first.split()), sorted(second.split())
            if len(one) == len(other) == HAND_SIZE == len({*one, *other} & set(DECK)) / 2:
                return tuple(one), tuple(other)
    raise Error('Give a seed, or two hands like "1 4 5 9" with no card repeated.')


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
