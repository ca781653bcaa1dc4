import json

import pytest

from tests.support import cases

CHOWS = "score mahjong 123m456p789p234s1z 1z"  # All chows: 1 fan, worth 2.
KONG = "score mahjong '23m456p789p99s (2222s)' 1m"
KANS = "score erqishi 111b555b27Ts456s678s99s9b24b 3b"  # 6 + 6 + 3 hu, for 2 stakes.


def answer(cli, command):
    run = cli(f"{command} --json")
    assert (run.code, run.err) == (0, "")
    (line,) = run.lines
    return json.loads(line)


def paid(cli, command):
    payments = answer(cli, command)["payments"]
    return [(each["payer"], each["payee"], each["amount"], each["reason"]) for each in payments]


@pytest.mark.parametrize("case", [c for c in cases("mahjong_hands") if "fan" in c.values[0]])
def test_a_mahjong_hand_scores_as_written(cli, case):
    flags = [f"--{key.replace('_', '-')} {case[key]}" for key in ("by", "seat_wind", "round_wind")]
    command = f"score mahjong '{case['hand']}' {case['tile']} {' '.join(flags)}"
    assert answer(cli, command)["score"]["fan"] == case["fan"]


@pytest.mark.parametrize("case", cases("erqishi_hands"))
def test_an_erqishi_hand_scores_as_written(cli, case):
    command = f"score erqishi '{case['hand']}' {case['card'] or ''} {'--piao' * case['piao']}"
    score = answer(cli, command)["score"]
    assert (score["hu"], score["stakes"]) == (case["hu"], case["stakes"])


@pytest.mark.parametrize(
    ("command", "payments"),
    [
        (CHOWS, [(3, 0, 2, "discard")]),
        (f"{CHOWS} --seat-wind west --from east", [(0, 2, 2, "discard")]),
        (f"{CHOWS} --by self_draw", [(seat, 0, 4, "self_draw") for seat in (1, 2, 3)]),
        (f"{CHOWS} --by humanly --seat-wind north", [(0, 3, 64, "discard")]),
        (f"{CHOWS} --winners 3", [(3, 0, 8, "discard")]),
        (
            f"{CHOWS} --winners 2 --rule discard_payment=shared",
            [(2, 0, 2, "share"), (3, 0, 4, "discard")],
        ),
        (f"{KONG} --by replacement --from south", [(1, 0, 24, "fed_kong")]),
        (
            "score mahjong '9s (123m) (456p) (789p) (222s)' 9s --by self_draw --liable west",
            [(2, 0, 6, "twelve_tiles")],
        ),
        (
            "score mahjong '123m9s (555z) (666z) (777z)' 9s --by self_draw --liable west",
            [(2, 0, 192, "dragons")],
        ),
        (KANS, [(1, 0, 2, "flip"), (2, 0, 2, "flip")]),
        (f"{KANS} --by discard", [(1, 0, 6, "discard")]),
        (f"{KANS} --by discard --preset leshan --rule 'stakes=[[10, 5]]'", [(1, 0, 15, "discard")]),
        (f"{KANS} --by discard --rule 'stakes=[(10, 5)]'", [(1, 0, 15, "discard")]),
        (f"{KANS} --by discard --rule cap=1", [(1, 0, 3, "discard")]),
        (f"{KANS} --by discard --rule cap=1 --rule cap=None", [(1, 0, 6, "discard")]),
    ],
)
def test_the_flags_say_who_pays_what(cli, command, payments):
    assert paid(cli, command) == payments


def test_a_score_is_itemised_in_columns_and_says_who_pays(cli):
    assert cli(CHOWS).lines == [
        "East wins on a discard, in the East round",
        "  Sets: 1 2 3 of characters; 4 5 6 of dots; 7 8 9 of dots; 2 3 4 of bamboos; East wind ×2",
        "  All chows       1 fan",
        "  Total, worth 2  1 fan",
        "North pays East 2: discarded the winning tile",
    ]
    assert cli(f"{CHOWS} --lang zh").lines[2:4] == ["  平胡         1番", "  合计（2分）  1番"]
    assert cli(f"{KANS} --by discard").lines[-1].startswith("The discarder pays the winner 6")


def test_mahjong_waits_come_with_the_distance_to_ready(cli):
    assert cli("waits mahjong 123m456p789p23s11z").lines == ["Waits: 1 4 of bamboos", "Shanten: 0"]
    assert cli("waits mahjong 123m456p789p23s11z --lang zh").lines[0] == "听：一索、四索"
    assert cli("waits mahjong 123456789m1111p").lines == ["No waits.", "Shanten: 1"]
    assert answer(cli, "waits mahjong 123456789m1111p") == {"waits": [], "shanten": 1}


def test_what_is_wrong_with_a_hand_is_said_in_the_language_asked_for(cli):
    assert "凑不成七组" in cli(f"{KANS.removesuffix('3b')} 9b --lang zh").err


def test_a_hand_with_spaces_and_no_quotes_is_told_to_use_them(cli):
    run = cli("waits mahjong 123m 456p 789p 23s 11z")
    assert run.code == 2
    assert "in quotes" in run.err


def test_waits_follow_the_house_rules(cli):
    pairs = "waits mahjong 1199m1199p1199s1z"
    assert answer(cli, pairs)["waits"] == []
    assert answer(cli, f"{pairs} --rule seven_pairs=2") == {"waits": ["1z"], "shanten": 0}
    kans = "waits erqishi 111b555b27Ts456s678s99s9b24b"
    assert "3b" in answer(cli, kans)["waits"]
    assert answer(cli, f"{kans} --rule 'stakes=[[40, 1]]'") == {"waits": []}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score mahjong 123m456p789p234s1z 2z", "no win"),
        ("score mahjong 123m 1z", "3 tiles"),
        ("score mahjong 'what?' 1z", 'Can\'t read "w" as cards'),
        (f"{CHOWS} --from east", "another seat"),
        (f"{CHOWS} --by self_draw --liable east", "another seat"),
        (f"{CHOWS} --by self_draw --liable west", "Nobody is liable"),
        (f"{KONG} --by self_draw --liable west", "Nobody is liable"),
        (f"{CHOWS} --by self_draw --from west", "no source"),
        (f"{CHOWS} --by humanly --seat-wind north --from west", "only be east"),
        (f"{CHOWS} --winners 4", "winners"),
        (f"{CHOWS} --winners 0", "winners"),
        (f"{KANS} --by discard --rule win_on_discard=false", "win_on_discard"),
        (KANS.removesuffix(" 3b") + "3b --by discard", "winning card"),
        ("waits mahjong 11111m", "fifth copy"),
        ("waits erqishi ''", "0 cards"),
    ],
)
def test_an_impossible_question_exits_2_with_its_cause(cli, command, cause):
    run = cli(command)
    assert (run.code, run.lines) == (2, [])
    assert cause in run.err
