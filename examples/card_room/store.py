"""Tables in SQLite. Every change is a compare-and-swap on the table's version."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import cardrules
from examples.card_room import limits
from examples.card_room.table import Pace, Table

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, version INTEGER NOT NULL, due REAL, touched REAL NOT NULL,
    saved TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS clocks ON tables (due);
CREATE TABLE IF NOT EXISTS records (
    id TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER, record TEXT NOT NULL,
    PRIMARY KEY (id, number)
);
UPDATE tables SET version = version WHERE FALSE; -- This fails at once on a read-only file.
"""


class NoTable(Exception):
    """No table has this id."""


class Unavailable(Exception):
    """The database can't be read or written, or a row won't load. Nothing has been changed."""


@contextmanager
def _failing(what: str, kind: type[Exception] = sqlite3.Error) -> Iterator[None]:
    try:
        yield
    except kind as error:
        raise Unavailable(f"{what} ({type(error).__name__}: {error})") from error


class Store:
    """The only place where anything lasts. Any of its methods may raise `Unavailable`."""

    def __init__(self, path: Path, pace: Pace) -> None:
        self.pace = pace
        with _failing(f"can't use {path} as the database"):
            # The whole room waits while another program holds the lock, so give up soon.
            self._db = sqlite3.connect(path, timeout=1)
            self._db.executescript(_SCHEMA)
        # Loading replays the deal, so keep what was last seen. It is trusted only by its version.
        self._cache: dict[str, tuple[int, Table]] = {}

    def close(self) -> None:
        """Close the database."""
        self._db.close()

    @_failing("can't store a new table")
    def add(self, table_id: str, table: Table) -> bool:
        """Clear idle tables away, and store a new one if there is room."""
        now = time.time()
        with self._db:
            sweep = "DELETE FROM tables WHERE touched < ? RETURNING id"
            for (idle,) in self._db.execute(sweep, [now - limits.IDLE_SECONDS]).fetchall():
                self._cache.pop(idle, None)
            added = self._db.execute(
                "INSERT INTO tables SELECT ?, 0, ?, ?, ? WHERE (SELECT count(*) FROM tables) < ?",
                [table_id, table.due(self.pace), now, table.dumps(), limits.TABLES],
            )
        return added.rowcount == 1

    def get(self, table_id: str) -> Table:
        """The table as it is now. Raises `NoTable`."""
        return self._read(table_id)[1]

    def change(self, table_id: str, step: Callable[[Table], Table]) -> None:
        """Store `step(table)`. If another worker wrote first, `step` is tried on what it wrote."""
        while True:
            version, table = self._read(table_id)
            changed = step(table)
            if changed is table or self._swap(table_id, version, changed):
                return

    @_failing("can't read the clocks")
    def due(self, by: float) -> list[str]:
        """The tables whose clocks run out by this time."""
        return [row[0] for row in self._db.execute("SELECT id FROM tables WHERE due <= ?", [by])]

    @_failing("can't read a record")
    def record(self, table_id: str, number: int) -> str | None:
        """A deal's record, if it has ended."""
        query = "SELECT record FROM records WHERE id = ? AND number = ?"
        row = self._db.execute(query, [table_id, number]).fetchone()
        return row[0] if row else None

    def deal(self, table_id: str, number: int) -> cardrules.State | None:
        """A deal as it ended, if it has."""
        record = self.record(table_id, number)
        with _failing("can't load a record", cardrules.Error):
            return None if record is None else cardrules.loads(record)

    @_failing("can't read the table")
    def _read(self, table_id: str) -> tuple[int, Table]:
        query = "SELECT version, saved FROM tables WHERE id = ?"
        row = self._db.execute(query, [table_id]).fetchone()
        if row is None:
            raise NoTable
        version, saved = row
        if table_id not in self._cache or self._cache[table_id][0] != version:
            with _failing("can't load the table", Exception):  # A damaged row may hold anything.
                self._cache[table_id] = version, Table.loads(saved)
        return self._cache[table_id]

    @_failing("can't store the table")
    def _swap(self, table_id: str, version: int, table: Table) -> bool:
        with self._db:
            swapped = self._db.execute(
                "UPDATE tables SET version = version + 1, due = ?, touched = ?, saved = ?"
                " WHERE id = ? AND version = ?",
                [table.due(self.pace), time.time(), table.dumps(), table_id, version],
            )
            if swapped.rowcount == 0:
                return False
            if record := table.record():
                row = [table_id, table.match.number, record]
                self._db.execute("INSERT OR IGNORE INTO records VALUES (?, ?, ?)", row)
        self._cache[table_id] = version + 1, table
        return True
