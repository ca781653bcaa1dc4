"""Reading and checking the arguments of a question about Erqishi. Nothing here is a rule."""

from cardrules.core.hands import read_last_card
from cardrules.core.rulebook import Cards
from cardrules.erqishi.cards import CARDS, HAND_SIZE
from cardrules.erqishi.combinations import Hand, parse, waiting
from cardrules.erqishi.messages import errors
from cardrules.erqishi.options import Rules
from cardrules.erqishi.scoring import Finish, may_be_piao


def read_finish(hand: Cards, card: Cards | None, piao: bool, rules: Rules) -> Finish:
    """A hand and the card that comes to it. With no card, it is the dealer's dealt hand."""
    read = _dealers_hand(hand) if card is None else waiting(hand)
    last = None if card is None else read_last_card(CARDS, card, read.packed, read.sets)
    if piao and not may_be_piao(read.packed, read.sets, rules):
        raise errors.NOT_PIAO()
    return Finish(rules, read.packed, read.sets, last, piao)


def _dealers_hand(hand: Cards) -> Hand:
    read = parse(hand)
    if read.sets:
        raise errors.SETS_IN_A_DEALT_HAND()
    if read.size != HAND_SIZE + 1:
        raise errors.NOT_THE_DEALERS_COUNT(size=read.size, due=HAND_SIZE + 1)
    return read
