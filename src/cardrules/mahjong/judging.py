"""Which moves a hand may make. States, calculators and hints all decide here."""

from collections.abc import Iterable
from functools import cache
from typing import cast

from attrs import define

from cardrules.core.cards import Packed, minus, plus, together
from cardrules.core.claims import NOTHING_OFFERED, not_held, off_the_point
from cardrules.core.refusals import NOT_HELD, Refusal
from cardrules.core.table import ClaimTable
from cardrules.core.values import put
from cardrules.mahjong import messages
from cardrules.mahjong.actions import CHOWS, DISCARDS, KONGS, PASS, PUNGS, WIN, Action
from cardrules.mahjong.cards import SEATS, TILES, Tile, Wind, seat_wind
from cardrules.mahjong.combinations import RUNS, Group, Kind
from cardrules.mahjong.rules import DEFAULT, Rules
from cardrules.mahjong.scoring import Finish
from cardrules.mahjong.systems.reading import Way, Win

RANKS = {"win": 3, "kong": 2, "pung": 2, "chow": 1}
"""Which claim takes an offered tile."""

_discards, _kongs = TILES.picker(DISCARDS), TILES.picker(KONGS)
_ALIKE = {tile: TILES.every([tile]) for tile in TILES.all}
_NEAR = {
    tile: TILES.every([tile, *(other for chow in CHOWS[tile] for other in chow.cards)])
    for tile in TILES.all
}


@define(repr=False, unsafe_hash=True)
class Table(ClaimTable[Action, Tile, Group]):
    """All that bears on whether a move is allowed."""

    rules: Rules = DEFAULT
    round_wind: Wind = "east"
    way: Way | None = None
    """What a win would now be. `None` after a chow or a pung, when there is none."""
    drawn: Tile | None = None
    """The tile just drawn, which is in the hand. For the dealt hand, its last."""
    passed_wins: tuple[Packed, ...] = (0,) * SEATS
    """The tiles that each seat may not win on for now (漏胡)."""

    def judge(self, seat: int, action: Action) -> Refusal | None:
        """Why this move is refused, if it is."""
        kind, tile = action.kind, self.offer
        if tile is not None:
            if kind == "pass":
                return None
            return self._judge_win(seat) if kind == "win" else self._judge_set(seat, action, tile)
        if kind == "discard":
            return (
                None if self.hands[seat] & _ALIKE[action.cards[0]] else NOT_HELD(cards=action.cards)
            )
        if self.way is None:
            return messages.ONLY_DISCARD()
        if kind == "win":
            return self._judge_win(seat)
        return self._judge_own_kong(seat, action) if kind == "kong" else NOTHING_OFFERED()

    def candidates(self, seat: int) -> Iterable[Action]:
        """The win, the sets that the hand has the tiles for, and the discards or the pass."""
        hand, tile = self.hands[seat], self.offer
        moves: tuple[Action, ...]
        if tile is None:
            fours = TILES.fours(hand)
            for each in self.sets[seat]:
                if each.kind == "pung":
                    fours += hand & _ALIKE[each.cards[0]]
            moves = _kongs(fours) + _discards(hand) if fours else _discards(hand)
        else:
            near = hand & (_NEAR if seat == (self.turn + 1) % SEATS else _ALIKE)[tile]
            moves = _answers(near, tile) if near else (PASS,)
            hand = plus(hand, tile)
        return (WIN, *moves) if self.rules._shapes.is_complete(hand) else moves

    def default(self, seat: int) -> Action:
        """Win if that is legal. Else pass, or discard the tile just drawn, or the last one."""
        legal = self.legal(seat)
        return WIN if legal[0] is WIN else DISCARDS[self.drawn] if self.drawn else legal[-1]

    def is_complete(self, seat: int) -> bool:
        """Whether a seat's tiles, with any that is on offer, have a winning shape."""
        hand = self.hands[seat]
        return self.rules._shapes.is_complete(plus(hand, self.offer) if self.offer else hand)

    def finish(self, seat: int, winners: int = 1) -> Finish:
        """A seat's hand with the tile that it would win on."""
        tile, hand = self.offer or self.drawn, self.hands[seat]
        assert tile is not None
        assert self.way is not None
        win = Win(self.way, seat_wind(seat, self.dealer), self.round_wind, winners)
        return Finish(
            self.rules, hand if self.offer else minus(hand, tile), self.sets[seat], tile, win
        )

    def _judge_win(self, seat: int) -> Refusal | None:
        if not self.is_complete(seat):
            hand = plus(self.hands[seat], self.offer) if self.offer else self.hands[seat]
            return messages.NO_SEVEN_PAIRS() if TILES.pairs(hand) == 7 else messages.NOT_A_WIN()
        if self.offer and TILES.count(self.passed_wins[seat], self.offer):
            return messages.PASSED_WIN(card=self.offer)
        if (fan := self.finish(seat).falls_short()) is not None:
            return messages.TOO_FEW_POINTS(fan=fan, minimum=self.rules.minimum_fan)
        return None

    def _judge_own_kong(self, seat: int, kong: Action) -> Refusal | None:
        needed = 1 if pung_of(kong.cards[0]) in self.sets[seat] else 4
        refusal = not_held(TILES, self.hands[seat], kong.cards * needed)
        return refusal or (None if self.stock else messages.NO_REPLACEMENT())

    def _judge_set(self, seat: int, claim: Action, tile: Tile) -> Refusal | None:
        if self.way == "robbed_kong":
            return messages.ONLY_ROB(card=tile)
        if claim.kind == "chow" and not self.rules.chows:
            return messages.NO_CHOWS()
        hand = plus(self.hands[seat], tile)
        if refusal := off_the_point(tile, claim) or not_held(TILES, hand, _tiles_of(claim)):
            return refusal
        if claim.kind == "chow" and seat != (self.turn + 1) % SEATS:
            return messages.NOT_NEXT_SEAT()
        if claim.kind == "chow" and claim.cards not in RUNS:
            return messages.NOT_A_GROUP(cards=claim.cards)
        return None if self.stock else messages.LAST_DISCARD()


def pung_of(tile: Tile) -> Group:
    """The open pung that `tile` could be added to."""
    return Group("pung", (tile,) * 3, is_open=True)


def laying(
    hand: Packed, sets: tuple[Group, ...], move: Action, offer: Tile | None
) -> tuple[Packed, tuple[Group, ...]]:
    """The concealed tiles and the sets that a legal chow, pung or kong leaves."""
    tiles, pung = _tiles_of(move), pung_of(move.cards[0])
    if offer is None and pung in sets:  # An added kong takes the place of its pung.
        return minus(hand, tiles[0]), put(sets, sets.index(pung), Group("kong", tiles, True))
    made = Group(cast(Kind, move.kind), tiles, is_open=offer is not None)
    return (plus(hand, offer) if offer else hand) - together(tiles), (*sets, made)


def _tiles_of(claim: Action) -> tuple[Tile, ...]:
    return claim.cards * {"chow": 1, "pung": 3, "kong": 4}[claim.kind]


@cache  # A tile and its four neighbours can be held in only so many ways.
def _answers(near: Packed, tile: Tile) -> tuple[Action, ...]:
    claims: list[Action] = [KONGS[tile], PUNGS[tile], *CHOWS[tile]]
    held = [claim for claim in claims if not TILES.missing(plus(near, tile), _tiles_of(claim))]
    return (*held, PASS)
