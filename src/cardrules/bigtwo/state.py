"""Big Two behind the common protocol: the game, its deal and its state."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Unpack

from attrs import frozen

from cardrules.bigtwo.actions import GRAMMAR, Action
from cardrules.bigtwo.cards import DECK, Card
from cardrules.bigtwo.messages import JOURNAL, TITLE
from cardrules.bigtwo.position import Position, opening
from cardrules.bigtwo.rules import PRESETS, Options, Rules
from cardrules.bigtwo.scoring import Score
from cardrules.bigtwo.view import View, view_of
from cardrules.core import state as core
from cardrules.core.dealing import Cards, deal_cards, finished
from cardrules.core.options import make_rules, number
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


class State(core.State["Game", Position, Action, Card, Score]):
    """One moment of a deal of Big Two."""

    __slots__ = ()
    _grammar = GRAMMAR
    _journal = JOURNAL

    @property
    def dealt(self) -> dict[str, Any]:
        """The keywords of `deal` that give this deal again. For the host's eyes only."""
        start = self._opening
        return {
            "hands": [DECK.write(DECK.unpack(hand)) for hand in start.hands],
            "leader": None if start.turn.must_include else start.asked[0],
        }

    def view(self, seat: int | None) -> View:
        """What that seat may know. `None` is a spectator."""
        return view_of(self._position, seat, self.prompt, self._shown_actions(seat))

    def census(self) -> tuple[Card, ...]:
        """Every dealt card, counted where it now lies, sorted. It never changes in a deal."""
        piles = [*map(DECK.unpack, self._position.hands), *self.view(None).played]
        return tuple(sorted(card for pile in piles for card in pile))


@frozen
class Game:
    """Big Two (锄大地) under some house rules."""

    name = "bigtwo"
    title = TITLE
    presets = tuple(PRESETS)

    rules: Rules

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self.rules.seats

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        leader: int | None = UNSET,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` leaves open.

        `leader` leads anything; with none, the lowest card dealt opens. `after` sets it from a
        finished deal. Nothing is drawn in this game, so `stock` only names cards to leave undealt.
        """
        if after is not None:
            winner = finished(after, State, self.seats, leader)._position.table_seat
            leader = winner if self.rules.winner_leads else None
        elif leader is UNSET:
            leader = None
        elif leader is not None:
            number("leader", leader, 0, self.seats - 1)
        sizes = [self.rules.hand_size] * self.seats
        dealt, _ = deal_cards(DECK, sizes, seed, hands, stock, uses_stock=False)
        return State._open(self, opening(self.rules, dealt, leader))

    def parse_action(self, text: str) -> Action:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""
        return GRAMMAR.parse(text)

    def _card_layout(self, card: str | None) -> "Layout":
        """One card, for a picture. `None` is the back of one."""
        from cardrules.bigtwo.layout import EASEL  # A referee never loads this.

        return EASEL.card(card)


def game(**options: Unpack[Options]) -> Game:
    """Big Two under a preset, with any house rules on top."""
    return Game(make_rules(Rules, PRESETS, options))
