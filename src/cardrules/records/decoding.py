"""A file's bytes as text, in one encoding: the one given, or the one charset-normalizer names."""

import codecs
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

from cardrules.core.errors import Error, quote

MISFIT = "\x1a\ufffd"
"""Stands for bytes that don't fit the encoding. No valid JSON holds it, so it is never misread."""

_ENCODINGS = "utf_8 gb18030 utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be"
_MARK_MISFITS = "cardrules.misfit"
codecs.register_error(_MARK_MISFITS, lambda error: (MISFIT, getattr(error, "end", 0)))

_SAMPLE_BYTES = 1 << 16
_CONTEXT = 32
"""Bytes of plain ASCII in the sample, on each side of anything else. More would drown it."""
_NOT_PLAIN = re.compile(rb"[\0\x80-\xff]")
_LONG_PLAIN = re.compile(rb"([\1-\x7f]{%d})[\1-\x7f]+([\1-\x7f]{%d})" % (_CONTEXT, _CONTEXT))
_NEXT_RECORD = re.compile(rb"\n[\[{]|\}[\s,\[\]]*+(?:\{|\xef\xbb\xbf)")
# A byte below "0", at the end of a group of four, is never in the middle of a character.
_WHOLE_CHARACTERS = re.compile(rb"(?:....)*...[\0-/]", re.DOTALL)


def check_encoding(encoding: str | None) -> str | None:
    """`None`, or the name of an encoding of text."""
    if encoding is not None:
        try:
            b"\n\0\0\0".decode(encoding, _MARK_MISFITS)
        except (LookupError, TypeError, ValueError):
            advice = "Give one that Python knows, like utf-8, gb18030 or big5."
            raise Error(f"Unknown encoding: {quote(encoding)}. {advice}") from None
    return encoding


def decode(chunks: Iterable[bytes], encoding: str | None) -> Iterator[str]:
    """The text in pieces, with every line ending as a line feed."""
    newlines = IncrementalNewlineDecoder(None, translate=True)
    rest = iter(chunks)
    try:
        for piece in _as(encoding, rest) if encoding else _as_detected(rest):
            yield newlines.decode(piece)
    except UnicodeError as error:  # Such as UTF-16 that doesn't say which way round it is.
        raise Error(f"The file is not in the encoding {quote(encoding)}: {error}.") from None
    yield newlines.decode("", final=True)


def _as(encoding: str, chunks: Iterable[bytes]) -> Iterator[str]:
    return codecs.iterdecode(chunks, encoding, _MARK_MISFITS)


def _as_detected(chunks: Iterator[bytes]) -> Iterator[str]:
    """Plain ASCII says nothing about the encoding, so the question waits until that ends."""
    held = bytearray()
    for chunk in chunks:
        held += chunk
        other = _NOT_PLAIN.search(held)
        plain = max((other.start() if other else len(held)) - _CONTEXT, 0)
        yield held[:plain].decode("ascii")
        del held[:plain]
        if len(held) >= _SAMPLE_BYTES:
            break
    yield from _as(_detect(_sample(bytes(held[:_SAMPLE_BYTES]))), chain([bytes(held)], chunks))


def _sample(head: bytes) -> bytes:
    """The first record that isn't plain ASCII, so that no later damage changes how it reads."""
    other = _NOT_PLAIN.search(head)
    if other and (following := _NEXT_RECORD.search(head, other.end())):
        head = head[: following.start() + 1]
    elif len(head) == _SAMPLE_BYTES and (whole := _WHOLE_CHARACTERS.match(head)):
        head = whole[0]
    return _LONG_PLAIN.sub(rb"\1\2", head) if other else b""


def _detect(sample: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and needed only here.

    best = from_bytes(
        sample,
        cp_isolation=_ENCODINGS.split(),
        preemptive_behaviour=False,  # A record that mentions an encoding doesn't declare one.
        threshold=0.5,  # JSON has more punctuation than the prose that the default is meant for.
    ).best()
    # With no answer we make no guess: every byte beyond ASCII is a misfit, and is reported.
    return best.encoding if best else "ascii"
