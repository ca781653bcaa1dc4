"""Start the card room on this machine."""

import argparse
import re
import signal
import sys
from contextlib import closing
from pathlib import Path

import uvicorn

from examples.card_room import limits
from examples.card_room.app import make_app
from examples.card_room.gate import gate
from examples.card_room.room import Room
from examples.card_room.store import Store, Unavailable
from examples.card_room.table import Pace


def main() -> None:
    """Serve until interrupted."""
    usual = Pace()
    parser = argparse.ArgumentParser(prog="python -m examples.card_room", description=__doc__)
    add = parser.add_argument
    add("--port", type=int, default=8000, help="default %(default)s; 0 picks a free one")
    add("--db", type=Path, default=Path("card_room.db"), help="default %(default)s")
    add("--turn-seconds", type=float, default=usual.turn_seconds, help="default %(default)s")
    add("--bot-seconds", type=float, default=usual.bot_seconds, help="default %(default)s")
    add("--public-name", action="append", default=[], type=str.lower, help="may be repeated")
    args = parser.parse_args()
    if not 0 <= args.bot_seconds <= args.turn_seconds <= limits.IDLE_SECONDS:
        parser.error("give 0 <= --bot-seconds <= --turn-seconds <= a day")
    if not 0 <= args.port < 2**16:
        parser.error("give a --port from 0 to 65535")
    if not all(re.fullmatch(r"[a-z0-9_.-]+", name) for name in args.public_name):
        parser.error("give a --public-name such as cards.example.com, with no https:// and no port")
    try:
        store = Store(args.db, Pace(args.turn_seconds, args.bot_seconds))
    except Unavailable as error:
        sys.exit(f"The room {error}")
    # Stop as Ctrl-C does. Closing the store moves the latest tables from the -wal file into the db.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(store):
        uvicorn.run(
            gate(make_app(Room(store)), args.public_name),
            host="127.0.0.1",
            port=args.port,
            ws_max_size=limits.MESSAGE_BYTES,
            access_log=False,
        )


if __name__ == "__main__":
    main()
