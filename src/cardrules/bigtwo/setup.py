"""Setting a table of Big Two: the deal, and who opens."""

from collections.abc import Sequence

from cardrules.bigtwo.cards import CARDS, DECK, Card
from cardrules.bigtwo.combinations import ranking_of
from cardrules.bigtwo.messages import JOURNAL
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import Rules
from cardrules.core.cards import plus, together
from cardrules.core.dealing import Cards, deal_cards
from cardrules.core.options import number
from cardrules.core.referee import Opening
from cardrules.core.shuffling import Seed
from cardrules.core.values import put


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
    sizes, ranking = [rules.hand_size] * rules.seats, ranking_of(rules)
    dealt = deal_cards(DECK, sizes, seed, hands, stock, uses_stock=False, leader=leader)
    position = Position(
        rules=rules,
        ranking=ranking,
        hands=tuple(map(together, dealt.hands)),
        played=((),) * rules.seats,
        turn=0,
        log=JOURNAL.dealing(dealt.hands),
    )
    if rules._has_spare:
        seat, _ = _lowest(position)
        (spare,) = CARDS.rest(DECK, list(position.census()))
        position.hands = put(position.hands, seat, plus(position.hands[seat], spare))
        position.spare = seat, spare
        position.tell("spare", seat, (spare,))
    if leader is None:
        leader, position.must_include = _lowest(position)
    position.ask(leader)
    return Opening(position, dealt)


def _lowest(position: Position) -> tuple[int, Card]:
    """The lowest card in any hand, after the seat that holds it."""
    lowest = position.ranking.lowest(sum(position.hands))
    return next(
        seat for seat, hand in enumerate(position.hands) if CARDS.count(hand, lowest)
    ), lowest


def next_leader(rules: Rules, winner: int) -> int | None:
    """Who leads the next deal. `None` opens it like the first."""
    return winner if rules.winner_leads else None
