"""Who pays, from what a score keeper is told. It checks that, and asks `payments`."""

from cardrules.bigtwo import payments
from cardrules.bigtwo.arguments import read_hand, read_play
from cardrules.bigtwo.cards import CARDS
from cardrules.bigtwo.options import Rules
from cardrules.core.checks import listed, number
from cardrules.core.errors import Error
from cardrules.core.outcomes import Payment
from cardrules.core.rulebook import Cards


def settle(
    hands: object, last_play: Cards | None, liable: int | None, rules: Rules
) -> tuple[Payment, ...]:
    """As `Game.settle`."""
    seats = rules.seats
    left = [read_hand(hand, rules) for hand in listed("hands", hands, seats)]
    if left.count(0) != 1:
        raise Error(f"Exactly one hand must be empty, the winner's, but {left.count(0)} are.")
    last = read_play("last_play", last_play, rules)
    CARDS.pack(
        [*(card for hand in left for card in CARDS.unpack(hand)), *(last.cards if last else ())]
    )
    if last is None and not {"finish", "finish_two"}.isdisjoint(rules.doublings):
        raise Error("These rules double for the finish, so give the winning play as last_play.")
    if liable is not None:
        if rules.last_card != "liable":
            raise Error('A seat can be liable only under last_card="liable".')
        if (number("liable", liable, 0, seats - 1) + 1) % seats != left.index(0):
            raise Error("Only the seat just before the winner can be liable.")
        if last is not None and last.kind != "single":
            raise Error("A seat can be liable only where the winner went out on a single.")
    return payments.outcome(left, last, liable, rules).payments
