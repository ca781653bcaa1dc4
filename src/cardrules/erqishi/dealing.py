"""Setting a table of Erqishi: the deal, and who deals next."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules.core.cards import together
from cardrules.core.dealing import NextDeals, deal_cards, hand_sizes
from cardrules.core.rulebook import Cards
from cardrules.core.shuffling import Seed
from cardrules.core.state import Opening
from cardrules.erqishi.cards import DECK, HAND_SIZE, SEATS
from cardrules.erqishi.messages.results import JOURNAL
from cardrules.erqishi.options import Rules
from cardrules.erqishi.position import Position
from cardrules.erqishi.scoring import has_no_hu


class Setting(NamedTuple):
    """What one deal carries over to the next."""

    dealer: int


def deal(
    rules: Rules,
    seed: Seed | None,
    hands: Sequence[Cards] | None,
    stock: Cards | None,
    setting: Setting,
) -> Opening[Position]:
    """The dealer's first turn, or the first flip if the dealer has no discard due."""
    dealer = setting.dealer
    sizes = hand_sizes(dealer, SEATS, HAND_SIZE)
    dealt = deal_cards(DECK, sizes, seed, hands, stock, dealer=dealer)
    held = tuple(map(together, dealt.hands))
    position = Position(
        rules=rules,
        hands=held,
        stock=dealt.stock,
        dealer=dealer,
        turn=dealer,
        piao=tuple([has_no_hu(hand, rules) for hand in held]),
        log=JOURNAL.dealing(dealt.hands),
    )
    position.take_turn(dealer)
    return Opening(position, dealt)


def next_setting(rules: Rules, setting: Setting, winners: tuple[int, ...]) -> Setting:
    """The winner deals next. After a draw the dealer stays."""
    return Setting(winners[0]) if winners else setting


def next_deals(rules: Rules, setting: Setting, scores: tuple[int, ...]) -> NextDeals:
    """What can follow a deal of which only the scores are known."""
    # Only the one winner is paid, and the stakes are never 0.
    winners = tuple(seat for seat, score in enumerate(scores) if score > 0)
    return [(next_setting(rules, setting, winners)._asdict(), False)] if len(winners) <= 1 else []
