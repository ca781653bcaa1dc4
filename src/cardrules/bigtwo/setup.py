"""Setting a table of Big Two: the deal, and who opens."""

from collections.abc import Sequence
from itertools import chain

from cardrules.bigtwo.cards import DECK
from cardrules.bigtwo.combinations import ranking_of
from cardrules.bigtwo.messages import JOURNAL
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import Rules
from cardrules.core.cards import together
from cardrules.core.dealing import Cards, deal_cards
from cardrules.core.options import number
from cardrules.core.referee import Opening
from cardrules.core.shuffling import Seed


def deal(
    rules: Rules,
    seed: Seed | None,
    hands: Sequence[Cards] | None,
    stock: Cards | None,
    leader: int | None = None,
) -> Opening[Position]:
    """The first turn. With no leader, the lowest card dealt must open."""
    if leader is not None:
        number("leader", leader, 0, rules.seats - 1)
    sizes, ranking, lowest = [rules.hand_size] * rules.seats, ranking_of(rules), None
    dealt = deal_cards(DECK, sizes, seed, hands, stock, uses_stock=False, leader=leader)
    if leader is None:
        lowest = min(chain(*dealt.hands), key=ranking.height.__getitem__)
        leader = next(seat for seat, hand in enumerate(dealt.hands) if lowest in hand)
    position = Position(
        rules=rules,
        ranking=ranking,
        hands=tuple(map(together, dealt.hands)),
        played=((),) * rules.seats,
        turn=leader,
        must_include=lowest,
        log=JOURNAL.dealing(dealt.hands),
    )
    position.ask(leader)
    return Opening(position, dealt)


def next_leader(rules: Rules, winner: int) -> int | None:
    """Who leads the next deal. `None` opens it like the first."""
    return winner if rules.winner_leads else None
