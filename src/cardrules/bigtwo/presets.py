"""The presets of Big Two, the default first. Each is only a row of options."""

from cardrules.bigtwo.options import PLAIN_RUNS

PRESETS: dict[str, dict[str, object]] = {
    "chudadi": {},
    "classic": {
        "flushes": "suit",
        "tiers": [(10, 2), (13, 3)],
        "doublings": [],
        "settlement": "winner",
    },
    "hongkong": {
        "straights": [*PLAIN_RUNS, "34562", "A3452"],
        "last_card": "liable",
        "doublings": [],
    },
    "taiwan": {
        "suits": "cdhs",
        "straights": ["A2345", *PLAIN_RUNS, "34562"],
        "flushes": "none",
        "triples": False,
        "follow": "same_kind",
        "bombs": True,
        "pass_locks": True,
        "last_card": "enforced",
        "winner_leads": False,
        "tiers": [(10, 2)],
        "doublings": ["each_two", "held_bombs", "finish"],
        "settlement": "winner",
    },
}
