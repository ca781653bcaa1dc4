"""Setting a table of Big Two: the deal, and who opens."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules.bigtwo.cards import CARDS, DECK, Card
from cardrules.bigtwo.messages.results import JOURNAL
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.position import Position
from cardrules.core.cards import together
from cardrules.core.checks import number
from cardrules.core.dealing import NextDeals, deal_cards
from cardrules.core.rulebook import Cards
from cardrules.core.shuffling import Seed
from cardrules.core.state import Opening
from cardrules.core.values import put


class Setting(NamedTuple):
    """What one deal carries over to the next."""

    leader: int | None
    """`None` opens it like the first deal, with the lowest card."""


def deal(
    rules: Rules,
    seed: Seed | None,
    hands: Sequence[Cards] | None,
    stock: Cards | None,
    setting: Setting,
) -> Opening[Position]:
    """The first turn. With no leader, the lowest card dealt must open."""
    if (leader := setting.leader) is not None:
        number("leader", leader, 0, rules.seats - 1)
    sizes = [rules.hand_size] * rules.seats
    dealt = deal_cards(DECK, sizes, seed, hands, stock, uses_stock=False, leader=leader)
    position = Position(
        rules=rules,
        hands=tuple(map(together, dealt.hands)),
        played=((),) * rules.seats,
        turn=0,
        log=JOURNAL.dealing(dealt.hands),
    )
    if rules.has_spare:
        seat, _ = _lowest(position)
        (spare,) = CARDS.rest(DECK, list(position.census()))
        position.hands = put(position.hands, seat, position.hands[seat] + spare.packed)
        position.spare = seat, spare
        position.log += JOURNAL.entry("spare", seat, (spare,))
    if leader is None:
        leader, position.must_include = _lowest(position)
    position.ask(leader)
    return Opening(position, dealt)


def _lowest(position: Position) -> tuple[int, Card]:
    """The lowest card in any hand, after the seat that holds it."""
    lowest = position.rules.ranking.lowest(sum(position.hands))
    holders = [seat for seat, hand in enumerate(position.hands) if CARDS.count(hand, lowest)]
    return holders[0], lowest


def next_setting(rules: Rules, winner: int) -> Setting:
    """Who leads the next deal."""
    return Setting(winner if rules.winner_leads else None)


def next_deals(rules: Rules, scores: tuple[int, ...]) -> NextDeals:
    """What can follow a deal of which only the scores are known."""
    # Any card left costs a point or more, so however they settle, the winner alone gains most.
    best = [seat for seat, score in enumerate(scores) if score == max(scores)]
    return [(next_setting(rules, best[0])._asdict(), False)] if len(best) == 1 else []
