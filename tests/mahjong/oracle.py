"""A second scorer, slow and plain, that shares no code with the library. Tiles are strings."""

from itertools import combinations_with_replacement

from tests.mahjong.support import WINDS, split

ORPHANS = set(split("19m19p19s1234567z"))
USUAL_FAN = {
    **{"chicken": 0, "all_chows": 1, "all_pungs": 2, "half_flush": 2},
    **dict.fromkeys(["full_flush", "half_flush_pungs"], 4),
    **dict.fromkeys(["full_flush_pungs", "terminals_and_honours"], 5),
    **dict.fromkeys(["small_dragons", "small_winds"], 5),
    **dict.fromkeys(["all_honours", "all_terminals", "big_dragons", "big_winds"], 6),
    **dict.fromkeys(["nine_gates", "thirteen_orphans"], 6),
}


def readings(tiles):
    """Each (sets, pair) that uses up the tiles."""
    kinds = sorted(set(tiles))
    runs = [[f"{int(low[0]) + step}{low[1]}" for step in range(3)] for low in kinds]
    sets = [run for run in runs if run[0][1] != "z" and set(run) <= set(kinds)]
    sets += [[kind] * 3 for kind in kinds if tiles.count(kind) >= 3]
    for chosen in combinations_with_replacement(sets, len(tiles) // 3):
        used = [tile for each in chosen for tile in each]
        for pair in kinds:
            if tiles.count(pair) - used.count(pair) == 2 and sorted([*used, pair, pair]) == sorted(
                tiles
            ):
                yield list(chosen), pair


def fan(concealed, declared, by, seat_wind, round_wind, cap, floor, patterns_add, table):
    """The fan of four sets and a pair that are not nine gates."""
    best = 0
    for sets, pair in readings(concealed):
        sets += declared
        tiles = {pair, *(tile for each in sets for tile in each)}
        pungs = {each[0] for each in sets if each[0] == each[1]}
        suits = {tile[1] for tile in tiles}
        half, full = len(suits) == 2 and "z" in suits, len(suits) == 1 and "z" not in suits
        dragons = len(pungs & {"5z", "6z", "7z"})
        winds = len(pungs & {"1z", "2z", "3z", "4z"})
        special = {
            "full_flush": full,
            "half_flush_pungs": half and len(pungs) == 4,
            "full_flush_pungs": full and len(pungs) == 4,
            "terminals_and_honours": tiles <= ORPHANS and "z" in suits and len(suits) > 1,
            "small_dragons": dragons == 2 and pair in ("5z", "6z", "7z"),
            "small_winds": winds == 3 and pair in ("1z", "2z", "3z", "4z"),
            "all_honours": suits == {"z"},
            "all_terminals": tiles <= ORPHANS and "z" not in suits,
            "big_dragons": dragons == 3,
            "big_winds": winds == 4,
        }
        shape = {0: table["all_chows"], 4: table["all_pungs"]}.get(len(pungs), 0)
        colour = table["half_flush"] if half else 0
        count = shape + colour if patterns_add or pungs else max(shape, colour)
        count = max(count, table["chicken"]) + dragons + (by != "discard")
        count += sum(f"{WINDS.index(wind) + 1}z" in pungs for wind in (seat_wind, round_wind))
        best = max(best, min(count, cap), *(table[name] for name in special if special[name]))
    return max(best, floor) if by == "last_tile" else best
