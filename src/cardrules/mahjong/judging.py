"""Which moves a hand may make. States and calculators both decide here."""

from functools import cache
from typing import NamedTuple

from cardrules.core.cards import Packed
from cardrules.core.claims import NOTHING_OFFERED, not_held, off_the_point
from cardrules.core.refusals import NOT_HELD, Refusal
from cardrules.mahjong import messages
from cardrules.mahjong.actions import CHOWS, DISCARDS, KONGS, PASS, PUNGS, WIN, Action
from cardrules.mahjong.cards import DECK, Tile
from cardrules.mahjong.combinations import RUNS, Group
from cardrules.mahjong.rules import Rules
from cardrules.mahjong.scoring import Finish
from cardrules.mahjong.search import is_complete

discards_from = DECK.picker(DISCARDS)
"""Gives a discard for each kind of tile in a hand."""
_kongs = DECK.picker(KONGS)
_ALIKE = [DECK.mask([tile]) for tile in DECK.kinds]
_NEAR = [
    DECK.mask({other for chow in CHOWS[tile.index] for other in chow.cards} - {tile})
    for tile in DECK.kinds
]


def in_shape(hand: Packed, tile: Tile, next_seat: bool, rules: Rules) -> tuple[Action, ...]:
    """The claims that a hand has the tiles for, before any other rule. Mostly there is none."""
    near = hand & _ALIKE[tile.index]
    if next_seat:
        near |= DECK.held(hand & _NEAR[tile.index])
    sets = _sets_in_shape(near, tile) if near else ()
    return (WIN, *sets) if is_complete(hand + tile._unit, rules.seven_pairs is not None) else sets


@cache  # A tile's copies and its four neighbours can be held in only 64 ways.
def _sets_in_shape(near: Packed, tile: Tile) -> tuple[Action, ...]:
    claims: list[Action] = [KONGS[tile.index], PUNGS[tile.index], *CHOWS[tile.index]]
    tiles = near + tile._unit
    return tuple([claim for claim in claims if not DECK.missing(tiles, tiles_of(claim))])


def declarable(hand: Packed, sets: tuple[Group, ...], rules: Rules) -> tuple[Action, ...]:
    """The win and the kongs that a hand has the tiles for in its turn. Mostly there is none."""
    fours = DECK.fours(hand)
    for each in sets:
        if each.kind == "pung" and DECK.count(hand, each.cards[0]):
            fours += each.cards[0]._unit
    kongs = _kongs(fours) if fours else ()
    return (WIN, *kongs) if is_complete(hand, rules.seven_pairs is not None) else kongs


def judge_discard(hand: Packed, discard: Action) -> Refusal | None:
    """In its turn, a seat may discard any tile that it holds."""
    return None if hand & _ALIKE[discard.cards[0].index] else NOT_HELD(cards=discard.cards)


def pung_of(tile: Tile) -> Group:
    """The open pung that `tile` could be added to."""
    return Group("pung", (tile,) * 3, is_open=True)


def _judge_win(finish: Finish, is_barred: bool) -> Refusal | None:
    if not finish.is_complete():
        return messages.NOT_A_WIN()
    if is_barred:
        return messages.PASSED_WIN(card=finish.tile)
    minimum = finish.rules.minimum_fan
    if minimum and (fan := finish.score().fan) < minimum:
        return messages.TOO_FEW_POINTS(fan=fan, minimum=minimum)
    return None


class Turn(NamedTuple):
    """A seat that is to discard."""

    hand: Packed
    finish: Finish | None
    """The hand with the tile just drawn. `None` after a chow or a pung."""
    stock_empty: bool

    def judge(self, action: Action) -> Refusal | None:
        """Why this move is refused, if it is. A discard is for `judge_discard`."""
        if self.finish is None:
            return messages.ONLY_DISCARD()
        if action.kind == "win":
            return _judge_win(self.finish, is_barred=False)
        if action.kind != "kong":
            return NOTHING_OFFERED()
        needed = 1 if pung_of(action.cards[0]) in self.finish.sets else 4
        refusal = not_held(DECK, self.hand, action.cards * needed)
        return refusal or (messages.NO_REPLACEMENT() if self.stock_empty else None)

    def legal(self) -> tuple[Action, ...]:
        """The win, the kongs and the discards that are allowed."""
        moves = declarable(self.hand, self.finish.sets, self.finish.rules) if self.finish else ()
        return (*[move for move in moves if self.judge(move) is None], *discards_from(self.hand))

    def default(self) -> Action:
        """Win if that is legal. Else discard the tile just drawn, or the last one."""
        if self.finish is None:
            return self.legal()[-1]
        return WIN if self.judge(WIN) is None else DISCARDS[self.finish.tile.index]


class Offer(NamedTuple):
    """A seat that is offered another's tile."""

    finish: Finish
    """The hand with the offered tile."""
    next_seat: bool
    stock_empty: bool
    passed_wins: Packed

    def judge(self, action: Action) -> Refusal | None:
        """Why this answer is refused, if it is. A pass never is, and needs no judging."""
        tile = self.finish.tile
        if action.kind == "win":
            return _judge_win(self.finish, bool(DECK.count(self.passed_wins, tile)))
        if self.finish.by == "robbed_kong":
            return messages.ONLY_ROB(card=tile)
        if action.kind == "chow" and not self.finish.rules.chows:
            return messages.NO_CHOWS()
        return off_the_point(tile, action) or self._judge_set(action)

    def legal(self) -> tuple[Action, ...]:
        """The claims that are allowed, from the highest, and then the pass."""
        claims = in_shape(self.finish.hand, self.finish.tile, self.next_seat, self.finish.rules)
        return (*[claim for claim in claims if self.judge(claim) is None], PASS)

    def default(self) -> Action:
        """Win if that is legal, and else pass."""
        return WIN if self.judge(WIN) is None else PASS

    def _judge_set(self, action: Action) -> Refusal | None:
        with_offer = self.finish.hand + self.finish.tile._unit
        if refusal := not_held(DECK, with_offer, tiles_of(action)):
            return refusal
        if action.kind == "chow" and not self.next_seat:
            return messages.NOT_NEXT_SEAT()
        if action.kind == "chow" and action.cards not in RUNS:
            return messages.NOT_A_GROUP(cards=action.cards)
        return messages.LAST_DISCARD() if self.stock_empty else None


def tiles_of(claim: Action) -> tuple[Tile, ...]:
    """The whole set that a chow, a pung or a kong makes."""
    return claim.cards * {"chow": 1, "pung": 3, "kong": 4}[claim.kind]
