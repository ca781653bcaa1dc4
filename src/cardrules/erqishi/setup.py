"""Setting a table of Erqishi: the deal, and who deals next."""

from collections.abc import Sequence

from cardrules.core.cards import together
from cardrules.core.dealing import Cards, deal_cards, hand_sizes
from cardrules.core.referee import Opening
from cardrules.core.shuffling import Seed
from cardrules.erqishi.cards import DECK, HAND_SIZE, SEATS
from cardrules.erqishi.messages import JOURNAL
from cardrules.erqishi.position import Position
from cardrules.erqishi.rules import Rules
from cardrules.erqishi.scoring import has_no_hu


def deal(
    rules: Rules,
    seed: Seed | None,
    hands: Sequence[Cards] | None,
    stock: Cards | None,
    dealer: int = 0,
) -> Opening[Position]:
    """The dealer's first turn, or the first flip if the dealer has no discard due."""
    sizes = hand_sizes(dealer, SEATS, HAND_SIZE)
    dealt = deal_cards(DECK, sizes, seed, hands, stock, dealer=dealer)
    held = tuple(map(together, dealt.hands))
    position = Position(
        rules=rules,
        hands=held,
        sets=((),) * SEATS,
        discards=((),) * SEATS,
        stock=dealt.stock,
        dealer=dealer,
        turn=dealer,
        piao=tuple([has_no_hu(hand, rules) for hand in held]),
        log=JOURNAL.dealing(dealt.hands),
    )
    position.take_turn(dealer)
    return Opening(position, dealt)


def next_dealer(dealer: int, winners: tuple[int, ...]) -> int:
    """The winner deals next. After a draw the dealer stays."""
    return winners[0] if winners else dealer
