"""The basic bot of whichever checkout is on the path, answering for `bots.py` in its own process.

Each line in is a deal, the moves made since the last line, and a seat. Each line out is its move.
"""

import json
import sys

import cardrules
from cardrules import bots

if __name__ == "__main__":
    for line in sys.stdin:
        opening, moves, seat = json.loads(line)
        if opening:
            name, options, seed = opening
            state = cardrules.game(name, **options).deal(seed)
        for move in moves:
            state = state.apply(*move)
        print(bots.basic(state.view(seat)), flush=True)
