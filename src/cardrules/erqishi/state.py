"""Erqishi behind the common protocol: the game, its deal and its state."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Unpack

from attrs import frozen

from cardrules.core import state as core
from cardrules.core.dealing import Cards, deal_cards, dealer_of, finished
from cardrules.core.options import make_rules
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET
from cardrules.erqishi.actions import GRAMMAR, Action
from cardrules.erqishi.cards import DECK, HAND_SIZE, SEATS, Card
from cardrules.erqishi.messages import JOURNAL, TITLE
from cardrules.erqishi.position import Position, opening
from cardrules.erqishi.rules import PRESETS, Options, Rules
from cardrules.erqishi.scoring import Score
from cardrules.erqishi.view import View, view_of

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


class State(core.State["Game", Position, Action, Card, Score]):
    """One moment of a deal of Erqishi."""

    __slots__ = ()
    _grammar = GRAMMAR
    _journal = JOURNAL

    @property
    def dealt(self) -> dict[str, Any]:
        """The keywords of `deal` that give this deal again. For the host's eyes only."""
        start = self._opening
        return {
            "hands": [DECK.write(DECK.unpack(hand)) for hand in start.hands],
            "stock": DECK.write(start.stock),
            "dealer": start.dealer,
        }

    def view(self, seat: int | None) -> View:
        """What that seat may know. `None` is a spectator."""
        legal = self._shown_actions(seat)
        return view_of(self._position, seat, self.prompt, legal, self._answer_of(seat))

    def census(self) -> tuple[Card, ...]:
        """Every card, counted where it now lies, sorted. It is the same all through a deal."""
        now = self._position
        piles = [*map(DECK.unpack, now.hands), *now.discards, now.stock[now.flips :]]
        piles += [each.cards for sets in now.sets for each in sets]
        piles.append((now.offer,) if now.offer else ())
        return tuple(sorted(card for pile in piles for card in pile))


@frozen
class Game:
    """Leshan Erqishi (贰柒拾) under some house rules."""

    name = "erqishi"
    title = TITLE
    presets = tuple(PRESETS)
    seats = SEATS

    rules: Rules

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        dealer: int = UNSET,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open.

        Seat 0 deals, unless `dealer` says otherwise, or `after` carries it over from a finished
        deal: its winner deals, and after a draw its dealer stays.
        """
        if after is not None:
            last = finished(after, State, SEATS, dealer)._position
            dealer = (
                last.outcome.winners[0] if last.outcome and last.outcome.winners else last.dealer
            )
        dealer, sizes = dealer_of(dealer, SEATS, HAND_SIZE)
        dealt, rest = deal_cards(DECK, sizes, seed, hands, stock)
        return State._open(self, opening(self.rules, dealt, rest, dealer))

    def parse_action(self, text: str) -> Action:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""
        return GRAMMAR.parse(text)

    def _card_layout(self, card: str | None) -> "Layout":
        """One card, for a picture. `None` is the back of one."""
        from cardrules.erqishi.layout import EASEL  # A referee never loads this.

        return EASEL.card(card)


def game(**options: Unpack[Options]) -> Game:
    """Leshan Erqishi, with any house rules."""
    return Game(make_rules(Rules, PRESETS, options))
