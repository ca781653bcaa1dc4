"""Load the card room on loopback: `python -m tests.benchmarks.card_room`. Needs Linux.

It starts a room of its own, fills every seat with a scripted client, and plays until the time or
the count of moves runs out. Then it kills the room, and audits all that is in its database.
"""

import argparse
import asyncio
import json
import os
import random
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from websockets.asyncio.client import connect

import cardrules

ROOT = Path(__file__).parents[2]
PATIENCE = 120


class Server:
    """The room in a process of its own, started as the manual starts it."""

    def __init__(self, folder, *options):
        self.db, self._log, self._options = folder / "room.db", folder / "room.log", options
        self.port = 0

    def start(self):
        command = [sys.executable, "-m", "examples.card_room", "--port", str(self.port)]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "--db", self.db, *self._options], cwd=ROOT, stdout=log, stderr=log
            )
        give_up = time.monotonic() + PATIENCE
        while not (found := re.search(r"running on http://127\.0\.0\.1:(\d+) ", self.log)):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                raise RuntimeError(f"The room did not start:\n{self.log}")
            time.sleep(0.02)
        self.port = int(found[1])
        return self

    def kill(self, *_):
        self.process.kill()
        self.process.wait()

    __enter__, __exit__ = start, kill

    @property
    def log(self):
        return self._log.read_text()

    def socket_url(self, table_id):
        return f"ws://127.0.0.1:{self.port}/tables/{table_id}"

    def http(self, path, body=None, content_type="application/json", **headers):
        """The status and text of a GET or, with a body, of a POST."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as http:
            headers["Content-Type"] = content_type
            http.request("POST" if body else "GET", path, body, headers)
            response = http.getresponse()
            return response.status, response.read().decode()


class Load:
    """The clients, and what they measure."""

    def __init__(self, server, think, moves):
        self.server, self.think, self.moves = server, think, moves
        self.latencies, self.received, self.enough = [], 0, asyncio.Event()

    async def run(self, tables, seconds):
        seats = [seat for number in range(tables) for seat in await self._open(number)]
        cpu, start = _cpu_seconds(self.server), time.perf_counter()
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._play(*each)) for each in enumerate(seats)]
            timer = asyncio.get_running_loop().call_later(seconds, self.enough.set)
            await self.enough.wait()
            for task in [timer, *tasks]:
                task.cancel()
        took, moves = time.perf_counter() - start, len(self.latencies)
        percentiles = statistics.quantiles(self.latencies, n=100, method="inclusive")
        figures = {
            "tables": tables,
            "clients": len(seats),
            "moves": moves,
            "moves a second": round(moves / took),
            "p50 ms": round(percentiles[49] * 1000, 1),
            "p99 ms": round(percentiles[98] * 1000, 1),
            "server CPU ms a move": round((_cpu_seconds(self.server) - cpu) / moves * 1000, 2),
            "server peak MB": _peak_megabytes(self.server),
            "bytes of JSON sent a move": self.received // moves,
        }
        self.server.kill()
        for socket in seats:
            socket.transport.abort()
        return figures

    async def _open(self, number):
        game = cardrules.game(cardrules.GAMES[number % len(cardrules.GAMES)])
        opening = json.dumps({"game": game.name, "preset": game.presets[0], "deals": 16})
        while (response := self.server.http("/tables", opening))[0] == 429:
            await asyncio.sleep(0.1)
        table, sockets = json.loads(response[1]), []
        for token in table["tokens"]:
            socket = await connect(self.server.socket_url(table["id"]), proxy=None)
            await socket.send(json.dumps({"token": token}))
            await socket.send(json.dumps({"type": "sit", "name": "Script"}))
            while json.loads(await socket.recv())["type"] != "done":
                pass
            sockets.append(socket)
        return sockets

    async def _play(self, number, socket):
        """Win if it can, or else pick at random. A latency runs from a move to its `done`."""
        dice, answered, sent = random.Random(number), None, []
        ready = json.dumps({"type": "ready", "seed": f"{number:x}"})
        await socket.send(ready)
        sent.append(None)
        while True:
            text = await socket.recv(decode=False)
            self.received += len(text)
            frame = json.loads(text)
            if frame["type"] != "table":
                assert frame["type"] == "done", frame
                if (start := sent.pop(0)) is not None:
                    self.latencies.append(time.perf_counter() - start)
                if len(self.latencies) >= self.moves:
                    self.enough.set()
            elif (play := frame["play"]) and play["prompt"] != answered:
                answered = play["prompt"]
                if actions := [action["text"] for action in play["actions"]]:
                    await asyncio.sleep(self.think * dice.uniform(0.5, 1.5))
                    action = "win" if "win" in actions else dice.choice(actions)
                    sent.append(time.perf_counter())
                    move = {"type": "move", "action": action, "prompt": answered}
                    await socket.send(json.dumps(move))
                elif frame["waiting"]:
                    sent.append(None)
                    await socket.send(ready)


def _cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return round(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6)


def _audit(db):
    """Run `cardrules audit` on every finished deal, and on every match as it was left."""
    with closing(sqlite3.connect(db)) as store:
        records = [record for (record,) in store.execute("SELECT record FROM records")]
        tables = [saved for (saved,) in store.execute("SELECT saved FROM tables")]
    archive = db.with_name("records.jsonl")
    archive.write_text("\n".join([*records, *(json.loads(saved)["match"] for saved in tables)]))
    command = [sys.executable, "-m", "cardrules", "audit", archive]
    return {
        "bytes stored a table": sum(map(len, tables)) // len(tables),
        "finished deals": len(records),
        "audit exit code": subprocess.run(command, stdout=sys.stderr, check=False).returncode,
    }


def measure(tables, think, seconds, moves):
    """Run the load, and return its figures."""
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder), "--turn-seconds", "3600") as server:
            figures = asyncio.run(Load(server, think, moves).run(tables, seconds))
        return figures | _audit(server.db)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--think", type=float, default=2, help="mean seconds before each move")
    parser.add_argument("--seconds", type=float, default=60, help="stop after this long")
    parser.add_argument("--moves", type=int, default=50_000, help="or after this many")
    figures = measure(**vars(parser.parse_args()))
    for name, figure in figures.items():
        print(f"{name:28}{figure:>10,}")
    return figures["audit exit code"]


if __name__ == "__main__":
    sys.exit(main())
