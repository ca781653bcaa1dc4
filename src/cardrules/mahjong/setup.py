"""Setting a table of mahjong: the deal, and who deals next."""

from collections.abc import Sequence

from cardrules.core.cards import together
from cardrules.core.dealing import Cards, deal_cards, hand_sizes
from cardrules.core.options import choose
from cardrules.core.referee import Opening
from cardrules.core.shuffling import Seed
from cardrules.mahjong.cards import HAND_SIZE, SEATS, WINDS, Wind
from cardrules.mahjong.messages import JOURNAL
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import Rules


def deal(
    rules: Rules,
    seed: Seed | None,
    hands: Sequence[Cards] | None,
    stock: Cards | None,
    dealer: int = 0,
    round_wind: Wind = "east",
) -> Opening[Position]:
    """The dealer's first turn."""
    wind, sizes = choose("round_wind", round_wind, WINDS), hand_sizes(dealer, SEATS, HAND_SIZE)
    dealt = deal_cards(rules._deck, sizes, seed, hands, stock, dealer=dealer, round_wind=wind)
    position = Position(
        rules=rules,
        hands=tuple(map(together, dealt.hands)),
        sets=((),) * SEATS,
        discards=((),) * SEATS,
        stock=dealt.stock,
        dealer=dealer,
        round_wind=wind,
        turn=dealer,
        asked=(dealer,),
        drawn=dealt.hands[dealer][-1],
        way="heavenly",
        log=JOURNAL.dealing(dealt.hands),
    )
    return Opening(position, dealt)


def next_dealer(dealer: int, winners: tuple[int, ...]) -> int:
    """The dealer stays after a drawn deal, or when among the winners."""
    return (dealer + 1) % SEATS if winners and dealer not in winners else dealer


def ends_round(dealer: int, winners: tuple[int, ...]) -> bool:
    """A round ends as the deal passes from the last seat to seat 0."""
    return dealer == SEATS - 1 and next_dealer(dealer, winners) == 0
