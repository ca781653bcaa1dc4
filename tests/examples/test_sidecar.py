"""What a host starts from: the sidecar, the script that validates moves, and their manual."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tracemalloc
from itertools import product

import pytest

import cardrules
from cardrules import fair
from cardrules.core import limits
from examples import validate_moves
from examples.sidecar import tables, wire
from tests.support import ROOT

# Seat 0 holds the 3 of diamonds, so it opens, and goes out on its only card.
ONE_CARD_EACH = json.dumps(
    {
        "game": "bigtwo",
        "options": {"seats": 2, "hand_size": 1},
        "deal": {"hands": ["3d", "4d"]},
        "steps": [],
    }
)

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH")


def talk(*lines):
    """The replies to these lines, each bytes or a request."""
    raw = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
    replies = io.BytesIO()
    wire.serve(io.BytesIO(b"\n".join(raw)), replies)
    return [json.loads(line) for line in replies.getvalue().splitlines()]


@pytest.fixture
def ask():
    """Sends one request to a sidecar that keeps its tables."""
    room = tables.Tables()

    def send(op, table="t", **fields):
        line = json.dumps({"op": op, "table": table, **fields}).encode()
        return json.loads(json.dumps(wire.answer(room, line)))

    return send


def code(reply):
    assert reply["ok"] is False
    return (reply.get("refusal") or reply["error"])["code"]


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_view_and_its_events_are_the_librarys_own(ask, name):
    ask("open", game=name, seed="s")
    state = cardrules.game(name).deal("s")
    for seat in (None, 1):
        reply = ask("view", seat=seat, since=1)
        assert reply["view"] == state.view(seat).to_dict()
        assert reply["events"] == [event.to_dict() for event in state.events(seat, 1)]
    assert ask("view", seat=0)["events"] == []


def test_tables_without_a_seed_get_different_deals(ask):
    for table in "ab":
        ask("open", table, game="mahjong")
    assert ask("save", "a")["record"] != ask("save", "b")["record"]


def test_options_reach_the_game(ask):
    assert ask("open", game="bigtwo", options={"seats": 3})["seats"] == 3


def test_a_move_changes_only_its_own_table(ask):
    for table in "ab":
        ask("load", table, record=ONE_CARD_EACH)
    assert ask("act", "a", seat=0, action="方块3", prompt=0)["is_over"]
    assert ask("view", "a", seat=None)["view"]["outcome"]["scores"] == [1, -1]
    assert ask("view", "b", seat=0)["view"]["hand"] == ["3d"]


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ({"seat": 0, "action": "3d"}, "stale"),
        ({"seat": 0, "action": "3d", "prompt": False}, "stale"),
        ({"seat": 0, "prompt": 0}, "unreadable"),
        ({"seat": 0, "action": "\ud800", "prompt": 0}, "unreadable"),
        ({"seat": 0, "action": "4d", "prompt": 0}, "not_held"),
        ({"seat": 1, "action": "4d", "prompt": 0}, "not_your_turn"),
        ({"seat": "0", "action": "3d", "prompt": 0}, "unknown_seat"),
    ],
)
def test_a_players_mistake_is_a_refusal(ask, move, expected):
    ask("load", record=ONE_CARD_EACH)
    assert ask("act", **move)["refusal"]["code"] == expected


def test_a_table_saved_in_a_claim_window_goes_on_under_another_name(ask):
    ask("open", game="mahjong", seed=1)
    ask("expire", prompt=0)
    ask("act", seat=2, action="pass", prompt=1)
    record = ask("save")["record"]
    assert ask("close")["ok"]
    assert code(ask("view", seat=0)) == "no_table"
    assert ask("load", "u", record=record)["to_act"] == [1, 3]
    assert code(ask("act", "u", seat=2, action="pass", prompt=1)) == "already_answered"


def test_a_late_timer_expires_nothing(ask):
    ask("open", game="mahjong", seed=1)
    assert [ask("expire", prompt=0)["prompt"] for _ in range(2)] == [1, 1]


def test_a_match_goes_from_deal_to_deal_and_survives_a_reload(ask):
    options = {"seats": 2, "hand_size": 1}
    status = ask("open", game="bigtwo", options=options, seed=1, match={"deals": 2})
    assert code(ask("next_deal")) == "invalid"
    status = ask("expire", prompt=status["prompt"])
    assert (status["to_act"], status["is_over"]) == ([], False)
    ask("load", "u", record=ask("save")["record"])
    assert ask("next_deal", "u", player_seeds=["mine"])["to_act"]
    assert ask("void", "u")["to_act"] == []
    status = ask("next_deal", "u")
    assert ask("expire", "u", prompt=status["prompt"])["is_over"]


def test_a_match_without_rounds_needs_an_end_of_its_own(ask):
    options = {"preset": "tuidaohu"}
    assert code(ask("open", game="mahjong", options=options, match={})) == "invalid"
    assert ask("open", game="mahjong", options=options, match={"deals": 8})["to_act"] == [0]


def test_a_deal_is_proved_only_once_it_has_ended_and_without_the_matchs_key(ask):
    ask("open", game="erqishi", match={"deals": 2, "player_seeds": ["mine"]})
    published = ask("view", seat=None)["view"]["commitment"]
    assert code(ask("prove")) == "invalid"
    ask("void")
    reply = ask("prove")
    assert reply["proof"]["commitment"] == published
    assert fair.verify(reply["record"], fair.Proof(**reply["proof"]))
    assert "match" not in json.loads(reply["record"])


BAD_LINES = {
    "not JSON": (b"hello", "bad_line"),
    "cut short": (b'{"op": "close", "table": "t"', "bad_line"),
    "not UTF-8": (b'{"op": "\xff"}', "bad_line"),
    "not an object": (b"[1]", "bad_line"),
    "deep": (b"[" * 100_000, "bad_line"),
    "huge number": (b'{"id": ' + b"9" * 10_000 + b"}", "bad_line"),
    "too long": (b" " * wire.LINE_BYTES * 2 + b'{"op": "close", "table": "t"}', "bad_line"),
    "two seats": (b'{"op": "view", "table": "t", "seat": 0, "seat": 1}', "bad_line"),
    "NaN id": (b'{"id": NaN, "op": "close", "table": "t"}', "bad_request"),
    "no op": ({}, "bad_request"),
    "private op": ({"op": "_keep", "table": "t", "state": 1}, "bad_request"),
    "misspelt field": ({"op": "close", "table": "t", "tabel": 1}, "bad_request"),
    "view without a seat": ({"op": "view", "table": "t"}, "bad_request"),
    "view of no seat": ({"op": "view", "table": "t", "seat": 9}, "invalid"),
    "list for a name": ({"op": "close", "table": ["t"]}, "bad_request"),
    "long name": ({"op": "open", "table": "t" * 201, "game": "bigtwo"}, "bad_request"),
    "no such table": ({"op": "close", "table": "u"}, "no_table"),
    "open twice": ({"op": "open", "table": "t", "game": "bigtwo"}, "table_exists"),
    "load over": ({"op": "load", "table": "t", "record": ONE_CARD_EACH}, "table_exists"),
    "broken record": ({"op": "load", "table": "u", "record": "{"}, "invalid"),
    "no such game": ({"op": "open", "table": "u", "game": "chess"}, "invalid"),
    "options list": ({"op": "open", "table": "u", "game": "bigtwo", "options": []}, "bad_request"),
    "match key": ({"op": "open", "table": "u", "game": "bigtwo", "match": {"x": 1}}, "bad_request"),
    "timer without a prompt": ({"op": "expire", "table": "t", "prompt": None}, "bad_request"),
    "not a match": ({"op": "void", "table": "t"}, "bad_request"),
}


@pytest.mark.parametrize("case", BAD_LINES)
def test_a_bad_line_gets_one_error_and_harms_no_table(case):
    line, expected = BAD_LINES[case]
    save = {"op": "save", "table": "t"}
    _, before, reply, after = talk({**save, "op": "open", "game": "erqishi"}, save, line, save)
    assert reply["error"]["code"] == expected
    assert after["record"] == before["record"]


ODD_VALUES = [None, True, -1, 10**30, 0.5, float("nan"), "", "\ud800", [], [[None]], {"self": {}}]
GOOD_REQUESTS = [
    {"op": "open", "table": "u", "game": "bigtwo", "options": {}, "seed": 1, "match": {"deals": 1}},
    {"op": "act", "table": "t", "seat": 0, "action": "pass", "prompt": 0},
    {"op": "view", "table": "t", "seat": 0, "since": 0},
    {"op": "expire", "table": "t", "prompt": 0},
    {"op": "next_deal", "table": "t", "player_seeds": []},
    {"op": "load", "table": "u", "record": ONE_CARD_EACH},
]


@pytest.mark.parametrize("good", GOOD_REQUESTS, ids=lambda good: good["op"])
def test_no_odd_value_in_any_field_is_an_internal_error(good):
    start = GOOD_REQUESTS[0] | {"table": "t", "match": {"deals": 2}}
    for key, value in product(good, ODD_VALUES):
        *_, reply = talk(start, {"op": "void", "table": "t"}, good | {key: value})
        assert reply["ok"] or code(reply) != "internal", (key, value)


def test_a_bug_at_one_table_is_reported_and_the_rest_go_on(ask, monkeypatch, capsys):
    ask("load", record=ONE_CARD_EACH)
    monkeypatch.setattr(cardrules, "dumps", lambda state: 1 / 0)
    assert code(ask("save")) == "internal"
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert ask("view", seat=0)["ok"]


def test_a_long_line_is_never_held_in_memory(monkeypatch):
    monkeypatch.setattr(wire, "LINE_BYTES", 1_000)
    requests = io.BytesIO(b"x" * 5_000_000)
    tracemalloc.start()
    wire.serve(requests, io.BytesIO())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 500_000


def test_closing_a_table_makes_room_at_the_limit(ask, monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 1)
    ask("open", "a", game="bigtwo")
    assert code(ask("open", "b", game="bigtwo")) == "full"
    ask("close", "a")
    assert ask("open", "b", game="bigtwo")["ok"]


def test_replies_carry_the_id_and_blank_lines_a_bom_and_crlf_are_let_pass():
    replies = talk(b'\xef\xbb\xbf{"id": "a"}\r', b"\r", b"", {"id": 2, "op": "save", "table": "t"})
    assert [reply["id"] for reply in replies] == ["a", 2]


def in_manual(page, pattern):
    return re.findall(pattern, (ROOT / "docs" / f"{page}.md").read_text("utf-8"), re.MULTILINE)


def test_the_manual_states_every_limit_of_the_library():
    rows = in_manual("hosting", r"^\| `([A-Z_]+)` \| ([\d,]+) \|")
    stated = {name: int(value.replace(",", "")) for name, value in rows}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


def test_the_manual_lists_every_operation():
    assert tuple(in_manual("sidecar", r"^\| `(\w+)` \| `table`")) == tables.OPERATIONS


def test_the_manuals_conversation_is_what_the_sidecar_says():
    requests, replies = (in_manual("sidecar", rf"^{arrow} (.*)") for arrow in "→←")
    assert len(requests) > 3
    assert talk(*map(str.encode, requests)) == [*map(json.loads, replies)]


def node(*arguments, python=sys.executable):
    environment = os.environ | {"PYTHON": python}
    return subprocess.run(
        ["node", *arguments], cwd=ROOT, env=environment, capture_output=True, text=True, timeout=120
    )


@needs_node
def test_the_node_client_plays_a_whole_legal_deal_of_each_game():
    played = node("examples/sidecar/play.mjs", "7")
    assert played.returncode == 0, played.stderr
    verdicts = [cardrules.audit(line) for line in played.stdout.splitlines()]
    assert tuple(verdict.state.game.name for verdict in verdicts) == cardrules.GAMES
    assert all(verdict.ok and verdict.state.is_over for verdict in verdicts)


@needs_node
def test_the_node_client_fails_rather_than_hangs_when_the_sidecar_cannot_start(tmp_path):
    played = node("examples/sidecar/play.mjs", python=str(tmp_path / "no-python"))
    assert played.returncode == 1
    assert "ENOENT" in played.stderr


def test_the_validating_script_accepts_only_the_two_legal_moves(capsys):
    validate_moves.main()
    answers = capsys.readouterr().out.splitlines()[1::2]
    assert [answer.strip().split(":")[0] for answer in answers] == [
        "not_your_turn",
        "not_held",
        "must_include_lowest",
        "accepted",
        "stale",
        "wrong_size",
        "unreadable",
        "unreadable",
        "not_your_turn",
        "accepted",
    ]
