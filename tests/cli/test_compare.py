import json
import re

import pytest

WHEEL, LOW_RUN = "'Ad 2c 3h 4s 5d'", "'3d 4c 5h 6s 7d'"
FOUR = "'9d 9c 9h 9s 3d'"


@pytest.mark.parametrize(
    ("command", "result"),
    [
        ("bigtwo '2s 2d' '2h 2c'", 1),
        (f"bigtwo {WHEEL} {LOW_RUN}", -1),
        (f"bigtwo {FOUR} 2s", None),
        (f"bigtwo {FOUR} 2s --rule bombs=true", 1),
        ("bigtwo 3d 3c --rule suits=cdhs", 1),
        ("bigtwo pass 方块3", -1),
        ("bigtwo A2345 34567", -1),
        ("bigtwo A2345 34567 --preset hongkong", 1),
        ("bigtwo 对3 pass", 1),
        ("bigtwo '3d 4d' pass", None),
        ("mahjong 'chow 123m' 'pung 1m'", -1),
        ("mahjong 胡 'kong 1m' --preset singapore", 1),
        ("mahjong win win", 0),
        ("mahjong 'discard 1m' pass", None),
        ("erqishi 'pung 2s' 'eat 27Ts'", 1),
    ],
)
def test_two_moves_rank_as_the_rules_say(cli, command, result):
    run = cli(f"compare {command} --json")
    assert (run.code, [*map(json.loads, run.lines)]) == (0, [{"result": result}])


@pytest.mark.parametrize("moves", ["'Qd Qs' 'Jd Js'", "'Jd Js' 'Qd Qs'"])
def test_the_higher_play_comes_first_and_both_are_named(cli, moves):
    assert cli(f"compare bigtwo {moves}").lines == [
        '"play Qd Qs" (pair of Queens) outranks "play Jd Js" (pair of Jacks).'
    ]


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("mahjong 'chow 123m' 'chow 234m'", '"chow 123m" and "chow 234m" rank the same.'),
        ("bigtwo 99955 34567d", '"play 3d 4d 5d 6d 7d" (straight flush to 7d) outranks "99955".'),
        ("bigtwo 3579J 34567", '"3579J" has no rank: it is neither a combination nor a claim.'),
        ("bigtwo 3d '3c 3h'", "can't be played on each other."),
        ("bigtwo 3d '3c 4h'", '"play 3c 4h" has no rank: it is neither a combination nor a claim.'),
    ],
)
def test_moves_with_no_winner_say_why(cli, command, line):
    (said,) = cli(f"compare {command}").lines
    assert said.endswith(line)


@pytest.mark.parametrize("moves", ["3d 4d", "3d 3d", "3d '3c 3h'", "3d '3c 4h'"])
def test_a_chinese_verdict_has_no_english(cli, moves):
    (said,) = cli(f"compare bigtwo {moves} --lang zh").lines
    assert not re.search("[a-z]", said)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("bigtwo 3d what", '"what"'),
        ("bigtwo 33 33", "The suits decide"),
        ("bigtwo 3d 3s 4d 4s", "in quotes"),
        ("mahjong 123m 456m", "chow"),
        ("mahjong 'pung 1f' pass --json", "bonus_tiles"),
        ("poker 3d 4d", "Unknown game"),
    ],
)
def test_what_is_no_move_exits_2_with_its_cause(cli, command, cause):
    run = cli(f"compare {command}")
    assert (run.code, run.lines) == (2, [])
    assert cause in run.err
