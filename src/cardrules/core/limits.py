"""Bounds on what a stranger can make us read. Each is far above real use."""

from typing import Final

ACTION_LENGTH: Final = 200
"""Characters in one action."""

CARDS_LENGTH: Final = 2_000
"""Characters in a hand or a stock."""

RECORD_LENGTH: Final = 1_000_000
"""Characters in one record."""

RECORD_DEPTH: Final = 32
"""Brackets open at once in a record."""

RECORD_DIGITS: Final = 1_100
"""Digits in a number in a record."""

SEED_BYTES: Final = 1_024
"""Bytes in a seed."""

OPTION_ITEMS: Final = 64
"""Entries in a list of options, scores or players' seeds."""

OPTION_NUMBER: Final = 1_000_000
"""Any number in an option, unless its game sets a lower bound."""

NAME_LENGTH: Final = 10_000
"""Characters in a player's name."""

QUOTE_LENGTH: Final = 24
"""Characters of a stranger's text that a message repeats."""

MATCH_DEALS: Final = 10_000
"""Deals in one match, void ones included."""

SHEET_ENTRIES: Final = 100_000
"""Entries on one score sheet."""

NOTE_LENGTH: Final = 1_000
"""Characters in the note of a payment on a score sheet."""
