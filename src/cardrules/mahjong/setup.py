"""Setting a table of mahjong: the deal, and who deals next."""

from collections.abc import Sequence

from cardrules.core.cards import together
from cardrules.core.dealing import Cards, deal_cards, hand_sizes
from cardrules.core.options import choose
from cardrules.core.referee import Opening
from cardrules.core.shuffling import Seed
from cardrules.mahjong.cards import HAND_SIZE, SEATS, TILES, WINDS, Wind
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
        way="heavenly",
        log=JOURNAL.dealing(dealt.hands),
    )
    if rules.wild == "turned":
        position.turn_the_wild()
    else:
        position.shapes = rules._shapes
    position.lay_out_the_deal()
    position.drawn = TILES.unpack(position.hands[dealer])[-1]
    return Opening(position, dealt)


def next_dealer(rules: Rules, dealer: int, winners: tuple[int, ...], source: int | None) -> int:
    """Who deals next. `source` is the seat that gave up the winning tile."""
    if rules.next_dealer == "winner":
        if len(winners) > 1 and source is not None:
            return source
        return winners[0] if winners else dealer
    stays = dealer in winners or (not winners and rules.next_dealer == "win_or_draw")
    return dealer if stays else (dealer + 1) % SEATS


def has_rounds(rules: Rules) -> bool:
    """Where the winner deals, the deal doesn't go round, and the round wind never changes."""
    return rules.next_dealer != "winner"


def ends_round(rules: Rules, dealer: int, winners: tuple[int, ...]) -> bool:
    """A round ends as the deal passes from the last seat to seat 0."""
    is_last = has_rounds(rules) and dealer == SEATS - 1
    return is_last and next_dealer(rules, dealer, winners, None) == 0
