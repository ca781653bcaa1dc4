"""What a table, a hand and a score of Big Two show."""

from cardrules.bigtwo.cards import CARDS, Hand
from cardrules.bigtwo.faces import BLANK, face
from cardrules.bigtwo.messages.results import TITLE
from cardrules.bigtwo.scoring import Score
from cardrules.bigtwo.view import View
from cardrules.core.language import Phrase, say
from cardrules.core.layout import BACK, Area, Layout, Row
from cardrules.pictures import words
from cardrules.pictures.drawer import CardDrawer, mark, seat_area

_PLAYED = Phrase("Played", "已出")
_PASSED = Phrase("Passed", "过")
_SPARE = Phrase("Took the spare {card}", "得到余牌{card}")
_LEAD = Phrase("New trick: lead anything", "新的一轮，任意出牌")
_OPENING = Phrase("The first play must include {card}", "第一手牌必须带上{card}")

DRAWER = CardDrawer(TITLE, CARDS, face, BLANK)


def table_layout(view: View) -> Layout:
    """The table as one seat sees it."""
    return DRAWER.table(view, _centre(view), _seat)


def hand_layout(hand: Hand) -> Layout:
    """A hand by itself."""
    return DRAWER.alone([Row("hand", words.HAND, [map(face, hand.cards)])])


def score_layout(score: Score) -> Layout:
    """The cards left, and their points."""
    return DRAWER.alone([Row("hand", words.HAND, [map(face, score.cards)])], score)


def _centre(view: View) -> Area:
    if view.table is not None:
        label = Phrase.of(lambda lang: _capitalised(say(view.table, lang)))
        return Area(rows=[Row("offer", label, [map(face, view.table.cards)], view.table_seat)])
    if view.must_include is not None:
        return Area(notes=(_OPENING.fill({"card": say(view.must_include, "en")}),))
    return Area(notes=(_LEAD,) if any(view.played) else ())


def _seat(view: View, seat: int) -> Area:
    score = view.outcome.hands[seat] if view.outcome else None
    if score is not None:
        hand = [face(card) for card in score.cards]
    elif seat == view.seat:
        hand = [mark(face(card), card is view.must_include) for card in view.hand]
    else:
        hand = [BACK] * view.hand_sizes[seat]
    notes = [words.IN_HAND.fill({"count": view.hand_sizes[seat]})]
    if view.spare and seat == view.spare_seat:
        notes.append(_SPARE.fill({"card": face(view.spare).symbol}))
    if seat in view.passed:
        notes.append(_PASSED)
    rows = [
        Row("hand", words.HAND, [hand]),
        Row("discards", _PLAYED, [map(face, view.played[seat])]),
    ]
    return seat_area(view, seat, notes, rows)


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
