"""Setting a table of mahjong: the deal, and who deals next."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cardrules.core.cards import together
from cardrules.core.checks import choose
from cardrules.core.dealing import NextDeals, deal_cards, hand_sizes
from cardrules.core.rulebook import Cards
from cardrules.core.shuffling import Seed
from cardrules.core.state import Opening
from cardrules.mahjong.cards import HAND_SIZE, SEATS, TILES, WINDS, Wind
from cardrules.mahjong.messages.results import JOURNAL
from cardrules.mahjong.options import Rules
from cardrules.mahjong.position import Position


class Setting(NamedTuple):
    """What one deal carries over to the next."""

    dealer: int
    round_wind: Wind


def deal(
    rules: Rules,
    seed: Seed | None,
    hands: Sequence[Cards] | None,
    stock: Cards | None,
    setting: Setting,
) -> Opening[Position]:
    """The dealer's first turn."""
    dealer, wind = setting.dealer, choose("round_wind", setting.round_wind, WINDS)
    sizes = hand_sizes(dealer, SEATS, HAND_SIZE)
    dealt = deal_cards(rules.deck, sizes, seed, hands, stock, dealer=dealer, round_wind=wind)
    position = Position(
        rules=rules,
        hands=tuple(map(together, dealt.hands)),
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
        position.shapes = rules.shapes
    position.replace_dealt_bonus_tiles()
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


def next_setting(
    rules: Rules, setting: Setting, winners: tuple[int, ...], source: int | None
) -> Setting:
    """The next dealer and round. The wind moves on as a round ends, and after North comes East."""
    rounds = WINDS.index(setting.round_wind) + ends_round(rules, setting.dealer, winners)
    return Setting(next_dealer(rules, setting.dealer, winners, source), WINDS[rounds % len(WINDS)])


def next_deals(rules: Rules, setting: Setting, scores: tuple[int, ...]) -> NextDeals:
    """What can follow a deal of which only the scores are known. It leaves out none that can."""
    return [
        (
            next_setting(rules, setting, winners, source)._asdict(),
            ends_round(rules, setting.dealer, winners),
        )
        for winners, source in possible_endings(rules, scores)
    ]


def possible_endings(
    rules: Rules, scores: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], int | None]]:
    """Who can have won a deal with these scores and, if several did, who gave up the tile."""
    seats, most = range(SEATS), 1 if rules.winners == "nearest" else SEATS - 1
    pays_in_play = rules.bites or any(amount for _, amount in rules.kong_payments)
    only_winners_gain = not pays_in_play and not rules.system.winners_may_pay
    gainers = tuple(seat for seat in seats if scores[seat] > 0)
    for winners in (each for size in range(most + 1) for each in combinations(seats, size)):
        if winners == gainers or not only_winners_gain:
            for source in set(seats) - set(winners) if len(winners) > 1 else [None]:
                yield winners, source
