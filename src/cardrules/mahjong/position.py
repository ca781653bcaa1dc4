"""How a deal of mahjong moves on.

There are two sorts of decision. In a *turn*, one seat discards, declares a kong or wins. A discard
or an added kong opens an *offer* to the other three. An offer ends in a win, in a set and its
maker's turn, or in a draw and the drawer's turn.
"""

from typing import Any

from attrs import frozen

from cardrules.core.cards import Packed, together
from cardrules.core.claims import best_claims, others
from cardrules.core.events import Log
from cardrules.core.outcomes import Outcome, outcome_of
from cardrules.core.refusals import Refusal
from cardrules.core.splitting import packed
from cardrules.core.values import evolve, put
from cardrules.mahjong import payments
from cardrules.mahjong.actions import PASS, WIN, Action
from cardrules.mahjong.cards import SEATS, Tile, Wind, seat_wind
from cardrules.mahjong.combinations import Group, group
from cardrules.mahjong.judging import (
    Offer,
    Turn,
    declarable,
    discards_from,
    in_shape,
    judge_discard,
    pung_of,
    tiles_of,
)
from cardrules.mahjong.messages import JOURNAL
from cardrules.mahjong.payments import Liability
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.scoring import FROM_ANOTHER_SEAT, Finish, Score, Way
from cardrules.mahjong.search import is_complete

_RANKS = {"win": 3, "kong": 2, "pung": 2, "chow": 1}
_ONLY_PASS = (PASS,)


@frozen(slots=False, repr=False, kw_only=True)
class Position:
    """The whole table at one decision, hidden tiles and all."""

    rules: Rules
    dealer: int
    round_wind: Wind
    hands: tuple[Packed, ...]
    stock: tuple[Tile, ...]
    log: Log
    asked: tuple[int, ...]
    turn: int
    """The seat that is to discard, or whose tile is on offer."""
    tile: Tile
    """The tile on offer, or the one just drawn. For the dealt hand, its last."""
    way: Way | None
    """What a win on that tile would be. `None` after a chow or a pung, when there is none."""
    sets: tuple[tuple[Group, ...], ...] = ((),) * SEATS
    discards: tuple[tuple[Tile, ...], ...] = ((),) * SEATS
    """Those that nobody claimed."""
    kong_feeder: int | None = None
    """Who discarded into the kong that the tile just drawn replaces."""
    claimants: tuple[int, ...] = ()
    """The seats that have the tiles to claim the last tile offered. The rest can only pass."""
    passed_wins: tuple[Packed, ...] = (0,) * SEATS
    """The tiles that each seat may not win on for now (漏胡)."""
    liabilities: tuple[Liability, ...] = ()
    outcome: Outcome[Score] | None = None

    @property
    def is_offer(self) -> bool:
        """Whether `tile` has left its seat's hand, for the others to claim."""
        return self.way in FROM_ANOTHER_SEAT

    def legal(self, seat: int) -> tuple[Action, ...]:
        """Every action that `judge` allows."""
        if seat != self.turn:
            if seat not in self.claimants:
                return _ONLY_PASS
        elif not declarable(self.hands[seat], self.sets[seat], self.rules):
            return discards_from(self.hands[seat])
        return self._choice(seat).legal()

    def judge(self, seat: int, action: Action) -> Refusal | None:
        """Why the seat may not do this, if it may not."""
        # Nearly every move is a pass or a discard, and neither needs the whole picture.
        if seat != self.turn:
            if action.kind == "pass":
                return None
        elif action.kind == "discard":
            return judge_discard(self.hands[seat], action)
        return self._choice(seat).judge(action)

    def default(self, seat: int) -> Action:
        """What the seat does when its time runs out."""
        return self._choice(seat).default()

    def advance(self, answers: tuple[Action, ...]) -> "Position":
        """The position after these legal answers."""
        if self.is_offer:
            return self._close_offer(answers)
        (action,) = answers
        if action.kind == "win":
            return self._win([self.turn])
        (tile,) = action.cards
        if action.kind == "discard":
            is_first = self.way == "heavenly"
            return self._offer(tile, "humanly" if is_first else "discard", "discard")
        if pung_of(tile) in self.sets[self.turn]:
            return self._offer(tile, "robbed_kong", "offer_kong")
        return self._concealed_kong(tile)

    def _choice(self, seat: int) -> Turn | Offer:
        stock_empty = not self.stock
        if seat == self.turn:
            return Turn(self.hands[seat], self.way and self._finish(seat), stock_empty)
        is_next = seat == (self.turn + 1) % SEATS
        return Offer(self._finish(seat), is_next, stock_empty, self.passed_wins[seat])

    def _finish(self, seat: int) -> Finish:
        assert self.way is not None
        hand = self.hands[seat] - self.tile._unit if seat == self.turn else self.hands[seat]
        wind = seat_wind(seat, self.dealer)
        return Finish(self.rules, hand, self.sets[seat], self.tile, self.way, wind, self.round_wind)

    def _offer(self, tile: Tile, way: Way, event: str) -> "Position":
        seat, hands, rules = self.turn, self.hands, self.rules
        asked, following = others(seat, SEATS), (seat + 1) % SEATS
        able = [each for each in asked if in_shape(hands[each], tile, each == following, rules)]
        return evolve(
            self,
            hands=put(hands, seat, hands[seat] - tile._unit),
            log=self.log + JOURNAL.entry(event, seat, (tile,)),
            asked=asked,
            claimants=tuple(able),
            tile=tile,
            way=way,
        )

    def _close_offer(self, answers: tuple[Action, ...]) -> "Position":
        position = self
        if self.claimants:
            claims = best_claims(self.asked, answers, _RANKS, self.turn)
            if claims and claims[0][1].kind == "win":
                winners = [seat for seat, _ in claims]
                return self._win(winners if self.rules.winners == "all" else winners[:1])
            position = self._bar_passed_wins()
            if claims:
                return position._claim(*claims[0])
        return position._added_kong() if self.way == "robbed_kong" else position._unclaimed()

    def _bar_passed_wins(self) -> "Position":
        position, seven_pairs = self, self.rules.seven_pairs is not None
        for seat in self.claimants:
            tiles = self.hands[seat] + self.tile._unit
            if is_complete(tiles, seven_pairs) and self.judge(seat, WIN) is None:
                barred = self.passed_wins[seat] + self.tile._unit
                position = evolve(position, passed_wins=put(position.passed_wins, seat, barred))
        return position

    def _unclaimed(self) -> "Position":
        seat, following = self.turn, (self.turn + 1) % SEATS
        discards = put(self.discards, seat, (*self.discards[seat], self.tile))
        entry = JOURNAL.entry("unclaimed", seat, (self.tile,))
        if not self.stock:
            return self._end(entry, outcome_of(SEATS, {}, ()), discards=discards, way=None)
        way: Way = "self_draw" if self.discards[following] or any(self.sets) else "earthly"
        way = "last_tile" if len(self.stock) == 1 else way
        return self._draw(following, way, entry, discards=discards)

    def _claim(self, seat: int, claim: Action) -> "Position":
        made = group(tiles_of(claim), is_open=True)
        assert made is not None
        sets = (*self.sets[seat], made)
        position = evolve(
            self,
            hands=put(self.hands, seat, self.hands[seat] + self.tile._unit - packed([made])),
            sets=put(self.sets, seat, sets),
            log=self.log + JOURNAL.entry(claim.kind, seat, made.cards),
            liabilities=payments.after_feeding(self.liabilities, self.turn, seat, sets),
            passed_wins=put(self.passed_wins, seat, 0),
            asked=(seat,),
            turn=seat,
            way=None,
        )
        if claim.kind == "kong":
            return position._draw(seat, "replacement", feeder=self.turn)
        return position

    def _concealed_kong(self, tile: Tile) -> "Position":
        seat, kong = self.turn, Group("kong", (tile,) * 4)
        return evolve(
            self,
            hands=put(self.hands, seat, self.hands[seat] - packed([kong])),
            sets=put(self.sets, seat, (*self.sets[seat], kong)),
            log=self.log + JOURNAL.secret("concealed_kong", seat, kong.cards),
        )._draw(seat, "replacement")

    def _added_kong(self) -> "Position":
        seat, kong = self.turn, Group("kong", (self.tile,) * 4, is_open=True)
        sets = self.sets[seat]
        return evolve(
            self,
            sets=put(self.sets, seat, put(sets, sets.index(pung_of(self.tile)), kong)),
            log=self.log + JOURNAL.entry("added_kong", seat, kong.cards),
        )._draw(seat, "replacement")

    def _draw(
        self, seat: int, way: Way, after: Log = b"", feeder: int | None = None, **changes: Any
    ) -> "Position":
        """`after` and `changes` are what led to the draw. Taking them here spares a copy."""
        tile, barred = self.stock[0], self.passed_wins
        return evolve(
            self,
            hands=put(self.hands, seat, self.hands[seat] + tile._unit),
            stock=self.stock[1:],
            log=self.log + after + JOURNAL.secret("draw", seat, (tile,)),
            passed_wins=put(barred, seat, 0) if barred[seat] else barred,
            asked=(seat,),
            turn=seat,
            tile=tile,
            way=way,
            kong_feeder=feeder,
            **changes,
        )

    def _win(self, winners: list[int]) -> "Position":
        assert self.way is not None
        scores = {seat: self._finish(seat).score(len(winners)) for seat in sorted(winners)}
        fans = {seat: score.fan for seat, score in scores.items()}
        source = self.turn if self.is_offer else self.kong_feeder
        paid = payments.settle(fans, self.way, source, self.liabilities, self.rules)
        wins = b"".join(JOURNAL.entry("win", seat, (self.tile,)) for seat in scores)
        return self._end(wins, outcome_of(SEATS, scores, paid))

    def _end(self, last: Log, outcome: Outcome[Score], **changes: Any) -> "Position":
        log = self.log + last + JOURNAL.entry("end")
        return evolve(self, asked=(), log=log, outcome=outcome, **changes)


def opening(
    rules: Rules, hands: list[list[Tile]], stock: list[Tile], dealer: int, round_wind: Wind
) -> Position:
    """The dealer's first turn."""
    return Position(
        rules=rules,
        dealer=dealer,
        round_wind=round_wind,
        hands=tuple(map(together, hands)),
        stock=tuple(stock),
        log=JOURNAL.dealing(hands),
        asked=(dealer,),
        turn=dealer,
        tile=hands[dealer][-1],
        way="heavenly",
    )
