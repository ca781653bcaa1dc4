"""Finding the records in a file's bytes, however it was saved, in constant memory."""

import codecs
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

from cardrules.core.errors import Error, quote
from cardrules.core.limits import RECORD_DEPTH, RECORD_LENGTH

_SPACES = 32
"""How far back from the end of a line to look for its last character."""
_BETWEEN = re.compile(r"[\s,\ufeff]*+")
_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|\n(?=\{)|[][{}]')
_LINE = re.compile(r"[^\n]++")
_ITEM = re.compile(r'(?:"(?:[^"\\\n]++|\\.)*+"?|[^\n,\]"])++')
_BYTES_TO_A_BREAK = re.compile(rb".*[\x00-\x2f]", re.DOTALL)


def split_records(chunks: Iterable[bytes]) -> Iterator[tuple[int, str]]:
    """Each record in a file, as the line it starts on and the text to give to `audit`.

    `chunks` are the file's bytes in pieces of any size, such as `iter(lambda: f.read(65536), b"")`.
    It may hold one record, a JSON array of them, or several in a row, as JSON Lines or
    pretty-printed, in UTF-8, UTF-16, UTF-32 or GB18030. No file makes it raise: whatever is no
    record comes out as text too, for `audit` to say what is wrong with it, and the records after
    it follow. Of one that is too long, only enough comes out to be refused.
    """
    window = _Window(_decode(chunks))
    array_line = None
    while window.skip_between():
        line, first = window.line, window.text[window.at]
        if first == "[" and array_line is None:
            array_line = line
            window.take(window.at + 1)
        elif first == "]" and array_line is not None:
            array_line = None
            window.take(window.at + 1)
        else:
            record = window.take(_end(window.text, window.at, in_array=array_line is not None))
            yield line, record
            if len(record) > RECORD_LENGTH:
                window.skip_to("\n{")
                array_line = None
    if array_line is not None:
        yield array_line, "["


def _end(text: str, start: int, in_array: bool) -> int:
    """Where the value that begins at `start` ends, or has plainly broken off."""
    stop = min(len(text), start + RECORD_LENGTH + 1)
    if text[start] not in "[{":
        other = (_ITEM if in_array else _LINE).match(text, start, stop)
        return other.end() if other else start + 1
    is_pretty = text.startswith("\n", start + 1)
    depth, doubt = 0, None
    for token in _TOKEN.finditer(text, start, stop):
        first = text[token.start()]
        # A brace that starts a line starts a new record, so a broken line takes no other with it.
        # Where a value is due there, it may be that value: it is, if the record goes on to close.
        if first == "\n":
            before = text[max(start, token.start() - _SPACES) : token.start()].rstrip()
            if not before.endswith((":", "[", ",")):
                return doubt or token.start()
            doubt = None if is_pretty else doubt or token.start()
        depth += (first in "[{") - (first in "]}")
        if not depth:
            return token.end()
        if doubt and depth > RECORD_DEPTH:  # Looking further would cost time for each such line.
            break
    return doubt or stop


class _Window:
    """A stretch of the text, long enough to hold any one record."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self.text = ""
        self.at = 0
        self.line = 1

    def take(self, end: int) -> str:
        taken, self.at = self.text[self.at : end], end
        self.line += taken.count("\n")
        return taken

    def skip_between(self) -> bool:
        """Move to the next thing, and say whether there is one."""
        while self._fill():
            between = _BETWEEN.match(self.text, self.at)
            if between is None or not self.take(between.end()):
                return True
        return False

    def skip_to(self, mark: str) -> None:
        while self._fill() >= len(mark):
            found = self.text.find(mark, self.at)
            if found >= 0:
                self.take(found)
                return
            self.take(len(self.text) - len(mark) + 1)
        self.take(len(self.text))

    def _fill(self) -> int:
        size = len(self.text) - self.at
        if size <= RECORD_LENGTH:
            more = []
            while size <= 2 * RECORD_LENGTH and (piece := next(self._pieces, None)) is not None:
                more.append(piece)
                size += len(piece)
            if more:
                self.text, self.at = "".join([self.text[self.at :], *more]), 0
        return size


def _decode(chunks: Iterable[bytes]) -> Iterator[str]:
    rest = map(_checked, chunks)
    head = b""
    while len(head) < 4 and (chunk := next(rest, None)) is not None:
        head += chunk
    wide = _wide_encoding(head)
    data = chain([head], rest)
    newlines = IncrementalNewlineDecoder(None, translate=True)
    for piece in codecs.iterdecode(data, wide, "replace") if wide else _narrow(data):
        yield newlines.decode(piece)
    yield newlines.decode("", final=True)


def _checked(chunk: object) -> bytes:
    if not isinstance(chunk, (bytes, bytearray, memoryview)):
        raise Error(f"Each chunk must be bytes, not {quote(chunk)}. For one, give [data].")
    return bytes(chunk)


def _wide_encoding(head: bytes) -> str | None:
    """UTF-32 or UTF-16, known by a byte order mark or by the zeros of a first ASCII character."""
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if head.startswith(tuple(char.encode(encoding) for char in "\ufeff{[ \t\r\n")):
            return encoding
    return None


def _narrow(chunks: Iterable[bytes]) -> Iterator[str]:
    """UTF-8 or GB18030, line by line, so that one damaged line doesn't spoil the others."""
    for block in _whole_characters(chunks):
        try:
            yield block.decode()
        except UnicodeDecodeError:
            yield "".join(map(_line, block.splitlines(keepends=True)))


def _line(line: bytes) -> str:
    utf8 = line.decode(errors="replace")
    # A little GB18030 can pass for UTF-8, but never for Chinese or a byte order mark in UTF-8.
    if "\ufffd" not in utf8 and max(utf8) >= "\u0800":
        return utf8
    try:
        return line.decode("gb18030")
    except UnicodeDecodeError:
        return utf8


def _whole_characters(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Large blocks, cut only after a byte that is a character of its own in both encodings."""
    held = bytearray()
    for chunk in chunks:
        held += chunk
        if len(held) >= RECORD_LENGTH:
            whole = _BYTES_TO_A_BREAK.match(held)
            cut = whole.end() if whole else len(held)
            yield bytes(held[:cut])
            del held[:cut]
    yield bytes(held)
