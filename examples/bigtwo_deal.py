"""Play one deal of Big Two, in which each seat sheds as many cards as it can."""

import io
import sys

from cardrules import bigtwo

if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
    sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe may lack suits or Chinese.

state = bigtwo.game().deal(seed=7)
while state.outcome is None:
    seat = state.to_act[0]
    # Lower plays come first, so this is the lowest of the largest. A pass has no cards.
    action = max(state.legal_actions(seat), key=lambda action: len(action.cards))
    state = state.apply(seat, action)

for event in state.events(None):  # As a spectator saw it.
    print(event.message())
for payment in state.outcome.payments:
    print(f"Seat {payment.payer} pays seat {payment.payee} {payment.amount}: {payment.message()}")
print("Scores:", state.outcome.scores)
