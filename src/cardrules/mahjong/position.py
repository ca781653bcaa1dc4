"""The table at one decision, and how a deal of mahjong moves on from it.

There are two sorts of decision. In a *turn*, one seat discards, declares a kong or wins. A discard
or an added kong opens an *offer* to the other three. An offer ends in a win, in a set and its
maker's turn, or in a draw and the drawer's turn.

A position moves on by changing a copy of itself, which nothing else has seen yet. So the rules
read as a list of what happens, and no position that a state holds ever changes.
"""

from collections.abc import Iterable
from itertools import chain

from attrs import define

from cardrules.core.cards import Packed, together
from cardrules.core.claims import best_claims, others
from cardrules.core.events import Log
from cardrules.core.outcomes import Outcome, Payment, outcome_of
from cardrules.core.values import put
from cardrules.mahjong import judging, payments
from cardrules.mahjong.actions import KONGS, PUNGS, WIN, Action
from cardrules.mahjong.cards import BONUS, SEATS, TILES, Tile, Wind, seat_wind, tile_after
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.messages.results import JOURNAL
from cardrules.mahjong.options import DEFAULT, KongSort, Rules
from cardrules.mahjong.scoring import Finish, Score
from cardrules.mahjong.shapes import Shapes
from cardrules.mahjong.systems.reading import Way, Win
from cardrules.mahjong.systems.system import ClaimedSet, Ending, Liability

_BONUS = TILES.every(BONUS)


@define(repr=False, unsafe_hash=True, weakref_slot=False)
class Position:
    """The whole table at one decision, hidden tiles and all."""

    rules: Rules
    hands: tuple[Packed, ...]
    turn: int
    """The seat that is to move, or whose tile is on offer."""
    asked: tuple[int, ...] = ()
    sets: tuple[tuple[Group, ...], ...] = ((),) * SEATS
    bonus: tuple[tuple[Tile, ...], ...] = ((),) * SEATS
    """The flowers and animals that each seat has laid out, sorted."""
    discards: tuple[tuple[Tile, ...], ...] = ((),) * SEATS
    """The tiles that nobody claimed, under the seat that offered each."""
    stock: tuple[Tile, ...] = ()
    dealer: int = 0
    round_wind: Wind = "east"
    turned: Tile | None = None
    """The tile that was turned to choose the wild."""
    shapes: Shapes = DEFAULT.shapes
    """The winning shapes, with this deal's wild."""
    offer: Tile | None = None
    """The tile on offer, which is in no hand. At the end, the one that was won on."""
    drawn: Tile | None = None
    """The tile just drawn, which is in the hand. For the dealt hand, its last."""
    way: Way | None = None
    """What a win would now be. `None` after a chow or a pung, when there is none."""
    kong_feeder: int | None = None
    """Who discarded into the kong that the tile just drawn replaces."""
    second_kong: bool = False
    """Whether the kong in hand was declared straight after another's replacement."""
    banned: Packed = 0
    """What the seat whose turn it is may not discard."""
    passed_wins: tuple[Packed, ...] = (0,) * SEATS
    """The tiles that each seat may not win on for now (漏胡) or, under some `bars`, pung."""
    liabilities: tuple[Liability, ...] = ()
    paid: tuple[Payment, ...] = ()
    """The payments during play, so far."""
    log: Log = b""
    outcome: Outcome[Score] | None = None

    judge = judging.judge
    legal = judging.legal
    default = judging.default

    def copy(self) -> "Position":
        """A copy to change. Naming every field, in order, is the quickest way to make one."""
        return Position(
            self.rules,
            self.hands,
            self.turn,
            self.asked,
            self.sets,
            self.bonus,
            self.discards,
            self.stock,
            self.dealer,
            self.round_wind,
            self.turned,
            self.shapes,
            self.offer,
            self.drawn,
            self.way,
            self.kong_feeder,
            self.second_kong,
            self.banned,
            self.passed_wins,
            self.liabilities,
            self.paid,
            self.log,
            self.outcome,
        )

    def advance(self, answers: tuple[Action, ...]) -> "Position":
        """The position after a turn, or after the answers to an offer."""
        later = self.copy()
        later.play(answers)
        return later

    def play(self, answers: tuple[Action, ...]) -> None:
        """Carry out legal answers, one for each asked seat, up to the next decision."""
        action = answers[0]
        if self.offer is not None:
            self._close_offer(self.offer, answers)
        elif action.kind == "discard":
            self._discard(action.cards[0])
        elif action.kind == "win":
            self._win([self.turn])
        else:
            self._declare_kong(action)

    @property
    def stock_size(self) -> int:
        """How many tiles are left to draw. The dead wall is not."""
        left = len(self.stock) - self.rules.dead_wall
        return left if left > 0 else 0

    def census(self) -> Iterable[Tile]:
        """Every tile of the deal, counted where it now lies."""
        laid = (each.cards for each in chain(*self.sets))
        held, alone = map(TILES.unpack, self.hands), filter(None, (self.offer, self.turned))
        return chain(*held, *laid, *self.bonus, *self.discards, self.stock, alone)

    def win_of(self, seat: int, winners: int = 1) -> Win:
        """How a seat would win now."""
        return Win(
            by=self.way or "discard",
            seat_wind=seat_wind(seat, self.dealer),
            round_wind=self.round_wind,
            winners=winners,
            bonus=None if self.rules.bonus_tiles == "none" else frozenset(self.bonus[seat]),
            second_kong=self.second_kong,
        )

    def finish(self, seat: int, winners: int = 1) -> Finish:
        """A seat's hand with the tile that it would win on."""
        tile = self.offer or self.drawn
        assert tile is not None
        hand = self.hands[seat] if self.offer else self.hands[seat] - tile.packed
        win = self.win_of(seat, winners)
        return Finish(self.rules, hand, self.sets[seat], tile, win, self.shapes)

    def way_of_a_discard(self) -> Way:
        """What a win on the discard of this turn would be."""
        return "discard" if self.turn != self.dealer or self.is_past_the_opening() else "humanly"

    def way_of_a_draw(self, left: int) -> Way:
        """What a win on this turn's ordinary draw would be, with this many tiles left after it."""
        return "last_tile" if not left else "self_draw" if self.is_past_the_opening() else "earthly"

    def is_past_the_opening(self) -> bool:
        """Whether this seat has discarded before, or any set has spoilt the opening wins."""
        return bool(self.discards[self.turn]) or any(self.sets)

    def replace_dealt_bonus_tiles(self) -> None:
        """Lap after lap from the dealer, each seat replaces all its bonus tiles (补花)."""
        seats = [(self.dealer + step) % SEATS for step in range(SEATS)]
        is_dealt = True
        while any(hand & _BONUS for hand in self.hands):
            for seat in seats:
                if bonus := TILES.unpack(self.hands[seat] & _BONUS):
                    self._lay_out(seat, bonus, is_dealt)
                    for _ in bonus:
                        self._take(seat, "replace")
            is_dealt = False

    def turn_the_wild(self) -> None:
        """The stock's first tile is shown and leaves play, and the next kind is wild (翻鬼)."""
        self.turned, self.stock = self.stock[0], self.stock[1:]
        self.shapes = self.rules.shapes_with(tile_after(self.turned))
        self.log += JOURNAL.entry("turn_wild", None, (self.turned,))

    def _discard(self, tile: Tile) -> None:
        self.banned, self.second_kong = 0, False
        if self.rules.bars != "wins":
            self._bar(self.turn, tile)
        self._offer(tile, self.way_of_a_discard(), "discard")

    def _declare_kong(self, kong: Action) -> None:
        (tile,), self.second_kong = kong.cards, self.way == "replacement"
        if judging.pung_of(tile) in self.sets[self.turn]:
            self._offer(tile, "robbed_kong", "offer_kong")
        else:
            self._make_set(self.turn, kong)
            self.log += JOURNAL.secret("concealed_kong", self.turn, kong.cards * 4)
            self._finish_kong("concealed")

    def _offer(self, tile: Tile, way: Way, event: str) -> None:
        seat = self.turn
        self.hands = put(self.hands, seat, self.hands[seat] - tile.packed)
        self.offer, self.way, self.asked = tile, way, others(seat, SEATS)
        self.drawn = self.kong_feeder = None
        self.log += JOURNAL.entry(event, seat, (tile,))

    def _close_offer(self, tile: Tile, answers: tuple[Action, ...]) -> None:
        claims = best_claims(self.asked, answers, judging.RANKS, self.turn)
        if claims and claims[0][1].kind == "win":
            winners = [seat for seat, _ in claims]
            self._win(winners if self.rules.winners == "all" else winners[:1])
            return
        self._bar_those_who_passed(tile)
        if claims:
            self._claim(*claims[0], tile)
        elif self.way == "robbed_kong":
            self._add_to_kong(tile)
        else:
            self.discards = put(self.discards, self.turn, (*self.discards[self.turn], tile))
            self.offer = None
            self.log += JOURNAL.entry("unclaimed", self.turn, (tile,))
            self._next_turn()

    def _bar_those_who_passed(self, tile: Tile) -> None:
        """A seat that could have won on the tile is barred from it. Under some `bars`, punged."""
        bars_pungs = self.rules.bars != "wins"
        for seat in self.asked:
            hand = self.hands[seat]
            could_win = self.shapes.is_complete(hand + tile.packed) and not self.judge(seat, WIN)
            if could_win or (bars_pungs and PUNGS[tile] in self.legal(seat)):
                self._bar(seat, tile)

    def _next_turn(self) -> None:
        if left := self.stock_size:
            self.turn = (self.turn + 1) % SEATS
            self._draw(self.way_of_a_draw(left - 1))
        else:
            self._end({}, self.paid)

    def _claim(self, seat: int, claim: Action, tile: Tile) -> None:
        feeder, rules = self.turn, self.rules
        self._make_set(seat, claim)
        self.log += JOURNAL.entry(claim.kind, seat, self.sets[seat][-1].cards)
        claimed = ClaimedSet(self.sets[seat], self.win_of(seat), feeder, self.liabilities)
        for reason in rules.system.liabilities_for(claimed, rules.scoring_rules):
            self.liabilities += (Liability(seat, feeder, reason),)
        self.turn, self.asked, self.way = seat, (seat,), None
        self.passed_wins = put(self.passed_wins, seat, 0)
        self.banned = judging.swap_ban(claim, tile, rules)
        if claim.kind == "kong":
            self._finish_kong("claimed", feeder)

    def _add_to_kong(self, tile: Tile) -> None:
        seat, self.offer = self.turn, None
        self.hands = put(self.hands, seat, self.hands[seat] + tile.packed)
        self._make_set(seat, KONGS[tile])
        self.log += JOURNAL.entry("added_kong", seat, (tile,) * 4)
        self._finish_kong("added")

    def _make_set(self, seat: int, move: Action) -> None:
        hand, sets = judging.make_set(self.hands[seat], self.sets[seat], move, self.offer)
        self.hands, self.sets = put(self.hands, seat, hand), put(self.sets, seat, sets)
        self.offer = None

    def _finish_kong(self, sort: KongSort, feeder: int | None = None) -> None:
        self._pay(payments.for_a_kong(self.turn, sort, feeder, self.stock_size, self.rules))
        self.kong_feeder = feeder
        self._draw("replacement")

    def _draw(self, way: Way) -> None:
        """Draw for the seat whose turn it is, and replace each bonus tile that comes."""
        seat = self.turn
        self.way, self.asked = way, (seat,)
        if self.passed_wins[seat]:
            self.passed_wins = put(self.passed_wins, seat, 0)
        tile = self._take(seat, "draw")
        while tile in BONUS:
            self._lay_out(seat, (tile,))
            if not self.stock_size:
                self._end({}, self.paid)
                return
            # A first draw is still a first draw. Whatever a kong began is over.
            self.way = "earthly" if way == "earthly" else "bonus_replacement"
            self.kong_feeder, self.second_kong = None, False
            tile = self._take(seat, "replace")
        self.drawn = tile

    def _take(self, seat: int, event: str) -> Tile:
        tile, self.stock = self.stock[0], self.stock[1:]
        self.hands = put(self.hands, seat, self.hands[seat] + tile.packed)
        self.log += JOURNAL.secret(event, seat, (tile,))
        return tile

    def _lay_out(self, seat: int, tiles: tuple[Tile, ...], is_dealt: bool = False) -> None:
        before, wind = self.bonus[seat], seat_wind(seat, self.dealer)
        self.hands = put(self.hands, seat, self.hands[seat] - together(tiles))
        self.bonus = put(self.bonus, seat, tuple(sorted(before + tiles)))
        self.log += JOURNAL.entry("bonus", seat, tiles)
        self._pay(payments.for_bites(seat, wind, before, tiles, is_dealt, self.rules))

    def _pay(self, due: list[Payment]) -> None:
        for each in due:
            self.paid += (each,)
            self.log += JOURNAL.entry("payment", each.payer)

    def _bar(self, seat: int, tile: Tile) -> None:
        barred = TILES.including(self.passed_wins[seat], tile)
        self.passed_wins = put(self.passed_wins, seat, barred)

    def _win(self, winners: list[int]) -> None:
        assert self.way is not None
        scores, horses = {}, self.stock[: self.rules.horses]
        for seat in sorted(winners):
            score = self.finish(seat, len(winners)).score()
            assert score is not None
            scores[seat] = score.with_horses(horses) if horses else score
            self.log += JOURNAL.entry("win", seat, (score.tile,))
        if horses:
            self.log += JOURNAL.entry("horses", None, horses)
        ending = Ending(
            by=self.way,
            source=self.turn if self.offer else self.kong_feeder,
            liabilities=self.liabilities,
            stock_size=self.stock_size,
            is_fresh=self._is_fresh(),
        )
        self._end(scores, (*self.paid, *payments.for_wins(scores, ending, self.rules)))

    def _is_fresh(self) -> bool:
        """Whether no copy of the offer is in the discards, or in a pung or kong (生张)."""
        alike = [each.cards for each in chain(*self.sets) if each.kind != "chow"]
        return not any(self.offer in tiles for tiles in (*self.discards, *alike))

    def _end(self, winners: dict[int, Score], paid: tuple[Payment, ...]) -> None:
        self.asked, self.outcome = (), outcome_of(winners, paid, SEATS)
        self.log += JOURNAL.entry("end")
