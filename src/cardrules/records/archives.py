"""Finding the records in a file, however it is laid out or damaged, in constant memory.

`json`'s decoder says where a valid value ends. Where it fails, the damage runs up to the next
place at which a record can be seen to start.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from json import JSONDecoder

from cardrules.core.errors import Error, quote
from cardrules.core.limits import RECORD_DEPTH, RECORD_LENGTH
from cardrules.records.decoding import check_encoding, decode
from cardrules.records.format import KEYS, DamagedText

_STEP = 1 << 15
"""How much is decoded, or searched, at a time."""
_NEARBY = 256
"""How far before a brace, or after it, to look for signs that it starts a record."""

_BETWEEN = re.compile(r"[\s,\ufeff]*+")
_OPENING = re.compile(r'\{(?=\s*+")|(?<=[\n\ufeff])\{|(?<=[\n\ufeff\]])\[(?=\s*+\{)')
_RECORD_KEY = re.compile(rf'\{{\s*+"(?:{"|".join(KEYS)})"')
_RECORDS = re.compile(r"\[\s*+\{")
_AFTER_ITEM = re.compile(r"\s*+[,\]]")

# This decoder only finds where a value ends, so it is lenient. `audit` reads the value strictly.
_DECODER = JSONDecoder(strict=False, parse_int=len)


def split_records(
    chunks: Iterable[bytes], *, encoding: str | None = None
) -> Iterator[tuple[int, str]]:
    """Each record in a file, as the line it starts on and the text to give to `audit`.

    `chunks` are the file's bytes in pieces of any size, such as `iter(lambda: f.read(65536), b"")`.
    It may hold one record, a JSON array of them, or several in a row, as JSON Lines or
    pretty-printed. It is read as its byte order mark says, else in `encoding`, else as UTF-8.

    Damage doesn't make it raise: whatever is no record comes out as text too, for `audit` to say
    what is wrong and which lines were lost, and the records after it follow. A record that is too
    long is cut just past the limit, so that `audit` still refuses it.
    """
    try:
        pieces = chain.from_iterable(map(_small_pieces, chunks))
    except TypeError:
        raise Error(f"chunks must be a file's bytes in pieces, not {quote(chunks)}.") from None
    return _split(_Window(decode(pieces, check_encoding(encoding))))


def _small_pieces(chunk: object) -> Iterator[bytes]:
    if not isinstance(chunk, (bytes, bytearray, memoryview)):
        raise Error(f"Each chunk must be bytes, not {quote(chunk)}. For one, give [data].")
    data = bytes(chunk)
    return (data[at : at + _STEP] for at in range(0, len(data), _STEP))


def _split(window: "_Window") -> Iterator[tuple[int, str]]:
    array_line = None
    while window.skip_between():
        line, first = window.line, window.next()
        if first == "[" and (array_line is None or _RECORDS.match(window.text, window.at)):
            if array_line is not None:
                yield array_line, "["
            array_line = line
            window.take(window.at + 1)
        elif first == "]" and array_line is not None:
            array_line = None
            window.take(window.at + 1)
        elif end := _end_of_valid_value(window, in_array=array_line is not None):
            yield line, window.take(end)
        else:
            yield line, _take_damage(window)
            if window.next() != "{":  # The array's closing bracket went with the damage.
                array_line = None
    if array_line is not None:
        yield array_line, "["


def _end_of_valid_value(window: "_Window", in_array: bool) -> int | None:
    is_object = window.next() == "{"
    if not (is_object or in_array):
        return None
    _, end = _value(window.text, window.at)
    return end if end and (is_object or _AFTER_ITEM.match(window.text, end)) else None


def _value(text: str, start: int) -> tuple[object, int | None]:
    """The JSON value that starts here, and its end, if it is whole and within the limits."""
    # In damaged text, this is called at every brace. The pattern gives up at the limit of depth,
    # which keeps the total time linear. The decoder has no such limit, so it comes second.
    if outline := _outline().match(text, start, start + RECORD_LENGTH):
        with suppress(ValueError):
            value, length = _DECODER.raw_decode(outline[0])
            return value, start + length
    return None, None


@cache  # Slow to compile, and needed only for files.
def _outline() -> re.Pattern[str]:
    """Matches a string, a bare word, or brackets that close within the limit of depth."""
    string = r'"(?:[^"\\]++|\\.)*+"'
    nested = string
    for _ in range(RECORD_DEPTH):
        nested = rf'{string}|[\[{{](?:[^][{{}}"]++|{nested})*+[\]}}]'
    return re.compile(rf"{nested}|[\w.+-]++", re.DOTALL)


def _take_damage(window: "_Window") -> DamagedText:
    """Everything up to the next record. What is past the limit is counted, and not kept."""
    first_line = last_line = window.line
    kept, size, length = [], 0, 0
    for piece in _up_to_a_record(window):
        if size <= RECORD_LENGTH:
            kept.append(piece)
        if visible := len(piece.replace("\ufeff", " ").rstrip()):
            length, last_line = size + visible, window.line - piece.count("\n", visible)
        size += len(piece)
    text = "".join(kept)
    end_of_line = length + len(text[length:].partition("\n")[0])
    damaged = DamagedText(text[: min(end_of_line, RECORD_LENGTH + 1)])
    if not window.next():
        damaged.note = f"The file was not audited from line {first_line} on."
    elif last_line > first_line:
        damaged.note = f"Lines {first_line} to {last_line} of the file were not audited."
    return damaged


def _up_to_a_record(window: "_Window") -> Iterator[str]:
    # In JSON Lines any brace that starts a line starts a record. Not so in pretty-printed JSON.
    by_line = not window.text.startswith("{\n", window.at)
    yield window.take(window.at + 1)
    while window.next():
        text, stop = window.text, window.at + _STEP
        opening = _OPENING.search(text, window.at, stop + _NEARBY)
        if opening is None or opening.start() >= stop:
            yield window.take(min(stop, len(text)))
        elif opening.start() > window.at:
            yield window.take(opening.start())
        elif end := _end_of_other_value(text, window.at, by_line):
            yield window.take(end)
        else:
            return


def _end_of_other_value(text: str, start: int, by_line: bool) -> int | None:
    """Where to search on from, unless a record or an array of them starts at this bracket."""
    before = text[max(start - _NEARBY, 0) : start]
    if text[start] == "[" or (by_line and before.endswith(("\n", "\ufeff"))):
        return None
    value, end = _value(text, start)
    if isinstance(value, dict):
        return None if "steps" in value else end
    is_damaged_too = _RECORD_KEY.match(text, start) and not before.rstrip().endswith((":", "["))
    return None if is_damaged_too else start + 1


class _Window:
    """A stretch of the text, from a little before `at` to beyond the end of any one record."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self.text = ""
        self.at = 0
        self.line = 1

    def next(self) -> str:
        """The character at `at`, or nothing at the end of the file."""
        # The decoder counts the lines before each error, so what is behind us must stay short.
        if self.at > _STEP or not self.text:
            behind = min(self.at, _NEARBY)
            parts = [self.text[self.at - behind :]]
            size = len(parts[0])
            while size <= RECORD_LENGTH + 2 * _STEP:
                if (piece := next(self._pieces, None)) is None:
                    break
                parts.append(piece)
                size += len(piece)
            self.text, self.at = "".join(parts), behind
        return self.text[self.at : self.at + 1]

    def take(self, end: int) -> str:
        taken, self.at = self.text[self.at : end], end
        self.line += taken.count("\n")
        return taken

    def skip_between(self) -> bool:
        """Move to the next thing, and say whether there is one."""
        while self.next():
            between = _BETWEEN.match(self.text, self.at)
            if between is None or not self.take(between.end()):
                return True
        return False
