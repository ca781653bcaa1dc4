"""Find a mahjong hand's waits, score it and settle it, with no game in progress."""

import io
import sys

from cardrules import mahjong

if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
    sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe may lack suits or Chinese.

game = mahjong.game()
hand = game.parse("三四五六万 七八九万 东东东 (中中中)")
print(f"{hand} waits on", ", ".join(map(str, game.waits(hand))))
print("If 3m is discarded:", ", ".join(map(str, game.claims(hand, "3m", next_seat=True))))

# Seat 1 draws it instead, at a table with the usual cap and at one with a higher cap.
for house in (game, mahjong.game(cap=6)):
    score = house.score(hand, "3m", by="self_draw", seat_wind="south", round_wind="east")
    print(f"\nWith a cap of {house.rules.cap}:")
    for what, fan in score.lines():
        print(f"  {what:<16}{fan:>7}".rstrip())
    for payment in house.settle({1: score.fan}, by="self_draw"):
        print(f"  Seat {payment.payer} {payment.message()}: {payment.amount}")
