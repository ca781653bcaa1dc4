"""The card room, as a client meets it: a real process, real sockets and a real database."""

# ruff: noqa: E402

import json
import re
import shutil
import signal
import socket
import sqlite3
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import product
from threading import Barrier

import pytest

for package in ("fastapi", "uvicorn", "websockets"):
    pytest.importorskip(package, reason="the card room needs the extra `examples`")

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import cardrules
from cardrules import bots, fair
from examples.card_room import limits, rules
from examples.card_room.store import Store
from examples.card_room.table import Pace, Table
from tests.benchmarks.card_room import PATIENCE, ROOT, Server, measure

UNHURRIED = ("--turn-seconds", "3600", "--bot-seconds", "0")
SEED = "5eed" * 16


class Client:
    """One socket. It keeps every frame, and `again()` opens another to the same seat."""

    def __init__(self, server, table_id, token, stack):
        self.again = lambda: Client(server, table_id, token, stack)
        url = server.socket_url(table_id)
        self.socket = stack.enter_context(
            connect(url, proxy=None, open_timeout=PATIENCE, max_queue=None)
        )
        self.socket.send(json.dumps({"token": token}))
        self.frames = []
        self._receive()

    @property
    def tables(self):
        return [frame for frame in self.frames if frame["type"] == "table"]

    def ask(self, **request):
        return self.send(json.dumps(request))

    def send(self, message):
        self.socket.send(message)
        while (frame := self._receive())["type"] == "table":
            pass
        return frame

    def move(self, action, prompt, **rest):
        """The refusal's code, or "done"."""
        return self.ask(type="move", action=str(action), prompt=prompt, **rest).get("code", "done")

    def until(self, condition):
        while not ((play := self.tables[-1]["play"]) and condition(play)):
            self._receive()
        return play

    def at(self, prompt):
        return self.until(lambda play: play["prompt"] >= prompt)

    def _receive(self):
        self.frames.append(json.loads(self.socket.recv(PATIENCE)))
        return self.frames[-1]


class Party:
    """People at a table whose seed is known, so that `match` can follow the play from outside."""

    def __init__(self, server, table_id, stack, name, people=None, deals=1):
        game = cardrules.game(name)
        self.id = table_id
        self.tokens = [f"token-{seat}" for seat in range(game.seats)]
        with closing(Store(server.db, Pace())) as store:
            store.add(table_id, Table.new(game, deals, SEED, self.tokens))
        self.join = lambda token: Client(server, table_id, token, stack)
        self.players = [self.join(token) for token in self.tokens[:people]]
        self.spectator = self.join(None)
        for seat, player in enumerate(self.players):
            assert player.ask(type="sit", name=f"Player {seat}") == {"type": "done"}
        self.seeds = [f"a{seat}" for seat in range(len(self.players))]
        self.match = cardrules.Match(game, SEED, deals=deals, player_seeds=self.seeds)

    def start(self):
        for player, seed in zip(self.players, self.seeds, strict=True):
            assert player.ask(type="ready", seed=seed) == {"type": "done"}
        for client in [*self.players, self.spectator]:
            client.at(self.match.prompt)
        return self

    def step(self):
        """The next seat makes a sound move, and is told that it is done."""
        seat, prompt = self.match.to_act[0], self.match.prompt
        action = bots.basic(self.match.view(seat))
        assert self.players[seat].move(action, prompt) == "done"
        self.match = self.match.apply(seat, action)
        for client in [*self.players, self.spectator]:
            client.at(self.match.prompt)

    def finish(self):
        while self.match.to_act:
            self.step()
        return self.players[0].ask(type="record", number=self.match.number)["record"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("room"), *UNHURRIED) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def party(server, request):
    with ExitStack() as stack:
        table_id = re.sub(r"\W", "-", request.node.name)
        yield lambda name, on=server, **terms: Party(on, table_id, stack, name, **terms)


def closing_code(action):
    with pytest.raises(ConnectionClosed) as closed:
        action()
    return closed.value.rcvd.code


def test_a_room_killed_in_a_claim_window_loses_no_acknowledged_move(party, tmp_path):
    with Server(tmp_path, *UNHURRIED) as server:
        table = party("mahjong", on=server).start()
        table.step()
        assert table.match.to_act == (1, 2, 3)
        table.step()
        table.step()
        server.kill()
        server.start()
        table.players = [player.again() for player in table.players]
        table.spectator = table.spectator.again()
        assert [bool(player.at(1)["actions"]) for player in table.players] == [0, 0, 0, 1]
        assert [table.players[seat].move("pass", 1) for seat in (1, 2)] == ["already_answered"] * 2
        assert cardrules.loads(table.finish()) == table.match.deal


@pytest.mark.parametrize(("steps", "code"), [(0, "stale"), (1, "already_answered")])
def test_a_move_sent_twice_at_once_counts_once(party, steps, code):
    table = party("erqishi").start()
    for _ in range(steps):
        table.step()
    match = table.match
    seat = match.to_act[0]
    action, together = match.default_action(seat), Barrier(2)

    def send(client):
        together.wait(PATIENCE)
        return client.move(action, match.prompt)

    with ThreadPoolExecutor(2) as pool:
        replies = pool.map(send, [table.players[seat], table.players[seat].again()])
        assert sorted(replies) == sorted(["done", code])
    table.match = match.apply(seat, action)
    assert cardrules.loads(table.finish()) == table.match.deal


def cards_named(value, game):
    """Every card in any text of a frame, alone or in a run such as "123m"."""
    ranks, suits = ("[2-9TJQKA]", "[dchs]") if game == "bigtwo" else ("[1-9T]", "[mpszb]")
    text = json.dumps(value, ensure_ascii=False)
    runs = re.findall(rf"\b(?:{ranks}+{suits})+\b", text)
    parts = re.findall(rf"({ranks}+)({suits})", " ".join(runs))
    return {rank + suit for run, suit in parts for rank in run}


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_no_frame_to_a_player_or_a_spectator_holds_a_hidden_card(party, name):
    table = party(name).start()
    moments = {0: table.match}
    while table.match.to_act:
        table.step()
        moments.setdefault(table.match.prompt, table.match)
    dealt = cards_named(table.match.dealt, name)
    assert len(dealt) == {"bigtwo": 52, "mahjong": 34, "erqishi": 20}[name]

    for seat, client in [(1, table.players[1]), (None, table.spectator)]:
        seen, prompts, had_secrets = set(), set(), 0
        # The word "As" would pass for a card. These words come from the game alone, not the deal.
        assert client.frames[0].pop("rules") == rules.named(cardrules.game(name), None)
        for frame in client.frames:
            if play := frame.get("play"):
                match = moments[play["prompt"]]
                prompts.add(match.prompt)
                seen = {str(card) for event in match.events(seat) for card in event.cards}
                if match.is_over:
                    seen |= cards_named(match.deal.outcome.to_dict(), name)
                else:
                    assert not shown_hands(play["layout"]) - {seat}
            assert cards_named(frame, name) <= seen
            had_secrets += bool(seen and dealt - seen)
        assert prompts == set(moments)
        assert had_secrets >= 5
        assert cards_named(client.frames, name) == seen
        key = json.loads(cardrules.dumps(table.match))["match"]["key"]
        for secret in [SEED, key, table.match.proof().secret, *table.tokens]:
            assert secret not in json.dumps(client.frames)


def shown_hands(layout):
    return {
        area["seat"]
        for area in layout["seats"]
        for row in area["rows"]
        for group in row["groups"]
        if row["kind"] == "hand" and any(face["notation"] for face in group)
    }


def test_nothing_tells_a_client_that_another_seat_has_answered_a_claim(party):
    table = party("mahjong").start()
    table.step()
    onlookers = [table.players[0], table.players[3], table.spectator]
    counts = [len(client.frames) for client in onlookers]
    before = [client.again().frames[0] for client in onlookers]
    table.step()
    table.step()
    after = [client.again().frames[0] for client in onlookers]
    for first, second in zip(before, after, strict=True):
        assert second.pop("seconds") <= first.pop("seconds")
        assert second == first
    table.step()
    for client, count in zip(onlookers, counts, strict=True):
        news = [frame for frame in client.frames[count:] if frame["type"] == "table"]
        assert [frame["play"]["prompt"] for frame in news] == [2]


def test_only_the_token_says_who_a_client_is(party):
    table = party("mahjong").start()
    discard = table.match.default_action(0)
    assert table.players[1].move(discard, 0, seat=0, token=table.tokens[0]) == "not_your_turn"
    assert table.spectator.move(discard, 0, seat=0) == "spectator"
    assert closing_code(lambda: table.join("token-4")) == 4403
    assert closing_code(lambda: table.join("")) == 4403
    assert table.players[0].move(discard, 0) == "done"


def test_a_table_that_does_not_exist_turns_a_client_away(server):
    with ExitStack() as stack:
        assert closing_code(lambda: Client(server, "nowhere", None, stack)) == 4403


def test_nothing_is_shown_or_played_before_the_deal_starts(party):
    table = party("mahjong")
    player = table.players[0]
    assert player.move(table.match.default_action(0), 0) == "not_yet"
    assert player.ask(type="hint")["code"] == "not_yet"
    assert not cards_named(player.frames, "mahjong")


def test_a_bad_message_is_refused_and_changes_nothing(party):
    table = party("mahjong").start()
    player, discard = table.players[0], str(table.match.default_action(0))
    junk = ["", "[]", "{", b"\0", "[" * 1000, '{"type": "deal"}', '{"type": "move", "action": 1}']
    names = [" ", "x" * 21, "a\nb", "\ud800", "\u200d", "\u200d \u200d", "Ann\u202e", "A\u200bnn"]
    junk += [json.dumps({"type": "sit", "name": name}) for name in names]
    junk += [json.dumps({"type": "record", "number": number}) for number in [-1, True, 10**30]]
    assert {player.send(message)["code"] for message in junk} == {"bad_message"}
    assert player.ask(type="move", action=discard)["code"] == "stale"
    assert {player.move(discard, prompt) for prompt in [None, False, "0", 0.0, [0]]} == {"stale"}
    assert player.move("shuffle", 0) == "unreadable"
    assert player.move(discard, 0) == "done"


def test_a_message_that_is_too_long_closes_the_socket(party):
    player = party("bigtwo").players[0]
    assert player.send("x" * limits.MESSAGE_BYTES)["code"] == "bad_message"
    assert closing_code(lambda: player.send("x" * (limits.MESSAGE_BYTES + 1))) == 1009


def test_messages_that_come_too_fast_close_the_socket(party):
    player = party("bigtwo").players[0]
    assert closing_code(lambda: [player.send("") for _ in range(2000)]) == 4429
    assert len(player.frames) >= limits.MESSAGES_AT_ONCE


def test_spectators_cannot_crowd_a_player_out(party):
    table = party("bigtwo")
    for _ in range(limits.SPECTATORS - 1):
        table.spectator.again()
    assert closing_code(table.spectator.again) == 4429
    for _ in range(limits.SOCKETS_A_SEAT - 1):
        assert table.players[0].again().frames[0]["seat"] == 0
    assert closing_code(table.players[0].again) == 4429


def test_a_match_keeps_totals_and_each_record_comes_with_the_proof_that_was_promised(party):
    table = party("bigtwo", deals=2)
    player, scores = table.players[0], []
    for number in range(2):
        promised = player.again().frames[0]["commitments"][-1]
        table.start()
        assert player.ask(type="record", number=number)["code"] == "not_yet"
        record = table.finish()
        proof = fair.Proof(**json.loads(record)["meta"]["proof"])
        assert (proof.commitment, list(proof.player_seeds)) == (promised, table.seeds)
        assert fair.verify(record, proof)
        assert cardrules.audit(record).ok
        assert "match" not in json.loads(record), "it would show the later deals"
        scores.append(json.loads(record)["scores"])
        if number == 0:
            table.match = table.match.next_deal(table.seeds)
    last = table.spectator.tables[-1]
    assert last["results"] == scores
    assert last["totals"] == [first + second for first, second in zip(*scores, strict=True)]
    assert table.spectator.ask(type="record", number=0)["code"] == "spectator"
    first = table.spectator.ask(type="result", number=0)
    assert [area["gain"] for area in first["layout"]["seats"]] == scores[0]


def test_a_result_waits_for_the_end_of_its_deal_and_shows_no_hand_that_the_end_did_not(party):
    table = party("mahjong").start()
    assert table.players[1].ask(type="result", number=0)["code"] == "not_yet"
    table.finish()
    for client, own in [(table.players[1], {1}), (table.spectator, set())]:
        shown = shown_hands(client.ask(type="result", number=0)["layout"])
        assert shown == own | set(table.match.deal.outcome.winners)


def test_a_ping_is_answered_for_a_player_and_for_a_spectator(party):
    table = party("bigtwo", people=1)
    assert table.players[0].ask(type="ping") == table.spectator.ask(type="ping") == {"type": "pong"}


def tamper(server, script):
    with closing(sqlite3.connect(server.db, timeout=PATIENCE)) as db:
        db.executescript(script)


def test_a_damaged_row_or_a_failing_write_gets_a_reply_and_one_line_in_the_log(party, tmp_path):
    with Server(tmp_path, *UNHURRIED) as server:
        table = party("mahjong", on=server).start()
        player, discard = table.players[0], table.match.default_action(0)
        tamper(server, "INSERT INTO tables VALUES ('damaged', 0, 0, 1e12, '{}')")
        for _ in range(3):
            with ExitStack() as stack, pytest.raises(ConnectionClosed, match="4503"):
                Client(server, "damaged", None, stack)

        fail = "ON tables BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        tamper(server, f"CREATE TRIGGER a BEFORE UPDATE {fail}; CREATE TRIGGER b INSERT {fail}")
        assert [player.move(discard, 0) for _ in range(3)] == ["unavailable"] * 3
        opening = json.dumps({"game": "bigtwo", "preset": "taiwan", "deals": 1})
        assert server.http("/tables", opening)[0] == 503
        tamper(server, "DROP TRIGGER a; DROP TRIGGER b")
        assert player.move(discard, 0) == "done"
    assert [line for line in server.log.splitlines() if not line.startswith("INFO")] == [
        "ERROR:root:'damaged': can't load the table (KeyError: 'names')",
        f"ERROR:root:'{table.id}': can't store the table (IntegrityError: disk full)",
        "ERROR:root:'the lobby': can't store a new table (IntegrityError: disk full)",
    ]


@pytest.mark.parametrize("name", ["no-such-folder/room.db", "notes.txt"])
def test_an_unusable_database_is_one_line_and_is_left_alone(tmp_path, name):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    command = [sys.executable, "-m", "examples.card_room", "--db", tmp_path / name]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    assert ran.returncode == 1
    (line,) = ran.stderr.splitlines()
    assert line.startswith(f"The room can't use {tmp_path / name} as the database (")
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 20


def test_bots_fill_the_empty_seats_and_take_over_after_two_defaults(party, tmp_path):
    with Server(tmp_path, "--turn-seconds", "0.01", "--bot-seconds", "0") as server:
        table = party("bigtwo", on=server, people=1).start()
        table.players[0].until(lambda play: play["winners"] is not None)
        record = table.players[0].ask(type="record", number=0)["record"]
    deal = table.match.deal
    while deal.to_act:
        (seat,) = deal.to_act
        lapses = seat == 0 and sum(mover == 0 for mover, _ in deal.steps) < 2
        deal = deal.apply(seat, deal.default_action(0) if lapses else bots.basic(deal.view(seat)))
    assert cardrules.loads(record) == deal


def test_a_table_opens_for_every_game_and_preset(server):
    games = json.loads(server.http("/games")[1])
    assert [game["name"] for game in games] == list(cardrules.GAMES)
    tokens = []
    for game in games:
        for preset in game["presets"]:
            opening = {"game": game["name"], "preset": preset, "deals": 1}
            opened = json.loads(server.http("/tables", json.dumps(opening))[1])
            with closing(Store(server.db, Pace())) as store:
                table = store.get(opened["id"])
            assert table.match.game == cardrules.game(game["name"], preset=preset)
            assert list(map(table.seat_of, opened["tokens"])) == [*range(table.match.game.seats)]
            assert not any(token in table.dumps() for token in opened["tokens"])
            tokens += opened["tokens"]
    assert len(set(tokens)) == len(tokens)


def test_a_table_names_its_preset_and_what_its_house_rules_change(server):
    def told(**opening):
        opened = json.loads(server.http("/tables", json.dumps(opening | {"deals": 1}))[1])
        with ExitStack() as stack:
            named = Client(server, opened["id"], None, stack).frames[0]["rules"]
        return named["preset"], {each["name"]: each["value"] for each in named["changes"]}

    for game in map(cardrules.game, cardrules.GAMES):
        for preset in game.presets:
            assert told(game=game.name, preset=preset) == (preset, {})
    options = {"seats": 3, "tiers": [[5, 2]]}
    assert told(game="bigtwo", preset="taiwan", options=options) == ("taiwan", options)

    # Each of these is nearer to another preset than to the one that was chosen.
    classic, taiwan = (cardrules.game("bigtwo", preset=each) for each in ("classic", "taiwan"))
    options = classic.rules.to_dict() | {"bombs": taiwan.rules.bombs}
    assert told(game="bigtwo", preset="taiwan", options=options)[0] == "taiwan"
    options = {"cap": 3, "minimum_fan": 0, "winners": "all", "swap_ban": False}
    options |= {"discard_payment": "discarder", "next_dealer": "win_or_draw"}
    assert told(game="mahjong", preset="hongkong", options=options) == ("hongkong", options)
    # The library calls this one Hong Kong mahjong.
    assert (
        told(game="mahjong", preset="guangdong", options={"scoring": "hongkong"})[0] == "hongkong"
    )


def test_a_table_opens_with_the_value_of_every_option_sent(server):
    for game in json.loads(server.http("/games")[1]):
        for preset, about in game["about"].items():
            options = {option["name"]: option["value"] for option in about["options"]}
            opening = {"game": game["name"], "preset": preset, "deals": 1, "options": options}
            assert server.http("/tables", json.dumps(opening, indent=4))[0] == 200


def test_the_room_tells_the_options_under_chosen_rules_or_why_they_are_refused(server):
    def ask(**options):
        choice = {"game": "mahjong", "preset": "guangdong", "options": options}
        status, text = server.http("/rules", json.dumps(choice))
        return status, json.loads(text)

    fan = next(each for each in ask(scoring="hongkong")[1]["options"] if each["name"] == "fan")
    assert fan["value"]["full_flush"] == 7
    status, reply = ask(cap=-1)
    assert (status, "cap" in reply["detail"]) == (422, True)


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"game": "poker"}, 422),
        ({"preset": "leshan"}, 422),
        ({"options": {"bombs": 1}}, 422),
        ({"options": {"name": "mahjong", "self": 1}}, 422),
        ({"options": {"preset": None}}, 422),
        ({"deals": 0}, 422),
        ({"deals": True}, 422),
        ({"deals": limits.DEALS + 1}, 422),
        ({"note": "x" * limits.BODY_BYTES}, 413),
    ],
)
def test_a_bad_opening_is_refused(server, change, status):
    opening = {"game": "bigtwo", "preset": "taiwan", "deals": 1}
    assert server.http("/tables", json.dumps(opening | change))[0] == status


def test_a_form_on_another_site_cannot_open_a_table(server):
    opening = json.dumps({"game": "bigtwo", "preset": "taiwan", "deals": 1})
    assert server.http("/tables", opening, "text/plain")[0] == 415


@pytest.mark.parametrize("kind", ["Application/JSON", "application/json ; charset=UTF-8"])
def test_the_type_of_a_body_is_read_in_any_case_and_spacing(server, kind):
    opening = json.dumps({"game": "bigtwo", "preset": "taiwan", "deals": 1})
    assert server.http("/tables", opening, kind)[0] == 200


def test_a_name_may_hold_joined_emoji_and_joined_letters(party):
    player = party("bigtwo", people=1).players[0]
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    for name in ["👩\u200d💻", "Ann 🏳️\u200d🌈", scotland, "علی\u200cرضا"]:
        assert player.ask(type="sit", name=name) == {"type": "done"}
        assert player.ask(type="ping") == {"type": "pong"}
        assert player.tables[-1]["names"][0] == name


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_once_the_room_is_stopped_its_one_file_has_every_table(tmp_path, stop):
    opening = json.dumps({"game": "bigtwo", "preset": "taiwan", "deals": 1})
    with Server(tmp_path) as server, ExitStack() as stack:
        opened = [json.loads(server.http("/tables", opening)[1])["id"] for _ in range(3)]
        Client(server, opened[0], None, stack)
        server.process.send_signal(stop)
        server.process.wait(PATIENCE)
    with closing(sqlite3.connect(shutil.copy(server.db, tmp_path / "copy.db"))) as copy:
        assert {table_id for (table_id,) in copy.execute("SELECT id FROM tables")} == set(opened)
    assert "Traceback" not in server.log


def handshake(host, *more):
    """What a browser sends to open a socket."""
    lines = ["GET /tables/any HTTP/1.1", f"Host: {host}", "Upgrade: websocket"]
    lines += [
        "Connection: Upgrade",
        "Sec-WebSocket-Version: 13",
        f"Sec-WebSocket-Key: {'A' * 22}==",
    ]
    return "\r\n".join([*lines, *more, "", ""]).encode()


@pytest.mark.skipif(sys.platform == "win32", reason="it stops the room with a signal")
def test_a_connection_that_drops_in_a_request_leaves_nothing_in_the_log(tmp_path):
    post = " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 99"
    starts = [f"POST {path}{post}\r\n\r\n{{".encode() for path in ("/tables", "/rules")]
    starts += [b"POST /tab", b"GET /table.js HTTP/1.1\r\nHost: localhost\r\n\r\n"]
    starts += [handshake("localhost"), handshake("localhost") + b"\x81\x85"]
    with Server(tmp_path) as server:
        for start, is_reset, waits in product(starts, (False, True), (False, True)):
            with socket.create_connection(("127.0.0.1", server.port)) as line:
                line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", is_reset, 0))
                line.sendall(start)
                if waits:
                    assert server.http("/games")[0] == 200
        assert server.http("/games")[0] == 200
        server.process.terminate()
        server.process.wait(PATIENCE)
    assert [line for line in server.log.splitlines() if not line.startswith("INFO")] == []


def statuses(server, host, origin):
    """Of a page, a new table and a socket. The names are only headers: all goes to 127.0.0.1."""
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    opening = json.dumps({"game": "bigtwo", "preset": "taiwan", "deals": 1})
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(handshake(host, *[f"Origin: {origin}"] * bool(origin)))
        upgrade = int(line.recv(4096).split()[1])
    return server.http("/", **headers)[0], server.http("/tables", opening, **headers)[0], upgrade


LET_IN, KEPT_OUT = (200, 200, 101), (403, 403, 403)


@pytest.mark.parametrize(
    ("host", "origin", "expected"),
    [
        ("127.0.0.1:8000", None, LET_IN),
        ("127.0.0.1:8000", "http://127.0.0.1:8000", LET_IN),
        ("LocalHost:8000", "http://localhost:8000", LET_IN),
        ("192.0.2.7:8000", "http://192.0.2.7:8000", LET_IN),
        ("[::1]:8000", "http://[::1]:8000", LET_IN),
        ("127.0.0.1:8000", "http://other.example", KEPT_OUT),
        ("127.0.0.1:8000", "http://127.0.0.1:9000", KEPT_OUT),
        ("127.0.0.1:8000", "http://192.0.2.7:8000", KEPT_OUT),
        ("127.0.0.1:8000", "null", KEPT_OUT),
        ("127.0.0.1:8000", "http://[", KEPT_OUT),
        ("other.example:8000", None, KEPT_OUT),
        ("other.example:8000", "http://other.example:8000", KEPT_OUT),
        ("127.0.0.1.other.example", None, KEPT_OUT),
    ],
)
def test_only_the_rooms_own_pages_and_addresses_are_let_in(server, host, origin, expected):
    assert statuses(server, host, origin) == expected


def test_a_public_name_is_let_in_whether_or_not_the_proxy_passes_it_on(tmp_path):
    with Server(tmp_path, "--public-name", "Cards.example") as server:
        for host in ("cards.example", f"127.0.0.1:{server.port}"):
            assert statuses(server, host, "https://cards.example") == LET_IN
            assert statuses(server, host, "https://cards.example.other.example") == KEPT_OUT
        status, text = server.http("/", Host="other.example")
    assert (status, "--public-name" in text) == (403, True)


def test_a_public_name_that_is_a_whole_address_is_refused_at_the_start(tmp_path):
    server = Server(tmp_path, "--public-name", "https://cards.example/")
    with pytest.raises(RuntimeError, match="give a --public-name such as"), server:
        pass


def test_only_real_cards_have_pictures(server):
    paths = ["mahjong/5m", "mahjong/back", "mahjong/Kd", "poker/Kd"]
    assert [server.http(f"/cards/{path}.svg")[0] for path in paths] == [200, 200, 404, 404]


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_the_benchmark_runs_and_what_it_leaves_passes_an_audit():
    figures = measure(tables=3, think=0.02, seconds=PATIENCE, moves=150)
    assert (figures["clients"], figures["audit exit code"]) == (4 + 4 + 3, 0)
    assert figures["moves"] >= 150
    assert 0 < figures["p50 ms"] <= figures["p99 ms"]
