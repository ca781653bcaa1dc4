"""What a table, a hand and a score of mahjong show."""

from collections.abc import Iterable

from cardrules.core.language import Phrase
from cardrules.core.layout import BACK, Area, Face, Layout, Row
from cardrules.mahjong.cards import TILES
from cardrules.mahjong.combinations import Group, Hand
from cardrules.mahjong.faces import BLANK, face
from cardrules.mahjong.messages import TITLE, WIND_NAMES
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.view import View
from cardrules.pictures import words
from cardrules.pictures.easel import Easel, mark, mark_first

_ROUND = Phrase("{wind} round", "{wind}风圈")
_WALL = Phrase("{count} in the wall", "牌墙剩{count}张")
_SETS = Phrase("Sets", "副露")
_ADDED = Phrase("Added to a kong", "加杠")
_PASSED_WINS = Phrase("Can't win on", "漏胡")

EASEL = Easel(TITLE, TILES, face, BLANK)


def layout(shown: View | Hand | Score) -> Layout:
    """The table as one seat sees it, a hand by itself, or a winning hand and its fan."""
    if isinstance(shown, View):
        return EASEL.table(shown, _centre(shown), _seat)
    if isinstance(shown, Hand):
        return EASEL.alone([Row("hand", words.HAND, [map(face, shown.cards)]), _sets(shown.sets)])
    return EASEL.alone(_won(shown), shown)


def _centre(view: View) -> Area:
    wind = WIND_NAMES[view.round_wind]
    notes = [_ROUND.fill({"wind": wind}), _WALL.fill({"count": view.stock_size})]
    return EASEL.offer(view, _ADDED if view.robbing else words.DISCARDED, notes)


def _seat(view: View, seat: int) -> Area:
    notes = [WIND_NAMES[view.winds[seat]], *[words.DEALER] * (seat == view.dealer)]
    score = view.outcome.hands[seat] if view.outcome else None
    rows = _won(score) if score else [_hand(view, seat), _sets(view.sets[seat])]
    return EASEL.claimant(view, seat, notes, rows, {_PASSED_WINS: view.passed_wins})


def _hand(view: View, seat: int) -> Row:
    """The tile just drawn stands apart, at the right."""
    if seat != view.seat:
        return Row("hand", words.HAND, [[BACK] * view.hand_sizes[seat]])
    tiles = list(view.hand)
    if view.drawn is None:
        return Row("hand", words.HAND, [map(face, tiles)])
    tiles.remove(view.drawn)
    return Row("hand", words.HAND, [map(face, tiles), [mark(face(view.drawn))]])


def _won(score: Score) -> list[Row]:
    """The hand as it was read. The winning tile is marked in the first set that has it."""
    declared = [each for each in score.sets if each.is_open or each.kind == "kong"]
    concealed = [each.cards for each in score.sets if each not in declared]
    groups = [map(face, tiles) for tiles in concealed]
    last = None if score.by == "heavenly" else face(score.tile)
    return [Row("hand", words.HAND, mark_first(groups, last)), _sets(declared)]


def _sets(sets: Iterable[Group]) -> Row:
    return Row("sets", _SETS, map(_laid, sets))


def _laid(group: Group) -> list[Face]:
    """A concealed kong lies with its ends face down, or all four if it is another seat's."""
    faces = [face(tile) for tile in group.cards] or [BACK] * 4
    return faces if group.is_open else [BACK, *faces[1:3], BACK]
