"""The shuffle. A seed gives the same order for ever, so nothing here may change.

`docs/records.md` describes it for programs in other languages.
"""

import hashlib
import hmac
from collections.abc import Iterable, Iterator
from itertools import count, islice
from struct import unpack
from typing import TypeAlias, TypeVar

from cardrules.core.errors import Error, quote
from cardrules.core.limits import SEED_BYTES

Seed: TypeAlias = int | str | bytes
T = TypeVar("T")

_DRAWS = 1 << 16


def key_of(seed: object) -> bytes:
    """The 32 bytes that stand for a seed. The number 7 and the text "7" are different seeds."""
    too_long = f"The seed is longer than the limit of {SEED_BYTES} bytes."
    if isinstance(seed, bytes):
        tag, data = b"bytes:", seed
    elif isinstance(seed, str):
        try:
            tag, data = b"str:", seed[: SEED_BYTES + 1].encode()
        except UnicodeEncodeError:
            raise Error("The seed holds a lone surrogate, so it is not valid text.") from None
    elif isinstance(seed, int) and not isinstance(seed, bool):
        if seed.bit_length() > 8 * SEED_BYTES:
            raise Error(too_long)
        tag, data = b"int:", b"%d" % seed
    else:
        raise Error(f"A seed is an int, a str or bytes, not {quote(seed)}.")
    if len(data) > SEED_BYTES:
        raise Error(too_long)
    return hashlib.sha256(tag + data).digest()


def derive(seed: Seed, purpose: str) -> bytes:
    """A new seed for one purpose. It tells nothing about `seed`, or about any other purpose's."""
    return hmac.digest(key_of(seed), purpose.encode(), "sha256")


def _draws(key: bytes) -> Iterator[int]:
    for block in count():
        yield from unpack(">32H", hmac.digest(key, b"shuffle:%d" % block, "sha512"))


def shuffled(items: Iterable[T], seed: Seed) -> list[T]:
    """Up to 65,536 items in the order that this seed gives. Every order is equally likely."""
    try:
        each = iter(items)
    except TypeError:
        raise Error(f"The shuffle takes a list of items, not {quote(items)}.") from None
    order = list(islice(each, _DRAWS + 1))
    if len(order) > _DRAWS:
        raise Error(f"The shuffle takes at most {_DRAWS} items.")
    size = len(order)
    for draw in _draws(key_of(seed)):
        if size < 2:
            break
        # A draw from the last, incomplete stretch of `size` numbers would favour low places.
        if draw < _DRAWS - _DRAWS % size:
            pick = draw % size
            size -= 1
            order[pick], order[size] = order[size], order[pick]
    return order
