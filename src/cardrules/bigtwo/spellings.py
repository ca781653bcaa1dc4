"""The ways in which people write cards: `3d`, `方块3`, `7 of Spades`, `♦34567`, `A2345`, `对3`.

Each spelling becomes a rank or a suit in notation. The text is then read a word at a time.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardrules.bigtwo.messages import refusals
from cardrules.core.language import Phrase
from cardrules.core.notation import (
    COUNT_IS_AMBIGUOUS,
    COUNT_OUT_OF_RANGE,
    NOT_CARDS,
    NUMBER_WORDS,
    TIMES_SIGNS,
    Spellings,
    Unreadable,
)
from cardrules.core.refusals import Reason

SUIT_NAMES = {
    "d": ["方块", "♦", "方片", "方砖", "阶砖", "钻石", "♢"],
    "c": ["梅花", "♣", "草花", "♧"],
    "h": ["红桃", "♥", "红心", "♡", "❤"],
    "s": ["黑桃", "♠", "葵扇", "♤"],
}
"""The first two are the name and the symbol that we print."""

_ALIKE = "\0"
"""A mark for 对 or 三个. A count follows it, and then a rank."""
_COUNT_WORDS = {
    **dict.fromkeys(["对", "一对", "对子"], 2),
    **{
        number + measure: count
        for count, numbers in enumerate(["一1", "两二2", "三3", "四4"], 1)
        for number in numbers
        for measure in "个条张"
    },
}
_FACES = {"jack": "j", "queen": "q", "king": "k", "ace": "a"}
_SPELLINGS = Spellings(
    {
        **{word: suit for suit, words in SUIT_NAMES.items() for word in words},
        **dict(zip("二三四五六七八九十", "23456789t", strict=True)),
        **{"10": "t", ",": " ", _ALIKE: "\ufffd"},
        **{
            word + gap: f"{_ALIKE}{count}"
            for word, count in _COUNT_WORDS.items()
            for gap in ("", " ")
        },
        **{  # Unicode's cards, which have a knight between the jack and the queen.
            chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
            for row, suit in enumerate("shdc")
            for column, rank in enumerate("a23456789tj-qk")
            if rank != "-"
        },
    },
    words={
        **_FACES,
        **dict(zip(NUMBER_WORDS[1:], "23456789t", strict=True)),
        **{
            f"{start}{suit}{end}": suit[0]
            for suit in ("diamond", "club", "heart", "spade")
            for start in ("", "of ")
            for end in ("", "s")
        },
        **{
            f"{kind} of {name}s": f"{_ALIKE}{count}{_FACES.get(name, name).replace('10', 't')}"
            for kind, count in (("pair", 2), ("triple", 3))
            for name in (*map(str, range(2, 11)), *_FACES)
        },
    },
)

_RANK, _SUIT = "[2-9tjqka]", "[dchs]"
_WORD = f"([^ ]+?)(?: *[{TIMES_SIGNS}] *([0-9][^ ]*))?(?![^ ])"
_SHAPES = (  # Each matches a part of a word. A word is made of parts of one shape.
    f"{_RANK}{_SUIT}|{_SUIT}{_RANK}",
    f"{_RANK}++{_SUIT}",
    f"{_SUIT}{_RANK}++",
    f"{_ALIKE}[1-4]{_RANK}",
)
_NO_ROWS = {"十二": "t2", "十三": "t3", "jack": "ja"}
"""Words that only look like rows of ranks: 十二 is also twelve, and "jacks" is not JAc Ks."""


class Row(NamedTuple):
    """Ranks and their one suit, in notation. Either may have been left out."""

    ranks: str
    suit: str
    span: tuple[int, int]
    """Where it stands in the respelt text."""


def read_rows(text: str) -> list[Row]:
    """The rows that normalised text names. Each has some ranks. Raises `Unreadable`."""
    rows: list[Row] = []
    spaced = None
    for word in re.finditer(_WORD, respell(text)):
        for row in _counted(text, word) if word[2] else _rows_of(text, word):
            last = rows[-1] if rows else row
            if (not last.ranks and not row.suit) or (not last.suit and not row.ranks):
                span = last.span[0], row.span[1]
                spaced = rows[-1] = Row(last.ranks + row.ranks, last.suit + row.suit, span)
            else:
                rows.append(row)
    for row in rows:
        if not row.ranks:
            raise _not_cards(text, row.span)
    # A suit that stands alone could belong to any of the bare ranks: 3 ♦ 4, or 3 4 5 6 7 ♦.
    if spaced and not all(row.suit for row in rows):
        raise _fault(refusals.SUIT_IS_AMBIGUOUS, text, spaced.span)
    return rows


def respell(text: str) -> str:
    """Normalised text, with notation for each rank and suit."""
    return _SPELLINGS.respell(text)


def where(text: str, row: Row) -> tuple[int, int]:
    """The stretch of normalised text that a row was read from."""
    return _SPELLINGS.origin(text, *row.span)


def _rows_of(text: str, word: re.Match[str]) -> Iterator[Row]:
    letters, span = word[1], word.span(1)
    for part in _parts(text, letters, span[0]):
        if part[0] == _ALIKE:
            yield Row(part[2].upper() * int(part[1]), "", span)
            continue
        ranks = part.strip("dchs")
        if any(row in ranks and false in text for false, row in _NO_ROWS.items()):
            raise _not_cards(text, span)
        yield Row(ranks.upper(), part.replace(ranks, ""), span)


def _parts(text: str, letters: str, start: int) -> list[str]:
    """A word in parts, none of which has more than one suit."""
    if re.fullmatch(f"{_RANK}+|{_SUIT}", letters):
        return [letters]
    read = 0
    for shape in _SHAPES:
        if found := re.match(f"(?:{shape})++", letters):
            if found.end() == len(letters):
                return re.findall(shape, letters)
            read = max(read, found.end())
    rest = letters[read:].lstrip("23456789tjqka")[1:]
    raise _not_cards(text, (start + read, start + len(letters) - len(rest)))


def _counted(text: str, word: re.Match[str]) -> list[Row]:
    """The row of a word like `K×3`."""
    (row, *others), count = _rows_of(text, word), word[2]
    if count not in ("1", "2", "3", "4"):
        raise _fault(COUNT_OUT_OF_RANGE, text, word.span())
    # 3×2 could be two 3s, or three 2s.
    reads_backwards = word[1] != count and {word[1], count} <= set("234")
    if others or len(row.ranks) != 1 or reads_backwards:
        raise _fault(COUNT_IS_AMBIGUOUS, text, word.span())
    return [Row(row.ranks * int(count), row.suit, word.span())]


def _fault(reason: Reason, text: str, span: tuple[int, int], **facts: object) -> Unreadable:
    return Unreadable(reason, _SPELLINGS.origin(text, *span), **facts)


def _not_cards(text: str, span: tuple[int, int]) -> Unreadable:
    return _fault(NOT_CARDS, text, span, example=Phrase("3d Ts", "方块3 黑桃10"))
