"""The open tables, and what a host can ask of them.

Each operation takes a request's fields as keywords, and gives the fields of its reply. A state is
a frozen value that is replaced only once a move has succeeded, so no failure can harm a table.
"""

import secrets
from typing import Any

import cardrules
from examples.sidecar.fields import BadRequest, Reply, game_of, keywords, timed_out

MOST_TABLES = 10_000
NAME_LENGTH = 200

OPERATIONS = (
    "open",
    "act",
    "expire",
    "view",
    "save",
    "load",
    "close",
    "next_deal",
    "void",
    "prove",
)

_MATCH_KEYS = ("deals", "score", "rounds", "player_seeds")


class Tables:
    """Deals and matches in progress, under the names that the host gave them."""

    def __init__(self) -> None:
        self._states: dict[str, cardrules.State] = {}

    def open(
        self, table: str, game: str, options: Any = None, seed: Any = None, match: Any = None
    ) -> Reply:
        """Start one deal or, given `match`, a match. Without a seed, the shuffle is random."""
        self._check_room(table)
        chosen = game_of(game, options)
        seed = secrets.token_bytes(32) if seed is None else seed
        if match is None:
            return self._keep(table, chosen.deal(seed))
        if not keywords("match", match).keys() <= set(_MATCH_KEYS):
            raise BadRequest(f"match takes only: {', '.join(_MATCH_KEYS)}.")
        return self._keep(table, cardrules.Match(chosen, seed, **match))

    def act(self, table: str, seat: int, action: Any = None, prompt: Any = None) -> Reply:
        """Play a client's move. What the client left out is `None`, which the rules refuse."""
        return self._keep(table, self._state(table).apply(seat, action, prompt=prompt))

    def expire(self, table: str, prompt: int) -> Reply:
        """Time out a decision. A timer that fires after its prompt has closed does nothing."""
        return self._keep(table, timed_out(self._state(table), prompt))

    def view(self, table: str, seat: int | None, since: int | None = None) -> Reply:
        """What a seat may know, and its events from number `since` on if that is given."""
        state = self._state(table)
        events = () if since is None else state.events(seat, since)
        return {"view": state.view(seat).to_dict(), "events": [each.to_dict() for each in events]}

    def save(self, table: str) -> Reply:
        """The table's record, as text. It shows every card."""
        return {"record": cardrules.dumps(self._state(table))}

    def load(self, table: str, record: str) -> Reply:
        """Open a table at the point where a record ends."""
        self._check_room(table)
        return self._keep(table, cardrules.loads(record))

    def close(self, table: str) -> Reply:
        """Forget a table, and free its name."""
        self._state(table)
        del self._states[table]
        return {}

    def next_deal(self, table: str, player_seeds: Any = ()) -> Reply:
        """Start a match's next deal."""
        return self._keep(table, self._match(table).next_deal(player_seeds=player_seeds))

    def void(self, table: str) -> Reply:
        """Cancel a match's current deal."""
        return self._keep(table, self._match(table).void())

    def prove(self, table: str) -> Reply:
        """The record of a match's deal that has just ended, and the proof of its shuffle."""
        match = self._match(table)
        return {"proof": match.proof().to_dict(), "record": cardrules.dumps(match.deal)}

    def _keep(self, table: str, state: cardrules.State) -> Reply:
        self._states[table] = state
        return {
            "seats": state.game.seats,
            "prompt": state.prompt,
            "to_act": state.to_act,
            "is_over": state.is_over,
        }

    def _state(self, table: str) -> cardrules.State:
        if _name(table) not in self._states:
            raise BadRequest("No table of that name is open.", "no_table")
        return self._states[table]

    def _match(self, table: str) -> cardrules.Match:
        state = self._state(table)
        if not isinstance(state, cardrules.Match):
            raise BadRequest("That table plays one deal, not a match.")
        return state

    def _check_room(self, table: str) -> None:
        if _name(table) in self._states:
            raise BadRequest("A table of that name is open already.", "table_exists")
        if len(self._states) >= MOST_TABLES:
            raise BadRequest(f"The limit of {MOST_TABLES:,} open tables is reached.", "full")


def _name(table: object) -> str:
    if not isinstance(table, str) or len(table) > NAME_LENGTH:
        raise BadRequest(f"table must be a string of at most {NAME_LENGTH} characters.")
    return table
