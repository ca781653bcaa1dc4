"""What a table, a hand and a score of Erqishi show."""

from collections.abc import Iterable

from cardrules.core.language import Phrase
from cardrules.core.layout import BACK, Area, Layout, Row
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.combinations import Group, Hand, locked, loose
from cardrules.erqishi.faces import BLANK, face
from cardrules.erqishi.messages.results import TITLE
from cardrules.erqishi.scoring import Score
from cardrules.erqishi.view import View
from cardrules.pictures import words
from cardrules.pictures.drawer import CardDrawer, mark_first

_STOCK = Phrase("{count} in the stock", "底牌剩{count}张")
_SETS = Phrase("Laid down", "吃碰开")
_FLIPPED = Phrase("Flipped", "翻出")
_BANNED = Phrase("Can't discard", "不能打")
_PASSED_EATS = Phrase("Can't eat", "不能吃")
_PASSED_PUNGS = Phrase("Can't pung", "不能碰")

DRAWER = CardDrawer(TITLE, CARDS, face, BLANK)


def table_layout(view: View) -> Layout:
    """The table as one seat sees it."""
    return DRAWER.table(view, _centre(view), _seat)


def hand_layout(hand: Hand) -> Layout:
    """A hand by itself."""
    return DRAWER.alone([_hand(hand.cards), _sets(hand.sets)])


def score_layout(score: Score) -> Layout:
    """A winning hand, and its hu."""
    return DRAWER.alone(_won(score), score)


def _centre(view: View) -> Area:
    notes = [_STOCK.fill({"count": view.stock_size})]
    return DRAWER.offer(view, _FLIPPED if view.flipped else words.DISCARDED, notes)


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
    return DRAWER.seat_with_claims(view, seat, notes, rows, bars)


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
