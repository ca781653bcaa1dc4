"""Find an Erqishi hand's waits, score it and settle up, with no game in progress."""

import io
import sys

from cardrules import erqishi

if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
    sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe may lack suits or Chinese.

hand = erqishi.parse("七七七 伍伍伍 贰柒捌玖拾 (一二三) (一壹壹) (九九九)")
print(f"{hand} wins on:", *erqishi.waits(hand))
print("Offered 6b, it may:", " / ".join(map(str, erqishi.claims(hand, "6b", may_eat=True))))

score = erqishi.score(hand, "Tb")
for what, worth in score.lines():
    print(f"  {what:<22}{worth:>5}")
for payment in erqishi.settle(score.stakes, winner=1, discarder=0):
    print(f"Seat {payment.payer} {payment.message()}: {payment.amount}")

# The same hand at a table that scores 1-2-3.
house = erqishi.game(points={"123": (3, 6)}).rules
print("With 1-2-3 scoring:", erqishi.score(hand, "Tb", rules=house).hu, "hu")
