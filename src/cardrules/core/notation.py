"""Turning what people type into the text that the small grammars read, and finding the way back."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sized
from functools import cached_property

from cardrules.core.errors import Error, quote
from cardrules.core.language import Phrase, as_error
from cardrules.core.limits import CARDS_LENGTH, QUOTE_LENGTH
from cardrules.core.refusals import IllegalAction, Reason

NOT_TEXT = Reason(
    "unreadable",
    "Expected text, but got {given}.",
    "需要文字，收到的却是别的内容。",
    key="not_text",
)
TOO_LONG = Reason(
    "unreadable",
    "That text is longer than the limit of {limit} characters.",
    "文字太长，最多{limit}个字符。",
    key="too_long",
)
NOT_CARDS = Reason(
    "unreadable",
    "Can't read {text} as cards. Write them like {example}.",
    "无法把{text}读成牌，请写成 {example} 这样。",
    key="not_cards",
)
COUNT_OUT_OF_RANGE = Reason(
    "unreadable",
    "The count in {text} must be from 1 to 4, with a space before the next number.",
    "{text}里的张数应当是1到4，后面再写数字要先空一格。",
    key="count_out_of_range",
)
COUNT_IS_AMBIGUOUS = Reason(
    "unreadable",
    "{text} is ambiguous: it isn't clear which card is counted. Write each card out.",
    "{text}有歧义：不知数的是哪一张牌，请把每张牌都写出来。",
    key="count_is_ambiguous",
)

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
TIMES_SIGNS = "×x*✕✖"
"""What may stand between a card and its count."""

_BETWEEN_WORDS = " ,:()[]"
_INVISIBLE = "\ufe0e\ufe0f\u200b\ufeff"
_PLAIN_FORMS = str.maketrans(
    "過槓開喫萬條餅東發紅風財雞貳貮參叄参陸塊磚鑽階兩對搶么蘭貓蟲個張、;【】",
    "过杠开吃万条饼东发红风财鸡贰贰叁叁叁陆块砖钻阶两对抢幺兰猫虫个张,,[]",
    _INVISIBLE,
)


def normalise(text: object, limit: int) -> str:
    """Lower case, halfwidth and simplified forms, with single spaces and none at the ends."""
    if type(text) is str:
        typed = text
    elif issubclass(type(text), str):
        typed = str.__str__(text)  # A subclass's own methods never run.
    else:
        raise IllegalAction(NOT_TEXT(given=quote(text)))
    if len(typed) > limit:
        raise IllegalAction(TOO_LONG(limit=limit))
    if not typed.isascii():
        typed = unicodedata.normalize("NFKC", typed).translate(_PLAIN_FORMS)
    return " ".join(typed.lower().replace(";", ",").split())


class Spellings:
    """Other ways to write the parts of a notation. Where several fit, the longest is taken."""

    def __init__(self, table: Mapping[str, str], words: Mapping[str, str]) -> None:
        """Those in `words` count only where they end a word or a number: no "six" in "sixth"."""
        self._table = {**table, **words}
        self._words = words

    @cached_property
    def _pieces(self) -> re.Pattern[str]:
        longer = sorted((word for word in self._table if len(word) > 1), key=len, reverse=True)
        return re.compile("|".join([*map(self._pattern, longer), "."]))

    def _pattern(self, spelling: str) -> str:
        end = "(?![0-9])" if spelling[-1].isdigit() else "(?![a-z])"
        return re.escape(spelling) + end * (spelling in self._words)

    def respell(self, text: str) -> str:
        """Normalised text, with notation for each spelling."""
        return "".join([self._table.get(piece, piece) for piece in self._pieces.findall(text)])

    def origin(self, text: str, start: int, end: int) -> tuple[int, int]:
        """The stretch of `text` that this stretch of `respell(text)` came from."""
        pieces = self._pieces.finditer(text)
        spans = [each.span() for each in pieces for _ in self._table.get(each[0], each[0])]
        return spans[start][0], spans[end - 1][1]


class Unreadable(Exception):
    """A stretch of normalised text that a grammar can't read.

    It never leaves the library: whoever normalised the text makes a refusal that quotes it as sent.
    """

    def __init__(self, reason: Reason, span: tuple[int, int], **facts: object) -> None:
        self._reason, self._span, self._facts = reason, span, facts

    def in_a_move(self, sent: str, offset: int, first: int) -> IllegalAction:
        """The refusal, quoting whole words from `first` on. The text scanned began at `offset`."""
        plain, (start, end) = normalise(sent, CARDS_LENGTH), self._span
        return self._quoting(sent, *_widened(plain, start + offset, end + offset, first))

    def in_a_hand(self, sent: str, scan: Callable[[str], Sized], offset: int = 0) -> Error:
        """The error for a host's cards, quoting whole words.

        A hidden hand may be written as one word, so a run of cards beside the fault is left out.
        """
        plain, start, end = normalise(sent, CARDS_LENGTH), *(at + offset for at in self._span)
        first, last = _widened(plain, start, end, max(start - QUOTE_LENGTH, 0))
        last = min(last, end + QUOTE_LENGTH)
        # One card is no run: it may be part of a word, as the Ac is in "acre".
        if self._count(scan, plain[first:start]) > 1:
            first = start
        if (run := self._count(scan, plain[end:last])) > 1:
            last = next(
                at for at in range(end, last) if self._count(scan, plain[at + 1 : last]) < run
            )
        return from_the_host(self._quoting(sent, first, last))

    @classmethod
    def _count(cls, scan: Callable[[str], Sized], text: str) -> int:
        """How many cards can be read in a short text, around any faults."""
        try:
            return len(scan(text))
        except Unreadable as fault:
            start, end = fault._span
            return cls._count(scan, text[:start]) + cls._count(scan, text[end:])

    def _quoting(self, sent: str, start: int, end: int) -> IllegalAction:
        typed = str.__str__(sent)

        def reach(length: int) -> int:
            """How much of what was sent it takes to make this much normalised text."""
            places = range(len(typed))
            return bisect_left(places, length, key=lambda at: len(normalise(typed[:at], at)))

        text = typed[reach(start + 1) - 1 : reach(end)] if start < end else ""
        return IllegalAction(self._reason(text=quote(text), **self._facts))


def _widened(plain: str, start: int, end: int, first: int) -> tuple[int, int]:
    while start > first and plain[start - 1] not in _BETWEEN_WORDS:
        start -= 1
    while end < len(plain) and plain[end] not in _BETWEEN_WORDS:
        end += 1
    return start, end


def from_the_host(unreadable: IllegalAction) -> Error:
    """The same fault in a host's own cards. It is no refusal, and not for a client's eyes."""
    return as_error(Phrase.of(unreadable.message))
