"""What a table, a hand and a score of Erqishi show."""

from collections.abc import Iterable

from cardrules.core.language import Phrase
from cardrules.core.layout import BACK, Area, Layout, Row
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.combinations import Group, Hand, locked, loose
from cardrules.erqishi.faces import BLANK, face
from cardrules.erqishi.messages import TITLE
from cardrules.erqishi.scoring import Score
from cardrules.erqishi.view import View
from cardrules.pictures import words
from cardrules.pictures.easel import Easel, mark_first

_STOCK = Phrase("{count} in the stock", "底牌剩{count}张")
_SETS = Phrase("Laid down", "吃碰开")
_FLIPPED = Phrase("Flipped", "翻出")
_BANNED = Phrase("Can't discard", "不能打")
_PASSED_EATS = Phrase("Can't eat", "不能吃")
_PASSED_PUNGS = Phrase("Can't pung", "不能碰")

EASEL = Easel(TITLE, CARDS, face, BLANK)


def layout(shown: View | Hand | Score) -> Layout:
    """The table as one seat sees it, a hand by itself, or a winning hand and its hu."""
    if isinstance(shown, View):
        return EASEL.table(shown, _centre(shown), _seat)
    if isinstance(shown, Hand):
        return EASEL.alone([_hand(shown.cards), _sets(shown.sets)])
    return EASEL.alone(_won(shown), shown)


def _centre(view: View) -> Area:
    notes = [_STOCK.fill({"count": view.stock_size})]
    return EASEL.offer(view, _FLIPPED if view.flipped else words.DISCARDED, notes)


def _seat(view: View, seat: int) -> Area:
    notes = [words.DEALER] * (seat == view.dealer)
    score = view.outcome.hands[seat] if view.outcome else None
    if score is not None:
        rows = _won(score)
    else:
        notes.append(words.IN_HAND.fill({"count": view.hand_sizes[seat]}))
        backs = Row("hand", words.HAND, [[BACK] * view.hand_sizes[seat]])
        rows = [_hand(view.hand) if seat == view.seat else backs, _sets(view.sets[seat])]
    bars = {_BANNED: view.banned, _PASSED_EATS: view.passed_eats, _PASSED_PUNGS: view.passed_pungs}
    return EASEL.claimant(view, seat, notes, rows, bars)


def _hand(cards: Iterable[Card]) -> Row:
    """Each kan and gun stands apart, and then come the loose cards, small before big."""
    hand = CARDS.pack(cards)
    free = CARDS.unpack(loose(hand))
    sizes = [[card for card in free if card.suit == size] for size in "sb"]
    groups = [*(each.cards for each in locked(hand)), *sizes]
    return Row("hand", words.HAND, [map(face, group) for group in groups])


def _won(score: Score) -> list[Row]:
    """The hand as it was read, with the winning card marked in a group that it completes."""
    groups = [item.group for item in score.groups]
    # In the hand, a pung or an open can only have come from that card, and a kan or a gun can't.
    order = {"pung": -1, "open": -1, "kan": 1, "gun": 1}
    held = sorted((each for each in groups if not each.is_open), key=lambda g: order.get(g.kind, 0))
    last = None if score.card is None else face(score.card)
    hand = Row("hand", words.HAND, mark_first([map(face, each.cards) for each in held], last))
    return [hand, _sets(each for each in groups if each.is_open)]


def _sets(sets: Iterable[Group]) -> Row:
    return Row("sets", _SETS, [map(face, each.cards) for each in sets])
