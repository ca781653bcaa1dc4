"""Classify and compare Big Two hands, with no game in progress."""

import io
import sys

from cardrules import bigtwo

if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
    sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe may lack suits or Chinese.

game = bigtwo.game()
for cards in ("9s 9d", "♦A ♣2 ♥3 ♠4 ♦5", "Jc Qs Kh As 2h", "方块K 梅花K 红桃K 方块4 黑桃4"):
    combination = game.classify(cards)
    print(f"{cards}: {combination.text() if combination else 'no combination'}")

# The same two plays, under two sets of house rules.
for house in (game, bigtwo.game(preset="taiwan")):
    higher = house.beats("3c", "3d")
    print(f"With suits {house.rules.suits}, 3c {'beats' if higher else 'loses to'} 3d.")

hand, table = "4d 9d 9c Qh Qs 2s", "Jd Jc"
print(f"Holding {hand} against {table}:", ", ".join(map(str, game.legal_plays(hand, table))))
if refusal := game.check_play(hand, "9d 9c", table):
    print(f"{refusal.code}: {refusal.message('en')} {refusal.message('zh')}")
