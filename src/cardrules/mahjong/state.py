"""Mahjong behind the common protocol: the game, its deal and its state."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Unpack

from attrs import frozen

from cardrules.core import state as core
from cardrules.core.dealing import Cards, deal_cards, dealer_of, finished
from cardrules.core.options import choose, make_rules
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET
from cardrules.mahjong.actions import GRAMMAR, Action
from cardrules.mahjong.cards import DECK, HAND_SIZE, SEATS, WINDS, Tile, Wind
from cardrules.mahjong.messages import JOURNAL, TITLE
from cardrules.mahjong.position import Position, opening
from cardrules.mahjong.rules import PRESETS, Options, Rules
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.view import View, view_of

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


class State(core.State["Game", Position, Action, Tile, Score]):
    """One moment of a deal of mahjong."""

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
            "round_wind": start.round_wind,
        }

    @property
    def ends_round(self) -> bool:
        """Whether this deal is over, and the deal now passes from the last seat to seat 0."""
        return self._position.dealer == SEATS - 1 and self._passes_the_deal()

    def view(self, seat: int | None) -> View:
        """What that seat may know. `None` is a spectator."""
        legal = self._shown_actions(seat)
        return view_of(self._position, seat, self.prompt, legal, self._answer_of(seat))

    def census(self) -> tuple[Tile, ...]:
        """Every tile, counted where it now lies, sorted. It is the same all through a deal."""
        now = self._position
        piles = [*map(DECK.unpack, now.hands), *now.discards, now.stock]
        piles += [each.cards for sets in now.sets for each in sets]
        piles.append((now.tile,) if now.is_offer else ())
        return tuple(sorted(tile for pile in piles for tile in pile))

    def _passes_the_deal(self) -> bool:
        winners = self.outcome.winners if self.outcome else ()
        return bool(winners) and self._position.dealer not in winners


@frozen
class Game:
    """Guangdong mahjong (鸡平胡) under some house rules."""

    name = "mahjong"
    title = TITLE
    presets = tuple(PRESETS)
    seats = SEATS
    rounds = len(WINDS)
    """The rounds in a full match."""

    rules: Rules

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        dealer: int = UNSET,
        round_wind: Wind = UNSET,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open.

        Seat 0 deals in the East round, unless `dealer` and `round_wind` say otherwise, or `after`
        carries them over from a finished deal.
        """
        if after is not None:
            last = finished(after, State, SEATS, dealer, round_wind)._position
            dealer = (last.dealer + after._passes_the_deal()) % SEATS
            round_wind = WINDS[(WINDS.index(last.round_wind) + after.ends_round) % len(WINDS)]
        wind = WINDS[0] if round_wind is UNSET else choose("round_wind", round_wind, WINDS)
        dealer, sizes = dealer_of(dealer, SEATS, HAND_SIZE)
        dealt, rest = deal_cards(DECK, sizes, seed, hands, stock)
        return State._open(self, opening(self.rules, dealt, rest, dealer, wind))

    def parse_action(self, text: str) -> Action:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""
        return GRAMMAR.parse(text)

    def _card_layout(self, card: str | None) -> "Layout":
        """One card, for a picture. `None` is the back of one."""
        from cardrules.mahjong.layout import EASEL  # A referee never loads this.

        return EASEL.card(card)


def game(**options: Unpack[Options]) -> Game:
    """Guangdong mahjong, with any house rules."""
    return Game(make_rules(Rules, PRESETS, options))
