"""Referee the moves that clients send: `python -m examples.validate_moves`.

The host knows which seat a connection belongs to. Everything in the message is the client's, and
goes to the library unchecked.
"""

import io
import json
import sys

import cardrules

OPENING = ("3d 3s 9c 9h", "5c Jd Js", "4c 7d", "6h 8s")

MESSAGES = (
    (1, '{"action": "play 5c", "prompt": 0}'),
    (0, '{"action": "play Jd", "prompt": 0}'),
    (0, '{"action": "play 9c 9h", "prompt": 0}'),
    (0, '{"action": "方块3 黑桃3", "prompt": 0}'),
    (0, '{"action": "方块3 黑桃3", "prompt": 0}'),
    (1, '{"action": "play 5c", "prompt": 1}'),
    (1, '{"action": {"cards": [true]}, "prompt": 1}'),
    (1, "not even JSON"),
    (2, '{"action": "pass", "prompt": 1, "seat": 1}'),
    (1, '{"action": "♦J ♠J", "prompt": 1}'),
)
"""The seat of the connection, and what arrived on it."""


def fields_of(message: str) -> dict[str, object]:
    """A message's fields. One that isn't a JSON object has none."""
    try:
        fields = json.loads(message)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def referee(state: cardrules.State, seat: int, message: str) -> tuple[cardrules.State, str]:
    """The state after a client's message, and what to tell that client."""
    fields = fields_of(message)
    try:
        return state.apply(seat, fields.get("action"), prompt=fields.get("prompt")), "accepted"
    except cardrules.IllegalAction as illegal:
        return state, f"{illegal.refusal.code}: {illegal.refusal.message('en')}"


def main() -> None:
    """Deal a known opening of Big Two, and answer each message."""
    state: cardrules.State = cardrules.game("bigtwo").deal(seed=7, hands=OPENING)
    for seat, message in MESSAGES:
        state, answer = referee(state, seat, message)
        print(f"seat {seat} sends {message}\n    {answer}")


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe may lack suits or Chinese.
    main()
