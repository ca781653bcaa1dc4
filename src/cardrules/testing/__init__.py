"""The test kit: checks that any game must pass, and hypothesis strategies.

It sees only the protocols, so it serves other people's games as it serves ours. A check that fails
raises `AssertionError`, which names the broken promise and the moves that led there.
"""

from cardrules.testing.conformance import check_deal, check_game
from cardrules.testing.leaks import check_no_leaks
from cardrules.testing.players import playthrough

try:
    from cardrules.testing.strategies import house_rules, junk, states
except ModuleNotFoundError as _missing:
    if _missing.name != "hypothesis":
        raise
    raise ModuleNotFoundError(
        'cardrules.testing needs hypothesis. In a clone, run: pip install ".[testing]"',
        name="hypothesis",
    ) from None

__all__ = [
    "check_deal",
    "check_game",
    "check_no_leaks",
    "house_rules",
    "junk",
    "playthrough",
    "states",
]
