"""Our calculators beside `treys`, `mahjong` and `PyMahjongGB`."""

import subprocess
import sys

import treys
from mahjong.agari import Agari
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig
from mahjong.shanten import Shanten
from MahjongGB import MahjongFanCalculator, MahjongShanten

from cardrules import bigtwo, mahjong
from tests.benchmarks.speed import inputs
from tests.benchmarks.speed.timing import Row, each, race, timed

_KINDS = {0: "straight_flush", 1: "straight_flush", 2: "four_of_a_kind", 3: "full_house"}
_KINDS |= {4: "flush", 5: "straight"}
_GB_TILES = [f"{suit}{rank}" for suit in "WBT" for rank in range(1, 10)]
_GB_TILES += ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]


def rows(size, rounds):
    yield _classify(size, rounds)
    for name, hands in (
        ("winning", inputs.winning_hands(size)),
        ("random", inputs.random_hands(size)),
    ):
        yield _is_win(name, hands, rounds)
    yield from _shanten(size, rounds)
    yield from _score(size // 4, rounds)


def _classify(size, rounds):
    hands = inputs.five_cards(size)
    ours = [bigtwo.parse(hand) for hand in hands]
    theirs = [[treys.Card.new(card) for card in hand] for hand in hands]
    evaluator = treys.Evaluator()
    for our, their in zip(ours, theirs, strict=True):
        made, kind = bigtwo.classify(our), evaluator.get_rank_class(evaluator.evaluate(their, []))
        assert (made and made.kind) == _KINDS.get(kind), our

    def evaluate_all(function, board):
        for hand in theirs:
            function(hand, board)

    def evaluate():
        return timed(evaluate_all, evaluator.evaluate, [])[1] / size

    times = race(rounds, each(bigtwo.classify, ours), evaluate)
    return Row("classify five random cards", "`treys`", *times)


def _both_forms(hands):
    return [mahjong.parse(inputs.text(hand)) for hand in hands], list(map(inputs.counts, hands))


def _is_win(name, hands, rounds):
    ours, theirs = _both_forms(hands)
    for our, their in zip(ours, theirs, strict=True):
        assert mahjong.is_win(our) == Agari.is_agari(their) or their.count(2) == 7, our
    times = race(rounds, each(mahjong.is_win, ours), each(Agari.is_agari, theirs))
    return Row(f"`is_win`, {name} hands", "`mahjong`", *times)


def _their_shanten(counts):
    return Shanten.calculate_shanten(counts, use_chiitoitsu=False)


def _shanten(size, rounds):
    hands = inputs.random_hands(size)
    ours, theirs = _both_forms(hands)
    assert list(map(mahjong.shanten, ours)) == list(map(_their_shanten, theirs))
    parts = rounds + 1
    times = race(rounds, each(mahjong.shanten, ours, parts), each(_their_shanten, theirs, parts))
    yield Row("`shanten`, warm", "`mahjong`", *times)
    first = size // 20
    times = race(rounds, lambda: _in_a_new_process(0, first), lambda: _in_a_new_process(1, first))
    yield Row(f"`shanten`, first {first:,} hands", "`mahjong`", *times)
    ours = [mahjong.parse(inputs.text(hand[1:])) for hand in hands]
    theirs = [tuple(_GB_TILES[tile] for tile in hand[1:]) for hand in hands]
    official = each(lambda hand: MahjongShanten((), hand), theirs, parts)
    times = race(rounds, each(mahjong.shanten, ours, parts), official)
    yield Row("`shanten`, 13 tiles", "`PyMahjongGB`", *times)


def _in_a_new_process(side, count):
    command = [sys.executable, "-m", __name__, str(side), str(count)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def _score(size, rounds):
    hands = inputs.winning_hands(size)
    ours = [
        (mahjong.parse(inputs.text(hand[1:])), mahjong.parse(inputs.text(hand[:1])).cards[0])
        for hand in hands
    ]
    ids = [[4 * tile + hand[:at].count(tile) for at, tile in enumerate(hand)] for hand in hands]
    names = [(tuple(_GB_TILES[tile] for tile in hand[1:]), _GB_TILES[hand[0]]) for hand in hands]
    config = HandConfig(is_tsumo=True)

    def score(hand):
        mahjong.score(*hand, by="self_draw", seat_wind="south", round_wind="east")

    def riichi(hand):
        HandCalculator.estimate_hand_value(hand, hand[0], config=config)

    def official(hand):
        MahjongFanCalculator((), *hand, 0, True, False, False, False, 1, 0)

    # No hand comes twice, so none is answered from memory.
    sides = [each(*side, rounds + 1) for side in ((score, ours), (riichi, ids), (official, names))]
    our, python, compiled = race(rounds, *sides)
    yield Row("`score`, itemised", "`mahjong`", our, python)
    yield Row("`score`, itemised", "`PyMahjongGB`", our, compiled)


if __name__ == "__main__":
    side, count = map(int, sys.argv[1:])
    hands = _both_forms(inputs.random_hands(count))[side]
    print(each((mahjong.shanten, _their_shanten)[side], hands)())
