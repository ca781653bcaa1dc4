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
from cardrules.mahjong.cards import BONUS, PLAYABLE, SEATS, TILES, Tile, Wind, seat_wind
from cardrules.mahjong.combinations import RUNS, Group, Kind
from cardrules.mahjong.rules import DEFAULT, Rules
from cardrules.mahjong.scoring import Finish
from cardrules.mahjong.shapes import Shapes
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, ON_A_DISCARD, Way, Win

RANKS = {"win": 3, "kong": 2, "pung": 2, "chow": 1}
"""Which claim takes an offered tile."""

_ONLY_PASS = (PASS,)
_FLOWERS_TO_TRY = 7
_discards, _kongs = (
    TILES.picker({tile: moves[tile] for tile in PLAYABLE}) for moves in (DISCARDS, KONGS)
)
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
    """The tiles that each seat may not win on for now (漏胡) or, under some `bars`, pung."""
    shapes: Shapes = DEFAULT._shapes
    bonus: tuple[tuple[Tile, ...], ...] = ((),) * SEATS
    """The flowers and animals that each seat has laid out, sorted."""
    banned: Packed = 0
    """What the seat whose turn it is may not discard."""
    second_kong: bool = False
    """Whether the kong in hand was declared straight after another's replacement."""

    @property
    def stock_size(self) -> int:
        """How many tiles are left to draw. The dead wall is not, and a snapshot's may be short."""
        return max(len(self.stock) - self.rules.dead_wall, 0)

    def judge(self, seat: int, action: Action) -> Refusal | None:
        """Why this move is refused, if it is."""
        kind, tile = action.kind, self.offer
        if tile is not None:
            if kind == "pass":
                return None
            return self._judge_win(seat) if kind == "win" else self._judge_set(seat, action, tile)
        if kind == "discard":
            alike = _ALIKE[action.cards[0]]
            if not self.hands[seat] & alike:
                return NOT_HELD(cards=action.cards)
            return messages.SWAP_BAN(card=action.cards[0]) if self.banned & alike else None
        if self.way is None:
            return messages.ONLY_DISCARD()
        if kind == "win":
            return self._judge_win(seat)
        return self._judge_own_kong(seat, action) if kind == "kong" else NOTHING_OFFERED()

    def candidates(self, seat: int) -> Iterable[Action]:
        """The win, the sets that the hand has the tiles for, and the discards or the pass."""
        hand, tile = self.hands[seat], self.offer
        if tile is not None:
            near = hand & (_NEAR if seat == (self.turn + 1) % SEATS else _ALIKE)[tile]
            answers = _answers(near, tile) if near else _ONLY_PASS
            return (WIN, *answers) if self.shapes.is_complete(plus(hand, tile)) else answers
        fours = TILES.fours(hand)
        for each in self.sets[seat]:
            if each.kind == "pung":
                fours += hand & _ALIKE[each.cards[0]]
        moves = _kongs(fours) + _discards(hand) if fours else _discards(hand)
        may_win = self.shapes.is_complete(hand) or len(self.bonus[seat]) >= _FLOWERS_TO_TRY
        return (WIN, *moves) if may_win else moves

    def default(self, seat: int) -> Action:
        """Win if that is legal. Else pass, or discard the tile just drawn, or the last one."""
        legal = self.legal(seat)
        if legal[0].kind == "win":
            return WIN
        return DISCARDS[self.drawn] if self.drawn else legal[-1]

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
        hand = self.hands[seat] if self.offer else minus(self.hands[seat], tile)
        return Finish(
            self.rules, hand, self.sets[seat], tile, self.win_of(seat, winners), self.shapes
        )

    def _judge_win(self, seat: int) -> Refusal | None:
        rules, tile = self.rules, self.offer
        if self.way is not None and (refusal := rules_out(self.way, tile, self.shapes.wild, rules)):
            return refusal
        score = self.finish(seat).score()
        if score is None:
            hand = plus(self.hands[seat], tile) if tile else self.hands[seat]
            return messages.NO_SEVEN_PAIRS() if TILES.pairs(hand) == 7 else messages.NOT_A_WIN()
        if tile and self.passed_wins[seat] & _ALIKE[tile]:
            return (messages.PASSED_WIN if rules.bars == "wins" else messages.LET_GO_WIN)(card=tile)
        return falls_short(score.fan, rules)

    def _judge_own_kong(self, seat: int, kong: Action) -> Refusal | None:
        (tile,) = kong.cards
        needed = 1 if pung_of(tile) in self.sets[seat] else 4
        if refusal := not_held(TILES, self.hands[seat], kong.cards * needed):
            return refusal
        if tile is self.shapes.wild:
            return messages.WILD_IN_A_SET(card=tile)
        return None if self.stock_size else messages.NO_REPLACEMENT()

    def _judge_set(self, seat: int, claim: Action, tile: Tile) -> Refusal | None:
        rules, wild = self.rules, self.shapes.wild
        if self.way == "robbed_kong":
            return messages.ONLY_ROB(card=tile)
        if claim.kind == "chow" and not rules.chows:
            return messages.NO_CHOWS()
        hand = plus(self.hands[seat], tile)
        if refusal := off_the_point(tile, claim) or not_held(TILES, hand, _tiles_of(claim)):
            return refusal
        if wild in claim.cards:
            return (messages.WILD_DISCARDED if tile is wild else messages.WILD_IN_A_SET)(card=wild)
        if claim.kind == "chow" and seat != (self.turn + 1) % SEATS:
            return messages.NOT_NEXT_SEAT()
        if claim.kind == "chow" and claim.cards not in RUNS:
            return messages.NOT_A_GROUP(cards=claim.cards)
        if not self.stock_size:
            return messages.LAST_DISCARD()
        if claim.kind == "pung" and rules.bars != "wins" and self.passed_wins[seat] & _ALIKE[tile]:
            return messages.PASSED_TILE(card=tile)
        if banned := swap_ban(claim, tile, rules):
            left = TILES.unpack(hand - together(_tiles_of(claim)))
            if all(banned & _ALIKE[each] for each in left):
                return messages.NO_DISCARD_LEFT()
        return None


def is_a_way_to_win(way: Way, rules: Rules) -> bool:
    """Whether the table allows it. Where only a self-draw wins, a kong can still be robbed."""
    return rules.win_on_discard or way not in ON_A_DISCARD


def rules_out(way: Way, tile: Tile | None, wild: Tile | None, rules: Rules) -> Refusal | None:
    """Why no hand at all can win on this tile in this way, if none can."""
    if not is_a_way_to_win(way, rules):
        return messages.SELF_DRAW_ONLY()
    if way in FROM_ANOTHER_SEAT and tile is wild:
        return messages.WILD_DISCARDED(card=tile)
    return None


def falls_short(fan: int, rules: Rules) -> Refusal | None:
    """The refusal of a hand that lacks the minimum. Its `fan` are those it has as a lone winner."""
    if fan >= rules.minimum_fan:
        return None
    in_tai = rules._system.unit.en == "tai"
    reason = messages.TOO_FEW_TAI if in_tai else messages.TOO_FEW_POINTS
    return reason(fan=fan, minimum=rules.minimum_fan)


def swap_ban(claim: Action, tile: Tile, rules: Rules) -> Packed:
    """What may not be discarded just after this claim (食换): any tile that makes the same set."""
    if not rules.swap_ban or claim.kind == "kong":
        return 0
    own = set(claim.cards) - {tile}
    runs = [run for run in RUNS if own and own.issubset(run)]
    return together({tile, *(each for run in runs for each in run)} - own)


def rank(action: Action) -> int | None:
    """How high a move ranks as the answer to an offer, if it can be one. The pass is lowest."""
    if (action.kind == "chow" and action.cards not in RUNS) or BONUS.intersection(action.cards):
        return None
    return 0 if action.kind == "pass" else RANKS.get(action.kind)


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
