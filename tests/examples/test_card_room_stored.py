"""What earlier releases stored still opens: the card room's database, and a terminal save.

Each file in `samples/` was written by the release in its name, so never regenerate one. The
expected values are what that release said of its own files.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import cardrules
from cardrules import bots, fair
from examples.card_room.feed import Feed
from examples.card_room.store import Store
from examples.card_room.table import Pace

SAMPLES = Path(__file__).with_name("samples")
PLAY = Path(__file__).parents[2] / "examples" / "play.py"
PACE = Pace(turn_seconds=30, bot_seconds=1)


@pytest.fixture
def db(tmp_path, release):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript((SAMPLES / f"card_room_{release}.sql").read_text("utf-8"))
        yield db


@pytest.fixture
def store(db, tmp_path):
    with closing(Store(tmp_path / "old.db", PACE)) as store:
        yield store


def assert_whole(loaded, text):
    """It has every option, card, step and score that was stored."""
    then, now = json.loads(text), json.loads(cardrules.dumps(loaded))
    assert {name: now["options"][name] for name in then["options"] if name != "fan"} == {
        name: value for name, value in then["options"].items() if name != "fan"
    }
    assert then["options"].get("fan", {}).items() <= now["options"].get("fan", {}).items()
    assert (now["steps"], now["scores"]) == (then["steps"], then["scores"])
    assert now.get("deal", {}).get("hands") == then.get("deal", {}).get("hands")


@pytest.mark.parametrize(("release", "counts"), [("0.1.0", (4, 2)), ("0.2.0", (6, 3))])
def test_every_old_table_and_record_opens_whole_and_each_deal_plays_to_its_end(db, store, counts):
    tables = db.execute("SELECT id, saved FROM tables").fetchall()
    records = db.execute("SELECT * FROM records").fetchall()
    assert (len(tables), len(records)) == counts
    for table_id, number, record in records:
        assert_whole(store.deal(table_id, number), record)
        assert fair.verify(record, fair.Proof(**json.loads(record)["meta"]["proof"]))
    for table_id, saved in tables:
        table = store.get(table_id)
        assert_whole(table.match, json.loads(saved)["match"])
        assert Feed(table.seat_of("a"), PACE).news(table, 1000)["names"][0] == "Ann"
        while due := table.due(PACE):
            table = table.tick(PACE, due)
        store.change(table_id, lambda _, ended=table: ended)
        assert cardrules.audit(store.record(table_id, 0)).ok


@pytest.mark.parametrize("release", ["0.1.0"])
def test_the_tables_of_the_first_release_go_on_where_they_were(store):
    tables = {name: store.get(name) for name in ("gathering", "claiming", "between", "over")}
    assert (tables["gathering"].started, tables["gathering"].seeds) == (False, ("7", None, None))
    assert tables["claiming"].match.to_act == (2, 3)
    assert tables["between"].match.game == cardrules.game("bigtwo", preset="taiwan")
    assert store.deal("between", 0).outcome.scores == (-5, 22, -9, -8)
    assert tables["over"].match.outcome.scores == (2, -1, -1)
    assert [table.bots for table in tables.values()] == [[2], [], [1, 2, 3], [1, 2]]

    store.change("gathering", lambda table: table.ready(1, "7", 1001))
    store.change("claiming", lambda table: table.move(2, "pass", 1, 1001))
    store.change("between", lambda table: table.ready(0, "7", 1001))
    assert store.get("gathering").started
    assert store.get("claiming").match.to_act == (3,)
    assert store.get("between").match.number == 1


@pytest.mark.parametrize("release", ["0.2.0"])
@pytest.mark.parametrize(
    ("table_id", "preset", "prompt", "to_act", "missed", "totals"),
    [
        ("gathering", "tuidaohu", 0, (0,), 0, (0, 0, 0, 0)),  # No hand can reach its minimum.
        ("paid", "singapore", 9, (1, 2, 3), 2, (0, 0, 0, 0)),
        ("wild", "tuidaohu", 23, (), 2, (9, -4, -4, -1)),
        ("house", "hongkong", 2, (1,), 1, (0, 0, 0, 0)),  # It differs less from Guangdong.
        ("between", "hongkong", 31, (), 2, (-1, 7, -5, -1)),
        ("over", "leshan", 30, (), 2, (-1, -1, 2)),
    ],
)
def test_the_tables_of_the_second_release_are_where_they_were(
    store, table_id, preset, prompt, to_act, missed, totals
):
    table = store.get(table_id)
    assert (table.match.prompt, table.match.to_act, table.match.totals) == (prompt, to_act, totals)
    frame = Feed(0, PACE).news(table, 1000)
    assert (frame["rules"]["preset"], frame["missed"]) == (preset, missed)


@pytest.mark.parametrize(
    ("sample", "prompt", "hand"),
    [
        ("0.1.0_bigtwo", 14, "4h 5d 5s 6s 7h 8h Js As"),
        ("0.1.0_mahjong", 24, "2m 2m 4m 5m 6m 8m 2p 4p 1s 6s 6s 8s 9s 3z"),
        ("0.1.0_erqishi", 8, "2s 2s 5s 5s 5s 9s Ts Ts 2b 4b 5b 6b 7b 8b 8b 9b Tb"),
        ("0.2.0_bigtwo", 26, "5d 5s 6s 7h 8h Js As"),
        ("0.2.0_mahjong", 24, "1m 2m 3m 4m 5m 6m 7m 6p 8p 9p 3s 4s 5s 7s"),
        ("0.2.0_erqishi", 8, "2s 2s 5s 5s 5s 9s Ts Ts 2b 4b 5b 6b 7b 8b 8b 9b Tb"),
    ],
)
def test_an_old_terminal_save_opens_whole_and_takes_the_next_move(tmp_path, sample, prompt, hand):
    pytest.importorskip("rich", reason="the terminal game needs the extra `examples`")
    path = Path(shutil.copy(SAMPLES / f"play_{sample}.json", tmp_path))
    state = cardrules.loads(path.read_text("utf-8"))
    assert_whole(state, path.read_text("utf-8"))
    assert (state.prompt, " ".join(map(str, state.view(0).hand))) == (prompt, hand)

    move = bots.basic(state.view(0))
    command = [sys.executable, "-X", "utf8", PLAY, "--resume", path]
    subprocess.run(command, input=f"{move}\n".encode(), capture_output=True, check=True, timeout=60)
    later = cardrules.loads(path.read_text("utf-8"))
    assert later.game == state.game
    assert later.steps[: len(state.steps) + 1] == state.apply(0, move).steps
