"""A program in another language, written from the manual, gets our shuffles and proofs."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import cardrules
from cardrules import erqishi, fair, mahjong

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")

SEEDS = [7, -7, 0, 1685, "7", "", "锄大地", bytes([0, 255]), bytes(range(32))]


def node(*calls):
    sent = json.dumps(calls, default=lambda data: {"hex": data.hex()})
    script = Path(__file__).with_name("shuffle.mjs")
    return json.loads(subprocess.check_output(["node", script], input=sent, text=True))


def test_node_gives_the_same_shuffles():
    asked = [(size, seed) for size in (0, 1, 10, 52, 3000) for seed in SEEDS]
    ours = [fair.shuffled(range(size), seed) for size, seed in asked]
    assert node(*(("shuffled", *each) for each in asked)) == ours


@pytest.mark.parametrize(
    ("name", "options", "setting", "sizes"),
    [
        ("bigtwo", {}, {}, [13] * 4),
        ("bigtwo", {"preset": "taiwan", "seats": 3, "hand_size": 17}, {}, [17] * 3),
        ("mahjong", {}, {}, [14, 13, 13, 13]),
        ("mahjong", {}, {"dealer": 2}, [13, 13, 14, 13]),
        ("erqishi", {}, {}, [21, 20, 20]),
        ("erqishi", {}, {"dealer": 1}, [20, 21, 20]),
    ],
)
def test_node_gives_the_same_deals(name, options, setting, sizes):
    game = cardrules.game(name, **options)
    deals = node(*(("deal", name, sizes, seed) for seed in SEEDS))
    for seed, cards in zip(SEEDS, deals, strict=True):
        assert game.deal(seed, **setting) == game.deal(**cards, **setting)


def test_node_gives_the_same_commitments_and_mixes():
    seeds = ["Ann", "阿波", ""]
    assert node(("commit", "secret"), ("mix", "secret", seeds), ("mix", "00ff", [])) == [
        fair.commit("secret"),
        fair.mix("secret", seeds).hex(),
        fair.mix(bytes([0, 255])).hex(),
    ]


def test_node_gives_the_same_match():
    first = cardrules.Match(mahjong.game(), b"seed").void()
    second = first.next_deal().void()
    three = cardrules.Match(erqishi.game(), 5, deals=1)
    calls = [("secret", b"seed", 0), ("secret", b"seed", 1), ("seating", b"seed", 4)]
    assert node(*calls, ("seating", 5, 3)) == [
        first.proof().secret,
        second.proof().secret,
        list(first.seating),
        list(three.seating),
    ]
