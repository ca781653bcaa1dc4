"""What a table, a hand and a score of mahjong show."""

from collections.abc import Iterable

from attrs import evolve

from cardrules.core.language import Phrase
from cardrules.core.layout import BACK, Area, Face, Layout, Row
from cardrules.core.outcomes import totals
from cardrules.mahjong.cards import SEATS, TILES, Tile
from cardrules.mahjong.combinations import Group, Hand
from cardrules.mahjong.faces import BLANK, face
from cardrules.mahjong.messages.results import WIND_NAMES
from cardrules.mahjong.options import DEFAULT
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.view import View
from cardrules.pictures import words
from cardrules.pictures.drawer import CardDrawer, mark, mark_first

_ROUND = Phrase("{wind} round", "{wind}风圈")
_WALL = Phrase("{count} in the wall", "牌墙剩{count}张")
_SETS = Phrase("Sets", "副露")
_ADDED = Phrase("Added to a kong", "加杠")
_PASSED_WINS = Phrase("Can't win on", "漏胡")
_PASSED_TILES = Phrase("Can't win on or pung", "过水")
_BANNED = Phrase("Can't discard", "不能打")
_BONUS = Phrase("Bonus tiles", "花牌")
_WILD = Phrase("Wild: {wild}", "鬼牌：{wild}")
_TURNED = Phrase("Turned: {turned}", "翻出：{turned}")
_STOOD_FOR = Phrase("Wilds stand for", "鬼牌当作")
_HORSES = Phrase("Horses: {hits} hit", "买马：中{hits}匹")
_SO_FAR = Phrase("{gain} so far", "已结{gain}")

DRAWER = CardDrawer(DEFAULT.system.title, TILES, face, BLANK)


def table_layout(view: View) -> Layout:
    """The table as one seat sees it."""
    return evolve(DRAWER.table(view, _centre(view), _seat), title=view.rules.system.title)


def hand_layout(hand: Hand) -> Layout:
    """A hand by itself."""
    concealed = Row("hand", words.HAND, [map(face, hand.cards)])
    return DRAWER.alone([concealed, _sets(hand.sets), _tiles(_BONUS, hand.bonus)])


def score_layout(score: Score) -> Layout:
    """A winning hand, and its fan."""
    return evolve(DRAWER.alone(_won(score), score), title=score.finish.rules.system.title)


def _centre(view: View) -> Area:
    wind = WIND_NAMES[view.round_wind]
    notes = [_ROUND.fill({"wind": wind}), _WALL.fill({"count": view.stock_size})]
    notes += [_WILD.fill({"wild": view.wild})] if view.wild else []
    notes += [_TURNED.fill({"turned": view.turned})] if view.turned else []
    return DRAWER.offer(view, _ADDED if view.robbing else words.DISCARDED, notes)


def _seat(view: View, seat: int) -> Area:
    notes = [WIND_NAMES[view.winds[seat]], *[words.DEALER] * (seat == view.dealer)]
    score = view.outcome.hands[seat] if view.outcome else None
    if view.outcome is None and (gain := totals(view.payments, SEATS)[seat]):
        notes.append(_SO_FAR.fill({"gain": f"{gain:+}"}))
    laid = [_sets(view.sets[seat]), _tiles(_BONUS, view.bonus[seat])]
    rows = _won(score) if score else [_hand(view, seat), *laid]
    passed = _PASSED_WINS if view.rules.bars == "wins" else _PASSED_TILES
    return DRAWER.seat_with_claims(
        view, seat, notes, rows, {passed: view.passed_wins, _BANNED: view.banned}
    )


def _hand(view: View, seat: int) -> Row:
    """The wilds stand apart at the left, and the tile just drawn at the right."""
    if seat != view.seat:
        return Row("hand", words.HAND, [[BACK] * view.hand_sizes[seat]])
    tiles, drawn = list(view.hand), []
    if view.drawn is not None:
        tiles.remove(view.drawn)
        drawn = [mark(_face_at(view, view.drawn))]
    wilds = [_face_at(view, tile) for tile in tiles if tile is view.wild]
    return Row(
        "hand", words.HAND, [wilds, [face(tile) for tile in tiles if tile is not view.wild], drawn]
    )


def _face_at(view: View, tile: Tile) -> Face:
    return evolve(face(tile), is_wild=True) if tile is view.wild else face(tile)


def _won(score: Score) -> list[Row]:
    """The hand as it was read. The winning tile is marked in the first set that has it."""
    declared = [each for each in score.sets if each.is_open or each.kind == "kong"]
    concealed = [each.cards for each in score.sets if each not in declared]
    groups = [map(face, tiles) for tiles in (*concealed, score.rest)]
    is_hidden = score.wilds and not any(score.tile in tiles for tiles in concealed)
    won_on = score.wilds[0] if is_hidden else score.tile  # A wild is drawn as what it stands for.
    last = None if score.by == "heavenly" else face(won_on)
    horses = [mark(face(tile), tile in score.hits) for tile in score.horses]
    return [
        Row("hand", words.HAND, mark_first(groups, last)),
        _sets(declared),
        _tiles(_BONUS, score.bonus),
        _tiles(_STOOD_FOR, score.wilds),
        Row("sets", _HORSES.fill({"hits": len(score.hits)}), [horses]),
    ]


def _tiles(label: Phrase, tiles: Iterable[Tile]) -> Row:
    return Row("sets", label, [map(face, tiles)])


def _sets(sets: Iterable[Group]) -> Row:
    return Row("sets", _SETS, map(_laid, sets))


def _laid(group: Group) -> list[Face]:
    """A concealed kong lies with its ends face down, or all four if it is another seat's."""
    faces = [face(tile) for tile in group.cards] or [BACK] * 4
    return faces if group.is_open else [BACK, *faces[1:3], BACK]
