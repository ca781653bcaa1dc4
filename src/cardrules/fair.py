"""Fair deals: commit to a shuffle, let the players add their own seeds, and prove it afterwards."""

from cardrules.catalogue import Makers
from cardrules.core.commitments import Proof, commit, mix
from cardrules.core.errors import Error, quote
from cardrules.core.redealing import is_dealt_by
from cardrules.core.shuffling import shuffled
from cardrules.records.format import audit

__all__ = ["Proof", "commit", "mix", "shuffled", "verify"]


def verify(record: str, proof: Proof, *, games: Makers | None = None) -> bool:
    """Whether the secret is the one committed to, and the record's cards are the ones it deals.

    It is `False` for a deal resumed from a snapshot. The moves and scores are for
    `cardrules.audit`. Raises `Error` for a broken record.
    """
    if not isinstance(proof, Proof):
        raise Error(f"proof must be a cardrules.fair.Proof, not {quote(proof)}.")
    state = audit(record, games=games).state
    seed = mix(proof.secret, proof.player_seeds)
    return commit(proof.secret) == proof.commitment and is_dealt_by(state, seed)
