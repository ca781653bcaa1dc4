"""Turning tiles in words, such as "Bamboo 3, Red dragon ×2", into digit-and-suit notation.

A game's spellings give notation with a few marks in it. Each mark is then worked out, in a way
that keeps the length of the text, so that a fault can still be traced to what was typed.
"""

import re
from collections.abc import Mapping
from functools import cached_property

from cardrules.core.notation import (
    COUNT_IS_AMBIGUOUS,
    COUNT_OUT_OF_RANGE,
    TIMES_SIGNS,
    Spellings,
    Unreadable,
)
from cardrules.core.refusals import Reason

WHOLE, _SUIT_WORD, _TIMES = _MARKS = "\0", "\1", "\2"

_COUNTS = {
    f"{sign}{gap}{count}": f"{_TIMES}{count} "
    for sign in TIMES_SIGNS
    for gap in ("", " ")
    for count in "1234"
}
# An x after a digit is more likely a slip for a suit, and the one in "six" is no sign.
_WRONG_COUNT = f"(?!(?<=[0-9i])x)[{TIMES_SIGNS}] ?([0-9]{{2,}}|[05-9])"


def whole(notation: str) -> str:
    """A spelling for a whole card: unlike a suit, it takes no digits written before it."""
    return WHOLE + notation


def either_side(suit: str) -> str:
    """A spelling for a suit that may stand before its numbers, as well as after them."""
    return _SUIT_WORD + suit


class TileWords:
    """One game's other ways to write its tiles."""

    def __init__(
        self,
        spellings: Mapping[str, str],
        words: Mapping[str, str],
        *,
        ranks: str,
        suits: str,
        ambiguous: Mapping[str, Reason],
        lone_suit: Reason,
    ) -> None:
        """`spellings` and `words` are as in `Spellings`.

        `ambiguous` has a regular expression for each way of writing that could mean two things.
        `lone_suit` is for a suit's word with no numbers that are clearly its own.
        """
        typed_marks = dict.fromkeys(_MARKS, "\ufffd")  # They must not pass for our own.
        self.spellings = Spellings({**spellings, **typed_marks}, {**words, **_COUNTS})
        self._ambiguous = {**ambiguous, _WRONG_COUNT: COUNT_OUT_OF_RANGE}
        self._ranks, self._suits = ranks, suits
        self._lone_suit = lone_suit

    def to_notation(self, text: str) -> str:
        """Normalised text as notation, with no mark left but `WHOLE`. Raises `Unreadable`."""
        for pattern, reason in self._ambiguous.items():
            if found := re.search(pattern, text):
                raise Unreadable(reason, found.span())
        spelt = self.spellings.respell(text)
        if _SUIT_WORD in spelt:
            spelt = self._suit_words.sub(lambda found: self._suit_last(text, found), spelt)
        if _TIMES in spelt:
            spelt = self._counted.sub(lambda found: self._repeated(text, found), spelt)
        return spelt

    @cached_property
    def _suit_words(self) -> re.Pattern[str]:
        """Numbers and any suit word after them, or else a suit word and the numbers it leads."""
        rank, suit = f"[{self._ranks}]", f"[{self._suits}]"
        row, rows = f"{rank}[{self._ranks} ]*+", f"{rank}[{self._ranks} ,]*+"
        led = [
            f"{rows}(?!{_SUIT_WORD}|{suit})",  # Bamboo 1, 2, 3
            f"(?:{row}|{rows}(?:(?<=,)|(?<=, )))(?={_SUIT_WORD})",  # Bamboo 3 Dots 7
            f"{row},(?= *{row}{_SUIT_WORD}?{suit})",  # Bamboo 3, 7 Dots
        ]
        leading = f"{_SUIT_WORD}(?P<suit>.)(?P<led> *(?:{'|'.join(led)}))?"
        return re.compile(f"{_TIMES}.|{rows}{_SUIT_WORD}?|{leading}")  # A count is no rank.

    def _suit_last(self, text: str, found: re.Match[str]) -> str:
        if not found["suit"]:
            return found[0].replace(_SUIT_WORD, " ")
        if not found["led"]:
            raise Unreadable(self._lone_suit, self.spellings.origin(text, *found.span()))
        return whole(found["led"] + found["suit"])

    @cached_property
    def _counted(self) -> re.Pattern[str]:
        """Numbers, and their suit if a count follows it."""
        ranks = self._ranks
        return re.compile(f"([{ranks}][{ranks} ,]*+)(?:([{self._suits}]) *{_TIMES}(.) )?")

    def _repeated(self, text: str, found: re.Match[str]) -> str:
        numbers, suit, count = found.groups()
        if not count:
            return found[0]
        if len(rank := numbers.rstrip(" ,")) > 1:
            span = self.spellings.origin(text, *found.span())
            raise Unreadable(COUNT_IS_AMBIGUOUS, span)
        return (rank * int(count) + suit).ljust(len(found[0]))
