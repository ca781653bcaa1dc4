"""Which moves a seat may make. States, questions about cards and hints all decide here."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from cardrules.core.cards import Packed, together
from cardrules.core.claims import check_answers_offer, check_held
from cardrules.core.refusals import NOT_HELD, NOTHING_OFFERED, Refusal
from cardrules.core.values import put
from cardrules.mahjong.actions import CHOWS, DISCARDS, KONGS, PASS, PUNGS, WIN, Action
from cardrules.mahjong.cards import BONUS, PLAYABLE, SEATS, TILES, Tile
from cardrules.mahjong.combinations import RUNS, Group, Kind
from cardrules.mahjong.messages import house_rules, refusals
from cardrules.mahjong.options import Rules
from cardrules.mahjong.scoring import Finish
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, ON_A_DISCARD, Way

if TYPE_CHECKING:
    from cardrules.mahjong.position import Position

RANKS = {"win": 3, "kong": 2, "pung": 2, "chow": 1}
"""Which claim takes an offered tile."""

_SETS: dict[str, tuple[Kind, int]] = {"chow": ("chow", 1), "pung": ("pung", 3), "kong": ("kong", 4)}
"""For each verb, the set that it makes, and how many copies of its tiles that takes."""
_ONLY_PASS = (PASS,)
_FEWEST_FLOWERS_TO_WIN = 7
_discards, _kongs = (
    TILES.picker({tile: moves[tile] for tile in PLAYABLE}) for moves in (DISCARDS, KONGS)
)
_ALIKE = {tile: TILES.every([tile]) for tile in TILES.all}
_NEAR = {
    tile: TILES.every([tile, *(other for chow in CHOWS[tile] for other in chow.cards)])
    for tile in TILES.all
}


def judge(position: Position, seat: int, action: Action) -> Refusal | None:
    """Why an asked seat may not make this move, or `None` if it may."""
    kind, tile = action.kind, position.offer
    if tile is not None:
        if kind == "pass":
            return None
        if kind == "win":
            return check_win(position, seat)
        return _check_claim(position, seat, action, tile)
    if kind == "discard":
        hand, tile = position.hands[seat], action.cards[0]
        if discardable(hand, position.banned) & tile.packed:
            return None
        return house_rules.SWAP_BAN(card=tile) if hand & _ALIKE[tile] else NOT_HELD(cards=(tile,))
    if position.way is None:
        return refusals.ONLY_DISCARD()
    if kind == "win":
        return check_win(position, seat)
    return _check_own_kong(position, seat, action) if kind == "kong" else NOTHING_OFFERED()


def legal(position: Position, seat: int) -> tuple[Action, ...]:
    """The win, the sets, and then the discards or the pass.

    It finds the moves that the hand has the tiles for, and keeps those that `judge` allows.
    """
    hand, tile = position.hands[seat], position.offer
    if tile is not None:
        near = hand & (_NEAR if seat == (position.turn + 1) % SEATS else _ALIKE)[tile]
        moves = _answers(near, tile) if near else _ONLY_PASS
        if position.shapes.is_complete(hand + tile.packed):
            moves = (WIN, *moves)
        # An asked seat always has a legal move, so a lone one needs no judging.
        return moves if len(moves) == 1 else _allowed(position, seat, moves)
    fours = TILES.fours(hand)
    for each in position.sets[seat]:
        if each.kind == "pung":
            fours += hand & _ALIKE[each.cards[0]]
    moves = _kongs(fours) if fours else ()
    if position.shapes.is_complete(hand) or len(position.bonus[seat]) >= _FEWEST_FLOWERS_TO_WIN:
        moves = (WIN, *moves)
    discards = _discards(discardable(hand, position.banned))
    return _allowed(position, seat, moves) + discards if moves else discards


def default(position: Position, seat: int) -> Action:
    """Win if that is legal. Else pass, or discard the tile just drawn, or the last one."""
    moves = legal(position, seat)
    if moves[0].kind == "win":
        return WIN
    return DISCARDS[position.drawn] if position.drawn else moves[-1]


def discardable(hand: Packed, banned: Packed) -> Packed:
    """One of each kind that may be discarded: it is held, and not banned."""
    return TILES.held(hand) & ~banned


def check_win(position: Position, seat: int) -> Refusal | None:
    """Why a seat may not win on the tile in play, or `None` if it may."""
    rules, tile, way = position.rules, position.offer, position.way
    if way is not None and (refusal := check_way(way, tile, position.shapes.wild, rules)):
        return refusal
    finish = position.finish(seat)
    score = finish.score()
    if score is None:
        return no_winning_shape(finish)
    if tile and position.passed_wins[seat] & _ALIKE[tile]:
        return (refusals.PASSED_WIN if rules.bars == "wins" else house_rules.LET_GO_WIN)(card=tile)
    return check_minimum(score.fan, rules)


def no_winning_shape(finish: Finish) -> Refusal:
    """The refusal of such a hand. Its `shanten` is 0 where changing one tile would make a win."""
    tiles = finish.hand + finish.tile.packed
    reason = house_rules.NO_SEVEN_PAIRS if TILES.pairs(tiles) == 7 else refusals.NOT_A_WIN
    return reason(shanten=finish.shapes.shanten(tiles, finish.sets))


def is_a_way_to_win(way: Way, rules: Rules) -> bool:
    """Whether the table allows it. Where only a self-draw wins, a kong can still be robbed."""
    return rules.win_on_discard or way not in ON_A_DISCARD


def check_way(way: Way, tile: Tile | None, wild: Tile | None, rules: Rules) -> Refusal | None:
    """Why no hand at all can win on this tile in this way, if none can."""
    if not is_a_way_to_win(way, rules):
        return house_rules.SELF_DRAW_ONLY()
    if way in FROM_ANOTHER_SEAT and tile is wild:
        return house_rules.WILD_DISCARDED(card=tile)
    return None


def check_minimum(fan: int, rules: Rules) -> Refusal | None:
    """The refusal of a hand that lacks the minimum. Its `fan` are those it has as a lone winner."""
    if fan >= rules.minimum_fan:
        return None
    in_tai = rules.system.unit.en == "tai"
    reason = house_rules.TOO_FEW_TAI if in_tai else house_rules.TOO_FEW_POINTS
    return reason(fan=fan, minimum=rules.minimum_fan)


def _check_own_kong(position: Position, seat: int, kong: Action) -> Refusal | None:
    (tile,) = kong.cards
    needed = 1 if pung_of(tile) in position.sets[seat] else 4
    if refusal := check_held(TILES, position.hands[seat], kong.cards * needed):
        return refusal
    if tile is position.shapes.wild:
        return house_rules.WILD_IN_A_SET(card=tile)
    return None if position.stock_size else refusals.NO_REPLACEMENT()


def _check_claim(position: Position, seat: int, claim: Action, tile: Tile) -> Refusal | None:
    rules, wild, hand = position.rules, position.shapes.wild, position.hands[seat] + tile.packed
    if position.way == "robbed_kong":
        return refusals.ONLY_ROB(card=tile)
    if claim.kind == "chow" and not rules.chows:
        return house_rules.NO_CHOWS()
    if refusal := check_answers_offer(tile, claim) or check_held(TILES, hand, _tiles_of(claim)):
        return refusal
    if wild in claim.cards:
        return (house_rules.WILD_DISCARDED if tile is wild else house_rules.WILD_IN_A_SET)(
            card=wild
        )
    if claim.kind == "chow" and seat != (position.turn + 1) % SEATS:
        return refusals.NOT_NEXT_SEAT()
    if claim.kind == "chow" and claim.cards not in RUNS:
        return refusals.NOT_A_GROUP(cards=claim.cards)
    if not position.stock_size:
        return refusals.LAST_DISCARD()
    if claim.kind == "pung" and rules.bars != "wins" and position.passed_wins[seat] & _ALIKE[tile]:
        return house_rules.PASSED_TILE(card=tile)
    banned = swap_ban(claim, tile, rules)
    if banned and not discardable(hand - together(_tiles_of(claim)), banned):
        return house_rules.NO_DISCARD_LEFT()
    return None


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


def make_set(
    hand: Packed, sets: tuple[Group, ...], move: Action, offer: Tile | None
) -> tuple[Packed, tuple[Group, ...]]:
    """The concealed tiles and the sets that a legal chow, pung or kong leaves."""
    tiles = _tiles_of(move)
    if offer is None and (pung := pung_of(tiles[0])) in sets:  # An added kong replaces its pung.
        return hand - tiles[0].packed, put(sets, sets.index(pung), Group("kong", tiles, True))
    made = Group(_SETS[move.kind][0], tiles, is_open=offer is not None)
    return hand + (offer.packed if offer else 0) - together(tiles), (*sets, made)


def _tiles_of(move: Action) -> tuple[Tile, ...]:
    return move.cards * _SETS[move.kind][1]


def _allowed(position: Position, seat: int, moves: tuple[Action, ...]) -> tuple[Action, ...]:
    return tuple([move for move in moves if judge(position, seat, move) is None])


@cache  # A tile and its four neighbours can be held in only so many ways.
def _answers(near: Packed, tile: Tile) -> tuple[Action, ...]:
    """The claims of `tile` that the tiles near it could make, and then the pass."""
    claims: list[Action] = [KONGS[tile], PUNGS[tile], *CHOWS[tile]]
    held = [claim for claim in claims if not TILES.missing(near + tile.packed, _tiles_of(claim))]
    return (*held, PASS)
