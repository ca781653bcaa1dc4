import json
import re

import pytest

from tests.support import cases

CHOWS = "score mahjong 123m456p789p234s1z 1z"  # All chows: 1 fan, worth 2.
KONG = "score mahjong '23m456p789p99s (2222s)' 1m"
KANS = "score erqishi 111b555b27Ts456s678s99s9b24b 3b"  # 6 + 6 + 3 hu, for 2 stakes.
RED = "score mahjong '23m456p789p99s (777z)' 1m"  # A dragon pung, and nothing else.
TWO_KONGS = "score mahjong '23m456p99s (2222p) [1111s]' 1m --by replacement"
EAST = "--seat-wind east"
WINDY = "score mahjong 23m456p789p99s111z 1m"  # A pung of East, and nothing else.
ONE_WILD = "mahjong '23m456p789p9s5z (777z)' --preset tuidaohu"


def answer(cli, command):
    run = cli(f"{command} --json")
    assert (run.code, run.err) == (0, "")
    (line,) = run.lines
    return json.loads(line)


def paid(cli, command):
    payments = answer(cli, command)["payments"]
    return [(each["payer"], each["payee"], each["amount"], each["reason"]) for each in payments]


def scored(cli, case, *more):
    """A case's score. The case doesn't say who pays, so the flags for that are made up."""
    flags = [f"--{key.replace('_', '-')} {case[key]}" for key in ("by", "seat_wind", "round_wind")]
    if case["by"] in ("discard", "robbed_kong"):
        flags.append("--from north" if case["seat_wind"] == "east" else "--from east")
    flags += ["--from nobody"] * (case["by"] == "replacement")
    flags += ["--no-pays-all", *more, "--rule horses=0"]
    return answer(cli, f"score mahjong '{case['hand']}' {case['tile']} {' '.join(flags)}")["score"]


@pytest.mark.parametrize("case", [c for c in cases("mahjong_hands") if "fan" in c.values[0]])
def test_a_mahjong_hand_scores_as_written(cli, case):
    assert scored(cli, case)["fan"] == case["fan"]


@pytest.mark.parametrize("case", cases("regional_hands"))
def test_a_hand_of_another_preset_scores_as_written(cli, case):
    rules = [f"--rule '{name}={json.dumps(value)}'" for name, value in case["options"].items()]
    assert scored(cli, case, *rules)["fan"] == case["fan"]


@pytest.mark.parametrize(
    ("flags", "points"),
    [
        ("''", 0),
        ("'3d 4d 2s'", 3),
        ("'3d 4d 5c 7h 9s Jd Kc 2s'", 8 * 2 * 2),
        ("""'3d 4d' --rule 'doublings=["finish"]' --last-play 9d""", 2),
        ("""'3d 4d' --rule 'doublings=["finish"]' --last-play 2d""", 2 * 2),
    ],
)
def test_big_two_scores_the_cards_left(cli, flags, points):
    assert answer(cli, f"score bigtwo {flags}")["score"]["value"] == points
    assert cli(f"score bigtwo {flags}").lines[-1].split() == ["Points", str(points)]


@pytest.mark.parametrize("case", cases("erqishi_hands"))
def test_an_erqishi_hand_scores_as_written(cli, case):
    piao = "--piao" if case["piao"] else "--no-piao"
    command = f"score erqishi '{case['hand']}' {case['card'] or ''} {piao} --by flip"
    score = answer(cli, command)["score"]
    assert (score["hu"], score["stakes"]) == (case["hu"], case["stakes"])


@pytest.mark.parametrize(
    ("command", "payments"),
    [
        (f"{CHOWS} --by discard", [(3, 0, 2, "discard")]),
        (f"{CHOWS} --seat-wind west --from east", [(0, 2, 2, "discard")]),
        (f"{CHOWS} --by self_draw", [(seat, 0, 4, "self_draw") for seat in (1, 2, 3)]),
        (f"{CHOWS} --by humanly --seat-wind north", [(0, 3, 64, "discard")]),
        (f"{CHOWS} --by discard --winners 3", [(3, 0, 8, "discard")]),
        (
            f"{CHOWS} --by discard --winners 2 --rule discard_payment=shared",
            [(2, 0, 2, "share"), (3, 0, 4, "discard")],
        ),
        (f"{KONG} --by replacement --seat-wind east --from south", [(1, 0, 24, "fed_kong")]),
        (
            f"score mahjong '9s (123m) (456p) (789p) (222s)' 9s --by self_draw {EAST}"
            " --liable west",
            [(2, 0, 6, "twelve_tiles")],
        ),
        (
            f"score mahjong '123m9s (555z) (666z) (777z)' 9s --by self_draw {EAST} --liable west",
            [(2, 0, 192, "dragons")],
        ),
        (f"{RED} --by discard --preset hongkong --rule minimum_fan=2", [(3, 0, 4 * 4, "discard")]),
        (
            f"{TWO_KONGS} --preset hongkong",  # Self-draw, replacement, no flowers.
            [(seat, 0, 2 * 8, "self_draw") for seat in (1, 2, 3)],
        ),
        (
            f"{TWO_KONGS} --preset hongkong --second-kong",
            [(seat, 0, 2 * 128, "self_draw") for seat in (1, 2, 3)],
        ),
        (
            f"{RED} --by discard --preset singapore --fresh --stock-size 5",
            [(1, 0, 1, "share"), (2, 0, 1, "share"), (3, 0, 2, "discard")],
        ),
        (
            f"{RED} --by discard --preset singapore --fresh --stock-size 4",
            [(3, 0, 4, "fresh_tile")],
        ),
        (
            f"{TWO_KONGS} --preset singapore {EAST} --from west --stock-size 6",
            [(seat, 0, 2, "self_draw") for seat in (1, 2, 3)],
        ),
        (
            f"{TWO_KONGS} --preset singapore {EAST} --from west --stock-size 5",
            [(2, 0, 6, "fed_kong")],
        ),
        (
            f"score mahjong '23m456p789p99s (234s) 2f' 1m --preset singapore {EAST}"
            " --by bonus_replacement",
            [(seat, 0, 2 * 2, "self_draw") for seat in (1, 2, 3)],  # With lesser chows, 2 tai.
        ),
        (f"{RED} --preset tuidaohu --horses ''", [(seat, 0, 2, "self_draw") for seat in (1, 2, 3)]),
        (
            f"{RED} --preset tuidaohu --seat-wind south --horses 2m6s7z1z",
            [(seat, 1, 2 + 3 * 2, "self_draw") for seat in (0, 2, 3)],
        ),
        (
            f"score {ONE_WILD} 1m --wild 白板 --by robbed_kong --horses ''",
            [(3, 0, 6, "robbed_kong")],
        ),
        (f"{WINDY} {EAST} --round-wind east --from west", [(2, 0, 4, "discard")]),
        (
            f"{CHOWS} {EAST} --from west --winners 2 --other-winner south"
            " --rule discard_payment=shared",
            [(2, 0, 4, "discard"), (3, 0, 2, "share")],
        ),
        (
            f"{KONG} --by replacement --from nobody",
            [(seat, 0, 8, "self_draw") for seat in (1, 2, 3)],
        ),
        (f"{RED} --preset singapore {EAST} --from west --pays-all", [(2, 0, 4, "pays_all")]),
        (f"{KANS} --rule win_on_discard=false", [(1, 0, 2, "flip"), (2, 0, 2, "flip")]),
        (f"{KANS} --by flip", [(1, 0, 2, "flip"), (2, 0, 2, "flip")]),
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
    assert cli(f"{CHOWS} {EAST} --round-wind east --from north").lines == [
        "East wins on a discard, in the East round",
        "  Sets: 1 2 3 of characters; 4 5 6 of dots; 7 8 9 of dots; 2 3 4 of bamboos; East wind ×2",
        "  All chows       1 fan",
        "  Total, worth 2  1 fan",
        "North pays East 2: discarded the winning tile",
    ]
    assert cli(f"{CHOWS} --by discard --lang zh").lines[2:4] == [
        "  平胡         1番",
        "  合计（2分）  1番",
    ]
    assert cli(f"{KANS} --by discard").lines[-1].startswith("The discarder pays the winner 6")


def test_where_a_discard_cannot_win_the_score_says_that_it_took_a_self_draw(cli):
    assert cli(f"{RED} --preset tuidaohu --horses ''").lines[0] == "The hand wins by self-draw"


def test_with_no_seat_wind_the_seats_are_named_by_their_part(cli):
    assert cli(f"{CHOWS} --by discard --rule discard_payment=shared").lines[-3:] == [
        "Another seat pays the winner 2: a share of a win on a discard",
        "Another seat pays the winner 2: a share of a win on a discard",
        "The discarder pays the winner 4: discarded the winning tile",
    ]


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        (CHOWS, "--by"),
        (WINDY, "--by --seat-wind --round-wind"),
        (f"{WINDY} --by discard", "--seat-wind --round-wind"),
        (f"{WINDY} --by discard {EAST}", "--round-wind --from"),
        (f"{CHOWS} --from west", "--seat-wind"),
        (f"{CHOWS} --by discard --from nobody", "--from"),
        (f"{KONG} --by replacement", "--from"),
        (f"{KONG} --by replacement --preset singapore {EAST} --from west", "--stock-size"),
        (f"{RED} --by discard --preset singapore --stock-size 4", "--fresh"),
        (f"{RED} --preset singapore {EAST} --from west --liable west", "--pays-all"),
        (f"{CHOWS} {EAST} --from west --winners 2 --rule discard_payment=shared", "--other-winner"),
        ("score mahjong '123m9s (555z) (666z) (777z)' 9s --by self_draw", "--liable"),
        (f"{RED} --preset tuidaohu", "--horses"),
        (f"{RED} --preset tuidaohu --horses 1m5p9s1z", "--seat-wind"),
        (KANS, "--by"),
        ("score erqishi '456s789s24b (111b) (555b) (888b) (999b)' 3b --by flip", "--piao"),
        ("""score bigtwo '3d 4d' --rule 'doublings=["finish"]'""", "--last-play"),
    ],
)
def test_what_would_change_a_payment_is_asked_for_by_its_flag(cli, command, flags):
    for lang in ("en", "zh"):
        run = cli(f"{command} --lang {lang}")
        assert (run.code, run.lines) == (2, [])
        assert re.findall(r"^  (--[a-z-]+)", run.err, re.MULTILINE) == flags.split()


def test_a_long_list_of_horses_leaves_the_other_rows_narrow(cli):
    total = cli(f"{RED} --preset tuidaohu {EAST} --horses 1m5p9s1z").lines[-4]
    assert total == "  Total, worth 10  0 fan"


@pytest.mark.parametrize(
    "flags",
    ["--wild 5z", "--rule wild=5z", "--wild 5z --rule wild=turned", "--wild 白 --rule wild=5z"],
)
def test_a_wild_is_named_by_its_flag_or_by_its_house_rule(cli, flags):
    assert answer(cli, f"waits {ONE_WILD}")["waits"] == []
    assert answer(cli, f"waits {ONE_WILD} {flags}")["waits"] == ["1m", "4m", "9s", "5z"]
    assert answer(cli, f"score {ONE_WILD} 1m {flags} --horses ''")["score"]["wilds"] == ["9s"]


@pytest.mark.parametrize("preset", ["hongkong", "singapore"])
def test_bonus_tiles_stand_beside_a_waiting_hand(cli, preset):
    waits = answer(cli, f"waits mahjong '123m456p789p23s11z 梅春' --preset {preset}")
    assert (waits["waits"], waits["shanten"]) == (["1s", "4s"], 0)


def test_mahjong_waits_come_with_the_distance_to_ready(cli):
    lines = cli("waits mahjong 123m456p789p23s11z").lines
    assert lines[:2] == ["Waits: 1 4 of bamboos", "Shanten: 0"]
    assert cli("waits mahjong 123m456p789p23s11z --lang zh").lines[0] == "听：一索、四索"
    assert cli("waits mahjong 123456789m1111p").lines == ["No waits.", "Shanten: 1"]
    assert answer(cli, "waits mahjong 123456789m1111p") == {
        "waits": [],
        "shanten": 1,
        "by": "discard",
        "scores": {},
    }


def test_what_is_wrong_with_a_hand_is_said_in_the_language_asked_for(cli):
    assert "凑不成七组" in cli(f"{KANS.removesuffix('3b')} 9b --lang zh").err


def test_a_hand_with_spaces_and_no_quotes_is_told_to_use_them(cli):
    run = cli("waits mahjong 123m 456p 789p 23s 11z")
    assert run.code == 2
    assert "in quotes" in run.err


def test_waits_follow_the_house_rules(cli):
    pairs = "waits mahjong 1199m1199p1199s1z"
    assert answer(cli, pairs)["waits"] == []
    assert answer(cli, f"{pairs} --rule seven_pairs=2")["waits"] == ["1z"]
    kans = "waits erqishi 111b555b27Ts456s678s99s9b24b"
    assert "3b" in answer(cli, kans)["waits"]
    assert answer(cli, f"{kans} --rule 'stakes=[[40, 1]]'")["waits"] == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score mahjong 123m456p789p234s1z 2z", "don't make a winning hand"),
        ("score mahjong 123m 1z", "3 tiles"),
        ("score mahjong 'what?' 1z", 'Can\'t read "what?" as cards'),
        (f"{CHOWS} {EAST} --from east", "another seat"),
        (f"{CHOWS} --by self_draw {EAST} --liable east", "another seat"),
        (f"{CHOWS} --by self_draw --liable west", "Nobody is liable"),
        (f"{KONG} --by self_draw --liable west", "Nobody is liable"),
        (f"{CHOWS} --by self_draw --from west", "no source"),
        (f"{CHOWS} --by humanly --seat-wind north --from west", "only be east"),
        (f"{CHOWS} --by discard --winners 4", "winners"),
        (f"{CHOWS} --by discard --winners 0", "winners"),
        (f"{KANS} --by discard --rule win_on_discard=false", "win_on_discard"),
        (KANS.removesuffix(" 3b") + "3b --by discard", "winning card"),
        (f"{RED} --by discard --preset hongkong", "this table needs 3"),
        (f"{RED} --by discard --preset hongkong --second-kong", "two kongs"),
        (f"{RED} --by discard --preset singapore --fresh", "stock_size"),
        (f"{RED} --by discard --preset singapore --stock-size -1", "stock_size"),
        (f"{RED} --preset tuidaohu --by discard", "discard"),
        (f"{RED} --preset tuidaohu --horses 12345s", "5 horses"),
        (f"{RED} --horses 1s", "turn 0"),
        (f"{CHOWS} {EAST} --from west --other-winner south", "--winners 2"),
        (f"{RED} --wild 5z", "tuidaohu"),
        (f"waits {ONE_WILD} --rule wild=turned", "the kind that is wild"),
        (f"waits {ONE_WILD} --rule wild=6z --wild 5z", "can't be wild"),
        ("waits mahjong '123m456p789p23s11z 1a' --preset hongkong", "bonus_tiles"),
        ("score bigtwo '3d 3d'", "3d"),
        ("score bigtwo 3d --last-play '4d 5d'", "no combination"),
        ("waits mahjong 11111m", "fifth copy"),
        ("waits erqishi ''", "0 cards"),
    ],
)
def test_an_impossible_question_exits_2_with_its_cause(cli, command, cause):
    run = cli(command)
    assert (run.code, run.lines) == (2, [])
    assert cause in run.err
