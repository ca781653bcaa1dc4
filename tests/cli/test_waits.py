"""`cardrules waits` says what each wait scores, and guesses nothing."""

import json

import pytest

CHOWS = "waits mahjong 123m456p789p23s99s"  # All chows, on 1s or 4s.
HONOURS = "waits mahjong 123m456p789p11z55z"  # A pung of East or of White, and nothing else.
KANS = "waits erqishi 111b555b27Ts456s678s99s9b24b"  # 6 + 6 + 3 hu, on 3b.
PUNGS = "waits erqishi '456s789s24b (111b) (555b) (888b) (999b)'"  # 12 hu, none of them dealt.
WINDS = ["--seat-wind", "--round-wind"]


@pytest.fixture
def scores(cli):
    def run(command):
        done = cli(f"{command} --json")
        assert (done.code, done.err) == (0, "")
        return json.loads(done.lines[0])["scores"]

    return run


def brief(wait, figure="fan"):
    return wait["wins"], wait["score"] and wait["score"][figure], wait["needs"]


def test_each_wait_is_shown_with_its_score_and_the_way_of_winning(cli):
    assert cli(CHOWS).lines == [
        "Waits: 1 4 of bamboos",
        "Shanten: 0",
        "If won on a discard (--by names another way):",
        "  1 of bamboos  1 fan, worth 2: All chows",
        "  4 of bamboos  1 fan, worth 2: All chows",
    ]
    assert cli(f"{CHOWS} --by self_draw --lang zh-HK").lines[2:4] == [
        "按自摸計：",
        "  一索  2番，4分：平胡、自摸",
    ]


def test_where_a_discard_cannot_win_the_figures_are_for_a_self_draw(cli, scores):
    heading = cli(f"{CHOWS} --preset tuidaohu").lines[2]
    assert heading.startswith("If won by self-draw, before horses")
    assert scores(f"{CHOWS} --preset tuidaohu --by discard")["1s"]["wins"] is False


def test_only_the_wait_whose_score_depends_on_the_winds_asks_for_them(cli, scores):
    found = scores(HONOURS)
    assert (brief(found["1z"]), brief(found["5z"])) == ((True, None, WINDS), (True, 1, []))
    assert "1 to 4. Give --seat-wind and --round-wind." in cli(HONOURS).lines[3]
    assert scores(f"{HONOURS} --seat-wind east")["1z"]["needs"] == ["--round-wind"]
    assert brief(scores(f"{HONOURS} --seat-wind east --round-wind east")["1z"]) == (True, 2, [])


@pytest.mark.parametrize(
    ("flags", "east"),
    [
        ("--rule minimum_fan=1", (None, None, WINDS)),
        ("--rule minimum_fan=1 --seat-wind east", (True, None, ["--round-wind"])),
        ("--rule minimum_fan=1 --seat-wind west --round-wind west", (False, None, [])),
        ("--rule minimum_fan=3", (False, None, WINDS)),
    ],
)
def test_a_win_that_depends_on_the_winds_is_not_guessed(scores, flags, east):
    assert brief(scores(f"{HONOURS} {flags}")["1z"]) == east


def test_a_wait_under_the_minimum_says_why_it_cannot_win(scores):
    wait = scores(f"{CHOWS} --rule minimum_fan=2")["1s"]
    assert (wait["wins"], wait["refusal"]["facts"]) == (False, {"fan": 1, "minimum": 2})
    assert wait["refusal"]["message"]["zh-Hant"] in wait["message"]["zh-Hant"]


def test_a_tile_that_the_hand_holds_cannot_be_robbed(scores):
    found = scores("waits mahjong 23456m456p789p99s --by robbed_kong")
    assert {tile: each["wins"] for tile, each in found.items()} == {
        "1m": True,
        "4m": False,
        "7m": True,
    }


def test_horses_need_the_seat(scores):
    horses = f"{CHOWS} --preset tuidaohu --horses 1234p"  # One points at each seat.
    assert scores(horses)["1s"]["needs"] == ["--seat-wind"]
    assert scores(f"{horses} --seat-wind south")["1s"]["score"]["hits"] == ["2p"]


def test_an_erqishi_wait_shows_its_hu_or_that_it_has_too_few(cli, scores):
    assert cli(KANS).lines[1:] == [
        "If won on a flipped card (--by names another way):",
        "  Big 3  15 hu, stakes 2",
    ]
    short = scores(f"{KANS} --rule 'stakes=[[16, 1]]'")["3b"]
    assert (short["wins"], short["refusal"]["facts"]) == (False, {"hu": 15, "minimum": 16})


def test_an_erqishi_discard_cannot_win_where_the_rules_forbid_it(scores):
    strict = f"{KANS} --rule win_on_discard=false"
    assert [scores(f"{strict} --by {by}")["3b"]["wins"] for by in ("flip", "discard")] == [
        True,
        False,
    ]


def test_piao_is_not_guessed(scores):
    found = [scores(f"{PUNGS} {flag}")["3b"] for flag in ("", "--no-piao", "--piao")]
    assert [brief(each, "stakes") for each in found] == [
        (True, None, ["--piao"]),
        (True, 1, []),
        (True, 2, []),
    ]
