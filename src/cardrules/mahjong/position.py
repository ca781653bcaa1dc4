"""How a deal of mahjong moves on.

There are two sorts of decision. In a *turn*, one seat discards, declares a kong or wins. A discard
or an added kong opens an *offer* to the other three. An offer ends in a win, in a set and its
maker's turn, or in a draw and the drawer's turn.
"""

from attrs import define

from cardrules.core.cards import minus, plus
from cardrules.core.claims import best_claims, others
from cardrules.core.values import put
from cardrules.mahjong import payments
from cardrules.mahjong.actions import KONGS, WIN, Action
from cardrules.mahjong.cards import SEATS, TILES, Tile
from cardrules.mahjong.judging import RANKS, Table, laying, pung_of
from cardrules.mahjong.messages import JOURNAL
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import Liability


@define(repr=False, unsafe_hash=True)
class Position(Table):
    """The whole table at one decision, hidden tiles and all."""

    journal = JOURNAL

    kong_feeder: int | None = None
    """Who discarded into the kong that the tile just drawn replaces."""
    liabilities: tuple[Liability, ...] = ()

    def play(self, answers: tuple[Action, ...], before: Table) -> None:
        """Carry out a turn, or the answers to an offer."""
        action = answers[0]
        if self.offer is not None:
            self._close_offer(self.offer, answers, before)
        elif action.kind == "discard":
            self._offer(action.cards[0], self.way_of_a_discard(), "discard")
        elif action.kind == "win":
            self._win([self.turn])
        elif pung_of(action.cards[0]) in self.sets[self.turn]:
            self._offer(action.cards[0], "robbed_kong", "offer_kong")
        else:
            self._lay(self.turn, action)
            self.log += JOURNAL.secret("concealed_kong", self.turn, action.cards * 4)
            self._draw("replacement")

    def way_of_a_discard(self) -> Way:
        """What a win on the discard of this turn would be."""
        return "discard" if self.turn != self.dealer or self._has_begun() else "humanly"

    def way_of_a_draw(self, left: int) -> Way:
        """What a win on this turn's ordinary draw would be, with this many tiles left after it."""
        return "last_tile" if not left else "self_draw" if self._has_begun() else "earthly"

    def _has_begun(self) -> bool:
        """Whether this seat has discarded before, or any set has spoilt the opening wins."""
        return bool(self.discards[self.turn]) or any(self.sets)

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
            if before.legal(seat)[0] is WIN:
                barred = TILES.including(self.passed_wins[seat], tile)
                self.passed_wins = put(self.passed_wins, seat, barred)
        if claims:
            self._claim(*claims[0])
        elif self.way == "robbed_kong":
            self._add_to_kong(tile)
        else:
            self.leave_unclaimed(tile)
            self._next_turn()

    def _next_turn(self) -> None:
        if self.stock:
            self.turn = (self.turn + 1) % SEATS
            self._draw(self.way_of_a_draw(len(self.stock) - 1))
        else:
            self.end_with({})

    def _claim(self, seat: int, claim: Action) -> None:
        feeder = self.turn
        self._lay(seat, claim)
        self.tell(claim.kind, seat, self.sets[seat][-1].cards)
        reasons = self.rules._system.fed(self.liabilities, feeder, self.sets[seat])
        self.liabilities += tuple(Liability(seat, feeder, reason) for reason in reasons)
        self.turn, self.asked, self.way = seat, (seat,), None
        self._lift_bars()
        if claim.kind == "kong":
            self._draw("replacement")
            self.kong_feeder = feeder

    def _add_to_kong(self, tile: Tile) -> None:
        seat, self.offer = self.turn, None
        self.hands = put(self.hands, seat, plus(self.hands[seat], tile))
        self._lay(seat, KONGS[tile])
        self.tell("added_kong", seat, (tile,) * 4)
        self._draw("replacement")

    def _lay(self, seat: int, move: Action) -> None:
        hand, sets = laying(self.hands[seat], self.sets[seat], move, self.offer)
        self.hands, self.sets = put(self.hands, seat, hand), put(self.sets, seat, sets)
        self.offer = self.kong_feeder = None

    def _draw(self, way: Way) -> None:
        seat, tile = self.turn, self.stock[0]
        self.hands = put(self.hands, seat, plus(self.hands[seat], tile))
        self.stock, self.drawn, self.way, self.asked = self.stock[1:], tile, way, (seat,)
        self.log += JOURNAL.secret("draw", seat, (tile,))
        self._lift_bars()

    def _lift_bars(self) -> None:
        if self.passed_wins[self.turn]:
            self.passed_wins = put(self.passed_wins, self.turn, 0)

    def _win(self, winners: list[int]) -> None:
        assert self.way is not None
        scores = {}
        for seat in sorted(winners):
            scores[seat] = score = self.finish(seat, len(winners)).score()
            assert score is not None
            self.tell("win", seat, (score.tile,))
        fans = {seat: score.fan for seat, score in scores.items() if score}
        source = self.turn if self.offer else self.kong_feeder
        self.end_with(scores, payments.settle(fans, self.way, source, self.liabilities, self.rules))
