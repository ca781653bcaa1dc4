"""Decoding a file. Its byte order mark decides, then the encoding given, and last UTF-8."""

import codecs
from collections.abc import Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

from cardrules.core.errors import Error, quote

BAD_BYTES = "\x1a\ufffd"
"""Stands for bytes that don't fit the encoding. No valid JSON holds it, so it is never misread."""

# UTF-32 comes first, since one of its marks starts like one of UTF-16's.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")


def check_encoding(encoding: str | None) -> str | None:
    """`None`, or the name of an encoding of text."""
    if encoding is not None:
        try:
            b"\n\0\0\0".decode(encoding, "backslashreplace")
        except (LookupError, TypeError, ValueError):
            advice = "Give one that Python knows, like utf-8, gb18030 or big5."
            raise Error(f"Unknown encoding: {quote(encoding)}. {advice}") from None
    return encoding


def decode(chunks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    """The text in pieces, with every line ending as a line feed. No chunk may be empty."""
    head = b""
    while len(head) < len(codecs.BOM_UTF32) and (chunk := next(chunks, b"")):
        head += chunk
    marked = (name for name in _MARKED if head.startswith("\ufeff".encode(name)))
    decoder = codecs.getincrementaldecoder(next(marked, encoding or "utf-8"))
    replacing, ignoring = decoder("replace"), decoder("ignore")
    newlines = IncrementalNewlineDecoder(None, translate=True)
    for chunk in chain([head], chunks, [b""]):
        final = not chunk
        try:
            text = _mark_bad_bytes(replacing.decode(chunk, final), ignoring.decode(chunk, final))
        except UnicodeError as error:  # Such as UTF-16 that doesn't say which way round it is.
            raise Error(f"The file is not in the encoding {quote(encoding)}: {error}.") from None
        yield newlines.decode(text, final)


def _mark_bad_bytes(replaced: str, ignored: str) -> str:
    """A U+FFFD that the file really holds is in both texts. Any other stands for bad bytes."""
    first, *rest = replaced.split("\ufffd")
    parts, at = [first], len(first)
    for part in rest:
        is_real = ignored.startswith("\ufffd", at)
        parts += ["\ufffd" if is_real else BAD_BYTES, part]
        at += is_real + len(part)
    return "".join(parts)
