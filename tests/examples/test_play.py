"""The terminal game, run as a program and answered at its prompt."""

import json
import os
import re
import signal
import subprocess
import sys
from itertools import pairwise
from unicodedata import east_asian_width

import pytest

import cardrules
from cardrules import bots
from examples.terminal import saves
from tests.support import ROOT

pytest.importorskip("rich", reason='the terminal game needs the extra "examples"')

PROGRAM = [sys.executable, str(ROOT / "examples" / "play.py")]
PROMPTS = ("Your move> ", "请操作> ")


def environment(**changes):
    inherited = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    return inherited | {"PYTHONUTF8": "1", "COLUMNS": "80", "TERM": "xterm-256color"} | changes


def run(*args, typed="", **changes):
    return subprocess.run(
        [*PROGRAM, *map(str, args)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        env=environment(**changes),
        timeout=60,
    )


def start(*args):
    return subprocess.Popen(
        [*PROGRAM, *map(str, args)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=environment(),
        # A test run that was started in the background passes on an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def answer(program, line=None):
    """Type a line, and give what is shown up to the next prompt or the end."""
    if line is not None:
        print(line, file=program.stdin, flush=True)
    shown = ""
    while not shown.endswith(PROMPTS) and (char := program.stdout.read(1)):
        shown += char
    return shown


def saved(path):
    return cardrules.loads(path.read_text("utf-8"))


def squeezed(text):
    return "".join(text.split())


def width(text):
    return sum(1 + (east_asian_width(char) in "WF") for char in text)


def resumed(tmp_path, state, **changes):
    """The first screen of a saved deal."""
    (tmp_path / "deal.json").write_text(cardrules.dumps(state), "utf-8")
    return run("--resume", tmp_path / "deal.json", **changes).stdout


@pytest.mark.parametrize(
    ("name", "lang", "options"),
    [
        ("bigtwo", "en-GB", {}),
        (
            "bigtwo",
            "zh-CN",
            {"seats": 3, "hand_size": 17, "spare_card": True, "four_cards": "two_pairs"},
        ),
        ("mahjong", "zh-CN", {}),
        ("mahjong", "en", {"preset": "hongkong"}),
        ("mahjong", "zh", {"preset": "singapore"}),
        ("mahjong", "en-GB", {"preset": "tuidaohu", "wild": "turned", "horses": 8}),
        ("erqishi", "en-GB", {"swap_ban": False, "doublings": []}),
        ("erqishi", "zh-CN", {}),
    ],
)
def test_a_deal_is_played_to_its_end_with_wrong_moves_on_the_way(name, lang, options, tmp_path):
    path, game = tmp_path / "deal.json", cardrules.game(name, **options)
    rules = [f"--rule={rule}={json.dumps(value)}" for rule, value in options.items()]
    with start(name, *rules, "--seed", 3, "--lang", lang, "--save", path) as program:
        screens, codes = [answer(program)], set()
        while not (state := saved(path)).is_over:
            unheld = next(card for card in game.cards if card not in state.view(0).hand)
            for wrong in ("[bold]nonsense", "win", "pass", f"play {unheld}", f"discard {unheld}"):
                if refusal := state.check(0, wrong):
                    assert squeezed(refusal.message(lang)) in squeezed(answer(program, wrong))
                    codes.add(refusal.code)
            assert saved(path) == state
            screens.append(answer(program, bots.basic(state.view(0)).text(lang)))
    assert program.returncode == 0
    assert {"unreadable", "not_held"} <= codes
    assert state == bots.play_out(game.deal(3))
    assert cardrules.audit(path.read_text("utf-8")).ok
    totals = re.findall(r" ([+-]\d+|0)\b", screens[-1].splitlines()[-1])
    assert tuple(map(int, totals)) == state.outcome.scores
    assert max(width(line) for screen in screens for line in screen.splitlines()) <= 80


def test_the_screen_shows_the_players_cards_and_nobody_elses():
    state = cardrules.game("bigtwo").deal(3)
    shown = run("bigtwo", "--seed", 3).stdout
    while state.to_act != (0,):
        state = state.apply(state.to_act[0], bots.basic(state.view(state.to_act[0])))
    view = state.view(0)
    known = {str(card) for cards in (view.hand, *view.played) for card in cards}
    symbols = shown.replace("10", "T").translate(str.maketrans("♦♣♥♠", "dchs"))
    assert set(re.findall(r"\b[2-9TJQKA][dchs]\b", symbols)) == known


@pytest.mark.parametrize("columns", [80, 40])
def test_what_to_type_stands_under_each_tile_though_a_character_is_two_columns(columns):
    lines = run("mahjong", "--seed", 3, COLUMNS=str(columns)).stdout.splitlines()
    pairs = []
    for above, below in pairwise(lines):
        if re.fullmatch(r"(\d[mpsz] *)+", below):
            tiles = {width(above[: m.start()]): m[0] for m in re.finditer(r"\S+", above)}
            pairs += [(m[0], tiles[m.start()]) for m in re.finditer(r"\S+", below)]
    hand = cardrules.game("mahjong").deal(3).view(0).hand
    assert pairs == [(str(tile), tile.text("zh")) for tile in hand]


@pytest.mark.parametrize("columns", ["80", "40"])
def test_the_heading_loses_neither_the_wild_nor_the_turned_tile(columns, tmp_path):
    state = cardrules.game("mahjong", preset="tuidaohu", wild="turned").deal(1, stock="9s")
    shown = resumed(tmp_path, state, COLUMNS=columns)
    heading = "".join(line for line in shown.splitlines() if line.startswith("─"))
    assert "Wild: 1 of bamboos" in heading
    assert "Turned: 9 of bamboos" in heading


def test_a_payment_is_told_however_much_has_happened_since(tmp_path):
    """Two bites, all four animals and four pairs of own flowers, each paid by three seats."""
    hands = ["1234a15f12345678m", "26f123456789p12z", "37f123456789s12z", "48f123456789p12z"]
    state = cardrules.game("mahjong", preset="singapore").deal(1, hands=hands)
    shown = resumed(tmp_path, state)
    assert shown.count(" pays ") == 3 * (2 + 1 + 4)
    assert "…" in shown
    assert "unseen" not in shown


def test_a_dragon_is_pointed_out_among_the_other_plays(tmp_path):
    dragon = "3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh As 2d"
    state = cardrules.game("bigtwo", dragon=True).deal(1, hands=[dragon, "", "", ""], leader=0)
    shown = resumed(tmp_path, state, typed=f"{dragon}\n")
    assert f"You may also: play {dragon}\n" in shown
    assert saved(tmp_path / "deal.json").outcome.winners == (0,)


def test_no_color_is_honoured():
    colour = re.compile(r"\x1b\[(\d+;)*[349]\d")
    assert colour.search(run("erqishi", FORCE_COLOR="1").stdout)
    assert not colour.search(run("erqishi", FORCE_COLOR="1", NO_COLOR="1").stdout)


def test_commands_and_unreadable_bytes_make_no_move(tmp_path):
    path, state = tmp_path / "deal.json", cardrules.game("mahjong").deal(3)
    typed = "hint\nHELP\nmoves\ntable\n\n\udcff\x1b[2J\nquit\n"
    done = run("mahjong", "--seed", 3, "--save", path, typed=typed)
    _, hint, help, moves, table, empty, junk, left = done.stdout.split(PROMPTS[0])
    best = state.view(0).hints()[0]
    assert squeezed(hint).startswith(squeezed(f"{best.action}{best.message()}"))
    assert all(command in help for command in ("hint", "moves", "table", "quit"))
    assert re.findall(r"discard \w+", moves) == [str(move) for move in state.legal_actions(0)]
    assert "83 in the wall" in table
    assert "Type a move" in empty
    assert junk.startswith("✗")
    assert "\x1b" not in junk
    assert "--resume" in left
    assert (done.returncode, saved(path)) == (0, state)


@pytest.mark.parametrize(("how", "status"), [("SIGINT", 130), ("SIGKILL", -9), ("EOF", 0)])
def test_leaving_in_any_way_loses_no_move(how, status, tmp_path):
    path, tile = tmp_path / "deal.json", cardrules.game("mahjong").deal(3).view(0).hand[-1]
    with start("mahjong", "--seed", 3, "--save", path) as program:
        answer(program)
        screen = answer(program, tile)
        if how == "EOF":
            program.stdin.close()
        else:
            program.send_signal(getattr(signal, how))
        program.wait(60)
    assert program.returncode == status
    assert json.loads(path.read_text("utf-8"))["steps"][0] == f"0 discard {tile}"
    assert list(tmp_path.iterdir()) == [path]
    before = saved(path)
    resumed = run("--resume", path, typed=f"{before.default_action(0)}\n")
    assert resumed.stdout.startswith(screen[: screen.rindex("─")])
    assert saved(path).prompt > before.prompt


def test_a_preset_and_house_rules_make_the_game(tmp_path):
    path = tmp_path / "deal.json"
    rules = ["--rule", "seats=3", "--rule", "bombs=false", "--rule", "flushes=suit"]
    assert run("bigtwo", "--preset", "taiwan", *rules, "--save", path).returncode == 0
    wanted = cardrules.game("bigtwo", preset="taiwan", seats=3, bombs=False, flushes="suit")
    assert saved(path).game == wanted


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("", "Name a game"),
        ("bigtwo --rule bomb=false", 'Did you mean "bombs"'),
        ("bigtwo --rule bombs", "NAME=VALUE"),
        ("mahjong --preset taiwan", "Unknown preset"),
        ("bigtwo --save {}/deal", "exists"),
        ("bigtwo --save {}/no/folder", "Can't save"),
        ("--resume {}/missing", "Can't read"),
        ("--resume {}/broken", "no saved deal"),
        ("--resume {}/match", "holds a match"),
        ("--resume {}/deal --seed 0", "--seed"),
        ("mahjong --resume {}/deal", "bigtwo, not mahjong"),
    ],
)
def test_a_mistake_is_named_and_harms_no_file(args, cause, tmp_path):
    game = cardrules.game("bigtwo")
    files = {
        "deal": cardrules.dumps(game.deal(1)),
        "match": cardrules.dumps(cardrules.Match(game, 1, deals=2)),
        "broken": '{"game": ',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    done = run(*(arg.format(tmp_path) for arg in args.split()))
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == files


def test_without_rich_it_names_the_install_command(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['rich'] = None\n")
    done = run("bigtwo", PYTHONPATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr.strip().endswith('pip install ".[examples]"')


@pytest.mark.parametrize("encoding", ["cp1252", "cp936"])
def test_pipes_carry_utf8_whatever_the_systems_encoding(encoding):
    shown = run("bigtwo", "--seed", 7, "--lang", "zh", typed="帮助\n", PYTHONIOENCODING=encoding)
    assert shown.stdout == run("bigtwo", "--seed", 7, "--lang", "zh", typed="帮助\n").stdout
    assert "请操作" in shown.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_is_utf8_or_what_its_byte_order_mark_says(tmp_path, encoding):
    path = tmp_path / "deal.json"
    path.write_text('{"game": "bigtwo",\n"deal": {"seed": "好运🀄"}, "steps": []}\n', encoding)
    assert saves.load(path) == cardrules.game("bigtwo").deal("好运🀄")


@pytest.mark.parametrize(
    ("copies", "encoding", "cause"),
    [(0, "utf-8", "one record"), (2, "utf-8", "one record"), (1, "gb18030", "as UTF-8")],
)
def test_a_save_is_one_readable_record(tmp_path, copies, encoding, cause):
    path = tmp_path / "deal.json"
    path.write_text('{"game": "bigtwo", "deal": {"seed": "好运"}, "steps": []}' * copies, encoding)
    with pytest.raises(cardrules.Error, match=cause):
        saves.load(path)


@pytest.mark.parametrize("lang", ["zh-Hant", "zh-TW", "zh-HK", "zh-MO", "yue"])
def test_traditional_chinese_has_its_own_cards_and_commands(lang):
    shown = run("mahjong", "--seed", 1, "--lang", lang, typed="幫助\n可選\n").stdout
    assert all(words in shown for words in ("萬", "請操作", "再看一次牌桌", "可以："))
    assert not set(shown) & set("万东发请帮✗")


def test_a_wild_tile_is_marked_with_a_star():
    tile = cardrules.game("mahjong").deal(1).view(0).hand[0]
    shown = run("mahjong", "--seed", 1, "--rule=scoring=tuidaohu", f"--rule=wild={tile}").stdout
    assert f"{tile.text('zh')}*" in shown
    assert "*" not in run("mahjong", "--seed", 1).stdout


def test_bare_ranks_take_their_suits_from_the_hand(tmp_path):
    path = tmp_path / "deal.json"
    game = cardrules.game("bigtwo", seats=2, hand_size=3)
    saves.keep(game.deal(hands=["3d 3s 5h", "4d 6d 7d"]), path)
    run("--resume", path, typed="对3\n")
    assert str(saved(path).steps[0][1]) == "play 3d 3s"
