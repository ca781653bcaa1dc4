"""Tables built on first use are safe when eight threads ask at once."""

import subprocess
import sys

import pytest

import cardrules

# A new process has built no table. This one switches threads as often as it can.
PROGRAM = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import cardrules

sys.setswitchinterval(1e-6)
start = threading.Barrier(8)

def ask(_):
    start.wait()
    return {question}

with ThreadPoolExecutor(8) as pool:
    for answer in pool.map(ask, range(8)):
        print(answer)
"""
KANS = "'111b555b27Ts456s678s99s9b24b'"
SUIT = "'3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2d'"
SETTING = "by='discard', seat_wind='south', round_wind='east'"


def answers(question):
    command = [sys.executable, "-c", PROGRAM.format(question=question)]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stderr == ""
    return run.stdout.splitlines()


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("cardrules.bigtwo.classify('Ad 2d 3d 4d 5d').kind", "straight_flush"),
        (f"len(cardrules.bigtwo.legal_plays({SUIT}))", 13 + 1_287),  # Any one, or any five.
        ("cardrules.mahjong.is_win('123m456p789s11122z')", True),
        ("len(cardrules.mahjong.waits('1112345678999m'))", 9),
        ("cardrules.mahjong.shanten('123456789m1111p')", 1),
        (f"cardrules.mahjong.score('1112345678999m', '5m', {SETTING}).fan", 6),
        (f"cardrules.erqishi.score({KANS}, '3b').hu", 6 + 6 + 3),
    ],
)
def test_eight_threads_that_ask_first_all_get_the_right_answer(question, answer):
    assert answers(question) == [str(answer)] * 8


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_eight_threads_play_a_deal_as_one_does(name):
    deal = f"cardrules.game({name!r}).deal(1)"
    question = f"cardrules.dumps(cardrules.bots.play_out({deal}, cardrules.bots.Random(1)))"
    assert answers(question) == [eval(question)] * 8
