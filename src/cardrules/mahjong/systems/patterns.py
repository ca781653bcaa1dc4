"""What each pattern (番种) takes. Each system's table gives the names and the fan."""

from collections.abc import Callable

from cardrules.mahjong.cards import (
    ANIMALS,
    DRAGONS,
    FLOWER_SETS,
    OWN_FLOWERS,
    WIND_TILES,
    Tile,
    Wind,
)
from cardrules.mahjong.systems.reading import Reading, Way

_WINDS = frozenset(WIND_TILES.values())


def all_chows(hand: Reading) -> bool:
    """Four chows, with any pair."""
    return hand.chows == 4


def all_pungs(hand: Reading) -> bool:
    """Four pungs or kongs."""
    return hand.pungs == 4


def half_flush(hand: Reading) -> bool:
    """One suit, and honours."""
    return hand.suits == 1 and hand.has_honours


def full_flush(hand: Reading) -> bool:
    """One suit alone."""
    return hand.suits == 1 and not hand.has_honours


def all_honours(hand: Reading) -> bool:
    """Winds and dragons alone."""
    return hand.suits == 0


def all_terminals(hand: Reading) -> bool:
    """1s and 9s alone."""
    return not hand.has_simples and not hand.has_honours


def terminals_and_honours(hand: Reading) -> bool:
    """Only 1s, 9s and honours, with both sorts."""
    return not hand.has_simples and hand.has_honours and hand.suits > 0


def small_dragons(hand: Reading) -> bool:
    """Pungs of two dragons, and the third as the pair."""
    return DRAGONS - hand.honour_pungs == {hand.honour_pair}


def small_winds(hand: Reading) -> bool:
    """Pungs of three winds, and the fourth as the pair."""
    return _WINDS - hand.honour_pungs == {hand.honour_pair}


def big_dragons(hand: Reading) -> bool:
    """Pungs of all three dragons."""
    return hand.honour_pungs >= DRAGONS


def big_winds(hand: Reading) -> bool:
    """Pungs of all four winds."""
    return hand.honour_pungs >= _WINDS


def thirteen_orphans(hand: Reading) -> bool:
    """Each terminal and honour once, and one of them twice."""
    return hand.shape == "thirteen_orphans"


def seven_pairs(hand: Reading) -> bool:
    """Seven pairs, where the table plays them."""
    return hand.shape == "seven_pairs"


def seat_wind(hand: Reading) -> bool:
    """A pung of the winner's own wind."""
    return wind_tile(hand.win.seat_wind) in hand.honour_pungs


def round_wind(hand: Reading) -> bool:
    """A pung of the round's wind."""
    return wind_tile(hand.win.round_wind) in hand.honour_pungs


def dragons(hand: Reading) -> int:
    """Once for each pung of dragons."""
    return len(hand.honour_pungs & DRAGONS)


def terminal_and_honour_pungs(hand: Reading) -> bool:
    """Four pungs, only of 1s, 9s and honours, with both sorts."""
    return all_pungs(hand) and terminals_and_honours(hand)


def four_kongs(hand: Reading) -> bool:
    """Four kongs, open or concealed."""
    return hand.holding.kongs == 4


def pure_gates(hand: Reading) -> bool:
    """1112345678999 of one suit before the winning tile, and so nothing declared."""
    return hand.holding.gates == "pure"


def kong_on_kong(hand: Reading) -> bool:
    """Won on the replacement of a kong that came straight after another's replacement."""
    return hand.win.by == "replacement" and hand.win.second_kong


def own_flowers(hand: Reading) -> int:
    """Once for each flower or season of the winner's own seat."""
    wind = hand.win.seat_wind
    return len(OWN_FLOWERS[wind].intersection(hand.win.bonus or ())) if wind else 0


def flower_sets(hand: Reading) -> int:
    """Once for all four flowers, and once for all four seasons."""
    return sum([four.issubset(hand.win.bonus or ()) for four in FLOWER_SETS])


def animals(hand: Reading) -> int:
    """Once for each animal."""
    return sum([animal in (hand.win.bonus or ()) for animal in ANIMALS])


def won_by(way: Way) -> Callable[[Reading], bool]:
    """Won in this way."""
    return lambda hand: hand.win.by == way


def wind_tile(wind: Wind | None) -> Tile | None:
    """The tile of a wind, if it is known."""
    return WIND_TILES[wind] if wind else None
