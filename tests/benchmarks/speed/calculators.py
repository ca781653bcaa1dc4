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
from tests.benchmarks.speed.timing import Row, race, timed

_KINDS = {0: "straight_flush", 1: "straight_flush", 2: "four_of_a_kind", 3: "full_house"}
_KINDS |= {4: "flush", 5: "straight"}
_GB_TILES = [f"{suit}{rank}" for suit in "WBT" for rank in range(1, 10)]
_GB_TILES += ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]


def each(function, arguments):
    def run():
        for argument in arguments:
            function(argument)
        return len(arguments)

    return run


def rows(size, rounds):
    yield _classify(size, rounds)
    for name, hands, target in (
        ("winning", inputs.winning_hands(size), "10×"),
        ("random", inputs.random_hands(size), "2×"),
    ):
        yield _is_win(name, hands, target, rounds)
    yield from _shanten(size, rounds)
    yield from _score(size // 20, rounds)


def _classify(size, rounds):
    hands = inputs.five_cards(size)
    ours = [bigtwo.parse(hand) for hand in hands]
    theirs = [[treys.Card.new(card) for card in hand] for hand in hands]
    evaluator = treys.Evaluator()
    for our, their in zip(ours, theirs, strict=True):
        made, kind = bigtwo.classify(our), evaluator.get_rank_class(evaluator.evaluate(their, []))
        assert (made and made.kind) == _KINDS.get(kind), our

    def evaluate():
        function, board = evaluator.evaluate, []
        for hand in theirs:
            function(hand, board)
        return size

    times = race(each(bigtwo.classify, ours), evaluate, rounds)
    return Row("classify five random cards", "`treys`", *times, "1.5×")


def _both_forms(hands):
    return [mahjong.parse(inputs.text(hand)) for hand in hands], list(map(inputs.counts, hands))


def _is_win(name, hands, target, rounds):
    ours, theirs = _both_forms(hands)
    for our, their in zip(ours, theirs, strict=True):
        assert mahjong.is_win(our) == Agari.is_agari(their) or their.count(2) == 7, our
    times = race(each(mahjong.is_win, ours), each(Agari.is_agari, theirs), rounds)
    return Row(f"`is_win`, {name} hands", "`mahjong`", *times, target)


def _their_shanten(counts):
    return Shanten.calculate_shanten(counts, use_chiitoitsu=False)


def _shanten(size, rounds):
    hands = inputs.random_hands(size)
    ours, theirs = _both_forms(hands)
    assert list(map(mahjong.shanten, ours)) == list(map(_their_shanten, theirs))
    warm = each(mahjong.shanten, ours)
    yield Row(
        "`shanten`, warm", "`mahjong`", *race(warm, each(_their_shanten, theirs), rounds), "15×"
    )
    cold = [[_in_a_new_process(side, size // 20) for side in (0, 1)] for _ in range(rounds)]
    yield Row(f"`shanten`, first {size // 20:,} hands", "`mahjong`", *zip(*cold, strict=True), "1×")
    ours = [mahjong.parse(inputs.text(hand[1:])) for hand in hands]
    theirs = [tuple(_GB_TILES[tile] for tile in hand[1:]) for hand in hands[: size // 20]]
    times = race(each(mahjong.shanten, ours), each(lambda h: MahjongShanten((), h), theirs), rounds)
    yield Row("`shanten`, warm, 13 tiles", "`PyMahjongGB`", *times)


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
    winds = {"seat_wind": "south", "round_wind": "east"}
    score = each(lambda hand: mahjong.score(*hand, by="self_draw", **winds), ours)
    riichi = each(
        lambda hand: HandCalculator.estimate_hand_value(hand, hand[0], config=config), ids
    )
    official = each(
        lambda hand: MahjongFanCalculator((), *hand, 0, True, *[False] * 3, 1, 0), names
    )
    yield Row("`score`, itemised", "`mahjong`", *race(score, riichi, rounds), "5×")
    yield Row("`score`, itemised", "`PyMahjongGB`", *race(score, official, rounds))


if __name__ == "__main__":
    side, count = map(int, sys.argv[1:])
    hands = _both_forms(inputs.random_hands(count))[side]
    print(timed(each((mahjong.shanten, _their_shanten)[side], hands)))
