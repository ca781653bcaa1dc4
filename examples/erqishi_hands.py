"""Find an Erqishi hand's waits, score it and settle up, with no game in progress."""

import io
import sys

from cardrules import erqishi

if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
    sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe may lack suits or Chinese.

game = erqishi.game()
hand = game.parse("七七七 伍伍伍 贰柒捌玖拾 (一二三) (一壹壹) (九九九)")
print(f"{hand} wins on:", *game.waits(hand))
print("Offered 6b, it may:", " / ".join(map(str, game.claims(hand, "6b", may_eat=True))))

score = game.score(hand, "Tb")
for what, worth in score.lines():
    print(f"  {what:<22}{worth:>5}")
for payment in game.settle(score.stakes, winner=1, discarder=0):
    print(f"Seat {payment.payer} {payment.message()}: {payment.amount}")

# The same hand at a table that scores 1-2-3.
house = erqishi.game(points={"123": (3, 6)})
print("With 1-2-3 scoring:", house.score(hand, "Tb").hu, "hu")
