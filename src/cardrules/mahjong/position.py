"""How a deal of mahjong moves on.

There are two sorts of decision. In a *turn*, one seat discards, declares a kong or wins. A discard
or an added kong opens an *offer* to the other three. An offer ends in a win, in a set and its
maker's turn, or in a draw and the drawer's turn.
"""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from attrs import define

from cardrules.core.cards import minus, plus, together
from cardrules.core.claims import best_claims, others
from cardrules.core.outcomes import Payment
from cardrules.core.values import put
from cardrules.mahjong import payments
from cardrules.mahjong.actions import KONGS, PUNGS, Action
from cardrules.mahjong.cards import BONUS, SEATS, TILES, Tile, seat_wind, tile_after
from cardrules.mahjong.judging import RANKS, Table, laying, pung_of, swap_ban
from cardrules.mahjong.messages import JOURNAL
from cardrules.mahjong.rules import KongSort
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import Ending, Fed, Liability

_BONUS = TILES.every(BONUS)


@define(repr=False, unsafe_hash=True)
class Position(Table):
    """The whole table at one decision, hidden tiles and all."""

    journal = JOURNAL

    kong_feeder: int | None = None
    """Who discarded into the kong that the tile just drawn replaces."""
    liabilities: tuple[Liability, ...] = ()
    paid: tuple[Payment, ...] = ()
    """The payments during play, so far."""
    turned: Tile | None = None
    """The tile that was turned to choose the wild."""

    def census(self) -> Iterable[Tile]:
        """Every tile of the deal, counted where it now lies."""
        return chain(Table.census(self), *self.bonus, [self.turned] if self.turned else [])

    def play(self, answers: tuple[Action, ...], before: Table) -> None:
        """Carry out a turn, or the answers to an offer."""
        action = answers[0]
        if self.offer is not None:
            self._close_offer(self.offer, answers, before)
        elif action.kind == "discard":
            self._discard(action.cards[0])
        elif action.kind == "win":
            self._win([self.turn])
        else:
            self._declare_kong(action)

    def setting(self) -> dict[str, Any]:
        """What the next deal needs to know: who dealt, the round, and who moved last."""
        return {"dealer": self.dealer, "round_wind": self.round_wind, "source": self.turn}

    def way_of_a_discard(self) -> Way:
        """What a win on the discard of this turn would be."""
        return "discard" if self.turn != self.dealer or self.has_begun() else "humanly"

    def way_of_a_draw(self, left: int) -> Way:
        """What a win on this turn's ordinary draw would be, with this many tiles left after it."""
        return "last_tile" if not left else "self_draw" if self.has_begun() else "earthly"

    def has_begun(self) -> bool:
        """Whether this seat has discarded before, or any set has spoilt the opening wins."""
        return bool(self.discards[self.turn]) or any(self.sets)

    def lay_out_the_deal(self) -> None:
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
        self.shapes = self.rules._shapes_with(tile_after(self.turned))
        self.tell("turn_wild", None, (self.turned,))

    def _discard(self, tile: Tile) -> None:
        self.banned, self.second_kong = 0, False
        if self.rules.bars != "wins":
            self._bar(self.turn, tile)
        self._offer(tile, self.way_of_a_discard(), "discard")

    def _declare_kong(self, kong: Action) -> None:
        (tile,), self.second_kong = kong.cards, self.way == "replacement"
        if pung_of(tile) in self.sets[self.turn]:
            self._offer(tile, "robbed_kong", "offer_kong")
        else:
            self._lay(self.turn, kong)
            self.log += JOURNAL.secret("concealed_kong", self.turn, kong.cards * 4)
            self._finish_kong("concealed")

    def _offer(self, tile: Tile, way: Way, event: str) -> None:
        seat = self.turn
        self.hands = put(self.hands, seat, minus(self.hands[seat], tile))
        self.offer, self.way, self.asked = tile, way, others(seat, SEATS)
        self.drawn = self.kong_feeder = None
        self.tell(event, seat, (tile,))

    def _close_offer(self, tile: Tile, answers: tuple[Action, ...], before: Table) -> None:
        claims = best_claims(self.asked, answers, RANKS, self.turn)
        if claims and claims[0][1].kind == "win":
            winners = [seat for seat, _ in claims]
            self._win(winners if self.rules.winners == "all" else winners[:1])
            return
        for seat in self.asked:
            legal = before.legal(seat)
            if legal[0].kind == "win" or (self.rules.bars != "wins" and PUNGS[tile] in legal):
                self._bar(seat, tile)
        if claims:
            self._claim(*claims[0], tile)
        elif self.way == "robbed_kong":
            self._add_to_kong(tile)
        else:
            self.leave_unclaimed(tile)
            self._next_turn()

    def _next_turn(self) -> None:
        if left := self.stock_size:
            self.turn = (self.turn + 1) % SEATS
            self._draw(self.way_of_a_draw(left - 1))
        else:
            self.end_with({}, self.paid)

    def _claim(self, seat: int, claim: Action, tile: Tile) -> None:
        feeder, rules = self.turn, self.rules
        self._lay(seat, claim)
        self.tell(claim.kind, seat, self.sets[seat][-1].cards)
        fed = Fed(self.sets[seat], self.win_of(seat), feeder, self.liabilities)
        for reason in rules._system.fed(fed, rules._terms):
            self.liabilities += (Liability(seat, feeder, reason),)
        self.turn, self.asked, self.way = seat, (seat,), None
        self.passed_wins = put(self.passed_wins, seat, 0)
        self.banned = swap_ban(claim, tile, rules)
        if claim.kind == "kong":
            self._finish_kong("claimed", feeder)

    def _add_to_kong(self, tile: Tile) -> None:
        seat, self.offer = self.turn, None
        self.hands = put(self.hands, seat, plus(self.hands[seat], tile))
        self._lay(seat, KONGS[tile])
        self.tell("added_kong", seat, (tile,) * 4)
        self._finish_kong("added")

    def _lay(self, seat: int, move: Action) -> None:
        hand, sets = laying(self.hands[seat], self.sets[seat], move, self.offer)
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
                self.end_with({}, self.paid)
                return
            # A first draw is still a first draw. Whatever a kong began is over.
            self.way = "earthly" if way == "earthly" else "bonus_replacement"
            self.kong_feeder, self.second_kong = None, False
            tile = self._take(seat, "replace")
        self.drawn = tile

    def _take(self, seat: int, event: str) -> Tile:
        tile, self.stock = self.stock[0], self.stock[1:]
        self.hands = put(self.hands, seat, plus(self.hands[seat], tile))
        self.log += JOURNAL.secret(event, seat, (tile,))
        return tile

    def _lay_out(self, seat: int, tiles: tuple[Tile, ...], is_dealt: bool = False) -> None:
        before, wind = self.bonus[seat], seat_wind(seat, self.dealer)
        self.hands = put(self.hands, seat, self.hands[seat] - together(tiles))
        self.bonus = put(self.bonus, seat, tuple(sorted(before + tiles)))
        self.tell("bonus", seat, tiles)
        self._pay(payments.for_bites(seat, wind, before, tiles, is_dealt, self.rules))

    def _pay(self, due: list[Payment]) -> None:
        for each in due:
            self.paid += (each,)
            self.tell("payment", each.payer)

    def _bar(self, seat: int, tile: Tile) -> None:
        self.passed_wins = put(
            self.passed_wins, seat, TILES.including(self.passed_wins[seat], tile)
        )

    def _win(self, winners: list[int]) -> None:
        assert self.way is not None
        scores, horses = {}, self.stock[: self.rules.horses]
        for seat in sorted(winners):
            score = self.finish(seat, len(winners)).score()
            assert score is not None
            scores[seat] = score._with_horses(horses) if horses else score
            self.tell("win", seat, (score.tile,))
        if horses:
            self.tell("horses", None, horses)
        ending = Ending(
            by=self.way,
            source=self.turn if self.offer else self.kong_feeder,
            liabilities=self.liabilities,
            stock_size=self.stock_size,
            is_fresh=self._is_fresh(),
        )
        self.end_with(scores, (*self.paid, *payments.for_wins(scores, ending, self.rules)))

    def _is_fresh(self) -> bool:
        """Whether no copy of the offer is in the discards, or in a pung or kong (生张)."""
        alike = [each.cards for each in chain(*self.sets) if each.kind != "chow"]
        return not any(self.offer in tiles for tiles in (*self.discards, *alike))
