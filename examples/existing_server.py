"""A mahjong server with tables of its own, and every ruling from cardrules.

    python examples/existing_server.py

Its tiles are the numbers 0 to 135, four of each kind, and its sets are dicts. It keeps no history.
It knows no rule: the adapter describes the table, and the server moves tiles as the events say.
"""

from dataclasses import dataclass, field
from typing import Any, TypedDict

import cardrules
from cardrules import mahjong

# The server's own schema.


class Meld(TypedDict):
    """A declared set."""

    tiles: list[int]
    concealed: bool


@dataclass
class Player:
    """What lies in front of one seat."""

    tiles: list[int]
    melds: list[Meld]
    river: list[int]


@dataclass
class Table:
    """A deal in progress."""

    players: list[Player]
    wall: list[int]
    dealer: int
    wind: str
    turn: int
    drawn: int | None = None
    offered: int | None = None
    result: dict[str, Any] | None = None
    memo: dict[str, Any] = field(default_factory=dict)
    """The one new column, as JSON. The server stores it, never reads it, and shows it to nobody."""


# The adapter.


def names(game: mahjong.Game, tiles: Any) -> str:
    """Tile numbers as notation. Whatever else a client sent comes out unreadable."""
    if isinstance(tiles, list) and all(type(tile) is int and 0 <= tile < 136 for tile in tiles):
        return " ".join(str(game.cards[tile // 4]) for tile in tiles)
    return "?"


def columns(game: mahjong.Game, table: Table) -> dict[str, Any]:
    """The keys of a snapshot that the server has columns for."""

    def meld(each: Meld) -> str:
        return ("[{}]" if each["concealed"] else "({})").format(names(game, each["tiles"]))

    return {
        "hands": [[names(game, each.tiles), *map(meld, each.melds)] for each in table.players],
        "discards": [names(game, each.river) for each in table.players],
        "stock": names(game, table.wall),
        "dealer": table.dealer,
        "round_wind": table.wind,
        "turn": table.turn,
        "drawn": None if table.drawn is None else names(game, [table.drawn]),
        "offer": None if table.offered is None else names(game, [table.offered]),
    }


def ruling(
    game: mahjong.Game, table: Table, seat: int, sent: dict[str, Any]
) -> tuple[mahjong.State, dict[str, Any]]:
    """The state after a client's move, and the next memo. Raises `cardrules.IllegalAction`."""
    own = columns(game, table)
    action = f"{sent.get('type')} {names(game, sent.get('tiles', []))}"
    state = game.resume(table.memo | own).apply(seat, action, prompt=sent.get("prompt"))
    following = {} if state.is_over else cardrules.snapshot(state)
    return state, {key: value for key, value in following.items() if key not in own}


# The server's own code.


def handle(game: mahjong.Game, table: Table, seat: int, sent: dict[str, Any]) -> dict[str, Any]:
    """Answer a client's `{"type": "pung", "tiles": [17], "prompt": 1}`, and update the table."""
    if table.result is not None:
        return {"ok": False, "code": "game_over", "message": "The deal is over."}
    try:
        state, table.memo = ruling(game, table, seat, sent)
    except cardrules.IllegalAction as illegal:
        return {"ok": False, "code": illegal.refusal.code, "message": illegal.refusal.message()}
    # Copies of a tile are alike to the rules, so the server picks the very one that was clicked.
    clicked = sent.get("tiles", [])
    for event in state.events(table.turn):
        move_tiles(table, event, clicked)
    table.result = state.outcome.to_dict() if state.outcome else None
    news = [event.message() for event in state.events(seat)]
    return {"ok": True, "prompt": state.prompt, "news": news}


def move_tiles(table: Table, event: cardrules.Event[mahjong.Tile], clicked: list[int]) -> None:
    """Carry out one event. A win, its horses and a payment move no tile."""
    if event.seat is None:
        return
    player, kinds = table.players[event.seat], [tile.index for tile in event.cards]
    offered = [] if table.offered is None else [table.offered]
    match event.kind:
        case "draw":
            table.turn, table.drawn = event.seat, table.wall.pop(0)
            player.tiles.append(table.drawn)
        case "discard" | "offer_kong":
            table.drawn, (table.offered,) = None, take(player, kinds, clicked)
        case "unclaimed":
            table.players[table.turn].river += offered
            table.offered = None
        case "chow" | "pung" | "kong" | "concealed_kong":
            player.tiles += offered
            player.melds.append({"tiles": take(player, kinds, offered), "concealed": not offered})
            table.turn, table.offered = event.seat, None
        case "added_kong":
            pung = next(each for each in player.melds if kind_of(each["tiles"]) == kinds[:3])
            pung["tiles"] += offered
            table.offered = None


def kind_of(tiles: list[int]) -> list[int]:
    """Each tile's kind, from 0 to 33."""
    return [tile // 4 for tile in tiles]


def take(player: Player, kinds: list[int], preferred: list[int]) -> list[int]:
    """Take one tile of each of these kinds out of a hand."""
    taken = []
    for kind in kinds:
        copies = [tile for tile in player.tiles if tile // 4 == kind]
        taken.append(max(copies, key=lambda tile: tile in preferred))
        player.tiles.remove(taken[-1])
    return taken


def half_played() -> Table:
    """A table as it came out of the database. Seat 0 has just drawn the 5 of characters, 16."""
    players = [
        Player([0, 32, 40, 44, 48, 68, 96, 100, 104, 108, 109, 116, 128, 16], [], [120, 124]),
        Player(
            [12, 20, 36, 37, 64, 65, 76, 80, 84, 112],
            [{"tiles": [24, 28, 33], "concealed": False}],
            [121, 129, 69],
        ),
        Player(
            [17, 18, 19, 56, 60, 72, 73, 88, 89, 90],
            [{"tiles": [132, 133, 134], "concealed": False}],
            [125, 117],
        ),
        Player([1, 4, 8, 9, 13, 52, 57, 61, 92, 97, 101, 105, 106], [], [113, 130]),
    ]
    laid = [tile for each in players for meld in each.melds for tile in meld["tiles"]]
    seen = laid + [tile for each in players for tile in each.tiles + each.river]
    wall = [5] + [tile for tile in range(136) if tile not in (5, *seen)]
    # What the rules remember, and no column holds. The library asks for each key that can matter.
    memo = {"replacement": False, "passed_wins": [[], [], [], []], "liabilities": []}
    return Table(players, wall, dealer=0, wind="east", turn=0, drawn=16, memo=memo)


MESSAGES: list[tuple[int, dict[str, Any]]] = [
    (1, {"type": "discard", "tiles": [12], "prompt": 0}),
    (0, {"type": "discard", "tiles": [135], "prompt": 0}),
    (0, {"type": "discard", "tiles": [16], "prompt": 0}),
    (3, {"type": "chow", "tiles": [9, 13, 16], "prompt": 1}),
    (1, {"type": "chow", "tiles": [12, 16, 20], "prompt": 1}),
    (2, {"type": "pung", "tiles": [16], "prompt": 1}),
    (3, {"type": "pass", "prompt": 1}),
    (2, {"type": "discard", "tiles": [19], "prompt": 2}),
    (3, {"type": "win", "prompt": 3}),
    (3, {"type": "pass", "prompt": 3}),
    (0, {"type": "pass", "prompt": 3}),
    (1, {"type": "pass", "prompt": 3}),
    (3, {"type": "win", "prompt": 4}),
]
"""The seat of the connection, and what arrived on it."""


def main() -> None:
    """Take over a half-played table, and referee it to its end."""
    game, table = mahjong.game(), half_played()
    for seat, sent in MESSAGES:
        reply = handle(game, table, seat, sent)
        answer = "; ".join(reply["news"]) if reply["ok"] else f"{reply['code']}: {reply['message']}"
        print(f"seat {seat} sends {sent}\n    {answer or 'sealed'}")
    assert table.result is not None
    print("scores:", *table.result["scores"])


if __name__ == "__main__":
    main()
