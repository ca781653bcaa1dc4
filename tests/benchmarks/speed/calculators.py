"""Our questions about cards, beside `treys`, `mahjong`, `riichienv` and `PyMahjongGB`."""

import subprocess
import sys

import riichienv
import treys
from mahjong.agari import Agari
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig
from mahjong.shanten import Shanten
from MahjongGB import MahjongFanCalculator

from cardrules import bigtwo, mahjong
from tests.benchmarks.speed import inputs
from tests.benchmarks.speed.timing import agreeing, differing, each, race, timed

_BIGTWO, _MAHJONG = bigtwo.game(), mahjong.game()
_KINDS = {0: "straight_flush", 1: "straight_flush", 2: "four_of_a_kind", 3: "full_house"}
_KINDS |= {4: "flush", 5: "straight"}
_GB_TILES = [f"{suit}{rank}" for suit in "WBT" for rank in range(1, 10)]
_GB_TILES += ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]


def rows(size, rounds):
    plays, drawn = inputs.five_card_plays(size), inputs.five_cards(size)
    yield _classify("a list of five that combine", plays, list, rounds)
    yield _classify("a list of five at random", drawn, list, rounds)
    yield _classify("five at random, parsed before", drawn, bigtwo.parse, rounds)
    yield _is_win("winning", inputs.winning_hands(size), rounds)
    yield _is_win("random", inputs.random_hands(size), rounds)
    yield from _shanten(size, rounds)
    yield _shanten_with_pairs(size, rounds)
    yield from _score(size // 2, rounds)


def _classify(name, hands, form, rounds):
    ours = [form(bigtwo.parse(hand)) for hand in hands]
    theirs = [[treys.Card.new(card) for card in hand] for hand in hands]
    evaluator = treys.Evaluator()

    def evaluate_all(function, board):
        for hand in theirs:
            function(hand, board)

    def evaluate():
        return timed(evaluate_all, evaluator.evaluate, [])[1] / len(theirs)

    times = race(rounds, each(_BIGTWO.classify, ours), evaluate)
    kinds = [made and made.kind for made in map(_BIGTWO.classify, ours)]
    ranks = [_KINDS.get(evaluator.get_rank_class(evaluator.evaluate(hand, []))) for hand in theirs]
    return agreeing(f"`classify`, {name}", "`treys`", times, kinds, ranks)


def _parsed(hands):
    return [mahjong.parse(inputs.text(hand)) for hand in hands]


def _both_forms(hands):
    return _parsed(hands), list(map(inputs.counts, hands))


def _numbered(hand):
    """Each tile as one of the 136."""
    return [4 * tile + hand[:at].count(tile) for at, tile in enumerate(hand)]


def _same_work(work, beside, rounds, ours, theirs, parts=1):
    """Each side is a function and its hands. They are compared last, as that warms our tables."""
    times = race(rounds, each(*ours, parts), each(*theirs, parts))
    return agreeing(work, beside, times, list(map(*ours)), list(map(*theirs)))


def _is_win(name, hands, rounds):
    # Seven pairs win for them, and not under our default rules.
    ours, theirs = _both_forms([hand for hand in hands if inputs.counts(hand).count(2) < 7])
    sides = (_MAHJONG.is_win, ours), (Agari.is_agari, theirs)
    return _same_work(f"`is_win`, {name} hands", "`mahjong`", rounds, *sides)


def _their_shanten(counts):
    return Shanten.calculate_shanten(counts, use_chiitoitsu=False)


def _shanten(size, rounds):
    ours, theirs = _both_forms(inputs.random_hands(size))
    first = size // 10
    times = race(rounds, lambda: _in_a_new_process(0, first), lambda: _in_a_new_process(1, first))
    answers = list(map(_MAHJONG.shanten, ours[:first])), list(map(_their_shanten, theirs[:first]))
    yield agreeing(f"`shanten`, first {first:,} hands", "`mahjong`", times, *answers)
    for hand in _parsed(inputs.random_hands(size, seed=4)):
        _MAHJONG.shanten(hand)
    sides = (_MAHJONG.shanten, ours), (_their_shanten, theirs)
    yield _same_work("`shanten`, later hands", "`mahjong`", rounds, *sides, rounds + 1)


def _shanten_with_pairs(size, rounds):
    # Theirs always counts seven pairs. Four alike are two of them for us, and one for them.
    hands = [hand for hand in inputs.random_hands(size, seed=5) if 4 not in inputs.counts(hand)]
    ours = mahjong.game(seven_pairs=1).shanten, _parsed(hands)
    theirs = riichienv.calculate_shanten, list(map(_numbered, hands))
    return _same_work(
        "`shanten`, with seven pairs", "`riichienv`", rounds, ours, theirs, rounds + 1
    )


def _in_a_new_process(side, count):
    return float(subprocess.check_output([sys.executable, "-m", __name__, str(side), str(count)]))


def _score(size, rounds):
    hands = inputs.winning_hands(size)
    ours, ids = list(map(inputs.with_last_tile, hands)), list(map(_numbered, hands))
    names = [(tuple(_GB_TILES[tile] for tile in hand[1:]), _GB_TILES[hand[0]]) for hand in hands]
    config = HandConfig(is_tsumo=True)

    def score(hand):
        _MAHJONG.score(*hand, by="self_draw", seat_wind="south", round_wind="east")

    def riichi(hand):
        HandCalculator.estimate_hand_value(hand, hand[0], config=config)

    def official(hand):
        MahjongFanCalculator((), *hand, 0, True, False, False, False, 1, 0)

    # No hand comes twice, so none is answered from memory.
    sides = [each(*side, rounds + 1) for side in ((score, ours), (riichi, ids), (official, names))]
    our, python, compiled = race(rounds, *sides)
    yield differing("`score`, itemised", "`mahjong`", (our, python), "other rules")
    yield differing("`score`, itemised", "`PyMahjongGB`", (our, compiled), "other rules")


if __name__ == "__main__":
    side, count = map(int, sys.argv[1:])
    hands = _both_forms(inputs.random_hands(count))[side]
    print(each((_MAHJONG.shanten, _their_shanten)[side], hands)())
