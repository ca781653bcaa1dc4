"""Mahjong behind the common protocol: the game, its deal and its state."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Unpack

from attrs import evolve, frozen

from cardrules.core import game as core
from cardrules.core.dealing import Cards
from cardrules.core.events import Event
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET
from cardrules.mahjong import calculators, setup, snapshots
from cardrules.mahjong.actions import GRAMMAR, Action
from cardrules.mahjong.cards import SEATS, WINDS, Tile, Wind
from cardrules.mahjong.combinations import Group, Hand
from cardrules.mahjong.judging import rank
from cardrules.mahjong.position import Position
from cardrules.mahjong.presets import PRESETS
from cardrules.mahjong.rules import DEFAULT, Options, Rules
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.view import View, view_of


class State(core.State["Game", Position, Action, Tile, View, Score]):
    """One moment of a deal of mahjong."""

    _read = staticmethod(GRAMMAR.read)

    @property
    def ends_round(self) -> bool:
        """Whether this deal is over, and the deal now passes from the last seat to seat 0."""
        outcome, table = self.outcome, self._position
        return outcome is not None and setup.ends_round(table.rules, table.dealer, outcome.winners)

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[Tile], ...]:
        """What has happened from event number `since` on, as that seat may know it."""
        events, paid = list(super().events(seat, since)), list(self._position.paid)
        for place in reversed(range(len(events)) if paid else ()):
            if events[place].kind == "payment":
                events[place] = evolve(events[place], payment=paid.pop())
        return tuple(events)

    def _show(self, seat: int | None, **common: Any) -> View:
        return view_of(self._position, seat, answer=self._answer_of(seat), **common)


@frozen(slots=False)
class Game(core.Game[Rules, State, Action, Tile, View]):
    """Mahjong (麻将) under some house rules."""

    _state = State
    _grammar = GRAMMAR
    _presets = PRESETS
    _snapshots: ClassVar[core.Snapshots] = snapshots

    name = "mahjong"
    title = DEFAULT._system.title
    presets = tuple(PRESETS)
    seats = SEATS
    rounds = len(WINDS)
    """The rounds in a full match, or 0 where the winner deals and there are none."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "title", self.rules._system.title)
        object.__setattr__(self, "rounds", len(WINDS) * setup.has_rounds(self.rules))

    @property
    def cards(self) -> tuple[Tile, ...]:
        """Every kind of tile in play, with `game.cards[tile.index] is tile`."""
        return self.rules._kinds

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        dealer: int = UNSET,
        round_wind: Wind = UNSET,
        snapshot: Mapping[str, Any] | None = None,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open.

        Seat 0 deals in the East round, unless `dealer` and `round_wind` say otherwise, or `after`
        carries them over from a finished deal.
        `snapshot` is as in `resume`, for records.
        """
        if snapshot is not None:
            return self._resume_for_deal(snapshot, seed, hands, stock, after, dealer, round_wind)
        setting = self._setting(after, dealer=dealer, round_wind=round_wind)
        return self._start(setup.deal(self.rules, seed, hands, stock, **setting))

    def parse(self, cards: Cards) -> Hand:
        """Read a hand: text, or any mixture of texts, cards and sets."""
        return calculators.hand_of(cards, self.rules)

    def sort(self, cards: Cards) -> tuple[Tile, ...]:
        """All of a hand's cards, from low to high."""
        return tuple(sorted(self.parse(cards)))

    def classify(self, cards: Cards) -> Group | None:
        """The set or pair that these cards make, or `None`."""
        return calculators.classify(cards, rules=self.rules)

    def compare(self, a: Action | str, b: Action | str) -> int | None:
        """1 where claim `a` takes a card before `b`, -1 where `b` does, and 0 where seats decide.

        A pass is below every claim. `None` is for a discard, or a claim that makes no set.
        """
        return self._compare(rank, a, b)

    def score(
        self,
        hand: Cards,
        card: Cards | Tile | None = None,
        *,
        by: Way | None = None,
        seat_wind: Wind | None = None,
        round_wind: Wind | None = None,
        winners: int = 1,
        second_kong: bool = False,
        wild: Tile | str | None = None,
        horses: Cards | None = None,
    ) -> Score:
        """The itemised score of `hand` with the winning `card`, as `mahjong.score` gives it."""
        return calculators.score(
            hand,
            card,
            by=by,
            seat_wind=seat_wind,
            round_wind=round_wind,
            winners=winners,
            rules=self.rules,
            second_kong=second_kong,
            wild=wild,
            horses=horses,
        )

    def _carried(self, setting: Mapping[str, Any], winners: tuple[int, ...]) -> dict[str, Any]:
        dealer, source = setting["dealer"], setting.get("source")
        return {
            "dealer": setup.next_dealer(self.rules, dealer, winners, source),
            "round_wind": setup.next_round_wind(self.rules, dealer, winners, setting["round_wind"]),
        }

    def _sequels(self, setting: Mapping[str, Any], scores: tuple[int, ...]) -> core.Sequels:
        return [
            (
                self._carried({**setting, "source": source}, winners),
                setup.ends_round(self.rules, setting["dealer"], winners),
            )
            for winners, source in setup.possible_endings(self.rules, scores)
        ]


def game(**options: Unpack[Options]) -> Game:
    """Mahjong under a preset, with any house rules on top."""
    return Game(Rules._of(PRESETS, options))
