"""Fixing a shuffle before a deal, so that it can be proved after it."""

from collections.abc import Sequence

from attrs import field, frozen

from cardrules.core.checks import listed
from cardrules.core.errors import Error, quote
from cardrules.core.limits import SEED_BYTES
from cardrules.core.serialise import Value
from cardrules.core.shuffling import derive, key_of


def _as_text(seed: object) -> str:
    """Secrets and players' seeds get published, so they are text. Bytes stand for their hex."""
    if not isinstance(seed, (str, bytes)):
        raise Error(f"A secret or a player's seed is text or bytes, not {quote(seed)}.")
    if isinstance(seed, bytes) and len(seed) > SEED_BYTES // 2:
        raise Error(
            f"A secret or a player's seed in bytes is longer than the limit of {SEED_BYTES // 2} "
            "bytes: it stands for its hex, which is twice as long."
        )
    text = seed.hex() if isinstance(seed, bytes) else seed
    key_of(text)
    return text


def as_texts(player_seeds: Sequence[str | bytes]) -> tuple[str, ...]:
    """Check the players' seeds."""
    return tuple(map(_as_text, listed("player_seeds", player_seeds)))


def commit(secret: str | bytes) -> str:
    """What a host publishes before a deal. It binds the host to `secret`, and doesn't show it."""
    return derive(_as_text(secret), "commitment").hex()


def mix(secret: str | bytes, player_seeds: Sequence[str | bytes] = ()) -> bytes:
    """The seed to deal with. Whoever knows the secret and gives the last seed can steer it."""
    keys = "".join(key_of(seed).hex() for seed in as_texts(player_seeds))
    return derive(_as_text(secret), f"mix:{keys}")


def _commitment(commitment: str) -> str:
    if not isinstance(commitment, str):
        raise Error(f"A commitment is the text that commit gives, not {quote(commitment)}.")
    return commitment


@frozen
class Proof(Value):
    """What a host reveals after a deal."""

    commitment: str = field(converter=_commitment)
    """What it published before the deal."""
    secret: str = field(converter=_as_text, repr=False)
    player_seeds: tuple[str, ...] = field(default=(), converter=as_texts)
